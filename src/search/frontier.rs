//! The priority queue of best-first search.
//!
//! Most entries are due later, and wait unsorted in the buckets of a radix heap. Those due now
//! are kept sorted, which breaks ties and takes in priorities that fall (as under an inconsistent
//! heuristic). A plain radix heap can do neither.

use super::store::{Node, bytes_of, push};
use crate::model::Cost;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

#[derive(Clone, Copy)]
pub(super) struct Entry<C> {
    pub priority: C,
    pub cost: C,
    pub node: Node,
}

impl<C: Cost> Entry<C> {
    /// The greatest goes first: the least priority, then the most paid and so the least left.
    #[inline]
    fn urgency(&self) -> (Reverse<u64>, u64) {
        (Reverse(self.priority.key()), self.cost.key())
    }
}

/// A bucket of up to this many entries is sorted whole, which is quicker than splitting it.
const SORTED_WHOLE: usize = 16;

/// How deep an entry is slid into the sorted ones before the heap takes it instead.
const MAX_SLIDE: usize = 32;

/// An emptied bucket with room for more than this gives its memory back.
const MAX_SPARE: usize = 1 << 14;

pub(super) struct Frontier<C> {
    /// Entries with a priority key up to this are due.
    horizon: u64,
    /// Due entries, the most urgent last.
    sorted: Vec<Entry<C>>,
    /// Due entries that belong too deep in `sorted`.
    strays: BinaryHeap<Entry<C>>,
    /// Bucket `b` has the entries whose key first differs from the horizon at bit `b`.
    buckets: Vec<Vec<Entry<C>>>,
    occupied_buckets: u64,
    len: usize,
}

impl<C: Cost> Default for Frontier<C> {
    #[inline]
    fn default() -> Self {
        Self {
            horizon: 0,
            sorted: Vec::new(),
            strays: BinaryHeap::new(),
            buckets: Vec::new(),
            occupied_buckets: 0,
            len: 0,
        }
    }
}

impl<C: Cost> Frontier<C> {
    #[inline]
    pub fn clear(&mut self) {
        self.sorted.clear();
        self.strays.clear();
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.horizon, self.occupied_buckets, self.len) = (0, 0, 0);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        let waiting: usize = self.buckets.iter().map(bytes_of).sum();
        waiting + bytes_of(&self.sorted) + self.strays.capacity() * size_of::<Entry<C>>()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        self.len += 1;
        if entry.priority.key() > self.horizon { self.defer(entry) } else { self.slide_in(entry) }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry<C>> {
        self.len = self.len.checked_sub(1)?;
        if let Some(stray) = self.strays.peek() {
            if self.sorted.last().is_none_or(|last| stray > last) {
                return self.strays.pop();
            }
        } else if self.sorted.is_empty() {
            self.advance();
        }
        self.sorted.pop()
    }

    #[inline(always)]
    fn defer(&mut self, entry: Entry<C>) {
        let bucket = (entry.priority.key() ^ self.horizon).ilog2() as usize;
        if bucket >= self.buckets.len() {
            self.buckets.resize_with((bucket + 1).max(8), Vec::new);
        }
        self.occupied_buckets |= 1 << bucket;
        push(&mut self.buckets[bucket], entry);
    }

    #[inline]
    fn slide_in(&mut self, entry: Entry<C>) {
        let mut at = self.sorted.len();
        if at > MAX_SLIDE && self.sorted[at - MAX_SLIDE] > entry {
            if self.strays.len() == self.strays.capacity() {
                self.strays.reserve_exact(64 + self.strays.len() / 8);
            }
            return self.strays.push(entry);
        }
        push(&mut self.sorted, entry);
        while at > 0 && self.sorted[at - 1] > entry {
            self.sorted[at] = self.sorted[at - 1];
            at -= 1;
        }
        self.sorted[at] = entry;
    }

    /// Moves the horizon into the nearest bucket. Nothing is due, and some bucket is occupied.
    fn advance(&mut self) {
        let nearest = self.occupied_buckets.trailing_zeros() as usize;
        self.occupied_buckets &= self.occupied_buckets - 1;
        if self.sorted.capacity() > MAX_SPARE {
            self.sorted = Vec::new();
        }
        std::mem::swap(&mut self.sorted, &mut self.buckets[nearest]);

        let keys = self.sorted.iter().map(|entry| entry.priority.key());
        let (least, most) = keys.fold((u64::MAX, 0), |(a, b), key| (a.min(key), b.max(key)));
        self.horizon = if self.sorted.len() <= SORTED_WHOLE { most } else { least };
        if self.horizon < most {
            let mut due = std::mem::take(&mut self.sorted);
            due.retain(|&entry| {
                let is_due = entry.priority.key() == least;
                if !is_due {
                    self.defer(entry);
                }
                is_due
            });
            self.sorted = due;
        }
        // A stable sort, so that counts of expansions do not change with the compiler's version.
        self.sorted.sort_by_key(Entry::urgency);
    }
}

impl<C: Cost> Ord for Entry<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.urgency().cmp(&other.urgency())
    }
}

impl<C: Cost> PartialOrd for Entry<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Entry<C> {
    fn eq(&self, other: &Self) -> bool {
        self.urgency() == other.urgency()
    }
}

impl<C: Cost> Eq for Entry<C> {}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    #[test]
    fn pops_in_the_order_of_a_binary_heap_whether_priorities_rise_or_fall() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut frontier = Frontier::default();
        for spread in [1, 3, 50, 10_000, u64::MAX / 2] {
            frontier.clear();
            let mut heap = BinaryHeap::new();
            let mut last = 0_u64;
            for step in 0..30_000 {
                if step < 15_000 && random.next_u32() % 3 > 0 {
                    let priority =
                        last.saturating_sub(spread / 8).saturating_add(random.next_u64() % spread);
                    let entry = Entry { priority, cost: random.next_u64() % 40, node: step };
                    frontier.push(entry);
                    heap.push(entry);
                } else {
                    let expected = heap.pop().map(|entry| (entry.priority, entry.cost));
                    assert_eq!(frontier.pop().map(|entry| (entry.priority, entry.cost)), expected);
                    last = expected.map_or(last, |(priority, _)| priority);
                }
                assert_eq!(frontier.len(), heap.len());
            }
        }
    }
}
