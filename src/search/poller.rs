//! Checking the limits from within a loop.

use super::limit::Limit;
use super::limits::Limits;
use super::watch::Watch;
use crate::model::Cost;
use std::cell::{Cell, RefCell};

const STEPS_BETWEEN_CHECKS: u32 = 32;

/// A [`Watch`] for loops whose steps are too small to read the clock at each. It keeps count of the
/// work's memory. Once a limit is reached, it stays reached.
#[derive(Debug)]
pub struct Poller {
    watch: RefCell<Watch>,
    steps: Cell<u32>,
    bytes: Cell<usize>,
    stopped: Cell<Option<Limit>>,
}

impl Poller {
    /// For work that begins with `bytes` already held.
    pub fn new(watch: &Watch, bytes: usize) -> Self {
        Self {
            watch: watch.clone().into(),
            steps: 0.into(),
            bytes: bytes.into(),
            stopped: None.into(),
        }
    }

    /// For work that only the machine limits.
    pub fn unlimited() -> Self {
        Self::new(&Limits::<u64>::new().max_memory(usize::MAX).watch(), 0)
    }

    /// Counts a step, and checks the limits at one in every few.
    #[inline]
    pub fn poll(&self) -> Result<(), Limit> {
        self.steps.set(self.steps.get().wrapping_add(1));
        if self.steps.get().is_multiple_of(STEPS_BETWEEN_CHECKS) && self.result().is_ok() {
            self.stopped.set(self.watch.borrow().check(self.bytes()).err());
        }
        self.result()
    }

    /// The items, a step each. They end early at a limit, so ask for the `result` afterwards.
    pub fn over<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> {
        items.into_iter().take_while(|_| self.poll().is_ok())
    }

    /// A step that is about to take this much more memory.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Limit> {
        self.bytes.set(self.bytes().saturating_add(bytes));
        if !self.watch.borrow().has_room_for(self.bytes()) && self.result().is_ok() {
            self.stopped.set(Some(Limit::Memory));
        }
        self.poll()
    }

    /// Notes that this much memory has been freed.
    #[inline]
    pub fn release(&self, bytes: usize) {
        self.bytes.set(self.bytes().saturating_sub(bytes));
    }

    /// Does something whose time is not the work's, such as writing its results.
    pub fn paused<T>(&self, other_work: impl FnOnce() -> T) -> T {
        let (before, result) = (self.watch.borrow().elapsed(), other_work());
        let taken = self.watch.borrow().elapsed().saturating_sub(before);
        self.watch.borrow_mut().postpone(taken);
        result
    }

    /// The memory that the work holds.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// The time and memory left for a search within the work.
    pub fn left<C: Cost>(&self) -> Limits<C> {
        self.watch.borrow().left(self.bytes())
    }

    /// The limit that has been reached, if any has.
    #[inline]
    pub fn result(&self) -> Result<(), Limit> {
        self.stopped.get().map_or(Ok(()), Err)
    }
}
