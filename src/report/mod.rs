//! A [`Comparison`](crate::study::Comparison) as a table, CSV, JSON or an HTML page. Needs the
//! feature `formats`.
//!
//! Imports `study` and what is below it.
//!
//! ```
//! use fewest::{Limits, puzzles::snakes::Board, report, study};
//!
//! let board = Board::classic();
//! let lineup = board.lineup();
//! let comparison = study::compare(&lineup, "classic", &lineup.strategies(), &Limits::new())?;
//! assert!(report::table(&comparison).contains("bidirectional"));
//! # Ok::<(), fewest::study::StudyError>(())
//! ```

// Only the command line writes the rows of each instance, or picks one of many for the page.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub(crate) mod figures;
mod means;
pub(crate) mod page;
pub(crate) mod records;
pub(crate) mod table;
pub(crate) mod words;

pub use page::html;
pub use records::{csv, json};
pub use table::table;
