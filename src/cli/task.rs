//! What every command begins with: the instances, the user's heuristics, the limits and the jobs.

use super::batch::{Batch, Job, Take, Worker};
use super::case::{Case, Instances, Loader};
use super::console::Console;
use super::error::CliError;
use super::heuristics::{HeuristicOptions, UsersHeuristics};
use super::input::Question;
use super::options::BatchOptions;
use super::source::Source;
use super::status::Status;
use crate::study::problem::Resources;
use clap::{ArgMatches, FromArgMatches};

/// A command that every puzzle has. Each also takes the input and the limits.
pub(super) struct Standard {
    pub name: &'static str,
    pub about: &'static str,
    pub example: &'static str,
    pub takes_heuristics: bool,
    pub arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(&Request<'_>, &mut Console) -> Result<Status, CliError>,
}

/// The command line, as far as it is read before a command knows what it asks of the input.
pub(super) struct Request<'a> {
    pub loader: &'a dyn Loader,
    pub matches: &'a ArgMatches,
    pub takes_heuristics: bool,
}

impl<'a> Request<'a> {
    pub fn arguments<A: FromArgMatches>(&self) -> Result<A, CliError> {
        Ok(A::from_arg_matches(self.matches)?)
    }

    pub fn load(&self, question: Question) -> Result<Task<'a>, CliError> {
        let options: BatchOptions = self.arguments()?;
        let limits = options.limits::<f64>();
        let instances =
            self.loader.load(&self.arguments::<Source>()?, question, limits.max_cost)?;
        let heuristics = match self.takes_heuristics {
            true => self.arguments::<HeuristicOptions>()?.read()?,
            false => UsersHeuristics::default(),
        };
        Ok(Task { instances, heuristics, limits: limits.with_max_cost(None), jobs: options.jobs() })
    }
}

pub(super) struct Task<'a> {
    pub instances: Box<dyn Instances + 'a>,
    heuristics: UsersHeuristics,
    /// They are for the whole run.
    pub limits: Resources,
    jobs: usize,
}

/// What a command does with one instance.
type Work<'a, T> = dyn Fn(&dyn Case, &mut Job<'_>) -> Result<T, CliError> + Sync + 'a;

impl Task<'_> {
    /// For output that is to be seen as it comes.
    pub fn one_at_a_time(self) -> Self {
        Self { jobs: 1, ..self }
    }

    pub fn with_instance<T>(
        &self,
        index: usize,
        work: impl FnOnce(&dyn Case) -> Result<T, CliError>,
    ) -> Result<T, CliError> {
        lend(&mut *self.instances.lender(&self.heuristics), index, work)?
    }

    /// Returns the gravest status.
    pub fn for_each(
        &self,
        console: &mut Console,
        work: &Work<'_, Status>,
    ) -> Result<Status, CliError> {
        self.batch(&|| self.worker(work)).gravest_status(console)
    }

    pub fn fold<T: Send>(
        &self,
        console: &mut Console,
        work: &Work<'_, T>,
        take: &mut Take<'_, T>,
    ) -> Result<(), CliError> {
        self.batch(&|| self.worker(work)).run(console, take)
    }

    fn batch<'a, T>(&'a self, new_worker: &'a (dyn Fn() -> Worker<'a, T> + Sync)) -> Batch<'a, T> {
        Batch { count: self.instances.count(), jobs: self.jobs, limits: &self.limits, new_worker }
    }

    fn worker<'a, T>(&'a self, work: &'a Work<'a, T>) -> Worker<'a, T> {
        let mut lender = self.instances.lender(&self.heuristics);
        Box::new(move |job| {
            let name = self.instances.name(job.index);
            lend(&mut *lender, job.index, |case| work(case, job))?
                .map_err(|error| error.of_instance(name))
        })
    }
}

fn lend<T>(
    lender: &mut super::case::Lender<'_>,
    index: usize,
    work: impl FnOnce(&dyn Case) -> T,
) -> Result<T, CliError> {
    let (mut work, mut result) = (Some(work), None);
    lender(index, &mut |case| result = work.take().map(|work| work(case)))?;
    Ok(result.expect("a lender calls its borrower, or fails"))
}
