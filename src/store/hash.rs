//! The hashes of states: one for a large index, and a quicker one for a small index.
//!
//! A large search spends most of its time waiting for the slot of each new state. Where states are
//! small numbers, such as cells or coordinates, those that differ only in the last few bits are
//! given slots side by side, and one wait serves them all.

use foldhash::fast::FixedState;
// With some seeds the fast kind crowds consecutive numbers, which slows a search by a third.
use foldhash::quality::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};

/// How many states lie side by side.
const RUN: u64 = 8;

/// The bit of a hash that says whether its state is one of a run. It is in no place and no tag.
const IN_RUN: u64 = 1 << 32;

#[derive(Clone, Copy)]
pub(super) struct StateHash(pub u64);

impl StateHash {
    #[inline(always)]
    pub(super) fn of<S: Hash>(state: &S, seed: &RandomState) -> Self {
        if std::mem::needs_drop::<S>() {
            return Self(seed.hash_one(state) & !IN_RUN);
        }
        let mut hasher = Splitter { rest: seed.build_hasher(), low: 0, is_in_run: false };
        state.hash(&mut hasher);
        Self(hasher.finish())
    }

    /// A place among a few `slots`, with no tag.
    #[inline(always)]
    pub(super) fn quick<S: Hash>(state: &S, slots: u32) -> Self {
        let mut hasher = Golden(0);
        state.hash(&mut hasher);
        Self(((hasher.0 >> 32) * u64::from(slots)) >> 32)
    }

    /// How far to go on from a slot that is taken. A run moves past another as a whole.
    #[inline(always)]
    pub(super) fn stride(self) -> usize {
        if self.0 & IN_RUN == 0 { 1 } else { RUN as usize + 1 }
    }
}

/// Holds back the low bits of each small number, and puts them into the next in place of its own.
/// Those of the last are never hashed.
struct Splitter<H> {
    rest: H,
    low: u8,
    is_in_run: bool,
}

macro_rules! split_integers {
    ($($write:ident: $integer:ty),*) => {$(
        #[inline]
        fn $write(&mut self, number: $integer) {
            let low = number % RUN as $integer;
            self.rest.$write(number - low + <$integer>::from(self.low));
            (self.low, self.is_in_run) = (low as u8, true);
        }
    )*};
}

impl<H: Hasher> Hasher for Splitter<H> {
    // The signed integers come to these by default.
    split_integers!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);

    /// So wide a number is usually a packed board, whose neighbours are not near it.
    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.rest.write_u64(number);
        self.is_in_run = false;
    }

    #[inline]
    fn write_u128(&mut self, number: u128) {
        self.rest.write_u128(number);
        self.is_in_run = false;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.rest.write(bytes);
        self.is_in_run = false;
    }

    #[inline]
    fn finish(&self) -> u64 {
        let hash = self.rest.finish().wrapping_add(self.low.into());
        if self.is_in_run { hash | IN_RUN } else { hash & !IN_RUN }
    }
}

/// The golden ratio in the high half, whose multiples keep consecutive numbers evenly apart. The low
/// half is chosen so that its square and its cube do the same for pairs and triples.
const GOLDEN: u64 = 0x9E37_79B9_E4EB_AC8B;

/// Reads the numbers of a state as a polynomial in `GOLDEN`. Only the high bits are good.
struct Golden(u64);

macro_rules! widen_integers {
    ($($write:ident: $integer:ty),*) => {$(
        #[inline]
        fn $write(&mut self, number: $integer) {
            self.write_u64(number as u64);
        }
    )*};
}

impl Hasher for Golden {
    widen_integers!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);
    // These keep their sign, so that -1 is next to 0.
    widen_integers!(write_i8: i8, write_i16: i16, write_i32: i32, write_isize: isize);

    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.0 = self.0.wrapping_add(number).wrapping_mul(GOLDEN);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.write_u64(FixedState::default().hash_one(bytes));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    /// The share of the states that get a place of their own among 256.
    fn spread<S: Hash>(states: impl Iterator<Item = S>) -> f64 {
        let places = Vec::from_iter(states.map(|state| StateHash::quick(&state, 256).0));
        HashSet::<&u64>::from_iter(&places).len() as f64 / places.len() as f64
    }

    #[test]
    fn the_large_hash_keeps_neighbours_side_by_side_and_tells_all_states_apart() {
        let seed = RandomState::default();
        let hash = |state: (u32, u32)| StateHash::of(&state, &seed).0;
        assert!(
            (0..8).all(|y| hash((41, 16 + y)) as u32 == (hash((41, 16)) as u32).wrapping_add(y))
        );
        let all = HashSet::<u64>::from_iter((0..90_000).map(|n| hash((n / 300, n % 300))));
        assert_eq!(all.len(), 90_000);
    }

    #[test]
    fn the_quick_hash_spreads_neighbours_better_than_chance() {
        // By chance, 100 states would get 83 places.
        for at in [-5, 0, 977, 1 << 20] {
            assert_eq!(spread(at..at + 100_i32), 1.0);
            assert!(spread((0..100_i32).map(|n| (at + n / 10, at + n % 10))) > 0.9);
            assert!(spread((0..100_i32).map(|n| (at + n / 20, at + n / 4 % 5, n % 4))) > 0.9);
        }
    }
}
