//! Work made of many searches: comparing algorithms, auditing heuristics, counting states and
//! checking a puzzle's own code.
//!
//! It uses only what the engine makes public, and `picture` and `text`.

pub(crate) mod adjacency;
mod audit;
mod bench;
mod census;
mod check;
mod compare;
mod comparison;
mod error;
pub(crate) mod lineup;
pub(crate) mod space;
mod strategy;
#[cfg(feature = "petgraph")]
pub(crate) mod tracing;

#[cfg(feature = "cli")]
pub(crate) use audit::Auditor;
pub use audit::{Audit, Counterexample, Inconsistency, audit};
pub use census::{Census, census, threaded_census};
pub use check::{PluginCheck, PluginFault, check_plugin};
pub use compare::compare;
#[cfg(feature = "formats")]
pub(crate) use comparison::Instance;
pub use comparison::{Comparison, Row};
pub use error::StudyError;
pub use lineup::{Finds, Lineup, Method, Setup};
pub use strategy::Strategy;
