//! IDA* on one state, which it changes move by move.

use crate::algorithms::in_place_test::broken_promise;
use crate::model::costs::{is_valid, least};
use crate::model::{Cost, InPlace, Moves};
use crate::search::{
    Arrival, Context, Forward, Halt, LowerBound, Score, SearchError, Solver, Source, Step, Waiting,
    is_sampled, name,
};
use crate::store::{Held, StoreOf, bytes_of};
use indexmap::IndexSet;

/// [IDA* in place](crate::Search::ida_in_place).
pub fn ida_in_place<P: InPlace>() -> impl Solver<P> {
    let (starts, path, pending, plateaus) = Default::default();
    let (bound, next_bound) = (P::Cost::ZERO, None);
    InPlaceIda::<P> { state: None, starts, path, pending, plateaus, bound, next_bound }
}

struct InPlaceIda<P: Moves> {
    /// The state at the end of the path.
    state: Option<P::State>,
    /// The starts that this round has yet to take, the next last.
    starts: Vec<P::State>,
    /// The moves that have been made, each with the length of `plateaus` before it.
    path: Vec<(Pending<P>, usize)>,
    /// The next is last.
    pending: Vec<Pending<P>>,
    /// The states of the path that a free move has left, each with its depth less the free moves
    /// before it. No bound on cost would end a cycle of those.
    plateaus: IndexSet<(P::State, usize), foldhash::fast::RandomState>,
    bound: P::Cost,
    next_bound: Option<P::Cost>,
}

/// The g and the h of a state.
type Costs<P> = (<P as Moves>::Cost, <P as Moves>::Cost);

/// A move from the state `depth` moves along the path, with the g and the h after it.
struct Pending<P: Moves> {
    step: P::Move,
    g: P::Cost,
    h: P::Cost,
    depth: usize,
}

impl<P: InPlace> InPlaceIda<P> {
    /// Takes back moves as far as the next one that waits, and makes that. Returns its g and h.
    #[inline(always)]
    fn descend(&mut self, puzzle: &P) -> Option<Costs<P>> {
        loop {
            let (state, next) = (self.state.as_mut()?, self.pending.pop()?);
            if let Some(&(_, plateaus)) = self.path.get(next.depth) {
                self.path
                    .drain(next.depth..)
                    .rev()
                    .for_each(|(it, _)| puzzle.undo(state, &it.step));
                self.plateaus.truncate(plateaus);
            }
            let (&Pending { g, h, depth, .. }, before) = (&next, self.plateaus.len());
            let is_free = g == self.path.last().map_or(P::Cost::ZERO, |(last, _)| last.g);
            if is_free {
                self.plateaus.insert((state.clone(), depth - before));
            }
            puzzle.make(state, &next.step);
            self.path.push((next, before));
            if !is_free || !self.plateaus.contains(&(state.clone(), depth - before)) {
                return Some((g, h));
            }
        }
    }

    /// Goes to the next start within the bound, of this round or a later one. Returns its g and h.
    #[cold]
    fn restart(&mut self, cx: &mut Context<'_, P>) -> Result<Option<Costs<P>>, Halt> {
        self.state = self.states(cx.puzzle()).and_then(|states| states.into_iter().next());
        self.path.clear();
        self.plateaus.clear();
        loop {
            let Some(start) = self.starts.pop() else {
                self.bound = self.next_bound.unwrap_or(P::Cost::MAX);
                if self.next_bound.take().is_none() {
                    return Ok(None);
                }
                cx.check_lower_bound(self.bound)?;
                cx.announce_bound(self.bound);
                self.starts = cx.starts().collect();
                self.starts.reverse();
                continue;
            };
            match Score::checked(P::Cost::ZERO, cx.puzzle().estimate(&start))? {
                Some(Score { g, h, .. }) if h <= self.bound => {
                    self.state = Some(start);
                    return Ok(Some((g, h)));
                }
                beyond => {
                    self.next_bound =
                        beyond.map(|it| it.f).into_iter().chain(self.next_bound).reduce(least)
                }
            }
        }
    }

