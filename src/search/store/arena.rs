use super::hash::StateHash;
use super::index::{Index, Stored};
use super::memory::{Held, bytes_of, owned_bytes, prefetch, push};
use super::node::Node;
use crate::model::{Moves, State};

/// Each state once, with a value, in the order of arrival, and found by hash.
///
/// Once it has outgrown the cache, states are added in batches, so that the misses of looking them
/// up overlap.
pub(crate) struct Arena<S, T> {
    pub nodes: Vec<(S, T)>,
    index: Index,
    offered: Vec<(StateHash, S, T)>,
}

impl<S, T> Default for Arena<S, T> {
    #[inline]
    fn default() -> Self {
        Self { nodes: Vec::new(), index: Index::default(), offered: Vec::new() }
    }
}

impl<S: State, T: Copy> Arena<S, T> {
    #[inline]
    pub fn clear(&mut self) {
        self.index.clear(self.nodes.len());
        self.nodes.clear();
        self.offered.clear();
    }

    #[inline]
    pub fn find(&self, state: &S) -> Option<Node> {
        let matches = |node: usize| self.nodes.get(node).is_some_and(|(other, _)| other == state);
        self.index.probe(self.index.hash(state), matches).ok()
    }

    /// A state's value, if one quick look finds it. That spares a small arena most offers.
    #[inline(always)]
    pub fn peek(&self, state: &S) -> Option<T> {
        let (other, value) = self.nodes.get(self.index.guess(state)?)?;
        (other == state).then_some(*value)
    }

    /// Stores a state at once, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, state: S, value: T) -> bool {
        self.entry(state, value).unused.is_none()
    }

    /// Stores a state at once, unless it is there already.
    #[inline(always)]
    pub fn entry(&mut self, state: S, value: T) -> Stored<'_, S, T> {
        self.index.store(&mut self.nodes, (self.index.hash(&state), state, value))
    }

    /// Like `entry` while the arena is small. After that it queues the state for `flush`, and
    /// meanwhile fetches its slot into the cache.
    #[inline(always)]
    pub fn offer(&mut self, state: S, value: T) -> Option<Stored<'_, S, T>> {
        if self.index.is_small::<S>() {
            return Some(self.entry(state, value));
        }
        let hash = self.index.hash(&state);
        self.index.prefetch(hash);
        push(&mut self.offered, (hash, state, value));
        None
    }

    #[inline(always)]
    pub fn offers(&self) -> usize {
        self.offered.len()
    }

    /// Stores the queued states in turn.
    #[inline(always)]
    pub fn flush(&mut self, mut then: impl FnMut(Stored<'_, S, T>)) {
        if self.offered.is_empty() {
            return;
        }
        for offer in self.offered.drain(..) {
            then(self.index.store(&mut self.nodes, offer));
        }
    }

    /// Fetches the nodes that the offered states will be compared with. That pays where states own
    /// memory, so that comparing takes a second miss, and come in no order, as by cost.
    #[inline(always)]
    pub fn prefetch_candidates(&self) {
        for &(hash, ..) in &self.offered {
            if let Ok(node) = self.index.probe(hash, |node| node < self.nodes.len()) {
                prefetch(&self.nodes, node as usize);
            }
        }
    }

    #[inline]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        let count = self.nodes.len();
        if count == 0 {
            return Held::default();
        }
        let owned = owned_bytes(puzzle, count, |node| &self.nodes[node].0);
        Held::new(count, bytes_of(&self.nodes) + Index::bytes(count)).plus_bytes(owned)
    }
}
