//! Growing buffers, and saying how large they are.
//!
//! Sizes are worked out from lengths, as what a fresh search would hold. So room that is left over
//! from an earlier search counts against no limit, and shows in no report.

use crate::model::Moves;
use std::hash::{Hash, Hasher};
use std::mem::needs_drop;
use std::ops::Add;

/// What a search holds at the moment.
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

    /// An estimate for a solver that keeps these states in a hash map, each with a parent and a
    /// cost.
    pub fn of_states<'a, P: Moves<State: 'a>>(
        puzzle: &P,
        states: impl ExactSizeIterator<Item = &'a P::State>,
    ) -> Self {
        let count = states.len();
        let sample = Vec::from_iter(states.take(SAMPLES));
        let owned = owned_bytes(puzzle, sample.len(), |at| sample[at]) / sample.len().max(1);
        let entry = size_of::<(P::State, Option<P::State>, P::Cost)>();
        // A hash map is half empty after it has grown.
        Self::new(count, count.saturating_mul(2 * (entry + owned)))
    }

    #[inline]
    pub(crate) fn plus_bytes(self, bytes: usize) -> Self {
        self + Self::new(0, bytes)
    }
}

impl Add for Held {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.states + other.states, self.bytes.saturating_add(other.bytes))
    }
}

/// Like `Vec::push`, but a large vector grows by at most an eighth, so that one step cannot leap
/// far past the memory limit.
#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        grow(items);
    }
    items.push(item);
}

/// Like `push`, for many.
#[inline]
pub(super) fn extend<T>(items: &mut Vec<T>, more: impl ExactSizeIterator<Item = T>) {
    if items.capacity() - items.len() < more.len() {
        items.reserve_exact(capacity_for::<T>(items.len() + more.len()) - items.len());
    }
    items.extend(more);
}

/// Does not take the item, which would then go through memory on every push.
#[cold]
#[inline(never)]
pub(super) fn grow<T>(items: &mut Vec<T>) {
    if items.capacity() == 0 {
        // A short search makes several vectors, and this takes half the work of reserving.
        *items = Vec::with_capacity(capacity_for::<T>(1));
    } else {
        items.reserve_exact(capacity_for::<T>(items.len() + 1) - items.len());
    }
}

/// The capacity that `push` has given a vector by the time that it has `len` items.
#[inline]
pub(super) fn capacity_for<T>(len: usize) -> usize {
    if len == 0 {
        0
    } else if len * size_of::<T>() <= 1 << 16 {
        len.next_power_of_two().max(64)
    } else {
        let step = 1 << len.ilog2().saturating_sub(3);
        (len + step - 1) & !(step - 1)
    }
}

#[inline]
pub(crate) fn bytes_of<T>(items: &[T]) -> usize {
    capacity_for::<T>(items.len()) * size_of::<T>()
}

/// Asks the processor to fetch an item into its cache, without waiting for it.
#[inline(always)]
#[allow(
    unsafe_code,
    reason = "no safe load overlaps cache misses as well; see docs/performance.md"
)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the instruction exists wherever SSE does, and is only a hint: it reads nothing and
    // never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

/// Makes the compiler lay out a loop, and choose its registers, for the other branch.
#[cold]
#[inline]
pub(crate) fn cold_path() {}

const SAMPLES: usize = 8;

/// What `count` states own on the heap, judged from a few of them.
#[inline]
pub(crate) fn owned_bytes<'a, P: Moves<State: 'a>>(
    puzzle: &P,
    count: usize,
    state: impl Fn(usize) -> &'a P::State,
) -> usize {
    // Most states are plain values, and their puzzles have nothing to say.
    if count == 0 || !needs_drop::<P::State>() && puzzle.owned_bytes(state(0)).is_none() {
        return 0;
    }
    let samples = SAMPLES.min(count) as u64;
    let sample = |at: u64| {
        let state = state((count as u64 * (2 * at + 1) / (2 * samples)) as usize);
        puzzle.owned_bytes(state).unwrap_or_else(|| estimate_owned(state)) as u64
    };
    let sum = (0..samples).map(sample).fold(0, u64::saturating_add);
    (sum.saturating_mul(count as u64) / samples).try_into().unwrap_or(usize::MAX)
}

/// A state must hash whatever tells it from another, so what it feeds a hasher is a fair measure
/// of its contents.
#[inline]
fn estimate_owned<S: Hash>(state: &S) -> usize {
    let mut counter = ByteCounter(0);
    state.hash(&mut counter);
    counter.0.saturating_sub(size_of::<S>())
}

struct ByteCounter(usize);

macro_rules! count_integers {
    ($($write:ident: $integer:ty),*) => {$(
        fn $write(&mut self, _: $integer) {
            self.0 += size_of::<$integer>();
        }
    )*};
}

impl Hasher for ByteCounter {
    /// Only strings and slices of integers arrive here. Each is taken to be a vector, with a block
    /// of its own that the allocator has padded.
    fn write(&mut self, bytes: &[u8]) {
        let block = (bytes.len() + 8).next_multiple_of(16).max(32);
        self.0 += size_of::<Vec<u8>>() + if bytes.is_empty() { 0 } else { block };
    }

    // The signed integers come to these by default.
    count_integers!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64);
    count_integers!(write_u128: u128, write_usize: usize);

    fn finish(&self) -> u64 {
        0
    }
}
