//! A search whose estimates have fractions that the puzzle's own costs cannot hold.
//!
//! It runs on the erased problem with `f64` costs, so it is compiled once and not for each puzzle.

use super::views::{AnyEvent, AnyMove, AnyReport, AnyRun, AnyVisit, Comparable, Found, Problem};
use crate::solver::{self, Arrival, Direction, Event, Score, Solver, Ties, Visit};
use crate::study::error::StudyError;
use crate::study::strategy::Strategy;
use crate::text::Amount;
use crate::{Budget, Limit, Limits, Moves, Progress, Run, SearchError, Stats};
use std::cell::Cell;

struct Puzzle<'a> {
    problem: &'a dyn Problem,
    names_moves: bool,
    has_failed: Cell<bool>,
}

impl<'a> Moves for Puzzle<'a> {
    type State = Comparable<'a>;
    type Move = AnyMove;
    type Cost = f64;

    fn start(&self) -> Comparable<'a> {
        Comparable::new(self.problem.starts().swap_remove(0))
    }

    fn other_starts(&self, emit: impl FnMut(Comparable<'a>)) {
        self.problem.starts().into_iter().skip(1).map(Comparable::new).for_each(emit);
    }

    fn is_goal(&self, at: &Comparable<'a>) -> bool {
        at.state.is_goal()
    }

    fn moves(&self, from: &Comparable<'a>, mut emit: impl FnMut(AnyMove, Comparable<'a>, f64)) {
        from.state.select();
        let emit = &mut |step, to, cost| emit(step, Comparable::new(to), cost);
        self.has_failed.set(self.problem.moves_from_selected(self.names_moves, emit).is_err());
    }

    fn owned_bytes(&self, at: &Comparable<'a>) -> Option<usize> {
        Some(at.state.bytes())
    }

    fn has_failed(&self) -> bool {
        self.has_failed.get()
    }
}

pub(crate) struct Fractional<'a> {
    puzzle: Puzzle<'a>,
    run: Run<Puzzle<'a>, Box<dyn Solver<Puzzle<'a>> + 'a>>,
    strategy: Strategy,
    /// What the tables hold that the heuristic reads.
    pub table_bytes: usize,
}

impl<'a> Fractional<'a> {
    /// `strategy` has a built-in algorithm with all its settings, and the heuristic at this place in
    /// the catalog. If it `is_shown`, its moves are named and its frontier is quick to read.
    pub fn new(
        problem: &'a dyn Problem,
        strategy: Strategy,
        heuristic: usize,
        limits: Limits<f64>,
        table_bytes: usize,
        is_shown: bool,
    ) -> Self {
        let h = move |_: &Puzzle<'a>, at: &Comparable<'a>| at.state.fractional_estimate(heuristic);
        let mut solver: Box<dyn Solver<Puzzle<'a>>> = match (strategy.name(), strategy.width) {
            ("greedy", _) => Box::new(solver::greedy(h)),
            ("ida", _) => Box::new(solver::ida(h)),
            ("ida-table", _) => Box::new(solver::ida_table(h)),
            ("anytime", _) => Box::new(solver::anytime(h)),
            (_, Some(width)) => Box::new(solver::beam(h, width)),
            _ => match strategy.weight {
                Some(weight) => Box::new(solver::weighted_astar(h, weight)),
                None => Box::new(solver::astar(h)),
            },
        };
        if let Some(ties) = strategy.ties.or(is_shown.then(Ties::default)) {
            solver =
                Box::new(solver::with_ties(solver, ties, |at: &Comparable<'a>| at.state.name()));
        }
        let puzzle = Puzzle { problem, names_moves: is_shown, has_failed: false.into() };
        Self { puzzle, run: Run::with_limits(solver, limits), strategy, table_bytes }
    }

    pub fn solve(&mut self) -> Result<Found<'a>, SearchError> {
        loop {
            if let Progress::Finished(found) = self.run.advance(&self.puzzle, Budget::Unlimited)? {
                return Ok(found);
            }
        }
    }

    fn report(&self, found: Found<'a>) -> Result<AnyReport<'a>, StudyError> {
        self.puzzle.problem.report_of(&self.strategy, found, self.table_bytes)
    }
}

fn reached<'a>(at: &Comparable<'a>, Score { g, h, f }: Score<f64>) -> AnyVisit<'a> {
    let score = Score { g: Amount::new(g), h: Amount::new(h), f: Amount::new(f) };
    AnyVisit {
        state: at.state.clone(),
        parent: None,
        step: None,
        score,
        direction: Direction::Forward,
    }
}

fn visit<'a>(visit: Visit<'_, Comparable<'a>, AnyMove, f64>) -> AnyVisit<'a> {
    let parent = visit.parent.map(|parent| parent.state.clone());
    AnyVisit { parent, step: visit.step.cloned(), ..reached(visit.state, visit.score) }
}

impl<'a> AnyRun<'a> for Fractional<'a> {
    fn advance(
        &mut self,
        expansions: u64,
        emit: &mut dyn FnMut(AnyEvent<'a>),
    ) -> Result<Option<AnyReport<'a>>, StudyError> {
        let tracer = |event: Event<'_, Comparable<'a>, AnyMove, f64>| match event {
            Event::Expanded(it) => emit(AnyEvent::Expanded(visit(it))),
            Event::Generated(_, Arrival::Duplicate) => {}
            Event::Generated(it, arrival) => emit(AnyEvent::Generated(visit(it), arrival)),
            Event::Bound(bound) => emit(AnyEvent::Bound(Amount::new(bound))),
        };
        match self.run.advance_traced(&self.puzzle, Budget::Expansions(expansions), tracer)? {
            Progress::Paused => self.puzzle.problem.check_estimates().map(|()| None),
            Progress::Finished(found) => self.report(found).map(Some),
        }
    }

    fn stop(&mut self, limit: Limit) -> Result<AnyReport<'a>, StudyError> {
        let found = self.run.stop(&self.puzzle, limit)?;
        self.report(found)
    }

    fn frontier(&self, most: usize) -> Vec<AnyVisit<'a>> {
        self.run
            .frontier(&self.puzzle, most)
            .iter()
            .map(|it| reached(&it.state, it.score))
            .collect()
    }

    fn stats(&self) -> Stats {
        self.run.stats()
    }
}
