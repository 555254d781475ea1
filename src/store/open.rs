//! The priority queue of best-first search.
//!
//! Most entries are due later, and wait unsorted: first in a plain list, and then in the buckets of
//! a radix heap. Those due now are kept sorted, which breaks ties and takes in an f that falls, as
//! under an inconsistent heuristic. A plain radix heap can do neither. Costs that have no radix key
//! all go to a binary heap.

use super::buckets::Buckets;
use super::memory::{capacity_for, push};
use super::ordered::{Ordered, Ties, Tree};
use super::record::Node;
use crate::model::Cost;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt;

/// Up to this many entries are sorted whole, which is quicker than splitting them.
const SORTED_WHOLE: usize = 16;

/// Up to this many are searched for the least f, which spares a short search the buckets.
const SCANNED: usize = 64;

/// How deep an entry is slid into the sorted ones before the heap takes it instead.
const MAX_SLIDE: usize = 32;

/// A node in an [`Open`] list.
#[derive(Debug, Clone, Copy)]
pub struct Entry<C> {
    /// Its priority.
    pub f: C,
    /// Its estimate, which breaks ties.
    pub h: C,
    /// The node.
    pub node: Node,
}

impl<C: Cost> Entry<C> {
    #[inline(always)]
    fn key(&self) -> u64 {
        C::RADIX_KEY.map_or(0, |key| key(self.f))
    }

    #[inline(always)]
    fn h_key(&self) -> u64 {
        C::RADIX_KEY.map_or(0, |key| key(self.h))
    }

    /// f and then h as one number, which is compared in fewer instructions than a pair.
    #[inline(always)]
    fn rank(&self) -> u128 {
        u128::from(self.key()) << 64 | u128::from(self.h_key())
    }
}

/// The open list: it gives the entry with the least f, of those the one with the least h, and of
/// those the first to come. Neither may be negative or NaN.
///
/// To lower a node's f, push it again, and skip it when it comes up [closed](super::View::is_closed).
pub struct Open<C> {
    /// Entries with a key up to this are due.
    horizon: u64,
    /// Due entries, the next last.
    sorted: Vec<Entry<C>>,
    /// Due entries that belong too deep in `sorted`. Each came after its equals there.
    heap: BinaryHeap<InHeap<C>>,
    heap_arrivals: u64,
    /// Entries that are not due, in the order of their arrival. All came after those in `buckets`.
    recent: Vec<Entry<C>>,
    buckets: Buckets<Entry<C>>,
    len: usize,
    /// If there is one, it has all the entries, and all of them count as due.
    ordered: Option<Box<dyn Ordered<C, Entry<C>>>>,
}

