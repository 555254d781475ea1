use super::{Limit, Path};

/// What every algorithm returns: how the search ended, and what it took.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Report<S, M, C> {
    /// How the search ended.
    pub outcome: Outcome<S, M, C>,
    /// The work that it did.
    pub stats: Stats,
}

impl<S, M, C: Copy> Report<S, M, C> {
    /// The path to a goal, if one was found.
    pub fn solution(&self) -> Option<&Path<S, M, C>> {
        match &self.outcome {
            Outcome::Solved(path) => Some(path),
            _ => None,
        }
    }

    /// The cost of the solution. `None` covers both "unsolvable" and "stopped".
    pub fn cost(&self) -> Option<C> {
        self.solution().map(|path| path.cost)
    }
}

/// The three ways in which a search can end.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome<S, M, C> {
    /// A path from the start to a goal.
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
}

/// Counters, which mean the same in every algorithm. Recovering the path counts for none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Calls of `moves` or `moves_into`.
    pub expanded: u64,
    /// The successors that those calls emitted, the move back included.
    pub generated: u64,
    /// Expansions of a state that was expanded before by a dearer path. IDA* cannot tell: 0.
    pub reopened: u64,
    /// The most states held at once.
    pub stored: usize,
    /// The most entries waiting to be expanded at once.
    pub peak_frontier: usize,
    /// The most memory held by the algorithm's buffers, spare capacity included. What a state
    /// owns on the heap, such as the text of a `String`, is estimated from a sample.
    pub bytes: usize,
}
