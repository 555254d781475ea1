//! A generic graph-search engine.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "petgraph")]
pub mod graph;
mod model;
pub mod picture;
pub mod puzzles;
#[cfg(feature = "formats")]
pub mod report;
mod search;
pub mod study;
pub mod text;

/// The version of petgraph whose types [`graph`] uses.
#[cfg(feature = "petgraph")]
pub use petgraph;

pub use model::{Cost, Moves, Numbering, Reversible, State, from_fn};
pub use search::{
    Cancel, Distances, Limit, Limits, Observer, Outcome, Path, Report, Search, SearchError,
    SearchResult, Stats, Stop, Unobserved, astar, bfs, dijkstra,
};
