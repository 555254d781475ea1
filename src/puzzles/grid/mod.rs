//! Paths on a grid, by the rules of the Moving AI benchmarks.

#[cfg(feature = "cli")]
mod cli;
mod lineup;
mod map;
mod read;
mod trip;

#[cfg(feature = "cli")]
pub(super) use cli::Options;
pub use map::{Map, MapError, Square, Step};
pub use read::{Fault, Problem, read_map, read_scenario};
pub use trip::Trip;
