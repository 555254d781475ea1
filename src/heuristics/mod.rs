//! Heuristics that serve any puzzle. Imports `queries` and what that imports.

mod landmarks;
pub mod patterns;

pub use landmarks::{Landmarks, larger};
