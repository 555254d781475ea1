use super::cell::{Cell, Jump};

/// The jumps, by the word in which they begin. On a large board this stays in the cache, where a
/// table of every cell does not.
#[derive(Clone)]
pub(super) struct WordJumps {
    /// A bit for each cell on which one does not simply rest, because a jump begins there or it is
    /// past the end; and the place in `ends` of the word's first jump.
    pub words: Vec<(u64, usize)>,
    /// Where one rests after each jump.
    pub ends: Vec<Cell>,
}

impl WordJumps {
    pub fn new(cells: Cell, jumps: &[Jump], ends: Vec<Cell>) -> Self {
        let last = cells as usize / 64;
        let mut words = vec![(0, 0); last + 2];
        for (at, jump) in jumps.iter().enumerate().rev() {
            let (mask, first) = &mut words[jump.from as usize / 64];
            (*mask, *first) = (*mask | 1 << (jump.from % 64), at);
        }
        words[last].0 |= u64::MAX << (cells % 64) << 1;
        words[last + 1].0 = u64::MAX;
        Self { words, ends }
    }
}