    /// Puts the moves that keep within the bound on the stack, and returns how many there are in all.
    #[inline(always)]
    fn push_moves(&mut self, puzzle: &P, g: P::Cost, h: P::Cost) -> Result<u64, SearchError> {
        let Self { state: Some(state), path, pending, bound, .. } = self else { return Ok(0) };
        let (previous, older) = (path.last().map(|(last, _)| &last.step), pending.len());
        let (mut count, mut beyond, mut error) = (0, P::Cost::MAX, None);
        let (bound, depth) = (*bound, path.len());
        puzzle.list_moves(
            state,
            #[inline(always)]
            |step, cost| {
                count += 1;
                let h = puzzle.estimate_after(state, h, &step);
                let sums = g.checked_add(cost).and_then(|g| Some((g, g.checked_add(h)?)));
                match sums.filter(|_| is_valid(cost) && is_valid(h) && h < P::Cost::MAX) {
                    None => error = error.take().or(fault(cost, h)),
                    Some(_) if previous.is_some_and(|last| puzzle.steps_back(last, &step)) => {}
                    Some((_, f)) if f > bound => beyond = least(beyond, f),
                    Some((g, _)) => pending.push(Pending { step, g, h, depth }),
                }
            },
        );
        pending[older..].reverse();
        if beyond < P::Cost::MAX {
            self.next_bound = Some(least(beyond, self.next_bound.unwrap_or(beyond)));
        }
        error.map_or(Ok(count), Err)
    }

    /// Expands the state by its plain moves as well, for the limits, a tracer and the sampled test.
    #[cold]
    #[inline(never)]
    fn expand_plainly(&self, cx: &mut Context<'_, P>, g: P::Cost) -> Result<(), Halt> {
        let (puzzle, Some(state)) = (cx.puzzle(), &self.state) else { return Ok(()) };
        let is_tested = is_sampled(cx.stats().expanded);
        if let Some(promise) = is_tested.then(|| broken_promise(puzzle, state)).flatten() {
            return Err(SearchError::WrongInPlace { state: name(state), promise }.into());
        }
        let parent = self.path.last().map(|(last, _)| {
            let mut parent = state.clone();
            puzzle.undo(&mut parent, &last.step);
            parent
        });
        cx.expand(&Forward, Source { state, parent: parent.as_ref(), g }, |next, g| {
            Ok(match Score::checked(g, puzzle.estimate(&next))? {
                _ if parent.as_ref() == Some(&next) => Arrival::Duplicate,
                Some(score) if score.f <= self.bound => Arrival::New,
                _ => Arrival::Pruned,
            })
        })
    }

    /// The states of the path, from its start.
    fn states(&self, puzzle: &P) -> Option<Vec<P::State>> {
        let mut states = vec![self.state.clone()?];
        for (made, _) in self.path.iter().rev() {
            let mut before = states.last()?.clone();
            puzzle.undo(&mut before, &made.step);
            states.push(before);
        }
        states.reverse();
        Some(states)
    }
}

/// What is wrong with a move whose f cannot be had. A dead end is no error.
#[cold]
fn fault<C: Cost>(cost: C, h: C) -> Option<SearchError> {
    if !is_valid(cost) {
        Some(SearchError::invalid_cost(cost))
    } else if !is_valid(h) {
        Some(SearchError::invalid_estimate(h))
    } else {
        (h < C::MAX).then_some(SearchError::CostOverflow)
    }
}

impl<P: InPlace> Solver<P> for InPlaceIda<P> {
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        for start in cx.starts() {
            let score = Score::checked(P::Cost::ZERO, cx.puzzle().estimate(&start))?;
            self.next_bound = score.map(|it| it.f).into_iter().chain(self.next_bound).reduce(least);
        }
        self.state = Some(cx.puzzle().start());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        _: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        while cx.has_time() {
            let next = self.descend(puzzle).map_or_else(|| self.restart(cx), |next| Ok(Some(next)));
            let Some((g, h)) = next? else { return Ok(Step::Exhausted) };
            if self.state.as_ref().is_some_and(|state| puzzle.is_goal(state)) {
                return Ok(Step::Solved(self.states(puzzle).unwrap_or_default()));
            }
            if !is_sampled(cx.stats().expanded) && cx.count_expansions(1) {
                cx.stats_mut().generated += self.push_moves(puzzle, g, h)?;
            } else {
                self.expand_plainly(cx, g)?;
                self.push_moves(puzzle, g, h)?;
            }
            cx.note_frontier(self.pending.len());
        }
        Ok(Step::Continue)
    }

    fn held(&self, puzzle: &P) -> Held {
        let (count, stacks) =
            (1 + self.plateaus.len(), bytes_of(&self.path) + bytes_of(&self.pending));
        let owned = self.state.as_ref().map(|state| Held::owned_by(puzzle, count, |_| state));
        Held::new(count, stacks + count * size_of::<P::State>()) + owned.unwrap_or_default()
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::new(g, puzzle.estimate(state))
    }

    fn closest(&self, puzzle: &P, _: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.states(puzzle)
    }

    fn lower_bound(&self, _: &P, _: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Cost(self.bound))
    }

    fn frontier(&self, puzzle: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        let states = self.states(puzzle).unwrap_or_default();
        let waiting = self.pending.iter().rev().take(most).map(|next| {
            let mut state = states[next.depth].clone();
            puzzle.make(&mut state, &next.step);
            Waiting::new(state, Score::new(next.g, next.h))
        });
        waiting.collect()
    }
}
