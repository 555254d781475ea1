//! Grids: generated ones, or the Moving AI files in the folder that `MOVING_AI` names.

use crate::built::{Built, node};
use crate::race::{OURS, PATHFINDING, PETGRAPH, Races, total};
use crate::{inputs, rival};
use fewest::puzzles::grid::{Map, Trip, read_map, read_scenario};
use fewest::{Moves, Numbering, Reversible, Search};
use std::cell::LazyCell;
use std::sync::Arc;

const TRIPS: usize = 100;

/// Lengths are exact multiples of this, so `pathfinding` can be given the faster integer costs.
const UNIT: f64 = 1.0 / (1 << 30) as f64;

pub fn run(races: &mut Races) {
    race(races, "random", "random512-25-0", inputs::random_map);
    race(races, "rooms", "16room_000", inputs::rooms_map);
}

fn race(races: &mut Races, family: &str, file: &str, generate: fn() -> Map) {
    let folder = std::env::var("MOVING_AI").ok();
    let row = format!("Grid, {}: A*, reused", if folder.is_some() { file } else { family });
    let trips = LazyCell::new(|| match folder {
        Some(folder) => published(&format!("{folder}/{file}.map")),
        None => inputs::trips(generate(), TRIPS),
    });
    let built = LazyCell::new(|| Built::new(&trips[0]));

    let mut search = Search::new();
    races.time((&row, OURS), &trips, |trips| {
        total(trips.iter().map(|trip| search.astar(trip, trip.octile()).unwrap().cost()))
    });
    races.time((&row, PATHFINDING), &trips, |trips| {
        let units = |trip| rival::astar::<Trip, _, 8>(trip, trip.octile(), |c| (c / UNIT) as i64);
        total(trips.iter().map(|trip| units(trip).map(|units| units as f64 * UNIT)))
    });
    races.time((&row, PETGRAPH), &built, |graph| {
        total(trips.iter().map(|trip| {
            let (numbering, octile) = (trip.numbering().unwrap(), trip.octile());
            let (start, mut goal) = (node(trip, &trip.start()), None);
            trip.goals(|square| goal = Some(node(trip, &square)));
            graph.astar(start, goal?, |at| octile(&numbering.state_at(at)))
        }))
    });
}

/// An even sample of the map's scenario, from its shortest trips to its longest.
fn published(map: &str) -> Vec<Trip> {
    let read = |path: &str| std::fs::read_to_string(path).unwrap_or_else(|e| panic!("{path}: {e}"));
    let scenario = read(&format!("{map}.scen"));
    let map = Arc::new(read_map(&read(map)).unwrap());
    let trips = read_scenario(&scenario, &map).unwrap();
    let sample = trips.iter().step_by(trips.len().div_ceil(TRIPS));
    sample.map(|problem| Trip::new(map.clone(), problem.from, problem.to)).collect()
}
