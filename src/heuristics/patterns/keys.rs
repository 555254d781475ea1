//! The two kinds of key, and the places that a search gives their values.

use super::tables::{ByteTable, HashTable, Table};
use crate::model::{Cost, State};
use indexmap::IndexSet;

/// What a pattern database keeps of a state: one made by [`numbered`] or by [`hashed`].
pub trait Key<S, C> {
    /// What it comes to for one state.
    type Value: State;

    /// The table that is stored under it.
    type Table: Table<Self::Value, C>;

    #[doc(hidden)]
    type Places: Places<Self::Value>;

    /// The key of a state.
    fn of(&self, state: &S) -> Self::Value;

    /// How many values it has, or 0 if that is not known.
    #[doc(hidden)]
    fn count(&self) -> usize;
}

/// A key that is a number below `count`, such as an [index](crate::numberings). Its table has a byte
/// for each number, and building that takes two bits more.
pub fn numbered<S, C: Cost>(
    count: usize,
    key: impl Fn(&S) -> usize,
) -> impl Key<S, C, Value = usize, Table = ByteTable<C>> {
    Numbered { count, key }
}

/// A key of any type. Its table holds each key with its cost.
pub fn hashed<S, C: Cost, K: State>(
    key: impl Fn(&S) -> K,
) -> impl Key<S, C, Value = K, Table = HashTable<K, C>> {
    Hashed(key)
}

struct Numbered<F> {
    count: usize,
    key: F,
}

impl<S, C: Cost, F: Fn(&S) -> usize> Key<S, C> for Numbered<F> {
    type Value = usize;
    type Table = ByteTable<C>;
    type Places = Itself;

    #[inline(always)]
    fn of(&self, state: &S) -> usize {
        (self.key)(state)
    }

    fn count(&self) -> usize {
        self.count
    }
}

struct Hashed<F>(F);

impl<S, C: Cost, K: State, F: Fn(&S) -> K> Key<S, C> for Hashed<F> {
    type Value = K;
    type Table = HashTable<K, C>;
    type Places = IndexSet<K, foldhash::fast::RandomState>;

    #[inline(always)]
    fn of(&self, state: &S) -> K {
        (self.0)(state)
    }

    fn count(&self) -> usize {
        0
    }
}

/// Gives each key a small number of its own.
pub trait Places<K>: Default {
    /// `None` for a number that is not below `count`.
    fn place(&mut self, key: K, count: usize) -> Option<usize>;

    fn bytes(&self) -> usize;
}

#[derive(Debug, Default)]
pub struct Itself;

impl Places<usize> for Itself {
    #[inline(always)]
    fn place(&mut self, key: usize, count: usize) -> Option<usize> {
        (key < count).then_some(key)
    }

    fn bytes(&self) -> usize {
        0
    }
}

impl<K: State> Places<K> for IndexSet<K, foldhash::fast::RandomState> {
    #[inline(always)]
    fn place(&mut self, key: K, _: usize) -> Option<usize> {
        Some(self.insert_full(key).0)
    }

    /// An entry has a hash too, and the index has a word and a byte for it.
    fn bytes(&self) -> usize {
        let owned = self.last().and_then(crate::store::hashed_bytes).unwrap_or(0);
        self.capacity() * (size_of::<(K, u64)>() + 10) + self.len() * owned
    }
}
