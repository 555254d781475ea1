//! A puzzle that breaks its promises gets an error that names a state, and no wrong answer.

use crate::graph::{ALL, Graph, MEMORYLESS, run};
use fewest::puzzles::grid::{Map, Square, Trip};
use fewest::study::census;
use fewest::{Landmarks, Limits, Moves, Numbering, Reversible, Search, SearchError};
use fewest::{from_costs, with_predecessors};

/// A corridor whose last door needs the key at `key`. Its numbering forgets the key.
struct Corridor {
    length: u32,
    key: u32,
}

impl Moves for Corridor {
    type State = (u32, bool);
    type Move = ();
    type Cost = u32;

    fn start(&self) -> (u32, bool) {
        (0, false)
    }

    fn is_goal(&self, state: &(u32, bool)) -> bool {
        *state == (self.length, true)
    }

    fn moves(&self, &(at, has_key): &(u32, bool), mut emit: impl FnMut((), (u32, bool), u32)) {
        if at < self.length {
            emit((), (at + 1, has_key), 1);
        }
        if at >= self.key && !has_key {
            emit((), (at, true), 1);
        }
    }

    fn numbering(&self) -> Option<impl Numbering<(u32, bool)>> {
        Some(self)
    }
}

impl Numbering<(u32, bool)> for Corridor {
    fn count(&self) -> usize {
        self.length as usize + 1
    }

    fn index(&self, &(at, _): &(u32, bool)) -> usize {
        at as usize
    }

    fn state_at(&self, index: usize) -> (u32, bool) {
        (index as u32, false)
    }
}

impl Reversible for Corridor {
    fn goals(&self, mut emit: impl FnMut((u32, bool))) {
        emit((self.length, true));
    }

    fn moves_into(&self, &(at, has_key): &(u32, bool), mut emit: impl FnMut((u32, bool), u32)) {
        at.checked_sub(1).inspect(|&before| emit((before, has_key), 1));
        if at >= self.key && has_key {
            emit((at, false), 1);
        }
    }
}

#[test]
fn a_numbering_that_forgets_part_of_the_state_is_found_early_or_late() {
    let small = Corridor { length: 9, key: 4 };
    assert_eq!(fewest::bfs(&small), Err(SearchError::Misnumbered("(4, 1)".into())));
    for corridor in
        [small, Corridor { length: 90_000, key: 4 }, Corridor { length: 90_000, key: 70_001 }]
    {
        for algorithm in ALL.into_iter().filter(|name| !MEMORYLESS.contains(name)) {
            let result = run(algorithm, &corridor, Limits::new());
            assert!(matches!(result, Err(SearchError::Misnumbered(_))), "{algorithm}");
        }
        assert!(matches!(census(&corridor, &Limits::new()), Err(SearchError::Misnumbered(_))));
    }
}

#[test]
fn a_backward_move_that_is_missing_is_found_although_neither_side_expands_it() {
    let edges = [(0, 9, 10), (0, 1, 8), (1, 2, 0), (2, 9, 1)];
    let forward = |&at: &u32| edges.into_iter().filter(move |e| e.0 == at).map(|e| (e.1, e.2));
    let puzzle = from_costs(0, forward, |&at| at == 9);
    let solve = |goals: &[u32], back: &[(u32, u32, u32)]| {
        let backward = |&at: &u32| back.iter().filter(move |e| e.1 == at).map(|e| (e.0, e.2));
        let puzzle = with_predecessors(&puzzle, goals.to_vec(), backward);
        Search::new().bidirectional(&puzzle).map(|report| report.cost())
    };
    let missing = SearchError::MissingBackwardMove { from: "2".into(), to: "9".into() };
    assert_eq!(solve(&[9], &edges), Ok(Some(9)));
    assert_eq!(solve(&[9], &edges[..3]), Err(missing.clone()));
    assert_eq!(solve(&[9], &[&edges[..3], &[(2, 9, 5)]].concat()), Err(missing));
    assert_eq!(solve(&[], &edges), Err(SearchError::MissingGoal("9".into())));
}

#[test]
fn backward_moves_are_still_tested_far_from_the_start() {
    let jumps = |&n: &u32| [(n + 1, 1)].into_iter().chain((n > 5000).then_some((n + 9, 1)));
    let puzzle = from_costs(0, jumps, |&n| n == 30_000);
    let puzzle = with_predecessors(&puzzle, [30_000], |&n: &u32| n.checked_sub(1).map(|n| (n, 1)));
    let result = Search::new().bidirectional(&puzzle);
    assert!(matches!(result, Err(SearchError::MissingBackwardMove { .. })));
}

#[test]
fn landmarks_refuse_another_map_of_the_same_size() {
    let chain = Vec::from_iter((0..40).map(|node| (node, node + 1, 3_u32)));
    let [_, graph, _] = Graph::in_each_store(&chain, &[40]);
    let [_, shorter, _] = Graph::in_each_store(&[&chain[..], &[(7, 30, 1)]].concat(), &[40]);
    let landmarks = Landmarks::new(&graph, [], 8, &Limits::new()).unwrap();
    assert_eq!(landmarks.heuristic(&shorter).err(), Some(SearchError::WrongLandmarks("7".into())));

    let trip = |wall| {
        let map = Map::new(&["......", wall, "......"]).unwrap();
        Trip::new(map, Square { x: 0, y: 0 }, Square { x: 0, y: 2 })
    };
    let landmarks = Landmarks::new(&trip("@@@@@."), [], 8, &Limits::new()).unwrap();
    assert!(landmarks.heuristic(&trip("@@@@@.")).is_ok());
    assert_eq!(landmarks.heuristic(&trip("@.@@@.")).err(), Some(SearchError::PuzzleChanged));
}

#[test]
#[cfg(feature = "petgraph")]
fn a_route_refuses_a_negative_edge_that_the_search_would_not_meet() {
    let graph = petgraph::graph::DiGraph::<(), i32>::from_edges([(0, 1, 2), (0, 2, 3), (2, 1, -2)]);
    let trip =
        fewest::graph::route(&graph, 0.into(), |node| node.index() == 1, |edge| *edge.weight());
    assert_eq!(fewest::dijkstra(&trip), Err(SearchError::InvalidCost("-2".into())));
}
