//! Running a row again, for its expansions and its solution. What the page says of a row comes from
//! the table, so a limit that strikes here shortens the replay and changes no figure.

use super::log::{Log, Way};
use super::subject::Subject;
use crate::picture::Scene;
use crate::report::words::instance;
use crate::search::Limit;
use crate::solver::{Arrival, Direction, Score};
use crate::study::problem::{AnyPath, AnyReport, AnyState, AnyVisit, Detail, Tracer};
use crate::study::{Row, Strategy, StudyError};
use crate::text::Amount;

/// A frontier may begin with any number of starts and goals. Further ones show when expanded.
const MAX_ROOTS: usize = 100_000;

/// A solution, or the limit that kept it from being found again.
pub type Found<'a> = Result<AnyPath<'a>, Limit>;

pub struct Recording<'a> {
    pub log: Log,
    /// What ended the log early.
    pub cut: Option<Limit>,
    pub solution: Option<Found<'a>>,
}

pub fn record<'a>(
    subject: &Subject<'a>,
    row: &Row,
    scene: &Scene,
) -> Result<Recording<'a>, StudyError> {
    let mut log = Log::new(subject.problem.catalog().is_memoryless(&row.strategy));
    if row.stopped > 0 && row.stats.expanded == 0 {
        return Ok(Recording { log, cut: None, solution: None });
    }
    // States that are not in the picture share a place beyond it.
    let place = |state: &AnyState<'_>| state.place(scene).unwrap_or(scene.place_count());
    let way =
        |AnyVisit { state, parent, score: Score { g, h, f }, direction, .. }: &AnyVisit<'_>| Way {
            place: place(state),
            parent: parent.as_ref().map(place),
            figures: [g, h, f].map(Amount::value),
            is_backward: *direction == Direction::Backward,
        };
    let (mut limits, shown) = (subject.limits.clone(), shown_expansions(subject, row));
    limits.max_expanded = row.limit.map(|_| shown).or(limits.max_expanded);
    let mut tracer = Tracer::start(subject.problem, &row.strategy, &limits, Detail::States)?;
    tracer.frontier(MAX_ROOTS).iter().for_each(|root| log.generate(way(root)));
    while !log.is_full
        && let Some(expansion) = tracer.next()?
    {
        if let Some(bound) = expansion.bound.filter(|_| expansion.begins_round) {
            log.begin_round(bound.value());
        }
        log.expand(way(&expansion.visit));
        log.has_frontier |= !expansion.successors.is_empty();
        let kept = expansion.successors.iter().filter(|(_, arrival)| *arrival != Arrival::Pruned);
        kept.for_each(|(successor, _)| log.generate(way(successor)));
    }
    let report = if log.is_full {
        drop(tracer);
        None
    } else {
        Some(tracer.finish()?)
    };
    let cut = report.as_ref().and_then(AnyReport::stopped).filter(|_| log.expansions < shown);
    let solution = match report.as_ref().and_then(AnyReport::solution) {
        Some(path) => Some(Ok(path.clone())),
        None if row.solved > 0 => solve(subject, &row.strategy)?,
        None => None,
    };
    Ok(Recording { log, cut, solution })
}

/// A stopped search that remembers no states would take up nearly all of the slider, so it is shown for
/// only as long as the longest other search.
fn shown_expansions(subject: &Subject<'_>, row: &Row) -> u64 {
    let is_hopeless =
        |row: &Row| row.stopped > 0 && subject.problem.catalog().is_memoryless(&row.strategy);
    let others = subject.shown.rows.iter().filter(|other| !is_hopeless(other));
    let longest = others.map(|other| other.stats.expanded).max().filter(|_| is_hopeless(row));
    longest.map_or(row.stats.expanded, |longest| longest.min(row.stats.expanded))
}

/// A cheapest solution of those that were found, by the search that found it soonest.
pub fn best_solution<'a>(subject: &Subject<'a>) -> Result<Option<Found<'a>>, StudyError> {
    let rows = &subject.shown.rows;
    if rows.first().is_none_or(|row| instance(row).best.is_none()) {
        return Ok(None);
    }
    let best =
        rows.iter().filter(|row| row.solved > row.non_optimal).min_by_key(|row| row.stats.expanded);
    // If no row has it, it is that of the search that judged them.
    let strategy = best
        .map_or_else(|| subject.problem.catalog().default_strategy(), |row| row.strategy.clone());
    solve(subject, &strategy)
}

fn solve<'a>(subject: &Subject<'a>, strategy: &Strategy) -> Result<Option<Found<'a>>, StudyError> {
    let report = subject.problem.searcher(subject.limits)(strategy)?;
    Ok(report.stopped().map(Err).or(report.solution().cloned().map(Ok)))
}
