//! Paths on a grid, by the rules of the Moving AI benchmarks.

mod map;
mod trip;

pub use map::{Map, MapError, Square, Step};
pub use trip::Trip;
