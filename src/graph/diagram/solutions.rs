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
        // A new problem numbers the states as they come, so their ids are their nodes.
        let problem = Erased::new(lineup, None);
        let mut diagram = Self::new(&lineup.catalog, View::Solutions, title);
        for state in cheapest.states() {
            diagram.add_node(&problem.state(state), cheapest.states().len()).is_on_solution = true;
        }
        for (from, step, to) in cheapest.moves()? {
            diagram.add_cheapest_move(
                &problem.state(from),
                problem.step(from, &step),
                &problem.state(to),
            )?;
        }
        for start in problem.starts() {
            if let Some(node) = diagram.nodes.get_mut(start.id()) {
                node.is_start = true;
            }
        }
        let found = cheapest.count().zip(cheapest.report().cost());
        diagram.summary = found.map(|(count, cost)| summary(&count, &Amount::new(cost)));
        diagram.stopped = cheapest.report().stopped();
        Ok(diagram)
    }

    /// No dearer move between the two is on a cheapest solution.
    fn add_cheapest_move(
        &mut self,
        from: &AnyState<'_>,
        step: AnyMove,
        to: &AnyState<'_>,
    ) -> Result<(), SearchError> {
        let least = from.costs_to(to.id()).into_iter().reduce(|a, b| if b < a { b } else { a });
        self.add_move([from.id(), to.id()], step, &least.ok_or(SearchError::UnplayablePath)?)
            .is_on_solution = true;
        Ok(())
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
