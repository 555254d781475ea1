//! The traits of `case`, implemented for a plug-in. This is compiled for each puzzle, so it only
//! runs the typed searches and hands on what they find.

use super::case::{AnyAnalysis, Case, Instances, Lender, Listed, Loader, Remarks, Wanted};
use super::error::{CliError, PluginError};
use super::heuristics::UsersHeuristics;
use super::input::Question;
use super::instance::Instance;
use super::plugin::{CostOf, Plugin, State};
use super::source::Source;
use crate::graph::analysis::analyze_polled;
use crate::graph::state_graph::explore_space;
use crate::graph::{AnalysisError, Diagram, StateGraph};
use crate::study::audit::Auditor;
use crate::study::problem::{AnyOutcome, AnyReport, Erased, Problem, Resources};
use crate::study::{Audit, Census, PluginCheck, Strategy, census, check_plugin};
use crate::text::{Amount, listed};
use crate::{Cheapest, Cost, Halt, Limit, Limits, Outcome, Poller, Search, SearchError, Stats};
use std::cell::RefCell;
use std::time::Duration;

pub(super) struct Loaded<'a, P: Plugin> {
    plugin: &'a P,
    instances: Vec<Instance<P::Puzzle>>,
    max_cost: Option<CostOf<P>>,
}

impl<P: Plugin> Loader for P {
    fn load(
        &self,
        source: &Source,
        question: Question,
        max_cost: Option<f64>,
    ) -> Result<Box<dyn Instances + '_>, CliError> {
        let (instances, max_cost) = (source.read(self, question)?, max_cost.map(Cost::floor_of));
        Ok(Box::new(Loaded { plugin: self, instances, max_cost }))
    }
}

impl<P: Plugin> Instances for Loaded<'_, P> {
    fn count(&self) -> usize {
        self.instances.len()
    }

    fn name(&self, index: usize) -> &str {
        &self.instances[index].name
    }

    fn prepare(&self, limits: &Resources) {
        self.plugin.prepare(&self.instances, &limits.with_max_cost(self.max_cost));
    }

    fn lender<'a>(&'a self, heuristics: &'a UsersHeuristics) -> Box<Lender<'a>> {
        let (plugin, search) = (self.plugin, RefCell::new(Search::new()));
        Box::new(move |index, borrower| {
            let instance = &self.instances[index];
            let mut lineup = plugin.lineup(&instance.puzzle);
            for heuristic in heuristics.bind(&lineup.catalog)? {
                lineup = lineup.users_heuristic(heuristic);
            }
            borrower(&Lent {
                plugin,
                instance,
                problem: Erased::new(&lineup, self.max_cost),
                search: &search,
            });
            Ok(())
        })
    }
}

struct Lent<'a, 'p, P: Plugin> {
    plugin: &'a P,
    instance: &'a Instance<P::Puzzle>,
    problem: Erased<'a, 'p, P::Puzzle>,
    search: &'a RefCell<Search<State<P>, CostOf<P>>>,
}

impl<P: Plugin> Lent<'_, '_, P> {
    /// The heuristic is behind a pointer, so that this search is compiled only once.
    fn cheapest_by(
        &self,
        heuristic: &dyn Fn(&State<P>) -> CostOf<P>,
        limits: Limits<CostOf<P>>,
    ) -> Result<Cheapest<'_, P::Puzzle>, SearchError> {
        Search::with_limits(limits).all_cheapest(&self.instance.puzzle, heuristic)
    }

    fn all_cheapest(
        &self,
        strategy: &Strategy,
        limits: &Resources,
    ) -> Result<Result<Cheapest<'_, P::Puzzle>, Limit>, CliError> {
        let lineup = self.problem.lineup;
        let guide = match lineup.guide(strategy, &self.problem.limits(limits))? {
            Ok(guide) => guide,
            Err(halt) => return limit_of(halt).map(Err),
        };
        let cheapest = self.cheapest_by(&|state| guide.estimate(state), guide.limits.clone())?;
        lineup.check_estimates()?;
        Ok(Ok(cheapest))
    }
}

fn limit_of(halt: Halt) -> Result<Limit, CliError> {
    match halt {
        Halt::Limit(limit) => Ok(limit),
        Halt::Error(error) => Err(error.into()),
    }
}

impl<P: Plugin> Case for Lent<'_, '_, P> {
    fn name(&self) -> &str {
        &self.instance.name
    }

