//! Landmarks that all the instances of one map or network share, and whether they pay.

use fewest::cli::Instance;
use fewest::study::Lineup;
use fewest::{Halt, Landmarks, Limits, Moves, Search};
use std::sync::OnceLock;

/// With fewer instances, the trial would cost much of what landmarks could save.
const FEWEST_INSTANCES: usize = 64;

/// How many instances the trial solves.
const SAMPLES: usize = 8;

#[derive(Default)]
pub(super) struct SharedLandmarks {
    built: OnceLock<Result<Landmarks, Halt>>,
    pays: OnceLock<()>,
}

impl SharedLandmarks {
    pub fn get(&self, build: impl FnOnce() -> Result<Landmarks, Halt>) -> Result<Landmarks, Halt> {
        self.built.get_or_init(build).clone()
    }

    /// Whether they are built, and are to be the default.
    pub fn pays(&self) -> bool {
        self.pays.get().is_some()
    }

    /// Builds them if a trial says that the instances would otherwise expand twice as many states
    /// as the set-up does, which is `set_up` at most. They are used only if they leave half of the
    /// memory to the searches.
    pub fn weigh<P: Moves>(
        &self,
        (instances, lineup): (&[Instance<P>], impl Fn(&P) -> Lineup<'_, P>),
        (set_up, build): (usize, impl FnOnce(&Limits<P::Cost>) -> Result<Landmarks, Halt>),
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
            self.pays.get_or_init(|| ());
        }
    }
}
