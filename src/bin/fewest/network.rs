//! `fewest network`.

use crate::choice::one_of;
use crate::landmarks::SharedLandmarks;
use fewest::cli::{CliError, Input, Instance, Plugin, PluginError};
use fewest::puzzles::network::{
    Direction, Format, Journey, Network, ReadOptions, Weight, read_positions, read_queries,
    read_with,
};
use fewest::read::normalize_name;
use fewest::study::{Lineup, Strategy};
use fewest::{Cost, Halt, Landmarks, Limits, Numbering, Search};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// On a larger network, landmarks take seconds to place, so one query gets them only by name.
const MOST_NODES_MARKED_UNASKED: usize = 200_000;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A node to start from; repeat it for more
    #[arg(long, value_name = "NAME", required_unless_present = "queries")]
    from: Vec<String>,

    /// A node to reach; repeat it for more
    #[arg(long, value_name = "NAME")]
    to: Vec<String>,

    /// Let every arc be used both ways
    #[arg(long)]
    undirected: bool,

    /// Let every arc be used only as it is written
    #[arg(long, conflicts_with = "undirected")]
    directed: bool,

    /// The weight or mark that stands for no arc, or `none` [default: 0 in a matrix]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    no_arc: Option<String>,

    /// Trips, each an instance: a table of from and to, or DIMACS .p2p
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    queries: Option<PathBuf>,

    /// Where to draw each node: a table of name, x and y, or DIMACS .co [default: by distances]
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,

    /// The input's format, where its shape leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL), ignore_case = true)]
    input_format: Option<Format>,

    #[arg(skip)]
    landmarks: SharedLandmarks,

    /// Which ways the arcs go, and what their weights were called.
    #[arg(skip)]
    read: OnceLock<(Direction, Option<String>)>,

    /// The columns of an arc, by name or by number from 1; with no WEIGHT each arc costs 1
    #[arg(long, value_name = "FROM,TO[,WEIGHT]", value_parser = columns)]
    columns: Option<Columns>,
}

#[derive(Clone)]
struct Columns {
    ends: [String; 2],
    weight: Option<String>,
}

fn columns(text: &str) -> Result<Columns, &'static str> {
    let names = Vec::from_iter(text.split(',').map(|name| name.trim().to_owned()));
    match &names[..] {
        [from, to, weight @ ..] if weight.len() <= 1 && from != to => {
            Ok(Columns { ends: [from.clone(), to.clone()], weight: weight.first().cloned() })
        }
        _ => Err("write it like source,target,km or 2,3,5"),
    }
}

/// Landmarks that serve every journey on this one's network.
fn landmarks(journey: &Journey, limits: &Limits<Weight>) -> Result<Landmarks, Halt> {
    let network = journey.network();
    let nodes = (0..network.count()).map(|index| network.state_at(index));
    Landmarks::new(journey, nodes, Journey::LANDMARKS, limits)
}

impl Options {
    fn overrides(&self) -> ReadOptions {
        let columns = self.columns.clone();
        let (ends, weight) = columns.map(|columns| (columns.ends, columns.weight)).unzip();
        let mut options = ReadOptions::default();
        (options.format, options.no_arc) = (self.input_format, self.no_arc.clone());
        options.is_directed = (self.directed || self.undirected).then_some(self.directed);
        options.keeps_doubts = true;
        (options.ends, options.weight) = (ends, weight.flatten());
        options
    }

    fn premises(&self, journey: &Journey) -> Vec<(&'static str, String)> {
        let Some((direction, weight)) = self.read.get() else { return Vec::new() };
        let weights = weight.as_ref().map_or("1 each".to_owned(), |name| format!("from {name}"));
        let mut premises = vec![("arcs", direction.to_string()), ("weights", weights)];
        premises.extend(journey.is_rounded(Weight::ZERO).then(|| ("sums", "rounded".to_owned())));
        premises
    }

