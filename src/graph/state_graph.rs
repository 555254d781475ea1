//! A state space as a petgraph graph.

use crate::model::{Cost, Moves, State};
use crate::search::{Limit, Limits, Poller, SearchError};
use crate::study::problem::{AnyMove, AnyState, Erased};
use crate::study::space::{Space, StateSet};
use crate::text::Amount;
use petgraph::graph::{DiGraph, NodeIndex};

/// What an edge of a [`StateGraph`] carries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge<M, C> {
    /// The move.
    pub step: M,
    /// What it costs.
    pub cost: C,
}

/// The states reachable from a puzzle's starts, with an edge for every move, parallel ones too.
///
/// Nodes are numbered breadth first and edges in the order of the moves, the same on every run.
#[derive(Debug, Clone)]
pub struct StateGraph<S, M, C> {
    graph: DiGraph<S, Edge<M, C>>,
    states: StateSet<S>,
    starts: usize,
    expanded: Vec<bool>,
    goals: Vec<NodeIndex>,
    stopped: Option<Limit>,
    pub(crate) bytes: usize,
}

/// A [`StateGraph`] with its types erased. Its edges know their ends by their places in `states`.
pub(crate) struct AnyGraph<'a> {
    pub states: Box<dyn Iterator<Item = AnyState<'a>> + 'a>,
    pub edges: Box<dyn Iterator<Item = ([usize; 2], AnyMove, Amount)> + 'a>,
    pub starts: usize,
    pub expanded: &'a [bool],
    pub stopped: Option<Limit>,
}

/// Explores a puzzle into a petgraph graph, going on through goals.
///
/// [`Limits::max_expanded()`] caps the states whose moves are followed. If a limit of yours is reached the
/// graph is partial, and [`StateGraph::stopped`] says so.
///
/// Unless there is a cost limit, a move may cost less than nothing. No search here can then be
/// trusted, but petgraph's `bellman_ford` can.
///
/// ```
/// use fewest::{Limits, graph, petgraph, puzzles::snakes::Board};
///
/// let states = graph::explore(&Board::classic(), &Limits::new())?;
/// assert_eq!((states.graph().node_count(), states.stopped()), (82, None));
/// assert!(petgraph::algo::is_cyclic_directed(states.graph()));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[allow(clippy::type_complexity, reason = "an alias would hide what comes back")]
pub fn explore<P: Moves>(
    puzzle: &P,
    limits: &Limits<P::Cost>,
) -> Result<StateGraph<P::State, P::Move, P::Cost>, SearchError> {
    Ok(StateGraph::new(explore_space(puzzle, limits)?, &Poller::unlimited()))
}

/// The first half of [`explore`], for callers that may not want all that it finds.
#[allow(clippy::type_complexity, reason = "an alias would hide what comes back")]
pub(crate) fn explore_space<P: Moves>(
    puzzle: &P,
    limits: &Limits<P::Cost>,
) -> Result<Space<P::State, P::Move, P::Cost>, SearchError> {
    // The graph is a second, larger copy of the space, and the memory limit is for both.
    Space::explore(puzzle, &limits.memory_share(3))
}

impl<S: State, M, C> StateGraph<S, M, C> {
    /// It lacks edges, and says that it is partial, if `poller` stops the copying.
    pub(crate) fn new(space: Space<S, M, C>, poller: &Poller) -> Self {
        let Space { states, starts, expanded, arcs, goals, stopped, bytes } = space;
        let mut graph = DiGraph::with_capacity(states.len(), arcs.len());
        for state in &states {
            graph.add_node(state.clone());
        }
        // The nodes copy the states but not their index, and the edges take the place of the arcs.
        let of_states = bytes.saturating_sub(size_of_val(&arcs[..]));
        for arc in poller.over(arcs) {
            graph.add_edge(arc.from.into(), arc.to.into(), Edge { step: arc.step, cost: arc.cost });
        }
        let bytes = of_states + of_states / 2 + size_of_val(graph.raw_edges());
        let goals = goals.into_iter().map(NodeIndex::from).collect();
        let stopped = poller.result().err().or(stopped);
        Self { graph, states, starts, expanded, goals, stopped, bytes }
    }

    pub(crate) fn erased<'a, P>(&'a self, problem: &'a Erased<'_, '_, P>) -> AnyGraph<'a>
    where
        P: Moves<State = S, Move = M>,
        C: Cost,
    {
        let edges = self.graph.raw_edges().iter().map(|edge| {
            let (from, to) = (edge.source().index(), edge.target().index());
            let Edge { step, cost } = &edge.weight;
            ([from, to], problem.step(&self.states[from], step), Amount::new(*cost))
        });
        AnyGraph {
            states: Box::new(self.states.iter().map(|state| problem.state(state))),
            edges: Box::new(edges),
            starts: self.starts,
            expanded: &self.expanded,
            stopped: self.stopped,
        }
    }

    /// The graph, for petgraph's algorithms.
    pub fn graph(&self) -> &DiGraph<S, Edge<M, C>> {
        &self.graph
    }

    /// The nodes of the starts, which come before all others.
    pub fn starts(&self) -> impl Iterator<Item = NodeIndex> + use<S, M, C> {
        (0..self.starts).map(NodeIndex::new)
    }

    pub(super) fn is_start(&self, node: NodeIndex) -> bool {
        node.index() < self.starts
    }

    /// The node of the first start.
    pub fn start(&self) -> NodeIndex {
        NodeIndex::new(0)
    }

    /// The nodes of the goals that were reached, in ascending order.
    pub fn goals(&self) -> &[NodeIndex] {
        &self.goals
    }

    /// The node of a state, if it was reached.
    pub fn node(&self, state: &S) -> Option<NodeIndex> {
        self.states.get_index_of(state).map(NodeIndex::new)
    }

    /// The limit that left the graph partial, or `None` if it is whole.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }

    /// Whether a node's moves are in the graph. In a whole graph they all are.
    pub fn is_expanded(&self, node: NodeIndex) -> bool {
        self.expanded.get(node.index()) == Some(&true)
    }
}
