//! Building tables once for many instances.

use crate::model::{Cost, State};
use crate::search::{Halt, Limit, Limits, SearchError};
use crate::threads::lock;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};

/// Tables that are built when first needed, and then shared by all the instances and threads that
/// ask with the same `K`, such as a board's size. A plug-in keeps one in its options.
pub struct Cache<K, T>(Mutex<HashMap<K, Attempt<T>>>);

struct Attempt<T> {
    result: Result<Arc<T>, Halt>,
    max_memory: usize,
}

impl<K: State, T> Cache<K, T> {
    /// The tables for `key`. The first to ask builds them within `limits`, while others wait.
    ///
    /// A failure is remembered too, so that no other instance spends its time on the same attempt.
    /// One for lack of memory is tried again if more is allowed.
    pub fn get<C: Cost>(
        &self,
        key: K,
        limits: &Limits<C>,
        build: impl FnOnce() -> Result<T, Halt>,
    ) -> Result<Arc<T>, Halt> {
        let (mut attempts, max_memory) = (lock(&self.0), limits.max_memory);
        let stands = |attempt: &&Attempt<T>| match attempt.result {
            Err(Halt::Limit(Limit::Cancelled)) => false,
            Err(Halt::Limit(Limit::Memory) | Halt::Error(SearchError::OutOfMemory)) => {
                max_memory <= attempt.max_memory
            }
            _ => true,
        };
        if let Some(attempt) = attempts.get(&key).filter(stands) {
            return attempt.result.clone();
        }
        let result = build().map(Arc::new);
        attempts.insert(key, Attempt { result: result.clone(), max_memory });
        result
    }

    /// The limit that stopped the last attempt, if one did. It does not wait for one that is under way.
    pub fn stopped(&self, key: &K) -> Option<Limit> {
        match self.0.try_lock().ok()?.get(key)?.result {
            Err(Halt::Limit(limit)) => Some(limit),
            _ => None,
        }
    }
}

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K, T> fmt::Debug for Cache<K, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
