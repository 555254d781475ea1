//! Searches that run to their end.

use super::driver::{Budget, Driver, Hooks};
use super::event::Event;
use super::limits::Limits;
use super::move_finder::MoveFinder;
use super::report::SearchResult;
use super::solver::Solver;
use super::trace::{Tracer, telling};
use crate::model::{Cost, Moves, State};
use crate::store::Store;
use std::fmt;
use std::ops::ControlFlow;

/// Runs searches under [`Limits`], and keeps its buffers from one to the next.
///
/// A *heuristic* estimates the cost from a state to the nearest goal. It is *admissible* if it
/// never estimates too much. An estimate of [`Cost::MAX`] or infinity marks a dead end.
///
/// ```
/// use fewest::{Outcome, Search};
///
/// let mut search = Search::new();
/// for target in [7_i32, 12] {
///     let walk = fewest::from_fn(0, |&n| [("+1", n + 1, 1), ("+3", n + 3, 2)], |&n| n == target);
///     match search.astar(&walk, |&n| (target - n).max(0) * 2 / 3)?.outcome {
///         Outcome::Solved(path) => println!("{:?} costs {}", path.moves, path.cost),
///         Outcome::Unsolvable => println!("{target} is out of reach"),
///         Outcome::Stopped(stop) => println!("stopped by {}", stop.limit),
///     }
/// }
/// # Ok::<(), fewest::SearchError>(())
/// ```
///
/// Each of these calls runs to its end. A [`Run`](crate::Run) can be paused.
///
/// # Errors
/// Every algorithm returns a [`SearchError`](crate::SearchError) where it could otherwise give a wrong answer.
pub struct Search<S, C, O = fn(&S) -> ControlFlow<()>> {
    limits: Limits<C>,
    pub(crate) observer: Option<O>,
    pub(crate) store: Store<S, C>,
    /// The most that any search has held in the store.
    store_bytes: usize,
}

impl<S: State, C: Cost> Search<S, C> {
    /// A search with the default limits.
    #[inline]
    pub fn new() -> Self {
        Self::with_limits(Limits::new())
    }

    /// A search that stops at `limits`, which apply to each run afresh.
    #[inline]
    pub fn with_limits(limits: Limits<C>) -> Self {
        Self { limits, observer: None, store: Store::new(), store_bytes: 0 }
    }

    /// Shows `observer` each state just before it is expanded. `Break` stops the search.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let count = fewest::from_fn(0, |&n| [((), n + 1, 1)], |&n| n == 3);
    /// let mut order = Vec::new();
    /// let record = |&n: &u32| {
    ///     order.push(n);
    ///     ControlFlow::Continue(())
    /// };
    /// fewest::Search::new().observed_by(record).bfs(&count)?;
    /// assert_eq!(order, [0, 1, 2]);
    /// # Ok::<(), fewest::SearchError>(())
    /// ```
    pub fn observed_by<O: FnMut(&S) -> ControlFlow<()>>(self, observer: O) -> Search<S, C, O> {
        let Self { limits, store, store_bytes, .. } = self;
        Search { limits, observer: Some(observer), store, store_bytes }
    }
}

impl<S: State, C: Cost, O: FnMut(&S) -> ControlFlow<()>> Search<S, C, O> {
    /// The limits.
    pub fn limits(&self) -> &Limits<C> {
        &self.limits
    }

    /// Replaces the limits for the searches that follow.
    pub fn set_limits(&mut self, limits: Limits<C>) -> &mut Self {
        self.limits = limits;
        self
    }

    /// Takes over the buffers that a [`Walk`](crate::Walk) or [`Distances`](crate::Distances) is done
    /// with, for the searches that follow.
    pub fn reuse(&mut self, store: Store<S, C>) {
        self.store = store;
    }

    /// Runs any [`Solver`] that has not yet started, such as one of your own.
    #[inline]
    pub fn solve<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        mut solver: impl Solver<P>,
    ) -> SearchResult<P> {
        self.drive(puzzle, &mut solver, None)
    }

    /// Like [`solve`](Self::solve), and tells `tracer` of each thing that the search does.
    pub fn solve_traced<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        mut solver: impl Solver<P>,
        tracer: impl FnMut(Event<'_, S, P::Move, C>),
    ) -> SearchResult<P> {
        self.drive(puzzle, &mut solver, Some(&mut telling(tracer, &mut MoveFinder::new())))
    }

    /// Runs a solver, whose states then stay in the store until the next search.
    #[inline]
    pub(crate) fn drive<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        solver: &mut impl Solver<P>,
        tracer: Option<&mut Tracer<'_, P>>,
    ) -> SearchResult<P> {
        // Buffers that this search may not need must not strain its memory limit.
        if self.store_bytes > self.limits.max_memory / 4 {
            (self.store, self.store_bytes) = (Store::new(), 0);
        }
        let observer = self.observer.as_mut().map(|it| it as _);
        let mut driver = Driver::new(puzzle, solver, &mut self.store, &self.limits);
        let hooks = Hooks { observer, tracer: tracer.map(|it| it as _) };
        let ending = driver.drive(Budget::Unlimited, hooks);
        self.store_bytes = self.store_bytes.max(driver.cx.stats().bytes);
        driver.report(ending)
    }
}

impl<S: State, C: Cost> Default for Search<S, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, C: fmt::Debug, O> fmt::Debug for Search<S, C, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("limits", &self.limits).finish_non_exhaustive()
    }
}
