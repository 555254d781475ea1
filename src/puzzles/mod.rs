//! The built-in puzzles. They use only what an outside crate could use.

pub mod grid;
pub mod snakes;
pub mod tiles;
