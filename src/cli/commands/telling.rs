//! A search's result in words and as JSON.

use super::long_output::{ALWAYS_TOLD, tell_each};
use crate::cli::commands::stopped_by;
use crate::cli::{Status, note};
use crate::model::{Cost, Moves};
use crate::report::{IDA_MAY_NOT_END, bytes, duration, grouped, number, stats_json};
use crate::search::ReportOf;
use crate::search::{Limit, Limits, Outcome, Path, PathOf, Report, Stats, Stop, Watch};
use crate::study::{Lineup, Strategy, StudyError};
use crate::text::{cost, counted, printable};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// Half of what a step takes as a JSON value and then as text, besides its names.
const JSON_BYTES_TO_A_STEP: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Words,
    Brief,
    Json,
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

/// Each line of a text, safe to print, and set in to stand under a numbered one.
pub(super) fn indented(text: &str) -> String {
    text.lines().map(|line| format!("      {}\n", printable(line))).collect()
}

/// A state after its heading, or under it if it has several lines.
fn headed(heading: &str, state: &str) -> String {
    match state.contains('\n') {
        true => format!("{heading}:\n{}", indented(state)),
        false => format!("{heading}: {}\n", printable(state)),
    }
}

pub(super) fn status<S, M, C>(outcome: &Outcome<S, M, C>) -> Status {
    match outcome {
        Outcome::Solved(_) => Status::Done,
        Outcome::Unsolvable => Status::Negative,
        Outcome::Stopped(_) => Status::Stopped,
    }
}

pub(super) fn brief<S, M, C: Cost>(outcome: &Outcome<S, M, C>) -> String {
    match outcome {
        Outcome::Solved(path) => cost(path.cost) + "\n",
        Outcome::Unsolvable => "-1\n".to_owned(),
        Outcome::Stopped(_) => "?\n".to_owned(),
    }
}

/// One search of one instance.
pub(super) struct Telling<'a, 'p, P: Moves> {
    pub lineup: &'a Lineup<'p, P>,
    pub name: &'a str,
    pub strategy: Strategy,
    /// It covers the set-up, the search and the telling.
    pub watch: Watch,
    began: Instant,
    setup: Duration,
    time: Duration,
    stats: Stats,
}

impl<'a, 'p, P: Moves> Telling<'a, 'p, P> {
    /// Builds the heuristic, and then starts the search's clock.
    pub fn begin(
        lineup: &'a Lineup<'p, P>,
        name: &'a str,
        strategy: Strategy,
        limits: &Limits<P::Cost>,
    ) -> Result<Self, StudyError> {
        let (watch, started) = (limits.watch(), Instant::now());
        // The search reports whatever keeps it from being built.
        lineup.heuristic_needed(&strategy)?.map(|heuristic| heuristic.built(limits));
        let (began, time, stats) = (Instant::now(), Duration::ZERO, Stats::default());
        Ok(Self { lineup, name, strategy, watch, began, setup: began - started, time, stats })
    }

    pub fn note_work(&mut self, stats: Stats) {
        (self.stats, self.time) = (stats, self.began.elapsed());
    }

    /// Gives `tell` the names of each move and of the state after it. It returns the bytes that it
    /// took, which count twice, as a text is copied on its way out.
    pub fn each_step(
        &self,
        path: &PathOf<P>,
        mut tell: impl FnMut(String, String) -> usize,
    ) -> Result<(), Limit> {
        tell_each(path.steps(), (&self.watch, self.stats.bytes), |(_, step, to)| {
            2 * tell(self.lineup.move_name(step), self.lineup.state_name(to))
        })
    }

