//! A heuristic that may overestimate can call the way to a goal a dead end, so its word that there is
//! no solution proves nothing.

use crate::study::Strategy;
use crate::study::catalog::Catalog;
use crate::study::problem::{AnyOutcome, AnyReport};

/// The trusted search to run, if `strategy` found no path and is not to be believed.
pub(super) fn needed(
    catalog: &Catalog<'_>,
    strategy: &Strategy,
    report: &AnyReport<'_>,
) -> Option<Strategy> {
    let is_doubtful =
        matches!(report.outcome, AnyOutcome::Unsolvable) && !catalog.is_trusted(strategy);
    is_doubtful.then(|| catalog.default_strategy())
}

/// What the two searches come to, given the `report` of the trusted one.
pub(super) fn finding(doubted: &Strategy, trusted: &Strategy, report: &AnyReport<'_>) -> String {
    let heuristic = doubted.heuristic.as_deref().unwrap_or("its heuristic");
    let verdict = match &report.outcome {
        AnyOutcome::Solved(path) => format!(
            "{trusted} finds one of cost {}, so {heuristic} wrongly marks a state as a dead end",
            path.cost()
        ),
        AnyOutcome::Unsolvable => format!("{trusted} confirms that there is none"),
        AnyOutcome::Stopped(_) => {
            format!("{trusted} was stopped before it could tell whether there is one")
        }
    };
    format!("{doubted} found no path; {verdict}")
}
