//! The built-in puzzles. They use only what an outside crate could use. Their command lines are
//! not in the library, but in the `fewest` binary.

pub mod grid;
pub mod network;
pub mod snakes;
pub mod tiles;

/// Stands for [`Watch::check`](crate::Watch::check) in work that has no limits.
fn unlimited(_bytes: usize) -> Result<(), std::convert::Infallible> {
    Ok(())
}

/// Calls `check` at one in every few thousand of a loop's small steps.
#[inline]
fn poll<E>(step: usize, check: &impl Fn() -> Result<(), E>) -> Result<(), E> {
    if step.is_multiple_of(4096) { check() } else { Ok(()) }
}
