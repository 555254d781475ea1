//! The priority queue of best-first search.
//!
//! Most entries are due later, and wait unsorted in the buckets of a radix heap. Those due now
//! are kept sorted, which breaks ties and takes in priorities that fall (as under an inconsistent
//! heuristic). A plain radix heap can do neither. Costs that have no radix key all go to a
//! binary heap.

use super::buckets::Buckets;
use super::entry::{Entry, slide_last_down};
use super::memory::{capacity_for, extend, push};
use super::node::Node;
use crate::model::Cost;
use std::collections::BinaryHeap;

/// A bucket of up to this many entries is sorted whole, which is quicker than splitting it.
const SORTED_WHOLE: usize = 16;

/// How deep an entry is slid into the sorted ones before the heap takes it instead.
const MAX_SLIDE: usize = 32;

/// How many entries may be set aside. Taking them back is one step that no limit interrupts.
const MAX_ASIDE: usize = 1024;

#[derive(Clone)]
pub(crate) struct Frontier<C> {
    /// Entries with a priority key up to this are due.
    horizon: u64,
    /// Due entries, the next last.
    sorted: Vec<Entry<C>>,
    /// Due entries that belong too deep in `sorted`.
    heap: BinaryHeap<Entry<C>>,
    later: Buckets<C>,
    len: usize,
    /// Whether every entry is treated as due, for as long as that is quick.
    is_one_list: bool,
    /// Entries with a priority key above `aside_above`, unsorted, while there is one list.
    aside: Vec<Entry<C>>,
    aside_above: u64,
}

/// The entries that are next, until one is pushed whose priority key is within the horizon.
#[derive(Clone, Copy)]
pub(crate) struct Due<'a, C> {
    /// The next is last.
    pub entries: &'a [Entry<C>],
    pub horizon: u64,
    /// How many other entries wait.
    pub others: usize,
}

impl<C: Cost> Default for Frontier<C> {
    #[inline]
    fn default() -> Self {
        Self {
            horizon: 0,
            sorted: Vec::new(),
            heap: BinaryHeap::new(),
            later: Buckets::EMPTY,
            len: 0,
            is_one_list: false,
            aside: Vec::new(),
            aside_above: u64::MAX,
        }
    }
}

impl<C: Cost> Frontier<C> {
    #[inline]
    pub fn clear(&mut self) {
        self.sorted.clear();
        self.heap.clear();
        self.aside.clear();
        self.aside_above = u64::MAX;
        self.later.clear();
        (self.horizon, self.len, self.is_one_list) = (0, 0, false);
    }

    /// Makes an empty frontier do without buckets until it grows long. A short search with a
    /// heuristic would spend a third of its time on allocating them.
    #[inline]
    pub fn begin_as_one_list(&mut self) {
        (self.horizon, self.is_one_list) = (u64::MAX, true);
    }

