//! How a search ended, in words and as JSON.

use crate::cli::batch::Job;
use crate::cli::case::{Case, Remarks};
use crate::cli::error::CliError;
use crate::cli::second_opinion;
use crate::cli::status::{Status, stopped_by};
use crate::report::figures::{bytes, duration};
use crate::report::records::{given_json, number, raw_number, stats_json};
use crate::report::words::IDA_MAY_NOT_END;
use crate::search::{Limit, Stats, Watch};
use crate::study::Strategy;
use crate::study::catalog::Catalog;
use crate::study::problem::{AnyOutcome, AnyPath, AnyReport, AnyStop, Resources};
use crate::text::{counted, grouped, printable};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use std::io::{self, Write};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Words,
    Brief,
    Json,
    Csv,
}

impl Format {
    pub fn new(is_brief: bool, is_json: bool) -> Self {
        match (is_brief, is_json) {
            (true, _) => Self::Brief,
            (_, true) => Self::Json,
            _ => Self::Words,
        }
    }
}

/// One search of one instance, and its clock.
pub(super) struct Answer<'a> {
    pub case: &'a dyn Case,
    pub catalog: &'a Catalog<'a>,
    pub strategy: Strategy,
    setup: Duration,
    is_setup_stopped: bool,
    began: Instant,
    time: Duration,
    /// Why this search was run in place of the one that was asked for.
    finding: Option<String>,
}

