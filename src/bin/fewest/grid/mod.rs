//! `fewest grid`.

mod story;

use crate::choice::one_of;
use crate::landmarks::SharedLandmarks;
use fewest::cli::{CliError, Input, Instance, Plugin, PluginError};
use fewest::puzzles::grid::{Map, Problem, ReadOptions, Square, Step, Trip, read, read_scenario};
use fewest::study::Lineup;
use fewest::{Halt, Landmarks, Limits, Moves, Outcome, text};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A start; 0,0 is top left; repeat it for more [default: the square marked S or A]
    #[arg(long, value_name = "X,Y", value_parser = square, allow_hyphen_values = true)]
    from: Vec<Square>,

    /// A goal; repeat it for more [default: the square marked E, G, F or B]
    #[arg(long, value_name = "X,Y", value_parser = square, allow_hyphen_values = true)]
    to: Vec<Square>,

    /// A Moving AI scenario, each problem of which is an instance
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,

    /// The directions of a step [default: 8 on a Moving AI map, 4 in a maze]
    #[arg(long, value_name = "N", value_parser = one_of(&[4_u8, 8]))]
    moves: Option<u8>,

    /// The letters that are walls; every other is floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Option<String>,

    /// The scenario's length for each instance, by its name.
    #[arg(skip)]
    published: OnceLock<HashMap<String, f64>>,

    #[arg(skip)]
    landmarks: SharedLandmarks,
}

fn square(text: &str) -> Result<Square, &'static str> {
    let numbers =
        text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    numbers.map(|(x, y)| Square::clamped(x, y)).ok_or("write it like 3,14")
}

