//! Counting a search's work, and holding it to its limits.
//!
//! A search runs in turns of up to 256 expansions. Memory, time and cancelling are checked between
//! turns, so that an expansion itself costs only a comparison.

use super::limit::Limit;
use super::limits::Limits;
use super::report::Stats;
use crate::model::Cost;
use crate::store::{Held, MAX_STATES, is_memory_short};
use std::time::Duration;
use web_time::Instant;

/// The most expansions in a turn.
const MAX_TURN: u64 = 256;

/// The same where time matters.
const MAX_TIMED_TURN: u64 = 64;

/// A timed turn that takes longer than this makes the next one shorter.
const SLOW_TURN: Duration = Duration::from_micros(20);

/// How many times its average an expansion may add to the memory, and still be stopped in time.
const GROWTH_MARGIN: u64 = 32;

/// The machine is first asked about its memory after this many expansions, and then each time that
/// they have grown by one part in `PROBE_GROWTH`.
const FIRST_PROBE: u64 = 1024;
const PROBE_GROWTH: u64 = 32;

#[derive(Default)]
pub(super) struct Meter {
    pub stats: Stats,
    /// The count of expansions at which the turn ends.
    pub turn_end: u64,
    /// A limit that has been reached. The search may still test its next state for the goal.
    pub reached: Option<Limit>,
    /// What the search held when it was last measured.
    pub held: Held,
    /// The count of expansions at which to measure again. It does not depend on the clock or on
    /// pauses, so neither do the peaks that are reported.
    next_measure: u64,
    /// The count of expansions at which to ask the machine again.
    next_probe: u64,
    pub clock: Clock,
}

impl Meter {
    /// Checks the limits, and sets a turn that ends by `pause_at` expansions.
    #[inline]
    pub fn begin_turn<C: Cost>(
        &mut self,
        limits: &Limits<C>,
        pause_at: u64,
        held: impl FnOnce() -> Held,
    ) {
        let expanded = self.stats.expanded;
        if expanded >= self.next_measure {
            self.note(held());
            self.next_measure = expanded + self.expansions_that_fit(limits.max_memory);
        }
        let max_expanded = limits.max_expanded.unwrap_or(u64::MAX);
        self.reached = match self.check(limits) {
            Err(Limit::Cancelled) => Some(Limit::Cancelled),
            _ if expanded >= max_expanded => Some(Limit::Expanded),
            other => other.err(),
        };
        let turn = match &limits.cancel {
            _ if self.clock.is_running() => self.clock.turn,
            // Nothing is known yet of how slow the moves are.
            Some(_) => expanded.min(MAX_TURN),
            None => MAX_TURN,
        };
        let end = (expanded + turn).min(self.next_measure).min(max_expanded).min(pause_at);
        self.turn_end = end.max(expanded + 1);
    }

    /// Asks the machine, now and then, whether memory is running out before the limit says so.
    #[inline]
    pub fn probe_memory(&mut self, states_own_memory: bool) {
        let expanded = self.stats.expanded;
        let may_be_large = states_own_memory || self.held.bytes > 64 << 20;
        if may_be_large && expanded >= FIRST_PROBE.max(self.next_probe) {
            self.next_probe = expanded + FIRST_PROBE.max(expanded / PROBE_GROWTH);
            self.reached = self.reached.or(is_memory_short().then_some(Limit::Memory));
        }
    }

    /// Checks cancelling, the memory that was last noted, and the time.
    #[inline]
    pub fn check<C: Cost>(&mut self, limits: &Limits<C>) -> Result<(), Limit> {
        let is_full = self.held.bytes > limits.max_memory || self.held.states >= MAX_STATES;
        match limits.check_time(self.clock.read()) {
            Ok(()) | Err(Limit::Timeout) if is_full => Err(Limit::Memory),
            other => other,
        }
    }

    #[inline]
    pub fn note(&mut self, held: Held) {
        self.held = held;
        self.stats.stored = self.stats.stored.max(held.states);
        self.stats.bytes = self.stats.bytes.max(held.bytes);
    }

    /// How many expansions can pass, with memory growing as it has, before it must be measured.
    #[inline]
    fn expansions_that_fit(&self, max_memory: usize) -> u64 {
        let room = max_memory.saturating_sub(self.held.bytes) as u64;
        // Far from the limit, a short search is spared two divisions.
        if room / (GROWTH_MARGIN * MAX_TURN) > self.held.bytes as u64 {
            return MAX_TURN;
        }
        let growth = self.held.bytes as u64 / (self.stats.expanded + 1) + 1;
        (room / GROWTH_MARGIN / growth).clamp(1, MAX_TURN)
    }
}

/// The time that a search has been at work. It is started only if some limit or budget needs it,
/// so that a tiny search does not pay for it.
#[derive(Default)]
pub(crate) struct Clock {
    last_read: Option<Instant>,
    /// The time at work when it was last read.
    pub elapsed: Duration,
    /// How many expansions can pass before it must be read again.
    turn: u64,
}

impl Clock {
    pub fn start(&mut self) {
        (self.last_read, self.turn) = (Some(Instant::now()), 0);
    }

    #[inline]
    pub fn stop(&mut self) {
        self.read();
        self.last_read = None;
    }

    #[inline]
    fn is_running(&self) -> bool {
        self.last_read.is_some()
    }

    #[inline]
    pub fn read(&mut self) -> Duration {
        if let Some(last) = self.last_read {
            self.advance_from(last);
        }
        self.elapsed
    }

    fn advance_from(&mut self, last: Instant) {
        let now = Instant::now();
        let passed = now - last;
        self.turn = if passed > SLOW_TURN { self.turn / 2 } else { self.turn * 2 };
        self.turn = self.turn.clamp(1, MAX_TIMED_TURN);
        (self.last_read, self.elapsed) = (Some(now), self.elapsed + passed);
    }
}
