//! Sliding tiles, from 2 x 2 to 4 x 4: the fewest moves that put the tiles in order.

#[cfg(feature = "cli")]
mod cli;
mod heuristics;
mod lineup;
mod patterns;
mod puzzle;
mod read;

#[cfg(feature = "cli")]
pub(super) use cli::Options;
pub use patterns::Patterns;
pub use puzzle::{Blank, Position, Slide, Tiles, TilesError};
pub use read::{Fault, read};
