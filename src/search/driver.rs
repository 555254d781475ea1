//! The loop that every search runs in, and the making of its report.

use super::context::{Context, Observer};
use super::error::{Halt, SearchError};
use super::key_test::test_first_classes;
use super::limit::Limit;
use super::limits::Limits;
use super::path::Path;
use super::report::{Outcome, Report, SearchResult, Stop};
use super::solver::{LowerBound, Solver, Step};
use super::trace::{Trace, Tracer};
use crate::model::Moves;
use crate::model::costs::{exceeds, least};
use crate::store::StoreOf;
use std::time::Duration;

/// How much a [`Run`](crate::Run) may do before it pauses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// This many expansions, or a few more for an algorithm that makes many in one step.
    Expansions(u64),
    /// About this long, and at least one step. A step that enlarges the table takes time in
    /// proportion to the states reached, unless room is [reserved](crate::Run::reserve).
    Time(Duration),
    /// As much as the limits allow.
    Unlimited,
}

/// How a search ended, or `Step::Continue` if it is only paused.
pub(crate) type Ending<S> = Result<Step<S>, Halt>;

/// Who is shown a search.
pub(crate) struct Hooks<'a, P: Moves> {
    pub observer: Option<&'a mut Observer<'a, P::State>>,
    pub tracer: Option<&'a mut Tracer<'a, P>>,
}

impl<P: Moves> Hooks<'_, P> {
    pub const NONE: Self = Self { observer: None, tracer: None };
}

/// A solver with its store and its context, for as long as one call takes.
pub(super) struct Driver<'a, 's, P: Moves, A> {
    solver: &'s mut A,
    store: &'s mut StoreOf<P>,
    pub cx: Context<'a, P>,
}

impl<'a, 's, P: Moves, A: Solver<P>> Driver<'a, 's, P, A> {
    #[inline]
    pub fn new(
        puzzle: &'a P,
        solver: &'s mut A,
        store: &'s mut StoreOf<P>,
        limits: &'a Limits<P::Cost>,
    ) -> Self {
        Self { solver, store, cx: Context::new(puzzle, limits) }
    }

    /// Runs the solver until it ends or the budget is spent.
    #[inline]
    pub fn drive(&mut self, budget: Budget, hooks: Hooks<'a, P>) -> Ending<P::State> {
        self.cx.observer = hooks.observer;
        self.cx.trace = hooks.tracer.map(|tracer| Trace { tracer, notes: Vec::new() });
        let ending = self.start().and_then(|()| self.take_turns(budget));
        self.cx.history.meter.clock.stop();
        self.cx.stats_mut().reopened += self.store.table.take_reopened();
        match ending {
            Ok(Step::Continue) | Err(Halt::Error(_)) => return ending,
            _ => self.measure(),
        }
        match ending {
            Ok(Step::Exhausted) if self.lost().is_some() => Err(self.cx.limits.halt_for_cost()),
            Err(Halt::Limit(limit)) => Err(self.cx.limits.halt(limit)),
            ending => ending,
        }
    }

    /// The clock is not yet running, as wiping what an earlier search left is not this one's work.
    #[inline]
    fn start(&mut self) -> Result<(), Halt> {
        let Self { solver, store, cx, .. } = self;
        if std::mem::replace(&mut cx.history.has_started, true) {
            return Ok(());
        } else if let Some(cost) = cx.puzzle.invalid_cost() {
            return Err(SearchError::invalid_cost(cost).into());
        }
        test_first_classes(cx.puzzle)?;
        store.reset(cx.puzzle, cx.limits.max_memory);
        solver.start(cx, store)?;
        cx.note_frontier(store.open.len());
        Ok(())
    }

