//! The searches behind each view.

use crate::cli::case::Case;
use crate::cli::choice::Choice;
use crate::cli::console::note;
use crate::cli::error::CliError;
use crate::cli::second_opinion;
use crate::cli::status::{Status, stopped_by};
use crate::graph::Diagram;
use crate::picture::{Figure, Scene};
use crate::search::{Limit, Stats, Watch};
use crate::study::catalog::Catalog;
use crate::study::figure::{figure, marked_scene};
use crate::study::problem::{AnyOutcome, AnyReport, Resources};
use crate::study::{Strategy, StudyError};

/// A drawing of more states than this is of no use to the eye.
const DEFAULT_MAX_EXPANDED: u64 = 10_000;

pub(super) enum Content {
    Figure(Box<Figure>),
    Diagram(Box<Diagram>),
    Nothing,
}

pub(super) struct View {
    pub content: Content,
    /// How it falls short of what was asked for.
    pub shortfall: Option<(Status, String)>,
}

impl View {
    /// `result` is what comes of being `stopped`.
    fn new(content: Content, stopped: Option<Limit>, result: &str) -> Self {
        Self {
            content,
            shortfall: stopped
                .map(|limit| (Status::Stopped, format!("{result}: {}", stopped_by(limit)))),
        }
    }

    fn nothing(status: Status, why: &str) -> Self {
        Self {
            content: Content::Nothing,
            shortfall: Some((status, format!("nothing is written: {why}"))),
        }
    }
}

pub(super) struct Views<'a> {
    pub case: &'a dyn Case,
    pub catalog: &'a Catalog<'a>,
    pub choice: &'a Choice,
    pub limits: &'a Resources,
    /// It covers every search of the view.
    pub watch: Watch,
    pub shows_solution: bool,
}

impl<'a> Views<'a> {
    pub fn board(&self) -> Result<View, CliError> {
        // Refused before the search, which on a board too large to draw may be long.
        let mut scene = marked_scene(self.case.problem())
            .map_err(|error| CliError::Usage(format!("{error}; try --view states")))?;
        let (title, report) = self.solve(self.shows_solution, self.limits)?;
        let heuristic = self.shown_heuristic()?;
        if let Some(name) = heuristic {
            self.note_estimates(&mut scene, name)?;
        }
        let path = report.as_ref().and_then(AnyReport::solution);
        let mut figure = figure(scene, &title, path);
        if let Some(name) = heuristic {
            figure.caption.push(format!("Heuristic h: {name}."));
            let last = figure.frames.len().saturating_sub(1);
            for (at, frame) in figure.frames.iter_mut().enumerate() {
                let state = path.map(|path| path.state(if at == last { path.len() } else { at }));
                frame.label.extend(
                    state.and_then(|it| it.estimate(name)).map(|h| format!(", h {}", h.short())),
                );
            }
        }
        Ok(View::new(
            Content::Figure(figure.into()),
            report.and_then(|it| it.stopped()),
            "no solution is drawn",
        ))
    }

    /// The heuristic that the user chose, once it is built.
    fn shown_heuristic(&self) -> Result<Option<&str>, StudyError> {
        let Some(name) = self.choice.given_heuristic(self.catalog) else { return Ok(None) };
        self.catalog.heuristic(name)?;
        let stopped = self.case.problem().set_up(name, &self.limits.after(&self.watch, 0));
        stopped.inspect(|&limit| note(&format!("no estimates are shown: {}", stopped_by(limit))));
        Ok(stopped.is_none().then_some(name))
    }

    /// Puts its estimate on each place that can be reached, if the picture has room for text.
    fn note_estimates(&self, scene: &mut Scene, heuristic: &str) -> Result<(), CliError> {
        const MAX_SIDE: u32 = 40;
        let problem = self.case.problem();
        let is_small = scene.nodes.is_empty() && scene.columns.max(scene.rows) <= MAX_SIDE;
        if !(is_small || scene.has_labels() || scene.has_named_nodes()) {
            note("the picture has no room for each state's estimate; try --view states");
        } else if problem.starts()[0].place(scene).is_some() {
            let states = self.case.states(&self.limits.or_max_expanded(DEFAULT_MAX_EXPANDED))?;
            for state in states.states_by_id().map(|id| problem.state_with(id)) {
                let note = state.estimate(heuristic).map(|h| format!("h {}", h.short()));
                scene.notes.extend(state.place(scene).zip(note));
            }
        }
        Ok(())
    }

