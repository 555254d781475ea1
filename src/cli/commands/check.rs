//! `check`: the heuristics against the true costs, and the puzzle's own code.

use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::status::{Status, stopped_by};
use crate::cli::task::{Request, Standard};
use crate::report::records::number;
use crate::search::Limit;
use crate::study::catalog::Catalog;
use crate::study::{Audit, PluginCheck};
use crate::text::{Amount, counted, grouped, printable};
use clap::Args;
use serde_json::{Value, json};
use std::io::Write;

pub(super) const COMMAND: Standard = Standard {
    name: "check",
    about: "Test the heuristics against true costs, and the puzzle's own code",
    example: "INPUT",
    takes_heuristics: true,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
    /// A heuristic to test; repeat it for more [default: all, or your own if you give any]
    #[arg(id = "fewest.heuristic", long = "heuristic", value_name = "NAME", value_delimiter = ',')]
    heuristic: Vec<String>,

    /// Print a line of JSON for each instance and heuristic
    #[arg(id = "fewest.json", long = "json")]
    json: bool,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { heuristic: named, json } = request.arguments()?;
    request.load(Question::EverySolution)?.for_each(console, &|case, job| {
        let catalog = case.problem().catalog();
        named.iter().try_for_each(|name| catalog.heuristic(name).map(drop))?;
        let heuristics: Vec<&str> = match (&named[..], catalog.users_heuristics().next()) {
            ([], None) => catalog.heuristics.iter().map(|it| it.name.as_str()).collect(),
            ([], Some(_)) => catalog.users_heuristics().collect(),
            (names, _) => names.iter().map(String::as_str).collect(),
        };
        let (code, audits) = case.check(&heuristics, job.limits)?;

        // The code is tested on fewer states than the heuristics are, by design.
        let of_code = code.methods.iter().map(|method| method.1).chain([code.stopped]).flatten();
        let limits = of_code
            .filter(|limit| limit.is_on_resources())
            .chain(audits.iter().filter_map(|it| it.stopped));
        let unproved = limits.map(|limit| job.status(Some(limit))).max().unwrap_or(Status::Done);
        let is_faulty =
            !code.faults.is_empty() || audits.iter().any(|audit| audit.admissible == Some(false));
        let mut audits = heuristics.iter().zip(&audits);
        if json {
            audits.try_for_each(|(heuristic, audit)| {
                job.json(&record(case.name(), heuristic, audit, &code))
            })?;
        } else {
            let verdicts =
                String::from_iter(audits.map(|(heuristic, audit)| describe(heuristic, audit)));
            job.titled(case.name(), |job| {
                Ok(write!(job, "{verdicts}{}{}", describe_code(&code), undeclared(catalog))?)
            })?;
        }
        Ok(if is_faulty { Status::Negative } else { unproved })
    })
}

/// A trait that the line-up does not declare cannot be seen, so its author is reminded here.
fn undeclared(catalog: &Catalog<'_>) -> String {
    let parts =
        [(catalog.is_reversible, "Reversible", "reversible"), (catalog.is_drawn, "Drawn", "drawn")];
    let missing = parts.into_iter().filter(|(is_declared, ..)| !is_declared);
    missing
        .map(|(_, name, method)| {
            format!("  if it implements `{name}`, add `.{method}()` to its line-up\n")
        })
        .collect()
}

fn extent(states: usize, stopped: Option<Limit>) -> String {
    let seen = counted(grouped(states as u64), "state");
    match stopped {
        None if states == 1 => "its only state".to_owned(),
        None => format!("all {seen}"),
        Some(limit) => format!("only {seen}, {}", stopped_by(limit)),
    }
}

fn describe(name: &str, audit: &Audit<String, Amount>) -> String {
    if audit.states == 0 {
        let why = audit.stopped.map_or("it could not be built".to_owned(), stopped_by);
        return format!("{name}: not tested, {why}\n");
    }
    let verdict = |holds, quality: &str| match holds {
        Some(true) => quality.to_owned(),
        Some(false) => format!("NOT {quality}"),
        None => format!("{quality} so far"),
    };
    let mut text = format!(
        "{name}: {}, {} ({})\n",
        verdict(audit.admissible, "admissible"),
        verdict(audit.consistent, "consistent"),
        extent(audit.states, audit.stopped),
    );
    if let Some(worst) = &audit.counterexample {
        let (at, estimate, truth) =
            (printable(&worst.state), worst.estimate.full(), &worst.true_cost);
        let bound = if audit.stopped.is_some() { "at most " } else { "" };
        text += &format!(
            "  worst at {at}: it estimates {estimate}, but the true cost is {bound}{truth}\n"
        );
    }
    if let Some(drop) = &audit.inconsistency {
        let (from, to, price) = (printable(&drop.from.0), printable(&drop.to.0), &drop.cost);
        let (before, after) = (drop.from.1.full(), drop.to.1.full());
        text += &format!(
            "  from {from} to {to} costs {price}, but the estimate falls from {before} to {after}\n"
        );
    }
    if let Some(share) = audit.informedness {
        text += &format!("  its estimates come to {:.0}% of the true costs\n", 100.0 * share);
    }
    text
}

fn describe_code(code: &PluginCheck) -> String {
    let faults = code.faults.iter().map(|fault| format!("  {}\n", printable(&fault.to_string())));
    let verdict = if code.faults.is_empty() { "no fault found" } else { "FAULTY" };
    let methods = code.methods.iter().map(|(name, stopped)| match stopped {
        Some(limit) => format!("  did not finish {}: {}\n", printable(name), stopped_by(*limit)),
        None => format!("  tested {} against the other searches\n", printable(name)),
    });
    let extent = match code.stopped {
        Some(Limit::Expanded) => {
            format!("the first {}", counted(grouped(code.states as u64), "state"))
        }
        stopped => extent(code.states, stopped),
    };
    format!(
        "The puzzle's own code: {verdict} ({extent})\n{}",
        String::from_iter(methods.chain(faults))
    )
}

fn record(
    instance: &str,
    heuristic: &str,
    audit: &Audit<String, Amount>,
    code: &PluginCheck,
) -> Value {
    json!({
        "name": instance,
        "heuristic": heuristic,
        "exhaustive": audit.stopped.is_none() && audit.states > 0,
        "limit": audit.stopped.map(|limit| limit.to_string()),
        "states": audit.states,
        "admissible": audit.admissible,
        "consistent": audit.consistent,
        "informedness": audit.informedness,
        "counterexample": audit.counterexample.as_ref().map(|worst| json!({
            "state": worst.state,
            "estimate": number(&worst.estimate),
            "true_cost": number(&worst.true_cost),
        })),
        "inconsistency": audit.inconsistency.as_ref().map(|drop| json!({
            "from": drop.from.0,
            "to": drop.to.0,
            "cost": number(&drop.cost),
            "from_estimate": number(&drop.from.1),
            "to_estimate": number(&drop.to.1),
        })),
        "algorithms": Vec::from_iter(code.methods.iter().map(|(name, stopped)| json!({
            "name": name,
            "limit": stopped.map(|limit| limit.to_string()),
        }))),
        "plugin_faults": Vec::from_iter(code.faults.iter().map(ToString::to_string)),
    })
}
