//! Sliding tiles, from 2 x 2 to 4 x 4: the fewest moves that bring the tiles to their goal. Reading
//! needs the feature `formats`.

mod group;
mod heuristics;
mod lineup;
mod patterns;
mod picture;
mod position;
mod puzzle;
#[cfg(feature = "formats")]
mod read;

pub use patterns::Patterns;
pub use position::{Blank, Position, Slide, TilesError};
pub use puzzle::Tiles;
#[cfg(feature = "formats")]
pub use read::{Reading, read, read_tiles};
