//! The states that a search has reached.

use super::hash::StateHash;
use super::hashed::Hashed;
use super::held::Held;
use super::memory::prefetch;
use super::numbered::Numbered;
use super::record::{MAX_STATES, Node, Record};
use crate::model::{Cost, Moves, Numbering, State, checked_index};
use std::fmt;
use std::ops::{Deref, DerefMut};

/// The states that a search has reached, each with its g, its parent, and whether it is closed.
///
/// It hashes them. If the puzzle has a [`Numbering`], it changes to an array once the search has
/// reached enough states to pay for one. Read it through a [`view`](Self::view), and fill it
/// through [`Context::expand_node`](crate::solver::Context::expand_node).
pub struct Table<S, C> {
    /// The node of a hashed state is its position plus the array's count.
    pub(super) hashed: Hashed<S, Record<C>>,
    /// The node of a state in the array is its index.
    pub(super) numbered: Numbered<C>,
    /// The index of each state that was hashed before the array took over.
    moved: Vec<u32>,
    /// Successors, with their g, whose slots are being fetched into the cache.
    pub(super) batch: Vec<(StateHash, S, C)>,
    pub(super) reopened: u64,
}

impl<S: State, C: Cost> Table<S, C> {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            hashed: Hashed::new(),
            numbered: Numbered::new(),
            moved: Vec::new(),
            batch: Vec::new(),
            reopened: 0,
        }
    }

    #[inline]
    pub(super) fn reset(&mut self, puzzle: &impl Moves<State = S>, max_array_bytes: usize) {
        self.hashed.clear();
        self.numbered.reset(puzzle.numbering().map(|numbering| numbering.count()), max_array_bytes);
        self.moved.clear();
        self.batch.clear();
        self.reopened = 0;
    }

    pub(super) fn reserve(&mut self, states: usize) {
        if states >= self.numbered.worthwhile {
            self.numbered.allocate();
        } else {
            self.hashed.reserve(states.min(MAX_STATES));
        }
    }

    /// The table with the numbering of its puzzle, to read.
    #[inline]
    pub fn view<'t, 'p, P: Moves<State = S>>(
        &'t self,
        puzzle: &'p P,
    ) -> View<&'t Self, impl Numbering<S> + use<'p, P, S, C>> {
        View { table: self, numbering: puzzle.numbering() }
    }

    /// The table with the numbering of its puzzle, to fill. One view serves a whole step.
    #[inline]
    pub fn view_mut<'t, 'p, P: Moves<State = S>>(
        &'t mut self,
        puzzle: &'p P,
    ) -> View<&'t mut Self, impl Numbering<S> + use<'p, P, S, C>> {
        View { table: self, numbering: puzzle.numbering() }
    }

    /// How many states have been reached.
    #[inline]
    pub fn len(&self) -> usize {
        self.hashed.entries.len() + self.numbered.len
    }

    /// Whether no state has been reached.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How often a closed state was given a new way since this was last asked.
    #[inline]
    pub(crate) fn take_reopened(&mut self) -> u64 {
        std::mem::take(&mut self.reopened)
    }

    #[inline]
    pub(super) fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        let (len, entries) = (self.len(), &self.hashed.entries);
        if len >= self.numbered.worthwhile {
            return Held::new(len, self.numbered.bytes());
        }
        Held::new(len, Hashed::<S, Record<C>>::bytes(len))
            + Held::owned_by(puzzle, entries.len(), |at| &entries[at].0)
    }
}

impl<S, C> fmt::Debug for Table<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let len = self.hashed.entries.len() + self.numbered.len;
        f.debug_struct("Table").field("len", &len).finish_non_exhaustive()
    }
}

/// A [`Table`] with its puzzle's numbering. A paused run cannot keep one, as it borrows the puzzle.
///
/// # Panics
/// Its methods may panic if they are given a node of another table, or of an earlier search.
#[derive(Debug)]
pub struct View<T, N> {
    pub(super) table: T,
    pub(super) numbering: Option<N>,
}

/// Where a node's record is.
enum Home {
    Array(usize),
    Hashed(usize),
}

impl<S: State, C: Cost, N: Numbering<S>, T: Deref<Target = Table<S, C>>> View<T, N> {
    /// The node of `state`, if it has been reached.
    #[inline(always)]
    pub fn find(&self, state: &S) -> Option<Node> {
        let Table { hashed, numbered, .. } = &*self.table;
        match self.array_numbering() {
            Some(numbering) => {
                let index = numbering.index(state);
                let record = Record::unpack(*numbered.records.get(index)?);
                record.is_reached().then_some(Node(index as u32))
            }
            None => {
                let position = hashed.find(state, hashed.hash(state)).ok()?;
                Some(Node((numbered.count + position) as u32))
            }
        }
    }

    /// A copy of the node's state.
    #[inline(always)]
    pub fn state(&self, node: Node) -> S {
        match (self.home(node), &self.numbering) {
            (Home::Array(index), Some(numbering)) => numbering.state_at(index),
            (Home::Array(at) | Home::Hashed(at), _) => self.table.hashed.entries[at].0.clone(),
        }
    }

