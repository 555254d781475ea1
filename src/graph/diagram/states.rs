//! The states view: the true search graph.

use super::{Diagram, Status, View};
use crate::graph::state_graph::{AnyGraph, StateGraph};
use crate::model::Moves;
use crate::picture::Spot;
use crate::search::Path;
use crate::study::Lineup;
use crate::study::problem::{AnyPath, Erased, Problem};
use crate::text::counted;
use std::collections::{HashMap, HashSet};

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
        let problem = Erased::new(lineup, None);
        let mut diagram = Self::of_graph(&problem, states.erased(&problem), title);
        if let Some(path) = solution {
            diagram.mark_solution(&problem.path(path));
        }
        diagram
    }

    pub(crate) fn of_graph(problem: &dyn Problem, graph: AnyGraph<'_>, title: &str) -> Self {
        let mut diagram = Self::new(problem.catalog(), View::States(None), title);
        let mut spots = Vec::new();
        for (at, state) in graph.states.enumerate() {
            spots.extend(state.spot());
            let node = diagram.add_node(&state, graph.expanded.len());
            node.is_start = at < graph.starts;
            node.status = if graph.expanded[at] { Status::Expanded } else { Status::Frontier };
        }
        graph.edges.for_each(|(ends, step, cost)| _ = diagram.add_move(ends, step, &cost));
        diagram.stopped = graph.stopped;
        diagram.place_at(spots);
        diagram
    }

    /// Takes its costs for the probabilities of a Markov chain.
    pub(crate) fn into_chain(self) -> Self {
        let summary = "The Markov chain: a line for each pair of states, wasted moves included";
        Self { is_chain: true, summary: Some(summary.to_owned()), ..self }
    }

    /// The spots serve only if each node has one of its own.
    pub(super) fn place_at(&mut self, spots: Vec<Spot>) {
        if HashSet::<&Spot>::from_iter(&spots).len() == self.nodes.len() {
            self.view = View::States(Some(spots));
        }
    }

    /// `path` must be of the problem that the diagram was made from.
    pub(crate) fn mark_solution(&mut self, path: &AnyPath<'_>) {
        let moves = counted(path.len(), "move");
        self.summary = Some(format!("A solution of {moves}, cost {}", path.cost().short()));
        let places =
            HashMap::<_, _>::from_iter((0..=path.len()).map(|at| (path.state(at).id(), at)));
        let place = Vec::from_iter(self.nodes.iter().map(|node| places.get(&node.state).copied()));
        self.nodes
            .iter_mut()
            .zip(&place)
            .for_each(|(node, place)| node.is_on_solution = place.is_some());

        // Of parallel moves that have its name, a solution takes the first cheapest.
        let mut taken = HashMap::<usize, (f64, usize)>::new();
        for (edge, step) in self.moves.iter().enumerate() {
            if let Some(at) = place[step.from].filter(|at| place[step.to] == Some(at + 1))
                && path.step(at).name == step.label.name
            {
                let choice = (step.label.cost.parse().unwrap_or(f64::MAX), edge);
                taken
                    .entry(at)
                    .and_modify(|best| *best = if choice < *best { choice } else { *best })
                    .or_insert(choice);
            }
        }
        for (at, (_, edge)) in taken {
            (self.moves[edge].is_on_solution, self.moves[edge].number) =
                (true, Some(at as u32 + 1));
        }
    }
}
