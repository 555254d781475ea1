//! A line-up with the puzzle's types erased, so that whatever is done with its searches is
//! compiled once. The searches themselves stay typed.

mod erased;
mod fractional;
mod searches;
mod tracer;
mod views;

pub(crate) use erased::Erased;
pub(crate) use tracer::{Detail, Expansion, Tracer};
pub(crate) use views::*;
