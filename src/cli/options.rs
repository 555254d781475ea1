//! Options that several commands share.

use super::batch::{Batch, Job, Worker};
use super::console::Console;
use super::error::CliError;
use super::instance::Instance;
use super::interrupt;
use super::progress;
use super::status::Status;
use crate::model::Cost;
use crate::search::Limits;
use bytesize::ByteSize;
use std::num::NonZeroUsize;
use std::time::Duration;

/// The options `--max-expanded`, `--max-cost`, `--max-memory` and `--timeout`. Flatten it into the
/// arguments of a [`Command`](super::Command).
///
/// ```
/// use fewest::cli::{LimitOptions, Source, clap};
///
/// #[derive(clap::Args)]
/// struct Arguments {
///     #[command(flatten)]
///     source: Source,
///     #[command(flatten)]
///     limits: LimitOptions,
/// }
/// ```
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Limits", about = None, long_about = None)]
#[group(skip)]
pub struct LimitOptions {
    /// Stop after expanding this many states
    #[arg(id = "fewest.max-expanded", long = "max-expanded", value_name = "N")]
    max_expanded: Option<u64>,

    /// Follow no path that costs more than this
    #[arg(id = "fewest.max-cost", long = "max-cost", value_name = "COST", value_parser = at_least::<0>)]
    max_cost: Option<f64>,

    /// Stop on holding more than this over all jobs, such as 500MB [default: 2GiB]
    #[arg(id = "fewest.max-memory", long = "max-memory", value_name = "SIZE")]
    max_memory: Option<ByteSize>,

    /// Stop after this long, such as 200ms or 10s
    #[arg(id = "fewest.timeout", long = "timeout", value_name = "DURATION", value_parser = duration)]
    timeout: Option<Duration>,
}

/// [`LimitOptions`] and `--jobs`, for a command that works on each instance in turn.
#[derive(Debug, Clone, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct BatchOptions {
    #[command(flatten)]
    limits: LimitOptions,

    /// Threads to use for many instances [default: every core]
    #[arg(id = "fewest.jobs", long = "jobs", value_name = "N", value_parser = one_or_more)]
    jobs: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub(super) struct Threads {
    /// Threads to use within one search by ida, or one census [default: 1]
    #[arg(id = "fewest.threads", long = "threads", value_name = "N", value_parser = one_or_more)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads.map_or(1, NonZeroUsize::get)
    }
}

impl LimitOptions {
    /// The limits that the user gave, which Ctrl-C cancels. It takes over Ctrl-C, unless the
    /// program has a handler of its own. Work that has not ended a second after Ctrl-C
    /// is ended with the process.
    pub fn limits<C: Cost>(&self) -> Limits<C> {
        let defaults = Limits::<C>::new().cancelled_by(interrupt::take_over());
        let bytes = |size: ByteSize| size.as_u64().try_into().unwrap_or(usize::MAX);
        // The command says which limit stopped it, so the default one on memory is no error here.
        let max_memory = self.max_memory.map_or(defaults.max_memory, bytes);
        let mut limits = defaults.max_memory(max_memory).show_progress(progress::counter);
        (limits.max_expanded, limits.timeout) = (self.max_expanded, self.timeout);
        limits.max_cost = self.max_cost.map(C::floor_of);
        limits
    }
}

impl BatchOptions {
    /// See [`LimitOptions::limits`].
    pub fn limits<C: Cost>(&self) -> Limits<C> {
        self.limits.limits()
    }

    /// Lets `work` write an answer for each instance, on many threads but in the input's order, and
    /// returns the gravest status.
    pub fn for_each<P: Sync>(
        &self,
        instances: &[Instance<P>],
        console: &mut Console,
        work: impl Fn(&Instance<P>, &mut Job<'_>) -> Result<Status, CliError> + Sync,
    ) -> Result<Status, CliError> {
        let new_worker = || -> Worker<'_, Status> {
            Box::new(|job| {
                let instance = &instances[job.index];
                work(instance, job).map_err(|error| error.of_instance(&instance.name))
            })
        };
        let (count, limits) = (instances.len(), &self.limits());
        Batch { count, jobs: self.jobs(), limits, new_worker: &new_worker }.gravest_status(console)
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

pub(super) fn at_least<const LEAST: u8>(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (f64::from(LEAST)..=f64::MAX).contains(number));
    number.ok_or(format!("it must be a number, {LEAST} or more"))
}

pub(super) fn one_or_more(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("it must be a whole number, 1 or more"))
}

/// A bare number is in seconds.
fn duration(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string()),
        Err(_) => humantime::parse_duration(text).map_err(|error| error.to_string()),
    }
}
