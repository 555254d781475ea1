//! Checking that a puzzle keeps the promises that searches rely on.

mod promises;
mod referee;

use super::space::Space;
use super::{Lineup, StudyError};
use crate::{Limit, Limits, Moves, Poller};
use promises::Checker;

/// What [`check_plugin`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct PluginCheck {
    /// The first fault of each kind, and of each algorithm that was added.
    pub faults: Vec<PluginFault>,
    /// How many states were examined.
    pub states: usize,
    /// The limit that kept it from examining every reachable state or from finishing a test, if
    /// any did.
    pub stopped: Option<Limit>,
    /// Each algorithm that was [added](Lineup::method) to the line-up, with the limit that kept it
    /// from finishing, if any did.
    pub methods: Vec<(String, Option<Limit>)>,
}

/// A broken promise. States are named as the line-up names them.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PluginFault {
    #[error("the moves from {state} differ from one call to the next")]
    UnrepeatableMoves { state: String },

    #[error("{state} and {other} are equal but hash differently")]
    UnequalHashes { state: String, other: String },

    #[error("{state} has the index {index}, which is not below the count, {count}")]
    IndexOutOfRange { state: String, index: usize, count: usize },

    #[error("{state} has the index {index}, but the state at that index is {other}")]
    NotOneToOne { state: String, index: usize, other: String },

    #[error("the move from {from} to {to} is in `{present}` but not, at that cost, in `{absent}`")]
    Unmirrored { from: String, to: String, present: &'static str, absent: &'static str },

    #[error("`goals` and `is_goal` disagree about {state}")]
    WrongGoals { state: String },

    #[error("costs are declared to be 1, but a move from {state} costs {cost}")]
    NotUnitCost { state: String, cost: String },

    #[error("the solution that {strategy} found from {state} cannot be replayed")]
    Unplayable { state: String, strategy: String },

    #[error("{strategy} fails: {cause}")]
    SearchFails { strategy: String, cause: String },

    #[error("from {state}, {strategy} finds {found} but {other} finds {expected}")]
    Disagreement { state: String, strategy: String, found: String, other: String, expected: String },

    #[error(
        "`word_moves` or `word_goals` differs from `moves` or `is_goal` at {state}, \
         given the bits {bits:#x} of word {word}"
    )]
    WrongWords { state: String, word: usize, bits: u64 },
}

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
    let space = Space::explore_to_test(lineup.puzzle(), &limits)?;
    let poller = Poller::new(&watch, space.bytes);
    let checker = Checker { lineup, space: &space, poller: &poller };
    let faults = Vec::from_iter(Checker::TESTS.iter().filter_map(|test| test(&checker)));
    let stopped = poller.result().err().or(space.stopped);
    let mut check =
        PluginCheck { faults, states: space.states.len(), stopped, methods: Vec::new() };
    referee::agreement(lineup, &space, (&limits, &watch), &mut check)?;
    Ok(check)
}