    fn number(&self) -> usize {
        self.instance.number
    }

    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solve(
        &self,
        strategy: &Strategy,
        limits: &Resources,
        in_words: bool,
    ) -> Result<(AnyReport<'_>, Remarks), CliError> {
        let (lineup, mut search) = (self.problem.lineup, self.search.borrow_mut());
        let mut report =
            self.problem.run(strategy, search.set_limits(self.problem.limits(limits)))?;
        let mut remarks = Remarks::default();
        if lineup.is_exact(strategy) && lineup.catalog.unsolvable.is_none() {
            remarks.warning = self.plugin.warning(self.instance, &report.outcome);
        }
        if in_words {
            // The best solution so far is told as any solution is.
            let best = if let Outcome::Stopped(stop) = &mut report.outcome {
                stop.solution.take()
            } else {
                None
            };
            let best = best.map(Outcome::Solved);
            remarks.story =
                self.plugin.narrate(lineup.puzzle, best.as_ref().unwrap_or(&report.outcome));
            remarks.preface =
                self.plugin.preface(lineup.puzzle, best.as_ref().unwrap_or(&report.outcome));
            if let (Outcome::Stopped(stop), Some(Outcome::Solved(best))) =
                (&mut report.outcome, best)
            {
                stop.solution = Some(best);
            }
        }
        Ok((self.problem.report(report), remarks))
    }

    fn obstacle(&self, limits: &Resources) -> Result<Result<Option<String>, Limit>, CliError> {
        // The failed search's buffers would count against nothing.
        self.search.take();
        let found = self.plugin.obstacle(&self.instance.puzzle, &self.problem.limits(limits));
        found.map_or_else(|halt| limit_of(halt).map(Err), |text| Ok(Ok(text)))
    }

    fn list(
        &self,
        wanted: Wanted,
        strategy: &Strategy,
        limits: &Resources,
        emit: &mut dyn FnMut(Listed<'_>, Stats) -> Result<(), CliError>,
    ) -> Result<Option<AnyReport<'_>>, CliError> {
        let (lineup, watch) = (self.problem.lineup, limits.watch());
        let stopped = |limit, stats| Ok(Some(AnyReport::stopped_by(limit, stats)));
        let Wanted::Top(most) = wanted else {
            let cheapest = match self.all_cheapest(strategy, limits)? {
                Ok(cheapest) => cheapest,
                Err(limit) => return stopped(limit, Stats::default()),
            };
            let Some(least) = cheapest.report().cost() else {
                return Ok(Some(self.problem.report(lineup.finish(
                    strategy,
                    cheapest.into_report(),
                    0,
                )?)));
            };
            let stats = cheapest.report().stats;
            let poller = Poller::new(&watch, stats.bytes);
            match cheapest.count_polled(&poller) {
                Ok(count) => {
                    poller.paused(|| emit(Listed::Count(&count, Amount::new(least)), stats))?
                }
                Err(limit) => return stopped(limit, stats),
            }
            for path in cheapest.solutions_polled(&poller) {
                let path = path?;
                lineup.check_unit_costs(&path)?;
                poller.paused(|| emit(Listed::Solution(self.problem.path(path)), stats))?;
            }
            return poller.result().map_or_else(|limit| stopped(limit, stats), |()| Ok(None));
        };
        let guide = match lineup.guide(strategy, &self.problem.limits(limits))? {
            Ok(guide) => guide,
            Err(halt) => return stopped(limit_of(halt)?, Stats::default()),
        };
        let search = Search::with_limits(guide.limits.clone());
        let mut ranked = search.ranked(lineup.puzzle, |state| guide.estimate(state));
        for _ in 0..most {
            let next = ranked.next();
            lineup.check_estimates()?;
            let path = match next {
                Some(Ok(path)) => path,
                Some(Err(halt)) => return stopped(limit_of(halt)?, ranked.stats()),
                None => return Ok(Some(AnyReport::new(AnyOutcome::Unsolvable, ranked.stats()))),
            };
            lineup.check_unit_costs(&path)?;
            emit(Listed::Solution(self.problem.path(path)), ranked.stats())?;
        }
        Ok(None)
    }

    fn states(&self, limits: &Resources) -> Result<Diagram, CliError> {
        // The diagram is a further copy of the graph, with names, and the memory limit is for both.
        let space =
            explore_space(&self.instance.puzzle, &self.problem.limits(limits).memory_share(3))?;
        let graph = StateGraph::new(space, &Poller::unlimited());
        Ok(Diagram::of_graph(&self.problem, graph.erased(&self.problem), self.name()))
    }

