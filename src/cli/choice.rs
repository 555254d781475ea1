//! The options that choose an algorithm.

use super::console::note;
use super::input::Question;
use super::options::{Threads, at_least, one_or_more};
use crate::solver::Ties;
use crate::study::catalog::Catalog;
use crate::study::{Strategy, StudyError};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use std::ffi::OsStr;
use std::num::NonZeroUsize;

const ALIASES: [(&str, &str); 3] = [("ucs", "dijkstra"), ("a*", "astar"), ("ida*", "ida")];

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Choice {
    /// The algorithm [default: the fastest that is sure to be optimal; to trace, the textbook's]
    #[arg(id = "fewest.algorithm", long = "algorithm", value_name = "NAME")]
    algorithm: Option<String>,

    /// The heuristic; alone, it selects an algorithm that uses one
    #[arg(id = "fewest.heuristic", long = "heuristic", value_name = "NAME")]
    heuristic: Option<String>,

    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Settings {
    /// The weight for weighted-astar [default: 2]
    #[arg(id = "fewest.weight", long = "weight", value_name = "W", value_parser = at_least::<1>)]
    weight: Option<f64>,

    /// How many states beam keeps at each depth [default: 100]
    #[arg(id = "fewest.beam-width", long = "beam-width", value_name = "N")]
    #[arg(value_parser = one_or_more)]
    beam_width: Option<NonZeroUsize>,

    /// Which state of equal f goes next, in dijkstra, astar and their relatives [default: least h, then first]
    #[arg(id = "fewest.ties", long = "ties", value_name = "RULE", ignore_case = true)]
    ties: Option<Rule>,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rule {
    First,
    Last,
    Name,
}

impl Settings {
    pub fn apply(&self, mut strategy: Strategy) -> Strategy {
        if let Some(weight) = self.weight {
            strategy = strategy.weight(weight);
        }
        if let Some(width) = self.beam_width {
            strategy = strategy.width(width.get());
        }
        strategy.ties = self.ties.map(|rule| match rule {
            Rule::First => Ties::First,
            Rule::Last => Ties::Last,
            Rule::Name => Ties::Name,
        });
        strategy.threads(self.threads.count())
    }
}

impl Choice {
    /// What the chosen algorithm's answer depends on. It is asked before there is a line-up.
    pub fn question(&self) -> Question {
        match self.algorithm.as_deref().map(str::to_lowercase).as_deref() {
            Some("bfs" | "bit-bfs" | "iddfs") => Question::FewestMoves,
            Some("dfs" | "greedy" | "beam" | "weighted-astar") => Question::EverySolution,
            None if self.settings.weight.is_some() || self.settings.beam_width.is_some() => {
                Question::EverySolution
            }
            _ => Question::OneSolution,
        }
    }

    /// A setting or a heuristic alone selects an algorithm that has a use for it.
    pub fn strategy(&self, catalog: &Catalog<'_>) -> Result<Strategy, StudyError> {
        let default = catalog.textbook_strategy();
        let mut strategy = match &self.algorithm {
            Some(name) => strategy_named(catalog, name),
            None if self.settings.weight.is_some() => Strategy::named("weighted-astar"),
            None if self.settings.beam_width.is_some() => Strategy::named("beam"),
            None if catalog.users_heuristics().next().is_some() => Strategy::named("astar"),
            None if self.heuristic.is_some() && !catalog.is_informed(&default) => {
                Strategy::named("astar")
            }
            None if self.settings.ties.is_some() && !catalog.takes_ties(&default) => {
                Strategy::named(if catalog.is_informed(&default) { "astar" } else { "dijkstra" })
            }
            None => default,
        };
        if let Some(name) = &self.heuristic {
            strategy = strategy.heuristic(&catalog.heuristic(name)?.name);
        }
        catalog.validate(&strategy)?;
        Ok(catalog.complete(self.settings.apply(strategy)))
    }

    /// The same, but where the user has no say it may be quicker than any in a textbook.
    pub fn fastest_strategy(&self, catalog: &Catalog<'_>) -> Result<Strategy, StudyError> {
        match self.is_explicit(catalog) {
            true => self.strategy(catalog),
            false => Ok(catalog.complete(self.settings.apply(catalog.default_strategy()))),
        }
    }

    /// The search that finds many solutions: A* with the chosen heuristic, or else Dijkstra. A heuristic
    /// that may overestimate could leave out the cheapest, so the default search's takes its place.
    pub fn listing_strategy(
        &self,
        catalog: &Catalog<'_>,
        warns: bool,
    ) -> Result<Strategy, StudyError> {
        let chosen = self.strategy(catalog)?;
        let is_admissible = catalog.has_admissible_heuristic(&chosen);
        let heuristic = if is_admissible {
            chosen.heuristic.clone()
        } else {
            catalog.default_strategy().heuristic
        };
        let used = heuristic
            .map_or(Strategy::named("dijkstra"), |name| Strategy::named("astar").heuristic(name));
        let warnings = match &chosen.heuristic {
            _ if !warns => Vec::new(),
            Some(name) if !is_admissible => {
                vec![format!(
                    "warning: solutions are listed by {used}, since {name} may overestimate"
                )]
            }
            _ if self.has_algorithm() && chosen.name() != used.name() => {
                vec![format!("warning: solutions are listed by {used}, not by {}", chosen.name())]
            }
            _ => self.warnings(catalog, &used),
        };
        warnings.iter().for_each(|warning| note(warning));
        Ok(used)
    }

    /// The heuristic that the user has named or given, if any.
    pub fn given_heuristic<'a>(&'a self, catalog: &'a Catalog<'_>) -> Option<&'a str> {
        self.heuristic.as_deref().or(catalog.users_heuristics().last())
    }

    /// Whether the user has had any say in the strategy.
    pub fn is_explicit(&self, catalog: &Catalog<'_>) -> bool {
        self.has_algorithm()
            || self.heuristic.is_some()
            || catalog.users_heuristics().next().is_some()
    }

    /// Whether the user named an algorithm, or gave a setting that selects one.
    fn has_algorithm(&self) -> bool {
        let Settings { weight, beam_width, ties, .. } = self.settings;
        self.algorithm.is_some() || weight.is_some() || beam_width.is_some() || ties.is_some()
    }

    pub fn warnings(&self, catalog: &Catalog<'_>, strategy: &Strategy) -> Vec<String> {
        let mut warnings = Vec::new();
        let ignored = [
            ("heuristic", self.heuristic.is_some() && strategy.heuristic.is_none()),
            ("weight", self.settings.weight.is_some() && strategy.weight.is_none()),
            ("beam-width", self.settings.beam_width.is_some() && strategy.width.is_none()),
            ("ties", self.settings.ties.is_some() && strategy.ties.is_none()),
        ];
        let given = catalog.users_heuristics().map(|name| (name, strategy.heuristic.is_none()));
        for (option, _) in ignored.into_iter().chain(given).filter(|&(_, is_ignored)| is_ignored) {
            warnings.push(format!("warning: {} takes no --{option}", strategy.name()));
        }
        if self.settings.threads.count() > 1 && !catalog.uses_threads(strategy) {
            warnings
                .push(format!("warning: {strategy} uses one thread here; --threads is for ida with a heuristic that the puzzle lets threads share"));
        }
        if !catalog.is_exact(strategy) {
            warnings.push(format!("warning: {strategy} may not find the least cost"));
        }
        warnings
    }
}

/// The algorithm with this name or, failing that, this alias.
pub(super) fn strategy_named(catalog: &Catalog<'_>, name: &str) -> Strategy {
    if catalog.algorithm(name).is_ok() {
        return Strategy::named(name);
    }
    let name = name.to_lowercase();
    let alias = ALIASES.iter().find(|(alias, _)| *alias == name);
    Strategy::named(alias.map_or(&name, |(_, name)| name))
}

/// Puts the algorithms into the help and the completions of `--algorithm`.
pub(super) fn suggest_algorithms(command: clap::Command, names: &[String]) -> clap::Command {
    command.mut_args(|option| match option.get_long() {
        Some("algorithm") => option.value_parser(Suggested(names.to_vec())),
        _ => option,
    })
}

/// Suggests some names but takes any, since a line-up is made only after the input is read.
#[derive(Clone)]
struct Suggested(Vec<String>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned().map(PossibleValue::new)))
    }
}
