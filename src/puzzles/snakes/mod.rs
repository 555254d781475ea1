//! Snakes and ladders: the fewest throws to rest on the last cell.

mod board;
mod error;
#[cfg(feature = "formats")]
mod generate;
mod heuristics;
mod play;
mod rules;

pub use board::{Board, Cell, Jump};
pub use error::BoardError;
#[cfg(feature = "formats")]
pub use generate::RandomBoards;
pub use play::Throw;
pub use rules::{Finish, Rules, Scoring};
