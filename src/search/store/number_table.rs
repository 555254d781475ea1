use super::bytes_of;
use crate::search::SearchError;
use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// An array this small is cheaper to fill than to avoid.
const SMALL_BYTES: usize = 32 << 10;

/// The array is made once one slot in this many is in use.
const SPARSENESS: usize = 128;

/// An array that a short search does not pay for: it is a hash map until enough of it is used.
pub(crate) struct NumberTable<T> {
    /// Empty while the table is sparse.
    array: Vec<T>,
    /// Boxed, so that the rare paths never take the address of `array` itself.
    sparse: Option<Box<Sparse<T>>>,
    len: usize,
    max_bytes: usize,
}

#[derive(Default)]
struct Sparse<T> {
    slots: HashMap<usize, T, FixedState>,
    out_of_range: bool,
}

impl<T> Default for NumberTable<T> {
    #[inline]
    fn default() -> Self {
        Self { array: Vec::new(), sparse: None, len: 0, max_bytes: 0 }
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
        self.sparse = None;
        match used.filter(|used| used.len() < self.array.len() / 8) {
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
            None => self.sparse.as_ref().map_or_else(T::default, |sparse| sparse.get(index)),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: T) {
        if let Some(slot) = self.array.get_mut(index) {
            *slot = value;
            return;
        }
        let sparse = self.sparse.get_or_insert_default();
        if let Some(array) = sparse.set(index, value, self.len, self.max_bytes) {
            self.array = array;
        }
    }

    /// Every index that may be set, in ascending order.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<T> {
        let mut sparse: Vec<_> = self.sparse.iter().flat_map(|s| s.slots.keys().copied()).collect();
        sparse.sort_unstable();
        (0..self.array.len()).chain(sparse)
    }

    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        match &self.sparse {
            Some(sparse) if sparse.out_of_range => Err(SearchError::IndexOutOfRange),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        bytes_of(&self.array) + self.sparse.as_ref().map_or(0, |s| s.slots.allocation_size())
    }
}

impl<T: Copy + Default> Sparse<T> {
    #[cold]
    fn get(&self, index: usize) -> T {
        self.slots.get(&index).copied().unwrap_or_default()
    }

    /// Returns the array that takes over, when its time has come.
    #[cold]
    fn set(&mut self, index: usize, value: T, len: usize, max_bytes: usize) -> Option<Vec<T>> {
        self.out_of_range |= index >= len;
        self.slots.insert(index, value);
        let worthwhile = self.slots.len() >= len / SPARSENESS && len <= max_bytes / size_of::<T>();
        (worthwhile && !self.out_of_range).then(|| {
            let mut array = vec![T::default(); len];
            for (index, value) in std::mem::take(&mut self.slots) {
                array[index] = value;
            }
            array
        })
    }
}