    fn chain(&self, limits: &Resources) -> Result<Diagram, CliError> {
        let chain = self
            .plugin
            .chain(&self.instance.puzzle, &limits.with_max_cost(None).memory_share(3))?;
        Ok(Diagram::of_graph(&self.problem, chain.erased(&self.problem), self.name()).into_chain())
    }

    fn solutions(
        &self,
        strategy: &Strategy,
        limits: &Resources,
    ) -> Result<Result<Diagram, Limit>, CliError> {
        Ok(match self.all_cheapest(strategy, limits)? {
            Ok(cheapest) => match cheapest.report().stopped() {
                None => Ok(Diagram::solutions(self.problem.lineup, &cheapest, self.name())?),
                Some(limit) => Err(limit),
            },
            Err(limit) => Err(limit),
        })
    }

    fn census(&self, limits: &Resources, threads: usize) -> Result<Census, CliError> {
        let (puzzle, limits) = (&self.instance.puzzle, &self.problem.limits(limits));
        Ok(match &self.problem.lineup.threaded {
            Some(threaded) if threads > 1 => (threaded.census)(puzzle, limits, threads)?,
            _ => census(puzzle, limits)?,
        })
    }

    fn check(
        &self,
        heuristics: &[&str],
        limits: &Resources,
    ) -> Result<(PluginCheck, Vec<Audit<String, Amount>>), CliError> {
        let (lineup, limits) = (self.problem.lineup, self.problem.limits(limits));
        let watch = limits.watch();
        let mut code = check_plugin(lineup, &limits)?;
        let auditor = Auditor::new(lineup.puzzle, &limits.after(&watch, 0))?;
        let (mut audits, mut tables) = (Vec::new(), 0);
        for (name, heuristic) in
            heuristics.iter().filter_map(|name| Some((name, lineup.estimator(name)?)))
        {
            // The line-up keeps the tables of every heuristic that it has built.
            let mut build = |left: &Limits<CostOf<P>>| {
                let built = heuristic.built(&left.left_after(0, tables, Duration::ZERO))?;
                tables += built.bytes;
                Ok((built.estimate.as_ref(), tables))
            };
            let name_state = &*lineup.name_state;
            let audit = match lineup.fractional(name) {
                None => auditor.audit(build, |cost| cost).map(|it| it.map(name_state, Amount::new)),
                Some(at) => {
                    let estimate = |state: &State<P>| lineup.fractional_estimate(at, state);
                    let audit = auditor.audit(|left| Ok((estimate, build(left)?.1)), Cost::to_f64);
                    audit.map(|it| it.map(name_state, Amount::new))
                }
            };
            let audit = match audit {
                Err(error) if error.is_broken_promise() => {
                    code.add_failure(name, &error);
                    Audit::untested(None)
                }
                audit => audit?,
            };
            lineup.check_estimates()?;
            audits.push(audit);
        }
        Ok((code, audits))
    }

    fn analyze(&self, limits: &Resources) -> Result<Result<AnyAnalysis, (usize, Limit)>, CliError> {
        let (puzzle, limits) = (&self.instance.puzzle, self.problem.limits(limits));
        let (watch, name) = (limits.watch(), &*self.problem.lineup.name_state);
        let space = explore_space(puzzle, &limits)?;
        let seen = space.states.len();
        if let Some(limit) = space.stopped {
            return Ok(Err((seen, limit)));
        }
        let graph = StateGraph::new(space, &Poller::new(&watch, 0));
        let poller = Poller::new(&watch, graph.bytes);
        let analysis = match analyze_polled(&graph, &poller, |limits| {
            self.cheapest_by(&|_| Cost::ZERO, limits)
        }) {
            Ok(analysis) => analysis,
            Err(AnalysisError::Partial(limit)) => return Ok(Err((seen, limit))),
            Err(error) => return Err(PluginError::from(error).into()),
        };
        Ok(Ok(AnyAnalysis {
            states: analysis.states,
            edges: analysis.edges,
            dead_states: analysis.dead_states.len(),
            dead_names: listed(analysis.dead_states.iter().map(name)),
            components: analysis.components,
            must_pass: analysis.must_pass.iter().map(name).collect(),
            cost: analysis.cost.map(Amount::new),
            optimal_solutions: analysis.optimal_solutions,
            findings: self.plugin.findings(
                puzzle,
                &graph,
                &limits.after(&watch, poller.bytes()),
            )?,
        }))
    }
}
