//! Sharing work among threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

const MAX_THREADS: usize = 256;

/// Runs `work` on this thread and on others, up to `threads` in all, and waits for them. A thread
/// that cannot be had only makes the work slower.
pub(crate) fn on_threads(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        for _ in 1..threads.min(MAX_THREADS) {
            std::thread::Builder::new().spawn_scoped(scope, &work).ok();
        }
        work();
    });
}

/// A thread that panicked with the lock has reported that, so the others need not.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
