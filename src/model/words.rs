use super::{Moves, Numbering};

/// A numbered puzzle that can move 64 states at once, as [`Search::bit_bfs`](crate::Search::bit_bfs)
/// does.
///
/// A *word* is 64 states in a row of the puzzle's [`Numbering`]: bit `i` of word `w` stands for the
/// state with the index `64 * w + i`. It pays where moves are shifts, and states that are equally
/// far from the start lie close together. `examples/coins.rs` is a whole puzzle of that kind.
pub trait WordMoves: Moves {
    /// Calls `emit(word, bits)` for the states that one move reaches from any of these `bits` of
    /// this `word`. It may emit a word more than once, and a word with no bits.
    ///
    /// [`check_plugin`](crate::study::check_plugin) tests it against [`Moves::moves`].
    fn word_moves(&self, word: usize, bits: u64, emit: impl FnMut(usize, u64));

    /// Those of `bits` that are goals. By default each is tested in turn.
    #[inline]
    fn word_goals(&self, word: usize, bits: u64) -> u64 {
        let Some(numbering) = self.numbering() else { return 0 };
        let is_goal = |&bit: &usize| self.is_goal(&numbering.state_at(64 * word + bit));
        each_bit(bits).filter(is_goal).fold(0, |goals, bit| goals | 1 << bit)
    }

    /// A hint that a word will soon be moved. A puzzle with large tables can read that word's
    /// entries here, without branching on them, to bring them into the cache.
    #[inline]
    fn prefetch_word(&self, _word: usize) {}
}

/// The places of the bits that are set in a [word](WordMoves), from the lowest.
#[inline(always)]
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