    pub fn states(&self) -> Result<View, CliError> {
        let mut diagram = self.case.states(&self.limits.or_max_expanded(DEFAULT_MAX_EXPANDED))?;
        let has_negative = diagram.has_negative_cost();
        if has_negative && self.shows_solution {
            note("a move costs less than nothing, so no solution is marked");
        }
        let is_wanted = self.shows_solution && diagram.has_goal() && !has_negative;
        let (title, report) = self.solve(is_wanted, &self.limits.after(&self.watch, 0))?;
        diagram.set_title(&title);
        if let Some(name) = self.shown_heuristic()? {
            diagram.show_estimates(&|id| self.case.problem().state_with(id).estimate(name));
        }
        report.as_ref().and_then(AnyReport::solution).inspect(|path| diagram.mark_solution(path));
        Ok(match diagram.stopped() {
            Some(limit) => {
                View::new(Content::Diagram(diagram.into()), Some(limit), "the graph is partial")
            }
            None => View::new(
                Content::Diagram(diagram.into()),
                report.and_then(|it| it.stopped()),
                "no solution is marked",
            ),
        })
    }

    pub fn solutions(&self) -> Result<View, CliError> {
        if !self.shows_solution {
            return Err(CliError::Usage("--no-solution leaves nothing of --view solutions".into()));
        }
        let strategy = self.choice.listing_strategy(self.catalog, true)?;
        if let Some(why) = &self.catalog.unsolvable {
            return Ok(View::nothing(Status::Negative, why));
        }
        Ok(match self.case.solutions(&strategy, self.limits)? {
            Err(limit) => View::nothing(Status::Stopped, &stopped_by(limit)),
            Ok(diagram) if !diagram.has_goal() => {
                View::nothing(Status::Negative, "there is no solution")
            }
            Ok(diagram) => View { content: Content::Diagram(diagram.into()), shortfall: None },
        })
    }

    /// Only a whole chain can be computed on, so it has no default limit on its states.
    pub fn chain(&self) -> Result<View, CliError> {
        if self.choice.is_explicit(self.catalog) {
            return Err(CliError::Usage("the chain shows no search, so none can be chosen".into()));
        }
        let chain = self.case.chain(self.limits)?;
        let stopped = chain.stopped();
        Ok(View::new(Content::Diagram(chain.into()), stopped, "the chain is partial"))
    }

    pub fn tree(&self, step: Option<u64>) -> Result<View, CliError> {
        let strategy = self.choice.strategy(self.catalog)?;
        self.choice.warnings(self.catalog, &strategy).iter().for_each(|warning| note(warning));
        let limits = self.limits.or_max_expanded(DEFAULT_MAX_EXPANDED.max(step.unwrap_or(0)));
        let mut tree = Diagram::of_search(
            self.case.problem(),
            &strategy,
            &limits,
            &self.title(&strategy),
            step,
        )?;
        if tree.has_run_out() {
            self.confirm(&strategy, &AnyReport::new(AnyOutcome::Unsolvable, Stats::default()))?;
        }
        if !self.shows_solution {
            tree.unmark_solution();
        }
        let stopped = tree.stopped();
        Ok(View::new(Content::Diagram(tree.into()), stopped, "the tree is partial"))
    }

    /// Runs the chosen search if it `is_wanted`. The title names a search that the user chose, and
    /// says so if its solution is not the cheapest.
    fn solve(
        &self,
        is_wanted: bool,
        limits: &Resources,
    ) -> Result<(String, Option<AnyReport<'a>>), StudyError> {
        let (catalog, mut title) = (self.catalog, self.case.name().to_owned());
        let is_explicit = self.choice.is_explicit(catalog);
        if !is_wanted {
            // A misspelt name is refused even so.
            is_explicit.then(|| self.choice.strategy(catalog)).transpose()?;
            return Ok((title, None));
        }
        let (strategy, watch) = (self.choice.fastest_strategy(catalog)?, limits.watch());
        let run =
            |strategy: &Strategy| self.case.problem().searcher(&limits.after(&watch, 0))(strategy);
        if is_explicit {
            self.choice.warnings(catalog, &strategy).iter().for_each(|warning| note(warning));
            title = self.title(&strategy);
        }
        let report = run(&strategy)?;
        if let Some((trusted, report)) = self.confirm(&strategy, &report)? {
            return Ok((self.title(&trusted), Some(report)));
        }
        if let Some(cost) = report.cost().filter(|_| is_explicit && !catalog.is_exact(&strategy))
            && let Some(least) = run(&catalog.default_strategy())?.cost()
            && cost.exceeds(&least, usize::MAX)
        {
            title += &format!(" (the best costs {})", least.short());
        }
        Ok((title, Some(report)))
    }

    /// Runs a trusted search if `report` needs a second opinion, and says what comes of that.
    fn confirm(
        &self,
        strategy: &Strategy,
        report: &AnyReport<'_>,
    ) -> Result<Option<(Strategy, AnyReport<'a>)>, StudyError> {
        let Some(trusted) = second_opinion::needed(self.catalog, strategy, report) else {
            return Ok(None);
        };
        let report = self.case.problem().searcher(&self.limits.after(&self.watch, 0))(&trusted)?;
        note(&second_opinion::finding(strategy, &trusted, &report));
        Ok(Some((trusted, report)))
    }

    fn title(&self, strategy: &Strategy) -> String {
        format!("{}: {strategy}", self.case.name())
    }
}
