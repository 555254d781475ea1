//! The buckets of a radix heap.

use super::memory::grow;

/// An emptied bucket with room for more than this gives its memory back.
const MAX_SPARE: usize = 1 << 14;

/// Keys are read as digits of this many bits.
const DIGIT_BITS: u32 = 4;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Items by the place of the first digit in which their key differs from a horizon, and then by
/// that digit. So a lower bucket has only lower keys, and equal keys keep their order.
#[derive(Clone)]
pub(super) struct Buckets<T> {
    all: Vec<Vec<T>>,
    /// A bit for each bucket that has items. Only those have memory.
    occupied: [u64; 4],
    spare: Vec<Vec<T>>,
}

impl<T> Buckets<T> {
    #[inline]
    pub fn new() -> Self {
        Self { all: Vec::new(), occupied: [0; 4], spare: Vec::new() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.occupied.iter().all(|&bits| bits == 0)
    }

    #[inline]
    pub fn clear(&mut self) {
        while !self.is_empty() {
            let mut bucket = Vec::new();
            self.take_nearest(&mut bucket);
            self.recycle(bucket);
        }
    }

    /// Adds an item whose key is above the horizon.
    #[inline(always)]
    pub fn push(&mut self, key: u64, horizon: u64, item: T) {
        let shift = ((key ^ horizon) | 1).ilog2() / DIGIT_BITS * DIGIT_BITS;
        let at = (shift * (DIGITS as u32 / DIGIT_BITS)) as usize + (key >> shift) as usize % DIGITS;
        match self.all.get_mut(at) {
            Some(bucket) if bucket.len() != bucket.capacity() => bucket.push(item),
            _ => self.make_room(at).push(item),
        }
    }

    #[inline(never)]
    fn make_room(&mut self, at: usize) -> &mut Vec<T> {
        if at >= self.all.len() {
            self.all.resize_with((at + 1).next_multiple_of(DIGITS), Vec::new);
        }
        let bucket = &mut self.all[at];
        self.occupied[at / 64] |= 1 << (at % 64);
        match self.spare.pop_if(|_| bucket.is_empty()) {
            Some(spare) => *bucket = spare,
            None => grow(bucket),
        }
        bucket
    }

    /// Puts the lowest bucket in the place of `list`. The horizon may then move to any of its keys.
    #[inline]
    pub fn take_nearest(&mut self, list: &mut Vec<T>) {
        let mut words = self.occupied.iter_mut().enumerate();
        let Some((word, bits)) = words.find(|(_, bits)| **bits != 0) else { return };
        let at = 64 * word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        let old = std::mem::replace(list, std::mem::take(&mut self.all[at]));
        self.recycle(old);
    }

    /// Keeps a list's memory for the next bucket that needs some.
    #[inline]
    fn recycle(&mut self, mut list: Vec<T>) {
        if (1..=MAX_SPARE).contains(&list.capacity()) {
            list.clear();
            self.spare.push(list);
        }
    }
}
