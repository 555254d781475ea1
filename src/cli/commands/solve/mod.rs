//! `solve`: one solution of each instance, or a list of them.

mod list;

use super::telling::{Format, Telling, brief, status};
use super::titled;
use crate::cli::batch::{Answer, print_each};
use crate::cli::choice::Choice;
use crate::cli::options::{BatchOptions, one_or_more};
use crate::cli::plugin::CostOf;
use crate::cli::{CliError, Console, Plugin, Question, Source, Status};
use crate::report::json_line;
use crate::search::ReportOf;
use crate::search::{Limit, Limits, Outcome, Search};
use list::{Listing, Wanted};
use std::num::NonZeroUsize;
use std::sync::Once;

#[derive(clap::Args)]
pub(super) struct SolveArguments {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    choice: Choice,

    /// List every cheapest solution
    #[arg(id = "fewest.all", long = "all")]
    all: bool,

    /// List the K cheapest solutions that repeat no state
    #[arg(id = "fewest.top", long = "top", value_name = "K", conflicts_with = "fewest.all")]
    #[arg(value_parser = one_or_more)]
    top: Option<NonZeroUsize>,

    /// Print only the cost: -1 for no solution, ? if a limit stopped the search
    #[arg(long)]
    brief: bool,

    /// Print a line of JSON for each instance, or for each solution listed
    #[arg(long, conflicts_with = "brief")]
    json: bool,

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: SolveArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let is_listing = arguments.all || arguments.top.is_some();
    let question = if is_listing { Question::EverySolution } else { Question::OneSolution };
    let instances = arguments.source.read(plugin, question)?;
    let (limits, choice, warned) = (arguments.limits.limits(), &arguments.choice, Once::new());
    let format = Format::new(arguments.brief, arguments.json);
    let wanted = arguments.top.map(|count| Wanted::Top(count.get()));
    if let Some(wanted) = wanted.or(arguments.all.then_some(Wanted::All)) {
        return Listing { wanted, format, choice, limits, console }.print_each(plugin, &instances);
    }

    if !choice.is_made(&plugin.lineup(&instances[0].puzzle)) {
        plugin.prepare(&instances, &limits);
    }
    let search = || Search::with_limits(limits.clone());
    print_each((&instances, arguments.limits.jobs()), console, search, |instance, search| {
        let lineup = plugin.lineup(&instance.puzzle);
        let strategy = choice.quickest(&lineup)?;
        warned.call_once(|| choice.warn(&lineup, &strategy));
        let mut telling = Telling::begin(&lineup, &instance.name, strategy, &limits)?;
        let mut report = lineup.run(&telling.strategy, search)?;
        telling.note_work(report.stats);

        let is_exact = lineup.is_exact(&telling.strategy);
        let mut note = is_exact.then(|| plugin.caveat(instance, &report.outcome)).flatten();
        let text = telling.within_limits(&mut report, |report| match format {
            Format::Brief => Ok(brief(&report.outcome)),
            Format::Json => Ok(json_line(&telling.report_json(report)?)),
            Format::Words => {
                let body = in_words(plugin, &telling, report, &limits)?;
                Ok(titled(&instance.name, &body, instances.len() > 1))
            }
        })?;
        let status = status(&report.outcome);
        if format != Format::Words {
            note = lineup.why_unsolvable().map(str::to_owned).or(note);
        }
        Ok(Answer { text, note: note.map(|note| format!("{}: {note}", instance.name)), status })
    })
}

fn in_words<P: Plugin>(
    plugin: &P,
    telling: &Telling<'_, '_, P::Puzzle>,
    report: &mut ReportOf<P::Puzzle>,
    limits: &Limits<CostOf<P>>,
) -> Result<String, Limit> {
    let summary = telling.summary(report);
    // The best solution so far is told as any solution is.
    let best = match &mut report.outcome {
        Outcome::Stopped(stop) => stop.solution.take().map(Outcome::Solved),
        _ => None,
    };
    let outcome = best.as_ref().unwrap_or(&report.outcome);
    let left = limits.after(&telling.watch, report.stats.bytes);
    let story = plugin.narrate_within(telling.lineup.puzzle(), outcome, &left);
    let story = story
        .and_then(|story| story.map_or_else(|| Ok(telling.given() + &telling.moves(outcome)?), Ok));
    if let (Outcome::Stopped(stop), Some(Outcome::Solved(best))) = (&mut report.outcome, best) {
        stop.solution = Some(best);
    }
    Ok(story? + &summary)
}
