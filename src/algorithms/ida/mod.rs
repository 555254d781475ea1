//! IDA*: depth-first search, begun again with a higher bound on f in each round.

mod in_place;
mod plateau;
mod pool;
mod seen;
mod stack;
mod threaded;

pub use in_place::ida_in_place;
pub(super) use stack::{Pending, Stack};
pub use threaded::threaded_ida;

use crate::model::costs::least;
use crate::model::{Cost, Moves, State};
use crate::search::{
    Arrival, Context, Forward, Halt, LowerBound, Score, SearchError, Solver, Step, Waiting,
};
use crate::store::{Held, StoreOf};
use seen::{Seen, Transpositions};

/// [IDA*](crate::Search::ida).
#[inline]
pub fn ida<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    Ida::new(heuristic, ())
}

/// [IDA* with a table of seen states](crate::Search::ida_table).
#[inline]
pub fn ida_table<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    Ida::new(heuristic, Transpositions::new())
}

struct Ida<S, C, H, T = ()> {
    heuristic: H,
    seen: T,
    stack: Stack<S, C>,
    /// The greatest f that this round follows.
    bound: C,
    /// The least f that it has found above that.
    next_bound: Option<C>,
}

impl<S: State, C: Cost, H, T: Seen<S, C>> Ida<S, C, H, T> {
    fn new(heuristic: H, seen: T) -> Self {
        Self { heuristic, seen, stack: Stack::new(), bound: C::ZERO, next_bound: None }
    }

    /// Searches what is on the stack, within the bound.
    fn search<P>(&mut self, cx: &mut Context<'_, P>) -> Result<Step<S>, Halt>
    where
        P: Moves<State = S, Cost = C>,
        H: Fn(&P, &S) -> C,
    {
        let puzzle = cx.puzzle();
        while cx.has_time() {
            let Some(state) = self.stack.descend() else { return Ok(Step::Exhausted) };
            if puzzle.is_goal(state) {
                return Ok(Step::Solved(self.stack.states()));
            }
            let (from, mut children) = self.stack.branch();
            cx.expand(
                &Forward,
                from,
                #[inline(always)]
                |state, g| {
                    if children.is_step_back(&state) || children.closes_free_cycle(&state, g) {
                        return Ok(Arrival::Duplicate);
                    }
                    let Some(Score { h, f, .. }) =
                        Score::checked(g, (self.heuristic)(puzzle, &state))?
                    else {
                        return Ok(Arrival::Pruned);
                    };
                    if f > self.bound {
                        self.next_bound = Some(least(f, self.next_bound.unwrap_or(f)));
                        return Ok(Arrival::Pruned);
                    } else if self.seen.is_duplicate(&state, g) {
                        return Ok(Arrival::Duplicate);
                    }
                    children.push(state, g, h);
                    Ok(Arrival::New)
                },
            )?;
            children.finish(cx);
        }
        Ok(Step::Continue)
    }

    /// Begins the next round, and says whether anything lay beyond the bound of the last.
    #[cold]
    fn deepen<P>(&mut self, cx: &mut Context<'_, P>) -> Result<bool, Halt>
    where
        P: Moves<State = S, Cost = C>,
        H: Fn(&P, &S) -> C,
    {
        self.bound = self.next_bound.unwrap_or(C::MAX);
        if self.next_bound.take().is_none() {
            return Ok(false);
        }
        cx.check_lower_bound(self.bound)?;
        cx.announce_bound(self.bound);
        self.seen.begin_round();
        for (state, h) in self.starts(cx)?.into_iter().rev() {
            if h <= self.bound {
                self.seen.is_duplicate(&state, C::ZERO);
                self.stack.pending.push(Pending { state, g: C::ZERO, h, depth: 0 });
            } else {
                self.next_bound = Some(least(h, self.next_bound.unwrap_or(h)));
            }
        }
        Ok(true)
    }

    /// The starts that are no dead ends, each with its h.
    fn starts<P>(&self, cx: &Context<'_, P>) -> Result<Vec<(S, C)>, SearchError>
    where
        P: Moves<State = S, Cost = C>,
        H: Fn(&P, &S) -> C,
    {
        let mut starts = Vec::new();
        for start in cx.starts() {
            let score = Score::checked(C::ZERO, (self.heuristic)(cx.puzzle(), &start))?;
            starts.extend(score.map(|score| (start, score.h)));
        }
        Ok(starts)
    }
}

impl<P: Moves, H, T> Solver<P> for Ida<P::State, P::Cost, H, T>
where
    H: Fn(&P, &P::State) -> P::Cost,
    T: Seen<P::State, P::Cost>,
{
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        self.next_bound = self.starts(cx)?.into_iter().map(|(_, h)| h).reduce(least);
        self.seen.fit(cx.puzzle(), cx.limits())?;
        self.stack.begin(cx.puzzle().start());
        cx.note_frontier(cx.starts().count());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        _: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        loop {
            match self.search(cx)? {
                Step::Exhausted if self.deepen(cx)? => {}
                step => return Ok(step),
            }
        }
    }

    fn held(&self, puzzle: &P) -> Held {
        self.stack.held(puzzle) + self.seen.held(puzzle)
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::new(g, (self.heuristic)(puzzle, state))
    }

    fn closest(&self, _: &P, _: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.stack.closest.states()
    }

    fn lower_bound(&self, _: &P, _: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Cost(self.bound))
    }

    fn frontier(&self, _: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        self.stack.pending.iter().rev().take(most).map(Waiting::from).collect()
    }
}
