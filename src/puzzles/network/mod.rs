//! The user's own weighted graph. Reading one from text needs the feature `formats`.

mod adjacency;
mod graph;
mod journey;
mod layout;
mod picture;
#[cfg(feature = "formats")]
mod read;
mod weight;

pub use graph::{Edge, Network, NetworkError, Node};
pub use journey::Journey;
#[cfg(feature = "formats")]
pub use read::{
    Direction, Doubt, Format, ReadOptions, Reading, read, read_positions, read_queries, read_with,
};
pub use weight::Weight;
