//! `trace`: a search, printed an expansion at a time.

use super::answer::{Answer, Format, indented};
use crate::cli::batch::Job;
use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::status::Status;
use crate::cli::task::{Request, Standard};
use crate::report::records::{csv_lines, number};
use crate::solver::{Direction, Score, Ties};
use crate::study::problem::{AnyPath, AnyState, AnyVisit, Detail, Expansion, Tracer};
use crate::text::{Amount, printable};
use clap::Args;
use serde_json::{Map, Value, json};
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

    /// Print a row of CSV for each expansion
    #[arg(id = "fewest.csv", long = "csv", conflicts_with_all = ["fewest.brief", "fewest.json"])]
    csv: bool,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { choice, show, brief, json, csv } = request.arguments()?;
    let format = if csv { Format::Csv } else { Format::new(brief, json) };
    request.load(choice.question())?.one_at_a_time().for_each(console, &|case, job| {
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
        let (watch, order) = (job.limits.watch(), self.order());
        match self.format {
            Format::Words => {
                self.answer.write_given(job)?;
                order.iter().try_for_each(|order| writeln!(job, "{order}"))?;
            }
            Format::Csv if job.is_first() => {
                order.iter().for_each(|order| job.note(order));
                writeln!(
                    job,
                    "step,state,parent,g,h,f,frontier{}",
                    if job.is_only_instance() { "" } else { ",name" }
                )?;
            }
            _ => {}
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
                Format::Csv => {
                    let row = self.row(&expansion, &tracer, !job.is_only_instance());
                    job.write_all(csv_lines(&[row], false).as_bytes())?;
                }
                Format::Words => {
                    self.write_expansion(job, &expansion)?;
                    let entries = self.frontier(&tracer, Amount::short).join(", ");
                    if self.show > 0 {
                        writeln!(
                            job,
                            "      frontier: {}",
                            if entries.is_empty() { "empty" } else { &entries }
                        )?;
                    }
                }
            }
        }
        let report = tracer.finish()?;
        self.answer.read_clock();
        let strategy = &self.answer.strategy;
        let ties =
            self.answer.catalog.takes_ties(strategy).then(|| strategy.ties.unwrap_or_default());
        let extra =
            vec![("event", "end".into()), ("ties", ties.map(|ties| ties.to_string()).into())];
        let confirmed = self.answer.confirm(&report, &job.limits.after(&watch, 0), self.format)?;
        let report = confirmed.map_or(report, |(report, _)| report);
        if let Some(path) = report.solution().filter(|_| self.format == Format::Words) {
            write_solution(job, path)?;
        }
        self.answer.write(job, &report, self.format, extra)?;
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

    /// The line that names the rule by which the next state is chosen, where we know it.
    fn order(&self) -> Option<&'static str> {
        let (catalog, strategy) = (self.answer.catalog, &self.answer.strategy);
        let is_built_in = catalog.algorithm(strategy.name()).is_ok_and(|it| it.is_built_in);
        Some(match (strategy.ties, strategy.name()) {
            (Some(Ties::First), _) => "Ties: the first to come",
            (Some(Ties::Last), _) => "Ties: the last to come",
            (Some(Ties::Name), _) => "Ties: the first by name",
            (_, "greedy") => "Ties: the first to come",
            _ if catalog.takes_ties(strategy) && catalog.is_informed(strategy) => {
                "Ties: the least h, and then the first to come"
            }
            _ if catalog.takes_ties(strategy) => "Ties: the first to come",
            (_, "bidirectional") if is_built_in => "Ties: the first to come",
            (_, "bit-bfs" | "beam") => return None,
            _ if is_built_in => "Ties: in the order of the puzzle's moves",
            _ => return None,
        })
    }

    /// The states that are shown, each with its f.
    fn frontier(&self, tracer: &Tracer<'_>, digits: fn(&Amount) -> String) -> Vec<String> {
        if self.show == 0 {
            return Vec::new();
        }
        let waiting = tracer.frontier(self.show.saturating_add(1));
        let entry = |it: &AnyVisit<'_>| {
            format!("{} ({}{})", one_line(&it.state), digits(&it.score.f), origin(it))
        };
        let more = (waiting.len() > self.show || !tracer.knows_frontier()).then(|| "…".to_owned());
        waiting.iter().take(self.show).map(entry).chain(more).collect()
    }

    fn row(
        &self,
        expansion: &Expansion<'_>,
        tracer: &Tracer<'_>,
        is_named: bool,
    ) -> Map<String, Value> {
        let AnyVisit { state, parent, score: Score { g, h, f }, .. } = &expansion.visit;
        // A spreadsheet may not take the file for UTF-8, and a state's name may have a comma.
        let frontier = self.frontier(tracer, Amount::to_string).join("; ");
        let frontier =
            frontier.strip_suffix('…').map_or(frontier.clone(), |rest| format!("{rest}..."));
        let fields = [
            ("step", expansion.number.into()),
            ("state", one_line(state).into()),
            ("parent", parent.as_ref().map(one_line).into()),
            ("g", number(g)),
            ("h", number(h)),
            ("f", number(f)),
            ("frontier", frontier.into()),
        ];
        let name = is_named.then(|| ("name", self.answer.case.name().into()));
        fields.into_iter().chain(name).map(|(key, value)| (key.to_owned(), value)).collect()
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
