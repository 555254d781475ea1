//! `analyze`: the shape of the whole state graph.

use crate::cli::case::AnyAnalysis;
use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::finding::{Finding, Json};
use crate::cli::input::Question;
use crate::cli::status::{Status, stopped_by};
use crate::cli::task::{Request, Standard};
use crate::report::records::{given_json, number};
use crate::search::Limit;
use crate::text::{counted, grouped, listed};
use clap::Args;
use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::io::Write;

pub(super) const COMMAND: Standard = Standard {
    name: "analyze",
    about: "Describe the whole state graph",
    example: "INPUT --json",
    takes_heuristics: false,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
    /// Print a line of JSON for each instance
    #[arg(id = "fewest.json", long = "json")]
    json: bool,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { json } = request.arguments()?;
    request.load(Question::EverySolution)?.for_each(console, &|case, job| {
        let watch = job.limits.watch();
        let mut findings = match case.analyze(job.limits)? {
            // A plug-in need not say that its searches ran out of time.
            Ok(analysis) => findings(analysis, watch.check(0).err()),
            Err((seen, limit)) => unfinished(seen, limit),
        };
        let catalog = case.problem().catalog();
        findings.insert(
            0,
            Finding::new("given", given_json(catalog), catalog.given().unwrap_or_default()),
        );
        let status = job.status(findings.iter().find_map(|finding| finding.stopped));
        if json {
            let all = [Finding::new("name", case.name(), "")].into_iter().chain(findings);
            job.json(&Record(all.map(|finding| (finding.key, finding.value)).collect()))?;
        } else {
            let mut texts =
                findings.iter().map(|finding| &finding.text).filter(|text| !text.is_empty());
            job.titled(case.name(), |job| Ok(texts.try_for_each(|text| writeln!(job, "{text}"))?))?;
        }
        Ok(status)
    })
}

/// A key that comes again replaces the earlier value.
struct Record(IndexMap<&'static str, Json>);

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(&self.0)
    }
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

fn findings(analysis: AnyAnalysis, overrun: Option<Limit>) -> Vec<Finding> {
    let AnyAnalysis { states, edges, components, must_pass, cost, .. } = analysis;
    let (solutions, own) = (analysis.optimal_solutions, analysis.findings);
    let count = |count: usize| grouped(count as u64);
    let least = cost.as_ref().map_or("no solution".to_owned(), ToString::to_string);
    let (parts, largest) = (components.len(), components.first().copied().unwrap_or(0));
    let passed = format!("States that every solution passes: {}", listed(must_pass.iter()));
    let mut findings = vec![
        Finding::new("exhaustive", true, ""),
        Finding::new("states", states, format!("States: {}", count(states))),
        Finding::new("edges", edges, format!("Edges: {}", count(edges))),
        Finding::new("cost", cost.as_ref().map(number), format!("Least cost: {least}")),
        Finding::new(
            "optimal_solutions",
            solutions.to_string(),
            format!("Solutions of that cost: {solutions}"),
        ),
        Finding::new(
            "dead_states",
            analysis.dead_states,
            format!("States that cannot reach the goal: {}", analysis.dead_names),
        ),
        Finding::new(
            "components",
            parts,
            format!(
                "Strongly connected components: {}, the largest of {}",
                count(parts),
                count(largest)
            ),
        ),
        Finding::new("largest_component", largest, ""),
        Finding::new("must_pass", must_pass, passed),
    ];
    let stopped =
        own.iter().find_map(|finding| finding.stopped).or(overrun.filter(|_| !own.is_empty()));
    findings.extend(own);
    findings.extend(stopped.map(|limit| {
        Finding::new("limit", limit.to_string(), format!("Not finished: {}.", stopped_by(limit)))
            .stopped(stopped)
    }));
    findings
}
