//! A small explicit graph, and a way to run every algorithm on it.

use fewest::solver::{self, Solver};
use fewest::{Cost, Limits, Moves, Numbering, Path, Reversible, Search, SearchResult};
use std::cell::Cell;
use std::ops::ControlFlow;

/// The move is the index of the edge. Calls are counted, as a check on the engine's counters.
#[derive(Debug, Clone)]
pub struct Graph<C> {
    pub edges: Vec<(usize, usize, C)>,
    pub goals: Vec<usize>,
    /// Besides node 0.
    pub other_starts: Vec<usize>,
    /// The count that the numbering claims, if there is one.
    pub numbered: Option<usize>,
    pub calls: Cell<u64>,
    pub emitted: Cell<u64>,
}

impl<C: Cost> Graph<C> {
    /// Hashed, numbered in an array, and numbered in a space too large for one.
    pub fn in_each_store(edges: &[(usize, usize, C)], goals: &[usize]) -> [Self; 3] {
        [None, Some(64), Some(1 << 30)].map(|numbered| Self {
            edges: edges.to_vec(),
            goals: goals.to_vec(),
            other_starts: Vec::new(),
            numbered,
            calls: Cell::new(0),
            emitted: Cell::new(0),
        })
    }

    pub fn also_from(self, starts: &[usize]) -> Self {
        Self { other_starts: starts.to_vec(), ..self }
    }

    /// Panics unless the path's moves lead through its states, from a start, at its cost.
    pub fn replay(&self, path: &Path<usize, usize, C>) {
        assert!(path.states[0] == 0 || self.other_starts.contains(&path.states[0]));
        assert_eq!(path.states.len(), path.moves.len() + 1);
        let mut total = C::ZERO;
        for (&from, &edge, &to) in path.steps() {
            assert_eq!((self.edges[edge].0, self.edges[edge].1), (from, to));
            total = total.checked_add(self.edges[edge].2).unwrap();
        }
        assert_eq!(total, path.cost);
    }

    fn count(counter: &Cell<u64>) {
        counter.set(counter.get() + 1);
    }
}

impl<C: Cost> Moves for Graph<C> {
    type State = usize;
    type Move = usize;
    type Cost = C;

    fn start(&self) -> usize {
        0
    }

    fn other_starts(&self, emit: impl FnMut(usize)) {
        self.other_starts.iter().copied().for_each(emit);
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.goals.contains(node)
    }

    fn moves(&self, from: &usize, mut emit: impl FnMut(usize, usize, C)) {
        Self::count(&self.calls);
        for (edge, &(_, to, cost)) in self.edges.iter().enumerate().filter(|(_, e)| e.0 == *from) {
            Self::count(&self.emitted);
            emit(edge, to, cost);
        }
    }

    fn numbering(&self) -> Option<impl Numbering<usize>> {
        self.numbered.map(Identity)
    }
}

impl<C: Cost> Reversible for Graph<C> {
    // The test of the backward moves would upset the count of calls.
    const IS_TESTED: bool = true;

    fn goals(&self, emit: impl FnMut(usize)) {
        self.goals.iter().copied().for_each(emit);
    }

    fn moves_into(&self, to: &usize, mut emit: impl FnMut(usize, C)) {
        Self::count(&self.calls);
        for &(from, _, cost) in self.edges.iter().filter(|edge| edge.1 == *to) {
            Self::count(&self.emitted);
            emit(from, cost);
        }
    }
}

pub struct Identity(pub usize);

impl Numbering<usize> for Identity {
    fn count(&self) -> usize {
        self.0
    }

    fn index(&self, node: &usize) -> usize {
        *node
    }

    fn state_at(&self, index: usize) -> usize {
        index
    }
}

pub const EXACT: [&str; 6] = ["dijkstra", "astar", "ida", "ida-table", "bidirectional", "anytime"];
pub const ALL: [&str; 12] = [
    "dijkstra",
    "astar",
    "ida",
    "ida-table",
    "bidirectional",
    "anytime",
    "bfs",
    "weighted",
    "greedy",
    "dfs",
    "iddfs",
    "beam",
];

/// The algorithms that keep no states in the store.
pub const MEMORYLESS: [&str; 3] = ["ida", "ida-table", "iddfs"];

/// Wide enough for the small graphs here to lose no state.
const BEAM_WIDTH: usize = 64;

/// The same algorithms as values, for a `Run`.
pub fn solver_of<'a, P: Reversible + 'a>(
    algorithm: &str,
    heuristic: impl Fn(&P::State) -> P::Cost + 'a,
) -> Box<dyn Solver<P> + 'a> {
    boxed_solver(algorithm, Box::new(move |_, state| heuristic(state)))
}

type Heuristic<'a, P> = Box<dyn Fn(&P, &<P as Moves>::State) -> <P as Moves>::Cost + 'a>;

/// The box keeps the tests from compiling each algorithm once for each heuristic.
fn boxed_solver<'a, P: Reversible + 'a>(
    algorithm: &str,
    heuristic: Heuristic<'a, P>,
) -> Box<dyn Solver<P> + 'a> {
    match algorithm {
        "bfs" => Box::new(solver::bfs()),
        "dijkstra" => Box::new(solver::dijkstra()),
        "astar" => Box::new(solver::astar(heuristic)),
        "weighted" => Box::new(solver::weighted_astar(heuristic, 2.0)),
        "greedy" => Box::new(solver::greedy(heuristic)),
        "ida" => Box::new(solver::ida(heuristic)),
        "ida-table" => Box::new(solver::ida_table(heuristic)),
        "bidirectional" => Box::new(solver::bidirectional()),
        "dfs" => Box::new(solver::dfs()),
        "iddfs" => Box::new(solver::iddfs()),
        "anytime" => Box::new(solver::anytime(heuristic)),
        "beam" => Box::new(solver::beam(heuristic, BEAM_WIDTH)),
        _ => panic!("no algorithm {algorithm}"),
    }
}

pub fn run_in<P: Reversible>(
    search: &mut Search<P::State, P::Cost, impl FnMut(&P::State) -> ControlFlow<()>>,
    algorithm: &str,
    puzzle: &P,
    heuristic: impl Fn(&P::State) -> P::Cost,
) -> SearchResult<P> {
    search.solve(puzzle, solver_of(algorithm, heuristic))
}

/// Runs without a heuristic.
pub fn run<P: Reversible>(algorithm: &str, puzzle: &P, limits: Limits<P::Cost>) -> SearchResult<P> {
    run_in(&mut Search::with_limits(limits), algorithm, puzzle, |_| P::Cost::ZERO)
}