    /// The `text` of a report. If a limit keeps a long path from being told whole, the report
    /// becomes a stopped one, with the beginning of that path.
    pub fn within_limits(
        &self,
        report: &mut ReportOf<P>,
        text: impl Fn(&mut ReportOf<P>) -> Result<String, Limit>,
    ) -> Result<String, StudyError> {
        let limit = match text(report) {
            Ok(text) => return Ok(text),
            Err(limit) => limit,
        };
        let (path, ending, lower_bound) = match &report.outcome {
            Outcome::Solved(path) => {
                (path, limit, self.lineup.is_exact(&self.strategy).then_some(path.cost))
            }
            Outcome::Stopped(stop) => {
                (stop.solution.as_ref().unwrap_or(&stop.partial), stop.limit, stop.lower_bound)
            }
            Outcome::Unsolvable => return Ok(self.summary(report)),
        };
        let states = Vec::from_iter(path.states.iter().take(ALWAYS_TOLD + 1).cloned());
        let partial = Path::play(self.lineup.puzzle(), states)?;
        let [shown, all] = [&partial, path].map(|path| grouped(path.moves.len() as u64));
        note(&format!(
            "{}: only {shown} of {all} moves are shown: {}",
            self.name,
            stopped_by(limit)
        ));
        report.outcome = Outcome::Stopped(Stop {
            limit: ending,
            partial,
            lower_bound,
            least_moves: None,
            solution: None,
        });
        Ok(text(report).unwrap_or_else(|_| self.summary(report)))
    }

    pub fn start(&self, path: &PathOf<P>) -> String {
        self.lineup.state_name(&path.states[0])
    }

    /// The line with what the answer rests on.
    pub fn given(&self) -> String {
        let premises = self.lineup.premises();
        let parts = Vec::from_iter(premises.iter().map(|(name, value)| format!("{name} {value}")));
        if parts.is_empty() {
            String::new()
        } else {
            format!("Given: {}\n", printable(&parts.join(", ")))
        }
    }

    pub fn moves(&self, outcome: &Outcome<P::State, P::Move, P::Cost>) -> Result<String, Limit> {
        match outcome {
            Outcome::Solved(path) => self.path("Start", path),
            Outcome::Stopped(stop) => self.path("The best partial path starts", &stop.partial),
            Outcome::Unsolvable => Ok(String::new()),
        }
    }

    pub fn path(&self, heading: &str, path: &PathOf<P>) -> Result<String, Limit> {
        let (mut text, mut number) = (headed(heading, &self.start(path)), 0);
        self.each_step(path, |step, state| {
            number += 1;
            let line = headed(&format!("{number:>4}. {}", printable(&step)), &state);
            text += &line;
            line.len()
        })?;
        Ok(text)
    }

    pub fn summary(&self, report: &Report<P::State, P::Move, P::Cost>) -> String {
        let is_exact = self.lineup.is_exact(&self.strategy);
        let verdict = match &report.outcome {
            Outcome::Solved(path) => {
                let least = if self.lineup.has_unit_costs() { "the fewest" } else { "the least" };
                let claim = match is_exact {
                    true => format!("{least} possible"),
                    false => format!("not sure to be {least}"),
                };
                let moves = counted(path.moves.len(), "move");
                match self.lineup.has_unit_costs() {
                    true => format!("Solved in {moves}, {claim}."),
                    false => format!("Solved in {moves}. Cost {}, {claim}.", cost(path.cost)),
                }
            }
            Outcome::Unsolvable => match self.lineup.why_unsolvable() {
                Some(why) => return format!("No solution: {}.\n", printable(why)),
                None => "No solution.".to_owned(),
            },
            Outcome::Stopped(stop) => self.unfinished(stop),
        };
        let improvements = report.improvements.iter().map(|found| {
            let bound = format!("; none costs less than {}", cost(found.lower_bound));
            let (when, bound) = (grouped(found.expanded), if is_exact { &bound } else { "" });
            format!("After {when} expanded: a solution of cost {}{bound}.\n", cost(found.cost))
        });
        format!("{}{verdict}\n{}", String::from_iter(improvements), self.work())
    }

