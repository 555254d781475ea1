use super::memory::{cold_path, prefetch};
use super::sparse::Sparse;
use crate::search::error::SearchError;

/// An array this small is cheaper to fill than to avoid.
const SMALL_BYTES: usize = 32 << 10;

/// The array is made once one slot in this many is in use.
const SPARSENESS: usize = 128;

/// Or, where slots are small, once there is an entry for each so many of its bytes.
const SPARSENESS_BYTES: usize = 1024;

/// How much of the array one write fills while it is being made. Filling it all at once could
/// take many times a search's timeout.
const FILL_BYTES: usize = 4096;

/// Without an array, the entries after this many are spread over `SHARDS` maps.
const UNSHARDED: usize = 1024;
const SHARDS: usize = 61;

/// An array that a short search does not pay for: it is a hash map until enough of it is used.
pub(crate) struct NumberTable<T> {
    /// Empty while the table is sparse.
    array: Vec<T>,
    /// The array while it is being made.
    unfinished: Vec<T>,
    /// What is set until the array takes over.
    sparse: Sparse<T>,
    /// How many entries `sparse` takes before anything else must be looked to.
    room: usize,
    /// Many maps, for a table whose array would not fit, since one that doubled would leap far past
    /// the memory limit. They take what `sparse` has no room for.
    shards: Vec<Sparse<T>>,
    out_of_range: bool,
    len: usize,
    max_bytes: usize,
}

impl<T> Default for NumberTable<T> {
    #[inline]
    fn default() -> Self {
        let (array, unfinished, sparse, shards) = Default::default();
        Self {
            array,
            unfinished,
            sparse,
            room: 0,
            shards,
            out_of_range: false,
            len: 0,
            max_bytes: 0,
        }
    }
}

impl<T: Copy + Default> NumberTable<T> {
    /// Gives a wiped table `len` slots. An array is not made if it would take over `max_bytes`.
    #[inline]
    pub fn resize(&mut self, len: usize, max_bytes: usize) {
        (self.len, self.max_bytes) = (len, max_bytes);
        if self.is_small() || len <= self.array.len() {
            self.array.resize(len, T::default());
            self.room = 0;
        } else {
            self.array = Vec::new();
            self.room = if self.array_fits() { self.most_sparse() } else { UNSHARDED };
        }
    }

    /// Resets every slot. `used` lists those that may be set, if the caller knows them.
    #[inline]
    pub fn wipe(&mut self, used: Option<impl ExactSizeIterator<Item = usize>>) {
        self.sparse.clear();
        (self.unfinished, self.shards, self.out_of_range) = Default::default();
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
        let quick = self.array.get(index).copied().or_else(|| self.sparse.peek(index));
        quick.unwrap_or_else(|| self.get_sparse(index))
    }

    /// Whether one quick look finds the slot, and it passes `test`. Unlike `get`, it never calls out
    /// of a hot loop.
    #[inline(always)]
    pub fn peek_is(&self, index: usize, test: impl Fn(T) -> bool) -> bool {
        if let Some(&slot) = self.array.get(index) {
            return test(slot);
        }
        cold_path();
        self.sparse.peek(index).is_some_and(test)
    }

    #[inline]
    pub fn array(&mut self) -> Option<&mut [T]> {
        (!self.array.is_empty()).then_some(&mut self.array)
    }

    /// The slot, to be changed.
    #[inline(always)]
    pub fn slot(&mut self, index: usize) -> &mut T {
        if index < self.array.len() {
            return &mut self.array[index];
        }
        cold_path();
        if self.sparse.len() < self.room && index < self.len {
            self.sparse.entry(index)
        } else {
            self.crowded_slot(index)
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        // Fetching an address that is not mapped takes a walk of the page tables each time.
        if !self.array.is_empty() {
            prefetch(&self.array, index);
        }
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.len <= SMALL_BYTES.min(self.max_bytes) / size_of::<T>()
    }

    /// How many entries make the array worth filling.
    #[inline]
    fn most_sparse(&self) -> usize {
        self.len / SPARSENESS.max(SPARSENESS_BYTES / size_of::<T>())
    }

    #[inline]
    fn array_fits(&self) -> bool {
        self.len <= self.max_bytes / size_of::<T>()
    }

    #[cold]
    fn crowded_slot(&mut self, index: usize) -> &mut T {
        self.out_of_range |= index >= self.len;
        if self.array_fits() {
            if !self.out_of_range {
                self.extend_array();
            }
            self.array.get_mut(index).unwrap_or_else(|| self.sparse.entry(index))
        } else if self.sparse.get(index).is_some() {
            self.sparse.entry(index)
        } else {
            // The remainder by a prime spreads regular patterns of indices.
            self.shards.resize_with(SHARDS, Sparse::default);
            self.shards[index % SHARDS].entry(index)
        }
    }

    /// Fills a little more of the array, and switches to it from the hash map once it is whole.
    fn extend_array(&mut self) {
        let filled = self.unfinished.len();
        self.unfinished.reserve_exact(self.len - filled);
        let end = self.len.min(filled + FILL_BYTES.div_ceil(size_of::<T>()));
        self.unfinished.resize(end, T::default());
        if end == self.len {
            self.array = std::mem::take(&mut self.unfinished);
            for (index, value) in std::mem::take(&mut self.sparse).entries() {
                self.array[index] = value;
            }
        }
    }

    #[inline(never)]
    fn get_sparse(&self, index: usize) -> T {
        let sharded = || self.shards.get(index % SHARDS)?.get(index);
        self.sparse.get(index).or_else(sharded).unwrap_or_default()
    }

    /// Every index that may be set, in ascending order.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<T> {
        let maps = self.shards.iter().chain([&self.sparse]);
        let mut sparse = Vec::from_iter(maps.flat_map(Sparse::entries).map(|(index, _)| index));
        sparse.sort_unstable();
        (0..self.array.len()).chain(sparse)
    }

    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        if self.out_of_range { Err(SearchError::IndexOutOfRange) } else { Ok(()) }
    }

    /// What a fresh table holds once `used` of its slots are set.
    #[inline]
    pub fn bytes(&self, used: usize) -> usize {
        if self.is_small() || self.array_fits() && used >= self.most_sparse() {
            return self.len * size_of::<T>();
        }
        match used.checked_sub(UNSHARDED).filter(|_| !self.array_fits()) {
            Some(rest @ 1..) => {
                Sparse::<T>::bytes(UNSHARDED) + SHARDS.min(rest) * Sparse::<T>::bytes(rest / SHARDS)
            }
            _ => Sparse::<T>::bytes(used),
        }
    }
}