    /// The cost of the way that is recorded to the node.
    #[inline(always)]
    pub fn g(&self, node: Node) -> C {
        self.record(node).g
    }

    /// The node before it on that way. A start has none.
    #[inline(always)]
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.record(node).parent()
    }

    /// Whether the node has been expanded since that way was recorded.
    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        self.record(node).is_closed()
    }

    /// The states from a start to the node.
    #[inline]
    pub fn path_to(&self, node: Node) -> Vec<S> {
        let mut states = Vec::with_capacity(16);
        for node in std::iter::successors(Some(node), |&node| self.parent(node)) {
            super::push(&mut states, self.state(node));
        }
        states.reverse();
        states
    }

    /// Each closed state with its g, in an order that is repeatable but means nothing.
    pub(crate) fn into_closed(self) -> impl Iterator<Item = (S, C)> {
        let Table { hashed, numbered, .. } = &*self.table;
        let (array, count) = (0..numbered.records.len(), numbered.count);
        let nodes = array.chain(count..count + hashed.entries.len()).map(|at| Node(at as u32));
        nodes.filter_map(move |node| {
            let record = self.record(node);
            record.is_closed().then(|| (self.state(node), record.g))
        })
    }

    /// Starts fetching a node that will soon be expanded into the cache.
    #[inline(always)]
    pub fn prefetch(&self, node: Option<Node>) {
        let (Some(Node(node)), Table { hashed, numbered, .. }) = (node, &*self.table) else {
            return;
        };
        match self.array_numbering() {
            Some(_) => prefetch(&numbered.records, node as usize),
            None => prefetch(&hashed.entries, (node as usize).wrapping_sub(numbered.count)),
        }
    }

    /// A number that is the same for all the nodes of one state, until the table is next changed.
    #[inline]
    pub(crate) fn id(&self, node: Node) -> u32 {
        match self.home(node) {
            Home::Array(index) => index as u32,
            Home::Hashed(_) => node.0,
        }
    }

    /// The numbering, if the table may come to use it.
    #[inline(always)]
    pub(crate) fn numbering(&self) -> Option<&N> {
        self.numbering.as_ref().filter(|_| self.table.numbered.count > 0)
    }

    /// The numbering, if the table is an array.
    #[inline(always)]
    pub(crate) fn array_numbering(&self) -> Option<&N> {
        self.numbering.as_ref().filter(|_| !self.table.numbered.records.is_empty())
    }

    #[inline(always)]
    fn home(&self, Node(node): Node) -> Home {
        let (node, table) = (node as usize, &*self.table);
        match self.numbering {
            None => Home::Hashed(node),
            Some(_) if node < table.numbered.records.len() => Home::Array(node),
            Some(_) => match table.moved.get(node - table.numbered.count) {
                Some(&index) => Home::Array(index as usize),
                None => Home::Hashed(node - table.numbered.count),
            },
        }
    }

    #[inline(always)]
    fn record(&self, node: Node) -> Record<C> {
        match self.home(node) {
            Home::Array(index) => Record::unpack(self.table.numbered.records[index]),
            Home::Hashed(position) => self.table.hashed.entries[position].1,
        }
    }
}

impl<S: State, C: Cost, N: Numbering<S>, T: DerefMut<Target = Table<S, C>>> View<T, N> {
    #[inline(always)]
    pub(crate) fn table(&mut self) -> &mut Table<S, C> {
        &mut self.table
    }

    /// Closes the node, and gives its g and its parent.
    #[inline(always)]
    pub(crate) fn close(&mut self, node: Node) -> (C, Option<Node>) {
        let record = self.record(node);
        match self.home(node) {
            Home::Array(index) => self.table.numbered.records[index] = record.closed().pack(),
            Home::Hashed(position) => self.table.hashed.entries[position].1 = record.closed(),
        }
        (record.g, record.parent())
    }

    /// Changes to the array once it is worth having. Gives any state that is wrongly numbered.
    #[inline(always)]
    pub(crate) fn change_to_array(&mut self, puzzle: &impl Moves<State = S>) -> Result<(), S> {
        let table = &mut *self.table;
        let is_due = table.hashed.entries.len() >= table.numbered.worthwhile;
        if is_due && table.numbered.records.is_empty() {
            table.change_to_array(puzzle)
        } else {
            Ok(())
        }
    }
}

impl<S: State, C: Cost> Table<S, C> {
    #[cold]
    #[inline(never)]
    fn change_to_array(&mut self, puzzle: &impl Moves<State = S>) -> Result<(), S> {
        let Some(numbering) = puzzle.numbering().filter(|_| self.numbered.allocate()) else {
            return Ok(());
        };
        for (state, record) in std::mem::replace(&mut self.hashed, Hashed::new()).entries {
            let index = checked_index(&numbering, &state).filter(|&at| at < self.numbered.count);
            let index = index.ok_or(state)?;
            self.numbered.records[index] = record.pack();
            self.numbered.note_new(index);
            self.moved.push(index as u32);
        }
        Ok(())
    }
}
