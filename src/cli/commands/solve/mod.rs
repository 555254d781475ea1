//! `solve`: one solution of each instance, or a list of them.

mod list;

use super::answer::{Answer, Format, headed, move_in_words};
use crate::cli::batch::Job;
use crate::cli::case::{Case, Remarks, Wanted};
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::options::one_or_more;
use crate::cli::status::Status;
use crate::cli::task::{Request, Standard};
use crate::study::problem::{AnyOutcome, AnyReport, Resources};
use clap::Args;
use std::io::Write;
use std::num::NonZeroUsize;

pub(super) const COMMAND: Standard = Standard {
    name: "solve",
    about: "Find a cheapest solution",
    example: "INPUT --algorithm astar",
    takes_heuristics: true,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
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
    #[arg(id = "fewest.brief", long = "brief")]
    brief: bool,

    /// Print a line of JSON for each instance, or for each solution listed
    #[arg(id = "fewest.json", long = "json", conflicts_with = "fewest.brief")]
    json: bool,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { choice, all, top, brief, json } = request.arguments()?;
    let format = Format::new(brief, json);
    if let Some(wanted) =
        top.map(|count| Wanted::Top(count.get())).or(all.then_some(Wanted::AllCheapest))
    {
        return request.load(Question::EverySolution)?.one_at_a_time().for_each(
            console,
            &|case, job| {
                let strategy = choice.listing_strategy(case.problem().catalog(), job.is_first())?;
                let answer = Answer::begin(case, strategy, job.limits)?;
                match format {
                    Format::Words => {
                        job.titled(case.name(), |job| list::print(answer, wanted, format, job))
                    }
                    _ => list::print(answer, wanted, format, job),
                }
            },
        );
    }
    let task = request.load(choice.question())?;
    if !task.with_instance(0, |case| Ok(choice.is_explicit(case.problem().catalog())))? {
        task.instances.prepare(&task.limits);
    }
    task.for_each(console, &|case, job| solve(case, &choice, format, job))
}

fn solve(
    case: &dyn Case,
    choice: &Choice,
    format: Format,
    job: &mut Job<'_>,
) -> Result<Status, CliError> {
    let (catalog, watch) = (case.problem().catalog(), job.limits.watch());
    let strategy = choice.fastest_strategy(catalog)?;
    if job.is_first() {
        choice.warnings(catalog, &strategy).iter().for_each(|warning| job.note(warning));
    }
    let mut answer = Answer::begin(case, strategy, job.limits)?;
    let (report, remarks) = answer.solve(job.limits, &watch, format)?;
    let status = answer.conclude(job, &report, format);
    remarks.warning.as_ref().inspect(|warning| job.note(&format!("{}: {warning}", case.name())));
    if format != Format::Words {
        return answer.write(job, &report, format, Vec::new()).map(|()| status);
    }
    let left = job.limits.after(&watch, 0);
    job.titled(case.name(), |job| {
        write_story(&answer, &report, remarks, &left, job)?;
        answer.write(job, &report, format, Vec::new()).map(|()| status)
    })
}

/// All that comes before the verdict.
fn write_story(
    answer: &Answer<'_>,
    report: &AnyReport<'_>,
    remarks: Remarks,
    limits: &Resources,
    job: &mut Job<'_>,
) -> Result<(), CliError> {
    let path = match &report.outcome {
        AnyOutcome::Solved(path) => Some(("Start", path)),
        AnyOutcome::Stopped(stop) => {
            let partial = stop.partial.as_ref().map(|path| ("The best partial path starts", path));
            stop.solution.as_ref().map(|best| ("Start", best)).or(partial)
        }
        AnyOutcome::Unsolvable => None,
    };
    match (&remarks.story, &remarks.preface) {
        (Some(story), _) => return Ok(write!(job, "{story}")?),
        (None, Some(preface)) => write!(job, "{preface}")?,
        (None, None) => {
            answer.write_given(job)?;
            path.iter().try_for_each(|(heading, path)| {
                write!(job, "{}", headed(heading, &path.state(0).name()))
            })?;
        }
    }
    match path {
        Some((_, path)) => {
            (0..path.len()).try_for_each(|at| job.write_all(move_in_words(path, at).as_bytes()))?
        }
        None => match answer.case.obstacle(limits)? {
            Ok(obstacle) => write!(job, "{}", obstacle.unwrap_or_default())?,
            // It is left out, and the puzzle is still proved unsolvable.
            Err(limit) => _ = job.status(Some(limit)),
        },
    }
    Ok(remarks.preface.map_or(Ok(()), |_| writeln!(job))?)
}
