//! A generic graph-search engine.

mod model;
pub mod puzzles;
mod search;

pub use model::{Cost, Moves, Numbering, Reversible, State, from_fn};
pub use search::{
    Cancel, Distances, Limit, Limits, Observer, Outcome, Path, Report, Search, SearchError,
    SearchResult, Stats, Stop, Unobserved, astar, bfs, dijkstra,
};
