//! The user's own weighted graph. Reading one from text needs the feature `formats`.

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "formats")]
mod dimacs;
mod graph;
mod journey;
#[cfg(feature = "formats")]
mod names;
#[cfg(feature = "formats")]
mod read;
#[cfg(feature = "formats")]
mod table;

#[cfg(feature = "cli")]
pub(super) use cli::Options;
pub use graph::{Network, NetworkError, Node};
pub use journey::Journey;
#[cfg(feature = "formats")]
pub use read::{Fault, Reading, read};
