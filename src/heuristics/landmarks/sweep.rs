//! A puzzle as Dijkstra's algorithm sees it from a landmark.

use crate::model::{Cost, Moves, Numbering, Reversible};
use crate::search::Direction;

/// Its states are the puzzle's indices, and its costs are whole units.
pub(super) struct Sweep<'a, P, N> {
    pub puzzle: &'a P,
    pub numbering: &'a N,
    pub direction: Direction,
    /// One landmark in each part of the space. There is at least one.
    pub landmarks: &'a [usize],
    pub unit: f64,
}

impl<P: Reversible, N: Numbering<P::State>> Moves for Sweep<'_, P, N> {
    type State = usize;
    type Move = ();
    type Cost = u64;

    fn start(&self) -> usize {
        self.landmarks[0]
    }

    fn other_starts(&self, emit: impl FnMut(usize)) {
        self.landmarks.iter().copied().for_each(emit);
    }

    fn is_goal(&self, _: &usize) -> bool {
        false
    }

    #[inline]
    fn moves(&self, &index: &usize, mut emit: impl FnMut((), usize, u64)) {
        let (state, per_cost) = (self.numbering.state_at(index), self.unit.recip());
        let mut reach = |other, cost: P::Cost| {
            if cost <= P::Cost::MAX {
                let units = (safely_below(cost.to_f64()) * per_cost) as i64;
                // `to_f64` rounds a cost with many digits to the nearest, which may be up.
                let is_above = P::Cost::floor_of(units as f64 * self.unit) > cost;
                emit((), self.numbering.index(&other), (units - i64::from(is_above)).max(0) as u64);
            }
        };
        match self.direction {
            Direction::Forward => self.puzzle.moves(&state, |_, to, cost| reach(to, cost)),
            Direction::Backward => self.puzzle.moves_into(&state, reach),
        }
    }

    #[inline]
    fn numbering(&self) -> Option<impl Numbering<usize>> {
        Some(Indices(self.numbering.count()))
    }

    fn has_failed(&self) -> bool {
        self.puzzle.has_failed()
    }
}

/// A long fraction may stand for a decimal just below it, whose sums are exact to the last digit.
#[inline]
fn safely_below(cost: f64) -> f64 {
    let is_short = cost == cost as i64 as f64 || cost == f64::from(cost as f32);
    if is_short { cost } else { cost * (1.0 - 4.0 * f64::EPSILON) }
}

struct Indices(usize);

impl Numbering<usize> for Indices {
    #[inline]
    fn count(&self) -> usize {
        self.0
    }

    #[inline]
    fn index(&self, &index: &usize) -> usize {
        index
    }

    #[inline]
    fn state_at(&self, index: usize) -> usize {
        index
    }
}
