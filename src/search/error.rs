use super::limit::Limit;
use crate::model::Cost;

/// Why a search cannot give an answer that can be trusted.
///
/// A search knows only the moves that it generates, so it finds only the faults among those. A state
/// need not be printable, so it is named by the values that it hashes, such as `(3, 4, "key")`.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// A move's cost is negative or NaN.
    #[error("a move costs {0}; costs must be numbers, and not negative")]
    InvalidCost(String),

    /// The heuristic's estimate is negative or NaN.
    #[error("the heuristic estimates {0}; estimates must be numbers, and not negative")]
    InvalidEstimate(String),

    /// Weighted A* was given a weight below 1, or one that is not finite.
    #[error("the weight is {0}; it must be a finite number, 1 or more")]
    InvalidWeight(f64),

    /// The answer depends on a path whose cost the cost type cannot hold.
    #[error("a path costs more than the cost type can hold; use a wider type")]
    CostOverflow,

    /// The search reached a limit on memory that the caller did not set.
    #[error("the search needs more than the default 2 GiB of memory; set `Limits::max_memory`")]
    OutOfMemory,

    /// The index of this state is not below the count, or leads to another state.
    #[error("the numbering is wrong for the state {0}: `state_at(index(state))` must give it back")]
    Misnumbered(String),

    /// [`WordMoves`](crate::WordMoves) gave a word that is beyond the numbering's count.
    #[error("the puzzle's word moves gave an index that is not below its count")]
    IndexOutOfRange,

    /// [`moves_into`](crate::Reversible::moves_into) lacks a move, or makes it dearer.
    #[error("the move from {from} to {to} is in `moves` but not, at that cost, in `moves_into`")]
    MissingBackwardMove {
        /// The state before the move.
        from: String,
        /// The state after it.
        to: String,
    },

    /// [`goals`](crate::Reversible::goals) lacks this goal.
    #[error("the state {0} is a goal, but `goals` leaves it out")]
    MissingGoal(String),

    /// [`Landmarks`](crate::Landmarks) do not fit the moves from this state.
    #[error("the landmarks were made for another map, which differs at the state {0}")]
    WrongLandmarks(String),

    /// Two states of a [`symmetric`](crate::symmetric) puzzle have this key, but are not alike.
    #[error(
        "the symmetry is wrong: states with the key {0} differ in their moves, or in being a goal"
    )]
    WrongSymmetry(String),

    /// Solutions were to be counted or listed, and the puzzle is [`symmetric`](crate::symmetric).
    #[error(
        "solutions cannot be counted or listed with symmetry, since one class stands for many states"
    )]
    Symmetric,

    /// The key of a [pattern database](crate::patterns) does not keep its promise.
    #[error(
        "the pattern's key is wrong: {state} and {other} share it, \
         but their backward moves lead to other keys or cost otherwise"
    )]
    WrongPatternKey {
        /// One state.
        state: String,
        /// Another with its key.
        other: String,
    },

    /// The [numbered](crate::patterns::numbered) key of this state is too large.
    #[error("the pattern's key for the state {0} is not below its count")]
    KeyOutOfRange(String),

    /// A method of [`InPlace`](crate::InPlace) disagrees with the others.
    #[error("the moves in place are wrong at the state {state}: {promise}")]
    WrongInPlace {
        /// The state before the move.
        state: String,
        /// What should hold.
        promise: &'static str,
    },

    /// The path that was found could not be played.
    #[error(
        "the path found cannot be played: the puzzle's moves change between calls, \
         or its numbering, symmetry or backward moves are wrong"
    )]
    UnplayablePath,

    /// The puzzle [says](crate::Moves::has_failed) that it could not give a state's moves.
    #[error("the puzzle failed to give a state's moves")]
    MovesFailed,

    /// A [`Run`](crate::Run) or [`Landmarks`](crate::Landmarks) began on another puzzle.
    #[error("the run or the landmarks belong to another puzzle")]
    PuzzleChanged,

    /// [`Landmarks`](crate::Landmarks) were asked of a puzzle that does not number its states.
    #[error("landmarks need a puzzle that numbers its states")]
    NotNumbered,
}

impl SearchError {
    /// Whether it is a fault that a check of the puzzle's code lists among the others.
    pub(crate) fn is_broken_promise(&self) -> bool {
        matches!(
            self,
            Self::Misnumbered(_)
                | Self::IndexOutOfRange
                | Self::MissingBackwardMove { .. }
                | Self::MissingGoal(_)
                | Self::WrongSymmetry(_)
                | Self::WrongPatternKey { .. }
                | Self::KeyOutOfRange(_)
                | Self::WrongInPlace { .. }
        )
    }

    /// The error for a move that costs less than zero, or NaN.
    #[cold]
    pub fn invalid_cost(cost: impl Cost) -> Self {
        Self::InvalidCost(cost.to_string())
    }

    /// The error for an estimate that is less than zero, or NaN.
    #[cold]
    pub fn invalid_estimate(estimate: impl Cost) -> Self {
        Self::InvalidEstimate(estimate.to_string())
    }

    /// The error for a state that the numbering does not give back.
    #[cold]
    pub fn misnumbered(state: impl std::hash::Hash) -> Self {
        Self::Misnumbered(super::naming::name(&state))
    }
}

/// Why work ended before it was done.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Halt {
    /// A limit was reached.
    #[error("{}", .0.in_words())]
    Limit(Limit),

    /// Going on could give a wrong answer.
    #[error(transparent)]
    Error(#[from] SearchError),
}

impl Halt {
    /// The limit that stopped some work, if one did, or its error.
    pub fn limit_of<T>(result: Result<T, Self>) -> Result<Option<Limit>, SearchError> {
        match result {
            Ok(_) => Ok(None),
            Err(Self::Limit(limit)) => Ok(Some(limit)),
            Err(Self::Error(error)) => Err(error),
        }
    }
}

impl From<Limit> for Halt {
    #[inline]
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
