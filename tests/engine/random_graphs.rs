//! Every algorithm, in every store, against `pathfinding` and petgraph.

use crate::graph::{ALL, EXACT, Graph, MEMORYLESS, run_in, solver_of};
use crate::random::{Edges, NODES, edges, least_cost, problems};
use crate::seeded;
use fewest::{Limit, Limits, Outcome, Search, SearchError};
use petgraph::graphmap::DiGraphMap;
use proptest::prelude::*;
use std::ops::ControlFlow;

fn fewest_moves(edges: &Edges, starts: &[usize], goals: &[usize]) -> Option<usize> {
    let unit = edges.iter().map(|&(from, to, _)| (from, to, 1)).collect();
    starts.iter().filter_map(|&start| least_cost(&unit, start, goals)).min().map(|n| n as usize)
}

/// The fewest moves of any path that costs at most `max`, by Bellman and Ford's rounds.
fn fewest_moves_within(edges: &Edges, goal: usize, max: u32) -> Option<usize> {
    let mut costs = [u32::MAX / 2; NODES];
    costs[0] = 0;
    (1..NODES).find(|_| {
        let before = costs;
        edges.iter().for_each(|&(from, to, cost)| costs[to] = costs[to].min(before[from] + cost));
        costs[goal] <= max
    })
}

proptest! {
    #![proptest_config(seeded::cases(600))]

    #[test]
    fn every_algorithm_keeps_its_guarantee(problem in problems()) {
        let (edges, goals, least) = (&problem.edges, &problem.goals, problem.least_cost());
        let estimates = &problem.estimates;
        // One `Search` for all runs, so that anything left in a buffer would show.
        let mut search = Search::with_limits(Limits::new().max_expanded(20_000));
        for algorithm in ALL {
            let mut reports = Vec::new();
            for graph in problem.graphs() {
                let (solver, mut expansions) = (solver_of(algorithm, |&at| estimates[at]), [0; NODES]);
                Search::with_limits(Limits::new().max_expanded(100)).observed_by(|&at: &usize| {
                    expansions[at] += 1;
                    ControlFlow::Continue(())
                }).solve(&graph.clone(), solver).unwrap();
                if ["greedy", "dfs", "beam", "bfs", "dijkstra"].contains(&algorithm) {
                    prop_assert!(expansions.iter().all(|&count| count <= 1), "{}", algorithm);
                }
                let report = run_in(&mut search, algorithm, &graph, |&at| estimates[at]).unwrap();
                let path = match &report.outcome {
                    Outcome::Solved(path) => Some(path),
                    Outcome::Stopped(stop) => Some(&stop.partial),
                    Outcome::Unsolvable => None,
                };
                let improved = report.improvements.iter().map(|found| &found.states);
                let best = matches!(report.outcome, Outcome::Stopped(_)).then(|| improved.clone().next_back());
                let paths = path.map(|path| &path.states).into_iter().chain(improved).chain(best.flatten());
                let replayed = Vec::from_iter(paths.flat_map(|states| &states[..states.len() - 1]));
                let re_emitted = replayed.iter().map(|&at| edges.iter().filter(|e| e.0 == *at).count());
                prop_assert_eq!(report.stats.expanded, graph.calls.get() - replayed.len() as u64);
                prop_assert_eq!(report.stats.generated, graph.emitted.get() - re_emitted.sum::<usize>() as u64);
                path.inspect(|path| graph.replay(path));

                match &report.outcome {
                    Outcome::Unsolvable => prop_assert_eq!(least, None),
                    Outcome::Stopped(stop) => {
                        prop_assert!(MEMORYLESS.contains(&algorithm) && algorithm != "ida-table");
                        if algorithm == "ida" {
                            prop_assert!(stop.lower_bound.unwrap() <= least.unwrap_or(u32::MAX));
                        }
                    }
                    Outcome::Solved(path) => {
                        prop_assert!(goals.contains(path.states.last().unwrap()));
                        match algorithm {
                            "bfs" | "iddfs" => {
                                let fewest = fewest_moves(edges, &problem.starts, goals);
                                prop_assert_eq!(Some(path.moves.len()), fewest);
                            }
                            "weighted" => prop_assert!(path.cost <= 2 * least.unwrap()),
                            "greedy" | "dfs" | "beam" => {}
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
                    Outcome::Solved(path) => {
                        prop_assert!(path.cost <= max);
                        if ["bfs", "iddfs"].contains(&algorithm) {
                            prop_assert_eq!(Some(path.moves.len()), fewest_moves_within(&edges, goal, max));
                        }
                    }
                    Outcome::Unsolvable => prop_assert_eq!(least, None),
                    Outcome::Stopped(stop) if stop.limit == Limit::Cost => {
                        prop_assert!(stop.partial.cost <= max);
                        if EXACT.contains(&algorithm) {
                            prop_assert!((max..=least.unwrap_or(u32::MAX)).contains(&stop.lower_bound.unwrap()));
                        }
                        let may_miss = ["greedy", "dfs", "beam"].contains(&algorithm);
                        prop_assert!(may_miss || least.is_none_or(|least| least > max), "{}", algorithm);
                    }
                    Outcome::Stopped(_) => prop_assert!(MEMORYLESS.contains(&algorithm)),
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
            for algorithm in ["dijkstra", "bidirectional", "anytime"] {
                match run_in(&mut Search::new(), algorithm, &graph, |_| 0) {
                    Ok(report) => prop_assert_eq!(report.cost().map(u32::from), least),
                    Err(error) => {
                        prop_assert_eq!(error, SearchError::CostOverflow);
                        prop_assert!(least.is_none_or(|least| least > 255));
                    }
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
