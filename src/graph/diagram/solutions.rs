//! The solutions view: only what lies on a cheapest solution.

use super::{Diagram, Move, Node, View};
use crate::costs::least;
use crate::model::{Moves, starts};
use crate::queries::{Cheapest, SolutionCount};
use crate::search::SearchError;
use crate::study::Lineup;
use crate::study::space::StateSet;
use crate::text::{counted, rounding::rounded_cost};
use std::collections::HashMap;

impl Diagram {
    /// The states and moves that lie on any cheapest solution, drawn a rank to a move. It is empty
    /// if the search found none.
    pub fn solutions<P: Moves>(
        lineup: &Lineup<'_, P>,
        cheapest: &Cheapest<'_, P>,
        title: &str,
    ) -> Result<Self, SearchError> {
        let mut diagram = Self::new(lineup, View::Solutions, title);
        diagram.stopped = cheapest.report().stopped();
        diagram.summary = cheapest
            .count()
            .zip(cheapest.report().cost())
            .map(|(count, cost)| format!("{} of cost {}", in_words(&count), rounded_cost(cost)));

        let states = StateSet::from_iter(cheapest.states());
        let node = |state| states.get_index_of(&state).ok_or(SearchError::UnplayablePath);
        let marked =
            |&state| Node { is_on_solution: true, ..Node::new(lineup, state, states.len()) };
        diagram.nodes.extend(states.iter().map(marked));
        let starts = Vec::from_iter(starts(lineup.puzzle()));
        for at in starts.iter().filter_map(|start| states.get_index_of(&start)) {
            diagram.nodes[at].is_start = true;
        }
        for moves in cheapest.moves()?.chunk_by(|a, b| a.0 == b.0) {
            let costs = least_costs(lineup.puzzle(), moves[0].0);
            for &(from, ref step, to) in moves {
                let cost = *costs.get(to).ok_or(SearchError::UnplayablePath)?;
                let step = Move::new(lineup, [node(from)?, node(to)?], (from, step, cost));
                diagram.moves.push(Move { is_on_solution: true, ..step });
            }
        }
        Ok(diagram)
    }
}

/// An open map has a count with hundreds of digits.
fn in_words(count: &SolutionCount) -> String {
    match count.to_string() {
        _ if count.is_infinite() => "Endless solutions".to_owned(),
        digits if digits.len() > 15 => format!("At least 10^{} solutions", digits.len() - 1),
        digits => counted(digits, "solution"),
    }
}

/// The cheapest move to each successor, since no dearer one is on a cheapest solution.
fn least_costs<P: Moves>(puzzle: &P, from: &P::State) -> HashMap<P::State, P::Cost> {
    let mut costs = HashMap::new();
    puzzle.moves(from, |_, to, cost| {
        costs.entry(to).and_modify(|known| *known = least(*known, cost)).or_insert(cost);
    });
    costs
}
