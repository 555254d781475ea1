//! The one rule for paths that are dropped because they pass the cost limit or overflow.
//!
//! A search that runs out of states has proved that there is no solution only if each state that
//! it dropped is a dead end, or was reached in another way.

use crate::model::costs::{least, saturating_add};
use crate::model::{Cost, Moves, State};
use crate::store::{Held, StoreOf, push};

pub(super) struct Dropped<S, C> {
    /// States that the search may yet reach, each with the g at which it was dropped.
    states: Vec<(S, C)>,
    /// The least g + h of those that it never will.
    lost: Option<C>,
}

impl<S: State, C: Cost> Dropped<S, C> {
    #[inline]
    pub fn new() -> Self {
        Self { states: Vec::new(), lost: None }
    }

    pub fn add(&mut self, state: S, g: C) {
        push(&mut self.states, (state, g));
    }

    /// Notes a solution, or part of one, that costs at least this and is given up for good.
    pub fn lose(&mut self, cost: C) {
        self.lost = Some(least(cost, self.lost.unwrap_or(cost)));
    }

    #[inline]
    pub fn is_listing(&self) -> bool {
        !self.states.is_empty()
    }

    /// Decides about the states that are listed, and gives the least cost of any solution that the
    /// search has lost. `estimate` gives the h of a state with its g.
    pub fn settle<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        estimate: impl Fn(&S, C) -> C,
        store: &StoreOf<P>,
    ) -> Option<C> {
        let table = store.table.view(puzzle);
        for (state, g) in std::mem::take(&mut self.states) {
            if table.find(&state).is_none()
                && let h = estimate(&state, g)
                && h < C::MAX
            {
                self.lose(saturating_add(g, h));
            }
        }
        self.lost
    }

    #[inline]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        Held::of_list(puzzle, &self.states, |(state, _)| state)
    }
}
