//! Checking that a puzzle keeps the promises that searches rely on.

mod fault;
mod promises;
mod referee;
mod words;

pub use fault::{PluginCheck, PluginFault};

use super::error::StudyError;
use super::lineup::Lineup;
use super::problem::Erased;
use super::space::Space;
use crate::costs::least;
use crate::text::Amount;
use crate::{Halt, Limits, Moves, Poller};
use promises::Checker;

/// Tests a puzzle's own code on the states reachable from its starts: 100,000 of them unless
/// `limits` say otherwise. Call it from your tests, on a few small instances. All of its
/// tests and searches share one timeout.
///
/// ```
/// use fewest::{Limits, puzzles::snakes::Board, study::check_plugin};
///
/// assert_eq!(check_plugin(&Board::classic().lineup(), &Limits::new())?.faults, []);
/// # Ok::<(), fewest::study::StudyError>(())
/// ```
pub fn check_plugin<P: Moves>(
    lineup: &Lineup<'_, P>,
    limits: &Limits<P::Cost>,
) -> Result<PluginCheck, StudyError> {
    let limits = limits.or_max_expanded(100_000).max_memory(limits.max_memory);
    let watch = limits.watch();
    let space = Space::explore_to_test(lineup.puzzle, &limits)?;
    let poller = Poller::new(&watch, space.bytes);
    let checker = Checker { lineup, space: &space, poller: &poller };
    let faults = Vec::from_iter(Checker::TESTS.iter().filter_map(|test| test(&checker)));
    let stopped = poller.result().err().or(space.stopped);
    let mut check =
        PluginCheck { faults, states: space.states.len(), stopped, methods: Vec::new() };
    let mut reference = None;
    match space.stopped.is_none().then(|| space.costs_to_goal(&Poller::new(&watch, space.bytes))) {
        Some(Ok(costs)) => {
            reference =
                Some(costs.into_iter().take(space.starts).flatten().reduce(least).map(Amount::new));
        }
        Some(Err(Halt::Limit(limit))) => check.stopped = Some(limit),
        Some(Err(Halt::Error(error))) => return Err(error.into()),
        None => {}
    }
    let left = || limits.after(&watch, space.bytes).with_max_cost(None);
    referee::agreement(&Erased::new(lineup, limits.max_cost), reference, &left, &mut check)?;
    Ok(check)
}
