//! Testing a line-up's searches against each other.

use super::fault::{PluginCheck, PluginFault};
use crate::study::error::StudyError;
use crate::study::problem::{Problem, Resources};
use crate::study::strategy::Strategy;
use crate::text::Amount;
use crate::{Limit, SearchError};

/// Runs the exact blind searches, the default one and each added one, and compares their answers
/// with each other and with `reference`, the least cost in the whole space if that was explored.
pub(super) fn agreement(
    problem: &dyn Problem,
    reference: Option<Option<Amount>>,
    limits_left: &dyn Fn() -> Resources,
    check: &mut PluginCheck,
) -> Result<(), StudyError> {
    let (catalog, start) = (problem.catalog(), problem.starts()[0].name());
    let reference = reference.map(|cost| ("a plain search".to_owned(), cost));
    let mut referee = Referee { problem, limits_left, start, reference };
    let added = catalog.algorithms.iter().filter(|algorithm| !algorithm.is_built_in);
    let added = Vec::from_iter(added.map(|it| catalog.complete(Strategy::named(it.name))));
    let blind = ["dijkstra", "bfs", "bit-bfs", "bidirectional"].map(Strategy::named);
    let mut faults = Vec::new();
    for strategy in blind.into_iter().chain([catalog.default_strategy()]) {
        let is_offered = catalog.validate(&strategy).is_ok() && catalog.is_exact(&strategy);
        if faults.is_empty() && is_offered && !added.contains(&strategy) {
            let Verdict { fault, stopped } = referee.judge(&strategy)?;
            faults.extend(fault);
            check.stopped = stopped.filter(|limit| limit.is_on_resources()).or(check.stopped);
        }
    }
    for strategy in &added {
        let Verdict { fault, stopped } = referee.judge(strategy)?;
        faults.extend(fault);
        check.methods.push((strategy.to_string(), stopped));
    }
    check.faults.extend(faults);
    Ok(())
}

struct Referee<'a> {
    problem: &'a dyn Problem,
    limits_left: &'a dyn Fn() -> Resources,
    start: String,
    /// The first exact search that finished, and the cost that it found.
    reference: Option<(String, Option<Amount>)>,
}

#[derive(Default)]
struct Verdict {
    fault: Option<PluginFault>,
    stopped: Option<Limit>,
}

impl Referee<'_> {
    /// Every search replays its own solution. An inexact one must still agree that there is one.
    fn judge(&mut self, strategy: &Strategy) -> Result<Verdict, StudyError> {
        let (state, name) = (self.start.clone(), strategy.to_string());
        let faulty = |fault| Ok(Verdict { fault: Some(fault), stopped: None });
        let found = match self.problem.searcher(&(self.limits_left)())(strategy) {
            Ok(report) if report.stopped().is_some() => {
                return Ok(Verdict { fault: None, stopped: report.stopped() });
            }
            Ok(report) => report.cost(),
            Err(StudyError::Search(SearchError::UnplayablePath)) => {
                return faulty(PluginFault::Unplayable { state, strategy: name });
            }
            Err(StudyError::Search(error)) if error.is_broken_promise() => {
                return faulty(PluginFault::SearchFails {
                    strategy: name,
                    cause: error.to_string(),
                });
            }
            // `unit_costs` names the state.
            Err(StudyError::NotUnitCosts) => return Ok(Verdict::default()),
            Err(error) => return Err(error),
        };
        let is_exact = self.problem.catalog().is_exact(strategy);
        if is_exact {
            self.reference.get_or_insert((name.clone(), found.clone()));
        }
        let Some((other, expected)) = self.reference.clone() else { return Ok(Verdict::default()) };
        let agrees = match found.as_ref().zip(expected.as_ref()) {
            Some((found, least)) if found.exceeds(least, usize::MAX) => !is_exact,
            Some((found, least)) => !least.exceeds(found, usize::MAX),
            None => found == expected,
        };
        if agrees {
            return Ok(Verdict::default());
        }
        let shown =
            |cost: Option<Amount>| cost.map_or("no solution".to_owned(), |cost| cost.to_string());
        let (found, expected) = (shown(found), shown(expected));
        faulty(PluginFault::Disagreement { state, strategy: name, found, other, expected })
    }
}
