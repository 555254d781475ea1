//! What stands in for a `NumberTable`'s array while little of it is used.

/// The fewest slots that a map is made with.
const MIN_SLOTS: usize = 256;

/// A map from indices, by open addressing. A general hash map makes a short search slower than it
/// would be with no numbering at all.
pub(super) struct Sparse<T> {
    /// A power of two of them. Each has its index plus one, or 0 if it is empty.
    slots: Vec<(usize, T)>,
    /// What turns a hash into a place among the slots.
    shift: u32,
    len: usize,
}

impl<T> Default for Sparse<T> {
    #[inline]
    fn default() -> Self {
        Self { slots: Vec::new(), shift: 0, len: 0 }
    }
}

impl<T: Copy + Default> Sparse<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The bytes of a map that has been given `len` entries.
    #[inline]
    pub fn bytes(len: usize) -> usize {
        (2 * len).next_power_of_two().max(MIN_SLOTS) * size_of::<(usize, T)>()
    }

    #[inline]
    pub fn clear(&mut self) {
        // Wiping takes as long as the map is large, however little the last search used it.
        if self.slots.len() > MIN_SLOTS + 16 * self.len {
            *self = Self::default();
        }
        if std::mem::take(&mut self.len) > 0 {
            self.slots.iter_mut().for_each(|slot| slot.0 = 0);
        }
    }

    /// Multiples of the golden ratio spread regular patterns evenly.
    #[inline(always)]
    fn home(&self, index: usize) -> usize {
        ((index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    /// The value of an index, if it is in the first place that it could be.
    #[inline(always)]
    pub fn peek(&self, index: usize) -> Option<T> {
        let &(key, value) = self.slots.get(self.home(index))?;
        (Some(key) == index.checked_add(1)).then_some(value)
    }

    /// The place of an index, or else of the empty slot where it would go.
    #[inline(always)]
    pub fn find(&self, index: usize) -> Result<usize, usize> {
        let mut at = self.home(index);
        while let Some(&(key @ 1.., _)) = self.slots.get(at) {
            if key - 1 == index {
                return Ok(at);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        Err(at)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<T> {
        self.find(index).ok().map(|at| self.slots[at].1)
    }

    /// The entry of an index, which is added if it is new.
    #[inline(always)]
    pub fn entry(&mut self, index: usize) -> &mut T {
        if 2 * self.len >= self.slots.len() {
            self.enlarge();
        }
        let at = self.find(index).unwrap_or_else(|empty| {
            self.slots[empty] = (index.wrapping_add(1), T::default());
            self.len += 1;
            empty
        });
        &mut self.slots[at].1
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, T)> {
        self.slots.iter().filter_map(|&(key, value)| Some((key.checked_sub(1)?, value)))
    }

    #[cold]
    fn enlarge(&mut self) {
        let len = (2 * self.slots.len()).max(MIN_SLOTS);
        // This copies whole blocks, where `vec!` would write each field of each slot.
        let empty = [(0, T::default()); 16].repeat(len / 16);
        let old = std::mem::replace(&mut self.slots, empty);
        self.shift = 64 - len.ilog2();
        for slot in old.into_iter().filter(|slot| slot.0 != 0) {
            let (Ok(at) | Err(at)) = self.find(slot.0 - 1);
            self.slots[at] = slot;
        }
    }
}
