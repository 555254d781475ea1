//! The solutions view: only what lies on a cheapest solution.

use super::{Diagram, View};
use crate::model::Moves;
use crate::queries::{Cheapest, SolutionCount};
use crate::search::SearchError;
use crate::study::Lineup;
use crate::study::problem::{AnyMove, AnyState, Erased, Problem};
use crate::text::{Amount, counted};

impl Diagram {
    /// The states and moves that lie on any cheapest solution, drawn a rank to a move. It is empty
    /// if the search found none.
    pub fn solutions<P: Moves>(
        lineup: &Lineup<'_, P>,
        cheapest: &Cheapest<'_, P>,
        title: &str,
    ) -> Result<Self, SearchError> {
        let problem = Erased::new(lineup, None);
        let mut moves = cheapest.moves()?.into_iter().map(|(from, step, to)| {
            (problem.state(from), problem.step(from, &step), problem.state(to))
        });
        let mut states = cheapest.states().iter().map(|state| problem.state(state));
        let mut diagram = Self::of_solutions(&problem, &mut states, &mut moves, title)?;
        let found = cheapest.count().zip(cheapest.report().cost());
        diagram.summary = found.map(|(count, cost)| summary(&count, &Amount::new(cost)));
        diagram.stopped = cheapest.report().stopped();
        Ok(diagram)
    }

    /// `problem` must be new. It then numbers the states as they come, so their ids are their nodes.
    fn of_solutions<'a>(
        problem: &dyn Problem,
        states: &mut dyn ExactSizeIterator<Item = AnyState<'a>>,
        moves: &mut dyn Iterator<Item = (AnyState<'a>, AnyMove, AnyState<'a>)>,
        title: &str,
    ) -> Result<Self, SearchError> {
        let (mut diagram, count) =
            (Self::new(problem.catalog(), View::Solutions, title), states.len());
        states.for_each(|state| diagram.add_node(&state, count).is_on_solution = true);
        for (from, step, to) in moves {
            // No dearer move between the two is on a cheapest solution.
            let least = from.costs_to(to.id()).into_iter().reduce(|a, b| if b < a { b } else { a });
            let cost = least.ok_or(SearchError::UnplayablePath)?;
            diagram.add_move([from.id(), to.id()], step, &cost).is_on_solution = true;
        }
        for start in problem.starts() {
            if let Some(node) = diagram.nodes.get_mut(start.id()) {
                node.is_start = true;
            }
        }
        Ok(diagram)
    }
}

/// An open map has a count with hundreds of digits.
fn summary(count: &SolutionCount, cost: &Amount) -> String {
    let solutions = match count.to_string() {
        _ if count.is_infinite() => "Endless solutions".to_owned(),
        digits if digits.len() > 15 => format!("At least 10^{} solutions", digits.len() - 1),
        digits => counted(digits, "solution"),
    };
    format!("{solutions} of cost {}", cost.short())
}