impl<C: Cost> Open<C> {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            horizon: 0,
            sorted: Vec::new(),
            heap: BinaryHeap::new(),
            heap_arrivals: 0,
            recent: Vec::new(),
            buckets: Buckets::new(),
            len: 0,
            ordered: None,
        }
    }

    /// Removes every entry.
    #[inline]
    pub fn clear(&mut self) {
        self.sorted.clear();
        self.heap.clear();
        self.recent.clear();
        self.buckets.clear();
        self.ordered.iter_mut().for_each(|ordered| ordered.clear());
        (self.horizon, self.len) = (if self.ordered.is_some() { u64::MAX } else { 0 }, 0);
    }

    /// Empties it, and forgets any rule for ties.
    #[inline]
    pub(super) fn reset(&mut self) {
        self.ordered = None;
        self.clear();
    }

    /// Empties it. From then on it keeps all its entries in the order of this rule for ties.
    pub(crate) fn order_by(&mut self, ties: Ties) {
        self.ordered = Some(Box::new(Tree::new(ties)));
        self.clear();
    }

    #[inline]
    pub(crate) fn is_ordered(&self) -> bool {
        self.ordered.is_some()
    }

    pub(crate) fn name_nodes(&mut self, name: &dyn Fn(Node) -> Vec<u8>) {
        self.ordered.iter_mut().for_each(|ordered| ordered.name_nodes(name));
    }

    /// How many entries there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds an entry.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        self.len += 1;
        if entry.key() > self.horizon {
            push(&mut self.recent, entry);
        } else if let Some(ordered) = &mut self.ordered {
            ordered.push(entry, [entry.f, entry.h], entry.node);
        } else if C::RADIX_KEY.is_none() {
            self.push_to_heap(entry);
        } else {
            self.push_due(entry);
        }
    }

    /// Removes the next entry.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry<C>> {
        self.len = self.len.checked_sub(1)?;
        if let Some(ordered) = &mut self.ordered {
            return ordered.pop();
        } else if self.is_heap_next() {
            return self.heap.pop().map(|first| first.entry);
        }
        self.sorted.pop()
    }

    /// What [`pop`](Self::pop) would give.
    #[inline]
    pub fn peek(&mut self) -> Option<Entry<C>> {
        if self.is_empty() || self.is_ordered() {
            self.ordered.as_ref()?.first()
        } else if self.is_heap_next() {
            self.heap.peek().map(|first| first.entry)
        } else {
            self.sorted.last().copied()
        }
    }

    /// A node that is likely to be popped soon, to [prefetch](super::View::prefetch).
    #[inline(always)]
    pub fn upcoming(&self) -> Option<Node> {
        self.sorted.get(self.sorted.len().wrapping_sub(2)).map(|entry| entry.node)
    }

    /// Every entry, the next first. It copies them all, unless it has a [rule for ties](Ties).
    pub fn iter(&self) -> impl Iterator<Item = Entry<C>> {
        if let Some(ordered) = &self.ordered {
            return ordered.iter();
        }
        let mut copy = Self {
            sorted: self.sorted.clone(),
            heap: self.heap.clone(),
            recent: self.recent.clone(),
            buckets: self.buckets.clone(),
            ordered: None,
            ..*self
        };
        Box::new(std::iter::from_fn(move || copy.pop()))
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        let size =
            if C::RADIX_KEY.is_some() { size_of::<Entry<C>>() } else { size_of::<InHeap<C>>() };
        self.ordered.as_ref().map_or(capacity_for::<Entry<C>>(self.len) * size, |it| it.bytes())
    }

    /// Makes some entry due, and says where the next one is. There must be one.
    #[inline(always)]
    fn is_heap_next(&mut self) -> bool {
        match (self.heap.peek(), self.sorted.last()) {
            (None, Some(_)) => false,
            (None, None) => {
                self.advance();
                false
            }
            (Some(first), last) => last.is_none_or(|last| first.entry.rank() < last.rank()),
        }
    }

    #[inline]
    fn push_due(&mut self, entry: Entry<C>) {
        let is_behind = |other: &Entry<C>| other.rank() <= entry.rank();
        let too_deep = self.sorted.get(self.sorted.len().wrapping_sub(MAX_SLIDE));
        if too_deep.is_some_and(is_behind)
            || self.heap.peek().is_some_and(|it| is_behind(&it.entry))
        {
            return self.push_to_heap(entry);
        }
        push(&mut self.sorted, entry);
        let (mut gap, sorted) = (self.sorted.len() - 1, self.sorted.as_mut_slice());
        while gap > 0 && is_behind(&sorted[gap - 1]) {
            sorted[gap] = sorted[gap - 1];
            gap -= 1;
        }
        sorted[gap] = entry;
    }

    #[inline(never)]
    fn push_to_heap(&mut self, entry: Entry<C>) {
        let len = self.heap.len();
        if len == self.heap.capacity() {
            self.heap.reserve_exact(capacity_for::<InHeap<C>>(len + 1) - len);
        }
        self.heap_arrivals += 1;
        self.heap.push(InHeap { entry, arrival: self.heap_arrivals });
    }

    /// Moves the horizon on to the least f, when nothing is due.
    #[inline(never)]
    fn advance(&mut self) {
        let has_buckets = !self.buckets.is_empty();
        if has_buckets {
            self.spill_recent();
            self.buckets.take_nearest(&mut self.recent);
        }
        let keys = self.recent.iter().map(Entry::key);
        let (least, most) = keys.fold((u64::MAX, 0), |(a, b), key| (a.min(key), b.max(key)));
        if least == most || self.recent.len() <= SORTED_WHOLE {
            self.horizon = most;
            std::mem::swap(&mut self.sorted, &mut self.recent);
        } else {
            self.horizon = least;
            self.recent.retain(|&entry| {
                if entry.key() == least {
                    push(&mut self.sorted, entry);
                }
                entry.key() != least
            });
            if has_buckets || self.recent.len() > SCANNED {
                self.spill_recent();
            }
        }
        // The sort is stable, so equals stay in the order of their arrival.
        if self.sorted.len() > SORTED_WHOLE {
            self.sorted.sort_by_key(Entry::h_key); // They all have one f.
        } else if !self.sorted.is_sorted_by_key(Entry::rank) {
            self.sorted.sort_by_key(Entry::rank);
        }
        self.sorted.reverse();
    }

    #[inline(always)]
    fn spill_recent(&mut self) {
        for entry in &self.recent {
            self.buckets.push(entry.key(), self.horizon, *entry);
        }
        self.recent.clear();
    }
}

