//! A search that can be put aside and continued.

use super::context::History;
use super::driver::{Budget, Driver, Ending, Hooks};
use super::error::{Halt, SearchError};
use super::event::{Event, Waiting};
use super::limit::Limit;
use super::limits::Limits;
use super::move_finder::MoveFinder;
use super::path::{Path, PathOf};
use super::report::{Improvement, Report, SearchResult, Stats};
use super::solver::{Solver, Step};
use super::trace::telling;
use crate::model::{Moves, Numbering};
use crate::store::{Store, StoreOf};
use std::fmt;

/// Where a [`Run`] stands after an advance.
#[derive(Debug, Clone, PartialEq)]
#[must_use]
#[allow(clippy::large_enum_variant, reason = "it is returned once an advance, and never stored")]
pub enum Progress<S, M, C> {
    /// The budget is spent, and there is more to do.
    Paused,
    /// The search has ended. Advancing again gives the same report.
    Finished(Report<S, M, C>),
}

type Advance<P> =
    Result<Progress<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>, SearchError>;

/// One search by a [`Solver`], which can be advanced a little at a time and traced.
///
/// However it is cut up, its report is the one that a single call would give. It does not borrow
/// its puzzle, so both can live in one struct; each call must be given the same puzzle, unchanged.
///
/// ```
/// use fewest::{Budget, Progress, Run, solver};
///
/// let puzzle = fewest::from_successors(1, |&n| [n + 1, n * 2], |&n| n == 100);
/// let mut run = Run::new(solver::bfs());
/// assert_eq!(run.advance(&puzzle, Budget::Expansions(2))?, Progress::Paused);
/// assert_eq!(Vec::from_iter(run.frontier(&puzzle, 8).iter().map(|next| next.state)), [3, 4]);
/// assert_eq!(run.advance(&puzzle, Budget::Unlimited)?, Progress::Finished(fewest::bfs(&puzzle)?));
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub struct Run<P: Moves, A = Box<dyn Solver<P> + Send>> {
    pub(crate) solver: A,
    pub(crate) store: StoreOf<P>,
    limits: Limits<P::Cost>,
    history: History<P::State, P::Cost>,
    ending: Ending<P::State>,
    /// The count of the puzzle's numbering, which the table's nodes depend on.
    count: Option<usize>,
    finder: Option<MoveFinder<P>>,
}

impl<P: Moves, A: Solver<P>> Run<P, A> {
    /// A run with the default limits.
    pub fn new(solver: A) -> Self {
        Self::with_limits(solver, Limits::new())
    }

    /// A run that stops at `limits`, which apply to the whole of it.
    pub fn with_limits(solver: A, limits: Limits<P::Cost>) -> Self {
        let (store, history) = (Store::new(), History::default());
        Self {
            solver,
            store,
            limits,
            history,
            ending: Ok(Step::Continue),
            count: None,
            finder: None,
        }
    }

    /// Makes room for this many states now, so that no advance has to enlarge the table. It does
    /// nothing once the search has begun.
    pub fn reserve(&mut self, puzzle: &P, states: usize) {
        if !self.history.has_started {
            self.store.reset(puzzle, self.limits.max_memory);
            self.store.reserve(states);
        }
    }

    /// Begins another search, of any puzzle, with the same limits and the same buffers.
    pub fn restart(&mut self, solver: A) {
        (self.solver, self.history, self.ending) = (solver, History::default(), Ok(Step::Continue));
        self.finder = None;
    }

    /// Searches on until the budget is spent or the search ends.
    pub fn advance(&mut self, puzzle: &P, budget: Budget) -> Advance<P> {
        self.resume(puzzle, budget, Hooks::NONE);
        self.progress(puzzle)
    }

