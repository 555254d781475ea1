//! Testing a line-up's searches against each other.

use super::{PluginCheck, PluginFault};
use crate::costs::{exceeds, least};
use crate::study::space::Space;
use crate::study::{Lineup, Strategy, StudyError};
use crate::text;
use crate::{Halt, Limit, Limits, Moves, Poller, Search, SearchError, Watch};

/// Runs the exact blind searches, the default one and each added one, and compares answers.
pub(super) fn agreement<P: Moves>(
    lineup: &Lineup<'_, P>,
    space: &Space<P::State, P::Move, P::Cost>,
    (limits, watch): (&Limits<P::Cost>, &Watch),
    check: &mut PluginCheck,
) -> Result<(), StudyError> {
    let mut referee = Referee {
        lineup,
        limits_left: &|| limits.after(watch, space.bytes),
        start: lineup.state_name(&space.states[0]),
        reference: None,
    };
    if space.stopped.is_none() {
        match space.costs_to_goal(&Poller::new(watch, space.bytes)) {
            Ok(costs) => {
                let cost = costs.into_iter().take(space.starts).flatten().reduce(least);
                referee.reference = Some(("a plain search".to_owned(), cost));
            }
            Err(Halt::Limit(limit)) => check.stopped = Some(limit),
            Err(Halt::Error(error)) => return Err(error.into()),
        }
    }
    let added =
        Vec::from_iter(lineup.added_methods().map(|name| lineup.complete(Strategy::named(name))));
    let blind = ["dijkstra", "bfs", "bit-bfs", "bidirectional"].map(Strategy::named);
    let mut faults = Vec::new();
    for strategy in blind.into_iter().chain([lineup.default_strategy()]) {
        let is_offered = lineup.validate(&strategy).is_ok() && lineup.is_exact(&strategy);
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

struct Referee<'a, 'p, P: Moves> {
    lineup: &'a Lineup<'p, P>,
    limits_left: &'a dyn Fn() -> Limits<P::Cost>,
    start: String,
    /// The first exact search that finished, and the cost that it found.
    reference: Option<(String, Option<P::Cost>)>,
}

#[derive(Default)]
struct Verdict {
    fault: Option<PluginFault>,
    stopped: Option<Limit>,
}

impl<P: Moves> Referee<'_, '_, P> {
    /// Every search replays its own solution. An inexact one must still agree that there is one.
    fn judge(&mut self, strategy: &Strategy) -> Result<Verdict, StudyError> {
        let (state, name) = (self.start.clone(), strategy.to_string());
        let faulty = |fault| Ok(Verdict { fault: Some(fault), stopped: None });
        let found = match self.lineup.run(strategy, &mut Search::with_limits((self.limits_left)()))
        {
            Ok(report) if report.stopped().is_some() => {
                return Ok(Verdict { fault: None, stopped: report.stopped() });
            }
            Ok(report) => report.cost(),
            Err(StudyError::Search(SearchError::UnplayablePath)) => {
                return faulty(PluginFault::Unplayable { state, strategy: name });
            }
            Err(StudyError::Search(
                error @ (SearchError::Misnumbered(_)
                | SearchError::IndexOutOfRange
                | SearchError::MissingBackwardMove { .. }
                | SearchError::MissingGoal(_)),
            )) => {
                return faulty(PluginFault::SearchFails {
                    strategy: name,
                    cause: error.to_string(),
                });
            }
            // `unit_costs` names the state.
            Err(StudyError::NotUnitCosts) => return Ok(Verdict::default()),
            Err(error) => return Err(error),
        };
        let is_exact = self.lineup.is_exact(strategy);
        if is_exact {
            self.reference.get_or_insert((name.clone(), found));
        }
        let Some((other, expected)) = self.reference.clone() else { return Ok(Verdict::default()) };
        let agrees = match found.zip(expected) {
            Some((found, least)) if exceeds(found, least, usize::MAX) => !is_exact,
            Some((found, least)) => !exceeds(least, found, usize::MAX),
            None => found == expected,
        };
        if agrees {
            return Ok(Verdict::default());
        }
        let shown = |cost: Option<P::Cost>| cost.map_or("no solution".to_owned(), text::cost);
        let (found, expected) = (shown(found), shown(expected));
        faulty(PluginFault::Disagreement { state, strategy: name, found, other, expected })
    }
}
