//! The built-in algorithms, a file to each. Imports `model`, `text`, `store` and `search`.
//!
//! Each is a `Solver`, whose `step` is the textbook's loop. Begin with `bfs.rs` and `best_first.rs`.

pub(crate) mod anytime;
pub(crate) mod backward_test;
pub(crate) mod beam;
pub(crate) mod best_first;
pub(crate) mod bfs;
pub(crate) mod bfs_within_cost;
pub(crate) mod bidirectional;
pub(crate) mod bit_bfs;
pub(crate) mod dfs;
mod fallback;
pub(crate) mod ida;
pub(crate) mod iddfs;
pub(crate) mod in_place_test;
mod priority;
mod queue;
pub(crate) mod shortcuts;
pub(crate) mod ties;
mod words;
