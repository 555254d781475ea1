//! `--estimates` and `--formula`: heuristics that need no Rust.

mod estimates;
mod formula;

use super::error::CliError;
use super::input::Input;
use crate::study::catalog::Catalog;
use crate::study::lineup::users::UsersHeuristic;
use estimates::Estimates;
use formula::Formula;
use std::path::PathBuf;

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

impl HeuristicOptions {
    pub fn read(self) -> Result<UsersHeuristics, CliError> {
        let read = |path: PathBuf| {
            Input::read_file(&path, |file, notes| Estimates::read(file.name(), file.text(), notes))
        };
        Ok(UsersHeuristics {
            estimates: self.estimates.map(read).transpose()?,
            formula: self.formula,
        })
    }
}

#[derive(Default)]
pub(super) struct UsersHeuristics {
    estimates: Option<Estimates>,
    formula: Option<Formula>,
}

impl UsersHeuristics {
    /// The heuristics to add to a line-up, in order.
    pub fn bind<'a>(&'a self, catalog: &Catalog<'_>) -> Result<Vec<UsersHeuristic<'a>>, CliError> {
        let mut heuristics = Vec::from_iter(self.estimates.iter().map(|table| UsersHeuristic {
            name: "estimates",
            inputs: Vec::new(),
            estimate: Box::new(|name, _| table.get(&name()).map_err(|error| error.to_string())),
        }));
        if let Some(formula) = &self.formula {
            let of_puzzle = catalog
                .variables
                .iter()
                .copied()
                .chain(catalog.heuristics.iter().map(|it| it.name.as_str()));
            let known = Vec::from_iter(of_puzzle.chain(heuristics.iter().map(|it| it.name)));
            let inputs =
                formula.inputs(&known).map_err(|error| CliError::about("--formula", error))?;
            heuristics.push(UsersHeuristic {
                name: "formula",
                inputs,
                estimate: Box::new(move |_, input| {
                    formula.estimate(input).map_err(|error| error.to_string())
                }),
            });
        }
        Ok(heuristics)
    }
}
