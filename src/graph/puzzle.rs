//! A state graph as a puzzle, so that the engine can search it.

use super::state_graph::StateGraph;
use crate::{Cost, Moves, State};
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

pub(super) struct GraphPuzzle<'a, S, M, C>(pub &'a StateGraph<S, M, C>);

impl<S: State, M, C: Cost> Moves for GraphPuzzle<'_, S, M, C> {
    type State = NodeIndex;
    type Move = ();
    type Cost = C;

    fn start(&self) -> NodeIndex {
        self.0.start()
    }

    fn other_starts(&self, emit: impl FnMut(NodeIndex)) {
        self.0.starts().for_each(emit);
    }

    fn is_goal(&self, node: &NodeIndex) -> bool {
        self.0.goals().binary_search(node).is_ok()
    }

    fn moves(&self, &from: &NodeIndex, mut emit: impl FnMut((), NodeIndex, C)) {
        self.0.graph().edges(from).for_each(|edge| emit((), edge.target(), edge.weight().cost));
    }
}
