//! Judging the answers of several strategies on one instance.

use super::bench::Bench;
use super::comparison::{Comparison, Instance, Row, Trial};
use super::error::StudyError;
use super::lineup::Lineup;
use super::problem::{Erased, Problem, Resources};
use super::strategy::Strategy;
use crate::text::Amount;
use crate::{Limit, Limits, Moves};
use std::sync::Arc;

/// Runs each strategy on one instance, called `name`, and says how each did.
///
/// **Optimal** means: as cheap as an [exact](Lineup::is_exact) search that finished, and not
/// beaten by any row. The line-up's default strategy is run as well, to be that search.
///
/// **Limits** apply to each row. If they do not limit expansions, each row gets a cap of its own,
/// from thousands for a hopeless IDA* to many millions; `docs/comparing.md` has the figures.
///
/// **Times** under 50 ms are the median of repeated runs, with buffers reused.
///
/// ```
/// use fewest::{Limits, puzzles::snakes::{Board, Rules}, study};
///
/// let board = Board::new(30, [(2, 20), (9, 30)], Rules::new())?;
/// let lineup = board.lineup();
/// let comparison = study::compare(&lineup, "mine", &lineup.strategies(), &Limits::new())?;
/// let naive = comparison.rows.iter().find(|row| row.strategy.to_string() == "astar with naive");
/// assert_eq!(naive.map(|row| (row.cost, row.non_optimal)), Some((3.0, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare<P: Moves>(
    lineup: &Lineup<'_, P>,
    name: &str,
    strategies: &[Strategy],
    limits: &Limits<P::Cost>,
) -> Result<Comparison, StudyError> {
    compare_on(&Erased::new(lineup, limits.max_cost), name, strategies, &limits.with_max_cost(None))
}

pub(crate) fn compare_on(
    problem: &dyn Problem,
    name: &str,
    strategies: &[Strategy],
    limits: &Resources,
) -> Result<Comparison, StudyError> {
    let catalog = problem.catalog();
    strategies.iter().try_for_each(|strategy| catalog.validate(strategy))?;
    // A row says what stopped it, so even the default limit on memory is no error here.
    let limits = &limits.clone().max_memory(limits.max_memory);
    let (runs, referee) = Bench::run_all(problem, strategies, limits)?;

    let all = || runs.iter().chain([&referee]);
    let best = all().filter_map(|run| run.cost.as_ref()).reduce(|a, b| if b < a { b } else { a });
    let terms = 2 * all().map(|run| run.moves).max().unwrap_or(0);
    let is_best = |cost: &Amount| best.is_some_and(|best| !cost.exceeds(best, terms));
    let is_proved =
        all().any(|run| catalog.is_exact(&run.strategy) && run.cost.as_ref().is_some_and(is_best));
    // A heuristic that may overestimate proves nothing by finding no path.
    let has_none = all().any(|run| run.is_unsolvable() && catalog.is_trusted(&run.strategy));
    let instance = Arc::new(Instance {
        name: name.to_owned(),
        size: problem.size(),
        measures: catalog.measures.clone(),
        unit: catalog.unit().map(str::to_owned),
        given: catalog.given(),
        best: best.map(Amount::value),
        is_proved,
        referee_limit: referee.limit,
    });
    let rows = runs.iter().zip(strategies).map(|(run, asked)| {
        let non_optimal =
            run.limit.is_none() && best.is_some() && !run.cost.as_ref().is_some_and(is_best);
        let excess = run.cost.as_ref().zip(best).filter(|_| non_optimal);
        let excess = excess.map_or(0.0, |(cost, best)| cost.difference(best));
        let (cost, is_stopped) = (run.cost.as_ref().map(Amount::value), run.limit.is_some());
        let trial =
            Trial { instance: instance.clone(), cost, expanded: run.stats.expanded, is_stopped };
        Row {
            strategy: run.strategy.clone(),
            instances: 1,
            solved: run.cost.is_some().into(),
            unsolvable: (run.is_unsolvable() && has_none).into(),
            stopped: is_stopped.into(),
            limit: run.limit,
            cost: cost.unwrap_or(0.0),
            non_optimal: non_optimal.into(),
            unknown: (!is_stopped && !non_optimal && !is_proved && !has_none).into(),
            excess,
            worst_excess: excess,
            first_non_optimal: non_optimal.then(|| name.to_owned()),
            stats: run.stats,
            time: run.time,
            setup: run.setup,
            asked: asked.clone(),
            is_cost_exact: run.cost.as_ref().is_some_and(Amount::is_exact),
            is_informed: catalog.is_informed(asked),
            is_capped: run.limit == Some(Limit::Expanded) && limits.max_expanded.is_none(),
            trials: vec![trial],
        }
    });
    Ok(Comparison { rows: rows.collect() })
}
