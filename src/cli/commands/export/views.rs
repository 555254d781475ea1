//! The searches behind each view, and its text.

use super::{Format, deadline};
use crate::cli::choice::Choice;
use crate::cli::commands::stopped_by;
use crate::cli::{CliError, Status, note};
use crate::costs::{exceeds, is_valid};
use crate::graph::{Diagram, StateGraph, board_dot, explore_space};
use crate::model::Moves;
use crate::search::ReportOf;
use crate::search::{Limit, Limits, Poller, Search, Watch};
use crate::study::{Lineup, Strategy, StudyError};
use crate::text::rounding::rounded_cost;

/// A drawing of more states than this is of no use to the eye.
const DEFAULT_MAX_EXPANDED: u64 = 10_000;

pub(super) struct Exported {
    pub text: Option<String>,
    /// How it falls short of what was asked for.
    pub shortfall: Option<(Status, String)>,
}

impl Exported {
    /// `result` is what comes of being `stopped`.
    fn new(text: String, stopped: Option<Limit>, result: &str) -> Self {
        let why = stopped.map(|limit| format!("{result}: {}", stopped_by(limit)));
        Self { text: Some(text), shortfall: why.map(|why| (Status::Stopped, why)) }
    }

    fn nothing(status: Status, why: &str) -> Self {
        Self { text: None, shortfall: Some((status, format!("nothing is written: {why}"))) }
    }
}

pub(super) struct Export<'a, 'p, P: Moves> {
    pub lineup: &'a Lineup<'p, P>,
    pub name: &'a str,
    pub format: Format,
    pub choice: &'a Choice,
    pub limits: Limits<P::Cost>,
    pub shows_solution: bool,
    /// It covers every search of the view, and the drawing.
    pub watch: Watch,
}

impl<P: Moves> Export<'_, '_, P> {
    pub fn board(&self) -> Result<Exported, CliError> {
        if !self.format.is_picture() {
            return Err(CliError::Usage("the board is only a picture; try --view states".into()));
        }
        if let Err(limit) = self.lineup.lay_out(&self.limits) {
            return Ok(Exported::nothing(Status::Stopped, &stopped_by(limit)));
        }
        // Refused before the search, which on a board too large to draw may be long.
        self.in_time(|| self.lineup.figure(self.name, None))
            .map_err(|error| CliError::Usage(format!("{error}; try --view states")))?;
        let (title, report) = self.solve(self.shows_solution, 0)?;
        let text = self.in_time(|| {
            let figure = self.lineup.figure(&title, report.as_ref().and_then(|r| r.solution()));
            figure.map(|f| if self.format == Format::Svg { f.to_svg() } else { board_dot(&f) })
        })?;
        Ok(Exported::new(text, report.and_then(|r| r.stopped()), "no solution is drawn"))
    }

    pub fn states(&self) -> Result<Exported, CliError> {
        // The text takes many times the room of the graph, and the memory limit is for both.
        let limits = self.limits.or_max_expanded(DEFAULT_MAX_EXPANDED);
        let mut space =
            explore_space(self.lineup.puzzle(), &limits.max_memory(self.limits.max_memory / 4))?;
        if let Some(limit @ (Limit::Timeout | Limit::Cancelled)) = space.stopped {
            space.truncate(Diagram::MAX_LATE_MOVES, limit);
        }
        space.truncate(Diagram::moves_within(self.limits.max_memory), Limit::Memory);
        let states = StateGraph::new(space, &Poller::unlimited());

        let has_negative = !states.graph().edge_weights().all(|edge| is_valid(edge.cost));
        if has_negative && self.shows_solution {
            note("a move costs less than nothing, so no solution is marked");
        }
        let has_goal = !states.goals().is_empty();
        let (title, report) =
            self.solve(self.shows_solution && has_goal && !has_negative, states.bytes)?;
        let solution = report.as_ref().and_then(|report| report.solution());
        let text =
            self.in_time(|| self.write(&Diagram::states(self.lineup, &states, &title, solution)));
        Ok(match states.stopped() {
            Some(limit) => Exported::new(text, Some(limit), "the graph is partial"),
            None => Exported::new(text, report.and_then(|r| r.stopped()), "no solution is marked"),
        })
    }

