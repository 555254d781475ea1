//! `trace`: a search, printed an expansion at a time.

use super::telling::{Format, Telling, brief, indented, status};
use super::{about_instance, titled};
use crate::cli::batch::one_by_one;
use crate::cli::choice::Choice;
use crate::cli::options::BatchOptions;
use crate::cli::{CliError, Console, Instance, Plugin, Question, Source, Status, note};
use crate::costs::saturating_add;
use crate::model::{Cost, Moves};
use crate::report::{json_line, number};
use crate::search::ReportOf;
use crate::search::{Limit, Limits, Outcome};
use crate::solver::{Direction, Event, Score, Visit, Waiting};
use crate::study::tracing::Tracing;
use crate::text::{printable, rounding::rounded_cost};
use serde_json::{Value, json};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct TraceArguments {
    #[command(flatten)]
    source: Source,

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

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: TraceArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.read(plugin, Question::OneSolution)?;
    let (limits, format) =
        (arguments.limits.limits(), Format::new(arguments.brief, arguments.json));
    one_by_one(&instances, |at, Instance { name, puzzle }| {
        let lineup = plugin.lineup(puzzle);
        let strategy = arguments.choice.strategy(&lineup)?;
        if at == 0 {
            arguments.choice.warn(&lineup, &strategy);
        }
        if format == Format::Words {
            let heading = titled(&format!("{name}: {strategy}"), "", false);
            console.print(&format!("{}{heading}", if at > 0 { "\n" } else { "" }))?;
        } else if let Some(why) = lineup.why_unsolvable() {
            note(&format!("{name}: {why}"));
        }
        let telling = Telling::begin(&lineup, name, strategy, &limits)?;
        let traced = Trace { telling, format, show: arguments.show }.print(&limits, console);
        traced.map_err(|error| about_instance(name, error))
    })
}

/// An expansion, with its states and its move named.
struct Expansion<C> {
    step: u64,
    taken: Waiting<String, C>,
    parent: Option<String>,
    by: Option<String>,
    /// The bound of its round, in iterative deepening.
    bound: Option<C>,
    begins_round: bool,
}

/// What waits after an expansion, the next first.
struct Frontier<C> {
    first: Vec<Waiting<String, C>>,
    may_have_more: bool,
}

impl<C: Cost> Frontier<C> {
    fn words(&self) -> String {
        let entries = self.first.iter().map(|Waiting { state, score, direction }| {
            let end = if *direction == Direction::Backward { " from the goal" } else { "" };
            format!("{} ({}{end})", one_line(state), rounded_cost(score.f))
        });
        let entries = Vec::from_iter(entries.chain(self.may_have_more.then(|| "…".to_owned())));
        let list = if entries.is_empty() { "empty".to_owned() } else { entries.join(", ") };
        format!("      frontier: {list}\n")
    }
}

struct Trace<'a, 'p, P: Moves> {
    telling: Telling<'a, 'p, P>,
    format: Format,
    show: usize,
}

impl<P: Moves> Trace<'_, '_, P> {
    fn print(
        mut self,
        limits: &Limits<P::Cost>,
        console: &mut Console,
    ) -> Result<Status, CliError> {
        let (lineup, strategy) = (self.telling.lineup, self.telling.strategy.clone());
        let mut search = Tracing::start(lineup, &strategy, limits)?;
        let (mut step, mut bound, mut begins_round) = (0, None, false);
        loop {
            let mut expansions = Vec::new();
            let ending = search.advance(|event| match event {
                Event::Bound(next) => (bound, begins_round) = (Some(next), true),
                Event::Expanded(Visit { state, parent, step: by, score, direction }) => {
                    step += 1;
                    expansions.push(Expansion {
                        step,
                        taken: Waiting { state: lineup.state_name(state), score, direction },
                        parent: parent.map(|state| lineup.state_name(state)),
                        by: by.map(|step| lineup.move_name(step)),
                        bound,
                        begins_round: std::mem::take(&mut begins_round),
                    });
                }
                Event::Generated(..) => {}
            })?;
            for (at, expansion) in expansions.iter().enumerate() {
                let frontier = self.frontier(&search, &expansions[at + 1..]);
                console.print(&self.expansion(expansion, &frontier))?;
            }
            if let Some(mut report) = ending {
                self.telling.note_work(report.stats);
                console.print(
                    &self.telling.within_limits(&mut report, |report| self.ending(report))?,
                )?;
                return Ok(status(&report.outcome));
            }
        }
    }

