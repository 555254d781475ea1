use super::{stopped_by, titled};
use crate::cli::batch::{Answer, print_each};
use crate::cli::options::BatchOptions;
use crate::cli::{CliError, Console, Plugin, Source, Status};
use crate::model::Moves;
use crate::report::{grouped, json_line, number};
use crate::search::Limit;
use crate::study::{Audit, Auditor, Lineup, PluginCheck, check_plugin};
use crate::text::{cost, counted, printable};
use serde_json::{Value, json};
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct CheckArguments {
    #[command(flatten)]
    source: Source,

    /// A heuristic to test; repeat it for more [default: all, or your own if you give any]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    heuristic: Vec<String>,

    /// Print a line of JSON for each instance and heuristic
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: CheckArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.load(plugin)?;
    let limits = arguments.limits.limits();
    print_each(
        (&instances, arguments.limits.jobs()),
        console,
        || (),
        |instance, ()| {
            let lineup = plugin.lineup(&instance.puzzle);
            let given = lineup.given_names();
            let heuristics = match &arguments.heuristic[..] {
                [] if given.is_empty() => lineup.heuristics().iter().collect(),
                [] => lineup.heuristics().iter().filter(|h| given.contains(&&*h.name)).collect(),
                names => {
                    names.iter().map(|name| lineup.named(name)).collect::<Result<Vec<_>, _>>()?
                }
            };
            let watch = limits.watch();
            let code = check_plugin(&lineup, &limits)?;
            let auditor = Auditor::new(&instance.puzzle, &limits.after(&watch, 0))?;

            // The code is tested on fewer states than the heuristics are, by design.
            let cut_short = code
                .methods
                .iter()
                .map(|method| method.1)
                .chain([code.stopped])
                .flatten()
                .find(|limit| limit.is_on_resources());
            let (mut text, mut faulty, mut partial) =
                (String::new(), !code.faults.is_empty(), cut_short.is_some());
            let mut tables = 0;
            for heuristic in heuristics {
                let audit = auditor.audit(|left| {
                    // The line-up keeps the tables of every heuristic that it has built.
                    let built = heuristic.built(&left.left_after(0, tables, Duration::ZERO))?;
                    tables += built.bytes;
                    Ok((built.estimate.as_ref(), tables))
                })?;
                lineup.check_estimates()?;
                faulty |= audit.admissible == Some(false);
                partial |= audit.stopped.is_some();
                text += &match arguments.json {
                    true => json_line(&record(
                        &lineup,
                        (&instance.name, &heuristic.name),
                        &audit,
                        &code,
                    )),
                    false => describe(&lineup, &heuristic.name, &audit),
                };
            }
            if !arguments.json {
                text = titled(&instance.name, &(text + &describe_code(&code)), instances.len() > 1);
            }
            let unproved = if partial { Status::Stopped } else { Status::Done };
            Ok(Answer::new(text, if faulty { Status::Negative } else { unproved }))
        },
    )
}

fn extent(states: usize, stopped: Option<Limit>) -> String {
    let seen = counted(grouped(states as u64), "state");
    match stopped {
        None if states == 1 => "its only state".to_owned(),
        None => format!("all {seen}"),
        Some(limit) => format!("only {seen}, {}", stopped_by(limit)),
    }
}

fn describe<P: Moves>(
    lineup: &Lineup<'_, P>,
    name: &str,
    audit: &Audit<P::State, P::Cost>,
) -> String {
    if let Some(limit) = audit.stopped.filter(|_| audit.states == 0) {
        return format!("{name}: not tested, {}\n", stopped_by(limit));
    }
    let state = |state| printable(&lineup.state_name(state)).into_owned();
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
            (state(&worst.state), cost(worst.estimate), cost(worst.true_cost));
        let bound = if audit.stopped.is_some() { "at most " } else { "" };
        text += &format!(
            "  worst at {at}: it estimates {estimate}, but the true cost is {bound}{truth}\n"
        );
    }
    if let Some(drop) = &audit.inconsistency {
        let (from, to, price) = (state(&drop.from.0), state(&drop.to.0), cost(drop.cost));
        let (before, after) = (cost(drop.from.1), cost(drop.to.1));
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
    format!(
        "The puzzle's own code: {verdict} ({})\n{}",
        extent(code.states, code.stopped),
        String::from_iter(methods.chain(faults))
    )
}

fn record<P: Moves>(
    lineup: &Lineup<'_, P>,
    (instance, heuristic): (&str, &str),
    audit: &Audit<P::State, P::Cost>,
    code: &PluginCheck,
) -> Value {
    let name = |state| lineup.state_name(state);
    json!({
        "name": instance,
        "heuristic": heuristic,
        "exhaustive": audit.stopped.is_none(),
        "limit": audit.stopped.map(|limit| limit.to_string()),
        "states": audit.states,
        "admissible": audit.admissible,
        "consistent": audit.consistent,
        "informedness": audit.informedness,
        "counterexample": audit.counterexample.as_ref().map(|worst| json!({
            "state": name(&worst.state),
            "estimate": number(worst.estimate),
            "true_cost": number(worst.true_cost),
        })),
        "inconsistency": audit.inconsistency.as_ref().map(|drop| json!({
            "from": name(&drop.from.0),
            "to": name(&drop.to.0),
            "cost": number(drop.cost),
            "from_estimate": number(drop.from.1),
            "to_estimate": number(drop.to.1),
        })),
        "algorithms": Vec::from_iter(code.methods.iter().map(|(name, stopped)| json!({
            "name": name,
            "limit": stopped.map(|limit| limit.to_string()),
        }))),
        "plugin_faults": Vec::from_iter(code.faults.iter().map(ToString::to_string)),
    })
}
