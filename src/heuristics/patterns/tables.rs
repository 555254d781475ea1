//! The costs that a pattern database has found.

use crate::model::{Cost, State};
use crate::store::hashed_bytes;
use foldhash::HashMap;
use std::fmt;

/// The byte of a key that was never reached.
const UNREACHED: u8 = u8::MAX;

/// A table while it is filled, in the order of the costs.
pub trait Table<K, C>: Sized {
    /// `None` if the memory cannot be had.
    fn new(count: usize) -> Option<Self>;

    /// Keeps the cost unless the key has one. Returns `false` if the key is out of range.
    fn record(&mut self, key: K, cost: C) -> bool;

    fn held(&self) -> usize;
}

/// A pattern database under a [numbered](super::numbered) key, with a byte for each.
///
/// It tells 255 different costs apart. Any greater one reads as the last of those.
#[derive(Clone)]
pub struct ByteTable<C> {
    /// For each key, its place in `costs`.
    bytes: Vec<u8>,
    costs: Box<[C; 256]>,
    /// The place of the greatest cost so far.
    last: u8,
}

impl<C: Cost> ByteTable<C> {
    /// The least cost from a state with this key to a goal. A key from which no goal can be reached
    /// has [`Cost::MAX`], which marks a dead end, and a number that is no key has zero.
    #[inline(always)]
    pub fn get(&self, key: usize) -> C {
        self.bytes.get(key).map_or(C::ZERO, |&byte| self.costs[usize::from(byte)])
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&*self.costs)
    }
}

impl<C: Cost> Table<usize, C> for ByteTable<C> {
    fn new(count: usize) -> Option<Self> {
        let (mut bytes, mut costs) = (Vec::new(), Box::new([C::MAX; 256]));
        bytes.try_reserve_exact(count).ok()?;
        bytes.resize(count, UNREACHED);
        costs[0] = C::ZERO;
        Some(Self { bytes, costs, last: 0 })
    }

    #[inline(always)]
    fn record(&mut self, key: usize, cost: C) -> bool {
        if cost > self.costs[usize::from(self.last)] && self.last < UNREACHED - 1 {
            self.last += 1;
            self.costs[usize::from(self.last)] = cost;
        }
        self.bytes.get_mut(key).map(|byte| *byte = self.last.min(*byte)).is_some()
    }

    fn held(&self) -> usize {
        self.bytes()
    }
}

/// A pattern database under a [hashed](super::hashed) key.
#[derive(Clone)]
pub struct HashTable<K, C>(HashMap<K, C>);

impl<K: State, C: Cost> HashTable<K, C> {
    /// The least cost from a state with this key to a goal. A key from which no goal can be reached
    /// has [`Cost::MAX`], which marks a dead end.
    #[inline]
    pub fn get(&self, key: &K) -> C {
        self.0.get(key).copied().unwrap_or(C::MAX)
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let owned = self.0.keys().next().and_then(hashed_bytes).unwrap_or(0);
        self.0.capacity() / 7 * 8 * (size_of::<(K, C)>() + 1) + self.0.len() * owned
    }
}

impl<K: State, C: Cost> Table<K, C> for HashTable<K, C> {
    fn new(_: usize) -> Option<Self> {
        Some(Self(HashMap::default()))
    }

    #[inline]
    fn record(&mut self, key: K, cost: C) -> bool {
        self.0.entry(key).or_insert(cost);
        true
    }

    fn held(&self) -> usize {
        self.bytes()
    }
}

impl<C> fmt::Debug for ByteTable<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ByteTable").field("keys", &self.bytes.len()).finish_non_exhaustive()
    }
}

impl<K, C> fmt::Debug for HashTable<K, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HashTable").field("keys", &self.0.len()).finish_non_exhaustive()
    }
}
