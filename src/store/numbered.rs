//! The form of a table that has a record for each index of a numbering, and stores no state.

use super::memory::can_allocate;
use super::record::{Packed, Record};
use crate::model::Cost;

/// An array this small is cheaper to fill than to avoid.
const SMALL_BYTES: usize = 32 << 10;

/// A larger one is made once the search has reached one state for each so many of its records.
const SPARSENESS: usize = 64;

/// The nodes of the states that were hashed first must fit above the indices.
const MAX_COUNT: usize = 1 << 30;

pub(super) struct Numbered<C> {
    /// Empty while the table hashes. A `vec!` of tuples of zeros touches no page, so a search pays
    /// only for the part that it reaches.
    pub records: Vec<Packed<C>>,
    /// The numbering's count, or 0 if this search is never to have an array.
    pub count: usize,
    /// How many states make the array worth having.
    pub worthwhile: usize,
    /// How many records are in use.
    pub len: usize,
    /// Which they are, up to `max_listed`, so that a short search is quick to wipe.
    listed: Vec<u32>,
    max_listed: usize,
}

impl<C: Cost> Numbered<C> {
    #[inline]
    pub fn new() -> Self {
        Self {
            records: Vec::new(),
            count: 0,
            worthwhile: usize::MAX,
            len: 0,
            listed: Vec::new(),
            max_listed: 0,
        }
    }

    /// Empties it for a numbering with this count. An array that is left from the last search
    /// serves from the start.
    #[inline]
    pub fn reset(&mut self, count: Option<usize>, max_bytes: usize) {
        if self.listed.len() == self.len {
            self.listed
                .iter()
                .for_each(|&index| self.records[index as usize] = Record::UNREACHED.pack());
        } else {
            self.records.fill(Record::UNREACHED.pack());
        }
        self.listed.clear();
        (self.len, self.max_listed) = (0, 0);

        let most = MAX_COUNT.min(max_bytes / size_of::<Record<C>>());
        self.count = count.filter(|&count| count <= most).unwrap_or(0);
        if self.count == 0 {
            (self.records, self.worthwhile) = (Vec::new(), usize::MAX);
        } else if self.bytes() <= SMALL_BYTES {
            self.records.resize(self.count, Record::UNREACHED.pack());
            self.worthwhile = 0;
        } else if self.count <= self.records.len() {
            self.records.truncate(self.count);
            (self.worthwhile, self.max_listed) = (self.count / SPARSENESS, self.count / 8);
        } else {
            (self.records, self.worthwhile) = (Vec::new(), self.count / SPARSENESS);
        }
    }

    /// Makes the array, and says whether there was memory for it. If not, the table goes on hashing.
    pub fn allocate(&mut self) -> bool {
        if self.records.is_empty() && can_allocate(self.bytes()) {
            self.records = vec![Record::UNREACHED.pack(); self.count];
        } else if self.records.is_empty() {
            self.worthwhile = usize::MAX;
        }
        !self.records.is_empty()
    }

    /// Counts a record that has come into use.
    #[inline(always)]
    pub fn note_new(&mut self, index: usize) {
        if self.len < self.max_listed {
            self.listed.push(index as u32);
        }
        self.len += 1;
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.count * size_of::<Record<C>>()
    }
}