    /// Sets aside the next few entries whose priority is above that of all in the one list. A short
    /// search whose first estimate is right never needs them, and sorting them is a fifth of its time.
    #[inline]
    pub fn set_worse_aside(&mut self) {
        if self.is_one_list
            && let Some(last_due) = self.sorted.first()
        {
            self.aside_above = last_due.priority.key();
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        capacity_for::<Entry<C>>(self.len) * size_of::<Entry<C>>()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry<C>) {
        self.len += 1;
        if C::RADIX_KEY.is_none() {
            self.push_to_heap(entry);
        } else if entry.priority.key() > self.horizon {
            self.defer(entry);
        } else if entry.priority.key() > self.aside_above {
            self.set_aside(entry);
        } else {
            self.slide_in(entry);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry<C>> {
        self.len = self.len.checked_sub(1)?;
        if C::RADIX_KEY.is_none() {
            return self.heap.pop();
        }
        self.sort_next();
        self.sorted.pop()
    }

    /// Like `pop`, where each priority is the entry's cost. One key then leaves nothing to sort.
    #[inline(always)]
    pub fn pop_blind(&mut self) -> Option<Entry<C>> {
        if C::RADIX_KEY.is_none() {
            return self.pop();
        }
        self.sort_next_blind();
        let entry = self.sorted.pop()?;
        self.len -= 1;
        Some(entry)
    }

    /// Up to `most` of the entries that `pop_blind` would give.
    #[inline(always)]
    pub fn due_blind(&mut self, most: usize) -> Due<'_, C> {
        self.sort_next_blind();
        let most = if self.heap.is_empty() { most } else { 1 };
        let entries = &self.sorted[self.sorted.len().saturating_sub(most)..];
        Due { entries, horizon: self.horizon, others: self.len - entries.len() }
    }

    /// Pops `taken` of the entries that were due, and pushes those that they led to.
    #[inline(always)]
    pub fn replace_due(&mut self, taken: usize, found: &[(C, Node)], has_one_cost: bool) {
        self.sorted.truncate(self.sorted.len() - taken);
        self.len -= taken;
        let entries = found.iter().map(|&(cost, node)| Entry { priority: cost, cost, node });
        let Some(&(first, _)) = found.first() else { return };
        if !has_one_cost || first.key() <= self.horizon {
            return entries.for_each(|entry| self.push(entry));
        }
        if self.len == 0 {
            // Where all moves cost the same, each layer is due as soon as the last is done.
            self.horizon = first.key();
            extend(&mut self.sorted, entries);
        } else {
            extend(self.later.of(first.key(), self.horizon), entries);
        }
        self.len += found.len();
    }

    #[inline(always)]
    fn sort_next_blind(&mut self) {
        if self.sorted.is_empty() || !self.heap.is_empty() {
            self.advance_blind();
        }
    }

    #[inline(never)]
    fn advance_blind(&mut self) {
        if !self.later.nearest_has_one_key() || !self.heap.is_empty() {
            return self.sort_next();
        }
        let Some(bucket) = self.later.take_nearest() else { return };
        self.horizon = bucket[0].priority.key();
        self.later.recycle(std::mem::replace(&mut self.sorted, bucket));
    }

    /// Every entry, in no useful order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<C>> {
        let later = self.aside.iter().chain(self.later.entries());
        self.sorted.iter().chain(&self.heap).chain(later).copied()
    }

    /// What `pop` would give.
    pub fn peek(&mut self) -> Option<Entry<C>> {
        if C::RADIX_KEY.is_none() {
            return self.heap.peek().copied();
        }
        self.sort_next();
        self.sorted.last().copied()
    }

    /// Puts the next entry last in `sorted`.
    #[inline(always)]
    fn sort_next(&mut self) {
        if !self.heap.is_empty() {
            self.take_from_heap();
        } else if self.sorted.is_empty() {
            self.advance();
        }
    }

    /// A node that is likely to be popped this many turns from now.
    #[inline(always)]
    pub fn upcoming(&self, turns: usize) -> Option<Node> {
        self.sorted.get(self.sorted.len().wrapping_sub(turns)).map(|entry| entry.node)
    }

    #[inline(always)]
    fn defer(&mut self, entry: Entry<C>) {
        self.later.of(entry.priority.key(), self.horizon).push(entry);
    }

    #[inline(always)]
    fn slide_in(&mut self, entry: Entry<C>) {
        let len = self.sorted.len();
        push(&mut self.sorted, entry);
        if len > MAX_SLIDE && self.sorted[len - MAX_SLIDE] > entry {
            self.move_last();
        } else {
            slide_last_down(&mut self.sorted, entry);
        }
    }

    /// Finds another place for the last of `sorted`, which belongs too deep in it.
    #[cold]
    fn move_last(&mut self) {
        if std::mem::take(&mut self.is_one_list) {
            let mut entries = std::mem::take(&mut self.sorted);
            entries.append(&mut self.aside);
            self.aside_above = u64::MAX;
            let least = entries.iter().map(|entry| entry.priority.key()).min();
            self.horizon = least.unwrap_or(0);
            self.push_again(&entries);
        } else if let Some(entry) = self.sorted.pop() {
            self.push_to_heap(entry);
        }
    }

    #[inline(always)]
    fn set_aside(&mut self, entry: Entry<C>) {
        push(&mut self.aside, entry);
        if self.aside.len() == MAX_ASIDE {
            self.take_back_aside();
        }
    }

    #[inline(never)]
    fn take_back_aside(&mut self) {
        let mut aside = std::mem::take(&mut self.aside);
        self.aside_above = u64::MAX;
        self.push_again(&aside);
        aside.clear();
        self.aside = aside;
    }

    /// Places entries that have been counted already.
    fn push_again(&mut self, entries: &[Entry<C>]) {
        let len = self.len;
        entries.iter().for_each(|&entry| self.push(entry));
        self.len = len;
    }

    #[inline]
    fn push_to_heap(&mut self, entry: Entry<C>) {
        let len = self.heap.len();
        if len == self.heap.capacity() {
            self.heap.reserve_exact(capacity_for::<Entry<C>>(len + 1) - len);
        }
        self.heap.push(entry);
    }

    #[cold]
    fn take_from_heap(&mut self) {
        if self.heap.peek() > self.sorted.last() {
            self.sorted.extend(self.heap.pop());
        }
    }

    /// Takes back what was set aside, or else moves the horizon into the nearest bucket. Call it
    /// when nothing is due.
    fn advance(&mut self) {
        if !self.aside.is_empty() {
            self.take_back_aside();
            return self.sort_next();
        }
        let telling = if self.later.nearest_has_one_key() { 1 } else { usize::MAX };
        let Some(mut bucket) = self.later.take_nearest() else { return };
        let keys = bucket.iter().take(telling).map(|entry| entry.priority.key());
        let (least, most) = keys.fold((u64::MAX, 0), |(a, b), key| (a.min(key), b.max(key)));
        self.horizon = if bucket.len() <= SORTED_WHOLE { most } else { least };
        if self.horizon == most {
            std::mem::swap(&mut self.sorted, &mut bucket);
        }
        for &entry in &bucket {
            if entry.priority.key() == least {
                push(&mut self.sorted, entry)
            } else {
                self.defer(entry)
            }
        }
        self.later.recycle(bucket);

        // Both sorts are stable, so counts of expansions do not change with the compiler's version.
        if self.sorted.len() > SORTED_WHOLE {
            return self.sorted.sort_by_key(Entry::urgency);
        }
        for end in 1..self.sorted.len() {
            let entry = self.sorted[end];
            slide_last_down(&mut self.sorted[..=end], entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    #[test]
    fn entries_that_are_set_aside_are_listed_and_popped_in_their_turn() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut frontier = Frontier::default();
        let keys = |entry: Entry<u32>| (entry.priority, entry.cost);
        for round in 0..2000 {
            let start = Entry { priority: 10, cost: 0, node: 0 };
            let mut heap = BinaryHeap::from([start]);
            frontier.clear();
            frontier.begin_as_one_list();
            frontier.push(start);
            frontier.set_worse_aside();
            for _ in 0..8 {
                for node in 0..random.next_u32() % (1 + round % 100) {
                    let priority = 9 + random.next_u32() % (2 + round % 23);
                    let entry = Entry { priority, cost: random.next_u32() % 9, node };
                    frontier.push(entry);
                    heap.push(entry);
                }
                assert_eq!((frontier.len(), frontier.entries().count()), (heap.len(), heap.len()));
                assert_eq!(frontier.pop().map(keys), heap.pop().map(keys));
            }
            // Every other round leaves entries for `clear`.
            while round % 2 == 0 && !heap.is_empty() {
                assert_eq!(frontier.pop().map(keys), heap.pop().map(keys));
            }
        }
    }

    #[test]
    fn more_entries_than_may_be_set_aside_keep_their_order() {
        let mut frontier = Frontier::<u32>::default();
        let entry = |priority| Entry { priority, cost: 0, node: 0 };
        let last = MAX_ASIDE as u32 + 9;
        frontier.begin_as_one_list();
        frontier.push(entry(0));
        frontier.set_worse_aside();
        (1..=last).rev().for_each(|priority| frontier.push(entry(priority)));
        assert!(frontier.aside.is_empty());
        assert!(std::iter::from_fn(|| frontier.pop()).map(|entry| entry.priority).eq(0..=last));
    }

    #[test]
    fn pops_in_the_order_of_a_binary_heap_whether_priorities_rise_or_fall() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut frontier = Frontier::default();
        let spreads = [1, 3, 50, 10_000, u64::MAX / 2];
        for (spread, is_one_list) in spreads.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            frontier.clear();
            if is_one_list {
                frontier.begin_as_one_list();
            }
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
