//! Paths on a grid, from a Moving AI benchmark or a maze typed as text. Reading needs the feature
//! `formats`.

mod jumps;
mod lanes;
mod lineup;
mod map;
mod picture;
#[cfg(feature = "formats")]
mod read;
mod square;
mod trip;

pub use jumps::jps;
pub use map::{Map, MapError};
#[cfg(feature = "formats")]
pub use read::{Problem, ReadOptions, Reading, read, read_map, read_scenario};
pub use square::{Square, Step};
pub use trip::Trip;
