//! Following one of a line-up's searches an expansion at a time.

use super::lineup::Prepared;
use super::{Lineup, Strategy, StudyError};
use crate::solver::{Event, Solver, Waiting};
use crate::{Budget, Limit, Limits, Moves, Progress, Report, ReportOf, Run, Watch};

/// A [`Run`] with the checks that [`Lineup::run`] makes.
///
/// Its timeout counts all the time that passes, since most of it goes on showing the search.
pub(crate) struct Tracing<'a, 'p, P: Moves> {
    lineup: &'a Lineup<'p, P>,
    strategy: &'a Strategy,
    /// There is none where the puzzle is known to have no solution.
    run: Option<Run<P, Box<dyn Solver<P> + 'p>>>,
    watch: Watch,
    /// What the heuristic's tables hold.
    bytes: usize,
}

impl<'a, 'p, P: Moves> Tracing<'a, 'p, P> {
    /// The starts are in the frontier, and nothing is expanded.
    pub fn start(
        lineup: &'a Lineup<'p, P>,
        strategy: &'a Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<Self, StudyError> {
        lineup.validate(strategy)?;
        if lineup.why_unsolvable().is_some() {
            return Ok(Self { lineup, strategy, run: None, watch: limits.watch(), bytes: 0 });
        }
        let Prepared { solver, limits, bytes } = lineup.prepare(strategy, limits)?;
        let (watch, mut run) = (limits.watch(), Run::with_limits(solver, limits));
        // If that ends the search, the next advance says so again.
        let _ = run.advance(lineup.puzzle(), Budget::Expansions(0))?;
        lineup.check_estimates()?;
        Ok(Self { lineup, strategy, run: Some(run), watch, bytes })
    }

    /// Makes the next expansion, and gives the report if the search has ended.
    pub fn advance(
        &mut self,
        tracer: impl FnMut(Event<'_, P::State, P::Move, P::Cost>),
    ) -> Result<Option<ReportOf<P>>, StudyError> {
        let lineup = self.lineup;
        let Some(run) = &mut self.run else {
            return Ok(Some(Report::unsolvable(lineup.puzzle().start())));
        };
        if let Err(limit) = self.watch.check(0) {
            return self.stop(limit).map(Some);
        }
        match run.advance_traced(lineup.puzzle(), Budget::Expansions(1), tracer)? {
            Progress::Paused => lineup.check_estimates().map(|()| None),
            Progress::Finished(report) => {
                lineup.finish(self.strategy, report, self.bytes).map(Some)
            }
        }
    }

    /// The report of a search that is ended from outside.
    pub fn stop(&mut self, limit: Limit) -> Result<ReportOf<P>, StudyError> {
        let puzzle = self.lineup.puzzle();
        let Some(run) = &mut self.run else { return Ok(Report::unsolvable(puzzle.start())) };
        self.lineup.finish(self.strategy, run.stop(puzzle, limit)?, self.bytes)
    }

    /// Up to `most` of the states that wait, the next first.
    pub fn frontier(&self, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        // Listing even none of them may copy them all.
        let run = self.run.as_ref().filter(|_| most > 0);
        run.map_or(Vec::new(), |run| run.frontier(self.lineup.puzzle(), most))
    }
}