    /// Where a solver expands several states in one step, all that is known to wait after one of
    /// them is the `later` ones.
    fn frontier(
        &self,
        search: &Tracing<'_, '_, P>,
        later: &[Expansion<P::Cost>],
    ) -> Frontier<P::Cost> {
        if !later.is_empty() || self.format == Format::Brief || self.show == 0 {
            let first = later.iter().take(self.show).map(|next| next.taken.clone()).collect();
            return Frontier { first, may_have_more: true };
        }
        let waiting = search.frontier(self.show.saturating_add(1));
        let named = waiting.iter().take(self.show).map(|next| Waiting {
            state: self.telling.lineup.state_name(&next.state),
            score: next.score,
            direction: next.direction,
        });
        Frontier { first: named.collect(), may_have_more: waiting.len() > self.show }
    }

    fn expansion(&self, expansion: &Expansion<P::Cost>, frontier: &Frontier<P::Cost>) -> String {
        match self.format {
            Format::Brief => one_line(&expansion.taken.state) + "\n",
            Format::Json => json_line(&self.record(expansion, &frontier.first)),
            Format::Words if self.show == 0 => self.words(expansion),
            Format::Words => self.words(expansion) + &frontier.words(),
        }
    }

    fn words(&self, expansion: &Expansion<P::Cost>) -> String {
        let Expansion { step, taken: Waiting { state, score, direction }, .. } = expansion;
        let round = expansion.bound.filter(|_| expansion.begins_round);
        let round = round.map_or(String::new(), |bound| format!("Bound {}\n", rounded_cost(bound)));
        let [g, h, f] = [score.g, score.h, score.f].map(rounded_cost);
        let strategy = &self.telling.strategy;
        // Greedy search ranks by h, which at a start only happens to be the sum.
        let is_sum = score.f == saturating_add(score.g, score.h) && strategy.name() != "greedy";
        let mut figures = match strategy.heuristic {
            None => format!("g {g}"),
            Some(_) if is_sum => format!("g {g} + h {h} = f {f}"),
            Some(_) => format!("g {g}, h {h}, f {f}"),
        };
        if *direction == Direction::Backward {
            figures += " from the goal";
        }
        match state.contains('\n') {
            true => format!("{round}{step:>4}. {figures}\n{}", indented(state)),
            false => format!("{round}{step:>4}. {}: {figures}\n", printable(state)),
        }
    }

    fn record(
        &self,
        expansion: &Expansion<P::Cost>,
        frontier: &[Waiting<String, P::Cost>],
    ) -> Value {
        let scored = |mut record: Value, Score { g, h, f }: Score<P::Cost>, direction| {
            (record["g"], record["h"], record["f"]) = (number(g), number(h), number(f));
            if direction == Direction::Backward {
                record["backward"] = true.into();
            }
            record
        };
        let head = json!({
            "name": self.telling.name,
            "event": "expand",
            "step": expansion.step,
            "state": expansion.taken.state,
            "parent": expansion.parent,
            "move": expansion.by,
        });
        let mut record = scored(head, expansion.taken.score, expansion.taken.direction);
        if let Some(bound) = expansion.bound {
            record["bound"] = number(bound);
        }
        record["frontier"] = Value::from_iter(frontier.iter().map(|waiting| {
            scored(json!({ "state": waiting.state }), waiting.score, waiting.direction)
        }));
        record
    }

    fn ending(&self, report: &ReportOf<P>) -> Result<String, Limit> {
        Ok(match (self.format, &report.outcome) {
            (Format::Brief, outcome) => brief(outcome),
            (Format::Json, _) => {
                let mut record = self.telling.report_json(report)?;
                record["event"] = "end".into();
                json_line(&record)
            }
            (Format::Words, Outcome::Solved(path)) => {
                let mut route = one_line(&self.telling.start(path));
                self.telling.each_step(path, |_, state| {
                    route += &format!(" > {}", one_line(&state));
                    state.len() + 3
                })?;
                format!("Solution: {route}\n{}", self.telling.summary(report))
            }
            (Format::Words, _) => self.telling.summary(report),
        })
    }
}

fn one_line(state: &str) -> String {
    Vec::from_iter(state.lines().map(printable)).join(" / ")
}