    pub fn solutions(&self) -> Result<Exported, CliError> {
        if !self.shows_solution {
            return Err(CliError::Usage("--no-solution leaves nothing of --view solutions".into()));
        }
        let (lineup, strategy) = (self.lineup, self.choice.listing_strategy(self.lineup, true)?);
        if let Some(why) = lineup.why_unsolvable() {
            return Ok(Exported::nothing(Status::Negative, why));
        }
        let (heuristic, left) = match lineup.guide(&strategy, &self.limits)? {
            Ok(guide) => guide,
            Err(limit) => return Ok(Exported::nothing(Status::Stopped, &stopped_by(limit))),
        };
        let cheapest = Search::with_limits(left).all_cheapest(lineup.puzzle(), heuristic)?;
        lineup.check_estimates()?;
        if let Some(limit) = cheapest.report().stopped() {
            return Ok(Exported::nothing(Status::Stopped, &stopped_by(limit)));
        } else if cheapest.report().solution().is_none() {
            return Ok(Exported::nothing(Status::Negative, "there is no solution"));
        }

        let is_exact = lineup.is_exact(&strategy);
        let title = if is_exact { self.name.to_owned() } else { self.title(&strategy) };
        self.in_time(|| {
            let most = Diagram::moves_within(
                self.limits.max_memory.saturating_sub(cheapest.report().stats.bytes),
            );
            if cheapest.states().len() > most + 1 || cheapest.moves()?.len() > most {
                return Ok(Exported::nothing(Status::Stopped, &stopped_by(Limit::Memory)));
            }
            let text = self.write(&Diagram::solutions(lineup, &cheapest, &title)?);
            Ok(Exported { text: Some(text), shortfall: None })
        })
    }

    pub fn tree(&self) -> Result<Exported, CliError> {
        let (lineup, strategy) = (self.lineup, self.choice.strategy(self.lineup)?);
        self.choice.warn(lineup, &strategy);
        let limits = self.limits.or_max_expanded(DEFAULT_MAX_EXPANDED);
        let mut tree = Diagram::tree(lineup, &strategy, &limits, &self.title(&strategy))?;
        if !self.shows_solution {
            tree = tree.without_solution();
        }
        Ok(Exported::new(self.in_time(|| self.write(&tree)), tree.stopped(), "the tree is partial"))
    }

    /// Runs the chosen search if it `is_wanted`. The title names a search that the user chose, and
    /// says so if its solution is not the cheapest. The view already has the bytes `held`.
    fn solve(
        &self,
        is_wanted: bool,
        held: usize,
    ) -> Result<(String, Option<ReportOf<P>>), StudyError> {
        let (lineup, mut title) = (self.lineup, self.name.to_owned());
        let is_chosen = self.choice.is_made(lineup);
        if !is_wanted {
            // A misspelt name is refused even so.
            is_chosen.then(|| self.choice.strategy(lineup)).transpose()?;
            return Ok((title, None));
        }
        let run = |strategy| {
            lineup.run(&strategy, &mut Search::with_limits(self.limits.after(&self.watch, held)))
        };
        let strategy = self.choice.quickest(lineup)?;
        if is_chosen {
            self.choice.warn(lineup, &strategy);
            title = self.title(&strategy);
        }
        let is_in_doubt = is_chosen && !lineup.is_exact(&strategy);
        let report = run(strategy)?;
        if let Some(cost) = report.cost().filter(|_| is_in_doubt)
            && let Some(least) = run(lineup.default_strategy())?.cost()
            && exceeds(cost, least, usize::MAX)
        {
            title += &format!(" (the best costs {})", rounded_cost(least));
        }
        Ok((title, Some(report)))
    }

    fn title(&self, strategy: &Strategy) -> String {
        format!("{}: {strategy}", self.name)
    }

    fn in_time<T>(&self, work: impl FnOnce() -> T) -> T {
        deadline::within(&self.watch, work)
    }

    fn write(&self, diagram: &Diagram) -> String {
        match self.format {
            Format::Dot => diagram.to_dot(),
            Format::Svg => diagram.to_svg(),
            Format::Graphml => diagram.to_graphml(),
            Format::Csv => diagram.to_csv(),
        }
    }
}
