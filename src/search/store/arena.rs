use super::{Node, bytes_of, owned_bytes, push};
use crate::model::State;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

/// Each state once, with a value, in the order of arrival, and found by hash.
pub(crate) struct Arena<S, T> {
    pub nodes: Vec<(S, T)>,
    table: HashTable<Node>,
    hasher: RandomState,
}

impl<S, T> Default for Arena<S, T> {
    #[inline]
    fn default() -> Self {
        Self { nodes: Vec::new(), table: HashTable::new(), hasher: RandomState::default() }
    }
}

impl<S: State, T> Arena<S, T> {
    pub fn clear(&mut self) {
        // Wiping a table takes as long as it is large, however little the last search used it.
        if self.table.capacity() > 1024 + 64 * self.nodes.len() {
            self.table = HashTable::new();
        }
        self.table.clear();
        self.nodes.clear();
    }

    #[inline]
    pub fn find(&self, state: &S) -> Option<Node> {
        self.find_hashed(self.hasher.hash_one(state), state)
    }

    #[inline(always)]
    fn find_hashed(&self, hash: u64, state: &S) -> Option<Node> {
        self.table.find(hash, |&node| self.nodes[node as usize].0 == *state).copied()
    }

    /// The node of `state`, and whether it is new. Only a new one takes `value`.
    #[inline(always)]
    pub fn intern(&mut self, state: S, value: T) -> (Node, bool) {
        let hash = self.hasher.hash_one(&state);
        if let Some(node) = self.find_hashed(hash, &state) {
            return (node, false);
        }
        if self.table.len() == self.table.capacity() {
            self.enlarge_table();
        }
        let node = self.nodes.len() as Node;
        push(&mut self.nodes, (state, value));
        self.enter(hash, node);
        (node, true)
    }

    #[inline(always)]
    fn enter(&mut self, hash: u64, node: Node) {
        let Self { table, nodes, hasher } = self;
        table.insert_unique(hash, node, |&node| hasher.hash_one(&nodes[node as usize].0));
    }

    /// Rebuilding from the nodes reads them in order, and never holds two tables at once.
    #[cold]
    fn enlarge_table(&mut self) {
        self.table = HashTable::new();
        self.table = HashTable::with_capacity((2 * self.nodes.len()).max(112));
        for node in 0..self.nodes.len() {
            self.enter(self.hasher.hash_one(&self.nodes[node].0), node as Node);
        }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        bytes_of(&self.nodes)
            + self.table.allocation_size()
            + owned_bytes(self.nodes.len(), |node| &self.nodes[node].0)
    }
}
