use super::super::Cell;
use super::limits::{MAX_CELLS, MAX_MOVES, MAX_TARGETS, SHORT_JUMP};
use crate::Limit;

/// Why the odds of a board cannot be worked out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum OddsError {
    #[error("odds are worked out for boards of up to {MAX_CELLS} cells, not {cells}")]
    Cells { cells: Cell },

    #[error(
        "jumps lead to {targets} different cells; odds are worked out for up to {MAX_TARGETS}, or \
         for any number if no jump is longer than {SHORT_JUMP} cells"
    )]
    Targets { targets: usize },

    #[error("cells times different throws come to {moves}; the most is {MAX_MOVES}")]
    Moves { moves: u64 },

    #[error("jumps times cells times different throws come to {moves}; the most is {MAX_MOVES}")]
    Jumps { moves: u64 },

    #[error("a die of {faces} faces needs {faces} chances, not {chances}")]
    ChanceCount { chances: usize, faces: u32 },

    #[error("the chance of face {face} must be a number that is 0 or more")]
    NegativeChance { face: u32 },

    #[error("the chance of face {face} is less than 1e-12 of the greatest; make it 0, or larger")]
    TinyChance { face: u32 },

    #[error("the chances are all 0")]
    NoChance,

    #[error("a die of {faces} faces has no face {face} to throw again on")]
    AgainFace { face: u32, faces: u32 },

    #[error("another throw on one face is a rule for one die, not for {dice}")]
    AgainDice { dice: u32 },

    #[error("the odds are not worked out: {}", crate::Halt::from(*.0))]
    Stopped(Limit),
}

impl From<Limit> for OddsError {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}
