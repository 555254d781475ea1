//! A line-up as a [`Problem`], with the searches that it starts. This too is compiled for each puzzle.

use super::erased::{Erased, Typed};
use super::fractional::Fractional;
use super::views::*;
use crate::picture::Scene;
use crate::search::{Improvement, Stop, check_moves};
use crate::solver::{Arrival, Direction, Event, Score, Solver, Visit, starts};
use crate::study::catalog::Catalog;
use crate::study::error::StudyError;
use crate::study::strategy::Strategy;
use crate::text::Amount;
use crate::{Budget, Cost, Halt, Limit, Limits, Moves, Numbering, Outcome, Path, Progress};
use crate::{Report, ReportOf, Run, Search, SearchError, Stats};
use std::rc::Rc;

impl<P: Moves> Erased<'_, '_, P> {
    /// Runs a strategy as the line-up does, but with a user's estimates as they were written.
    pub fn run(
        &self,
        strategy: &Strategy,
        search: &mut Search<P::State, P::Cost>,
    ) -> Result<ReportOf<P>, StudyError> {
        match self.fractional(strategy, search.limits(), false)? {
            Some(mut run) => {
                self.lineup.finish(strategy, self.replay(run.solve()?)?, run.table_bytes)
            }
            None => self.lineup.run(strategy, search),
        }
    }

    /// The search to run in place of the typed one, if that would round the estimates down.
    fn fractional(
        &self,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
        is_shown: bool,
    ) -> Result<Option<Fractional<'_>>, StudyError> {
        let (lineup, catalog) = (self.lineup, &self.lineup.catalog);
        let is_built_in = catalog.algorithm(strategy.name())?.is_built_in;
        let heuristic = catalog.heuristic_to_build(strategy)?.filter(|_| is_built_in);
        let Some(heuristic) = heuristic.and_then(|name| lineup.fractional(name)) else {
            return Ok(None);
        };
        Ok(lineup.guide(strategy, limits)?.ok().map(|guide| {
            let limits = guide.limits.with_max_cost(limits.max_cost.map(Cost::to_f64));
            let (strategy, bytes) = (catalog.with_settings(strategy.clone()), guide.bytes());
            Fractional::new(self, strategy, heuristic, limits, bytes, is_shown)
        }))
    }

    /// The same report in the puzzle's own types, with its paths played for their exact costs.
    fn replay(&self, found: Found<'_>) -> Result<ReportOf<P>, SearchError> {
        let typed = |states: &[Comparable<'_>]| {
            Vec::from_iter(states.iter().filter_map(|it| {
                it.state.select();
                self.selected.take()
            }))
        };
        let play = |states: &[Comparable<'_>]| Path::play(self.lineup.puzzle, typed(states));
        let outcome = match found.outcome {
            Outcome::Solved(path) => Outcome::Solved(play(&path.states)?),
            Outcome::Unsolvable => Outcome::Unsolvable,
            Outcome::Stopped(Stop { limit, partial, solution, .. }) => {
                let (partial, solution) =
                    (play(&partial.states)?, solution.map(|it| play(&it.states)));
                let solution = solution.transpose()?;
                Outcome::Stopped(Stop {
                    limit,
                    partial,
                    lower_bound: None,
                    least_moves: None,
                    solution,
                })
            }
        };
        let improvements = found.improvements.iter().map(|it| {
            let [cost, lower_bound] = [it.cost, it.lower_bound].map(Cost::floor_of);
            Improvement { states: typed(&it.states), cost, lower_bound, expanded: it.expanded }
        });
        let (improvements, closest) = (improvements.collect(), typed(&found.closest));
        Ok(Report { outcome, stats: found.stats, improvements, closest })
    }

    fn reached(
        &self,
        state: &P::State,
        score: Score<P::Cost>,
        direction: Direction,
    ) -> AnyVisit<'_> {
        let score =
            Score { g: Amount::new(score.g), h: Amount::new(score.h), f: Amount::new(score.f) };
        AnyVisit { state: self.state(state), parent: None, step: None, score, direction }
    }

    fn visit(
        &self,
        visit: Visit<'_, P::State, P::Move, P::Cost>,
        names_moves: bool,
    ) -> AnyVisit<'_> {
        let from =
            if visit.direction == Direction::Forward { visit.parent } else { Some(visit.state) };
        AnyVisit {
            parent: visit.parent.map(|parent| self.state(parent)),
            step: from
                .zip(visit.step)
                .filter(|_| names_moves)
                .map(|(from, step)| self.step(from, step)),
            ..self.reached(visit.state, visit.score, visit.direction)
        }
    }
}

