//! States one at a time, in order of cost or of depth.

use crate::algorithms::best_first::BestFirst;
use crate::algorithms::bfs::Bfs;
use crate::algorithms::bfs_within_cost::{CostBoundedBfs, Way};
use crate::model::{Cost, Goalless, Moves, State};
use crate::search::{
    Budget, Event, Halt, Hooks, MoveFinder, Path, PathOf, Run, Search, SearchError, Stats, Step,
    Tracer, telling,
};
use crate::store::{Node, StoreOf};
use std::fmt;

impl<S: State, C: Cost> Search<S, C> {
    /// Every reachable state in order of its least cost, going on through goals.
    pub fn by_cost<'p, P: Moves<State = S, Cost = C>>(&self, puzzle: &'p P) -> Walk<'p, P> {
        Walk::new(puzzle, Order::ByCost(Run::with_limits(dijkstra(), self.limits().clone())))
    }

    /// Every reachable state in order of its fewest moves, going on through goals. The cost of each
    /// is that of the path by which BFS reaches it.
    pub fn by_depth<'p, P: Moves<State = S, Cost = C>>(&self, puzzle: &'p P) -> Walk<'p, P> {
        let limits = self.limits().clone();
        Walk::new(
            puzzle,
            match limits.max_cost {
                None => Order::ByDepth(Run::with_limits(Bfs::new(), limits)),
                Some(_) => Order::WithinCost(Run::with_limits(CostBoundedBfs::new(), limits)),
            },
        )
    }
}

/// Dijkstra's algorithm as a type that can be named.
type Dijkstra<P> =
    BestFirst<<P as Moves>::Cost, fn(&P, &<P as Moves>::State) -> <P as Moves>::Cost>;

fn dijkstra<P: Moves>() -> Dijkstra<P> {
    BestFirst::astar(|_, _| P::Cost::ZERO)
}

/// A lazy iterator over states, from [`Search::by_cost`] or [`Search::by_depth`].
///
/// It expands a state only when the next one is asked for, so the space may be endless. If a limit
/// or an error ends it before the states run out, that is its last item.
///
/// ```
/// let endless = fewest::from_costs(1_u64, |&n| [(n * 2, 3), (n + 1, 2)], |_| false);
/// let mut walk = fewest::Search::new().by_cost(&endless);
/// let first = walk.by_ref().take(4).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((first[3].state, first[3].cost, first[3].parent), (4, 5, Some(2)));
/// assert_eq!(walk.path(&3)?.unwrap().states, [1, 2, 3]);
/// # Ok::<(), fewest::Halt>(())
/// ```
pub struct Walk<'p, P: Moves> {
    goalless: Goalless<'p, P>,
    order: Order<Goalless<'p, P>>,
    /// The state that was last given, which is not yet expanded.
    latest: Option<P::State>,
    has_ended: bool,
    finder: Option<MoveFinder<Goalless<'p, P>>>,
}

/// One item of a [`Walk`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reached<S, C> {
    /// The state.
    pub state: S,
    /// The cost of the path to it.
    pub cost: C,
    /// The state before it on that path. A start has none.
    pub parent: Option<S>,
}

enum Order<P: Moves> {
    ByCost(Run<P, Dijkstra<P>>),
    ByDepth(Run<P, Bfs<P::State>>),
    WithinCost(Run<P, CostBoundedBfs<P::State, P::Cost>>),
}

/// Does the same with the run of any order.
macro_rules! with_run {
    ($order:expr, $run:ident => $work:expr) => {
        match $order {
            Order::ByCost($run) => $work,
            Order::ByDepth($run) => $work,
            Order::WithinCost($run) => $work,
        }
    };
}

type Item<P> = Result<Reached<<P as Moves>::State, <P as Moves>::Cost>, Halt>;

impl<'p, P: Moves> Walk<'p, P> {
    fn new(puzzle: &'p P, order: Order<Goalless<'p, P>>) -> Self {
        Self { goalless: Goalless { puzzle }, order, latest: None, has_ended: false, finder: None }
    }

    /// The same walk in the buffers of an earlier search. It does nothing once the walk has begun.
    #[must_use]
    pub fn reusing(mut self, store: StoreOf<P>) -> Self {
        if self.latest.is_none() {
            with_run!(&mut self.order, run => run.store = store);
        }
        self
    }

