//! The way in to every algorithm.

use super::best_first::{self, Greedy, Optimal, Quest, Ranking, Weighted};
use super::watch::Watch;
use super::{Distances, Limits, Observer, Report, SearchError, Unobserved};
use super::{bidirectional, breadth_first, deepening};
use crate::model::{Cost, Moves, Reversible, State};
use std::fmt;
use std::ops::ControlFlow;

/// What a search of the puzzle `P` returns.
pub type SearchResult<P> =
    Result<Report<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>, SearchError>;

/// Finds a solution with the fewest moves: [`Search::bfs`] with the default limits.
pub fn bfs<P: Moves>(puzzle: &P) -> SearchResult<P> {
    Search::new().bfs(puzzle)
}

/// Finds a cheapest solution: [`Search::dijkstra`] with the default limits.
pub fn dijkstra<P: Moves>(puzzle: &P) -> SearchResult<P> {
    Search::new().dijkstra(puzzle)
}

/// Finds a cheapest solution, guided by an admissible heuristic: [`Search::astar`] with the
/// default limits.
pub fn astar<P: Moves>(puzzle: &P, heuristic: impl Fn(&P::State) -> P::Cost) -> SearchResult<P> {
    Search::new().astar(puzzle, heuristic)
}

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
/// # Errors
/// Every algorithm returns a [`SearchError`] where it could otherwise give a wrong answer.
pub struct Search<S, C, O = Unobserved> {
    limits: Limits<C>,
    observer: O,
    buffers: Buffers<S, C>,
}

/// Each is made on first use, so that a one-line call sets up only its own.
struct Buffers<S, C> {
    breadth_first: Option<breadth_first::Buffers<S>>,
    best_first: Option<best_first::Buffers<S, C>>,
    backward: Option<best_first::Buffers<S, C>>,
    deepening: deepening::Buffers<S, C>,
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
        let deepening = deepening::Buffers::default();
        let buffers = Buffers { breadth_first: None, best_first: None, backward: None, deepening };
        Self { limits, observer: Unobserved, buffers }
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
        Search { limits: self.limits, observer, buffers: self.buffers }
    }
}

impl<S: State, C: Cost, O: Observer<S>> Search<S, C, O> {
    /// Breadth-first search: the fewest moves, whatever they cost.
    ///
    /// It tests for the goal when it generates a state; the others do when they take one from the
    /// frontier. Time is linear in the moves generated, and memory in the states reached.
    pub fn bfs<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        let buffers = self.buffers.breadth_first.get_or_insert_default();
        breadth_first::search(puzzle, buffers, &self.limits, &mut self.observer)
    }

    /// Dijkstra's algorithm: the least cost. It expands each state that is cheaper than the goal.
    pub fn dijkstra<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.best_first(puzzle, Optimal, |_| C::ZERO)
    }

    /// A*: the least cost, if the heuristic is admissible.
    ///
    /// The heuristic need not be consistent: a state is reopened when a cheaper way to it turns
    /// up. Of states that tie, the one with the lowest estimate goes first.
    pub fn astar<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.best_first(puzzle, Optimal, heuristic)
    }

    /// Weighted A*: at most `weight` times the least cost, if the heuristic is admissible.
    pub fn weighted_astar<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
        weight: f64,
    ) -> SearchResult<P> {
        if !(1.0..=f64::MAX).contains(&weight) {
            return Err(SearchError::InvalidWeight(weight));
        }
        self.best_first(puzzle, Weighted(weight), heuristic)
    }

    /// Greedy best-first search: some solution, of any cost. It expands no state twice.
    pub fn greedy<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.best_first(puzzle, Greedy, heuristic)
    }

    /// IDA*: the least cost, if the heuristic is admissible, in memory linear in the path's length.
    ///
    /// It remembers no states, so it searches one again for each way to it. On an unsolvable
    /// puzzle with cycles **only a limit stops it**.
    pub fn ida<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        let watch = Watch::new(&self.limits, &mut self.observer);
        deepening::search(puzzle, heuristic, &mut self.buffers.deepening, watch)
    }

    /// Dijkstra's algorithm from the start and from the goals at once: the least cost.
    pub fn bidirectional<P: Reversible<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
    ) -> SearchResult<P> {
        let Buffers { best_first, backward, .. } = &mut self.buffers;
        let sides = [best_first, backward].map(Option::get_or_insert_default);
        bidirectional::search(puzzle, sides, Watch::new(&self.limits, &mut self.observer))
    }

    /// Dijkstra's algorithm to every reachable state, going on through goals.
    pub fn distances<'p, P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &'p P,
    ) -> Result<Distances<'p, P>, SearchError> {
        Distances::search(puzzle, Watch::new(&self.limits, &mut self.observer))
    }

    #[inline]
    fn best_first<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        ranking: impl Ranking,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        let quest =
            Quest { puzzle, ranking, heuristic, is_goal: |state: &S| puzzle.is_goal(state) };
        let watch = Watch::new(&self.limits, &mut self.observer);
        quest.search(self.buffers.best_first.get_or_insert_default(), watch)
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
