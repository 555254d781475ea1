use super::error::{Halt, SearchError};
use super::limit::Limit;
use crate::model::Cost;
use crate::model::costs::saturating_add;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

const DEFAULT_MAX_MEMORY: usize = 2 << 30;

/// When a search gives up. A limit of 0 means 0.
///
/// A limit that you set makes the outcome [`Stopped`](crate::Outcome::Stopped). By default only
/// memory is limited, to 2 GiB, and reaching that is [an error](SearchError::OutOfMemory).
///
/// Expansions and cost are limited exactly. Memory, time and cancelling are checked at least every
/// 256 expansions, more often near the limit or where moves are slow, and within an expansion that
/// has hundreds of successors.
///
/// ```
/// use fewest::{Limit, Limits, Outcome, Search};
///
/// let endless = fewest::from_fn(0_u64, |&n| [((), n + 1, 1)], |_| false);
/// let report = Search::with_limits(Limits::new().max_expanded(100)).bfs(&endless)?;
/// assert!(matches!(report.outcome, Outcome::Stopped(stop) if stop.limit == Limit::Expanded));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Limits<C> {
    /// The most states to expand.
    pub max_expanded: Option<u64>,
    /// The most that a path may cost.
    pub max_cost: Option<C>,
    /// The most bytes to hold. Only [the method](Self::max_memory()) makes it a limit that you set.
    pub max_memory: usize,
    /// The most time to take.
    pub timeout: Option<Duration>,
    /// A switch that stops the work.
    pub cancel: Option<Cancel>,
    pub(super) is_memory_set: bool,
    /// What the other jobs of a batch have of its memory.
    pub(super) others_memory: usize,
    pub(super) progress: Option<fn(&'static str) -> OnProgress>,
}

/// It is told of each further number of entries that long work has done.
type OnProgress = Box<dyn Fn(u64)>;

impl<C: Cost> Limits<C> {
    /// The default limits.
    pub fn new() -> Self {
        Self {
            max_expanded: None,
            max_cost: None,
            max_memory: DEFAULT_MAX_MEMORY,
            timeout: None,
            cancel: None,
            is_memory_set: false,
            others_memory: 0,
            progress: None,
        }
    }

    /// Expands at most this many states.
    pub fn max_expanded(self, states: u64) -> Self {
        Self { max_expanded: Some(states), ..self }
    }

    /// Follows no path that costs more than this. Rounding is allowed for: 0.1 + 0.2 is within 0.3.
    pub fn max_cost(self, cost: C) -> Self {
        Self { max_cost: Some(cost), ..self }
    }

    /// Stops once [`Stats::bytes`](crate::Stats::bytes) is above this.
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, is_memory_set: true, ..self }
    }

    /// Stops each search after this long. The time for which it is paused does not count.
    pub fn timeout(self, duration: Duration) -> Self {
        Self { timeout: Some(duration), ..self }
    }

    /// Stops once `cancel`, or a clone of it, is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Lets a long set-up, such as that of a [pattern database](crate::patterns), show how far it is.
    /// `begin` is given a label. What it returns is told of each further number of entries, and is
    /// dropped at the end. The command line's limits have this already.
    pub fn show_progress(self, begin: fn(&'static str) -> OnProgress) -> Self {
        Self { progress: Some(begin), ..self }
    }

    pub(crate) fn begin_progress(&self, label: &'static str) -> OnProgress {
        self.progress.map_or(Box::new(|_| {}), |begin| begin(label))
    }

    /// These limits, with this one on expansions if they have none.
    pub fn or_max_expanded(&self, states: u64) -> Self {
        self.clone().max_expanded(self.max_expanded.unwrap_or(states))
    }

    /// These limits with another on cost, or none, which may be of another type.
    pub fn with_max_cost<Other>(&self, max_cost: Option<Other>) -> Limits<Other> {
        Limits {
            max_expanded: self.max_expanded,
            max_cost,
            max_memory: self.max_memory,
            timeout: self.timeout,
            cancel: self.cancel.clone(),
            is_memory_set: self.is_memory_set,
            others_memory: self.others_memory,
            progress: self.progress,
        }
    }

    /// These limits for a phase of some work that may take only one of so many parts of the memory.
    pub fn memory_share(&self, parts: usize) -> Self {
        let [max_memory, others_memory] =
            [self.max_memory, self.others_memory].map(|it| it / parts.max(1));
        Self { max_memory, others_memory, ..self.clone() }
    }

    /// The limits of one of so many jobs that run side by side.
    #[cfg(feature = "cli")]
    pub(crate) fn job_share(&self, jobs: usize) -> Self {
        let share = self.memory_share(jobs);
        Self { others_memory: self.max_memory - share.max_memory, ..share }
    }

    /// A choice that depends on the memory limit. A job that would choose otherwise if it ran alone
    /// lacks memory, since its answer must not depend on the number of jobs.
    #[inline]
    pub(crate) fn choose_by_memory<T: PartialEq>(
        &self,
        choose: impl Fn(usize) -> T,
    ) -> Result<T, Limit> {
        let alone = choose(self.max_memory.saturating_add(self.others_memory));
        if alone == choose(self.max_memory) { Ok(alone) } else { Err(Limit::Memory) }
    }

    /// How work ends on reaching `limit`: with an error if the caller did not set it.
    pub fn halt(&self, limit: Limit) -> Halt {
        match limit {
            Limit::Memory if !self.is_memory_set => SearchError::OutOfMemory.into(),
            _ => limit.into(),
        }
    }

    /// The greatest g that may be within the cost limit. It allows for the rounding of a long sum,
    /// but never for a whole unit.
    #[inline]
    pub(crate) fn max_g(&self) -> C {
        match self.max_cost {
            Some(max) if C::ROUNDING_ERROR > 0.0 && max >= C::ZERO => {
                let allowed = C::floor_of((max.to_f64() * C::ROUNDING_ERROR).min(0.25));
                saturating_add(max, allowed)
            }
            max => max.unwrap_or(C::MAX),
        }
    }

    /// Why a search that ran out of states proves nothing, if it dropped a path for its cost.
    pub(crate) fn halt_for_cost(&self) -> Halt {
        self.max_cost.map_or(SearchError::CostOverflow.into(), |_| Limit::Cost.into())
    }

    /// Whether the work has been cancelled.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Checks cancelling and the timeout, for work that has taken `elapsed`.
    #[inline]
    pub fn check_time(&self, elapsed: Duration) -> Result<(), Limit> {
        if self.is_cancelled() {
            Err(Limit::Cancelled)
        } else if self.timeout.is_some_and(|timeout| elapsed >= timeout) {
            Err(Limit::Timeout)
        } else {
            Ok(())
        }
    }

    /// What is left for a further search, after work that has used this much and holds `bytes`.
    pub fn left_after(&self, expanded: u64, bytes: usize, elapsed: Duration) -> Self {
        Self {
            max_expanded: self.max_expanded.map(|most| most.saturating_sub(expanded)),
            max_memory: self.max_memory.saturating_sub(bytes),
            timeout: self.timeout.map(|timeout| timeout.saturating_sub(elapsed)),
            ..self.clone()
        }
    }
}

impl<C: Cost> Default for Limits<C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Stops searches from another thread. Its clones share one switch.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that watches this switch, now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