    /// Its buffers, for [another walk](Self::reusing) or [a search](Search::reuse).
    pub fn into_store(self) -> StoreOf<P> {
        with_run!(self.order, run => run.store)
    }

    /// The path to a state that has been given, or `None` for any other.
    pub fn path(&self, state: &P::State) -> Result<Option<PathOf<P>>, SearchError> {
        self.states_to(state).map(|states| Path::play(self.goalless.puzzle, states)).transpose()
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        with_run!(&self.order, run => run.stats())
    }

    /// Like [`next`](Iterator::next), and tells `tracer` of each thing that the search does.
    pub fn next_traced(
        &mut self,
        tracer: impl FnMut(Event<'_, P::State, P::Move, P::Cost>),
    ) -> Option<Item<P>> {
        let mut finder = self.finder.take().unwrap_or_else(MoveFinder::new);
        let item = self.advance(Some(&mut telling(tracer, &mut finder)));
        self.finder = Some(finder);
        item
    }

    fn states_to(&self, state: &P::State) -> Option<Vec<P::State>> {
        let is_latest = self.latest.as_ref()? == state;
        if let Order::WithinCost(Run { solver, .. }) = &self.order {
            let [first, _] = *solver.ways_to.get(state)?;
            return (is_latest || first < solver.taken).then(|| solver.path_to(first));
        }
        let table = with_run!(&self.order, run => &run.store.table).view(&self.goalless);
        let node = table.find(state).filter(|&node| is_latest || table.is_closed(node))?;
        Some(table.path_to(node))
    }

    /// The state that the search will expand next, if it is one to give.
    fn peek(&mut self) -> Option<Reached<P::State, P::Cost>> {
        let puzzle = &self.goalless;
        let reached = |store: &StoreOf<P>, node: Node| {
            let table = store.table.view(puzzle);
            let parent = table.parent(node).map(|parent| table.state(parent));
            Reached { state: table.state(node), cost: table.g(node), parent }
        };
        match &mut self.order {
            Order::ByCost(Run { store, .. }) => {
                while store.table.view(puzzle).is_closed(store.open.peek()?.node) {
                    store.open.pop();
                }
                store.open.peek().map(|entry| reached(store, entry.node))
            }
            Order::ByDepth(Run { solver, store, .. }) => {
                Some(reached(store, *solver.queue.nodes().first()?))
            }
            Order::WithinCost(Run { solver, .. }) => {
                let Way { state, g, parent } = solver.ways.get(solver.taken)?.clone();
                let parent = parent.map(|parent| solver.ways[parent].state.clone());
                (solver.ways_to[&state][0] == solver.taken).then_some(Reached {
                    state,
                    cost: g,
                    parent,
                })
            }
        }
    }

    fn advance(&mut self, mut tracer: Option<&mut Tracer<'_, Goalless<'p, P>>>) -> Option<Item<P>> {
        let mut expansions = self.latest.is_some().into();
        while !self.has_ended {
            let hooks = Hooks { observer: None, tracer: tracer.as_deref_mut().map(|it| it as _) };
            let (puzzle, budget) = (&self.goalless, Budget::Expansions(expansions));
            let ending =
                with_run!(&mut self.order, run => run.resume(puzzle, budget, hooks).clone());
            if ending != Ok(Step::Continue) {
                self.has_ended = true;
                return ending.err().map(Err);
            } else if let Some(reached) = self.peek() {
                self.latest = Some(reached.state.clone());
                // BFS lets a cost saturate, and only playing the path tells if it overflowed.
                let played = (reached.cost >= P::Cost::MAX).then(|| self.path(&reached.state));
                let error = played.and_then(Result::err);
                self.has_ended = error.is_some();
                return Some(error.map_or(Ok(reached), |error| Err(error.into())));
            }
            expansions = 1;
        }
        None
    }
}

impl<P: Moves> Iterator for Walk<'_, P> {
    type Item = Item<P>;

    fn next(&mut self) -> Option<Item<P>> {
        self.advance(None)
    }
}

impl<P: Moves> fmt::Debug for Walk<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("stats", &self.stats()).finish_non_exhaustive()
    }
}
