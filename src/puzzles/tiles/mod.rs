//! Sliding tiles, from 2 x 2 to 4 x 4: the fewest moves that put the tiles in order.

mod heuristics;
mod patterns;
mod puzzle;

pub use patterns::Patterns;
pub use puzzle::{Blank, Position, Slide, Tiles, TilesError};
