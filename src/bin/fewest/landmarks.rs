//! Landmarks that all the instances of one map or network share, and whether they are worth building.

use fewest::cli::Instance;
use fewest::study::Lineup;
use fewest::{Halt, Landmarks, Limit, Limits, Moves, Search};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

/// With fewer instances, the trial would cost much of what landmarks could save.
const FEWEST_INSTANCES: usize = 64;

/// How many instances the trial solves.
const SAMPLES: usize = 8;

#[derive(Default)]
pub(super) struct SharedLandmarks {
    built: Mutex<Option<Result<Landmarks, Halt>>>,
    are_worthwhile: AtomicBool,
}

impl SharedLandmarks {
    pub fn get(&self, build: impl FnOnce() -> Result<Landmarks, Halt>) -> Result<Landmarks, Halt> {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let result = built.get_or_insert_with(build).clone();
        // An instance that is run again alone has more memory.
        built.take_if(|_| matches!(result, Err(Halt::Limit(Limit::Memory))));
        result
    }

    /// Whether they are built, and are to be the default.
    pub fn are_worthwhile(&self) -> bool {
        self.are_worthwhile.load(Ordering::Relaxed)
    }

    /// Builds them if a trial says that the instances would otherwise expand twice as many states
    /// as the set-up does, which is `set_up` at most. They are used only if they leave half of the
    /// memory to the searches.
    pub fn build_if_worthwhile<P: Moves>(
        &self,
        instances: &[Instance<P>],
        lineup: impl Fn(&P) -> Lineup<'_, P>,
        set_up: usize,
        build: impl FnOnce(&Limits<P::Cost>) -> Result<Landmarks, Halt>,
        limits: &Limits<P::Cost>,
    ) {
        if instances.len() < FEWEST_INSTANCES {
            return;
        }
        let (watch, share) = (limits.watch(), instances.len() / SAMPLES);
        let expanded = instances.chunks_exact(share).map(|chunk| {
            let lineup = lineup(&chunk[share / 2].puzzle);
            let trial =
                lineup.run(&lineup.default_strategy(), &mut Search::with_limits(watch.left(0)));
            trial.map_or(0, |report| report.stats.expanded)
        });
        if expanded.sum::<u64>() * share as u64 >= 2 * set_up as u64
            && let Ok(landmarks) = self.get(|| build(&watch.left(0)))
            && limits.watch().check(2 * landmarks.bytes()).is_ok()
        {
            self.are_worthwhile.store(true, Ordering::Relaxed);
        }
    }
}
