//! Breadth-first search's store: states in the order of arrival, which is also its queue.

use super::{Arena, Node, NumberTable, bytes_of, owned_bytes, push, trace};
use crate::model::{Numbering, State};
use crate::search::SearchError;
use crate::search::watch::Held;

pub(crate) trait Tree<S: State> {
    /// Appends `state` and returns it, unless it is there already.
    fn add(&mut self, state: S, parent: Node) -> Option<&S>;

    /// Each state with its parent.
    fn nodes(&self) -> &[(S, Node)];

    fn contains(&self, state: &S) -> bool;

    fn held(&self) -> Held;

    fn path_to(&self, node: Node) -> Vec<S> {
        let nodes = self.nodes();
        trace(node, |at| nodes[at as usize].1, |at| nodes[at as usize].0.clone())
    }
}

impl<S: State> Tree<S> for Arena<S, Node> {
    #[inline(always)]
    fn add(&mut self, state: S, parent: Node) -> Option<&S> {
        let (node, new) = self.intern(state, parent);
        new.then(|| &self.nodes[node as usize].0)
    }

    #[inline]
    fn nodes(&self) -> &[(S, Node)] {
        &self.nodes
    }

    fn contains(&self, state: &S) -> bool {
        self.find(state).is_some()
    }

    #[inline]
    fn held(&self) -> Held {
        Held { states: self.nodes.len(), bytes: self.bytes() }
    }
}

/// A set of numbers at one bit each, which stays in the cache where an array of parents cannot.
#[derive(Default)]
pub(crate) struct Bits(NumberTable<u64>);

impl Bits {
    #[inline]
    pub fn resize(&mut self, count: usize, max_bytes: usize) {
        self.0.resize(count.div_ceil(64), max_bytes);
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64) >> (index % 64) & 1 == 1
    }

    /// Returns whether `index` is new.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let new = !self.contains(index);
        if new {
            self.0.set(index / 64, self.0.get(index / 64) | 1 << (index % 64));
        }
        new
    }

    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        self.0.check()
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

pub(crate) struct NumberedTree<S, N> {
    pub nodes: Vec<(S, Node)>,
    pub reached: Bits,
    pub numbering: N,
}

impl<S: State, N: Numbering<S>> NumberedTree<S, N> {
    /// Empties the buffers while the numbering is still at hand to say which bits are set.
    #[inline]
    pub fn into_buffers(mut self) -> (Vec<(S, Node)>, Bits) {
        let words = self.nodes.iter().map(|(state, _)| self.numbering.index(state) / 64);
        self.reached.0.wipe(Some(words));
        self.nodes.clear();
        (self.nodes, self.reached)
    }
}

impl<S: State, N: Numbering<S>> Tree<S> for NumberedTree<S, N> {
    #[inline(always)]
    fn add(&mut self, state: S, parent: Node) -> Option<&S> {
        if !self.reached.insert(self.numbering.index(&state)) {
            return None;
        }
        push(&mut self.nodes, (state, parent));
        self.nodes.last().map(|(state, _)| state)
    }

    #[inline]
    fn nodes(&self) -> &[(S, Node)] {
        &self.nodes
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.reached.contains(self.numbering.index(state))
    }

    #[inline]
    fn held(&self) -> Held {
        let owned = owned_bytes(self.nodes.len(), |node| &self.nodes[node].0);
        Held {
            states: self.nodes.len(),
            bytes: bytes_of(&self.nodes) + self.reached.bytes() + owned,
        }
    }
}