    #[inline]
    fn take_turns(&mut self, budget: Budget) -> Ending<P::State> {
        let clock = &mut self.cx.history.meter.clock;
        if self.cx.limits.timeout.is_some() || matches!(budget, Budget::Time(_)) {
            clock.start();
        }
        let (began, mut has_stepped) = (clock.elapsed, false);
        let pause_at = match budget {
            Budget::Expansions(count) => self.cx.stats().expanded.saturating_add(count),
            _ => u64::MAX,
        };
        while self.cx.stats().expanded < pause_at {
            let Self { solver, store, cx, .. } = self;
            let puzzle = cx.puzzle;
            cx.begin_turn(pause_at, || solver.held(puzzle) + store.held(puzzle));
            let elapsed = cx.history.meter.clock.elapsed - began;
            if has_stepped && matches!(budget, Budget::Time(time) if elapsed >= time) {
                break;
            }
            has_stepped = true;
            let step = solver.step(cx, store);
            if let Some(Trace { tracer, notes }) = &mut cx.trace {
                tracer(puzzle, notes, &|state, g| solver.score(puzzle, state, g));
            }
            match (step?, cx.history.meter.reached) {
                (Step::Continue, None) => {}
                (Step::Continue, Some(limit)) => return Err(limit.into()),
                (ending, _) => return Ok(ending),
            }
            // A solver that keeps no table will not be found to have reached them later.
            if cx.history.dropped.is_listing() && store.table.is_empty() {
                self.lost();
            }
        }
        Ok(Step::Continue)
    }

    #[inline]
    fn measure(&mut self) {
        let puzzle = self.cx.puzzle;
        self.cx.history.meter.note(self.solver.held(puzzle) + self.store.held(puzzle));
    }

    /// The least that a solution costs by way of a path that was dropped, if any was.
    fn lost(&mut self) -> Option<P::Cost> {
        let (puzzle, solver) = (self.cx.puzzle, &*self.solver);
        self.cx.history.dropped.settle(
            puzzle,
            |state, g| solver.score(puzzle, state, g).h,
            self.store,
        )
    }

    /// Turns the states that the solver ended with into a report with played paths.
    #[inline]
    pub fn report(&mut self, ending: Ending<P::State>) -> SearchResult<P> {
        let (puzzle, mut closest) = (self.cx.puzzle, Vec::new());
        let outcome = match ending {
            Ok(Step::Solved(states)) => {
                let path = self.cx.play_solution(states)?;
                match self.cx.limits.max_cost {
                    Some(max) if exceeds(path.cost, max, path.states.len()) => {
                        self.stopped(Limit::Cost)?
                    }
                    _ => Outcome::Solved(path),
                }
            }
            Ok(Step::Exhausted) => {
                closest = self.solver.closest(puzzle, self.store).unwrap_or(vec![puzzle.start()]);
                Outcome::Unsolvable
            }
            // Only a budget of `u64::MAX` expansions is left to pause a search that has none.
            Ok(Step::Continue) => self.stopped(Limit::Expanded)?,
            Err(Halt::Limit(limit)) => self.stopped(limit)?,
            Err(Halt::Error(error)) => return Err(error),
        };
        let improvements = self.cx.history.improvements.clone();
        Ok(Report { outcome, stats: *self.cx.stats(), improvements, closest })
    }

    #[cold]
    #[allow(clippy::type_complexity, reason = "an alias would hide what comes back")]
    fn stopped(
        &mut self,
        limit: Limit,
    ) -> Result<Outcome<P::State, P::Move, P::Cost>, SearchError> {
        let (puzzle, lost) = (self.cx.puzzle, self.lost());
        let (lower_bound, least_moves) = match self.solver.lower_bound(puzzle, self.store) {
            Some(LowerBound::Cost(bound)) => (Some(least(bound, lost.unwrap_or(bound))), None),
            Some(LowerBound::Moves(moves)) => (None, Some(moves)),
            None => (None, None),
        };
        let closest = self.solver.closest(puzzle, self.store).unwrap_or(vec![puzzle.start()]);
        let best = self.cx.history.improvements.last();
        let solution = best.map(|best| Path::play(puzzle, best.states.clone())).transpose()?;
        let partial = Path::play(puzzle, closest)?;
        Ok(Outcome::Stopped(Stop { limit, partial, lower_bound, least_moves, solution }))
    }
}
