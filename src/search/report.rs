use super::error::SearchError;
use super::limit::Limit;
use super::path::Path;
use crate::model::{Cost, Moves, State};

/// What a search of the puzzle `P` returns.
pub type SearchResult<P> = Result<ReportOf<P>, SearchError>;

/// The report of a search of the puzzle `P`.
pub type ReportOf<P> = Report<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>;

/// What every algorithm returns: how the search ended, and what it took.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Report<S, M, C> {
    /// How the search ended.
    pub outcome: Outcome<S, M, C>,
    /// The work that it did.
    pub stats: Stats,
    /// The ever cheaper solutions that an [anytime](crate::Search::anytime) search found on its way.
    pub improvements: Vec<Improvement<S, C>>,
    /// If it is unsolvable, the states that lead closest to a goal. They are played only on demand.
    pub(crate) closest: Vec<S>,
}

impl<S, M, C: Copy> Report<S, M, C> {
    /// The path to a goal, if one was found.
    pub fn solution(&self) -> Option<&Path<S, M, C>> {
        match &self.outcome {
            Outcome::Solved(path) => Some(path),
            _ => None,
        }
    }

    /// The path to a goal, if one was found, without the rest of the report.
    pub fn into_solution(self) -> Option<Path<S, M, C>> {
        match self.outcome {
            Outcome::Solved(path) => Some(path),
            _ => None,
        }
    }

    /// The cost of the solution. `None` means that there is none, unless a limit of yours
    /// [stopped](Self::stopped) the search.
    pub fn cost(&self) -> Option<C> {
        self.solution().map(|path| path.cost)
    }

    /// The limit that stopped the search, if one did.
    pub fn stopped(&self) -> Option<Limit> {
        match &self.outcome {
            Outcome::Stopped(stop) => Some(stop.limit),
            _ => None,
        }
    }
}

impl<S: State, M, C: Cost> Report<S, M, C> {
    /// For a puzzle that is known to be unsolvable without a search.
    pub fn unsolvable(start: S) -> Self {
        let (stats, improvements) = (Stats::default(), Vec::new());
        Self { outcome: Outcome::Unsolvable, stats, improvements, closest: vec![start] }
    }

    /// The path that gets as near to a goal as the search did, however it ended: a solution, or
    /// else the path to the state with the lowest estimate.
    ///
    /// ```
    /// let short = fewest::from_successors(0_u32, |&n| (n < 6).then_some(n + 2), |&n| n == 9);
    /// let report = fewest::astar(&short, |&n| n.abs_diff(9) / 2)?;
    /// assert_eq!((report.cost(), report.closest(&short)?.states), (None, vec![0, 2, 4, 6]));
    /// # Ok::<(), fewest::SearchError>(())
    /// ```
    pub fn closest<P>(&self, puzzle: &P) -> Result<Path<S, M, C>, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let states = match &self.outcome {
            Outcome::Solved(path) => &path.states,
            Outcome::Stopped(stop) => &stop.solution.as_ref().unwrap_or(&stop.partial).states,
            Outcome::Unsolvable => &self.closest,
        };
        Path::play(puzzle, states.clone())
    }
}

/// A solution that was the best so far.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Improvement<S, C> {
    /// Its states. [`Path::play`] gives its moves.
    pub states: Vec<S>,
    /// What it costs.
    pub cost: C,
    /// No solution costs less, provided that the heuristic is admissible.
    pub lower_bound: C,
    /// How many states had been expanded when it was found.
    pub expanded: u64,
}

/// The three ways in which a search can end.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome<S, M, C> {
    /// A path from a start to a goal.
    Solved(Path<S, M, C>),
    /// Proved: no goal can be reached.
    Unsolvable,
    /// A limit came first, so there may or may not be a solution.
    Stopped(Stop<S, M, C>),
}

/// What a stopped search had learned.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Stop<S, M, C> {
    /// What stopped it.
    pub limit: Limit,
    /// A path to the state with the lowest estimate, or without a heuristic to the furthest.
    pub partial: Path<S, M, C>,
    /// No solution costs less, provided that the heuristic is admissible.
    /// Only algorithms that find the least cost have one.
    pub lower_bound: Option<C>,
    /// No solution within the cost limit has fewer moves. Only algorithms that find the fewest
    /// moves have it.
    pub least_moves: Option<usize>,
    /// The best solution that an [anytime](crate::Search::anytime) search had found.
    pub solution: Option<Path<S, M, C>>,
}

/// Counters, which mean the same in every algorithm. Recovering the path counts for none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Calls of `moves` or `moves_into`.
    pub expanded: u64,
    /// The successors that those calls emitted, the move back included.
    pub generated: u64,
    /// Cheaper ways that were found to states already expanded. IDA* cannot tell: 0.
    pub reopened: u64,
    /// The most states held at once.
    pub stored: usize,
    /// The most entries waiting to be expanded at once.
    pub peak_frontier: usize,
    /// The most memory held by the algorithm's buffers, as a fresh search would have grown them,
    /// and by [what its states own](Moves::owned_bytes).
    pub bytes: usize,
}

impl Stats {
    /// Adds the counts of a further search, and keeps the greater of each peak.
    pub fn merge(&mut self, other: Self) {
        self.expanded += other.expanded;
        self.generated += other.generated;
        self.reopened += other.reopened;
        self.stored = self.stored.max(other.stored);
        self.peak_frontier = self.peak_frontier.max(other.peak_frontier);
        self.bytes = self.bytes.max(other.bytes);
    }
}
