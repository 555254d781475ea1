//! The user's own weighted graph. Reading one from text needs the feature `formats`.

mod adjacency;
mod graph;
mod journey;
mod layout;
mod picture;
#[cfg(feature = "formats")]
mod read;

pub use graph::{Network, NetworkError, Node};
pub use journey::Journey;
#[cfg(feature = "formats")]
pub use read::{
    Fault, Format, ReadOptions, Reading, normalize_name, read, read_positions, read_queries,
    read_with,
};
