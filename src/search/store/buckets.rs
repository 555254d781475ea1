//! The buckets of a radix heap, where a frontier keeps the entries that are due later.

use super::entry::Entry;
use super::memory::grow;

/// An emptied bucket with room for more than this gives its memory back.
const MAX_SPARE: usize = 1 << 14;

/// Keys are read as digits of this many bits.
const DIGIT_BITS: u32 = 4;
const DIGITS: usize = 1 << DIGIT_BITS;

pub(super) type Bucket<C> = Vec<Entry<C>>;

/// Entries by the place of the first digit in which their key differs from a horizon, and then by
/// that digit. So a lower bucket has only lower keys.
#[derive(Clone)]
pub(super) struct Buckets<C> {
    all: Vec<Bucket<C>>,
    /// A bit for each bucket that has entries. Only those have memory.
    occupied: [u64; 4],
    spare: Vec<Bucket<C>>,
}

impl<C> Buckets<C> {
    pub const EMPTY: Self = Self { all: Vec::new(), occupied: [0; 4], spare: Vec::new() };

    #[inline]
    pub fn clear(&mut self) {
        while let Some(bucket) = self.take_nearest() {
            self.recycle(bucket);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry<C>> {
        self.all.iter().flatten()
    }

    /// The bucket of a key above the horizon. It has room for an entry, and must be given one.
    #[inline(always)]
    pub fn of(&mut self, key: u64, horizon: u64) -> &mut Bucket<C> {
        let shift = ((key ^ horizon) | 1).ilog2() / DIGIT_BITS * DIGIT_BITS;
        let at = (shift * (DIGITS as u32 / DIGIT_BITS)) as usize + (key >> shift) as usize % DIGITS;
        if self.all.get(at).is_some_and(|bucket| bucket.len() != bucket.capacity()) {
            &mut self.all[at]
        } else {
            self.make_room(at)
        }
    }

    #[inline(never)]
    fn make_room(&mut self, at: usize) -> &mut Bucket<C> {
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

    /// Whether the nearest bucket is in the lowest place, where each has only one key.
    #[inline]
    pub fn nearest_has_one_key(&self) -> bool {
        self.occupied[0] & ((1 << DIGITS) - 1) != 0
    }

    #[inline]
    pub fn take_nearest(&mut self) -> Option<Bucket<C>> {
        let (word, bits) = self.occupied.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let at = 64 * word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(std::mem::take(&mut self.all[at]))
    }

    /// Keeps a bucket's memory for the next that needs some.
    #[inline]
    pub fn recycle(&mut self, mut bucket: Bucket<C>) {
        if (1..=MAX_SPARE).contains(&bucket.capacity()) {
            bucket.clear();
            self.spare.push(bucket);
        }
    }
}
