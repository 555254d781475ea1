//! Puzzle-neutral pictures, from which SVG, DOT and the HTML report are drawn.
//!
//! Imports `search` and `model`.

// Without either feature a scene can be described, but nothing draws it.
#![cfg_attr(not(all(feature = "formats", feature = "petgraph")), allow(dead_code))]

mod figure;
pub(crate) mod geometry;
mod scene;
#[cfg(feature = "formats")]
pub(crate) mod svg;

pub use figure::Figure;
pub use scene::{Drawn, Ground, Link, Scene, Spot};
