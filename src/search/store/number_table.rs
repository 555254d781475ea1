use super::{bytes_of, prefetch};
use crate::search::SearchError;
use foldhash::fast::FixedState;
use std::collections::HashMap;

/// An array this small is cheaper to fill than to avoid.
const SMALL_BYTES: usize = 32 << 10;

/// The array is made once one slot in this many is in use.
const SPARSENESS: usize = 128;

const SHARDS: usize = 61;

/// An array that a short search does not pay for: it is a hash map until enough of it is used.
pub(crate) struct NumberTable<T> {
    /// Empty while the table is sparse.
    array: Vec<T>,
    /// One map; or many if no array will ever take over, since one that doubled would leap far
    /// past the memory limit.
    sparse: Vec<HashMap<usize, T, FixedState>>,
    out_of_range: bool,
    len: usize,
    max_bytes: usize,
}

impl<T> Default for NumberTable<T> {
    #[inline]
    fn default() -> Self {
        Self { array: Vec::new(), sparse: Vec::new(), out_of_range: false, len: 0, max_bytes: 0 }
    }
}

impl<T: Copy + Default> NumberTable<T> {
    /// Gives a wiped table `len` slots. An array is not made if it would take over `max_bytes`.
    #[inline]
    pub fn resize(&mut self, len: usize, max_bytes: usize) {
        (self.len, self.max_bytes) = (len, max_bytes);
        let small = len <= SMALL_BYTES.min(max_bytes) / size_of::<T>();
        if small || len <= self.array.len() {
            self.array.resize(len, T::default());
        } else {
            self.array = Vec::new();
        }
    }

    /// Resets every slot. `used` lists those that may be set, if the caller knows them.
    #[inline]
    pub fn wipe(&mut self, used: Option<impl ExactSizeIterator<Item = usize>>) {
        (self.sparse, self.out_of_range) = Default::default();
        match used.filter(|used| used.len() < self.array.len() / 4) {
            None => self.array.fill(T::default()),
            Some(used) => used.for_each(|index| {
                if let Some(slot) = self.array.get_mut(index) {
                    *slot = T::default();
                }
            }),
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        match self.array.get(index) {
            Some(slot) => *slot,
            None => self.get_sparse(index),
        }
    }

    /// The slot, if there is an array. Unlike `get`, it never calls out of a hot loop.
    #[inline(always)]
    pub fn peek(&self, index: usize) -> Option<T> {
        self.array.get(index).copied()
    }

    #[inline(always)]
    pub fn replace(&mut self, index: usize, value: T) -> T {
        match self.array.get_mut(index) {
            Some(slot) => std::mem::replace(slot, value),
            None => self.replace_sparse(index, value),
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        prefetch(&self.array, index);
    }

    /// Makes the array when its time has come.
    #[cold]
    fn replace_sparse(&mut self, index: usize, value: T) -> T {
        self.out_of_range |= index >= self.len;
        let fits = self.len <= self.max_bytes / size_of::<T>();
        self.sparse.resize_with(if fits { 1 } else { SHARDS }, HashMap::default);
        let shard = self.shard(index);
        let old = self.sparse[shard].insert(index, value).unwrap_or_default();
        if fits && self.sparse[0].len() >= self.len / SPARSENESS && !self.out_of_range {
            self.array = vec![T::default(); self.len];
            for (index, value) in std::mem::take(&mut self.sparse).into_iter().flatten() {
                self.array[index] = value;
            }
        }
        old
    }

    /// The remainder by a prime spreads regular patterns of indices.
    fn shard(&self, index: usize) -> usize {
        if self.sparse.len() > 1 { index % SHARDS } else { 0 }
    }

    #[cold]
    fn get_sparse(&self, index: usize) -> T {
        self.sparse
            .get(self.shard(index))
            .and_then(|map| map.get(&index))
            .copied()
            .unwrap_or_default()
    }

    /// Every index that may be set, in ascending order.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<T> {
        let mut sparse: Vec<_> = self.sparse.iter().flat_map(HashMap::keys).copied().collect();
        sparse.sort_unstable();
        (0..self.array.len()).chain(sparse)
    }

    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        if self.out_of_range { Err(SearchError::IndexOutOfRange) } else { Ok(()) }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        bytes_of(&self.array)
            + self.sparse.iter().map(HashMap::capacity).sum::<usize>()
                * (size_of::<(usize, T)>() + 1)
                * 8
                / 7
    }
}
