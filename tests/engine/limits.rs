//! Limits, cancelling and observers, in every algorithm.

use crate::graph::{ALL, EXACT, Graph, run, run_in};
use fewest::{Cancel, Limit, Limits, Moves, Outcome, Reversible, Search, SearchResult, Stop};
use std::ops::ControlFlow;
use std::time::Duration;

/// Counts up for ever, away from a goal that is as endless backwards.
pub struct Endless;

impl Moves for Endless {
    type State = i64;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> i64 {
        0
    }

    fn is_goal(&self, n: &i64) -> bool {
        *n == -1
    }

    fn moves(&self, n: &i64, mut emit: impl FnMut((), i64, u32)) {
        emit((), n + 1, 1);
    }
}

impl Reversible for Endless {
    fn goals(&self, mut emit: impl FnMut(i64)) {
        emit(-1);
    }

    fn moves_into(&self, n: &i64, mut emit: impl FnMut(i64, u32)) {
        emit(n - 1, 1);
    }
}

fn stop_of(result: SearchResult<Endless>) -> (Stop<i64, (), u32>, fewest::Stats) {
    let report = result.unwrap();
    match report.outcome {
        Outcome::Stopped(stop) => (stop, report.stats),
        other => panic!("not stopped: {other:?}"),
    }
}

#[test]
fn expansions_are_limited_exactly_and_zero_means_zero() {
    for algorithm in ALL {
        for most in [0, 1, 255, 256, 1000] {
            let (stop, stats) = stop_of(run(algorithm, &Endless, Limits::new().max_expanded(most)));
            assert_eq!((stop.limit, stats.expanded), (Limit::Expanded, most), "{algorithm}");
            assert!(stop.partial.moves.len() as u64 <= most, "{algorithm}");
            assert!(most < 255 || stop.partial.moves.len() > 20, "{algorithm}");
            assert_eq!(stop.lower_bound.is_some(), EXACT.contains(&algorithm));
        }
    }
}

#[test]
fn no_time_or_memory_means_no_expansion() {
    for algorithm in ALL {
        let (stop, stats) =
            stop_of(run(algorithm, &Endless, Limits::new().timeout(Duration::ZERO)));
        assert_eq!((stop.limit, stats.expanded), (Limit::Timeout, 0));
        let (stop, stats) = stop_of(run(algorithm, &Endless, Limits::new().max_memory(0)));
        assert_eq!((stop.limit, stats.expanded), (Limit::Memory, 0));
    }
}

#[test]
fn an_endless_space_stops_at_each_limit() {
    for algorithm in ALL {
        let (stop, _) = stop_of(run(algorithm, &Endless, Limits::new().max_cost(40)));
        // From both ends, each side goes half of the way.
        let reach = if algorithm == "bidirectional" { 20 } else { 40 };
        assert_eq!((stop.limit, stop.partial.cost), (Limit::Cost, reach), "{algorithm}");
        let (stop, stats) = stop_of(run(algorithm, &Endless, Limits::new().max_memory(8000)));
        assert!(stop.limit == Limit::Memory && stats.bytes > 8000, "{algorithm}");
        let soon = Limits::new().timeout(Duration::from_millis(2));
        assert_eq!(stop_of(run(algorithm, &Endless, soon)).0.limit, Limit::Timeout);
    }
}

#[test]
fn another_thread_can_cancel() {
    for algorithm in ALL {
        let cancel = Cancel::new();
        let (started, has_started) = std::sync::mpsc::sync_channel(1);
        let limits = Limits::new().cancelled_by(&cancel);
        let searching = std::thread::spawn(move || {
            let mut search = Search::with_limits(limits).observed_by(|_: &i64| {
                started.try_send(()).ok();
                ControlFlow::Continue(())
            });
            run_in(&mut search, algorithm, &Endless, |_| 0)
        });
        has_started.recv().unwrap();
        cancel.cancel();
        assert_eq!(stop_of(searching.join().unwrap()).0.limit, Limit::Cancelled);
    }
}

