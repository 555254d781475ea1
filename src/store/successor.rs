//! A state that has been looked up in a table, and can be recorded without a second look-up.

use super::hash::StateHash;
use super::hashed::Vacancy;
use super::memory::push;
use super::record::{Node, Record};
use super::table::{Table, View};
use crate::model::{Cost, Numbering, State, checked_index};
use std::fmt;

/// A way to a state, which an algorithm compares with the one in its [`Table`] and may record.
pub struct Successor<'t, S, C> {
    table: &'t mut Table<S, C>,
    state: S,
    way: Record<C>,
    known: Option<Record<C>>,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Array(usize),
    Hashed(usize),
    Vacant(Vacancy),
}

impl<S: State, C: Cost> Successor<'_, S, C> {
    /// The state.
    #[inline(always)]
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The state, for an algorithm that does not record it yet.
    #[inline(always)]
    pub fn into_state(self) -> S {
        self.state
    }

    /// The cost of this way to it.
    #[inline(always)]
    pub fn g(&self) -> C {
        self.way.g
    }

    /// The cost of the way in the table, if the state has been reached before.
    #[inline(always)]
    pub fn known_g(&self) -> Option<C> {
        self.known.map(|known| known.g)
    }

    /// Whether the state has been expanded since that way was recorded.
    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.known.is_some_and(Record::is_closed)
    }

    /// Whether that way is another move of the same expansion.
    #[inline(always)]
    pub fn is_parallel(&self) -> bool {
        self.known.is_some_and(|known| known.is_sibling_of(self.way))
    }

    /// The state's node and the parent that it has in the table, if it has been reached before.
    #[inline(always)]
    pub(crate) fn known_nodes(&self) -> Option<(Node, Option<Node>)> {
        let node = match self.place {
            Place::Array(index) => index,
            Place::Hashed(position) => self.table.numbered.count + position,
            Place::Vacant(_) => return None,
        };
        Some((Node(node as u32), self.known?.parent()))
    }

    /// Puts this way in the table in place of any other, and gives the state's node. A state that
    /// was closed is open again.
    #[inline(always)]
    pub fn record(self) -> Node {
        let Self { table, state, way, known, place } = self;
        if known.is_some_and(Record::is_closed) {
            table.reopened += 1;
        }
        let node = match place {
            Place::Array(index) => {
                table.numbered.records[index] = way.pack();
                if known.is_none() {
                    table.numbered.note_new(index);
                }
                index
            }
            Place::Hashed(position) => {
                table.hashed.entries[position].1 = way;
                table.numbered.count + position
            }
            Place::Vacant(vacancy) => {
                table.numbered.count + table.hashed.insert(vacancy, state, way)
            }
        };
        Node(node as u32)
    }
}

impl<S, C: Cost> fmt::Debug for Successor<'_, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Successor").field("g", &self.way.g).finish_non_exhaustive()
    }
}

/// The three ways to look a successor up: by number, by hash, and by hash in a batch.
impl<S: State, C: Cost, N: Numbering<S>> View<&mut Table<S, C>, N> {
    /// By number or by hash, as the table requires.
    #[inline(always)]
    pub(crate) fn look_up(
        &mut self,
        state: S,
        g: C,
        parent: Option<Node>,
        is_tested: bool,
    ) -> Result<Successor<'_, S, C>, S> {
        if self.array_numbering().is_some() {
            self.by_number(state, g, parent, is_tested)
        } else if self.is_well_numbered(&state, is_tested) {
            Ok(self.by_hash(state, g, parent))
        } else {
            Err(state)
        }
    }

    /// For a table that is an array. It gives back a state whose index is out of range or, if it
    /// `is_tested`, does not lead back to the state.
    #[inline(always)]
    pub(crate) fn by_number(
        &mut self,
        state: S,
        g: C,
        parent: Option<Node>,
        is_tested: bool,
    ) -> Result<Successor<'_, S, C>, S> {
        let Some(numbering) = &self.numbering else { return Err(state) };
        let index = numbering.index(&state);
        let known = self.table.numbered.records.get(index).copied().map(Record::unpack);
        let Some(known) = known else { return Err(state) };
        if is_tested && numbering.state_at(index) != state {
            return Err(state);
        }
        let (way, known) = (Record::new(g, parent), known.is_reached().then_some(known));
        Ok(Successor { table: self.table, state, way, known, place: Place::Array(index) })
    }

    #[inline(always)]
    pub(crate) fn by_hash(&mut self, state: S, g: C, parent: Option<Node>) -> Successor<'_, S, C> {
        let hash = self.table.hashed.hash(&state);
        self.table.find_hashed(state, hash, Record::new(g, parent))
    }

    /// Whether look-ups by hash miss the cache, so that it pays to make them together.
    #[inline(always)]
    pub(crate) fn wants_batches(&self) -> bool {
        !self.table.hashed.is_small()
    }

    /// Starts fetching a successor's slot, and keeps the successor for `take_batch`.
    #[inline(always)]
    pub(crate) fn add_to_batch(&mut self, state: S, g: C) {
        let hash = self.table.hashed.hash(&state);
        self.table.hashed.prefetch_slot(hash);
        push(&mut self.table.batch, (hash, state, g));
    }

    /// Looks up the successors of the batch, in their order.
    #[inline(always)]
    pub(crate) fn take_batch<T, E>(
        &mut self,
        parent: Node,
        mut relax: impl FnMut(Successor<'_, S, C>) -> Result<T, E>,
    ) -> Result<(), E> {
        let mut batch = std::mem::take(&mut self.table.batch);
        if std::mem::needs_drop::<S>() {
            batch.iter().for_each(|&(hash, ..)| self.table.hashed.prefetch_match(hash));
        }
        for (hash, state, g) in batch.drain(..) {
            relax(self.table.find_hashed(state, hash, Record::new(g, Some(parent))))?;
        }
        self.table.batch = batch;
        Ok(())
    }

    /// Whether the numbering, if the table may come to use it, gives `state` back.
    #[inline(always)]
    pub(crate) fn is_well_numbered(&self, state: &S, is_tested: bool) -> bool {
        let numbering = self.numbering().filter(|_| is_tested);
        numbering.is_none_or(|numbering| checked_index(numbering, state).is_some())
    }
}

impl<S: State, C: Cost> Table<S, C> {
    #[inline(always)]
    fn find_hashed(&mut self, state: S, hash: StateHash, way: Record<C>) -> Successor<'_, S, C> {
        let (known, place) = match self.hashed.find(&state, hash) {
            Ok(position) => (Some(self.hashed.entries[position].1), Place::Hashed(position)),
            Err(vacancy) => (None, Place::Vacant(vacancy)),
        };
        Successor { table: self, state, way, known, place }
    }
}
