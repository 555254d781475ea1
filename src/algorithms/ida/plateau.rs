//! Finding cycles that cost nothing, which no bound on cost would end.

use crate::model::{Cost, State};
use indexmap::IndexSet;

/// A plateau up to this long is simply scanned.
const SHORT: usize = 16;

/// A plateau is a stretch of the path on which the cost does not rise. Scanning a long one at each
/// step would take quadratic time, so the path is then indexed.
pub(super) struct Plateaus<S> {
    /// The states of the path as it was when last asked, each with the depth at which its plateau
    /// begins. Most searches never need it.
    index: Option<IndexSet<(S, usize), foldhash::fast::RandomState>>,
    /// How much of the index is still true.
    unchanged: usize,
}

impl<S: State> Plateaus<S> {
    pub const NONE: Self = Self { index: None, unchanged: 0 };

    /// Notes that the path has changed from this depth on.
    #[inline(always)]
    pub fn leave(&mut self, depth: usize) {
        self.unchanged = self.unchanged.min(depth);
    }

    /// Whether `state` is on the plateau at the end of `path`, whose cost is `g`.
    #[inline(always)]
    pub fn last_has<C: Cost>(&mut self, path: &[(S, C)], g: C, state: &S) -> bool {
        if path.len() > SHORT && path[path.len() - 1 - SHORT].1 == g {
            return self.look_up(path, state.clone());
        }
        path.iter().rev().take_while(|(_, cost)| *cost == g).any(|(other, _)| other == state)
    }

    #[cold]
    fn look_up<C: Cost>(&mut self, path: &[(S, C)], state: S) -> bool {
        let index = self.index.get_or_insert_default();
        while index.len() > self.unchanged {
            index.pop();
        }
        let mut begins = index.last().map_or(0, |&(_, begins)| begins);
        for (depth, (passed, cost)) in path.iter().enumerate().skip(index.len()) {
            if *cost != path[begins].1 {
                begins = depth;
            }
            index.insert((passed.clone(), begins));
        }
        self.unchanged = index.len();
        index.contains(&(state, begins))
    }

    /// An entry has a hash too, and the table has a word and a byte for it.
    pub fn bytes(&self) -> usize {
        self.index
            .as_ref()
            .map_or(0, |index| index.capacity() * (size_of::<(S, usize, u64)>() + 10))
    }
}
