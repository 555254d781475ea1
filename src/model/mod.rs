//! What a puzzle supplies. Imports nothing else from the crate.

mod cost;
mod from_fn;
mod moves;
mod numbering;

pub use cost::Cost;
pub(crate) use cost::{Arithmetic, exceeds, is_valid};
pub use from_fn::from_fn;
pub use moves::{Moves, Reversible, State};
pub use numbering::Numbering;
