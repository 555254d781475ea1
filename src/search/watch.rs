//! Counting a search's work, and holding it to its limits.

use super::limits::DEFAULT_MAX_MEMORY;
use super::store::MAX_NODES;
use super::{Limit, Limits, Outcome, Path, Report, SearchError, SearchResult, Stats, Stop};
use crate::model::{Cost, Moves};
use std::ops::ControlFlow;
use std::time::Instant;

/// What [`Search::observed_by`](crate::Search::observed_by) takes: any
/// `FnMut(&S) -> ControlFlow<()>`. The trait is sealed.
pub trait Observer<S>: Sees<S> {}

impl<S, O: Sees<S>> Observer<S> for O {}

pub trait Sees<S> {
    fn expanding(&mut self, state: &S) -> ControlFlow<()>;
}

/// The observer of a search that has none. It compiles to nothing.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Unobserved;

impl<S> Sees<S> for Unobserved {
    #[inline]
    fn expanding(&mut self, _: &S) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<S, F: FnMut(&S) -> ControlFlow<()>> Sees<S> for F {
    #[inline]
    fn expanding(&mut self, state: &S) -> ControlFlow<()> {
        self(state)
    }
}

/// Expansions between looks at the clock and the memory.
const STRIDE: u64 = 256;

/// What a search holds at the moment.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub states: usize,
    pub bytes: usize,
}

impl Held {
    #[inline]
    pub fn plus_bytes(self, bytes: usize) -> Self {
        Self { bytes: self.bytes + bytes, ..self }
    }
}

/// Stands between an algorithm and each of its expansions.
pub(crate) struct Watch<'a, C, O> {
    pub limits: &'a Limits<C>,
    pub stats: Stats,
    observer: &'a mut O,
    started: Option<Instant>,
    next_look: u64,
}

impl<'a, C: Cost, O> Watch<'a, C, O> {
    #[inline]
    pub fn new(limits: &'a Limits<C>, observer: &'a mut O) -> Self {
        let started = limits.timeout.map(|_| Instant::now());
        Self { limits, stats: Stats::default(), observer, started, next_look: 0 }
    }

    /// Counts the expansion of `state`, or gives the limit that forbids it.
    #[inline(always)]
    pub fn admit<S>(
        &mut self,
        state: &S,
        frontier: usize,
        held: impl FnOnce() -> Held,
    ) -> Result<(), Limit>
    where
        O: Observer<S>,
    {
        self.stats.peak_frontier = self.stats.peak_frontier.max(frontier);
        if self.stats.expanded == self.next_look {
            let held = held();
            self.note(held);
            self.next_look = look(self.limits, self.started, self.stats.expanded, held)?;
        }
        if self.observer.expanding(state).is_break() {
            return Err(Limit::Observer);
        }
        self.stats.expanded += 1;
        Ok(())
    }

    #[inline]
    pub fn note(&mut self, held: Held) {
        self.stats.stored = self.stats.stored.max(held.states);
        self.stats.bytes = self.stats.bytes.max(held.bytes);
    }

    /// Turns the states that an algorithm ended with into a report with a played path.
    #[inline]
    pub fn report<P>(self, puzzle: &P, ending: Ending<Vec<P::State>, C>) -> SearchResult<P>
    where
        P: Moves<Cost = C>,
    {
        let outcome = match ending {
            Ending::Goal(states) => Outcome::Solved(Path::play(puzzle, states)?),
            Ending::Exhausted => Outcome::Unsolvable,
            Ending::Overflowed => return Err(SearchError::CostOverflow),
            Ending::Stopped { limit, best, lower_bound } => {
                Outcome::Stopped(Stop { limit, partial: Path::play(puzzle, best)?, lower_bound })
            }
        };
        Ok(Report { outcome, stats: self.stats })
    }
}

/// The limit that has been reached, or else the count of expansions at which to look again.
#[cold]
fn look<C>(
    limits: &Limits<C>,
    started: Option<Instant>,
    expanded: u64,
    held: Held,
) -> Result<u64, Limit> {
    let max_expanded = limits.max_expanded.unwrap_or(u64::MAX);
    if limits.cancel.as_ref().is_some_and(|cancel| cancel.is_cancelled()) {
        Err(Limit::Cancelled)
    } else if expanded >= max_expanded {
        Err(Limit::Expanded)
    } else if held.bytes > limits.max_memory || held.states >= MAX_NODES {
        Err(Limit::Memory)
    } else if started.zip(limits.timeout).is_some_and(|(at, timeout)| at.elapsed() >= timeout) {
        Err(Limit::Timeout)
    } else {
        // Slow moves or a small allowance could run far past a limit within one full stride.
        let wary =
            started.is_some() || limits.cancel.is_some() || limits.max_memory < DEFAULT_MAX_MEMORY;
        let stride = if wary { expanded.clamp(1, STRIDE) } else { STRIDE };
        Ok(max_expanded.min(expanded + stride))
    }
}

/// How an algorithm's loop ended. `At` is a node at first, and then the states that lead to it.
pub(crate) enum Ending<At, C> {
    Goal(At),
    Exhausted,
    /// The states ran out, but for some that only a path too dear for the cost type reaches.
    Overflowed,
    Stopped {
        limit: Limit,
        best: At,
        lower_bound: Option<C>,
    },
}

impl<At, C> Ending<At, C> {
    #[inline]
    pub fn map<To>(self, trace: impl FnOnce(At) -> To) -> Ending<To, C> {
        match self {
            Self::Goal(at) => Ending::Goal(trace(at)),
            Self::Exhausted => Ending::Exhausted,
            Self::Overflowed => Ending::Overflowed,
            Self::Stopped { limit, best, lower_bound } => {
                Ending::Stopped { limit, best: trace(best), lower_bound }
            }
        }
    }
}
