//! What finds an arena's nodes by hash.
//!
//! A general hash table takes two cache misses to name a node, and cannot be asked to prefetch.

use super::hash::StateHash;
use super::memory::{prefetch, push};
use super::node::Node;
use crate::model::State;
use foldhash::quality::RandomState;

const MIN_SLOTS: usize = 256;

/// An index of up to this many slots stays in the cache, and is quick even if its states all collide.
const SMALL_SLOTS: usize = 1 << 12;

/// Open addressing over a power of two of slots. Half stay empty, as each further probe is likely
/// to be a cache miss.
#[derive(Default)]
pub(super) struct Index {
    /// Each is 0, or holds a node plus one, with bits of the hash as a tag in whatever room is left
    /// above it.
    slots: Vec<u32>,
    seed: RandomState,
}

/// What became of a state that was stored with a value.
pub(crate) struct Stored<'a, S, T> {
    pub node: Node,
    pub state: &'a S,
    pub value: &'a mut T,
    /// The value that it came with, if it had one already.
    pub unused: Option<T>,
}

impl Index {
    /// The bytes of an index that has been given `count` nodes. A doubling is counted a little
    /// early, so that a memory limit stops the search before it and not after.
    #[inline]
    pub fn bytes(count: usize) -> usize {
        (2 * (count + count / 64)).next_power_of_two().max(MIN_SLOTS) * size_of::<u32>()
    }

    /// Empties an index of `count` nodes.
    #[inline]
    pub fn clear(&mut self, count: usize) {
        // Wiping takes as long as the index is large, however little the last search used it.
        if self.slots.len() > 1024 + 64 * count {
            self.slots = Vec::new();
        }
        // With AVX-512, `memset` is slow on the dangling address of an empty vector.
        if !self.slots.is_empty() {
            self.slots.fill(0);
        }
    }

    /// Whether a look-up meets no cache miss, and can do without tags.
    #[inline(always)]
    pub fn is_small<S>(&self) -> bool {
        !std::mem::needs_drop::<S>() && self.slots.len() <= SMALL_SLOTS
    }

    /// The hash of a small index holds only until the next state is stored.
    #[inline(always)]
    pub fn hash<S: State>(&self, state: &S) -> StateHash {
        if self.is_small::<S>() {
            StateHash::quick(state, self.slots.len() as u32)
        } else {
            StateHash::of(state, &self.seed)
        }
    }

    /// The node in the first slot where a state could be, if the index is small.
    #[inline(always)]
    pub fn guess<S: State>(&self, state: &S) -> Option<usize> {
        let at = self.is_small::<S>().then(|| self.hash(state))?.0;
        Some(self.slots.get(at as usize)?.wrapping_sub(1) as usize)
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: StateHash) {
        prefetch(&self.slots, hash.0 as usize & self.mask());
    }

    /// The node that `matches`, or else the empty slot where it would go. Under another tag,
    /// `matches` is given a number too large to be a node.
    #[inline(always)]
    pub fn probe(&self, hash: StateHash, matches: impl Fn(usize) -> bool) -> Result<Node, usize> {
        let mut at = hash.0 as usize & self.mask();
        while let Some(&slot @ 1..) = self.slots.get(at) {
            let node = (slot ^ self.tag(hash)).wrapping_sub(1);
            if matches(node as usize) {
                return Ok(node);
            }
            at = (at + hash.stride()) & self.mask();
        }
        Err(at)
    }

    /// Finds a state among the nodes, or else appends it.
    #[inline(always)]
    pub fn store<'a, S: State, T>(
        &mut self,
        nodes: &'a mut Vec<(S, T)>,
        (hash, state, value): (StateHash, S, T),
    ) -> Stored<'a, S, T> {
        let matches = |node: usize| nodes.get(node).is_some_and(|(other, _)| *other == state);
        let (node, (state, value), unused) = match self.probe(hash, matches) {
            Ok(node) => (node, &mut nodes[node as usize], Some(value)),
            Err(slot) => {
                let node = nodes.len();
                push(nodes, (state, value));
                let nodes = nodes.as_mut_slice();
                if node < self.slots.len() / 2 {
                    self.enter(slot, hash, node as Node);
                } else {
                    self.enlarge(nodes);
                }
                (node as Node, &mut nodes[node], None)
            }
        };
        Stored { node, state, value, unused }
    }

    /// Rebuilding from the nodes reads them in order, and never holds two indexes at once.
    #[cold]
    #[inline(never)]
    fn enlarge<S: State, T>(&mut self, nodes: &[(S, T)]) {
        const BATCH: usize = 128;
        let len = (2 * self.slots.len()).max(MIN_SLOTS);
        self.slots = Vec::new();
        self.slots.resize(len, 0);
        for first in (0..nodes.len()).step_by(BATCH) {
            let mut hashes = [StateHash(0); BATCH];
            for (hash, (state, _)) in hashes.iter_mut().zip(&nodes[first..]) {
                *hash = self.hash(state);
                self.prefetch(*hash);
            }
            for (node, hash) in (first..nodes.len()).zip(hashes) {
                if let Err(slot) = self.probe(hash, |_| false) {
                    self.enter(slot, hash, node as Node);
                }
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, slot: usize, hash: StateHash, node: Node) {
        self.slots[slot] = self.tag(hash) | (node + 1);
    }

    #[inline(always)]
    fn mask(&self) -> usize {
        self.slots.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn tag(&self, hash: StateHash) -> u32 {
        (hash.0 >> 32) as u32 & !(self.mask() as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubling_is_counted_before_it_happens_and_not_long_before() {
        let (mut index, mut nodes) = (Index::default(), Vec::new());
        let store = |state: u32| {
            index.store(&mut nodes, (index.hash(&state), state, ()));
            size_of_val(index.slots.as_slice())
        };
        let held = Vec::from_iter((0..40_000).map(store));
        for count in 1..39_000 {
            assert!(Index::bytes(count) >= held[count - 1 + count / 100], "{count}");
            assert!(Index::bytes(count) <= held[count - 1 + count / 50], "{count}");
        }
    }
}
