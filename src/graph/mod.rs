//! State spaces as [petgraph] graphs and back, their analysis, and their export. Needs the feature
//! `petgraph`.
//!
//! Imports `study` and what is below it.

// Only the command line streams an export, or shapes one after it is made.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub(crate) mod analysis;
mod connectivity;
mod diagram;
mod drawing;
mod puzzle;
mod route;
pub(crate) mod state_graph;
mod write;

pub use analysis::{Analysis, AnalysisError, analyze};
pub use diagram::Diagram;
pub use route::route;
pub use state_graph::{Edge, StateGraph, explore};
pub use write::states_dot;
