//! Running a line-up's strategies.

use super::Lineup;
use super::heuristic::{Built, Heuristic};
use super::method::Setup;
use crate::solver::{Context, Held, Solver, Step, StoreOf, Ties, with_ties};
use crate::study::error::StudyError;
use crate::study::strategy::Strategy;
use crate::{Cost, Halt, Limits, Moves, Outcome, PathOf, Report, ReportOf, Search};
use std::ops::ControlFlow;
use std::rc::Rc;

/// What a strategy's heuristic comes to, once it is built.
pub(crate) struct Guide<'a, 'p, P: Moves> {
    /// A blind strategy has none.
    built: Option<&'a Built<'p, P>>,
    /// What its set-up leaves for the search.
    pub limits: Limits<P::Cost>,
}

type BoxedSolver<'p, P> = Box<dyn Solver<P> + 'p>;

impl<P: Moves> Guide<'_, '_, P> {
    pub fn estimate(&self, state: &P::State) -> P::Cost {
        self.built.map_or(P::Cost::ZERO, |built| (built.estimate)(state))
    }

    pub fn bytes(&self) -> usize {
        self.built.map_or(0, |built| built.bytes)
    }
}

impl<'p, P: Moves> Lineup<'p, P> {
    /// Runs one strategy. The set-up of its heuristic counts against the search's limits.
    pub fn run(
        &self,
        strategy: &Strategy,
        search: &mut Search<P::State, P::Cost, impl FnMut(&P::State) -> ControlFlow<()>>,
    ) -> Result<ReportOf<P>, StudyError> {
        if self.catalog.unsolvable.is_some() {
            self.catalog.validate(strategy)?;
            return Ok(Report::unsolvable(self.puzzle.start()));
        }
        let whole = search.limits().clone();
        let (solver, guide) = self.prepare(strategy, &whole, false)?;
        let bytes = guide.bytes();
        let result = search.set_limits(guide.limits).solve(self.puzzle, solver);
        search.set_limits(whole);
        self.finish(strategy, result?, bytes)
    }

    /// A new solver for one strategy, to pause or trace in a [`Run`](crate::Run). Its heuristic is
    /// built within `limits`; if one of them stops that, it stops the solver as soon as it starts.
    pub fn solver(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<BoxedSolver<'p, P>, StudyError> {
        Ok(self.prepare(strategy, limits, false)?.0)
    }

    /// If it `is_shown`, the solver's frontier is quick to read.
    pub(crate) fn prepare(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
        is_shown: bool,
    ) -> Result<(BoxedSolver<'p, P>, Guide<'_, 'p, P>), StudyError> {
        self.catalog.validate(strategy)?;
        let guide = match self.guide(strategy, limits)? {
            Ok(guide) => guide,
            Err(halt) => {
                return Ok((Box::new(Halted(halt)), Guide { built: None, limits: limits.clone() }));
            }
        };
        let has_threads = strategy.threads > 1 && self.catalog.uses_threads(strategy);
        let shared = guide.built.and_then(|built| built.shared.as_ref()).filter(|_| has_threads);
        if let Some((threaded, estimate)) = self.threaded.as_ref().zip(shared) {
            return Ok(((threaded.ida)(estimate.clone(), strategy.threads), guide));
        }
        let method = self.methods.iter().rfind(|method| method.about.name == strategy.name());
        let method = method.expect("the catalog lists only the line-up's methods");
        let setup = Setup::new(strategy, guide.built.map(|built| built.estimate.clone()));
        let (solver, name) = ((method.make)(setup), self.name_state.clone());
        let ties =
            strategy.ties.filter(|_| method.about.takes_ties).or(is_shown.then(Ties::default));
        Ok(match ties {
            Some(ties) => (Box::new(with_ties(solver, ties, move |state| name(state))), guide),
            None => (solver, guide),
        })
    }

    /// The place in the catalog of the heuristic with this name, if the user gave it and the puzzle's
    /// costs would lose its fractions.
    pub(crate) fn fractional(&self, heuristic: &str) -> Option<usize> {
        let are_whole = P::Cost::floor_of(0.5).to_f64() == 0.0;
        self.catalog
            .heuristics
            .iter()
            .position(|it| it.name == heuristic && it.is_users && are_whole)
    }

    /// Builds the strategy's heuristic, or gives what kept it from being built.
    pub(crate) fn guide(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<Result<Guide<'_, 'p, P>, Halt>, StudyError> {
        let heuristic =
            self.catalog.heuristic_of(strategy)?.and_then(|it| self.estimator(&it.name));
        Ok(match heuristic {
            None => Ok(Guide { built: None, limits: limits.clone() }),
            Some(it) => {
                it.set_up(limits).map(|(built, limits)| Guide { built: Some(built), limits })
            }
        })
    }

    pub(crate) fn estimator(&self, name: &str) -> Option<&Rc<Heuristic<'p, P>>> {
        let at = self.catalog.heuristics.iter().position(|heuristic| heuristic.name == name)?;
        Some(&self.heuristics[at])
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
            // Only an exact search proves a lower bound. A count of moves is one where each costs 1.
            let of_moves = stop
                .least_moves
                .filter(|_| self.catalog.has_unit_costs)
                .map(|moves| P::Cost::floor_of(moves as f64));
            stop.lower_bound = stop.lower_bound.or(of_moves).filter(|_| self.is_exact(strategy));
        }
        Ok(report)
    }

    /// Must follow any work that asked a user's heuristic for estimates, before its result is used.
    pub(crate) fn check_estimates(&self) -> Result<(), StudyError> {
        self.failure.as_ref().and_then(|failure| failure.get()).cloned().map_or(Ok(()), Err)
    }

    pub(crate) fn check_unit_costs(&self, path: &PathOf<P>) -> Result<(), StudyError> {
        let is_priced = path.cost.to_f64() != path.moves.len() as f64;
        if self.catalog.has_unit_costs && is_priced {
            Err(StudyError::NotUnitCosts)
        } else {
            Ok(())
        }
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
