//! Running and timing the rows of a comparison, so that a hopeless one does not hold up the rest.

use super::error::StudyError;
use super::problem::{Problem, Resources};
use super::strategy::Strategy;
use crate::text::Amount;
use crate::{Limit, Stats};
use std::collections::HashMap;
use std::time::Duration;
use web_time::Instant;

/// A search that takes less is run again, for the median of its times.
const QUICK: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(super) struct Run {
    pub strategy: Strategy,
    pub cost: Option<Amount>,
    /// How many moves its solution has.
    pub moves: usize,
    pub limit: Option<Limit>,
    pub stats: Stats,
    pub time: Duration,
    pub setup: Duration,
}

impl Run {
    pub fn is_unsolvable(&self) -> bool {
        self.cost.is_none() && self.limit.is_none()
    }
}

pub(super) struct Bench<'a> {
    problem: &'a dyn Problem,
    limits: &'a Resources,
    setups: HashMap<String, Duration>,
    /// The default strategy's run, once there is one.
    referee: Option<Run>,
    /// The usual strategies, if all their algorithms are run, so that the user picked none of them.
    unpicked: Vec<Strategy>,
    /// The expansions of the rows so far that remember states.
    work: u64,
}

impl<'a> Bench<'a> {
    /// A run for each strategy, and the default strategy's.
    pub fn run_all(
        problem: &'a dyn Problem,
        strategies: &[Strategy],
        limits: &'a Resources,
    ) -> Result<(Vec<Run>, Run), StudyError> {
        let catalog = problem.catalog();
        let is_run = |usual: &Strategy| strategies.iter().any(|asked| asked.name() == usual.name());
        let usual = catalog.usual_strategies();
        let unpicked = if usual.iter().all(is_run) { usual } else { Vec::new() };
        let mut bench =
            Self { problem, limits, setups: HashMap::new(), referee: None, unpicked, work: 0 };
        let referee = bench.run(catalog.default_strategy())?;
        bench.referee = Some(referee.clone());

        // Memoryless rows go last, since their caps depend on the others' work.
        let mut order = Vec::from_iter(strategies.iter().enumerate());
        order.sort_by_key(|(_, strategy)| catalog.is_memoryless(strategy));
        let mut runs = Vec::new();
        for (at, asked) in order {
            let strategy = catalog.complete(asked.clone());
            let run =
                if strategy == referee.strategy { referee.clone() } else { bench.run(strategy)? };
            bench.work += if catalog.is_memoryless(asked) { 0 } else { run.stats.expanded };
            runs.push((at, run));
        }
        runs.sort_by_key(|&(at, _)| at);
        Ok((runs.into_iter().map(|(_, run)| run).collect(), referee))
    }

    fn run(&mut self, strategy: Strategy) -> Result<Run, StudyError> {
        let setup = self.set_up(&strategy)?;
        let mut search =
            self.problem.searcher(&self.limits.or_max_expanded(self.expansion_cap(&strategy)));
        let mut work = || search(&strategy);
        let (report, mut time) = timed(&mut work);
        let report = report?;
        let (cost, limit, stats) = (report.cost(), report.stopped(), report.stats);
        let moves = report.solution().map_or(0, |path| path.len());
        // Little work that took long may have met a slow moment of the machine.
        let is_quick = time < QUICK || stats.generated < 100_000;
        if is_quick && limit.is_none_or(|limit| !limit.is_on_resources()) {
            time = median_time(work);
        }
        Ok(Run { strategy, cost, moves, limit, stats, time, setup })
    }

    fn expansion_cap(&self, strategy: &Strategy) -> u64 {
        const USUAL: u64 = 2_000_000;
        const PROMISING: u64 = 20_000_000;
        let catalog = self.problem.catalog();
        let is_picked = self.unpicked.iter().all(|usual| usual.name() != strategy.name());
        let finished = self.referee.as_ref().filter(|run| run.limit.is_none());
        let remembering = finished.filter(|run| !catalog.is_memoryless(&run.strategy));
        if let Some(run) = remembering.filter(|_| catalog.is_memoryless(strategy)) {
            return match (is_picked, run.is_unsolvable()) {
                (false, true) => (self.work / 4).max(1_000),
                (false, false) => (self.work / 4).max(5_000),
                (true, true) => 100_000,
                (true, false) => (10 * run.stats.expanded).max(1_000_000),
            };
        }
        let is_guided = strategy.heuristic.as_ref().is_some_and(|name| name != "zero");
        let cap = if !is_guided || !catalog.is_exact(strategy) {
            USUAL
        } else if !is_picked && finished.is_some() {
            remembering.map_or(0, |run| 2 * run.stats.expanded).clamp(USUAL, PROMISING)
        } else {
            PROMISING
        };
        let count = self.problem.count().map(|count| count as u64);
        cap.max(count.filter(|&count| count <= 200_000_000).map_or(0, |count| 2 * count))
    }

    /// Builds the heuristic before the search is timed.
    fn set_up(&mut self, strategy: &Strategy) -> Result<Duration, StudyError> {
        let Some(heuristic) = self.problem.catalog().heuristic_to_build(strategy)? else {
            return Ok(Duration::ZERO);
        };
        let setup = self.setups.entry(heuristic.to_owned()).or_insert_with(|| {
            // The search reports whatever keeps it from being built.
            let (_, time) = timed(|| self.problem.set_up(heuristic, self.limits));
            // Anything slower may have filled a cache, and would look free the second time.
            let is_quick = time < Duration::from_micros(50);
            if is_quick {
                median_time(|| self.problem.repeat_set_up(heuristic, self.limits))
            } else {
                time
            }
        });
        Ok(*setup)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

/// The median of seven runs, or of three if they are not very short, or one if it is not quick at all.
fn median_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut times = vec![timed(&mut work).1];
    let runs = match times[0] {
        time if time < QUICK / 25 => 7,
        time if time < 4 * QUICK => 3,
        _ => 1,
    };
    times.extend((1..runs).map(|_| timed(&mut work).1));
    times.sort();
    times[runs / 2]
}
