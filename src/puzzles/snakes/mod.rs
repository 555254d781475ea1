//! Snakes and ladders: the fewest throws to rest on the last cell.
//!
//! Reading, writing and generating boards need the feature `formats`.

mod board;
mod cell;
mod error;
#[cfg(feature = "formats")]
mod file;
#[cfg(feature = "formats")]
mod generate;
mod heuristics;
mod judges;
mod lineup;
mod odds;
mod picture;
mod play;
#[cfg(feature = "formats")]
mod read;
mod rules;
#[cfg(feature = "formats")]
mod traps;
mod word_jumps;
mod words;

pub use board::{Board, zigzag};
pub use cell::{Cell, Jump};
pub use error::BoardError;
#[cfg(feature = "formats")]
pub use generate::RandomBoards;
pub use judges::Judge;
pub use odds::{Dice, Game, Odds, OddsError};
pub use play::Throw;
#[cfg(feature = "formats")]
pub use read::{Format, ReadOptions, Reading, read};
pub use rules::{Finish, Rules, Scoring};
