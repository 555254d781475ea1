//! A generic graph-search engine: describe a puzzle's moves, and solve it with any algorithm.
//!
//! ```
#![doc = include_str!("../examples/water_jugs.rs")]
//! ```
//!
//! | To | Use |
//! |---|---|
//! | describe a puzzle | [`Moves`] or [`from_fn`]; optionally [`Numbering`] and [`Reversible`] |
//! | solve it in one line | [`bfs`], [`dijkstra`], [`astar`] |
//! | set limits, reuse buffers, or use the other algorithms | [`Search`], [`Limits`] |
//! | compare algorithms, or test a heuristic or your own code | [`study`] |
//! | draw it | [`picture`] |
//! | play snakes and ladders, sliding tiles, grid maps or your own graph | [`puzzles`] |
//! | export it to petgraph or DOT | `graph`, with the feature `petgraph` |
//! | write a comparison as a table, CSV, JSON or HTML | `report`, with the feature `formats` |
//! | give it a command line | `cli`, with the default feature `cli`, which turns on both others |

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

pub use model::{Cost, Moves, Numbering, Reversible, State, from_fn};
pub use search::{
    Cancel, Distances, Limit, Limits, Observer, Outcome, Path, Report, Search, SearchError,
    SearchResult, Stats, Stop, Unobserved, astar, bfs, dijkstra,
};

/// The version of petgraph whose types [`graph`] uses.
#[cfg(feature = "petgraph")]
pub use petgraph;

/// Compiles and runs the code in the manual.
#[cfg(all(doctest, feature = "cli"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;

    #[doc = include_str!("../docs/writing-a-puzzle.md")]
    struct WritingAPuzzle;
}
