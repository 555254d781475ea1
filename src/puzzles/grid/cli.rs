//! `fewest grid`.

use super::{Square, Trip, read_map, read_scenario};
use crate::cli::{CliError, Input, Instance, Plugin, PluginError};
use crate::study::Lineup;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub(in crate::puzzles) struct Options {
    /// The start; 0,0 is top left
    #[arg(long, value_name = "X,Y", value_parser = square, allow_hyphen_values = true, required_unless_present = "scen")]
    from: Option<Square>,

    /// The goal
    #[arg(long, value_name = "X,Y", value_parser = square, allow_hyphen_values = true)]
    to: Option<Square>,

    /// A Moving AI scenario, each problem of which is an instance
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,
}

fn square(text: &str) -> Result<Square, &'static str> {
    let numbers =
        text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.map(|(x, y)| Square::clamped(x, y)).ok_or("write it like 3,14")
}

impl Plugin for Options {
    const NAME: &str = "grid";
    const ABOUT: &str = "Moving AI grid maps: the shortest way between two squares";
    const EXAMPLE: &str = "examples/boards/cave.map --from 1,1 --to 30,14";
    type Puzzle = Trip;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Trip>>, PluginError> {
        let map = Arc::new(read_map(input.text())?);
        match (&self.scen, self.from, self.to) {
            (Some(path), ..) => {
                let scenario = Input::open(path)?;
                let problems = read_scenario(scenario.text(), &map)
                    .map_err(|error| CliError::about(scenario.name(), error))?;
                let file = path.file_name().unwrap_or_default().display();
                let instances = problems.into_iter().map(|problem| {
                    Instance::named(
                        format!("{file} line {}", problem.line),
                        Trip::new(map.clone(), problem.from, problem.to),
                    )
                });
                Ok(instances.collect())
            }
            (None, Some(from), to) if to.is_some() || !input.needs_goal() => {
                Ok(vec![Trip::new(map, from, to.unwrap_or(from)).into()])
            }
            _ => Err("give --from and --to, or --scen".into()),
        }
    }

    fn lineup<'p>(&'p self, trip: &'p Trip) -> Lineup<'p, Trip> {
        trip.lineup()
    }
}
