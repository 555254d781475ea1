//! State spaces as [petgraph] graphs and back, their analysis, and their export. Needs the feature
//! `petgraph`.
//!
//! Imports `study` and what is below it.

mod analysis;
mod board_dot;
mod connectivity;
mod diagram;
mod dot;
mod drawing;
mod route;
mod state_graph;
mod write;

#[cfg(feature = "cli")]
pub(crate) use analysis::analyze_within;
pub use analysis::{Analysis, AnalysisError, analyze};
pub use board_dot::board_dot;
pub use diagram::Diagram;
pub use route::route;
#[cfg(feature = "cli")]
pub(crate) use state_graph::explore_space;
pub use state_graph::{Edge, StateGraph, explore};
pub use write::states_dot;