#[test]
fn an_observer_sees_each_expansion_and_can_stop_the_search() {
    for algorithm in ALL {
        let mut seen = 0;
        let mut search = Search::new().observed_by(|&n: &i64| {
            seen += u64::from(n != 5);
            if n == 5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (stop, stats) = stop_of(run_in(&mut search, algorithm, &Endless, |_| 0));
        drop(search);
        assert_eq!((stop.limit, stats.expanded), (Limit::Observer, seen), "{algorithm}");
    }
}

#[test]
fn the_partial_path_leads_to_the_lowest_estimate() {
    let edges = [(0, 1, 1), (0, 2, 1), (1, 3, 9), (2, 4, 1), (4, 5, 1), (5, 6, 20)];
    let [graph, ..] = Graph::in_each_store(&edges, &[6]);
    let mut search = Search::with_limits(Limits::new().max_expanded(3));
    let report = search.astar(&graph, |&node| [3, 1, 2, 9, 2, 2, 0][node]).unwrap();
    let Outcome::Stopped(stop) = report.outcome else { panic!("not stopped") };
    assert_eq!((stop.partial.states, stop.lower_bound), (vec![0, 1], Some(4)));
}

#[test]
fn a_start_that_is_a_goal_needs_no_expansion() {
    for graph in Graph::in_each_store(&[(0, 1, 1)], &[0]) {
        for algorithm in ALL {
            let limits = Limits::new().max_expanded(0).max_cost(0);
            assert_eq!(run(algorithm, &graph, limits).unwrap().cost(), Some(0), "{algorithm}");
        }
    }
}

#[test]
fn stopped_distances_hold_only_what_is_settled() {
    for graph in Graph::in_each_store(&[(0, 1, 1), (0, 2, 9), (1, 2, 1)], &[]) {
        let mut search = Search::with_limits(Limits::new().max_expanded(1));
        let distances = search.distances(&graph).unwrap();
        assert_eq!(distances.stopped(), Some(Limit::Expanded));
        assert_eq!(distances.iter().collect::<Vec<_>>(), [(0, 0)]);
        assert_eq!(distances.cost(&2), None);
    }
}

#[test]
fn distances_hold_the_state_on_which_an_observer_stops() {
    for graph in Graph::in_each_store(&[(0, 1, 1), (0, 2, 9), (1, 2, 1), (2, 3, 1)], &[]) {
        let until_two = |&node: &usize| match node {
            2 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        let distances = Search::new().observed_by(until_two).distances(&graph).unwrap();
        assert_eq!(distances.iter().collect::<Vec<_>>(), [(0, 0), (1, 1), (2, 2)]);
        assert_eq!(distances.path(&2).unwrap().unwrap().states, [0, 1, 2]);
    }
}

#[test]
fn bfs_under_a_cost_limit_pays_for_the_cheapest_of_parallel_moves() {
    for graph in Graph::in_each_store(&[(0, 1, 5), (0, 1, 2), (1, 2, 1)], &[2]) {
        assert_eq!(run("bfs", &graph, Limits::new().max_cost(5)).unwrap().cost(), Some(3));
    }
}

#[test]
fn a_cost_limit_allows_for_rounding_but_not_for_a_whole_unit() {
    let costs = |first: f64, second, max| {
        let [graph, ..] = Graph::in_each_store(&[(0, 1, first), (1, 2, second)], &[2]);
        ALL.map(|algorithm| run(algorithm, &graph, Limits::new().max_cost(max)).unwrap().cost())
    };
    assert_eq!(costs(0.1, 0.2, 0.3), [Some(0.1 + 0.2); ALL.len()]);
    assert_eq!(costs(1e14, 1.0, 1e14), [None; ALL.len()]);
}

#[test]
fn limits_can_be_changed_between_searches() {
    let mut search = Search::with_limits(Limits::new().max_expanded(3));
    assert_eq!(search.bfs(&Endless).unwrap().stats.expanded, 3);
    let report = search.set_limits(Limits::new().max_expanded(7)).bfs(&Endless).unwrap();
    assert_eq!(report.stats.expanded, 7);
}
