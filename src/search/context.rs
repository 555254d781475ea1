//! An algorithm's way to its puzzle. `expand.rs` has the rest of its methods.

use super::dropped::Dropped;
use super::error::{Halt, SearchError};
use super::limit::Limit;
use super::limits::Limits;
use super::meter::Meter;
use super::path::{Path, PathOf};
use super::report::{Improvement, Stats};
use super::trace::{Note, Trace};
use super::watch::Watch;
use crate::model::costs::least;
use crate::model::{Cost, Moves, State, starts};
use crate::store::{Held, StoreOf};
use std::fmt;
use std::ops::ControlFlow;

pub(super) type Observer<'a, S> = dyn FnMut(&S) -> ControlFlow<()> + 'a;

/// What a search has counted and found, apart from what its solver and its store hold.
pub(super) struct History<S, C> {
    pub meter: Meter,
    pub improvements: Vec<Improvement<S, C>>,
    pub dropped: Dropped<S, C>,
    pub has_started: bool,
}

impl<S: State, C: Cost> Default for History<S, C> {
    #[inline]
    fn default() -> Self {
        let (meter, dropped) = (Meter::default(), Dropped::new());
        Self { meter, improvements: Vec::new(), dropped, has_started: false }
    }
}

/// A [`Solver`](crate::solver::Solver)'s way to its puzzle. It enforces the limits, keeps the
/// counters and emits the events.
pub struct Context<'a, P: Moves> {
    pub(super) puzzle: &'a P,
    pub(super) limits: &'a Limits<P::Cost>,
    pub(super) history: History<P::State, P::Cost>,
    pub(super) observer: Option<&'a mut Observer<'a, P::State>>,
    pub(super) trace: Option<Trace<'a, P>>,
    /// A path whose g is above this is dropped.
    pub(super) max_g: P::Cost,
    /// Until this many states have been expanded, an expansion need only be counted.
    pub(super) next_check_at: u64,
    /// The count of successors when the memory was last measured or estimated.
    pub(super) measured_at: u64,
    /// The error or the limit that was met within `moves`, which can neither stop nor fail.
    pub(super) halt: Option<Halt>,
}

/// Whether a puzzle's promises, such as its numbering, are tested at the expansion with this number: at each of the first
/// 256, and then at 128 in each doubling.
#[inline(always)]
pub fn is_sampled(number: u64) -> bool {
    number >> (number | 1 << 63).trailing_zeros() < 256
}

impl<'a, P: Moves> Context<'a, P> {
    /// The puzzle.
    #[inline(always)]
    pub fn puzzle(&self) -> &'a P {
        self.puzzle
    }

    /// The limits of the search.
    #[inline(always)]
    pub fn limits(&self) -> &'a Limits<P::Cost> {
        self.limits
    }

    /// The work done so far.
    #[inline(always)]
    pub fn stats(&self) -> &Stats {
        &self.history.meter.stats
    }

    /// Every start, each once.
    #[inline]
    pub fn starts(&self) -> impl Iterator<Item = P::State> + use<P> {
        starts(self.puzzle)
    }

    /// Whether this step may go on to another expansion. Limits are checked, and runs pause, between
    /// steps.
    #[inline(always)]
    pub fn has_time(&self) -> bool {
        self.stats().expanded < self.history.meter.turn_end
    }

    /// Says how many entries wait, for [`Stats::peak_frontier`]. Call it after each expansion.
    #[inline(always)]
    pub fn note_frontier(&mut self, len: usize) {
        let stats = self.stats_mut();
        stats.peak_frontier = stats.peak_frontier.max(len);
    }

    /// Ends a search that has proved that no solution costs less than `bound`, if that is past the
    /// cost limit.
    #[inline(always)]
    pub fn check_lower_bound(&self, bound: P::Cost) -> Result<(), Limit> {
        if bound <= self.max_g { Ok(()) } else { Err(Limit::Cost) }
    }

    /// Tells a tracer that a round with a new bound begins.
    pub fn announce_bound(&mut self, bound: P::Cost) {
        if let Some(trace) = &mut self.trace {
            trace.notes.push(Note::Bound(bound));
        }
    }

    /// Keeps a solution while the search goes on for a better one, and returns what it costs.
    /// It becomes [`Stop::solution`](crate::Stop::solution) if a limit comes first.
    pub fn improve(
        &mut self,
        states: Vec<P::State>,
        lower_bound: P::Cost,
    ) -> Result<P::Cost, SearchError> {
        let Path { states, cost, .. } = self.play_solution(states)?;
        let (lower_bound, expanded) = (least(lower_bound, cost), self.stats().expanded);
        self.history.improvements.push(Improvement { states, cost, lower_bound, expanded });
        Ok(cost)
    }
}

