//! What a check of a puzzle can find.

use crate::Limit;

/// What [`check_plugin`](super::check_plugin) found.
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
    /// Each algorithm that was [added](crate::study::Lineup::method) to the line-up, with the limit that kept it
    /// from finishing, if any did.
    pub methods: Vec<(String, Option<Limit>)>,
}

#[cfg(feature = "cli")]
impl PluginCheck {
    /// Adds the error that a heuristic's set-up gave, unless a search has given it already.
    pub(crate) fn add_failure(&mut self, heuristic: &str, error: &crate::SearchError) {
        let cause = error.to_string();
        let is_same = |fault: &PluginFault| fault.to_string().ends_with(&cause);
        if !self.faults.iter().any(is_same) {
            self.faults.push(PluginFault::SearchFails { strategy: heuristic.to_owned(), cause });
        }
    }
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

    #[error("{state} and {other} have one key, but differ in their moves or in being a goal")]
    WrongSymmetry { state: String, other: String },

    #[error(
        "{state} and {other} have one pattern key, but their backward moves lead to other keys or cost otherwise"
    )]
    WrongPatternKey { state: String, other: String },

    #[error("at {state}, {promise}")]
    WrongInPlace { state: String, promise: &'static str },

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
