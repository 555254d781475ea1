//! A search as a series of expansions: the one fold of its events, for the trace, the tree and the page.

use super::views::{AnyEvent, AnyOutcome, AnyReport, AnyRun, AnyVisit, Problem, Resources};
use crate::solver::Arrival;
use crate::study::error::StudyError;
use crate::study::strategy::Strategy;
use crate::text::Amount;
use crate::{Limit, Stats, Watch};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Moves are named, and the frontier can be read after each expansion.
    Full,
    /// Neither, which is several times as fast.
    States,
}

pub(crate) struct Expansion<'a> {
    /// Counted from 1.
    pub number: u64,
    pub visit: AnyVisit<'a>,
    /// Those that were kept or pruned.
    pub successors: Vec<(AnyVisit<'a>, Arrival)>,
    /// The bound of its round, in iterative deepening.
    pub bound: Option<Amount>,
    pub begins_round: bool,
}

/// Its timeout counts all the time that passes, since most of that goes on showing the search.
pub(crate) struct Tracer<'a> {
    /// There is none where the puzzle is known to have no solution.
    run: Option<Box<dyn AnyRun<'a> + 'a>>,
    watch: Watch,
    /// How many expansions the run makes at a time.
    stride: u64,
    /// Expansions that the run has made, and `next` has yet to give.
    pending: VecDeque<Expansion<'a>>,
    count: u64,
    bound: Option<Amount>,
    begins_round: bool,
    report: Option<AnyReport<'a>>,
}

impl<'a> Tracer<'a> {
    /// The starts are in the frontier, and nothing is expanded.
    pub fn start(
        problem: &'a dyn Problem,
        strategy: &Strategy,
        limits: &Resources,
        detail: Detail,
    ) -> Result<Self, StudyError> {
        problem.catalog().validate(strategy)?;
        let (watch, is_full) = (limits.watch(), detail == Detail::Full);
        let is_needed = problem.catalog().unsolvable.is_none();
        let run = is_needed.then(|| problem.start(strategy, limits, is_full)).transpose()?;
        let (stride, pending) = (if is_full { 1 } else { 256 }, VecDeque::new());
        let mut tracer = Self {
            run,
            watch,
            stride,
            pending,
            count: 0,
            bound: None,
            begins_round: false,
            report: None,
        };
        tracer.advance(0)?;
        Ok(tracer)
    }

    /// The next expansion, or `None` once the search has ended.
    pub fn next(&mut self) -> Result<Option<Expansion<'a>>, StudyError> {
        while self.pending.is_empty() && self.report.is_none() {
            match self.watch.check(0) {
                Ok(()) => self.advance(self.stride)?,
                Err(limit) => self.stop(limit)?,
            }
        }
        Ok(self.pending.pop_front())
    }

    /// Ends the search as if it had reached `limit`, unless it has ended.
    pub fn stop(&mut self, limit: Limit) -> Result<(), StudyError> {
        if let Some(run) = self.run.as_mut().filter(|_| self.report.is_none()) {
            self.report = Some(run.stop(limit)?);
        }
        Ok(())
    }

    /// Whether [`frontier`](Self::frontier) is all that waits. Where a solver expands several states
    /// in one step, it is only the rest of those.
    pub fn knows_frontier(&self) -> bool {
        self.pending.is_empty()
    }

    /// Up to `most` of the states that wait, the next first.
    pub fn frontier(&self, most: usize) -> Vec<AnyVisit<'a>> {
        match &self.run {
            // Listing even none of them may copy them all.
            Some(run) if most > 0 && self.knows_frontier() => run.frontier(most),
            _ => self.pending.iter().take(most).map(|later| later.visit.clone()).collect(),
        }
    }

    pub fn stats(&self) -> Stats {
        self.run.as_ref().map_or(Stats::default(), |run| run.stats())
    }

    /// Lets the search run to its end.
    pub fn finish(mut self) -> Result<AnyReport<'a>, StudyError> {
        loop {
            match self.report.take() {
                Some(report) => return Ok(report),
                None => drop(self.next()?),
            }
        }
    }

    fn advance(&mut self, expansions: u64) -> Result<(), StudyError> {
        let Self { run, pending, count, bound, begins_round, report, .. } = self;
        let Some(run) = run else {
            *report = Some(AnyReport::new(AnyOutcome::Unsolvable, Stats::default()));
            return Ok(());
        };
        *report = run.advance(expansions, &mut |event| match event {
            AnyEvent::Bound(next) => (*bound, *begins_round) = (Some(next), true),
            AnyEvent::Expanded(visit) => {
                *count += 1;
                let (bound, begins_round) = (bound.clone(), std::mem::take(begins_round));
                pending.push_back(Expansion {
                    number: *count,
                    visit,
                    successors: Vec::new(),
                    bound,
                    begins_round,
                });
            }
            AnyEvent::Generated(visit, arrival) => {
                if let Some(expansion) = pending.back_mut() {
                    expansion.successors.push((visit, arrival));
                }
            }
        })?;
        Ok(())
    }
}
