//! What the search for the cheapest solution proves about every state that it reached.

use crate::model::costs::saturating_add;
use crate::model::{Cost, Moves, State};
use crate::store::Table;

/// A state that is reached for g is at least `least - g` from a goal, or there would be a cheaper
/// solution. This is the estimate of Adaptive A* (Koenig and Likhachev).
pub(super) struct Learned<S, C> {
    pub table: Table<S, C>,
    /// The cost of the cheapest solution.
    pub least: C,
}

impl<S: State, C: Cost> Learned<S, C> {
    /// Whether these costs subtract exactly. A rounded difference might be too high.
    pub const IS_SOUND: bool = C::ROUNDING_ERROR == 0.0 && C::RADIX_KEY.is_some();

    /// Gives the larger of a state's estimate and what is proved. An invalid estimate stays, to be
    /// refused.
    #[inline]
    pub fn improver(&self, puzzle: &impl Moves<State = S>) -> impl Fn(&S, C) -> C {
        let table = self.table.view(puzzle);
        move |state, h| {
            let g = table.find(state).map(|node| table.g(node));
            let Some(g) = g.filter(|&g| g < self.least) else { return h };
            let proved = self.least.excess_over(g);
            // A user's cost may subtract by way of `f64`, so the sum is checked.
            let is_higher = C::ZERO <= h && h < proved;
            if is_higher && saturating_add(g, proved) <= self.least { proved } else { h }
        }
    }
}
