//! Breadth-first search's store: states in the order of arrival, which is also its queue.

use super::arena::Arena;
use super::memory::{Held, bytes_of, owned_bytes, push};
use super::node::{Node, trace};
use super::number_table::NumberTable;
use crate::model::{Moves, Numbering, State};
use crate::search::error::SearchError;

/// As with `Records`, each call is given the numbering, if there is one.
pub(crate) struct Tree<S> {
    /// Each state with its parent. With a numbering, its hash index goes unused.
    arena: Arena<S, Node>,
    reached: NumberTable<bool>,
}

impl<S> Default for Tree<S> {
    #[inline]
    fn default() -> Self {
        Self { arena: Arena::default(), reached: NumberTable::default() }
    }
}

impl<S: State> Tree<S> {
    /// Readies an empty tree for a search that may make an array of up to `max_bytes`.
    #[inline]
    pub fn prepare(&mut self, numbering: Option<&impl Numbering<S>>, max_bytes: usize) {
        self.reached.resize(numbering.map_or(0, Numbering::count), max_bytes);
    }

    /// Empties it, with the numbering that it was filled by, which says which slots are set.
    #[inline]
    pub fn clear(&mut self, numbering: Option<&impl Numbering<S>>) {
        if self.nodes().is_empty() {
            return;
        }
        if let Some(numbering) = numbering {
            let states = self.arena.nodes.iter();
            self.reached.wipe(Some(states.map(|(state, _)| numbering.index(state))));
        }
        self.arena.clear();
    }

    /// The index to offer `state` under, unless a quick test finds that it is there already.
    #[inline(always)]
    pub fn screen(&self, numbering: Option<&impl Numbering<S>>, state: &S) -> Option<usize> {
        let Some(numbering) = numbering else {
            return self.arena.peek(state).is_none().then_some(0);
        };
        let index = numbering.index(state);
        (!self.reached.peek_is(index, |reached| reached)).then_some(index)
    }

    /// Appends a screened state unless it is there already, which may wait until `flush`.
    #[inline(always)]
    pub fn offer(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        (state, index): (S, usize),
        parent: Node,
    ) {
        if numbering.is_none() {
            self.arena.offer(state, parent);
        } else if !std::mem::replace(self.reached.slot(index), true) {
            push(&mut self.arena.nodes, (state, parent));
        }
    }

    /// How many offers wait.
    #[inline(always)]
    pub fn offers(&self) -> usize {
        self.arena.offers()
    }

    /// Stores the offers that wait, and gives `added` each new node and its parent.
    #[inline(always)]
    pub fn flush(&mut self, mut added: impl FnMut(Node, Node)) {
        self.arena.flush(|stored| {
            if stored.unused.is_none() {
                added(stored.node, *stored.value);
            }
        });
    }

    /// Each state with its parent.
    #[inline(always)]
    pub fn nodes(&self) -> &[(S, Node)] {
        &self.arena.nodes
    }

    #[inline]
    pub fn path_to(&self, node: Node) -> Vec<S> {
        let nodes = self.nodes();
        trace(node, |at| nodes[at as usize].1, |at| nodes[at as usize].0.clone())
    }

    #[inline]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        if puzzle.numbering().is_none() {
            return self.arena.held(puzzle);
        }
        let nodes = self.nodes();
        Held::new(nodes.len(), bytes_of(nodes) + self.reached.bytes(nodes.len()))
            .plus_bytes(owned_bytes(puzzle, nodes.len(), |node| &nodes[node].0))
    }

    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        self.reached.check()
    }
}
