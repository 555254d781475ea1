//! Testing that landmarks fit a puzzle's moves.

use super::Tables;
use super::survey::NO_PART;
use crate::model::{Cost, Numbering, Reversible, starts};
use crate::search::{SearchError, check_moves, name};
use indexmap::IndexSet;

/// How many states are tested near the starts and the goals, and how many elsewhere.
const SAMPLE: usize = 512;

impl Tables {
    /// A move that joins two parts, or is cheaper than the distances allow, makes estimates too high.
    pub fn test_fit<P: Reversible>(
        &self,
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
    ) -> Result<(), SearchError> {
        let mut sample = IndexSet::<_, foldhash::fast::RandomState>::default();
        sample.extend(starts(puzzle).map(|start| numbering.index(&start)));
        puzzle.goals(|goal| sample.extend([numbering.index(&goal)]));
        let mut tested = 0;
        while let Some(&index) = sample.get_index(tested).filter(|_| tested < SAMPLE) {
            self.test_state(puzzle, numbering, index, |next| sample.extend([next]))?;
            tested += 1;
        }
        let mut spread = (0..self.parts.len()).step_by(self.parts.len() / SAMPLE + 1);
        spread.try_for_each(|index| self.test_state(puzzle, numbering, index, drop))
    }

    fn test_state<P: Reversible>(
        &self,
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
        index: usize,
        mut reach: impl FnMut(usize),
    ) -> Result<(), SearchError> {
        let Some(&part) = self.parts.get(index).filter(|&&part| part != NO_PART) else {
            return Ok(());
        };
        let (state, mut fits) = (numbering.state_at(index), true);
        puzzle.moves(&state, |_, to, cost| {
            let next = numbering.index(&to);
            // The survey takes an infinite cost for no move.
            if cost <= P::Cost::MAX && cost >= P::Cost::ZERO {
                fits &= self.parts.get(next) == Some(&part)
                    && self.distances.allows(index, next, cost.to_f64());
                reach(next);
            }
        });
        check_moves(puzzle)?;
        if fits { Ok(()) } else { Err(SearchError::WrongLandmarks(name(&state))) }
    }
}
