use super::{stopped_by, titled};
use crate::cli::batch::{Answer, print_each};
use crate::cli::options::BatchOptions;
use crate::cli::plugin::CostOf;
use crate::cli::{CliError, Console, Finding, Plugin, PluginError, Source, Status};
use crate::graph::{Analysis, AnalysisError, StateGraph, analyze_within, explore_space};
use crate::model::Moves;
use crate::report::{grouped, json_line, number};
use crate::search::{Limit, Limits, Poller};
use crate::study::Lineup;
use crate::text::{cost, counted, listed};
use serde_json::{Map, Value};

#[derive(clap::Args)]
pub(super) struct AnalyzeArguments {
    #[command(flatten)]
    source: Source,

    /// Print a line of JSON for each instance
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: AnalyzeArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.load(plugin)?;
    let limits = arguments.limits.limits();
    print_each(
        (&instances, arguments.limits.jobs()),
        console,
        || (),
        |instance, ()| {
            let findings = study(plugin, &instance.puzzle, &limits)?;
            let is_stopped = findings.iter().any(|finding| finding.stopped.is_some());
            let status = if is_stopped { Status::Stopped } else { Status::Done };
            let text = if arguments.json {
                let mut record =
                    Map::from_iter([("name".to_owned(), instance.name.as_str().into())]);
                record.extend(
                    findings.into_iter().map(|finding| (finding.key.to_owned(), finding.value)),
                );
                json_line(&record.into())
            } else {
                let texts = findings.into_iter().filter(|finding| !finding.text.is_empty());
                let body = String::from_iter(texts.map(|finding| finding.text + "\n"));
                titled(&instance.name, &body, instances.len() > 1)
            };
            Ok(Answer::new(text, status))
        },
    )
}

/// Every phase counts against one timeout.
fn study<P: Plugin>(
    plugin: &P,
    puzzle: &P::Puzzle,
    limits: &Limits<CostOf<P>>,
) -> Result<Vec<Finding>, CliError> {
    let watch = limits.watch();
    let space = explore_space(puzzle, limits)?;
    let seen = space.states.len();
    if let Some(limit) = space.stopped {
        return Ok(unfinished(seen, limit));
    }
    let states = StateGraph::new(space, &Poller::new(&watch, 0));
    let poller = Poller::new(&watch, states.bytes);
    let generic = match analyze_within(&states, &poller) {
        Ok(analysis) => findings(&plugin.lineup(puzzle), &analysis, &poller),
        Err(AnalysisError::Partial(limit)) => Err(limit),
        Err(error) => return Err(PluginError::from(error).into()),
    };
    let mut findings = match generic {
        Ok(findings) => findings,
        Err(limit) => return Ok(unfinished(seen, limit)),
    };
    let own = plugin.findings(puzzle, &states, &limits.after(&watch, poller.bytes()))?;
    // A plug-in need not say that its searches ran out of time.
    let late = watch.check(0).err().filter(|_| !own.is_empty());
    let stopped = own.iter().find_map(|finding| finding.stopped).or(late);
    findings.extend(own);
    findings.extend(stopped.map(|limit| {
        let text = format!("Not finished: {}.", stopped_by(limit));
        Finding::new("limit", limit.to_string(), text).stopped(stopped)
    }));
    Ok(findings)
}

/// No figure is given, since one about part of the space would pass for one about all of it.
fn unfinished(seen: usize, limit: Limit) -> Vec<Finding> {
    let seen = counted(grouped(seen as u64), "state");
    let text = format!("Not analysed: {} after finding {seen}.", stopped_by(limit));
    let unknown = ["states", "edges", "dead_states", "optimal_solutions"];
    let mut findings = vec![
        Finding::new("exhaustive", false, text),
        Finding::new("limit", limit.to_string(), "").stopped(Some(limit)),
    ];
    findings.extend(unknown.map(|key| Finding::new(key, Value::Null, "")));
    findings
}

fn findings<P: Moves>(
    lineup: &Lineup<'_, P>,
    analysis: &Analysis<P::State, P::Cost>,
    poller: &Poller,
) -> Result<Vec<Finding>, Limit> {
    let Analysis { states, edges, dead_states, components, must_pass, optimal_solutions, .. } =
        analysis;
    let count = |count: &usize| grouped(*count as u64);
    let dead = listed(dead_states.iter().map(|state| lineup.state_name(state)));
    let mut passed = Vec::new();
    for name in must_pass.iter().map(|state| lineup.state_name(state)) {
        poller.hold(size_of::<Value>() + 3 * name.len())?;
        passed.push(Value::from(name));
    }
    let first_passed = listed(must_pass.iter().map(|state| lineup.state_name(state)));
    let least = analysis.cost.map_or("no solution".to_owned(), cost);
    let (parts, largest) = (components.len(), components.first().unwrap_or(&0));
    Ok(vec![
        Finding::new("exhaustive", true, ""),
        Finding::new("states", *states, format!("States: {}", count(states))),
        Finding::new("edges", *edges, format!("Edges: {}", count(edges))),
        Finding::new("cost", analysis.cost.map(number), format!("Least cost: {least}")),
        Finding::new(
            "optimal_solutions",
            optimal_solutions.to_string(),
            format!("Solutions of that cost: {optimal_solutions}"),
        ),
        Finding::new(
            "dead_states",
            dead_states.len(),
            format!("States that cannot reach the goal: {dead}"),
        ),
        Finding::new(
            "components",
            parts,
            format!(
                "Strongly connected components: {}, the largest of {}",
                count(&parts),
                count(largest)
            ),
        ),
        Finding::new("largest_component", *largest, ""),
        Finding::new(
            "must_pass",
            passed,
            format!("States that every solution passes: {first_passed}"),
        ),
    ])
}
