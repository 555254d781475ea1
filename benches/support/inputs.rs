//! Seeded inputs, so that the benchmarks run on a fresh checkout.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fewest::puzzles::grid::{Map, Square, Trip};
use fewest::puzzles::snakes::{Board, Rules};
use fewest::puzzles::tiles::{Blank, Tiles};
use fewest::{Limits, Moves, Search};
use std::sync::Arc;

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        (self.0.next_u64() % u64::from(bound)) as u32
    }
}

/// 1% of the cells start a jump of at most 1,000 cells, up or down.
pub fn short_jumps(cells: u32) -> Board {
    jumpy_board(cells, 1, |random, from| {
        (from + random.below(2001)).saturating_sub(1000).clamp(1, cells)
    })
}

/// 5% of the cells start a jump to anywhere.
pub fn long_jumps(cells: u32) -> Board {
    jumpy_board(cells, 5, |random, _| 1 + random.below(cells))
}

fn jumpy_board(cells: u32, percent: u32, end: impl Fn(&mut Random, u32) -> u32) -> Board {
    let mut random = Random::new(1);
    let jump = |from| (random.below(100) < percent).then(|| (from, end(&mut random, from)));
    Board::new(cells, (2..cells).filter_map(jump), Rules::new()).unwrap()
}

/// A 15-puzzle scrambled by a random walk that never steps straight back.
pub fn scrambled(moves: usize, seed: u64) -> Tiles {
    let solved = Tiles::new(4, 4, &Vec::from_iter(0..16), Blank::First).unwrap();
    let mut random = Random::new(seed);
    let (mut before, mut position) = (solved.start(), solved.start());
    for _ in 0..moves {
        let mut options = Vec::new();
        solved.moves(&position, |_, next, _| options.extend((next != before).then_some(next)));
        (before, position) = (position, options[random.below(options.len() as u32) as usize]);
    }
    Tiles::new(4, 4, &Vec::from_iter(position.tiles()), Blank::First).unwrap()
}

/// 512 x 512 with a quarter of the squares blocked at random.
pub fn random_map() -> Map {
    let mut random = Random::new(2);
    draw_map(512, |_, _| random.below(4) == 0)
}

/// 512 x 512 in rooms of 16, with a door in four walls of five.
pub fn rooms_map() -> Map {
    let door = |wall: u32| Some(Random::new(wall.into()).below(19)).filter(|&at| at < 15);
    draw_map(512, |x, y| match (x % 16, y % 16) {
        (0, 0) => true,
        (0, along) => door(2 * (y / 16 * 32 + x / 16)) != Some(along - 1),
        (along, 0) => door(2 * (y / 16 * 32 + x / 16) + 1) != Some(along - 1),
        _ => false,
    })
}

fn draw_map(side: u32, mut is_wall: impl FnMut(u32, u32) -> bool) -> Map {
    let row = |y| (0..side).map(|x| if is_wall(x, y) { '@' } else { '.' }).collect::<String>();
    Map::new(&Vec::from_iter((0..side).map(row))).unwrap()
}

/// A map of 512 x 512, and the ends of solvable trips between random squares of it.
pub fn with_ends(map: Map, count: usize) -> (Map, Vec<[Square; 2]>) {
    let (shared, mut random) = (Arc::new(map.clone()), Random::new(3));
    let mut square = || Square { x: random.below(512) as u16, y: random.below(512) as u16 };
    let is_solvable = |&[from, to]: &[Square; 2]| {
        let trip = Trip::new(shared.clone(), from, to);
        fewest::astar(&trip, trip.octile()).unwrap().cost().is_some()
    };
    (map, std::iter::repeat_with(|| [square(), square()]).filter(is_solvable).take(count).collect())
}

/// Trips of up to 8 squares each way, on 2,048 x 2,048 squares of which a tenth are blocked.
pub fn short_trips(count: usize) -> Vec<Trip> {
    let mut random = Random::new(7);
    let map = Arc::new(draw_map(2048, |_, _| random.below(10) == 0));
    let trip = || {
        let [x, y] = [(); 2].map(|()| random.below(2032));
        let to = Square { x: (x + random.below(17)) as u16, y: (y + random.below(17)) as u16 };
        Trip::new(map.clone(), Square { x: x as u16 + 8, y: y as u16 + 8 }, to)
    };
    let mut search = Search::with_limits(Limits::new().max_expanded(1000));
    let is_solved = |trip: &Trip| search.astar(trip, trip.octile()).unwrap().cost().is_some();
    std::iter::repeat_with(trip).filter(is_solved).take(count).collect()
}
