//! Sliding tiles.

use crate::built::{Built, node};
use crate::race::{Finish, OURS, PATHFINDING, PETGRAPH, Races, total};
use crate::{inputs, rival};
use fewest::puzzles::tiles::{Blank, Position, Tiles};
use fewest::{Moves, Search};
use pathfinding::prelude::{bfs_reach, idastar};
use std::cell::LazyCell;
use std::convert::identity;

pub fn run(races: &mut Races) {
    every_state(races);

    let row = "15-puzzle: A*, Manhattan";
    let hard = LazyCell::new(inputs::hard_tiles);
    races.time((row, OURS), &hard, |puzzle| {
        let report = fewest::astar(puzzle, puzzle.manhattan()).unwrap();
        assert!((1_000_000..=5_000_000).contains(&report.stats.expanded), "{:?}", report.stats);
        total([report.cost()])
    });
    races.time((row, PATHFINDING), &hard, |puzzle| {
        total([rival::astar::<_, _, 4>(puzzle, puzzle.manhattan(), identity)])
    });

    let row = "15-puzzle: IDA*, per expansion";
    races.time((row, OURS), &hard, |puzzle| {
        let report = Search::new().ida(puzzle, puzzle.manhattan()).unwrap();
        Finish { answer: total([report.cost()]), units: report.stats.expanded as f64 }
    });
    races.time((row, PATHFINDING), &hard, |puzzle| {
        let mut expanded = 0_u64;
        let successors = |position: &Position| {
            expanded += 1;
            rival::successors::<_, _, 4>(puzzle, position, |to, cost| (to, cost))
        };
        let found =
            idastar(&puzzle.start(), successors, puzzle.manhattan(), |at| puzzle.is_goal(at));
        Finish { answer: total([found.map(|(_, cost)| cost)]), units: expanded as f64 }
    });
}

fn every_state(races: &mut Races) {
    let row = "8-puzzle: every state";
    let puzzle = LazyCell::new(|| Tiles::new(3, 3, &Vec::from_iter(0..9), Blank::First).unwrap());
    let built = LazyCell::new(|| (Built::new(&*puzzle), node(&*puzzle, &puzzle.start())));
    races.time((row, OURS), &puzzle, |puzzle| {
        fewest::bfs(&Goalless(puzzle)).unwrap().stats.stored as f64
    });
    races.time((row, PATHFINDING), &puzzle, |puzzle| {
        let successors = |at: &Position| rival::successors::<_, _, 4>(puzzle, at, |to, _| to);
        bfs_reach(puzzle.start(), successors).count() as f64
    });
    races.time((row, PETGRAPH), &built, |(graph, start)| graph.count_reachable(*start) as f64);
}

/// Makes a search visit every state.
struct Goalless<'a>(&'a Tiles);

impl Moves for Goalless<'_> {
    type State = Position;
    type Move = <Tiles as Moves>::Move;
    type Cost = u16;

    fn start(&self) -> Position {
        self.0.start()
    }

    fn is_goal(&self, _: &Position) -> bool {
        false
    }

    fn moves(&self, from: &Position, emit: impl FnMut(Self::Move, Position, u16)) {
        self.0.moves(from, emit);
    }

    fn numbering(&self) -> Option<impl fewest::Numbering<Position>> {
        self.0.numbering()
    }
}
