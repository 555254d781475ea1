//! Depth-first search, begun again with one more move allowed in each round.

use super::ida::{Pending, Stack};
use crate::model::{Cost, Moves};
use crate::search::{Arrival, Context, Halt, LowerBound, Saturating, Solver, Step, Waiting};
use crate::store::{Held, StoreOf};

/// [Iterative-deepening depth-first search](crate::Search::iddfs).
pub fn iddfs<P: Moves>() -> impl Solver<P> {
    Iddfs { stack: Stack::new(), bound: 0, next_bound: Some(0) }
}

struct Iddfs<S, C> {
    stack: Stack<S, C>,
    /// The most moves that this round follows.
    bound: u32,
    /// One more, once some path has been cut off.
    next_bound: Option<u32>,
}

impl<P: Moves> Solver<P> for Iddfs<P::State, P::Cost> {
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        self.stack.begin(cx.puzzle().start());
        cx.note_frontier(cx.starts().count());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        _: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let zero = P::Cost::ZERO;
        while cx.has_time() {
            let Some(state) = self.stack.descend() else {
                let Some(bound) = self.next_bound.take() else { return Ok(Step::Exhausted) };
                self.bound = bound;
                cx.announce_bound(P::Cost::floor_of(bound.into()));
                let starts = cx.starts().map(|state| Pending { state, g: zero, h: zero, depth: 0 });
                self.stack.pending.extend(starts);
                self.stack.pending.reverse();
                continue;
            };
            if cx.puzzle().is_goal(state) {
                return Ok(Step::Solved(self.stack.states()));
            }
            let (from, mut children) = self.stack.branch();
            cx.expand(&Saturating, from, |state, g| {
                if children.is_on_path(&state) {
                    return Ok(Arrival::Duplicate);
                } else if children.depth() > self.bound {
                    self.next_bound = Some(children.depth());
                    return Ok(Arrival::Pruned);
                }
                children.push(state, g, zero);
                Ok(Arrival::New)
            })?;
            children.finish(cx);
        }
        Ok(Step::Continue)
    }

    fn held(&self, puzzle: &P) -> Held {
        self.stack.held(puzzle)
    }

    fn closest(&self, _: &P, _: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.stack.closest.states()
    }

    fn lower_bound(&self, _: &P, _: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Moves(self.bound as usize))
    }

    fn frontier(&self, _: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        self.stack.pending.iter().rev().take(most).map(Waiting::from).collect()
    }
}
