//! Landmarks, on graphs with one-way moves, free moves and several parts.

use crate::graph::{Graph, run_in};
use crate::random::{NODES, least_cost, problems, problems_on};
use crate::seeded;
use fewest::{Cost, Halt, Landmarks, Limit, Limits, Search, SearchError, larger};
use proptest::collection::vec;
use proptest::prelude::*;
use std::time::Duration;

/// So few moves that the graph falls apart, and for half of the graphs each has a move back.
fn sparse_edges() -> impl Strategy<Value = Vec<(usize, usize, u32)>> {
    (vec((0..NODES, 0..NODES, 0..30_u32), 0..12), any::<bool>()).prop_map(|(edges, is_two_way)| {
        let back = edges.iter().filter(|_| is_two_way).map(|&(from, to, cost)| (to, from, cost));
        edges.iter().copied().chain(back).collect()
    })
}

fn assert_none_too_high<C: Cost>(
    edges: &[(usize, usize, C)],
    goals: &[usize],
    units: fn(f64) -> u64,
) {
    let [_, graph, _] = Graph::in_each_store(edges, goals);
    let landmarks = Landmarks::new(&graph, 0..NODES, 8, &Limits::new()).unwrap();
    let estimate = landmarks.heuristic(&graph).unwrap();
    let out_of = |&at: &usize| {
        edges
            .iter()
            .filter(move |edge| edge.0 == at)
            .map(move |edge| (edge.1, units(edge.2.to_f64())))
    };
    for node in 0..NODES {
        if let Some((_, least)) =
            pathfinding::prelude::dijkstra(&node, out_of, |at| goals.contains(at))
        {
            assert!(units(estimate(&node).to_f64()) <= least, "at {node}");
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn the_estimate_is_admissible_and_consistent_for_any_goals(
        problem in prop_oneof![problems(), problems_on(sparse_edges())], serves_all: bool,
    ) {
        let [_, graph, _] = problem.graphs();
        let other_trip = Graph { goals: vec![0], ..graph.clone() };
        let others = (0..NODES).filter(|_| serves_all);
        let landmarks = Landmarks::new(&other_trip, others, 8, &Limits::new()).unwrap();
        let estimate = landmarks.heuristic(&graph).unwrap();
        for node in 0..NODES {
            let least = least_cost(&problem.edges, node, &problem.goals);
            prop_assert!(estimate(&node) <= least.unwrap_or(u32::MAX), "at {}", node);
        }
        for &(from, to, cost) in problem.edges.iter().filter(|_| serves_all) {
            prop_assert!(estimate(&from) <= estimate(&to).saturating_add(cost), "{} to {}", from, to);
        }
        let both = larger(estimate, |&node: &usize| problem.estimates[node]);
        let report = run_in(&mut Search::new(), "astar", &graph, both).unwrap();
        prop_assert_eq!(report.cost(), problem.least_cost());
    }

    #[test]
    fn fractions_that_round_make_no_estimate_too_high(problem in problems()) {
        // Each cost is a whole number of units of 2^-56, so their true sums are known exactly.
        let units = |cost: f64| (cost * 2_f64.powi(56)) as u64;
        let sevenths = problem.edges.iter().map(|&(from, to, cost)| (from, to, f64::from(cost) / 7.0));
        assert_none_too_high(&Vec::from_iter(sevenths.clone()), &problem.goals, units);
        let narrow = Vec::from_iter(sevenths.map(|(from, to, cost)| (from, to, cost as f32)));
        assert_none_too_high(&narrow, &problem.goals, units);
    }
}

#[test]
fn on_a_one_way_chain_it_is_exact_and_knows_the_dead_ends() {
    let chain = Vec::from_iter((0..40).map(|node| (node, node + 1, 3_u32)));
    let [_, graph, _] = Graph::in_each_store(&chain, &[30]);
    let landmarks = Landmarks::new(&graph, [], 16, &Limits::new()).unwrap();
    let estimate = landmarks.heuristic(&graph).unwrap();
    assert_eq!([0, 10, 30, 40].map(|node| estimate(&node)), [90, 60, 0, u32::MAX]);
}

#[test]
fn the_set_up_keeps_to_the_limits_and_needs_a_numbering() {
    let [hashed, small, huge] = Graph::in_each_store(&[(0, 1, 1_u32)], &[1]);
    let halt = |graph, limits| Landmarks::new(graph, [], 8, &limits).unwrap_err();
    assert_eq!(halt(&hashed, Limits::new()), Halt::Error(SearchError::NotNumbered));
    assert_eq!(halt(&huge, Limits::new()), Halt::Limit(Limit::Memory));
    assert_eq!(halt(&small, Limits::new().timeout(Duration::ZERO)), Halt::Limit(Limit::Timeout));

    let landmarks = Landmarks::new(&small, [], 8, &Limits::new()).unwrap();
    assert_eq!(landmarks.heuristic(&huge).err(), Some(SearchError::PuzzleChanged));
}
