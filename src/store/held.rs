//! How much a search holds, with what its states own on the heap.

use super::memory::{LARGE_BYTES, bytes_of, resident_bytes};
use crate::model::Moves;
use std::hash::{Hash, Hasher};
use std::mem::needs_drop;
use std::ops::{Add, Range};

/// How many states are measured to judge all of them.
const SAMPLES: usize = 8;

/// What a search holds at the moment. Add the parts up with `+`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Held {
    /// How many states.
    pub states: usize,
    /// How much memory, with what the states own.
    pub bytes: usize,
}

impl Held {
    /// Figures that you have worked out yourself.
    #[inline]
    pub fn new(states: usize, bytes: usize) -> Self {
        Self { states, bytes }
    }

    /// The bytes of a list whose items each have a state, with what those own.
    #[inline]
    pub fn of_list<P: Moves, T>(puzzle: &P, items: &[T], state: impl Fn(&T) -> &P::State) -> Self {
        Self::new(0, bytes_of(items)) + Self::owned_by(puzzle, items.len(), |at| state(&items[at]))
    }

    /// The bytes that `count` states own on the heap, judged from a few of them as
    /// [`Moves::owned_bytes`] says.
    #[inline]
    pub fn owned_by<'a, P: Moves<State: 'a>>(
        puzzle: &P,
        count: usize,
        state_at: impl Fn(usize) -> &'a P::State,
    ) -> Self {
        // Most states are plain values, and their puzzles have nothing to say.
        if count == 0 || !needs_drop::<P::State>() && puzzle.owned_bytes(state_at(0)).is_none() {
            return Self::default();
        }
        Self::sampled(puzzle, count, &state_at)
    }

    fn sampled<'a, P: Moves<State: 'a>>(
        puzzle: &P,
        count: usize,
        state_at: &dyn Fn(usize) -> &'a P::State,
    ) -> Self {
        let (samples, mut declared, mut hashed) = (SAMPLES.min(count), 0.0, HashedBytes::default());
        for sample in 0..samples {
            let state =
                state_at((count as u64 * (2 * sample as u64 + 1) / (2 * samples as u64)) as usize);
            match puzzle.owned_bytes(state) {
                Some(bytes) => declared += bytes as f64,
                None => hashed.add(state),
            }
        }
        let scale = count as f64 / samples as f64;
        Self::new(0, ((declared * scale) as usize).saturating_add(hashed.estimate(scale)))
    }
}

impl Add for Held {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.states + other.states, self.bytes.saturating_add(other.bytes))
    }
}

/// The bytes that one value owns on the heap, judged by what it hashes, if its type can own any.
pub(crate) fn hashed_bytes<T: Hash>(value: &T) -> Option<usize> {
    needs_drop::<T>().then(|| {
        let mut hashed = HashedBytes::default();
        hashed.add(value);
        hashed.estimate(1.0)
    })
}

/// A state must hash whatever tells it from another, so what it feeds a hasher is a fair measure of
/// its contents.
#[derive(Default)]
struct HashedBytes {
    /// The address and the size of each string and each slice of integers.
    blocks: Vec<(usize, usize)>,
    /// The bytes of everything else, less the states' own sizes.
    rest: usize,
    /// The addresses of the state that is being hashed.
    state: Range<usize>,
}

impl HashedBytes {
    fn add<S: Hash>(&mut self, state: &S) {
        let (address, before) = (std::ptr::from_ref(state).addr(), self.rest);
        self.state = address..address + size_of::<S>();
        state.hash(self);
        self.rest = before.max(self.rest.saturating_sub(size_of::<S>()));
    }

    /// What all the states own, if each sample stands for `scale` of them.
    fn estimate(mut self, scale: f64) -> usize {
        // A block that two samples have is shared, as through an `Rc`, and counts once.
        self.blocks.sort_unstable();
        let blocks = self.blocks.chunk_by(|one, other| one == other);
        let sizes = blocks.map(|same| same[0].1 as f64 * if same.len() == 1 { scale } else { 1.0 });
        let estimate = (sizes.sum::<f64>() + self.rest as f64 * scale) as usize;
        // Other sharing cannot be seen, but a search holds no more than the process does.
        let resident = (estimate > LARGE_BYTES).then(resident_bytes).flatten();
        resident.filter(|&resident| resident < estimate / 2).unwrap_or(estimate)
    }
}

macro_rules! count_integers {
    ($($write:ident: $integer:ty),*) => {$(
        fn $write(&mut self, _: $integer) {
            self.rest += size_of::<$integer>();
        }
    )*};
}

impl Hasher for HashedBytes {
    /// What lies outside the state is taken to be a vector, whose block the allocator has padded.
    fn write(&mut self, bytes: &[u8]) {
        let address = bytes.as_ptr().addr();
        if self.state.contains(&address) {
            self.rest += bytes.len();
            return;
        }
        self.rest += size_of::<Vec<u8>>();
        if !bytes.is_empty() {
            self.blocks.push((address, (bytes.len() + 8).next_multiple_of(16).max(32)));
        }
    }

    // The signed integers come to these by default.
    count_integers!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64);
    count_integers!(write_u128: u128, write_usize: usize);

    fn finish(&self) -> u64 {
        0
    }
}
