//! What an algorithm is.

use super::context::Context;
use super::error::Halt;
use super::event::{Score, Waiting};
use crate::model::Moves;
use crate::store::{Held, StoreOf};
use std::collections::HashSet;

/// A search algorithm, with its progress on one puzzle.
///
/// It expands states through the [`Context`], and may keep them in the [`Store`](crate::solver::Store)
/// that it is lent. Its solution is replayed. `examples/own_astar.rs` has a whole one.
pub trait Solver<P: Moves> {
    /// Takes in the puzzle's [starts](Context::starts). It is called once, with an empty store.
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt>;

    /// Expands states for as long as the context [has time](Context::has_time), or just one, or ends
    /// the search. A run pauses only between steps.
    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt>;

    /// What it holds besides the store, for the memory limit and the counters.
    fn held(&self, puzzle: &P) -> Held;

    /// The g, h and f of a state that is reached for `g`, as a tracer is to be told them.
    fn score(&self, _puzzle: &P, _state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::blind(g)
    }

    /// The states from a start to the one that seems closest to a goal.
    fn closest(&self, _puzzle: &P, _store: &StoreOf<P>) -> Option<Vec<P::State>> {
        None
    }

    /// What it has proved of any solution that it has yet to find.
    fn lower_bound(&self, _puzzle: &P, _store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        None
    }

    /// Up to `most` of the states that wait, the next first. By default they are those of the
    /// store's open list.
    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        let waiting = waiting_in(puzzle, store).take(most);
        waiting
            .map(|(state, g)| Waiting::new(state.clone(), self.score(puzzle, &state, g)))
            .collect()
    }
}

/// The open states of a store with their g, each once, the next first.
pub(crate) fn waiting_in<P: Moves>(
    puzzle: &P,
    store: &StoreOf<P>,
) -> impl Iterator<Item = (P::State, P::Cost)> {
    let (table, mut listed) = (store.table.view(puzzle), HashSet::new());
    store.open.iter().filter_map(move |entry| {
        let is_waiting = !table.is_closed(entry.node) && listed.insert(table.id(entry.node));
        is_waiting.then(|| (table.state(entry.node), table.g(entry.node)))
    })
}

/// How a step went.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<S> {
    /// There is more to do.
    Continue,
    /// These states lead from a start to a goal.
    Solved(Vec<S>),
    /// No state is left, and the solver dropped none that might have led to a goal.
    Exhausted,
}

/// What no solution is below.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LowerBound<C> {
    /// A cost, provided that the heuristic is admissible.
    Cost(C),
    /// A number of moves.
    Moves(usize),
}

impl<P: Moves, A: Solver<P> + ?Sized> Solver<P> for Box<A> {
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        (**self).start(cx, store)
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        (**self).step(cx, store)
    }

    fn held(&self, puzzle: &P) -> Held {
        (**self).held(puzzle)
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        (**self).score(puzzle, state, g)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        (**self).closest(puzzle, store)
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        (**self).lower_bound(puzzle, store)
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        (**self).frontier(puzzle, store, most)
    }
}
