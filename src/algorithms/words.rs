//! The store of breadth-first search on words of 64 states, which is also its queue.

use crate::model::each_bit;
use crate::store::{Held, bytes_of, prefetch, push};

/// States of one word that were first reached at one depth.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub bits: u64,
    pub word: u32,
    /// The first of the groups that they were reached from. The others follow it.
    pub parent: u32,
}

impl Group {
    /// The parent of the starts.
    pub const NO_PARENT: u32 = u32::MAX;

    pub fn indices(self) -> impl Iterator<Item = usize> {
        each_bit(self.bits).map(move |bit| 64 * self.word as usize + bit)
    }

    /// Its indices, downwards from just below `index` and then from the top of the word. Most moves
    /// are short shifts, so that is where a parent is likeliest.
    #[inline(always)]
    pub fn indices_nearest_below(self, index: usize) -> impl Iterator<Item = usize> {
        let turn = if index / 64 == self.word as usize { index % 64 } else { 0 };
        let mut bits = self.bits.rotate_right(turn as u32);
        std::iter::from_fn(move || {
            let highest = bits.checked_ilog2()? as usize;
            bits ^= 1 << highest;
            Some(64 * self.word as usize + (highest + turn) % 64)
        })
    }
}

#[derive(Default)]
pub(super) struct Words {
    /// In the order of arrival.
    pub groups: Vec<Group>,
    /// Where the deepest layer begins among them.
    pub deepest: usize,
    pub states: usize,
    pub is_out_of_range: bool,
    /// A bit for each index of the numbering.
    reached: Vec<u64>,
}

impl Words {
    #[inline]
    pub fn new(count: usize) -> Self {
        Self { reached: vec![0; count.div_ceil(64)], ..Self::default() }
    }

    /// Adds those of `bits` that are new to the deepest layer, and returns their group and them.
    #[inline(always)]
    pub fn add(&mut self, word: usize, bits: u64, parent: u32) -> Option<(usize, u64)> {
        let Some(reached) = self.reached.get_mut(word) else {
            // A word with no bits may lie past the last.
            self.is_out_of_range |= bits != 0;
            return None;
        };
        let new = bits & !*reached;
        if new == 0 {
            return None;
        }
        *reached |= new;
        self.states += new.count_ones() as usize;
        // Joining one of the last two groups more than halves the queue. Joining any would make
        // parents slow to find.
        let len = self.groups.len();
        for (back, group) in self.groups[self.deepest..].iter_mut().rev().take(2).enumerate() {
            if group.word as usize == word {
                group.bits |= new;
                return Some((len - 1 - back, new));
            }
        }
        push(&mut self.groups, Group { bits: new, word: word as u32, parent });
        Some((len, new))
    }

    #[inline(always)]
    pub fn prefetch(&self, word: usize) {
        prefetch(&self.reached, word);
    }

    pub fn has(&self, index: usize) -> bool {
        self.reached.get(index / 64).is_some_and(|bits| bits >> (index % 64) & 1 == 1)
    }

    #[inline]
    pub fn held(&self) -> Held {
        Held::new(self.states, bytes_of(&self.groups) + size_of_val(&self.reached[..]))
    }
}
