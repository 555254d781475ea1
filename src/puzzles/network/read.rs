//! Networks from text.

use super::{Network, NetworkError, dimacs, table};
use crate::text::{ReadError, excerpt};

/// The most nodes that a DIMACS header may promise.
pub(super) const MAX_NODES: u64 = 10_000_000;

/// Why a text is not a network.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Network(#[from] NetworkError),

    #[error("there are no arcs here")]
    Empty,

    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: &'static str, found: String },

    #[error("the header promises {promised} arcs, but there are {found}")]
    Count { promised: u64, found: usize },

    #[error("the header promises {nodes} nodes, and the limit is {MAX_NODES}")]
    TooManyNodes { nodes: u64 },

    #[error("there is no node {node}; the header promises 1 to {nodes}")]
    NoSuchNode { node: u64, nodes: u64 },

    #[error(
        "the comma in {text:?} could mark thousands or decimals; write it without, or with a point"
    )]
    Comma { text: String },

    #[error("the name {name:?} is not UTF-8; save the file as UTF-8")]
    Encoding { name: String },
}

pub(super) fn unexpected(line: usize, expected: &'static str, found: &str) -> ReadError<Fault> {
    ReadError::at(line, Fault::Expected { expected, found: excerpt(found) })
}

/// What [`read`] made of a text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The network, with its arcs one way, as written.
    pub network: Network,
    /// What was assumed, and any warning. Show them to the user.
    pub notes: Vec<String>,
}

/// Reads DIMACS `.gr`, or a table of from, to and weight.
///
/// A table may be split by tabs, semicolons, commas or spaces, and may have a title and a header.
/// A header that names the columns may put them in any order, among others.
///
/// ```
/// use fewest::puzzles::network::read;
///
/// let table = read("km;from;to\n2,5;Ely;York")?.network;
/// assert_eq!(table, read("Ely,York,2.5")?.network);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str) -> Result<Reading, ReadError<Fault>> {
    match dimacs::recognises(text) {
        true => Ok(Reading { network: dimacs::read(text)?, notes: Vec::new() }),
        false => table::read(text),
    }
}
