//! Running a row again, for its events and its solution. What the page says of a row comes from the
//! table, so a limit that strikes here shortens the replay and changes no figure.

use super::Page;
use super::log::{Log, Way};
use crate::model::Moves;
use crate::picture::Place;
use crate::report::words::instance;
use crate::search::{Budget, Limit, Limits, PathOf, Progress, Run};
use crate::solver::{Arrival, Direction, Event, Score, Solver};
use crate::study::{Lineup, Row, Strategy, StudyError};
use crate::text::rounding::widened;
use std::time::Duration;
use web_time::Instant;

/// The limits are checked this often.
const SLICE: Budget = Budget::Time(Duration::from_millis(5));

/// After Ctrl-C, or under a short timeout, what is quick to show should still be shown. So each
/// search is given a moment, and those that finished have the page's first second between them.
const SEARCH_GRACE: Duration = Duration::from_millis(50);
const PAGE_GRACE: Duration = Duration::from_secs(1);

/// A frontier may begin with any number of starts and goals. Further ones show when expanded.
const MAX_ROOTS: usize = 100_000;

/// A solution, or the limit that kept it from being found again.
pub type Found<P> = Result<PathOf<P>, Limit>;

pub struct Recording<P: Moves> {
    pub log: Log,
    /// What ended the log early.
    pub cut: Option<Limit>,
    pub solution: Option<Found<P>>,
}

pub fn record<P: Moves>(
    page: &Page<'_, '_, P>,
    row: &Row,
    place_of: impl Fn(&P::State) -> Place,
) -> Result<Recording<P>, StudyError> {
    let mut log = Log::new(page.lineup.is_memoryless(&row.strategy));
    if row.stopped > 0 && row.stats.expanded == 0 {
        return Ok(Recording { log, cut: None, solution: None });
    }
    let way = |state, parent, Score { g, h, f }, direction| Way {
        place: state,
        parent,
        figures: [g, h, f].map(widened::<P::Cost>),
        is_backward: direction == Direction::Backward,
    };
    let (puzzle, stop_at) = (page.lineup.puzzle(), row.limit.map(|_| row.stats.expanded));
    let mut rerun = Rerun::new(page, &row.strategy, stop_at)?;
    let _ = rerun.run.advance_traced(puzzle, Budget::Expansions(0), |event| {
        if let Event::Bound(bound) = event {
            log.begin_round(widened(bound));
        }
    })?;
    for root in rerun.run.frontier(puzzle, MAX_ROOTS) {
        log.offer(way(place_of(&root.state), None, root.score, root.direction));
    }

    let began = Instant::now();
    let cut = loop {
        let progress = rerun.run.advance_traced(puzzle, SLICE, |event| match event {
            Event::Expanded(it) => {
                log.expand(way(
                    place_of(it.state),
                    it.parent.map(&place_of),
                    it.score,
                    it.direction,
                ));
            }
            Event::Generated(it, arrival) => {
                log.has_frontier = true;
                if matches!(arrival, Arrival::New | Arrival::Improved) {
                    log.offer(way(
                        place_of(it.state),
                        it.parent.map(&place_of),
                        it.score,
                        it.direction,
                    ));
                }
            }
            Event::Bound(bound) => log.begin_round(widened(bound)),
        })?;
        match (progress, rerun.check(began, log.bytes())) {
            (Progress::Finished(report), _) => {
                break report.stopped().filter(|&limit| limit == Limit::Memory);
            }
            (Progress::Paused, Err(limit)) => break Some(limit),
            (Progress::Paused, Ok(())) if log.is_full => break None,
            (Progress::Paused, Ok(())) => {}
        }
    };
    let cut = cut.filter(|_| log.expansions < row.stats.expanded);
    let solution = if row.solved > 0 { rerun.finish()? } else { None };
    Ok(Recording { log, cut, solution })
}

/// A cheapest solution of those that were found, by the search that found it soonest.
pub fn best_solution<P: Moves>(page: &Page<'_, '_, P>) -> Result<Option<Found<P>>, StudyError> {
    let rows = &page.shown.rows;
    if rows.first().is_none_or(|row| instance(row).best.is_none()) {
        return Ok(None);
    }
    let best =
        rows.iter().filter(|row| row.solved > row.non_optimal).min_by_key(|row| row.stats.expanded);
    // If no row has it, it is that of the search that judged them.
    let strategy = best.map_or_else(|| page.lineup.default_strategy(), |row| row.strategy.clone());
    Rerun::new(page, &strategy, None)?.finish()
}

struct Rerun<'a, 'p, P: Moves> {
    lineup: &'a Lineup<'p, P>,
    limits: &'a Limits<P::Cost>,
    run: Run<P, Box<dyn Solver<P> + 'p>>,
    grace_ends: Instant,
}

impl<'a, 'p, P: Moves> Rerun<'a, 'p, P> {
    /// A row that was stopped is stopped at the same expansion again.
    fn new(
        page: &Page<'a, 'p, P>,
        strategy: &Strategy,
        stop_at: Option<u64>,
    ) -> Result<Self, StudyError> {
        let Page { lineup, limits, .. } = *page;
        let max_expanded = stop_at.or(limits.max_expanded);
        let mut untimed = limits.clone().max_memory(limits.max_memory);
        (untimed.max_expanded, untimed.timeout, untimed.cancel) = (max_expanded, None, None);
        let run = Run::with_limits(lineup.solver(strategy, limits)?, untimed);
        let grace_ends = page.began + if stop_at.is_none() { PAGE_GRACE } else { Duration::ZERO };
        Ok(Self { lineup, limits, run, grace_ends })
    }

    /// `bytes` are held besides the search's own.
    fn check(&self, began: Instant, bytes: usize) -> Result<(), Limit> {
        if bytes + self.run.stats().bytes > self.limits.max_memory {
            return Err(Limit::Memory);
        }
        let is_spared = began.elapsed() < SEARCH_GRACE || Instant::now() < self.grace_ends;
        if is_spared { Ok(()) } else { self.limits.check_time(began.elapsed()) }
    }

    fn finish(mut self) -> Result<Option<Found<P>>, StudyError> {
        let began = Instant::now();
        loop {
            if let Progress::Finished(report) = self.run.advance(self.lineup.puzzle(), SLICE)? {
                return Ok(report.stopped().map(Err).or(report.into_solution().map(Ok)));
            }
            if let Err(limit) = self.check(began, 0) {
                return Ok(Some(Err(limit)));
            }
        }
    }
}
