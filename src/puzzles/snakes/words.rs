//! Throwing from 64 cells at once.

use super::word_jumps::WordJumps;
use super::{Board, Cell};
use crate::{Moves, WordMoves};
use std::hint::black_box;

/// The highest throw that shifting can play: the cells that a word reaches then fit in two.
const MAX_SHIFT: u32 = 64;

/// On fewer cells, finding the path again takes most of what the words save.
const FEWEST_CELLS: Cell = 256;

impl WordMoves for Board {
    #[inline(always)]
    fn word_moves(&self, word: usize, cells: u64, mut emit: impl FnMut(usize, u64)) {
        let (rules, cells) = (self.rules(), cells & !self.word_goals(word, cells));
        let walked = match (rules.dice, rules.faces) {
            (1, 6) => walk(cells, 1, 6),
            _ if rules.highest_throw() <= MAX_SHIFT => {
                walk(cells, rules.dice, rules.highest_throw())
            }
            _ => return self.throw_from_each(word, cells, &mut emit),
        };
        self.land(word, walked as u64, &mut emit);
        self.land(word + 1, (walked >> 64) as u64, &mut emit);
    }

    #[inline(always)]
    fn word_goals(&self, word: usize, cells: u64) -> u64 {
        if word == self.cells() as usize / 64 { cells & 1 << (self.cells() % 64) } else { 0 }
    }

    #[inline(always)]
    fn prefetch_word(&self, word: usize) {
        let WordJumps { words, ends } = &self.word_jumps;
        black_box(words.get(word).and_then(|&(_, first)| ends.get(first).copied()));
    }
}

impl Board {
    /// Whether `bit-bfs` is quicker than `bfs` here.
    #[inline]
    pub(super) fn suits_words(&self) -> bool {
        self.cells() >= FEWEST_CELLS && self.rules().highest_throw() <= MAX_SHIFT
    }

    /// Emits where one rests after walking to each of these cells.
    #[inline(always)]
    fn land(&self, word: usize, walked: u64, emit: &mut impl FnMut(usize, u64)) {
        let WordJumps { words, ends } = &self.word_jumps;
        let Some(&(mask, first)) = words.get(word).filter(|_| walked != 0) else { return };
        emit(word, walked & !mask);
        let mut others = walked & mask;
        while others != 0 {
            let cell = 64 * word as Cell + others.trailing_zeros();
            let rest = if cell <= self.cells() {
                let earlier = mask & !(u64::MAX << others.trailing_zeros());
                ends[first + earlier.count_ones() as usize]
            } else {
                let Some(landing) = self.landing_after(cell) else { break };
                self.rest(landing)
            };
            emit_cell(rest, emit);
            others &= others - 1;
        }
    }

    #[cold]
    fn throw_from_each(&self, word: usize, cells: u64, emit: &mut impl FnMut(usize, u64)) {
        for bit in (0..64).filter(|bit| cells >> bit & 1 == 1) {
            self.moves(&(64 * word as Cell + bit), |_, to, _| emit_cell(to, emit));
        }
    }
}

#[inline(always)]
fn emit_cell(cell: Cell, emit: &mut impl FnMut(usize, u64)) {
    emit(cell as usize / 64, 1 << (cell % 64));
}

/// The cells from `lowest` to `highest` beyond any of `cells`. Each shift doubles the throws covered.
#[inline(always)]
fn walk(cells: u64, lowest: u32, highest: u32) -> u128 {
    let (mut walked, mut covered) = (u128::from(cells) << lowest, 1);
    while covered <= highest - lowest {
        let more = covered.min(highest - lowest + 1 - covered);
        walked |= walked << more;
        covered += more;
    }
    walked
}
