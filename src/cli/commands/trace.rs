//! `trace`: a search, printed an expansion at a time.

use super::answer::{Answer, Format, indented};
use crate::cli::batch::Job;
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::status::Status;
use crate::cli::task::{Request, Standard};
use crate::report::records::number;
use crate::solver::{Direction, Score};
use crate::study::problem::{AnyPath, AnyState, AnyVisit, Detail, Expansion, Tracer};
use crate::text::{Amount, printable};
use clap::Args;
use serde_json::{Value, json};
use std::io::{self, Write};

pub(super) const COMMAND: Standard = Standard {
    name: "trace",
    about: "Show a search step by step",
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

    /// How many states of the frontier to show
    #[arg(id = "fewest.show", long = "show", value_name = "N", default_value_t = 8)]
    show: usize,

    /// Print only the states expanded, and then the cost
    #[arg(id = "fewest.brief", long = "brief")]
    brief: bool,

    /// Print a line of JSON for each expansion, and one for the end
    #[arg(id = "fewest.json", long = "json", conflicts_with = "fewest.brief")]
    json: bool,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { choice, show, brief, json } = request.arguments()?;
    let format = Format::new(brief, json);
    request.load(Question::OneSolution)?.one_at_a_time().for_each(console, &|case, job| {
        let catalog = case.problem().catalog();
        let strategy = choice.strategy(catalog)?;
        if job.is_first() {
            choice.warnings(catalog, &strategy).iter().for_each(|warning| job.note(warning));
        }
        let title = format!("{}: {strategy}", case.name());
        let trace = Trace { answer: Answer::begin(case, strategy, job.limits)?, format, show };
        if format == Format::Words {
            job.titled(&title, |job| trace.print(job))
        } else {
            trace.print(job)
        }
    })
}

struct Trace<'a> {
    answer: Answer<'a>,
    format: Format,
    show: usize,
}

impl Trace<'_> {
    fn print(mut self, job: &mut Job<'_>) -> Result<Status, CliError> {
        if self.format == Format::Words {
            self.answer.write_given(job)?;
        }
        let mut tracer = Tracer::start(
            self.answer.case.problem(),
            &self.answer.strategy,
            job.limits,
            Detail::Full,
        )?;
        while let Some(expansion) = tracer.next()? {
            match self.format {
                Format::Brief => writeln!(job, "{}", one_line(&expansion.visit.state))?,
                Format::Json => job.json(&self.record(&expansion, &tracer.frontier(self.show)))?,
                Format::Words => {
                    self.write_expansion(job, &expansion)?;
                    self.write_frontier(job, &tracer)?;
                }
            }
        }
        let report = tracer.finish()?;
        self.answer.read_clock();
        if let Some(path) = report.solution().filter(|_| self.format == Format::Words) {
            write_solution(job, path)?;
        }
        self.answer.write(job, &report, self.format, Some(("event", "end".into())))?;
        Ok(self.answer.conclude(job, &report, self.format))
    }

    fn write_expansion(&self, out: &mut dyn Write, expansion: &Expansion<'_>) -> io::Result<()> {
        let Expansion { number, visit, bound, begins_round, .. } = expansion;
        if let Some(bound) = bound.as_ref().filter(|_| *begins_round) {
            writeln!(out, "Bound {}", bound.short())?;
        }
        let (Score { g, h, f }, strategy) = (&visit.score, &self.answer.strategy);
        // Greedy search ranks by h, which at a start only happens to be the sum.
        let is_sum = f.is_sum_of(g, h) && strategy.name() != "greedy";
        let score = match (&strategy.heuristic, [g, h, f].map(Amount::short)) {
            (None, [g, ..]) => format!("g {g}{}", origin(visit)),
            (Some(_), [g, h, f]) if is_sum => format!("g {g} + h {h} = f {f}{}", origin(visit)),
            (Some(_), [g, h, f]) => format!("g {g}, h {h}, f {f}{}", origin(visit)),
        };
        match visit.state.name() {
            name if name.contains('\n') => write!(out, "{number:>4}. {score}\n{}", indented(&name)),
            name => writeln!(out, "{number:>4}. {}: {score}", printable(&name)),
        }
    }

    fn write_frontier(&self, out: &mut dyn Write, tracer: &Tracer<'_>) -> io::Result<()> {
        if self.show == 0 {
            return Ok(());
        }
        let waiting = tracer.frontier(self.show.saturating_add(1));
        let entry = |it: &AnyVisit<'_>| {
            format!("{} ({}{})", one_line(&it.state), it.score.f.short(), origin(it))
        };
        let more = (waiting.len() > self.show || !tracer.knows_frontier()).then(|| "…".to_owned());
        let entries = Vec::from_iter(waiting.iter().take(self.show).map(entry).chain(more));
        writeln!(
            out,
            "      frontier: {}",
            if entries.is_empty() { "empty".to_owned() } else { entries.join(", ") }
        )
    }

    fn record(&self, expansion: &Expansion<'_>, frontier: &[AnyVisit<'_>]) -> Value {
        let scored =
            |mut record: Value,
             AnyVisit { score: Score { g, h, f }, direction, .. }: &AnyVisit<'_>| {
                (record["g"], record["h"], record["f"]) = (number(g), number(h), number(f));
                if *direction == Direction::Backward {
                    record["backward"] = true.into();
                }
                record
            };
        let visit = &expansion.visit;
        let head = json!({
            "name": self.answer.case.name(),
            "event": "expand",
            "step": expansion.number,
            "state": visit.state.name(),
            "parent": visit.parent.as_ref().map(|parent| parent.name()),
            "move": visit.step.as_ref().map(|step| &step.name),
        });
        let mut record = scored(head, visit);
        if let Some(bound) = &expansion.bound {
            record["bound"] = number(bound);
        }
        record["frontier"] =
            frontier.iter().map(|it| scored(json!({ "state": it.state.name() }), it)).collect();
        record
    }
}

fn write_solution(out: &mut dyn Write, path: &AnyPath<'_>) -> io::Result<()> {
    write!(out, "Solution: {}", one_line(&path.state(0)))?;
    (1..=path.len()).try_for_each(|at| write!(out, " > {}", one_line(&path.state(at))))?;
    writeln!(out)
}

fn origin(visit: &AnyVisit<'_>) -> &'static str {
    if visit.direction == Direction::Backward { " from the goal" } else { "" }
}

fn one_line(state: &AnyState<'_>) -> String {
    Vec::from_iter(state.name().lines().map(printable)).join(" / ")
}
