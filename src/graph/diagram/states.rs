//! The states view: the true search graph.

use super::{Diagram, Fate, Move, Node, View};
use crate::graph::StateGraph;
use crate::model::Moves;
use crate::picture::Spot;
use crate::search::Path;
use crate::study::Lineup;
use crate::text::{counted, rounding::rounded_cost};
use petgraph::visit::EdgeRef;
use std::collections::HashSet;

impl Diagram {
    /// Every state and move of a graph, with the starts, the goals and `solution` marked.
    ///
    /// States stand where the puzzle's picture has them, and without one in ranks by their depth.
    pub fn states<P: Moves>(
        lineup: &Lineup<'_, P>,
        states: &StateGraph<P::State, P::Move, P::Cost>,
        title: &str,
        solution: Option<&Path<P::State, P::Move, P::Cost>>,
    ) -> Self {
        let graph = states.graph();
        let mut diagram =
            Self::new(lineup, View::States(spots(lineup, graph.node_weights())), title);
        diagram.stopped = states.stopped();
        diagram.nodes.extend(graph.node_indices().map(|node| Node {
            is_start: states.is_start(node),
            fate: if states.is_expanded(node) { Fate::Expanded } else { Fate::Frontier },
            ..Node::new(lineup, &graph[node], graph.node_count())
        }));
        diagram.moves.extend(graph.edge_references().map(|edge| {
            let (from, to, carried) = (edge.source(), edge.target(), edge.weight());
            Move::new(
                lineup,
                [from.index(), to.index()],
                (&graph[from], &carried.step, carried.cost),
            )
        }));

        let Some(path) = solution else { return diagram };
        let moves = counted(path.moves.len(), "move");
        diagram.summary = Some(format!("A solution of {moves}, cost {}", rounded_cost(path.cost)));
        for node in path.states.iter().filter_map(|state| states.node(state)) {
            diagram.nodes[node.index()].is_on_solution = true;
        }
        for (number, (from, step, to)) in (1..).zip(path.steps()) {
            let Some((from, to)) = states.node(from).zip(states.node(to)) else { continue };
            // Of parallel moves that have its name, a solution takes the first cheapest.
            let name = lineup.move_name(step);
            let parallel =
                graph.edges_connecting(from, to).map(|e| (e.weight().cost, e.id().index()));
            let named = parallel.filter(|&(_, at)| diagram.moves[at].name == name);
            if let Some((_, at)) = named.reduce(|a, b| if b < a { b } else { a }) {
                (diagram.moves[at].is_on_solution, diagram.moves[at].number) = (true, Some(number));
            }
        }
        diagram
    }
}

fn spots<'a, P: Moves<State: 'a>>(
    lineup: &Lineup<'_, P>,
    states: impl Iterator<Item = &'a P::State>,
) -> Option<Vec<Spot>> {
    let (spot, mut taken) = (lineup.drawing()?.spot, HashSet::new());
    states.map(|state| spot(lineup.puzzle(), state).filter(|&spot| taken.insert(spot))).collect()
}
