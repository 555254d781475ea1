//! Where a search keeps the states that it has reached, and those that wait. The engine's speed is
//! here. Imports only `model`.

mod buckets;
mod hash;
mod hashed;
mod held;
mod memory;
mod numbered;
mod open;
mod ordered;
mod record;
mod successor;
mod table;

pub use held::Held;
pub(crate) use held::hashed_bytes;
pub(crate) use memory::{bytes_of, can_allocate, is_memory_short, prefetch, push};
pub use open::{Entry, Open};
pub use ordered::Ties;
pub(crate) use record::MAX_STATES;
pub use record::Node;
pub use successor::Successor;
pub use table::{Table, View};

use crate::model::{Cost, Moves, State};
use std::fmt;

/// The [`Store`] of a search of the puzzle `P`.
pub type StoreOf<P> = Store<<P as Moves>::State, <P as Moves>::Cost>;

/// A search's table and open list.
///
/// Whatever runs a [`Solver`](crate::solver::Solver) empties a store, lends it to the solver, and
/// counts it against the memory limit. A store that is passed from one search to the next keeps its
/// buffers, which changes no answer and no counter.
#[non_exhaustive]
pub struct Store<S, C> {
    /// The states that have been reached.
    pub table: Table<S, C>,
    /// The states that wait to be expanded.
    pub open: Open<C>,
}

impl<S: State, C: Cost> Store<S, C> {
    /// A store that has allocated nothing.
    #[inline]
    pub fn new() -> Self {
        Self { table: Table::new(), open: Open::new() }
    }

    /// Empties it for a search of `puzzle` that may take up to `max_memory` bytes.
    #[inline]
    pub fn reset(&mut self, puzzle: &impl Moves<State = S>, max_memory: usize) {
        self.table.reset(puzzle, max_memory / 4 * 3);
        self.open.reset();
    }

    /// Makes room in the table of a store that was just reset. Enlarging it during the search takes
    /// time in proportion to the states reached.
    pub fn reserve(&mut self, states: usize) {
        self.table.reserve(states);
    }

    /// What a fresh store would hold with the same contents.
    #[inline]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        self.table.held(puzzle) + Held::new(0, self.open.bytes())
    }
}

impl<S: State, C: Cost> Default for Store<S, C> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<S, C> fmt::Debug for Store<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("table", &self.table).field("open", &self.open).finish()
    }
}
