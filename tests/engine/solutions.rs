//! All the cheapest solutions and the K cheapest, against brute force and `pathfinding`.

use crate::graph::Graph;
use crate::random::{NODES, Problem, Route, least_cost, problems, problems_on, successors};
use crate::seeded;
use fewest::{Halt, Limit, Limits, Path, Search, SearchError, from_costs, from_successors};
use pathfinding::prelude::{astar_bag_collect, yen};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn route(graph: &Graph<u32>, path: Path<usize, usize, u32>) -> Route {
    graph.replay(&path);
    (path.cost, path.states[0], path.moves)
}

/// So few costs that ties and free cycles are common.
fn tied_problems() -> impl Strategy<Value = Problem> {
    prop_oneof![problems(), problems_on(vec((0..NODES, 0..NODES, 0..3_u32), 10..34))]
}

/// `pathfinding` cannot tell parallel moves apart, or list paths through free cycles.
fn plain_problems() -> impl Strategy<Value = Problem> {
    let arcs = btree_map((0..NODES, 0..NODES), 1..4_u32, 10..40);
    let edges = arcs.prop_map(|arcs| arcs.into_iter().map(|((a, b), cost)| (a, b, cost)).collect());
    problems_on(edges).prop_map(|problem| Problem { starts: vec![0], ..problem })
}

/// The edges on any cheapest walk, which may go round a free cycle.
fn tight_edges(problem: &Problem) -> Vec<usize> {
    let Problem { edges, starts, goals, .. } = problem;
    let ongoing = edges.iter().copied().filter(|edge| !goals.contains(&edge.0)).collect();
    let is_tight = |&edge: &usize| {
        let (from, to, cost) = edges[edge];
        let before = starts.iter().filter_map(|&start| least_cost(&ongoing, start, &[from])).min();
        let total = before.zip(least_cost(edges, to, goals)).map(|(a, b)| a + cost + b);
        !goals.contains(&from) && total.is_some() && total == problem.least_cost()
    };
    (0..edges.len()).filter(is_tight).collect()
}

