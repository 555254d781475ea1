use super::count::SolutionCount;
use super::graph::SolutionGraph;
use super::ties::AllCheapest;
use crate::algorithms::shortcuts::ignoring_puzzle;
use crate::model::{Cost, Moves, State};
use crate::search::{
    Halt, Limit, Outcome, Path, Poller, Report, Search, SearchError, Stop, check_moves,
};
use std::borrow::Borrow;
use std::fmt;
use std::ops::ControlFlow;

impl<S: State, C: Cost, O: FnMut(&S) -> ControlFlow<()>> Search<S, C, O> {
    /// Every cheapest solution, if the heuristic is admissible. `|_| 0` always is.
    ///
    /// It is A* that also expands the states that tie with the goal, and no others, so the space
    /// may be endless. It then asks once more for the moves of the states on those solutions,
    /// within the same limits.
    pub fn all_cheapest<'p, P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &'p P,
        heuristic: impl Fn(&S) -> C,
    ) -> Result<Cheapest<'p, P>, SearchError> {
        if P::HAS_CLASSES {
            return Err(SearchError::Symmetric);
        }
        let (mut solver, watch) =
            (AllCheapest::new(ignoring_puzzle(heuristic)), self.limits().watch());
        let mut report = self.drive(puzzle, &mut solver, None)?;
        let (mut graph, mut states) = Default::default();
        if let Some(path) = report.solution() {
            let (table, poller) =
                (self.store.table.view(puzzle), Poller::new(&watch, report.stats.bytes));
            let nodes = solver.on_solutions(&table, &poller).map_err(Halt::from);
            match nodes.and_then(|nodes| SolutionGraph::new(puzzle, &table, &nodes, &poller)) {
                Ok(whole) => ((graph, states), report.stats.bytes) = (whole, poller.bytes()),
                Err(Halt::Limit(limit)) => {
                    Halt::limit_of::<()>(Err(self.limits().halt(limit)))?;
                    let (partial, lower_bound) =
                        (Path::play(puzzle, path.states.clone())?, Some(path.cost));
                    let stop =
                        Stop { limit, partial, lower_bound, least_moves: None, solution: None };
                    report.outcome = Outcome::Stopped(stop);
                }
                Err(Halt::Error(error)) => return Err(error),
            }
        }
        Ok(Cheapest { puzzle, report, graph, states })
    }
}

/// All the cheapest solutions of a puzzle, from [`Search::all_cheapest`].
///
/// A solution ends at the first goal that it reaches. Parallel moves make different solutions, and
/// float costs that differ only by rounding count as equal. If a limit stopped the search, as the
/// [report](Self::report) says, there is no count and nothing to list.
///
/// ```
/// use fewest::{Search, puzzles::snakes::Board};
///
/// let board = Board::classic();
/// let games = Search::new().all_cheapest(&board, board.relaxed())?;
/// assert_eq!((games.report().cost(), games.count().unwrap().to_u128()), (Some(7), Some(423)));
/// assert_eq!(games.solutions().next().unwrap()?.moves.len(), 7);
/// assert!(games.states().contains(&38));
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub struct Cheapest<'p, P: Moves> {
    puzzle: &'p P,
    report: Report<P::State, P::Move, P::Cost>,
    graph: SolutionGraph,
    states: Vec<P::State>,
}

#[allow(clippy::type_complexity, reason = "an alias would hide what comes back")]
impl<P: Moves> Cheapest<'_, P> {
    /// How the search ended, with one of the solutions, and the work that it did.
    pub fn report(&self) -> &Report<P::State, P::Move, P::Cost> {
        &self.report
    }

    /// The report alone.
    pub fn into_report(self) -> Report<P::State, P::Move, P::Cost> {
        self.report
    }

    /// How many there are, without listing them. `None` if a limit stopped the search.
    pub fn count(&self) -> Option<SolutionCount> {
        self.report.stopped().is_none().then(|| self.graph.count(&Poller::unlimited()))
    }

    /// The count, or the limit that stopped the search or the counting.
    #[cfg_attr(not(feature = "petgraph"), expect(dead_code))]
    pub(crate) fn count_polled(&self, poller: &Poller) -> Result<SolutionCount, Limit> {
        self.report.stopped().map_or(Ok(()), Err)?;
        let count = self.graph.count(poller);
        poller.result().map(|()| count)
    }

    /// The states that lie on any of them, in order of their cost from a start.
    pub fn states(&self) -> &[P::State] {
        &self.states
    }

    /// The moves that lie on any of them, each between the state before it and the state after it.
    pub fn moves(&self) -> Result<Vec<(&P::State, P::Move, &P::State)>, SearchError> {
        let (states, mut moves) = (&self.states, Vec::new());
        for (from, edges) in states.iter().zip(&self.graph.edges).filter(|(_, a)| !a.is_empty()) {
            let (mut edges, mut index) = (edges.iter().peekable(), 0);
            self.puzzle.moves(from, |step, to, _| {
                if let Some(edge) =
                    edges.next_if(|edge| edge.index == index && states[edge.to] == to)
                {
                    moves.push((from, step, &states[edge.to]));
                }
                index += 1;
            });
            check_moves(self.puzzle)?;
            if edges.next().is_some() {
                return Err(SearchError::UnplayablePath);
            }
        }
        Ok(moves)
    }

    /// Each of them, lazily, in the order of the starts and then of the moves. Where free cycles
    /// make the count infinite, it gives those that repeat no state.
    pub fn solutions(
        &self,
    ) -> impl Iterator<Item = Result<Path<P::State, P::Move, P::Cost>, SearchError>> {
        self.solutions_polled(Poller::unlimited())
    }

    /// The same, but they end early if `poller` reaches a limit.
    pub(crate) fn solutions_polled(
        &self,
        poller: impl Borrow<Poller>,
    ) -> impl Iterator<Item = Result<Path<P::State, P::Move, P::Cost>, SearchError>> {
        self.graph.paths(poller).map(|(places, indices)| {
            let states = places.iter().map(|&at| self.states[at].clone()).collect();
            Path::play_indices(self.puzzle, states, &indices)
        })
    }
}

impl<P: Moves> fmt::Debug for Cheapest<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Cheapest").field("cost", &self.report.cost()))
            .field("states", &self.states.len())
            .finish_non_exhaustive()
    }
}
