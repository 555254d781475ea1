//! `fewest network`.

use crate::choice::one_of;
use crate::landmarks::SharedLandmarks;
use crate::steps::tell_steps;
use fewest::cli::{CliError, Input, Instance, Plugin, PluginError};
use fewest::puzzles::network::{
    Format, Journey, Network, Node, ReadOptions, normalize_name, read_positions, read_queries,
    read_with,
};
use fewest::study::Lineup;
use fewest::text::{excerpt, printable};
use fewest::{Halt, Landmarks, Limit, Limits, Moves, Numbering, Outcome, Reversible};
use std::path::PathBuf;

/// Looking for the need of `--undirected` walks the whole network, so only so many are tried.
const JOURNEYS_TRIED: usize = 10;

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

    /// Trips, each an instance: a table that begins with from and to, or DIMACS .p2p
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
fn landmarks(journey: &Journey, limits: &Limits<f64>) -> Result<Landmarks, Halt> {
    let network = journey.network();
    let nodes = (0..network.count()).map(|index| network.state_at(index));
    Landmarks::new(journey, nodes, Journey::LANDMARKS, limits)
}

/// What one-way arcs keep out of reach, if two-way ones would not: the goal, or most nodes.
fn cut_off_by_direction(journey: &Journey) -> Option<String> {
    let (network, mut goals) = (journey.network(), Vec::new());
    journey.goals(|goal| goals.push(goal));
    let reach = |is_two_way: bool| {
        let mut reached = vec![false; network.count()];
        let mut frontier = vec![journey.start()];
        journey.other_starts(|start| frontier.push(start));
        while let Some(node) = frontier.pop() {
            if !std::mem::replace(&mut reached[network.index(&node)], true) {
                journey.moves(&node, |_, to, _| frontier.push(to));
                if is_two_way {
                    journey.moves_into(&node, |from, _| frontier.push(from));
                }
            }
        }
        let has_goal = goals.is_empty() || goals.iter().any(|goal| reached[network.index(goal)]);
        (has_goal, reached.iter().filter(|&&reached| reached).count())
    };
    let is_most = |count| 2 * count >= network.count();
    let (has_goal, count) = reach(false);
    if has_goal && is_most(count) {
        return None;
    }
    let name = |node| excerpt(network.name(node).unwrap_or_default());
    let from = name(journey.start());
    match reach(true) {
        (true, _) if !has_goal => Some(format!("{from} cannot reach {}", name(goals[0]))),
        (_, both_ways) if !is_most(count) && is_most(both_ways) => {
            Some(format!("{from} reaches only {count} of {} nodes", network.count()))
        }
        _ => None,
    }
}

impl Options {
    fn overrides(&self) -> ReadOptions {
        let columns = self.columns.clone();
        let (ends, weight) = columns.map(|columns| (columns.ends, columns.weight)).unzip();
        let mut options = ReadOptions::default();
        (options.format, options.undirected) = (self.input_format, self.undirected);
        (options.ends, options.weight) = (ends, weight.flatten());
        options
    }

    fn journeys(
        &self,
        network: Network,
        needs_goal: bool,
    ) -> Result<Vec<Instance<Journey>>, PluginError> {
        if let Some(path) = &self.queries {
            let any_node = network.name(network.state_at(0)).unwrap_or_default().to_owned();
            let shared = self.positioned(Journey::without_goal(network, &any_node)?)?;
            let input = Input::open(path)?;
            let journeys = read_queries(input.text(), &shared)
                .map_err(|error| CliError::about(input.name(), error))?;
            let file = std::path::Path::new(input.name()).file_name().unwrap_or_default().display();
            let named = |(line, journey)| Instance::named(format!("{file} line {line}"), journey);
            return Ok(journeys.into_iter().map(named).collect());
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
        let Some(path) = &self.positions else { return Ok(journey) };
        let input = Input::open(path)?;
        let note = read_positions(input.text(), &mut journey)
            .map_err(|error| CliError::about(input.name(), error))?;
        note.inspect(|note| input.note(note));
        Ok(journey)
    }
}

impl Plugin for Options {
    const NAME: &str = "network";
    const ABOUT: &str =
        "Your own graph, as a table, DOT, GraphML and more: the lightest way between two nodes";
    const EXAMPLE: &str = "examples/boards/ferries.csv --from Oban --to Barra --undirected";
    const IS_GRAPH: bool = true;
    type Puzzle = Journey;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Journey>>, PluginError> {
        let reading = read_with(input.text(), &self.overrides())?;
        reading.notes.iter().for_each(|note| input.note(note));
        let journeys = self.journeys(reading.network, input.needs_goal())?;
        let mut tried = journeys.iter().take(if self.undirected { 0 } else { JOURNEYS_TRIED });
        if let Some(loss) = tried.find_map(|instance| cut_off_by_direction(&instance.puzzle)) {
            input.note(&format!("{loss}, as arcs are one-way; for two-way ones add --undirected"));
        }
        Ok(journeys)
    }

    fn prepare(&self, journeys: &[Instance<Journey>], limits: &Limits<f64>) {
        let Some(Instance { puzzle: journey, .. }) = journeys.first() else { return };
        // With one-way arcs, each landmark takes a search in each direction.
        let set_up =
            Journey::LANDMARKS * journey.network().count() * if self.undirected { 1 } else { 2 };
        let build = |limits: &_| landmarks(journey, limits);
        self.landmarks.weigh((journeys, Journey::lineup), (set_up, build), limits);
    }

    fn lineup<'p>(&'p self, journey: &'p Journey) -> Lineup<'p, Journey> {
        let lineup =
            journey.lineup_with(|limits| self.landmarks.get(|| landmarks(journey, limits)));
        if self.landmarks.pays() {
            lineup.prefer_method("astar")
        } else if journey.network().count() > MOST_NODES_MARKED_UNASKED {
            lineup.prefer_heuristic(|| "zero")
        } else {
            lineup
        }
    }

    fn narrate_within(
        &self,
        journey: &Journey,
        outcome: &Outcome<Node, f64, f64>,
        limits: &Limits<f64>,
    ) -> Result<Option<String>, Limit> {
        let (heading, path) = match outcome {
            Outcome::Solved(path) => ("Start", path),
            Outcome::Stopped(stop) => ("The best partial path starts", &stop.partial),
            Outcome::Unsolvable => return Ok(None),
        };
        let written = |&node: &Node| journey.network().name(node).unwrap_or_default();
        // The usual list of moves sets out names of several lines.
        if path.states.iter().any(|node| written(node).contains('\n')) {
            return Ok(None);
        }
        let name = |node| printable(written(node));
        let mut story = format!("{heading}: {}\n", name(&path.states[0]));
        let steps = path.steps().map(|(_, weight, to)| format!("to {}, weight {weight}", name(to)));
        tell_steps(&mut story, steps, &limits.watch())?;
        Ok(Some(story))
    }
}