proptest! {
    #![proptest_config(seeded::cases(500))]

    #[test]
    fn all_cheapest_solutions_are_those_of_brute_force(problem in tied_problems()) {
        let mut expected = problem.routes();
        expected.retain(|route| Some(route.0) == problem.least_cost());
        let tight = tight_edges(&problem);
        let arcs = tight.iter().map(|&edge| (problem.edges[edge].0, problem.edges[edge].1));
        let has_cycle = petgraph::algo::is_cyclic_directed(&petgraph::graphmap::DiGraphMap::<_, ()>::from_edges(arcs.clone()));
        let states = BTreeSet::from_iter(arcs.flat_map(<[_; 2]>::from).chain(expected.iter().map(|route| route.1)));
        let mut search = Search::new();
        for graph in problem.graphs() {
            let cheapest = search.all_cheapest(&graph, |&at| problem.estimates[at]).unwrap();
            prop_assert_eq!(cheapest.report().cost(), problem.least_cost());
            let mut found = Vec::from_iter(cheapest.solutions().map(|path| route(&graph, path.unwrap())));
            found.sort();
            prop_assert_eq!(&found, &expected);
            let count = cheapest.count().unwrap();
            prop_assert_eq!(count.to_u128(), (!has_cycle).then_some(expected.len() as u128));
            let mut moves = Vec::from_iter(cheapest.moves().unwrap().iter().map(|step| step.1));
            moves.sort_unstable();
            prop_assert_eq!(&moves, &tight);
            prop_assert_eq!(cheapest.states().len(), states.len());
            prop_assert!(cheapest.states().iter().all(|state| states.contains(state)));
        }
    }

    #[test]
    fn ranked_solutions_are_those_of_brute_force_in_order(
        problem in tied_problems(), max_cost in proptest::option::of(0..20_u32),
    ) {
        let all = problem.routes();
        let expected = Vec::from_iter(all.iter().filter(|route| max_cost.is_none_or(|max| route.0 <= max)).cloned());
        let search = Search::with_limits(max_cost.map_or(Limits::new(), |max| Limits::new().max_cost(max)));
        for graph in problem.graphs() {
            let mut items = Vec::from_iter(search.ranked(&graph, |&at| problem.estimates[at]));
            let halt = items.pop_if(|last| last.is_err()).and_then(Result::err);
            match max_cost {
                Some(_) => prop_assert!(halt == Some(Halt::Limit(Limit::Cost)) || halt.is_none() && all == expected),
                None => prop_assert_eq!(halt, None),
            }
            let mut found = Vec::from_iter(items.into_iter().map(|path| route(&graph, path.unwrap())));
            prop_assert!(found.is_sorted_by_key(|route| route.0));
            found.sort();
            prop_assert_eq!(&found, &expected);
        }
    }

    #[test]
    fn both_agree_with_pathfinding_and_expand_no_more(problem in plain_problems()) {
        let is_goal = |at: &usize| problem.goals.contains(at);
        let mut calls = 0;
        let counted = |&at: &usize| {
            calls += 1;
            successors(&problem.edges, at)
        };
        let bag = astar_bag_collect(&0, counted, |_| 0, is_goal).map_or(Vec::new(), |bag| bag.0);
        let best = yen(&0, |&at| successors(&problem.edges, at), is_goal, 20);
        for graph in problem.graphs() {
            let cheapest = Search::new().all_cheapest(&graph, |_| 0).unwrap();
            let found = BTreeSet::from_iter(cheapest.solutions().map(|path| path.unwrap().states));
            prop_assert_eq!(found, BTreeSet::from_iter(bag.clone()));
            prop_assert!(cheapest.report().stats.expanded <= calls);
            let ranked = Search::new().ranked(&graph, |_| 0).map(|path| path.unwrap());
            let ranked = Vec::from_iter(ranked.map(|path| (path.states, path.cost)));
            // `yen` sometimes skips a path that brute force and we find, so it can only be dearer.
            prop_assert!(best.iter().all(|path| ranked.contains(path)));
            prop_assert!(ranked.iter().zip(&best).all(|(ours, theirs)| ours.1 <= theirs.1));
            prop_assert_eq!(ranked.first().map(|path| path.1), best.first().map(|path| path.1));
        }
    }
}

#[test]
fn an_endless_space_has_its_cheapest_solutions_counted_past_128_bits() {
    let plane = from_successors((0, 0), |&(x, y)| [(x + 1, y), (x, y + 1)], |&at| at == (70, 70));
    let cheapest = Search::new().all_cheapest(&plane, |_| 0).unwrap();
    // 140 choose 70.
    let count = cheapest.count().unwrap();
    assert_eq!(count.to_string(), "93820969697840041204785894580506297666600");
    assert_eq!((count.to_u128(), cheapest.states().len()), (None, 71 * 71));
    assert_eq!(cheapest.solutions().take(3).filter(|path| path.is_ok()).count(), 3);
}

#[test]
fn a_tangle_of_free_cycles_does_not_hold_up_the_list() {
    // Nodes 1 to 30 are all joined at no cost, but lead out only through the start again.
    let moves = |&from: &u32| (0..=30).map(|to| (to, 0)).chain((from == 0).then_some((99, 1)));
    let puzzle = from_costs(0, moves, |&at| at == 99);
    let cheapest = Search::new().all_cheapest(&puzzle, |_| 0).unwrap();
    assert!(cheapest.count().unwrap().is_infinite());
    assert_eq!(Vec::from_iter(cheapest.solutions().map(|path| path.unwrap().states)), [[0, 99]]);
}

