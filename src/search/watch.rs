//! Holding work that is no search to a search's limits.

use super::limit::Limit;
use super::limits::Limits;
use crate::model::Cost;
use std::time::Duration;
use web_time::Instant;

/// Holds other work, such as building a heuristic, to the limits on time and memory, and lets it be
/// cancelled. Threads can share one.
///
/// ```
/// use fewest::{Limit, Limits};
///
/// let watch = Limits::<u32>::new().max_memory(1000).watch();
/// assert_eq!((watch.check(1000), watch.check(1001)), (Ok(()), Err(Limit::Memory)));
/// ```
#[derive(Debug, Clone)]
pub struct Watch {
    limits: Limits<u64>,
    /// Only a timeout needs the clock.
    began: Option<Instant>,
}

impl<C: Cost> Limits<C> {
    /// Starts the clock for a piece of work.
    pub fn watch(&self) -> Watch {
        Watch { limits: self.on_resources(), began: self.timeout.map(|_| Instant::now()) }
    }

    /// The limits on memory, time and cancelling, for a search with any type of cost.
    fn on_resources<Other: Cost>(&self) -> Limits<Other> {
        Limits { max_expanded: None, ..self.with_max_cost(None) }
    }

    /// These limits for the next phase of some work, less the time since `watch` began and the
    /// `bytes` that earlier phases still hold.
    pub fn after(&self, watch: &Watch, bytes: usize) -> Self {
        self.left_after(0, bytes, watch.elapsed())
    }
}

impl Watch {
    /// Gives the limit that forbids going on with `bytes` of memory. Call it before a large
    /// allocation, and every millisecond or so.
    #[inline]
    pub fn check(&self, bytes: usize) -> Result<(), Limit> {
        self.limits.check_time(self.elapsed())?;
        if self.has_room_for(bytes) { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Leaves so much time out of its count.
    pub(super) fn postpone(&mut self, time: Duration) {
        self.began = self.began.map(|began| began + time);
    }

    #[inline]
    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        bytes <= self.limits.max_memory
    }

    /// The time and memory left for a search within this work, which holds `bytes` already.
    /// [`Limits::after`] keeps the limits on expansions and cost too.
    pub fn left<C: Cost>(&self, bytes: usize) -> Limits<C> {
        self.limits.after(self, bytes).on_resources()
    }

    /// The time since it began, if there is a timeout to count it against, and otherwise zero.
    #[inline]
    pub fn elapsed(&self) -> Duration {
        self.began.map_or(Duration::ZERO, |began| began.elapsed())
    }
}
