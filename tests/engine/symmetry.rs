//! Symmetric puzzles, under every algorithm.

use crate::graph::{ALL, EXACT, MEMORYLESS, run_in};
use crate::hanoi::Hanoi;
use crate::random::{NODES, edges, least_cost, successors};
use crate::seeded;
use fewest::study::{Lineup, PluginFault, census, check_plugin};
use fewest::{Halt, Limits, Search, SearchError, from_fn, symmetric, with_predecessors};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded::cases(150))]

    /// Each node has three copies, and a move goes on to the copy that its cost picks.
    #[test]
    fn every_algorithm_gives_real_moves_from_the_real_start(edges in edges(), goal in 1..NODES) {
        let moves = |&(node, copy): &(usize, u32)| {
            Vec::from_iter(successors(&edges, node).map(|(to, cost)| (cost, (to, (copy + cost) % 3), cost)))
        };
        let moves_into = |&(node, copy): &(usize, u32)| {
            let into = edges.iter().filter(|edge| edge.1 == node);
            Vec::from_iter(into.map(|&(from, _, cost)| ((from, (copy + 2 * cost) % 3), cost)))
        };
        let real = from_fn((0, 2), moves, |&(node, _)| node == goal);
        let real = with_predecessors(&real, (0..3).map(|copy| (goal, copy)), moves_into);
        let (classes, least) = (symmetric(real, |_, &(node, _)| node), least_cost(&edges, 0, &[goal]));
        for algorithm in ALL {
            let mut search = Search::with_limits(Limits::new().max_expanded(2000));
            let report = run_in(&mut search, algorithm, &classes, |_| 0).unwrap();
            if MEMORYLESS.contains(&algorithm) && report.stopped().is_some() {
                continue;
            }
            prop_assert_eq!(report.cost().is_some(), least.is_some(), "{}", algorithm);
            prop_assert!(report.cost() == least || !EXACT.contains(&algorithm), "{}", algorithm);
            let path = report.closest(&classes).unwrap();
            prop_assert_eq!(path.states[0].state, (0, 2));
            for (from, &cost, to) in path.steps() {
                prop_assert!(moves(from).contains(&(cost, to.state, cost)), "{}", algorithm);
            }
        }
    }
}

#[test]
fn a_census_counts_classes() {
    let classes = symmetric(Hanoi(4), Hanoi::key);
    // Burnside: of the six orders of three pegs, three fix 2^4 states each, and two fix one.
    assert_eq!(census(&classes, &Limits::new()).unwrap().states(), (256 + 3 * 16 + 2) / 6);
    assert_eq!(
        check_plugin(&Lineup::new(&classes).reversible(), &Limits::new()).unwrap().faults,
        []
    );
}

#[test]
fn solutions_are_not_counted_or_listed() {
    let classes = symmetric(Hanoi(3), Hanoi::key);
    assert_eq!(Search::new().all_cheapest(&classes, |_| 0).unwrap_err(), SearchError::Symmetric);
    let listed = Vec::from_iter(Search::new().ranked(&classes, |_| 0));
    assert!(matches!(listed[..], [Err(Halt::Error(SearchError::Symmetric))]));
}

#[test]
fn a_false_symmetry_is_an_error_in_every_search_and_a_fault_in_a_check() {
    // Peg 0 is not like the others.
    let careless = symmetric(Hanoi(3), |_, pegs| pegs & 0b10_1010);
    for algorithm in ALL {
        let error = run_in(&mut Search::new(), algorithm, &careless, |_| 0).unwrap_err();
        assert!(matches!(error, SearchError::WrongSymmetry(_)), "{algorithm}: {error}");
    }
    assert!(matches!(census(&careless, &Limits::new()), Err(SearchError::WrongSymmetry(_))));
    let faults = check_plugin(&Lineup::new(&careless), &Limits::new()).unwrap().faults;
    assert_eq!(faults[0], PluginFault::WrongSymmetry { state: "1".into(), other: "0".into() });
}

#[test]
fn a_symmetry_that_fails_only_far_from_the_start_is_found_by_sampling() {
    let moves = |&(step, side): &(u32, bool)| {
        let is_blocked = side && step >= 5000;
        [((), (step + 1, false), 1), ((), (step + 1, true), 1)]
            .into_iter()
            .filter(move |_| !is_blocked)
    };
    let ladder =
        symmetric(from_fn((0, false), moves, |&(step, _)| step == 9000), |_, state| state.0);
    assert!(matches!(fewest::bfs(&ladder), Err(SearchError::WrongSymmetry(_))));
}
