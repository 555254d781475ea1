//! More than one solution: every state in order, all the cheapest solutions, or the K cheapest.
//!
//! Imports `algorithms` and what that imports.

mod cheapest;
mod count;
mod detour;
mod distances;
mod graph;
mod learned;
mod ranked;
mod rounding;
mod ties;
mod walk;

pub use cheapest::Cheapest;
pub use count::SolutionCount;
pub use distances::Distances;
pub use ranked::Ranked;
pub use walk::{Reached, Walk};
