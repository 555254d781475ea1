//! `--all` and `--top`: solutions printed as they come.

use crate::cli::batch::Job;
use crate::cli::case::{Listed, Wanted};
use crate::cli::commands::answer::{Answer, Format, headed, indented, move_in_words};
use crate::cli::error::CliError;
use crate::cli::status::Status;
use crate::search::Stats;
use crate::study::problem::{AnyOutcome, AnyPath, AnyReport};
use crate::text::{counted, printable};
use serde_json::Value;
use std::io::{self, Write};

pub(super) fn print(
    mut answer: Answer<'_>,
    wanted: Wanted,
    format: Format,
    job: &mut Job<'_>,
) -> Result<Status, CliError> {
    let (case, strategy, limits, in_words) =
        (answer.case, answer.strategy.clone(), job.limits, format == Format::Words);
    if in_words {
        answer.write_given(job)?;
    }
    let (mut rank, mut counters) = (0, Stats::default());
    let mut print = |listed: Listed<'_>, stats| {
        // All the cheapest are found at once, so the time of printing them is not the search's.
        if rank == 0 || matches!(wanted, Wanted::Top(_)) {
            answer.read_clock();
        }
        counters = stats;
        match listed {
            Listed::Count(count, _) if count.is_infinite() => job.note(&format!(
                "{}: a cycle costs nothing, so the solutions have no end; listing those that repeat no state",
                case.name()
            )),
            Listed::Count(count, cost) if in_words => {
                writeln!(job, "{} of cost {cost}, the least possible:", counted(count, "solution"))?;
            }
            Listed::Count(..) => {}
            Listed::Solution(path) => {
                rank += 1;
                if rank == 1 || matches!(wanted, Wanted::Top(_)) {
                    answer.note_rounding(job, &path);
                }
                match in_words {
                    true => write_in_words(job, rank, &path)?,
                    false => answer.write(job, &AnyReport::new(AnyOutcome::Solved(path), stats), format, vec![("rank", rank.into())])?,
                }
            }
        }
        Ok(())
    };
    let ending = match case.problem().catalog().unsolvable {
        Some(_) => Some(AnyReport::new(AnyOutcome::Unsolvable, Stats::default())),
        None => case.list(wanted, &strategy, limits, &mut print)?,
    };
    match ending {
        Some(report) if rank == 0 || report.stopped().is_some() => {
            answer.read_clock();
            answer.write(job, &report, format, vec![("rank", Value::Null)])?;
            return Ok(answer.conclude(job, &report, format));
        }
        Some(report) if in_words => {
            writeln!(job, "No other solution is free of repeated states.")?;
            answer.write_counters(job, &report.stats)?;
        }
        None if in_words => answer.write_counters(job, &counters)?,
        _ => {}
    }
    Ok(Status::Done)
}

/// A solution on one line, or on many if its states have several.
fn write_in_words(out: &mut dyn Write, rank: usize, path: &AnyPath<'_>) -> io::Result<()> {
    let (start, name) = (path.state(0).name(), |at| path.state(at).name());
    write!(out, "{rank:>4}. cost {}:", path.cost())?;
    if (0..=path.len()).any(|at| name(at).contains('\n')) {
        write!(out, "\n{}", indented(&headed("Start", &start)))?;
        return (0..path.len())
            .try_for_each(|at| write!(out, "{}", indented(&move_in_words(path, at))));
    }
    write!(out, " {}", printable(&start))?;
    for at in 0..path.len() {
        write!(out, " > {} ({})", printable(&name(at + 1)), printable(&path.step(at).name))?;
    }
    writeln!(out)
}
