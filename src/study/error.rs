use crate::SearchError;

/// Why a [`Lineup`](super::Lineup) cannot do what was asked.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// A search failed.
    #[error(transparent)]
    Search(#[from] SearchError),

    /// The line-up has no heuristic of this name.
    #[error("there is no heuristic {name:?}; this puzzle has {}", known.join(", "))]
    UnknownHeuristic {
        /// The name asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },

    /// The line-up has no algorithm of this name.
    #[error("there is no algorithm {name:?}; this puzzle has {}", known.join(", "))]
    UnknownAlgorithm {
        /// The name asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },

    /// A heuristic that the user gave, as a table or a formula, fails for a state.
    #[error("no estimate for the state {state:?}: {cause}")]
    NoEstimate {
        /// The state's name.
        state: String,
        /// Why there is none.
        cause: String,
    },

    /// A solution contradicts [`Lineup::unit_costs`](super::Lineup::unit_costs).
    #[error("the puzzle declares that every move costs 1, but its solution has one that does not")]
    NotUnitCosts,

    /// A picture was asked of a line-up that is not drawn.
    #[error("this puzzle has no picture: it needs `Drawn`, and `.drawn()` in its line-up")]
    NotDrawn,

    /// Bidirectional search was asked of a line-up that is not reversible.
    #[error(
        "this puzzle has no backward moves: it needs `Reversible`, and `.reversible()` in its line-up"
    )]
    NotReversible,

    /// The puzzle declined to draw itself.
    #[error("this puzzle is too large to draw")]
    TooLargeToDraw,
}
