//! What a search shows of itself: events for a tracer, and its frontier.

use super::error::SearchError;
use crate::model::Cost;
use crate::model::costs::{is_valid, saturating_add};

/// Something that a search did. [`Run::advance_traced`](crate::Run::advance_traced) gives them.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, S, M, C> {
    /// A state is about to be expanded.
    Expanded(Visit<'a, S, M, C>),
    /// The state being expanded has this successor.
    Generated(Visit<'a, S, M, C>, Arrival),
    /// Iterative deepening begins a round with this bound: on f in IDA*, and on moves in IDDFS.
    Bound(C),
}

/// A state, and the way by which a search came to it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Visit<'a, S, M, C> {
    /// The state.
    pub state: &'a S,
    /// The state that it was generated from. A start has none.
    pub parent: Option<&'a S>,
    /// The move from the parent, or in a backward search the move to it.
    pub step: Option<&'a M>,
    /// Its g, h and f.
    pub score: Score<C>,
    /// The end that this search set out from.
    pub direction: Direction,
}

/// A state in the frontier.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Waiting<S, C> {
    /// The state.
    pub state: S,
    /// Its g, h and f.
    pub score: Score<C>,
    /// The end that it was reached from.
    pub direction: Direction,
}

impl<S, C> Waiting<S, C> {
    /// A state that was reached from a start.
    pub fn new(state: S, score: Score<C>) -> Self {
        Self { state, score, direction: Direction::Forward }
    }
}

/// The textbook's three figures for a state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score<C> {
    /// The cost of the path to it.
    pub g: C,
    /// The estimate of the rest; zero without a heuristic.
    pub h: C,
    /// g + h, but for weighted A* and greedy search, where it is what they rank by.
    pub f: C,
}

impl<C: Cost> Score<C> {
    /// The score whose f is g + h.
    #[inline(always)]
    pub fn new(g: C, h: C) -> Self {
        Self { g, h, f: saturating_add(g, h) }
    }

    /// The same for an estimate that comes from a heuristic, or `None` if it marks a dead end.
    ///
    /// # Errors
    /// If the estimate is negative or NaN, or if the sum overflows a cost with no
    /// [radix key](Cost::RADIX_KEY).
    #[inline(always)]
    pub fn checked(g: C, h: C) -> Result<Option<Self>, SearchError> {
        if !is_valid(h) {
            return Err(SearchError::invalid_estimate(h));
        } else if h >= C::MAX {
            return Ok(None);
        } else if C::RADIX_KEY.is_none() && g.checked_add(h).is_none() {
            return Err(SearchError::CostOverflow);
        }
        Ok(Some(Self::new(g, h)))
    }

    /// The score in a search without a heuristic.
    pub fn blind(g: C) -> Self {
        Self::new(g, C::ZERO)
    }
}

/// What a search made of a successor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arrival {
    /// It had not been reached, as far as the search remembers.
    New,
    /// It had been reached, but at a greater cost.
    Improved,
    /// It had been reached, and this way is dropped.
    Duplicate,
    /// It is dropped as a dead end, or as beyond a bound or the cost limit.
    Pruned,
}

/// The end that a search sets out from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// From the starts.
    Forward,
    /// From the goals.
    Backward,
}
