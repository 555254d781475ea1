//! Testing a puzzle's word moves against its ordinary ones.

use crate::Poller;
use crate::solver::each_bit;
use indexmap::IndexMap;
use std::collections::HashSet;

/// Both kinds of a puzzle's moves, on the indices of its numbering.
#[allow(clippy::type_complexity, reason = "each is the signature of a trait's method")]
pub(super) struct Words<'a> {
    pub moves: &'a dyn Fn(usize, &mut dyn FnMut(usize)),
    pub is_goal: &'a dyn Fn(usize) -> bool,
    pub word_moves: &'a dyn Fn(usize, u64, &mut dyn FnMut(usize, u64)),
    pub word_goals: &'a dyn Fn(usize, u64) -> u64,
}

impl Words<'_> {
    /// Moves each state as a word of its own, and then all those of one word together. It gives the
    /// first word and bits on which the two kinds differ.
    pub fn first_disagreement(
        &self,
        indices: &mut dyn Iterator<Item = usize>,
        poller: &Poller,
    ) -> Option<(usize, u64)> {
        poller.result().ok()?;
        let mut words = IndexMap::<usize, u64>::new();
        for index in poller.over(indices) {
            *words.entry(index / 64).or_default() |= 1 << (index % 64);
        }
        words.into_iter().find_map(|(word, all)| {
            let mut parts = poller.over(each_bit(all).map(|bit| 1 << bit).chain([all]));
            Some((word, parts.find(|&bits| !self.agree(word, bits))?))
        })
    }

    fn agree(&self, word: usize, bits: u64) -> bool {
        let (mut singly, mut together, mut goals) = (HashSet::new(), HashSet::new(), 0);
        for bit in each_bit(bits) {
            (self.moves)(64 * word + bit, &mut |to| _ = singly.insert(to));
            goals |= u64::from((self.is_goal)(64 * word + bit)) << bit;
        }
        (self.word_moves)(word, bits, &mut |word, bits| {
            together.extend(each_bit(bits).map(|bit| word.saturating_mul(64) | bit));
        });
        singly == together && goals == (self.word_goals)(word, bits)
    }
}