impl<C> fmt::Debug for Open<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Open").field("len", &self.len).finish_non_exhaustive()
    }
}

/// The greatest goes first.
#[derive(Clone)]
struct InHeap<C> {
    entry: Entry<C>,
    arrival: u64,
}

impl<C: Cost> Ord for InHeap<C> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| (it.entry.f, it.entry.h, it.arrival);
        rank(other).partial_cmp(&rank(self)).unwrap_or(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for InHeap<C> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for InHeap<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for InHeap<C> {}

#[cfg(test)]
mod tests {
    use super::*;
    use chacha20::ChaCha8Rng;
    use chacha20::rand_core::{Rng, SeedableRng};
    use std::collections::BTreeSet;

    /// Nodes are numbered in the order of their arrival, so a sorted set is the oracle.
    fn pops_by_f_then_h_then_arrival<C: Cost + Ord + From<u64>>() {
        let (mut random, mut open) = (ChaCha8Rng::seed_from_u64(1), Open::<C>::new());
        for spread in [1, 3, 50, 10_000, u64::MAX / 2] {
            for (steps, estimates) in [(40, 1), (300, 3), (20_000, 1), (20_000, 40)] {
                let (mut expected, mut last) = (BTreeSet::new(), 0_u64);
                open.clear();
                for step in 0..steps {
                    if step < steps * 3 / 5 && random.next_u32() % 3 > 0 {
                        let rise = random.next_u64() % spread;
                        let f = last.saturating_sub(spread / 8).saturating_add(rise);
                        let h = random.next_u64() % estimates;
                        open.push(Entry { f: f.into(), h: h.into(), node: Node(step) });
                        expected.insert((f, h, step));
                    } else {
                        let first = expected.pop_first();
                        assert_eq!(open.peek().map(|it| it.node.0), first.map(|it| it.2));
                        assert_eq!(open.pop().map(|it| it.node.0), first.map(|it| it.2));
                        last = first.map_or(last, |(f, ..)| f);
                    }
                    assert_eq!(open.len(), expected.len());
                    if step == steps / 2 {
                        assert!(open.iter().map(|it| it.node.0).eq(expected.iter().map(|it| it.2)));
                    }
                }
            }
        }
    }

    #[test]
    fn entries_come_in_order_whether_f_rises_or_falls_with_or_without_a_radix_key() {
        pops_by_f_then_h_then_arrival::<u64>();
        pops_by_f_then_h_then_arrival::<u128>();
    }
}
