//! The first-in, first-out queue of breadth-first search.

use crate::model::{Cost, Numbering, State};
use crate::store::{Node, Successor, Table, View, push};

/// How many places ahead a node is fetched into the cache.
const PREFETCH_DISTANCE: usize = 8;

pub(crate) struct Queue<S> {
    nodes: Vec<Node>,
    /// Their states, if it `KEEPS_STATES`.
    states: Vec<S>,
    /// How many have left the queue, but not yet the vectors.
    taken: usize,
}

impl<S: State> Queue<S> {
    /// To work a state out again from its number can take as long as to expand it.
    const KEEPS_STATES: bool = size_of::<S>() <= 16 && !std::mem::needs_drop::<S>();

    #[inline]
    pub fn new() -> Self {
        Self { nodes: Vec::new(), states: Vec::new(), taken: 0 }
    }

    /// The nodes that wait, the next first.
    #[inline(always)]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes[self.taken..]
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len() - self.taken
    }

    /// As many again may have been taken, and not yet dropped.
    #[inline]
    pub fn bytes(&self) -> usize {
        2 * self.len() * (size_of::<Node>() + if Self::KEEPS_STATES { size_of::<S>() } else { 0 })
    }

    /// Records a state in its table, and adds it at the back.
    #[inline(always)]
    pub fn push<C: Cost>(&mut self, next: Successor<'_, S, C>) -> Node {
        if Self::KEEPS_STATES {
            push(&mut self.states, next.state().clone());
        }
        let node = next.record();
        push(&mut self.nodes, node);
        node
    }

    #[inline(always)]
    pub fn pop<C: Cost>(
        &mut self,
        table: &View<&mut Table<S, C>, impl Numbering<S>>,
    ) -> Option<(Node, S)> {
        let (place, node) = (self.taken, *self.nodes.get(self.taken)?);
        self.taken += 1;
        table.prefetch(self.nodes.get(place + PREFETCH_DISTANCE).copied());
        let state = if Self::KEEPS_STATES { self.states[place].clone() } else { table.state(node) };
        Some((node, state))
    }

    /// Frees the room of those that were taken, once they outnumber the rest. Doing so between
    /// steps is quicker than keeping a ring.
    #[inline]
    pub fn drop_taken(&mut self) {
        if self.taken > self.len() {
            self.nodes.drain(..self.taken);
            self.states.drain(..self.taken.min(self.states.len()));
            self.taken = 0;
        }
    }
}
