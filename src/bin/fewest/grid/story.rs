//! A route, drawn on its map in letters.

use fewest::puzzles::grid::{Square, Step, Trip};
use fewest::{Moves, Path, Reversible};

/// The columns and rows that a terminal shows at once.
const SCREEN: (usize, usize) = (100, 60);

/// `None` if the map does not fit the screen.
pub(super) fn tell(trip: &Trip, path: &Path<Square, Step, f64>) -> Option<String> {
    let map = trip.map();
    if map.width() > SCREEN.0 || map.height() > SCREEN.1 {
        return None;
    }
    let mut letters = Vec::from_iter(map.squares().map(|square| match map.is_open(square) {
        true if map.is_water(square) => '~',
        true => '.',
        false => '#',
    }));
    let index = |Square { x, y }| usize::from(y) * map.width() + usize::from(x);
    path.steps().for_each(|(_, _, &square)| letters[index(square)] = '*');
    trip.goals(|goal| letters[index(goal)] = 'E');
    letters[index(trip.start())] = 'S';
    trip.other_starts(|start| letters[index(start)] = 'S');
    let rows = letters.chunks(map.width()).map(|row| String::from_iter(row) + "\n");

    let runs = path.moves.chunk_by(|a, b| a == b).map(|run| format!("{} {}", run.len(), run[0]));
    let way = Vec::from_iter(runs).join(", ");
    let way = if way.is_empty() { "no step" } else { &way };
    let (from, to) = (path.states.first()?, path.states.last()?);
    Some(format!(
        "Given: steps {}\n{}From {from} to {to}: {way}\n",
        ways(trip),
        String::from_iter(rows)
    ))
}

pub(super) fn ways(trip: &Trip) -> &'static str {
    if trip.map().has_diagonals() { "8 ways" } else { "4 ways" }
}
