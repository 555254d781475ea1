use crate::model::Cost;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(super) const DEFAULT_MAX_MEMORY: usize = 2 << 30;

/// When a search gives up. A limit of 0 means 0. By default only memory is limited, to 2 GiB.
///
/// Expansions and cost are limited exactly. Memory, time and cancelling are looked at every 256
/// expansions, and more often early on.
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
    pub(crate) max_expanded: Option<u64>,
    pub(crate) max_cost: Option<C>,
    pub(crate) max_memory: usize,
    pub(crate) timeout: Option<Duration>,
    pub(crate) cancel: Option<Cancel>,
}

impl<C: Cost> Limits<C> {
    /// The default limits.
    pub fn new() -> Self {
        Self {
            max_expanded: None,
            max_cost: None,
            max_memory: DEFAULT_MAX_MEMORY,
            timeout: None,
            cancel: None,
        }
    }

    /// Expands at most this many states.
    pub fn max_expanded(self, states: u64) -> Self {
        Self { max_expanded: Some(states), ..self }
    }

    /// Follows no path that costs more than this.
    pub fn max_cost(self, cost: C) -> Self {
        Self { max_cost: Some(cost), ..self }
    }

    /// Stops once [`Stats::bytes`](crate::Stats::bytes) is above this.
    pub fn max_memory(self, bytes: usize) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Stops each search after this long.
    pub fn timeout(self, duration: Duration) -> Self {
        Self { timeout: Some(duration), ..self }
    }

    /// Stops once `cancel`, or a clone of it, is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// For work that would otherwise run for as long as memory lasts.
    pub(crate) fn or_max_expanded(&self, states: u64) -> Self {
        self.clone().max_expanded(self.max_expanded.unwrap_or(states))
    }

    #[inline]
    pub(crate) fn allows_cost(&self, cost: C) -> bool {
        self.max_cost.is_none_or(|max| cost <= max)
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

/// What stopped a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::max_expanded`].
    Expanded,
    /// [`Limits::max_cost`].
    Cost,
    /// [`Limits::max_memory`], or the 2 billion states that one search can hold.
    Memory,
    /// [`Limits::timeout`].
    Timeout,
    /// [`Limits::cancelled_by`].
    Cancelled,
    /// The [observer](crate::Search::observed_by).
    Observer,
}

/// The name of the limit as the command line spells it, such as `max-expanded`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Expanded => "max-expanded",
            Self::Cost => "max-cost",
            Self::Memory => "max-memory",
            Self::Timeout => "timeout",
            Self::Cancelled => "cancelled",
            Self::Observer => "observer",
        })
    }
}
