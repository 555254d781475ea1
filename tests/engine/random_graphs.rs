//! Every algorithm, in every store, against `pathfinding` and petgraph.

use crate::graph::{ALL, EXACT, Graph, run_in};
use crate::seeded;
use fewest::{Limit, Limits, Outcome, Search};
use petgraph::graphmap::DiGraphMap;
use proptest::collection::vec;
use proptest::prelude::*;

const NODES: usize = 12;
type Edges = Vec<(usize, usize, u32)>;

fn edges() -> impl Strategy<Value = Edges> {
    let cost = prop_oneof![0..4_u32, 0..30_u32];
    vec((0..NODES, 0..NODES, cost), 0..36)
}

fn least_cost(edges: &Edges, from: usize, goals: &[usize]) -> Option<u32> {
    let successors = |&at: &usize| edges.iter().filter(move |e| e.0 == at).map(|e| (e.1, e.2));
    pathfinding::prelude::dijkstra(&from, successors, |at| goals.contains(at)).map(|found| found.1)
}

fn fewest_moves(edges: &Edges, goals: &[usize]) -> Option<usize> {
    let successors = |&at: &usize| edges.iter().filter(move |e| e.0 == at).map(|e| e.1);
    pathfinding::prelude::bfs(&0, successors, |at| goals.contains(at)).map(|path| path.len() - 1)
}

proptest! {
    #![proptest_config(seeded::cases(600))]

    #[test]
    fn every_algorithm_keeps_its_guarantee(
        edges in edges(),
        goals in vec(1..NODES, 1..3),
        percents in vec(0..=100_u32, NODES),
    ) {
        let least = least_cost(&edges, 0, &goals);
        // A random share of the true cost: admissible, and seldom consistent.
        let estimates: Vec<u32> = (0..NODES)
            .map(|node| least_cost(&edges, node, &goals).unwrap_or(50) * percents[node] / 100)
            .collect();
        // One `Search` for all runs, so that anything left in a buffer would show.
        let mut search = Search::with_limits(Limits::new().max_expanded(20_000));
        for algorithm in ALL {
            let mut reports = Vec::new();
            for graph in Graph::in_each_store(&edges, &goals) {
                let report = run_in(&mut search, algorithm, &graph, |&at| estimates[at]).unwrap();
                let path = match &report.outcome {
                    Outcome::Solved(path) => Some(path),
                    Outcome::Stopped(stop) => Some(&stop.partial),
                    Outcome::Unsolvable => None,
                };
                let replayed = path.map_or(&[][..], |path| &path.states[..path.moves.len()]);
                let re_emitted = replayed.iter().map(|at| edges.iter().filter(|e| e.0 == *at).count());
                prop_assert_eq!(report.stats.expanded, graph.calls.get() - replayed.len() as u64);
                prop_assert_eq!(report.stats.generated, graph.emitted.get() - re_emitted.sum::<usize>() as u64);
                path.inspect(|path| graph.replay(path));

                match &report.outcome {
                    Outcome::Unsolvable => prop_assert_eq!(least, None),
                    Outcome::Stopped(stop) => {
                        prop_assert_eq!(algorithm, "ida");
                        prop_assert!(least.is_none() || stop.lower_bound <= least);
                    }
                    Outcome::Solved(path) => {
                        prop_assert!(goals.contains(path.states.last().unwrap()));
                        match algorithm {
                            "bfs" => prop_assert_eq!(Some(path.moves.len()), fewest_moves(&edges, &goals)),
                            "weighted" => prop_assert!(path.cost <= 2 * least.unwrap()),
                            "greedy" => prop_assert_eq!(report.stats.reopened, 0),
                            _ => prop_assert_eq!(Some(path.cost), least, "{}", algorithm),
                        }
                    }
                }
                reports.push((report.outcome, report.stats.expanded, report.stats.stored));
            }
            prop_assert!(reports.iter().all(|report| *report == reports[0]), "{}", algorithm);
        }
    }

    #[test]
    fn a_cost_limit_hides_no_solution_within_it(edges in edges(), goal in 1..NODES, max in 0..25_u32) {
        let least = least_cost(&edges, 0, &[goal]);
        for graph in Graph::in_each_store(&edges, &[goal]) {
            for algorithm in ALL {
                let mut search = Search::with_limits(Limits::new().max_cost(max).max_expanded(20_000));
                match run_in(&mut search, algorithm, &graph, |_| 0).unwrap().outcome {
                    Outcome::Solved(path) => prop_assert!(path.cost <= max),
                    Outcome::Unsolvable => prop_assert_eq!(least, None),
                    Outcome::Stopped(stop) if stop.limit == Limit::Cost => {
                        prop_assert!(stop.partial.cost <= max);
                        prop_assert!(least.is_none() || stop.lower_bound <= least);
                        let exact = EXACT.contains(&algorithm);
                        prop_assert!(!exact || least.is_none_or(|least| least > max));
                    }
                    Outcome::Stopped(_) => prop_assert_eq!(algorithm, "ida"),
                }
            }
        }
    }

    #[test]
    fn narrow_costs_give_the_optimum_or_say_that_it_overflows(edges in edges(), goal in 1..NODES) {
        let wide: Edges = edges.iter().map(|&(from, to, cost)| (from, to, cost * 8)).collect();
        let narrow: Vec<_> = wide.iter().map(|&(from, to, cost)| (from, to, cost as u8)).collect();
        let least = least_cost(&wide, 0, &[goal]);
        for graph in Graph::in_each_store(&narrow, &[goal]) {
            for algorithm in ["dijkstra", "bidirectional"] {
                match run_in(&mut Search::new(), algorithm, &graph, |_| 0) {
                    Ok(report) => prop_assert_eq!(report.cost().map(u32::from), least),
                    Err(_) => prop_assert!(least.is_none_or(|least| least > 255)),
                }
            }
        }
    }

    #[test]
    fn distances_match_petgraph_with_float_costs(edges in edges()) {
        let edges: Vec<_> = edges.iter().map(|&(a, b, cost)| (a, b, f64::from(cost) / 7.0)).collect();
        let mut dearest_first = edges.clone();
        dearest_first.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut rival = DiGraphMap::<usize, f64>::from_edges(dearest_first);
        rival.add_node(0);
        let expected = petgraph::algo::dijkstra(&rival, 0, None, |edge| *edge.2);
        for graph in Graph::in_each_store(&edges, &[1]) {
            let distances = Search::new().distances(&graph).unwrap();
            prop_assert_eq!(distances.iter().count(), expected.len());
            for node in 0..NODES {
                prop_assert_eq!(distances.cost(&node), expected.get(&node).copied());
                let path = distances.path(&node).unwrap().inspect(|path| graph.replay(path));
                prop_assert_eq!(path.map(|path| path.cost), distances.cost(&node));
            }
        }
    }
}
