//! Work made of many searches: comparing algorithms, auditing heuristics, counting states and
//! checking a puzzle's own code.
//!
//! It uses only what the engine makes public, and `picture` and `text`.

// Much of what a line-up declares is read only by the command line, the page and the exports.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub(crate) mod audit;
mod bench;
pub(crate) mod catalog;
mod census;
mod check;
pub(crate) mod compare;
pub(crate) mod comparison;
mod error;
pub(crate) mod figure;
pub(crate) mod lineup;
pub(crate) mod problem;
pub(crate) mod space;
mod strategy;

pub use audit::{Audit, Counterexample, Inconsistency, audit};
pub use catalog::Finds;
pub use census::{Census, census, threaded_census};
pub use check::{PluginCheck, PluginFault, check_plugin};
pub use compare::compare;
pub use comparison::{Comparison, Row};
pub use error::StudyError;
pub use lineup::{Lineup, Method, Setup};
pub use strategy::Strategy;
