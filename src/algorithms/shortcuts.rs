//! Each algorithm in one call.

use super::{anytime, beam, best_first, bidirectional, dfs, ida, iddfs};
use crate::model::{Cost, InPlace, Moves, Reversible, State, WordMoves};
use crate::search::{Search, SearchResult};
use std::ops::ControlFlow;

/// Finds a solution with the fewest moves: [`Search::bfs`] with the default limits.
pub fn bfs<P: Moves>(puzzle: &P) -> SearchResult<P> {
    Search::new().bfs(puzzle)
}

/// Finds a solution with the fewest moves: [`Search::bit_bfs`] with the default limits.
pub fn bit_bfs<P: WordMoves>(puzzle: &P) -> SearchResult<P> {
    Search::new().bit_bfs(puzzle)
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

/// A heuristic in the form that a solver takes.
#[inline]
pub(crate) fn ignoring_puzzle<P, S, C>(heuristic: impl Fn(&S) -> C) -> impl Fn(&P, &S) -> C {
    #[inline(always)]
    move |_, state| heuristic(state)
}

impl<S: State, C: Cost, O: FnMut(&S) -> ControlFlow<()>> Search<S, C, O> {
    /// Breadth-first search: the fewest moves, whatever they cost. Under a cost limit, the fewest
    /// that stay within it.
    ///
    /// It tests for the goal when it generates a state; the others do when they take one from the
    /// frontier. Time is linear in the moves generated, and memory in the states reached.
    pub fn bfs<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, super::bfs::bfs())
    }

    /// Breadth-first search on 64 states at a time: the fewest moves, as [`bfs`](Self::bfs) finds.
    ///
    /// A word is expanded whole, so a [`Run`](crate::Run) pauses between words. A successor that
    /// states of one word share is generated once, and a tracer's g counts moves. Under a cost
    /// limit, or without a numbering, it is plain `bfs`.
    pub fn bit_bfs<P: WordMoves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, super::bit_bfs::bit_bfs())
    }

    /// Dijkstra's algorithm: the least cost. It expands each state that is cheaper than the goal,
    /// and those of equal cost in the order in which they came.
    pub fn dijkstra<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, best_first::dijkstra())
    }

    /// A*: the least cost, if the heuristic is admissible.
    ///
    /// The heuristic need not be consistent: a state is reopened when a cheaper way to it turns
    /// up. Of states with equal f, the one with the least h goes first, and of those the first to come.
    pub fn astar<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.solve(puzzle, best_first::astar(ignoring_puzzle(heuristic)))
    }

    /// Weighted A*: at most `weight` times the least cost, if the heuristic is admissible.
    pub fn weighted_astar<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
        weight: f64,
    ) -> SearchResult<P> {
        self.solve(puzzle, best_first::weighted_astar(ignoring_puzzle(heuristic), weight))
    }

    /// Greedy best-first search: some solution, of any cost. It expands no state twice.
    pub fn greedy<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.solve(puzzle, best_first::greedy(ignoring_puzzle(heuristic)))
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
        self.solve(puzzle, ida::ida(ignoring_puzzle(heuristic)))
    }

    /// IDA* with a table of seen states: the least cost, if the heuristic is admissible.
    ///
    /// It skips a state that it remembers having reached as cheaply, which pays where many ways lead
    /// to each. The table holds up to 4 MiB, so that it stays in the cache, and forgets the deepest
    /// states first. Only if all the states fit does it end by itself on an unsolvable puzzle.
    pub fn ida_table<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.solve(puzzle, ida::ida_table(ignoring_puzzle(heuristic)))
    }

    /// [IDA*](Self::ida) on one state, with the puzzle's own heuristic. It makes only the moves that
    /// keep within the bound, and undoes them afterwards. Any overflow of a cost is an error.
    pub fn ida_in_place<P: InPlace<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, ida::ida_in_place())
    }

    /// Dijkstra's algorithm from the starts and from the goals at once: the least cost.
    pub fn bidirectional<P: Reversible<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
    ) -> SearchResult<P> {
        self.solve(puzzle, bidirectional::bidirectional())
    }

    /// Depth-first search: some solution, often a long one. It expands no state twice, and tries
    /// moves in the puzzle's order. On an endless space it may follow one branch for ever.
    pub fn dfs<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, dfs::dfs())
    }

    /// Iterative-deepening depth-first search: the fewest moves, in memory linear in their number.
    ///
    /// It tries every path that repeats no state, so its time can be exponential in that number.
    pub fn iddfs<P: Moves<State = S, Cost = C>>(&mut self, puzzle: &P) -> SearchResult<P> {
        self.solve(puzzle, iddfs::iddfs())
    }

    /// Anytime search: a first solution quickly, then cheaper ones, and the least cost if no limit
    /// comes first and the heuristic is admissible.
    ///
    /// It is weighted A* from a weight of 4, which falls with each solution. The report lists them
    /// as [`improvements`](crate::Report::improvements), each with its proved lower bound. A
    /// stopped search has the best in [`Stop::solution`](crate::Stop::solution).
    pub fn anytime<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
    ) -> SearchResult<P> {
        self.solve(puzzle, anytime::anytime(ignoring_puzzle(heuristic)))
    }

    /// Beam search: some solution, keeping at each depth only the `width` states of least g + h.
    ///
    /// Memory is `width` states for each move. If it runs out of states after dropping some, it is
    /// stopped by [`Limit::BeamWidth`](crate::Limit::BeamWidth), as that proves nothing.
    pub fn beam<P: Moves<State = S, Cost = C>>(
        &mut self,
        puzzle: &P,
        heuristic: impl Fn(&S) -> C,
        width: usize,
    ) -> SearchResult<P> {
        self.solve(puzzle, beam::beam(ignoring_puzzle(heuristic), width))
    }
}
