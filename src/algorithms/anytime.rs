//! Weighted A* that goes on after each solution, with less weight, for a cheaper one.

use super::best_first::BestFirst;
use super::priority::Priority;
use crate::model::costs::{least, saturating_add};
use crate::model::{Cost, Moves};
use crate::search::{Context, Forward, Halt, LowerBound, Score, SearchError, Solver, Step};
use crate::store::{Entry, Held, StoreOf};

const FIRST_WEIGHT: f64 = 4.0;

/// Each solution halves the weight's surplus over 1. Below this, the surplus is dropped.
const LEAST_SURPLUS: f64 = 0.05;

/// [Anytime search](crate::Search::anytime).
pub fn anytime<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    let priority = Priority::Weighted { weight: FIRST_WEIGHT, best: None };
    let weighted = BestFirst::new(heuristic, priority, Forward);
    Anytime::<P, _> { weighted, weight: FIRST_WEIGHT, best: None }
}

struct Anytime<P: Moves, H> {
    weighted: BestFirst<P::Cost, H>,
    weight: f64,
    best: Option<(Vec<P::State>, P::Cost)>,
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Anytime<P, H> {
    /// Keeps a solution, and orders the open list by a lower weight, without the states that can
    /// lead to nothing cheaper.
    fn improve(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
        states: Vec<P::State>,
    ) -> Result<(), SearchError> {
        let bound = self.least_sum(cx.puzzle(), store);
        let cost =
            cx.improve(states.clone(), least(bound, cx.limits().max_cost.unwrap_or(bound)))?;
        let surplus = (self.weight - 1.0) / 2.0;
        self.weight = if surplus < LEAST_SURPLUS { 1.0 } else { 1.0 + surplus };
        self.weighted.priority = Priority::Weighted { weight: self.weight, best: Some(cost) };
        self.best = Some((states, cost));

        let (table, entries) = (store.table.view(cx.puzzle()), Vec::from_iter(store.open.iter()));
        store.open.clear();
        for entry in entries.into_iter().filter(|entry| !table.is_closed(entry.node)) {
            if let Some(f) = self.weighted.priority.checked_f(table.g(entry.node), entry.h)? {
                store.open.push(Entry { f, ..entry });
            }
        }
        Ok(())
    }

    /// The least g + h of the open states, which any solution cheaper than the best must pass through.
    fn least_sum(&self, puzzle: &P, store: &StoreOf<P>) -> P::Cost {
        let table = store.table.view(puzzle);
        let open = store.open.iter().chain(self.weighted.current);
        let open = open.filter(|entry| !table.is_closed(entry.node));
        let best = self.best.as_ref().map_or(P::Cost::MAX, |&(_, cost)| cost);
        open.map(|entry| saturating_add(table.g(entry.node), entry.h)).fold(best, least)
    }
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Solver<P> for Anytime<P, H> {
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        self.weighted.start(cx, store)
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        loop {
            match (self.weighted.step(cx, store)?, &self.best) {
                (Step::Solved(states), _) => self.improve(cx, store, states)?,
                (Step::Exhausted, Some((states, _))) => return Ok(Step::Solved(states.clone())),
                (step, _) => return Ok(step),
            }
        }
    }

    fn held(&self, puzzle: &P) -> Held {
        let best = self.best.as_ref().map_or(&[][..], |(states, _)| states);
        Held::of_list(puzzle, best, |state| state)
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        self.weighted.score(puzzle, state, g)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        let best = self.best.as_ref().map(|(states, _)| states.clone());
        best.or_else(|| self.weighted.closest(puzzle, store))
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Cost(self.least_sum(puzzle, store)))
    }
}
