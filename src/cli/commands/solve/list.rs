//! `--all` and `--top`: solutions printed as they come, one instance after another.

use crate::cli::batch::one_by_one;
use crate::cli::choice::Choice;
use crate::cli::commands::telling::{Format, Telling, brief, indented, status};
use crate::cli::commands::{about_instance, stopped_by, titled};
use crate::cli::{CliError, Console, Instance, Plugin, Status, note};
use crate::model::{Cost, Moves};
use crate::report::json_line;
use crate::search::{Halt, Limit, Limits, PathOf, Poller, Report, Search};
use crate::text::{cost, counted, printable};
use serde_json::Value;

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    All,
    Top(usize),
}

pub(super) struct Listing<'a, C> {
    pub wanted: Wanted,
    pub format: Format,
    pub choice: &'a Choice,
    pub limits: Limits<C>,
    pub console: &'a mut Console,
}

impl<C: Cost> Listing<'_, C> {
    pub fn print_each<P: Plugin<Puzzle: Moves<Cost = C>>>(
        mut self,
        plugin: &P,
        instances: &[Instance<P::Puzzle>],
    ) -> Result<Status, CliError> {
        let mut search = Search::new();
        one_by_one(instances, |at, Instance { name, puzzle }| {
            let lineup = plugin.lineup(puzzle);
            let strategy = self.choice.listing_strategy(&lineup, at == 0)?;
            self.say(|| titled(name, "", false))?;
            let telling = Telling::begin(&lineup, name, strategy, &self.limits)?;
            self.say(|| telling.given())?;
            let status =
                self.print(telling, &mut search).map_err(|error| about_instance(name, error))?;
            self.say(|| if instances.len() > 1 { "\n" } else { "" }.to_owned())?;
            Ok(status)
        })
    }

    fn print<P: Moves<Cost = C>>(
        &mut self,
        mut telling: Telling<'_, '_, P>,
        search: &mut Search<P::State, C>,
    ) -> Result<Status, CliError> {
        let lineup = telling.lineup;
        if let Some(why) = lineup.why_unsolvable() {
            if self.format != Format::Words {
                note(&format!("{}: {why}", telling.name));
            }
            return self.print_failure(&telling, Report::unsolvable(lineup.puzzle().start()));
        }
        let (heuristic, left) = match lineup.guide(&telling.strategy, &self.limits)? {
            Ok(guide) => guide,
            Err(limit) => return self.print_stop(&telling, limit),
        };
        search.set_limits(left);
        let Wanted::Top(most) = self.wanted else {
            return self.print_all(telling, search, heuristic);
        };
        let mut ranked = search.ranked(lineup.puzzle(), heuristic);
        for rank in 1..=most {
            // The search's own clock does not count the printing.
            let next = telling
                .watch
                .check(0)
                .map_or_else(|limit| Some(Err(limit.into())), |()| ranked.next());
            lineup.check_estimates()?;
            telling.note_work(ranked.stats());
            match next {
                Some(Ok(path)) => {
                    if let Some(limit) = self.print_solution(&telling, rank, &path)? {
                        return self.print_stop(&telling, limit);
                    }
                }
                Some(Err(Halt::Limit(limit))) => return self.print_stop(&telling, limit),
                Some(Err(Halt::Error(error))) => return Err(error.into()),
                None if rank == 1 => {
                    return self
                        .print_failure(&telling, Report::unsolvable(lineup.puzzle().start()));
                }
                None => {
                    self.say(|| "No other solution is free of repeated states.\n".to_owned())?;
                    break;
                }
            }
        }
        self.say(|| telling.work())?;
        Ok(Status::Done)
    }

    fn print_all<P: Moves<Cost = C>>(
        &mut self,
        mut telling: Telling<'_, '_, P>,
        search: &mut Search<P::State, C>,
        heuristic: impl Fn(&P::State) -> C,
    ) -> Result<Status, CliError> {
        let cheapest = search.all_cheapest(telling.lineup.puzzle(), heuristic)?;
        telling.lineup.check_estimates()?;
        telling.note_work(cheapest.report().stats);
        let Some(least) = cheapest.report().cost() else {
            let report = telling.lineup.finish(&telling.strategy, cheapest.into_report(), 0)?;
            return self.print_failure(&telling, report);
        };
        let poller = Poller::new(&telling.watch, cheapest.report().stats.bytes);
        let count = match cheapest.count_within(&poller) {
            Ok(count) => count,
            Err(limit) => return self.print_stop(&telling, limit),
        };
        if count.is_infinite() {
            note(&format!(
                "{}: a cycle costs nothing, so the solutions have no end; listing those that repeat no state",
                telling.name
            ));
        } else {
            let is_exact = telling.lineup.is_exact(&telling.strategy);
            let claim = if is_exact { "the least possible" } else { "not sure to be the least" };
            self.say(|| {
                format!("{} of cost {}, {claim}:\n", counted(count, "solution"), cost(least))
            })?;
        }
        // There may be more solutions than could ever be printed.
        for (rank, path) in (1..).zip(cheapest.solutions_within(&poller)) {
            let stopped = match telling.watch.check(0) {
                Ok(()) => self.print_solution(&telling, rank, &path?)?,
                Err(limit) => Some(limit),
            };
            if let Some(limit) = stopped {
                return self.print_stop(&telling, limit);
            }
        }
        if let Err(limit) = poller.result() {
            return self.print_stop(&telling, limit);
        }
        self.say(|| telling.work())?;
        Ok(Status::Done)
    }

    /// Gives the limit that kept it from being printed, if any did.
    fn print_solution<P: Moves<Cost = C>>(
        &mut self,
        telling: &Telling<'_, '_, P>,
        rank: usize,
        path: &PathOf<P>,
    ) -> Result<Option<Limit>, CliError> {
        telling.lineup.check_unit_costs(path)?;
        let text = match self.format {
            Format::Brief => Ok(cost(path.cost) + "\n"),
            Format::Json => telling.solved_json(path).map(|record| ranked(record, Some(rank))),
            Format::Words => in_words(telling, rank, path),
        };
        match text {
            Ok(text) => self.console.print(&text).map(|()| None),
            Err(limit) => Ok(Some(limit)),
        }
    }

    /// Ends a list that a limit has cut short.
    fn print_stop<P: Moves>(
        &mut self,
        telling: &Telling<'_, '_, P>,
        limit: Limit,
    ) -> Result<Status, CliError> {
        self.console.print(&match self.format {
            Format::Brief => "?\n".to_owned(),
            Format::Json => ranked(telling.stopped_json(limit), None),
            Format::Words => format!("Not finished: {}.\n{}", stopped_by(limit), telling.work()),
        })?;
        Ok(Status::Stopped)
    }

    /// Stands in place of a list, where the search ended with no solution.
    fn print_failure<P: Moves>(
        &mut self,
        telling: &Telling<'_, '_, P>,
        mut report: Report<P::State, P::Move, P::Cost>,
    ) -> Result<Status, CliError> {
        self.console.print(&telling.within_limits(&mut report, |report| match self.format {
            Format::Brief => Ok(brief(&report.outcome)),
            Format::Json => Ok(ranked(telling.report_json(report)?, None)),
            Format::Words => Ok(telling.summary(report)),
        })?)?;
        Ok(status(&report.outcome))
    }

    /// Prints what only people need.
    fn say(&mut self, text: impl FnOnce() -> String) -> Result<(), CliError> {
        if self.format == Format::Words { self.console.print(&text()) } else { Ok(()) }
    }
}

/// A solution on one line, or on many if its states have several.
fn in_words<P: Moves>(
    telling: &Telling<'_, '_, P>,
    rank: usize,
    path: &PathOf<P>,
) -> Result<String, Limit> {
    let mut line = telling.start(path);
    telling.each_step(path, |step, state| {
        line += &format!(" > {state} ({step})");
        step.len() + state.len() + 6
    })?;
    let heading = format!("{rank:>4}. cost {}:", cost(path.cost));
    Ok(match line.contains('\n') {
        true => format!("{heading}\n{}", indented(&telling.path("Start", path)?)),
        false => format!("{heading} {}\n", printable(&line)),
    })
}

fn ranked(mut record: Value, rank: Option<usize>) -> String {
    record["rank"] = rank.into();
    json_line(&record)
}