fn file_name(input: &Input) -> String {
    Path::new(input.name()).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn open_squares(map: &Map) -> impl Iterator<Item = Square> {
    map.squares().filter(|&square| map.is_open(square))
}

/// Landmarks that serve every trip on this one's map.
fn landmarks(trip: &Trip, limits: &Limits<f64>) -> Result<Landmarks, Halt> {
    Landmarks::new(trip, open_squares(trip.map()), Trip::LANDMARKS, limits)
}

impl Options {
    fn scenario(
        &self,
        path: &Path,
        input: &Input,
        map: Arc<Map>,
    ) -> Result<Vec<Instance<Trip>>, CliError> {
        let scenario = Input::open(path)?;
        let problems = read_scenario(scenario.text(), &map)
            .map_err(|error| CliError::about(scenario.name(), error))?;
        let named = problems.first().map_or("", |problem| &problem.map_name);
        let (given, file) = (file_name(input), file_name(&scenario));
        let stem = |name: &str| {
            let last_word = name.rsplit(' ').next().unwrap_or(name).to_lowercase();
            last_word.trim_end_matches(".gz").trim_end_matches(".map").to_owned()
        };
        if input.name() != "stdin" && stem(&given) != stem(named) {
            let named = text::excerpt(named);
            scenario
                .note(&format!("warning: this scenario is for the map {named:?}, not {given:?}"));
        }

        let name = |line| format!("{file} line {line}");
        // The lengths were published for the benchmarks' own rules.
        if map.has_diagonals() && self.walls.is_none() {
            self.published
                .get_or_init(|| problems.iter().map(|p| (name(p.line), p.length)).collect());
        }
        let trip =
            |p: &Problem| Instance::named(name(p.line), Trip::new(map.clone(), p.from, p.to));
        Ok(problems.iter().map(trip).collect())
    }
}

impl Plugin for Options {
    const NAME: &str = "grid";
    const ABOUT: &str = "Mazes and Moving AI maps: the shortest way between two squares";
    const EXAMPLE: &str = "examples/boards/cave.map --from 1,1 --to 30,14";
    const ALGORITHMS: &[&str] = &["jps"];
    const HEURISTICS: &[(&str, &str)] = &[
        ("octile", "The distance with diagonal steps and no walls"),
        ("manhattan", "The distance with no walls; only with four ways"),
        ("landmarks", "A bound from the true distances to 8 far squares"),
    ];
    type Puzzle = Trip;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Trip>>, PluginError> {
        let diagonals = self.moves.map(|moves| moves == 8);
        let (from, to) = (self.from.first().copied(), self.to.first().copied());
        let mut options = ReadOptions::default();
        (options.walls, options.diagonals, options.start) = (self.walls.clone(), diagonals, from);
        let reading = read(input.text(), &options)?;
        reading.notes.iter().for_each(|note| input.note(note));
        let map = Arc::new(reading.map);
        let (width, height) = (map.width(), map.height());
        let is_off =
            |square: &Square| usize::from(square.x) >= width || usize::from(square.y) >= height;
        for (option, squares) in [("--from", &self.from), ("--to", &self.to)] {
            if squares.iter().any(is_off) {
                let (x, y) = (width - 1, height - 1);
                return Err(
                    format!("{option} is off the map, whose squares are 0,0 to {x},{y}").into()
                );
            }
        }
        match (&self.scen, from.or(reading.start), to.or(reading.goal)) {
            (Some(path), ..) => Ok(self.scenario(path, input, map)?),
            (None, Some(from), to) if to.is_some() || !input.needs_goal() => {
                let several = [&self.from, &self.to].into_iter().filter(|ends| ends.len() > 1);
                for square in several.flatten().filter(|&&square| !map.is_open(square)) {
                    input.note(&format!("warning: {square} is blocked"));
                }
                let [starts, goals] =
                    [&self.from, &self.to].map(|ends| ends.get(1..).unwrap_or(&[]));
                let trip = Trip::new(map, from, to.unwrap_or(from)).with_more_ends(starts, goals);
                Ok(vec![trip.into()])
            }
            (None, Some(_), _) => {
                Err("no one square is marked E, G, F or B; give the goal with --to".into())
            }
            _ => Err("no one square is marked S or A; give --from and --to, or --scen".into()),
        }
    }

    fn prepare(&self, trips: &[Instance<Trip>], limits: &Limits<f64>) {
        let mut open = trips.iter().map(|trip| &trip.puzzle).filter(|t| t.numbering().is_some());
        if let Some(trip) = open.next().filter(|_| trips.len() > 1) {
            let set_up = Trip::LANDMARKS * open_squares(trip.map()).count();
            let build = |limits: &_| landmarks(trip, limits);
            self.landmarks.build_if_worthwhile(trips, Trip::lineup, set_up, build, limits);
        }
    }

    fn lineup<'p>(&'p self, trip: &'p Trip) -> Lineup<'p, Trip> {
        let lineup = trip.lineup_with(|limits| self.landmarks.get(|| landmarks(trip, limits)));
        let lineup = lineup.rests_on(move || vec![("steps", story::ways(trip).to_owned())]);
        if self.landmarks.are_worthwhile() {
            lineup.prefer_heuristic(|| "landmarks")
        } else {
            lineup
        }
    }

    fn narrate(&self, trip: &Trip, outcome: &Outcome<Square, Step, f64>) -> Option<String> {
        if let Outcome::Solved(path) = outcome { story::tell(trip, path) } else { None }
    }

    fn warning(
        &self,
        instance: &Instance<Trip>,
        outcome: &Outcome<Square, Step, f64>,
    ) -> Option<String> {
        let published = *self.published.get()?.get(&instance.name)?;
        // Lengths are published to two decimals, or to six digits.
        let tolerance = f64::max(0.0051, published * 5.1e-6);
        let found = match outcome {
            Outcome::Solved(path) if (path.cost - published).abs() > tolerance => {
                format!("the shortest way is {}", text::cost(path.cost))
            }
            Outcome::Unsolvable if published > 0.0 => "there is no way".to_owned(),
            _ => return None,
        };
        Some(format!("warning: {found}, but the published length is {published}"))
    }
}
