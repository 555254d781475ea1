//! `fewest network`.

use super::names::tidy;
use super::{Journey, read};
use crate::cli::{Input, Instance, Plugin, PluginError};
use crate::study::Lineup;

#[derive(clap::Args)]
pub(in crate::puzzles) struct Options {
    /// The node to start from
    #[arg(long, value_name = "NAME")]
    from: String,

    /// The node to reach
    #[arg(long, value_name = "NAME")]
    to: Option<String>,

    /// Let every arc be used both ways
    #[arg(long)]
    undirected: bool,
}

impl Plugin for Options {
    const NAME: &str = "network";
    const ABOUT: &str =
        "Your own weighted graph, as a table or DIMACS: the lightest way between two nodes";
    const EXAMPLE: &str = "examples/boards/ferries.csv --from Oban --to Barra --undirected";
    type Puzzle = Journey;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Journey>>, PluginError> {
        let reading = read(input.text())?;
        reading.notes.iter().for_each(|note| input.note(note));
        let network = if self.undirected { reading.network.undirected() } else { reading.network };
        let journey = match &self.to {
            Some(to) => Journey::new(network, &tidy(&self.from), &tidy(to))?,
            None if input.needs_goal() => return Err("give the node to reach with --to".into()),
            None => Journey::without_goal(network, &tidy(&self.from))?,
        };
        Ok(vec![journey.into()])
    }

    fn lineup<'p>(&'p self, journey: &'p Journey) -> Lineup<'p, Journey> {
        journey.lineup()
    }
}
