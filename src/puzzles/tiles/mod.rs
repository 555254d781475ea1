//! Sliding tiles, from 2 x 2 to 4 x 4: the fewest moves that bring the tiles to their goal.

mod heuristics;
mod lineup;
mod patterns;
mod picture;
mod position;
mod puzzle;
mod read;

pub use patterns::Patterns;
pub use position::{Blank, Position, Slide, TilesError};
pub use puzzle::Tiles;
pub use read::{Fault, Reading, read, read_tiles};
