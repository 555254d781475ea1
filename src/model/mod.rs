//! What a puzzle supplies. Imports nothing else from the crate but `threads`.

mod adapters;
mod closures;
mod cost;
pub mod costs;
mod in_place;
mod leaps;
mod moves;
mod numbering;
pub mod numberings;
mod words;
mod wrappers;

pub use adapters::{AlsoFrom, also_from, with_predecessors};
pub(crate) use adapters::{Goalless, same_states};
pub use closures::{from_costs, from_fn, from_successors};
pub use cost::Cost;
pub use in_place::InPlace;
pub use leaps::Leaps;
pub use moves::{Moves, Reversible, State, starts};
pub use numbering::Numbering;
pub(crate) use numbering::checked_index;
pub use words::{WordMoves, each_bit};
pub use wrappers::{Pair, Time};