/// What a line of JSON has after the keys that they all have.
pub(super) type Extra = Vec<(&'static str, Value)>;

impl<'a> Answer<'a> {
    /// Builds the heuristic, and then starts the search's clock.
    pub fn begin(
        case: &'a dyn Case,
        strategy: Strategy,
        limits: &Resources,
    ) -> Result<Self, CliError> {
        let (catalog, started) = (case.problem().catalog(), Instant::now());
        let heuristic = catalog.heuristic_to_build(&strategy)?;
        let is_setup_stopped =
            heuristic.and_then(|name| case.problem().set_up(name, limits)).is_some();
        let began = Instant::now();
        Ok(Self {
            case,
            catalog,
            strategy,
            setup: began - started,
            is_setup_stopped,
            began,
            time: Duration::ZERO,
            finding: None,
        })
    }

    /// Runs the search. `watch` began with the work on this instance.
    pub fn solve(
        &mut self,
        limits: &Resources,
        watch: &Watch,
        format: Format,
    ) -> Result<(AnyReport<'a>, Remarks), CliError> {
        let (report, remarks) = self.case.solve(&self.strategy, limits, format == Format::Words)?;
        self.read_clock();
        Ok(self.confirm(&report, &limits.after(watch, 0), format)?.unwrap_or((report, remarks)))
    }

    /// If `report` needs a second opinion, this becomes the answer of a trusted search.
    pub fn confirm(
        &mut self,
        report: &AnyReport<'_>,
        limits: &Resources,
        format: Format,
    ) -> Result<Option<(AnyReport<'a>, Remarks)>, CliError> {
        let Some(trusted) = second_opinion::needed(self.catalog, &self.strategy, report) else {
            return Ok(None);
        };
        let doubted = std::mem::replace(self, Self::begin(self.case, trusted, limits)?).strategy;
        let (report, remarks) = self.case.solve(&self.strategy, limits, format == Format::Words)?;
        self.read_clock();
        self.finding = Some(second_opinion::finding(&doubted, &self.strategy, &report));
        Ok(Some((report, remarks)))
    }

    pub fn read_clock(&mut self) {
        self.time = self.began.elapsed();
    }

    pub fn is_exact(&self) -> bool {
        self.catalog.is_exact(&self.strategy)
    }

    /// Says on standard error what the format has no place for, and gives the exit status.
    pub fn conclude(&self, job: &mut Job<'_>, report: &AnyReport<'_>, format: Format) -> Status {
        let why = self.catalog.unsolvable.as_ref().or(self.finding.as_ref());
        if let Some(why) = why.filter(|_| format != Format::Words) {
            job.note(&format!("{}: {why}", self.case.name()));
        }
        report.solution().inspect(|path| self.note_rounding(job, path));
        match report.outcome {
            AnyOutcome::Unsolvable => Status::Negative,
            _ => job.status(report.stopped()),
        }
    }

    pub fn note_rounding(&self, job: &mut Job<'_>, path: &AnyPath<'_>) {
        if path.is_rounded() {
            let (name, cost) = (self.case.name(), path.cost());
            job.note(&format!(
                "{name}: the costs have too many digits to add exactly, so {cost} is rounded"
            ));
        }
    }

    /// The line with what the answer rests on.
    pub fn write_given(&self, out: &mut dyn Write) -> io::Result<()> {
        self.catalog.given().map_or(Ok(()), |given| writeln!(out, "{given}"))
    }

    /// The line of `--brief` or `--json`, or the lines that end an answer in words.
    pub fn write(
        &self,
        job: &mut Job<'_>,
        report: &AnyReport<'_>,
        format: Format,
        extra: Extra,
    ) -> Result<(), CliError> {
        match (format, &report.outcome) {
            (Format::Json, _) => return job.json(&self.record(report, extra)),
            (Format::Brief, AnyOutcome::Solved(path)) => writeln!(job, "{}", path.cost())?,
            (Format::Brief, AnyOutcome::Unsolvable) => writeln!(job, "-1")?,
            (Format::Brief, AnyOutcome::Stopped(_)) => writeln!(job, "?")?,
            (Format::Words, _) => self.write_summary(job, report)?,
            // A row of another shape would spoil the table.
            (Format::Csv, _) => {
                job.note(&format!("{}: {}", self.case.name(), self.verdict(report)))
            }
        }
        Ok(())
    }

    fn write_summary(&self, out: &mut dyn Write, report: &AnyReport<'_>) -> io::Result<()> {
        self.finding.iter().try_for_each(|finding| writeln!(out, "{}.", printable(finding)))?;
        for found in &report.improvements {
            let bound =
                self.is_exact().then(|| format!("; none costs less than {}", found.lower_bound));
            let (when, cost) = (grouped(found.expanded), &found.cost);
            writeln!(
                out,
                "After {when} expanded: a solution of cost {cost}{}.",
                bound.unwrap_or_default()
            )?;
        }
        writeln!(out, "{}", self.verdict(report))?;
        if self.catalog.unsolvable.is_some() {
            Ok(())
        } else {
            self.write_counters(out, &report.stats)
        }
    }

    fn verdict(&self, report: &AnyReport<'_>) -> String {
        match (&report.outcome, &self.catalog.unsolvable) {
            (AnyOutcome::Solved(path), _) => self.solved(path),
            (AnyOutcome::Unsolvable, Some(why)) => format!("No solution: {}.", printable(why)),
            (AnyOutcome::Unsolvable, None) => "No solution.".to_owned(),
            (AnyOutcome::Stopped(stop), _) => self.unfinished(stop),
        }
    }

    fn solved(&self, path: &AnyPath<'_>) -> String {
        let (least, cost) = match self.catalog.has_unit_costs {
            true => ("the fewest", String::new()),
            false if path.is_rounded() => {
                ("the least", format!(". Cost {} (rounded)", path.cost()))
            }
            false => ("the least", format!(". Cost {}", path.cost())),
        };
        let claim = if self.is_exact() {
            format!("{least} possible")
        } else {
            format!("not sure to be {least}")
        };
        format!("Solved in {}{cost}, {claim}.", counted(path.len(), "move"))
    }

    fn unfinished(&self, stop: &AnyStop<'_>) -> String {
        if let Some(heuristic) = self.strategy.heuristic.as_ref().filter(|_| self.is_setup_stopped)
        {
            return format!(
                "Not begun: the set-up of {} was {}.",
                printable(heuristic),
                stopped_by(stop.limit)
            );
        }
        let mut text = format!("Not finished: {}.", stopped_by(stop.limit));
        text.extend(
            stop.solution
                .as_ref()
                .map(|best| format!(" The best solution so far costs {}.", best.cost())),
        );
        text.extend(
            stop.lower_bound.as_ref().map(|bound| format!(" No solution costs less than {bound}.")),
        );
        if self.strategy.name() == "ida" && stop.limit != Limit::Cost {
            text += IDA_MAY_NOT_END;
        }
        text
    }

    pub fn write_counters(&self, out: &mut dyn Write, stats: &Stats) -> io::Result<()> {
        let [expanded, generated, frontier] =
            [stats.expanded, stats.generated, stats.peak_frontier as u64].map(grouped);
        let (strategy, memory, time) = (&self.strategy, bytes(stats.bytes), duration(self.time));
        let setup = strategy
            .heuristic
            .as_ref()
            .map_or(String::new(), |_| format!(" after {} of set-up", duration(self.setup)));
        writeln!(
            out,
            "{strategy}: expanded {expanded}, generated {generated}, peak frontier {frontier}, {memory}, {time}{setup}"
        )
    }

    fn record<'r, 'p>(&'r self, report: &'r AnyReport<'p>, extra: Extra) -> Record<'r, 'p> {
        let (status, stop) = match &report.outcome {
            AnyOutcome::Solved(_) => ("solved", None),
            AnyOutcome::Unsolvable => ("unsolvable", None),
            AnyOutcome::Stopped(stop) => ("stopped", Some(stop)),
        };
        let path = report.solution().or(stop.and_then(|stop| stop.partial.as_ref()));
        let improvements = report.improvements.iter().map(|found| {
            let bound = self.is_exact().then(|| number(&found.lower_bound));
            json!({ "cost": number(&found.cost), "lower_bound": bound, "expanded": found.expanded })
        });
        let improvements =
            (improvements.len() > 0).then(|| ("improvements", improvements.collect()));
        Record {
            name: self.case.name(),
            status,
            cost: report.cost().as_ref().map(raw_number),
            exact: self.is_exact(),
            algorithm: self.strategy.name(),
            heuristic: self.strategy.heuristic.as_deref(),
            start: path.map_or_else(
                || self.case.problem().starts()[0].name(),
                |path| path.state(0).name(),
            ),
            given: given_json(self.catalog),
            steps: Steps(report.solution()),
            stats: stats_json(&report.stats, self.time, self.setup),
            stop: stop.map(|stop| StopRecord {
                limit: stop.limit.to_string(),
                lower_bound: stop.lower_bound.as_ref().map(number),
                partial: Steps(stop.partial.as_ref()),
                best: stop
                    .solution
                    .as_ref()
                    .map(|best| Best { cost: raw_number(&best.cost()), steps: Steps(Some(best)) }),
            }),
            rest: improvements
                .into_iter()
                .chain(self.finding.as_deref().map(|finding| ("finding", finding.into())))
                .chain(extra)
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Record<'a, 'p> {
    name: &'a str,
    status: &'a str,
    cost: Option<Box<RawValue>>,
    exact: bool,
    algorithm: &'a str,
    heuristic: Option<&'a str>,
    start: String,
    given: Value,
    steps: Steps<'a, 'p>,
    stats: Map<String, Value>,
    #[serde(flatten)]
    stop: Option<StopRecord<'a, 'p>>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Serialize)]
struct StopRecord<'a, 'p> {
    limit: String,
    lower_bound: Option<Value>,
    partial: Steps<'a, 'p>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Best<'a, 'p>>,
}

#[derive(Serialize)]
struct Best<'a, 'p> {
    cost: Box<RawValue>,
    steps: Steps<'a, 'p>,
}

/// Each step is named as it is written.
struct Steps<'a, 'p>(Option<&'a AnyPath<'p>>);

impl Serialize for Steps<'_, '_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Step {
            r#move: String,
            state: String,
        }
        let steps = |path: &AnyPath<'_>, at| Step {
            r#move: path.step(at).name,
            state: path.state(at + 1).name(),
        };
        to.collect_seq(
            self.0.iter().flat_map(|path| (0..path.len()).map(move |at| steps(path, at))),
        )
    }
}

/// Each line of a text, safe to print, and set in to stand under a numbered one.
pub(super) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("      {}\n", printable(line))).collect()
}

/// A state after its heading, or under it if it has several lines.
pub(super) fn headed(heading: &str, state: &str) -> String {
    match state.contains('\n') {
        true => format!("{heading}:\n{}", indented(state)),
        false => format!("{heading}: {}\n", printable(state)),
    }
}

/// The numbered line or lines of one move.
pub(super) fn move_in_words(path: &AnyPath<'_>, at: usize) -> String {
    match path.description(at).filter(|words| !words.contains('\n')) {
        Some(words) => format!("{:>4}. {}\n", at + 1, printable(&words)),
        None => headed(
            &format!("{:>4}. {}", at + 1, printable(&path.step(at).name)),
            &path.state(at + 1).name(),
        ),
    }
}