    fn journeys(
        &self,
        network: Network,
        needs_goal: bool,
    ) -> Result<Vec<Instance<Journey>>, PluginError> {
        if let Some(path) = &self.queries {
            let any_node = network.name(network.state_at(0)).unwrap_or_default().to_owned();
            let shared = self.positioned(Journey::without_goal(network, &any_node)?)?;
            return Ok(Input::read_file(path, |input, notes| {
                let file = Path::new(input.name()).file_name().unwrap_or_default().display();
                let named =
                    |(line, journey)| Instance::named(format!("{file} line {line}"), journey);
                Ok(read_queries(input.text(), &shared, notes)?.into_iter().map(named).collect())
            })?);
        }
        if needs_goal && self.to.is_empty() {
            return Err("give the node to reach with --to".into());
        }
        let [starts, goals] = [&self.from, &self.to]
            .map(|names| Vec::from_iter(names.iter().map(|name| normalize_name(name))));
        let (first, others) =
            starts.split_first().ok_or("give the node to start from with --from")?;
        let journey = Journey::without_goal(network, first)?.with_more_ends(others, &goals)?;
        Ok(vec![self.positioned(journey)?.into()])
    }

    fn positioned(&self, mut journey: Journey) -> Result<Journey, CliError> {
        if let Some(path) = &self.positions {
            Input::read_file(path, |input, notes| {
                read_positions(input.text(), &mut journey, notes)
            })?;
        }
        Ok(journey)
    }
}

impl Plugin for Options {
    const NAME: &str = "network";
    const ABOUT: &str =
        "Your own graph, as a table, DOT, GraphML and more: the lightest way between two nodes";
    const EXAMPLE: &str = "examples/boards/ferries.csv --from Oban --to Barra";
    const HEURISTICS: &[(&str, &str)] =
        &[("landmarks", "A bound from the true distances to 16 far nodes")];
    type Puzzle = Journey;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Journey>>, PluginError> {
        let reading = read_with(input.text(), &self.overrides())?;
        reading.notes.iter().for_each(|note| input.note(note));
        let journeys = self.journeys(reading.network, input.needs_goal())?;
        for doubt in reading.doubts {
            let (all, mut search) = (journeys.iter().map(|it| &it.puzzle), Search::new());
            if input.needs_every_move() {
                return Err(doubt.refusal.into());
            } else if input.asks_for_fewest_moves() {
                doubt.check_by(all, |journey| {
                    let report = journey.lineup().run(&Strategy::named("bfs"), &mut search).ok()?;
                    Some(report.solution().map(|path| (path.moves.len(), path.cost)))
                })?;
            } else {
                doubt.check(all)?;
            }
        }
        self.read.get_or_init(|| (reading.direction, reading.weight));
        Ok(journeys)
    }

    fn prepare(&self, journeys: &[Instance<Journey>], limits: &Limits<Weight>) {
        let Some(Instance { puzzle: journey, .. }) = journeys.first() else { return };
        let is_two_way = self.read.get().is_some_and(|read| read.0 == Direction::TwoWay);
        // With one-way arcs, each landmark takes a search in each direction.
        let set_up =
            Journey::LANDMARKS * journey.network().count() * if is_two_way { 1 } else { 2 };
        let build = |limits: &_| landmarks(journey, limits);
        self.landmarks.build_if_worthwhile(journeys, Journey::lineup, set_up, build, limits);
    }

    fn lineup<'p>(&'p self, journey: &'p Journey) -> Lineup<'p, Journey> {
        let lineup =
            journey.lineup_with(|limits| self.landmarks.get(|| landmarks(journey, limits)));
        let lineup =
            lineup.rests_on(|| self.premises(journey)).rounded_if(|cost| journey.is_rounded(cost));
        let lineup = lineup.describe_moves(|_, &edge, &to| {
            let network = journey.network();
            let step = network.move_name(edge).map_or(String::new(), |name| format!("{name}: "));
            format!(
                "{step}to {}, weight {}",
                network.name(to).unwrap_or_default(),
                network.weight(edge).unwrap_or_default()
            )
        });
        if self.landmarks.are_worthwhile() {
            lineup.prefer_method("astar")
        } else if journey.network().count() > MOST_NODES_MARKED_UNASKED {
            lineup.prefer_heuristic(|| "zero")
        } else {
            lineup
        }
    }
}