    fn unfinished(&self, stop: &Stop<P::State, P::Move, P::Cost>) -> String {
        if let Ok(Some(heuristic)) = self.lineup.heuristic_needed(&self.strategy)
            && heuristic.is_stopped()
        {
            let (name, stopped) = (printable(&heuristic.name), stopped_by(stop.limit));
            return format!("Not begun: the set-up of {name} was {stopped}.");
        }
        let mut text = format!("Not finished: {}.", stopped_by(stop.limit));
        if let Some(best) = &stop.solution {
            text += &format!(" The best solution so far costs {}.", cost(best.cost));
        }
        if let Some(bound) = stop.lower_bound {
            text += &format!(" No solution costs less than {}.", cost(bound));
        }
        if self.strategy.name() == "ida" && stop.limit != Limit::Cost {
            text += IDA_MAY_NOT_END;
        }
        text
    }

    /// The line with the counters.
    pub fn work(&self) -> String {
        let Stats { expanded, generated, peak_frontier, .. } = self.stats;
        let [expanded, generated, frontier] =
            [expanded, generated, peak_frontier as u64].map(grouped);
        let setup = match self.strategy.heuristic {
            Some(_) => format!(" after {} of set-up", duration(self.setup)),
            None => String::new(),
        };
        format!(
            "{}: expanded {expanded}, generated {generated}, peak frontier {frontier}, {}, {}{setup}\n",
            self.strategy,
            bytes(self.stats.bytes),
            duration(self.time),
        )
    }

    pub fn report_json(&self, report: &Report<P::State, P::Move, P::Cost>) -> Result<Value, Limit> {
        let mut record = match &report.outcome {
            Outcome::Solved(path) => self.solved_json(path)?,
            Outcome::Unsolvable => self.json("unsolvable"),
            Outcome::Stopped(stop) => {
                let mut record = self.stopped_json(stop.limit);
                record["start"] = self.start(&stop.partial).into();
                record["lower_bound"] = json!(stop.lower_bound.map(number));
                record["partial"] = self.steps_json(&stop.partial)?;
                if let Some(best) = &stop.solution {
                    record["best"] = json!({ "cost": number(best.cost) });
                    record["best"]["steps"] = self.steps_json(best)?;
                }
                record
            }
        };
        if !report.improvements.is_empty() {
            let is_exact = self.lineup.is_exact(&self.strategy);
            record["improvements"] = Value::from_iter(report.improvements.iter().map(|found| {
                let bound = is_exact.then(|| number(found.lower_bound));
                json!({ "cost": number(found.cost), "lower_bound": bound, "expanded": found.expanded })
            }));
        }
        Ok(record)
    }

    pub fn solved_json(&self, path: &PathOf<P>) -> Result<Value, Limit> {
        let mut record = self.json("solved");
        record["cost"] = number(path.cost);
        record["start"] = self.start(path).into();
        record["steps"] = self.steps_json(path)?;
        Ok(record)
    }

    pub fn stopped_json(&self, limit: Limit) -> Value {
        let mut record = self.json("stopped");
        record["limit"] = limit.to_string().into();
        record["lower_bound"] = Value::Null;
        record["partial"] = json!([]);
        record
    }

    fn json(&self, status: &str) -> Value {
        let typed = |value: String| value.parse::<u32>().map_or_else(|_| value.into(), Value::from);
        let given = self.lineup.premises().into_iter().map(|(name, value)| (name, typed(value)));
        json!({
            "name": self.name,
            "status": status,
            "cost": null,
            "exact": self.lineup.is_exact(&self.strategy),
            "algorithm": self.strategy.name(),
            "heuristic": self.strategy.heuristic,
            "start": self.lineup.state_name(&self.lineup.puzzle().start()),
            "given": Value::from_iter(given),
            "steps": [],
            "stats": stats_json(&self.stats, self.time, self.setup),
        })
    }

    fn steps_json(&self, path: &PathOf<P>) -> Result<Value, Limit> {
        let mut steps = Vec::new();
        self.each_step(path, |step, state| {
            steps.push(json!({ "move": step, "state": state }));
            JSON_BYTES_TO_A_STEP + step.len() + state.len()
        })?;
        Ok(steps.into())
    }
}