/// What the driver uses besides, and the algorithms that expand many states at once.
impl<'a, P: Moves> Context<'a, P> {
    #[inline]
    pub(super) fn new(puzzle: &'a P, limits: &'a Limits<P::Cost>) -> Self {
        Self {
            puzzle,
            limits,
            history: History::default(),
            observer: None,
            trace: None,
            max_g: limits.max_g(),
            next_check_at: 0,
            measured_at: 0,
            halt: None,
        }
    }

    #[inline(always)]
    pub(crate) fn stats_mut(&mut self) -> &mut Stats {
        &mut self.history.meter.stats
    }

    #[inline(always)]
    pub(crate) fn is_traced(&self) -> bool {
        self.trace.is_some()
    }

    /// Whether an observer or a tracer must be shown each expansion.
    #[inline]
    pub(crate) fn is_watched(&self) -> bool {
        self.observer.is_some() || self.is_traced()
    }

    /// Checks the limits, and sets a turn that ends by `pause_at` expansions.
    #[inline]
    pub(super) fn begin_turn(&mut self, pause_at: u64, held: impl FnOnce() -> Held) {
        let (is_traced, is_watched) = (self.is_traced(), self.is_watched());
        let History { meter, dropped, .. } = &mut self.history;
        // A traced turn is one expansion, so that the solver can still give its scores.
        let pause_at = if is_traced { meter.stats.expanded + 1 } else { pause_at };
        meter.begin_turn(self.limits, pause_at, || held() + dropped.held(self.puzzle));
        meter.probe_memory(std::mem::needs_drop::<P::State>());
        self.next_check_at = if meter.reached.is_some() || is_watched { 0 } else { meter.turn_end };
        self.measured_at = meter.stats.generated;
    }

    pub(crate) fn limit_turn_to_one_expansion(&mut self) {
        self.history.meter.turn_end = self.stats().expanded + 1;
    }

    /// Counts many expansions at once, unless one of them needs more than counting.
    #[inline(always)]
    pub(crate) fn count_expansions(&mut self, count: u64) -> bool {
        let total = self.stats().expanded + count;
        let is_plain = self.stats().expanded < self.next_check_at
            && self.limits.max_expanded.is_none_or(|most| total <= most);
        if is_plain {
            self.stats_mut().expanded = total;
        }
        is_plain
    }

    /// How many more expansions the limits allow.
    pub(crate) fn expansions_left(&self) -> u64 {
        let (most, meter) = (self.limits.max_expanded.unwrap_or(u64::MAX), &self.history.meter);
        if meter.reached.is_some() { 0 } else { most.saturating_sub(meter.stats.expanded) }
    }

    /// Holds work on other threads to what is left of the limits.
    pub(crate) fn watch(&mut self) -> Watch {
        self.limits.left_after(0, 0, self.history.meter.clock.read()).watch()
    }

    /// Notes that a solution which costs at least this has been given up for its cost.
    #[cold]
    pub(crate) fn lose_solution(&mut self, cost: P::Cost) {
        self.history.dropped.lose(cost);
    }

    /// Hands over the least cost of the solutions that were given up, which then count for nothing.
    pub(crate) fn take_lost(
        &mut self,
        estimate: impl Fn(&P::State, P::Cost) -> P::Cost,
        store: &StoreOf<P>,
    ) -> Option<P::Cost> {
        std::mem::replace(&mut self.history.dropped, Dropped::new()).settle(
            self.puzzle,
            estimate,
            store,
        )
    }

    /// Plays a path that is claimed to be a solution.
    #[inline]
    pub(super) fn play_solution(&self, states: Vec<P::State>) -> Result<PathOf<P>, SearchError> {
        if !states.last().is_some_and(|last| self.puzzle.is_goal(last)) {
            return Err(SearchError::UnplayablePath);
        }
        Path::play(self.puzzle, states)
    }
}

impl<P: Moves> fmt::Debug for Context<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("stats", self.stats()).finish_non_exhaustive()
    }
}