    /// Like [`advance`](Self::advance), and tells `tracer` of each thing that the search does.
    ///
    /// Tracing changes no answer and no counter.
    ///
    /// ```
    /// use fewest::solver::{self, Event};
    /// use fewest::{Budget, Run};
    ///
    /// let puzzle = fewest::from_costs(0_u32, |&n| [(n + 1, 2), (n + 2, 3)], |&n| n == 4);
    /// let mut run = Run::new(solver::astar(|_, &n: &u32| 4_u32.saturating_sub(n)));
    /// let mut expanded = Vec::new();
    /// let _ = run.advance_traced(&puzzle, Budget::Unlimited, |event| {
    ///     if let Event::Expanded(visit) = event {
    ///         expanded.push((*visit.state, visit.score.f));
    ///     }
    /// })?;
    /// assert_eq!(expanded, [(0, 4), (2, 5), (1, 5)]);
    /// # Ok::<(), fewest::SearchError>(())
    /// ```
    pub fn advance_traced(
        &mut self,
        puzzle: &P,
        budget: Budget,
        tracer: impl FnMut(Event<'_, P::State, P::Move, P::Cost>),
    ) -> Advance<P> {
        let mut finder = self.finder.take().unwrap_or_else(MoveFinder::new);
        self.resume(
            puzzle,
            budget,
            Hooks { observer: None, tracer: Some(&mut telling(tracer, &mut finder)) },
        );
        self.finder = Some(finder);
        self.progress(puzzle)
    }

    /// Ends the search as if `limit` had been reached, unless it has ended, and gives its report.
    pub fn stop(&mut self, puzzle: &P, limit: Limit) -> SearchResult<P> {
        if matches!(self.resume(puzzle, Budget::Expansions(0), Hooks::NONE), Ok(Step::Continue)) {
            self.ending = Err(limit.into());
        }
        self.report(puzzle)
    }

    /// Up to `most` of the states that wait to be expanded, the next first. It may take time in
    /// proportion to the whole frontier, unless the solver was made [`with_ties`](crate::solver::with_ties).
    pub fn frontier(&self, puzzle: &P, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        match self.is_readable(puzzle) {
            true => self.solver.frontier(puzzle, &self.store, most),
            false => Vec::new(),
        }
    }

    /// The path to the state with the lowest estimate so far, or without a heuristic the furthest.
    pub fn closest(&self, puzzle: &P) -> Result<PathOf<P>, SearchError> {
        let states = self.is_readable(puzzle).then(|| self.solver.closest(puzzle, &self.store));
        Path::play(puzzle, states.flatten().unwrap_or(vec![puzzle.start()]))
    }

    /// The ever cheaper solutions that an anytime search has found so far.
    pub fn improvements(&self) -> &[Improvement<P::State, P::Cost>] {
        &self.history.improvements
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.history.meter.stats
    }

    /// Advances the search, and makes no report.
    pub(crate) fn resume(
        &mut self,
        puzzle: &P,
        budget: Budget,
        Hooks { observer, tracer }: Hooks<'_, P>,
    ) -> &Ending<P::State> {
        if !self.history.has_started {
            self.count = count_of(puzzle);
        }
        if self.count != count_of(puzzle) {
            self.ending = Err(SearchError::PuzzleChanged.into());
        } else if matches!(self.ending, Ok(Step::Continue)) {
            let hooks =
                Hooks { observer: observer.map(|it| it as _), tracer: tracer.map(|it| it as _) };
            let mut driver = Driver::new(puzzle, &mut self.solver, &mut self.store, &self.limits);
            std::mem::swap(&mut driver.cx.history, &mut self.history);
            self.ending = driver.drive(budget, hooks);
            self.history = driver.cx.history;
        }
        &self.ending
    }

    fn progress(&mut self, puzzle: &P) -> Advance<P> {
        match self.ending {
            Ok(Step::Continue) => Ok(Progress::Paused),
            _ => self.report(puzzle).map(Progress::Finished),
        }
    }

    fn report(&mut self, puzzle: &P) -> SearchResult<P> {
        let mut driver = Driver::new(puzzle, &mut self.solver, &mut self.store, &self.limits);
        std::mem::swap(&mut driver.cx.history, &mut self.history);
        let report = driver.report(self.ending.clone());
        self.history = driver.cx.history;
        report
    }

    /// Lets a search that has ended go on, since its solver has been given more to do.
    pub(crate) fn carry_on(&mut self) {
        self.ending = Ok(Step::Continue);
    }

    /// Whether the solver holds states of this puzzle, and no error has left them half made.
    fn is_readable(&self, puzzle: &P) -> bool {
        self.history.has_started
            && self.count == count_of(puzzle)
            && !matches!(self.ending, Err(Halt::Error(_)))
    }
}

fn count_of(puzzle: &impl Moves) -> Option<usize> {
    puzzle.numbering().map(|numbering| numbering.count())
}

impl<P: Moves, A> fmt::Debug for Run<P, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("stats", &self.history.meter.stats).finish_non_exhaustive()
    }
}
