//! The algorithms, with their limits and their report. Imports only `model`.
//!
//! Each algorithm reads like the textbook's. The speed is in `store` and `frontier`.

mod best_first;
mod bidirectional;
mod breadth_first;
mod deepening;
mod distances;
mod error;
mod frontier;
mod limits;
mod path;
mod report;
mod searcher;
pub(crate) mod store;
pub(crate) mod watch;

pub use distances::Distances;
pub(crate) use error::Fault;
pub use error::SearchError;
pub use limits::{Cancel, Limit, Limits};
pub use path::Path;
pub use report::{Outcome, Report, Stats, Stop};
pub use searcher::{Search, SearchResult, astar, bfs, dijkstra};
pub use watch::{Observer, Unobserved};
