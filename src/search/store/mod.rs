//! Where searches keep the states that they have reached, by hash or by number, and those that
//! wait. The engine's speed is here. Imports only `model` and `error`.

mod arena;
mod buckets;
mod buffers;
mod entry;
mod frontier;
mod hash;
mod index;
mod memory;
mod node;
mod number_table;
mod records;
mod sparse;
mod tree;
mod words;

pub(crate) use arena::Arena;
pub(crate) use buffers::{Buffers, Store};
pub(crate) use entry::Entry;
pub(crate) use frontier::Frontier;
pub use memory::Held;
pub(crate) use memory::{bytes_of, cold_path, owned_bytes, push};
pub(crate) use node::{MAX_NODES, Node, ROOT, trace};
pub(crate) use number_table::NumberTable;
pub(crate) use records::{Record, Records, node_numbering};
pub(crate) use tree::Tree;
pub(crate) use words::{Group, Words};
