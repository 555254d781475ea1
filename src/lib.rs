//! A generic graph-search engine: describe a puzzle's moves, and solve it with any algorithm.
//!
//! ```
#![doc = include_str!("../examples/water_jugs.rs")]
//! ```
//!
//! | To | Use |
//! |---|---|
//! | describe a puzzle | [`Moves`]; optionally [`Numbering`], [`Reversible`] and [`WordMoves`] |
//! | make one of closures | [`from_successors`], [`from_costs`], [`try_from_costs`], [`from_fn`] |
//! | solve it in one line | [`bfs`], [`dijkstra`], [`astar`] |
//! | set limits, reuse buffers, or use the other algorithms | [`Search`], [`Limits`] |
//! | get all the cheapest solutions, or the K cheapest | [`Cheapest`], [`Ranked`] |
//! | search a puzzle that is too large | [`symmetric`], [`patterns`], [`numberings`], [`InPlace`] |
//! | answer many queries on one map | [`Landmarks`] |
//! | visit states in order of cost or depth | [`Walk`], [`Distances`] |
//! | pause a search, or trace it | [`Run`] |
//! | add an algorithm | [`solver`] |
//! | compare algorithms, or test a heuristic or your own code | [`study`] |
//! | draw it | [`picture`] |
//! | play snakes and ladders, sliding tiles, grid maps or your own graph | [`puzzles`] |
//! | export it to petgraph or DOT | `graph`, with the feature `petgraph` |
//! | read a puzzle from tables or source code | `read`, with the feature `formats` |
//! | write a comparison as a table, CSV, JSON or HTML | `report`, with the feature `formats` |
//! | give it a command line | `cli`, with the default feature `cli`, which turns on both others |

mod algorithms;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "petgraph")]
pub mod graph;
mod heuristics;
mod model;
mod order;
pub mod picture;
pub mod puzzles;
mod queries;
#[cfg(feature = "formats")]
pub mod read;
#[cfg(feature = "formats")]
pub mod report;
mod search;
pub mod solver;
mod store;
pub mod study;
pub mod text;
mod threads;

pub use algorithms::shortcuts::{astar, bfs, bit_bfs, dijkstra};
pub use heuristics::{Landmarks, larger, patterns};
pub use model::{
    AlsoFrom, Cost, InPlace, Moves, Numbering, Pair, Reversible, State, Time, WordMoves, also_from,
    costs, from_costs, from_fn, from_successors, numberings, with_predecessors,
};
pub use queries::{Cheapest, Distances, Ranked, Reached, SolutionCount, Walk};
pub use search::{
    Budget, Cancel, Class, Fallible, Halt, Improvement, Limit, Limits, Outcome, Path, PathOf,
    Poller, Progress, Report, ReportOf, Run, Search, SearchError, SearchResult, Stats, Stop,
    Symmetric, TryError, Watch, symmetric, try_from_costs,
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

    #[doc = include_str!("../docs/library.md")]
    struct Library;

    #[doc = include_str!("../docs/faster.md")]
    struct Faster;

    #[doc = include_str!("../docs/large-puzzles.md")]
    struct LargePuzzles;
}