impl<P: Moves> Problem for Erased<'_, '_, P> {
    fn catalog(&self) -> &Catalog<'_> {
        &self.lineup.catalog
    }

    fn size(&self) -> Option<u64> {
        self.lineup.catalog.size.or_else(|| Some(self.count()? as u64))
    }

    fn count(&self) -> Option<usize> {
        self.lineup.puzzle.numbering().map(|numbering| numbering.count())
    }

    fn starts(&self) -> Vec<AnyState<'_>> {
        starts(self.lineup.puzzle).map(|start| self.state(&start)).collect()
    }

    fn goals<'a>(&'a self, emit: &mut dyn FnMut(AnyState<'a>)) {
        if let Some(backward) = &self.lineup.backward {
            (backward.goals)(self.lineup.puzzle, &mut |goal| emit(self.state(&goal)));
        }
    }

    fn scene(&self) -> Result<Scene, StudyError> {
        let drawing = self.lineup.drawing.as_ref().ok_or(StudyError::NotDrawn)?;
        (drawing.scene)(self.lineup.puzzle).ok_or(StudyError::TooLargeToDraw)
    }

    fn set_up(&self, heuristic: &str, limits: &Resources) -> Option<Limit> {
        match self.lineup.estimator(heuristic)?.built(&self.limits(limits)) {
            Err(Halt::Limit(limit)) => Some(limit),
            // The search reports any error.
            _ => None,
        }
    }

    fn repeat_set_up(&self, heuristic: &str, limits: &Resources) {
        if let Some(heuristic) = self.lineup.estimator(heuristic) {
            std::hint::black_box((heuristic.build)(&self.limits(limits)).is_ok());
        }
    }

    fn searcher(&self, limits: &Resources) -> Box<Searcher<'_>> {
        let mut search = Search::with_limits(self.limits(limits));
        Box::new(move |strategy| Ok(self.report(self.run(strategy, &mut search)?)))
    }

    fn start<'a>(
        &'a self,
        strategy: &Strategy,
        limits: &Resources,
        is_shown: bool,
    ) -> Result<Box<dyn AnyRun<'a> + 'a>, StudyError> {
        if let Some(run) = self.fractional(strategy, &self.limits(limits), is_shown)? {
            return Ok(Box::new(run));
        }
        let (solver, guide) = self.lineup.prepare(strategy, &self.limits(limits), is_shown)?;
        let (strategy, table_bytes) = (strategy.clone(), guide.bytes());
        let run = Run::with_limits(solver, guide.limits);
        Ok(Box::new(Typed {
            problem: self,
            value: Started { run, strategy, table_bytes, names_moves: is_shown },
        }))
    }

    fn state_with(&self, id: StateId) -> AnyState<'_> {
        self.state(&self.ids.borrow()[id])
    }

    fn moves_from_selected<'a>(
        &'a self,
        names_moves: bool,
        emit: &mut dyn FnMut(AnyMove, AnyState<'a>, f64),
    ) -> Result<(), SearchError> {
        let from = self.selected.take().ok_or(SearchError::MovesFailed)?;
        self.lineup.puzzle.moves(&from, |step, to, cost| {
            let step = if names_moves { self.step(&from, &step) } else { AnyMove::default() };
            emit(step, Rc::new(Typed { problem: self, value: to }), cost.to_f64());
        });
        check_moves(self.lineup.puzzle)
    }

    fn report_of<'a>(
        &'a self,
        strategy: &Strategy,
        found: Found<'_>,
        table_bytes: usize,
    ) -> Result<AnyReport<'a>, StudyError> {
        Ok(self.report(self.lineup.finish(strategy, self.replay(found)?, table_bytes)?))
    }

    fn check_estimates(&self) -> Result<(), StudyError> {
        self.lineup.check_estimates()
    }
}

struct Started<'p, P: Moves> {
    run: Run<P, Box<dyn Solver<P> + 'p>>,
    strategy: Strategy,
    /// What the heuristic's tables hold.
    table_bytes: usize,
    names_moves: bool,
}

impl<'a, 'p, P: Moves> Typed<'a, '_, 'p, P, Started<'p, P>> {
    fn finish(&self, report: ReportOf<P>) -> Result<AnyReport<'a>, StudyError> {
        let Started { strategy, table_bytes, .. } = &self.value;
        Ok(self.problem.report(self.problem.lineup.finish(strategy, report, *table_bytes)?))
    }
}

impl<'a, 'p, P: Moves> AnyRun<'a> for Typed<'a, '_, 'p, P, Started<'p, P>> {
    fn advance(
        &mut self,
        expansions: u64,
        emit: &mut dyn FnMut(AnyEvent<'a>),
    ) -> Result<Option<AnyReport<'a>>, StudyError> {
        let (problem, names_moves) = (self.problem, self.value.names_moves);
        let tracer = |event: Event<'_, P::State, P::Move, P::Cost>| match event {
            Event::Expanded(visit) => emit(AnyEvent::Expanded(problem.visit(visit, names_moves))),
            Event::Generated(_, Arrival::Duplicate) => {}
            Event::Generated(visit, arrival) => {
                emit(AnyEvent::Generated(problem.visit(visit, names_moves), arrival));
            }
            Event::Bound(bound) => emit(AnyEvent::Bound(Amount::new(bound))),
        };
        match self.value.run.advance_traced(
            problem.lineup.puzzle,
            Budget::Expansions(expansions),
            tracer,
        )? {
            Progress::Paused => problem.lineup.check_estimates().map(|()| None),
            Progress::Finished(report) => self.finish(report).map(Some),
        }
    }

    fn stop(&mut self, limit: Limit) -> Result<AnyReport<'a>, StudyError> {
        let report = self.value.run.stop(self.problem.lineup.puzzle, limit)?;
        self.finish(report)
    }

    fn frontier(&self, most: usize) -> Vec<AnyVisit<'a>> {
        let waiting = self.value.run.frontier(self.problem.lineup.puzzle, most);
        waiting.iter().map(|it| self.problem.reached(&it.state, it.score, it.direction)).collect()
    }

    fn stats(&self) -> Stats {
        self.value.run.stats()
    }
}
