//! The form of a table that finds states by hash.
//!
//! A general hash table takes two cache misses to find a state's place, and cannot be asked to
//! prefetch. So the states are kept in the order of their arrival, under an index of our own.

use super::hash::StateHash;
use super::memory::{capacity_for, prefetch, push};
use crate::model::State;
use foldhash::quality::RandomState;

const MIN_SLOTS: usize = 256;

/// An index of up to this many slots stays in the cache, and is quick even if its states all collide.
const SMALL_SLOTS: usize = 1 << 12;

pub(super) struct Hashed<S, V> {
    pub entries: Vec<(S, V)>,
    /// Open addressing over a power of two of slots, of which half stay empty. Each is 0, or holds
    /// a position plus one, with bits of the hash as a tag in whatever room is left above it.
    slots: Vec<u32>,
    seed: RandomState,
    /// How many states the user has asked it to keep room for.
    reserved: usize,
}

/// The empty slot that a state would take.
#[derive(Clone, Copy)]
pub(super) struct Vacancy {
    slot: usize,
    hash: StateHash,
}

impl<S: State, V> Hashed<S, V> {
    #[inline]
    pub fn new() -> Self {
        Self { entries: Vec::new(), slots: Vec::new(), seed: RandomState::default(), reserved: 0 }
    }

    /// The bytes of a fresh table with `len` states. The index's doubling is counted a little
    /// early, so that a memory limit stops the search before it and not after.
    #[inline]
    pub fn bytes(len: usize) -> usize {
        let slots = (2 * (len + len / 64)).next_power_of_two().max(MIN_SLOTS);
        let index = if len == 0 { 0 } else { slots * size_of::<u32>() };
        index + capacity_for::<(S, V)>(len) * size_of::<(S, V)>()
    }

    /// Makes room for `len` states, if that much memory can be had.
    pub fn reserve(&mut self, len: usize) {
        if self.entries.try_reserve_exact(len).is_ok() {
            self.reserved = len;
            self.rebuild_index((2 * len).next_power_of_two());
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        if self.entries.is_empty() {
            return;
        }
        // Wiping takes as long as the index is large, however little the last search used it.
        if self.slots.len() > 1024 + 64 * self.entries.len().max(self.reserved) {
            self.slots = Vec::new();
        } else {
            self.slots.fill(0);
        }
        self.entries.clear();
    }

    /// Whether a look-up meets no cache miss. Comparing states that own memory always may.
    #[inline(always)]
    pub fn is_small(&self) -> bool {
        !std::mem::needs_drop::<S>() && self.slots.len() <= SMALL_SLOTS
    }

    /// While the table is small, the hash holds only until the next state is inserted.
    #[inline(always)]
    pub fn hash(&self, state: &S) -> StateHash {
        if self.is_small() {
            StateHash::quick(state, self.slots.len() as u32)
        } else {
            StateHash::of(state, &self.seed)
        }
    }

    /// The position of `state` among the entries.
    #[inline(always)]
    pub fn find(&self, state: &S, hash: StateHash) -> Result<usize, Vacancy> {
        self.probe(hash, |other| other == state)
    }

    #[inline(always)]
    fn probe(&self, hash: StateHash, matches: impl Fn(&S) -> bool) -> Result<usize, Vacancy> {
        let mut slot = hash.0 as usize & self.mask();
        while let Some(&tagged @ 1..) = self.slots.get(slot) {
            // Another tag leaves high bits set, so the bounds check is also the test of the tag.
            let position = (tagged ^ self.tag(hash)).wrapping_sub(1) as usize;
            if self.entries.get(position).is_some_and(|(other, _)| matches(other)) {
                return Ok(position);
            }
            slot = (slot + hash.stride()) & self.mask();
        }
        Err(Vacancy { slot, hash })
    }

    /// Adds a state that was just found to be missing, and gives its position.
    #[inline(always)]
    pub fn insert(&mut self, vacancy: Vacancy, state: S, value: V) -> usize {
        let position = self.entries.len();
        push(&mut self.entries, (state, value));
        if position < self.slots.len() / 2 {
            self.fill(vacancy, position);
        } else {
            self.rebuild_index(2 * self.slots.len());
        }
        position
    }

    #[inline(always)]
    pub fn prefetch_slot(&self, hash: StateHash) {
        prefetch(&self.slots, hash.0 as usize & self.mask());
    }

    /// Prefetches the entry that a state with this hash will be compared with.
    #[inline(always)]
    pub fn prefetch_match(&self, hash: StateHash) {
        if let Ok(position) = self.probe(hash, |_| true) {
            prefetch(&self.entries, position);
        }
    }

    /// Rebuilding from the entries reads them in order, and never holds two indexes at once.
    #[cold]
    #[inline(never)]
    fn rebuild_index(&mut self, slots: usize) {
        const BATCH: usize = 128;
        self.slots = Vec::new();
        self.slots.resize(slots.max(MIN_SLOTS), 0);
        for first in (0..self.entries.len()).step_by(BATCH) {
            let mut hashes = [StateHash(0); BATCH];
            for (hash, (state, _)) in hashes.iter_mut().zip(&self.entries[first..]) {
                *hash = self.hash(state);
                self.prefetch_slot(*hash);
            }
            for (position, hash) in (first..self.entries.len()).zip(hashes) {
                if let Err(vacancy) = self.probe(hash, |_| false) {
                    self.fill(vacancy, position);
                }
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, Vacancy { slot, hash }: Vacancy, position: usize) {
        self.slots[slot] = self.tag(hash) | (position as u32 + 1);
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

    fn add(table: &mut Hashed<u32, ()>, state: u32) {
        let vacancy = table.find(&state, table.hash(&state)).unwrap_err();
        table.insert(vacancy, state, ());
    }

    #[test]
    fn a_doubling_is_counted_before_it_happens_and_not_long_before() {
        let mut table = Hashed::new();
        let index_bytes = Vec::from_iter((0..40_000).map(|state| {
            add(&mut table, state);
            size_of_val(table.slots.as_slice())
        }));
        for len in 1..39_000 {
            let counted = Hashed::<u32, ()>::bytes(len) - 4 * capacity_for::<u32>(len);
            assert!(counted >= index_bytes[len - 1 + len / 100], "{len}");
            assert!(counted <= index_bytes[len - 1 + len / 50], "{len}");
        }
    }

    #[test]
    fn reserved_room_is_never_enlarged_and_outlasts_a_short_search() {
        let mut table = Hashed::new();
        table.reserve(100_000);
        let room = (table.entries.capacity(), table.slots.len());
        for len in [3, 100_000] {
            (0..len).for_each(|state| add(&mut table, state));
            table.clear();
            assert_eq!((table.entries.capacity(), table.slots.len()), room);
        }
    }
}
