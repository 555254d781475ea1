//! `--estimates` and `--formula`: heuristics that need no Rust.

mod estimates;
mod formula;

use super::plugin::{CostOf, Move, State};
use super::{CliError, Finding, Input, Instance, Plugin, PluginError};
use crate::graph::StateGraph;
use crate::read::Notes;
use crate::search::{Limit, Limits, Outcome};
use crate::study::Lineup;
use estimates::Estimates;
use formula::Formula;
use std::path::PathBuf;
use std::sync::OnceLock;

#[derive(clap::Args)]
#[command(next_help_heading = "A heuristic of your own")]
#[group(skip)]
pub(super) struct HeuristicOptions {
    /// Add the heuristic `estimates`, from a table of each state's name and its estimate
    #[arg(id = "fewest.estimates", long = "estimates", value_name = "FILE")]
    estimates: Option<PathBuf>,

    /// Add the heuristic `formula`, such as "ceil((last - cell) / 6)" or "sqrt(dx^2 + dy^2)"
    #[arg(
        id = "fewest.formula",
        long = "formula",
        value_name = "TEXT",
        value_parser = Formula::parse,
        allow_hyphen_values = true
    )]
    formula: Option<Formula>,
}

/// A plug-in with the user's heuristics in its line-ups, so that no command need know of them.
/// It hands every other method of [`Plugin`] on.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Guided<P: Plugin> {
    #[command(flatten)]
    plugin: P,

    #[command(flatten)]
    options: HeuristicOptions,

    /// Read along with the input.
    #[arg(skip)]
    estimates: OnceLock<Estimates>,
}

impl<P: Plugin> Guided<P> {
    fn lineup_with_estimates<'p>(&'p self, puzzle: &'p P::Puzzle) -> Lineup<'p, P::Puzzle> {
        let lineup = self.plugin.lineup(puzzle);
        match self.estimates.get() {
            Some(table) => {
                lineup.given_heuristic("estimates", Vec::new(), |_, name| table.get(&name()))
            }
            None => lineup,
        }
    }
}

impl<P: Plugin> Plugin for Guided<P> {
    const NAME: &str = P::NAME;
    const ABOUT: &str = P::ABOUT;
    const EXAMPLE: &str = P::EXAMPLE;
    const ALGORITHMS: &[&str] = P::ALGORITHMS;
    const BUILT_IN: &[(&str, &str)] = P::BUILT_IN;
    const IS_GRAPH: bool = P::IS_GRAPH;
    type Puzzle = P::Puzzle;

    fn read(&self, input: &Input) -> Result<Vec<Instance<P::Puzzle>>, PluginError> {
        let instances = self.plugin.read(input)?;
        if let Some(path) = &self.options.estimates {
            let file = Input::open(path)?;
            let mut notes = Notes::default();
            let table = Estimates::read(file.name(), file.text(), &mut notes)
                .map_err(|error| CliError::about(file.name(), error))?;
            notes.into_lines().iter().for_each(|note| file.note(note));
            self.estimates.get_or_init(|| table);
        }
        if let Some((formula, first)) = self.options.formula.as_ref().zip(instances.first()) {
            let lineup = self.lineup_with_estimates(&first.puzzle);
            formula.bind(&lineup).map_err(|error| CliError::about("--formula", error))?;
        }
        Ok(instances)
    }

    fn prepare(&self, instances: &[Instance<P::Puzzle>], limits: &Limits<CostOf<P>>) {
        self.plugin.prepare(instances, limits);
    }

    fn lineup<'p>(&'p self, puzzle: &'p P::Puzzle) -> Lineup<'p, P::Puzzle> {
        let lineup = self.lineup_with_estimates(puzzle);
        let Some(formula) = &self.options.formula else { return lineup };
        // A later instance may lack a name that the first one has.
        let (term, needs) = (formula.bind(&lineup), formula.needs(&lineup));
        lineup.given_heuristic("formula", needs, move |state, _| {
            term.as_ref().map_err(Clone::clone)?.estimate(state)
        })
    }

    fn narrate(
        &self,
        puzzle: &P::Puzzle,
        outcome: &Outcome<State<P>, Move<P>, CostOf<P>>,
    ) -> Option<String> {
        self.plugin.narrate(puzzle, outcome)
    }

    fn narrate_within(
        &self,
        puzzle: &P::Puzzle,
        outcome: &Outcome<State<P>, Move<P>, CostOf<P>>,
        limits: &Limits<CostOf<P>>,
    ) -> Result<Option<String>, Limit> {
        self.plugin.narrate_within(puzzle, outcome, limits)
    }

    fn caveat(
        &self,
        instance: &Instance<P::Puzzle>,
        outcome: &Outcome<State<P>, Move<P>, CostOf<P>>,
    ) -> Option<String> {
        self.plugin.caveat(instance, outcome)
    }

    fn findings(
        &self,
        puzzle: &P::Puzzle,
        states: &StateGraph<State<P>, Move<P>, CostOf<P>>,
        limits: &Limits<CostOf<P>>,
    ) -> Result<Vec<Finding>, PluginError> {
        self.plugin.findings(puzzle, states, limits)
    }
}
