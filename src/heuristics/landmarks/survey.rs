//! One pass over a space, for what must be known before landmarks are placed in it.

use crate::algorithms::backward_test::test_moves_from;
use crate::model::costs::is_valid;
use crate::model::{Cost, Numbering, Reversible, checked_index, starts};
use crate::search::{Halt, SearchError, Watch, check_moves, is_sampled};

/// The part of a state that was not met.
pub(super) const NO_PART: u32 = u32::MAX;

pub(super) struct Survey {
    /// For each index, the part that moves in either direction connect it with.
    pub parts: Vec<u32>,
    pub part_count: usize,
    /// Whether every move has one back at the same cost.
    pub is_symmetric: bool,
    /// No cheapest path costs more: it is the sum of each state's dearest move.
    longest: f64,
}

impl Survey {
    pub fn new<P: Reversible>(
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
        others: impl IntoIterator<Item = P::State>,
        watch: &Watch,
    ) -> Result<Self, Halt> {
        let parts = vec![NO_PART; numbering.count()];
        let mut survey = Self { parts, part_count: 0, is_symmetric: true, longest: 0.0 };
        let (mut stack, mut outgoing, mut incoming) = (Vec::new(), Vec::new(), Vec::new());
        let (mut error, mut visited) = (None, 0_u64);
        for seed in starts(puzzle).chain(others) {
            survey.meet(
                checked_index(numbering, &seed).ok_or_else(|| SearchError::misnumbered(seed))?,
                &mut stack,
            );
            let is_new_part = !stack.is_empty();
            while let Some(index) = stack.pop() {
                if visited.is_multiple_of(256) {
                    watch.check(size_of_val(&survey.parts[..]) + size_of_val(&stack[..]))?;
                }
                visited += 1;
                let state = numbering.state_at(index);
                let mut note = |arcs: &mut Vec<_>, other, cost: P::Cost| {
                    let index = numbering.index(&other);
                    if !is_valid(cost) {
                        error = Some(SearchError::invalid_cost(cost));
                    } else if index >= numbering.count()
                        || is_sampled(visited) && numbering.state_at(index) != other
                    {
                        error = Some(SearchError::misnumbered(other));
                    } else if cost <= P::Cost::MAX {
                        arcs.push((index, cost.to_f64()));
                    }
                };
                puzzle.moves(&state, |_, to, cost| note(&mut outgoing, to, cost));
                puzzle.moves_into(&state, |from, cost| note(&mut incoming, from, cost));
                error.take().map_or(check_moves(puzzle), Err)?;
                if !P::IS_TESTED && is_sampled(visited) {
                    test_moves_from(puzzle, &state)?;
                }
                survey.measure(&mut outgoing, &mut incoming);
                for (neighbour, _) in outgoing.drain(..).chain(incoming.drain(..)) {
                    survey.meet(neighbour, &mut stack);
                }
            }
            survey.part_count += usize::from(is_new_part);
        }
        Ok(survey)
    }

    /// The power of two to whose multiples costs are rounded down. Every sum of them is then exact,
    /// so no rounding can make an estimate too high. Whole costs lose nothing.
    #[inline]
    pub fn unit(&self) -> f64 {
        let digits = self.longest.clamp(1e-200, f64::MAX).log2().floor() as i32 + 1;
        2_f64.powi(digits - f64::MANTISSA_DIGITS as i32)
    }

    #[inline]
    fn meet(&mut self, index: usize, stack: &mut Vec<usize>) {
        let part = &mut self.parts[index];
        if *part == NO_PART {
            *part = self.part_count as u32;
            stack.push(index);
        }
    }

    #[inline]
    fn measure(&mut self, outgoing: &mut [(usize, f64)], incoming: &mut [(usize, f64)]) {
        self.longest += outgoing.iter().map(|arc| arc.1).fold(0.0, f64::max);
        if self.is_symmetric && outgoing != incoming {
            for arcs in [&mut *outgoing, &mut *incoming] {
                arcs.sort_unstable_by_key(|arc| (arc.0, arc.1.to_bits()));
            }
            self.is_symmetric = outgoing == incoming;
        }
    }
}