#[test]
fn sums_that_differ_only_by_rounding_tie() {
    let edges = [(0, 1, 0.1), (1, 3, 0.2), (0, 2, 0.15), (2, 3, 0.15), (0, 3, 0.3), (3, 4, 1.0)];
    for graph in Graph::in_each_store(&edges, &[4]) {
        let count = Search::new().all_cheapest(&graph, |_| 0.0).unwrap().count();
        assert_eq!(count.unwrap().to_u128(), Some(3));
    }
    let [whole, ..] = Graph::in_each_store(&[(0, 1, 1e13), (0, 1, 1e13 + 1.0)], &[1]);
    assert_eq!(Search::new().all_cheapest(&whole, |_| 0.0).unwrap().solutions().count(), 1);
}

#[test]
fn a_near_miss_is_no_tie_however_long_the_paths() {
    let count = |length: u32, last: [f32; 2]| {
        // Two ways of `length` moves each, on the odd numbers and on the even ones, to their own goals.
        let moves = |&at: &u32| match at {
            0 => vec![(1, 1000.0 / length as f32), (2, 1000.0 / length as f32)],
            _ if at.div_ceil(2) < length => vec![(at + 2, 1000.0 / length as f32)],
            _ => vec![(at + 2, last[at as usize % 2])],
        };
        let puzzle = from_costs(0, moves, |&at| at > 2 * length);
        let cheapest = Search::new().all_cheapest(&puzzle, |_| 0.0).unwrap();
        let count = cheapest.count().unwrap().to_u128().unwrap();
        assert_eq!(cheapest.states().len() as u128, 1 + count * u128::from(length + 1));
        assert!(cheapest.solutions().all(|path| path.is_ok()));
        count
    };
    for length in [1, 7, 1000] {
        assert_eq!([count(length, [0.5, 0.505]), count(length, [0.5, 0.5])], [1, 2], "{length}");
    }
    let edges = [(0, 1, 0.1_f32), (1, 2, 0.6), (0, 2, 0.7), (0, 2, 0.700_002)];
    let [graph, ..] = Graph::in_each_store(&edges, &[2]);
    assert_eq!(Search::new().all_cheapest(&graph, |_| 0.0).unwrap().solutions().count(), 2);
}

#[test]
fn a_stopped_search_gives_no_count() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1)], &[3]);
    let mut search = Search::with_limits(Limits::new().max_expanded(2));
    let cheapest = search.all_cheapest(&graph, |_| 0).unwrap();
    assert_eq!((cheapest.count(), cheapest.solutions().count()), (None, 0));
}

#[test]
fn an_endless_branch_without_a_solution_does_not_hold_up_the_ranking() {
    let puzzle = from_successors(1_u64, |&n| [n + 1, n + 2], |&n| n == 5);
    let mut ranked =
        Search::with_limits(Limits::new().max_expanded(100_000)).ranked(&puzzle, |_| 0);
    let costs = Vec::from_iter(ranked.by_ref().map(|path| path.map(|path| path.cost)));
    assert_eq!(costs, [Ok(2), Ok(3), Ok(3), Ok(3), Ok(4), Err(Halt::Limit(Limit::Expanded))]);
    assert_eq!(ranked.stats().expanded, 100_000);
}

#[test]
fn a_ranking_ends_with_an_error_where_its_costs_overflow() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 200_u8), (1, 2, 1), (1, 2, 100)], &[2]);
    let costs = Search::new().ranked(&graph, |_| 0).map(|path| path.map(|path| path.cost));
    assert_eq!(Vec::from_iter(costs), [Ok(201), Err(SearchError::CostOverflow.into())]);
}

#[test]
fn the_graph_of_all_cheapest_solutions_counts_against_the_memory() {
    let line = from_successors(0_u32, |&n| [n + 1], |&n| n == 10_000);
    let mut search = Search::with_limits(Limits::new().max_memory(1_000_000));
    assert_eq!(search.dijkstra(&line).unwrap().cost(), Some(10_000));
    let report = search.all_cheapest(&line, |_| 0).unwrap().into_report();
    let fewest::Outcome::Stopped(stop) = report.outcome else { panic!("it was not stopped") };
    assert_eq!((stop.limit, stop.lower_bound), (Limit::Memory, Some(10_000)));
    assert_eq!(Halt::Limit(Limit::Cancelled).to_string(), "cancelled");
}
