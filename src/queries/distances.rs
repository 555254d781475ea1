//! The least cost from the start to every state.

use crate::algorithms::best_first::BestFirst;
use crate::model::{Cost, Moves, State};
use crate::search::{
    Event, Limit, MoveFinder, Path, PathOf, Search, SearchError, Stats, Tracer, telling,
};
use crate::store::StoreOf;
use std::fmt;
use std::ops::ControlFlow;

impl<S: State, C: Cost, O: FnMut(&S) -> ControlFlow<()>> Search<S, C, O> {
    /// Dijkstra's algorithm to every reachable state, going on through goals. The result takes the
    /// search's buffers, and can [give them back](Distances::into_store).
    pub fn distances<'p, P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &'p P,
    ) -> Result<Distances<'p, P>, SearchError> {
        self.find_distances(puzzle, |_, _| C::ZERO, None)
    }

    /// Like [`distances`](Self::distances), and tells `tracer` of each thing that the search does.
    pub fn distances_traced<'p, P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &'p P,
        tracer: impl FnMut(Event<'_, S, P::Move, C>),
    ) -> Result<Distances<'p, P>, SearchError> {
        self.find_distances(
            puzzle,
            |_, _| C::ZERO,
            Some(&mut telling(tracer, &mut MoveFinder::new())),
        )
    }

    /// `zero` is the heuristic. With the type of one that A* is given too, the two share their code.
    pub(crate) fn find_distances<'p, P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &'p P,
        zero: impl Fn(&P, &S) -> C,
        tracer: Option<&mut Tracer<'_, P>>,
    ) -> Result<Distances<'p, P>, SearchError> {
        let mut dijkstra = BestFirst::astar(zero);
        dijkstra.stops_at_goal = false;
        let report = self.drive(puzzle, &mut dijkstra, tracer)?;
        let (mut store, stopped) = (std::mem::take(&mut self.store), report.stopped());
        if let Some(observed) = dijkstra.current.filter(|_| stopped == Some(Limit::Observer)) {
            store.table.view_mut(puzzle).close(observed.node);
        }
        Ok(Distances { puzzle, store, stopped, stats: report.stats })
    }
}

/// The least cost, and a cheapest path, from the nearest start to every reachable state.
///
/// If a limit of yours [stopped](Self::stopped) the search, it has only the states that were expanded,
/// and the one on which an observer stopped it.
///
/// ```
/// let ring = fewest::from_fn(0, |&n| [("on", (n + 1) % 5, 2)], |_| false);
/// let distances = fewest::Search::new().distances(&ring)?;
/// assert_eq!(distances.cost(&3), Some(6));
/// assert_eq!(distances.path(&2)?.unwrap().states, [0, 1, 2]);
/// assert_eq!(distances.iter().count(), 5);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub struct Distances<'p, P: Moves> {
    puzzle: &'p P,
    /// The states whose least cost is known are the closed ones.
    store: StoreOf<P>,
    stopped: Option<Limit>,
    stats: Stats,
}

impl<'p, P: Moves> Distances<'p, P> {
    /// The least cost of reaching `state`.
    pub fn cost(&self, state: &P::State) -> Option<P::Cost> {
        let table = self.store.table.view(self.puzzle);
        table.find(state).filter(|&node| table.is_closed(node)).map(|node| table.g(node))
    }

    /// A cheapest path to `state`.
    ///
    /// # Errors
    /// [`SearchError::UnplayablePath`] if the puzzle's moves have changed since the search.
    pub fn path(&self, state: &P::State) -> Result<Option<PathOf<P>>, SearchError> {
        let table = self.store.table.view(self.puzzle);
        let node = table.find(state).filter(|&node| table.is_closed(node));
        node.map(|node| Path::play(self.puzzle, table.path_to(node))).transpose()
    }

    /// Every state with its least cost, in a repeatable order.
    pub fn iter(&self) -> impl Iterator<Item = (P::State, P::Cost)> {
        self.store.table.view(self.puzzle).into_closed()
    }

    /// The limit that ended the search before the states ran out, if any did.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }

    /// The work that the search did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Its buffers, for [another search](Search::reuse).
    pub fn into_store(self) -> StoreOf<P> {
        self.store
    }
}

impl<P: Moves> fmt::Debug for Distances<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Distances").field("stopped", &self.stopped).field("stats", &self.stats))
            .finish_non_exhaustive()
    }
}
