//! Running a line-up's strategies.

use super::heuristic::Built;
use super::{Lineup, Setup};
use crate::solver::{Context, Held, Solver, Step, StoreOf};
use crate::study::{Strategy, StudyError};
use crate::{Cost, Halt, Limits, Moves, Outcome, PathOf, Report, ReportOf, Search};
use std::ops::ControlFlow;

/// A solver, with what the set-up of its heuristic has left of the limits.
pub(crate) struct Prepared<'p, P: Moves> {
    pub solver: Box<dyn Solver<P> + 'p>,
    pub limits: Limits<P::Cost>,
    /// What the heuristic's tables hold.
    pub bytes: usize,
}

impl<'p, P: Moves> Lineup<'p, P> {
    /// Runs one strategy. The set-up of its heuristic counts against the search's limits.
    pub fn run(
        &self,
        strategy: &Strategy,
        search: &mut Search<P::State, P::Cost, impl FnMut(&P::State) -> ControlFlow<()>>,
    ) -> Result<ReportOf<P>, StudyError> {
        if self.impossible.is_some() {
            self.validate(strategy)?;
            return Ok(Report::unsolvable(self.puzzle.start()));
        }
        let whole = search.limits().clone();
        let Prepared { solver, limits, bytes } = self.prepare(strategy, &whole)?;
        let result = search.set_limits(limits).solve(self.puzzle, solver);
        search.set_limits(whole);
        self.finish(strategy, result?, bytes)
    }

    /// A new solver for one strategy, to pause or trace in a [`Run`](crate::Run). Its heuristic is
    /// built within `limits`; if one of them stops that, it stops the solver as soon as it starts.
    pub fn solver(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<Box<dyn Solver<P> + 'p>, StudyError> {
        Ok(self.prepare(strategy, limits)?.solver)
    }

    pub(crate) fn prepare(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<Prepared<'p, P>, StudyError> {
        self.validate(strategy)?;
        let method = self.method_of(strategy)?;
        let heuristic = method.is_informed.then(|| self.heuristic_of(strategy)).transpose()?;
        let (built, limits) = match heuristic.map(|heuristic| heuristic.set_up(limits)) {
            None => (None, limits.clone()),
            Some(Ok((built, left))) => (Some(built), left),
            Some(Err(halt)) => {
                return Ok(Prepared {
                    solver: Box::new(Halted(halt)),
                    limits: limits.clone(),
                    bytes: 0,
                });
            }
        };
        let solver = match method.make_threaded.zip(built.and_then(|built| built.shared.as_ref())) {
            Some((make, estimate)) if strategy.threads > 1 => {
                make(estimate.clone(), strategy.threads)
            }
            _ => (method.make)(Setup::new(strategy, built.map(|built| built.estimate.clone()))),
        };
        Ok(Prepared { solver, limits, bytes: built.map_or(0, |built: &Built<'p, P>| built.bytes) })
    }

    /// The estimate that `strategy` goes by, which is zero if it is blind, and what its set-up
    /// leaves of the limits. Or the limit that kept it from being built.
    #[cfg(feature = "cli")]
    #[allow(clippy::type_complexity, reason = "an alias cannot name a closure")]
    pub(crate) fn guide(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<
        Result<(impl Fn(&P::State) -> P::Cost + use<'_, 'p, P>, Limits<P::Cost>), crate::Limit>,
        StudyError,
    > {
        let (built, left) = match self.heuristic_needed(strategy)?.map(|it| it.set_up(limits)) {
            None => (None, limits.clone()),
            Some(Ok((built, left))) => (Some(built), left),
            Some(Err(Halt::Limit(limit))) => return Ok(Err(limit)),
            Some(Err(Halt::Error(error))) => return Err(error.into()),
        };
        let estimate =
            move |state: &P::State| built.map_or(P::Cost::ZERO, |built| (built.estimate)(state));
        Ok(Ok((estimate, left)))
    }

    /// Holds a search's report to what the line-up declares, and adds the heuristic's `bytes`.
    pub(crate) fn finish(
        &self,
        strategy: &Strategy,
        mut report: ReportOf<P>,
        bytes: usize,
    ) -> Result<ReportOf<P>, StudyError> {
        self.check_estimates()?;
        report.solution().map_or(Ok(()), |path| self.check_unit_costs(path))?;
        report.stats.bytes += bytes;
        if let Outcome::Stopped(stop) = &mut report.outcome {
            // Only an exact search proves a lower bound. If it counts moves, they each cost 1.
            let of_moves = stop.least_moves.map(|moves| P::Cost::floor_of(moves as f64));
            stop.lower_bound = stop.lower_bound.or(of_moves).filter(|_| self.is_exact(strategy));
        }
        Ok(report)
    }

    pub(crate) fn check_unit_costs(&self, path: &PathOf<P>) -> Result<(), StudyError> {
        let is_priced = path.cost.to_f64() != path.moves.len() as f64;
        if self.unit_costs && is_priced { Err(StudyError::NotUnitCosts) } else { Ok(()) }
    }
}

/// What stands for the solver when its heuristic could not be built.
struct Halted(Halt);

impl<P: Moves> Solver<P> for Halted {
    fn start(&mut self, _: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        Err(self.0.clone())
    }

    fn step(&mut self, _: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<Step<P::State>, Halt> {
        Err(self.0.clone())
    }

    fn held(&self, _: &P) -> Held {
        Held::default()
    }
}
