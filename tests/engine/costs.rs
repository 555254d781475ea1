//! Cases where a search is easily, and silently, wrong.

use crate::graph::{ALL, EXACT, Graph, MEMORYLESS, run, run_in};
use fewest::{Cost, Limits, Outcome, Pair, Search, SearchError, Time, from_fn};
use std::time::Duration;

fn assert_costs<C: Cost>(
    algorithms: &[&str],
    edges: &[(usize, usize, C)],
    goal: usize,
    expected: Result<Option<C>, SearchError>,
) {
    for graph in Graph::in_each_store(edges, &[goal]) {
        for algorithm in algorithms {
            let cost = run(algorithm, &graph, Limits::new()).map(|report| report.cost());
            // Compared as text, since NaN is not equal to itself.
            assert_eq!(format!("{cost:?}"), format!("{expected:?}"), "{algorithm} on {graph:?}");
        }
    }
}

#[test]
fn a_sum_that_overflows_does_not_wrap_into_a_bargain() {
    assert_costs(&EXACT, &[(0, 1, 200_u8), (1, 2, 100), (0, 2, 250)], 2, Ok(Some(250)));
}

#[test]
fn the_greatest_cost_can_be_paid() {
    assert_costs(&ALL, &[(0, 1, 200_u8), (1, 2, 55)], 2, Ok(Some(255)));
}

#[test]
fn an_only_path_that_overflows_is_an_error() {
    assert_costs(&ALL, &[(0, 1, 200_u8), (1, 2, 100)], 2, Err(SearchError::CostOverflow));
    assert_costs(&ALL, &[(0, 1, f64::MAX), (1, 2, f64::MAX)], 2, Err(SearchError::CostOverflow));
    assert_costs(&ALL, &[(0, 1, f64::INFINITY)], 1, Err(SearchError::CostOverflow));
}

#[test]
fn an_overflow_towards_a_state_reached_anyway_leaves_the_proof_standing() {
    let edges = [(0, 1, 200_u8), (1, 2, 100), (0, 3, 201), (3, 2, 1)];
    // IDA* remembers no states, and so cannot tell.
    let remembering = Vec::from_iter(ALL.into_iter().filter(|name| !name.starts_with("ida")));
    assert_costs(&remembering, &edges, 9, Ok(None));
}

#[test]
fn negative_and_nan_costs_are_errors() {
    assert_costs(&ALL, &[(0, 1, 1), (1, 2, -3)], 2, Err(SearchError::InvalidCost("-3".into())));
    assert_costs(&ALL, &[(0, 1, f32::NAN)], 1, Err(SearchError::InvalidCost("NaN".into())));
}

#[test]
fn floats_need_no_wrapper() {
    assert_costs(
        &EXACT,
        &[(0, 1, 0.5), (1, 2, 0.25), (0, 2, 0.8), (0, 0, -0.0)],
        2,
        Ok(Some(0.75)),
    );
}

#[test]
fn zero_cost_cycles_end() {
    let cycle = [(0, 1, 0), (1, 2, 0), (2, 0, 0), (2, 2, 0), (2, 3, 4)];
    assert_costs(&ALL, &cycle, 3, Ok(Some(4)));
    assert_costs(&ALL, &cycle, 9, Ok(None));
}

#[test]
fn of_parallel_moves_the_one_paid_for_is_reported() {
    for graph in Graph::in_each_store(&[(0, 1, 5), (0, 1, 2), (0, 1, 7)], &[1]) {
        for algorithm in ALL {
            let report = run(algorithm, &graph, Limits::new()).unwrap();
            let path = report.solution().unwrap();
            assert_eq!((&path.moves[..], path.cost), (&[1][..], 2), "{algorithm}");
        }
    }
}

#[test]
fn an_inconsistent_heuristic_reopens_and_still_gives_the_optimum() {
    let edges = [(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)];
    for graph in Graph::in_each_store(&edges, &[3]) {
        let report = fewest::astar(&graph, |&node| [9, 6, 0, 0][node]).unwrap();
        assert_eq!((report.cost(), report.stats.reopened), (Some(9), 1));
    }
}

#[test]
fn bad_estimates_and_weights_are_errors() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 1.0), (1, 2, 1.0)], &[2]);
    for algorithm in ["astar", "weighted", "greedy", "ida", "anytime", "beam"] {
        for bad_at in [0, 1] {
            let heuristic = |&node: &usize| if node == bad_at { -1.0 } else { 0.0 };
            let result = run_in(&mut Search::new(), algorithm, &graph, heuristic);
            assert_eq!(result, Err(SearchError::InvalidEstimate("-1".into())), "{algorithm}");
        }
    }
    for weight in [0.5, f64::NAN, f64::INFINITY] {
        let result = Search::new().weighted_astar(&graph, |_| 0.0, weight);
        assert!(matches!(result, Err(SearchError::InvalidWeight(_))));
    }
}

#[test]
fn the_greatest_estimate_prunes() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 1.0), (1, 2, 1.0)], &[9]);
    for (algorithm, dead_end) in [("astar", f64::MAX), ("greedy", f64::INFINITY), ("ida", f64::MAX)]
    {
        let heuristic = |&node: &usize| if node == 1 { dead_end } else { 0.0 };
        let report = run_in(&mut Search::new(), algorithm, &graph, heuristic).unwrap();
        assert_eq!((report.outcome, report.stats.expanded), (Outcome::Unsolvable, 1));
    }
}

#[test]
fn an_index_past_the_count_is_an_error() {
    let [_, graph, _] = Graph::in_each_store(&[(0, 500, 1), (500, 1, 1)], &[1]);
    for algorithm in ALL.into_iter().filter(|name| !MEMORYLESS.contains(name)) {
        assert_eq!(
            run(algorithm, &graph, Limits::new()),
            Err(SearchError::Misnumbered("500".into()))
        );
    }
}

#[test]
fn moves_that_change_between_calls_are_an_error() {
    let calls = std::cell::Cell::new(0);
    let fickle = from_fn(0, |_| [((), calls.replace(calls.get() + 1) + 1, 1)], |&n| n == 1);
    assert_eq!(fewest::bfs(&fickle), Err(SearchError::UnplayablePath));
}

#[test]
fn states_need_not_be_copied_ordered_or_printed() {
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Word(String);
    let grow = |word: &Word| ["a", "b"].map(|end| ((), Word(word.0.clone() + end), 1_u8));
    let puzzle = from_fn(Word(String::new()), grow, |word| word.0 == "abba");
    assert_eq!(fewest::dijkstra(&puzzle).unwrap().cost(), Some(4));
}

#[test]
fn a_numbering_that_loses_the_start_is_an_error() {
    struct Halved;
    impl fewest::Numbering<usize> for Halved {
        fn count(&self) -> usize {
            9
        }
        fn index(&self, n: &usize) -> usize {
            n / 2
        }
        fn state_at(&self, index: usize) -> usize {
            index * 2
        }
    }
    impl fewest::Moves for Halved {
        type State = usize;
        type Move = ();
        type Cost = u8;
        fn start(&self) -> usize {
            1
        }
        fn is_goal(&self, n: &usize) -> bool {
            *n == 2
        }
        fn moves(&self, n: &usize, mut emit: impl FnMut((), usize, u8)) {
            emit((), n + 2, 1)
        }
        fn numbering(&self) -> Option<impl fewest::Numbering<usize>> {
            Some(self)
        }
    }
    assert_eq!(fewest::dijkstra(&Halved), Err(SearchError::Misnumbered("1".into())));
}

#[test]
fn a_cost_may_be_wider_than_64_bits() {
    let huge = 1_u128 << 100;
    let cost =
        |edges: &[_]| fewest::dijkstra(&Graph::in_each_store(edges, &[2])[0]).map(|r| r.cost());
    assert_eq!(cost(&[(0, 2, huge + 3), (0, 1, huge), (1, 2, 2)]), Ok(Some(huge + 2)));
    assert_eq!(cost(&[(0, 1, u128::MAX), (1, 2, 1)]), Err(SearchError::CostOverflow));
}

#[test]
fn durations_add_to_the_nanosecond() {
    let time = |seconds, nanos| Time(Duration::new(seconds, nanos));
    let edges = [(0, 2, time(1 << 40, 3)), (0, 1, time(1 << 40, 0)), (1, 2, time(0, 2))];
    let [graph, ..] = Graph::in_each_store(&edges, &[2]);
    assert_eq!(fewest::dijkstra(&graph).unwrap().cost(), Some(time(1 << 40, 2)));
    assert_eq!(fewest::text::cost(time(1, 500_000_000)), "1.5s");
}

#[test]
fn an_overflow_in_the_second_half_of_a_pair_hides_no_cheaper_path() {
    let edges = [(0, 1, Pair(1_u8, 200_u8)), (1, 2, Pair(1, 200)), (0, 2, Pair(9, 0))];
    assert_costs(&EXACT, &edges, 2, Err(SearchError::CostOverflow));
    let undefined = from_fn(0, |_| [((), 1, Pair(1, f64::NAN))], |&n| n == 1);
    let message = fewest::dijkstra(&undefined).unwrap_err().to_string();
    assert!(message.starts_with("a move costs (1, NaN);"), "{message}");
}

#[test]
fn floor_of_never_rounds_up() {
    assert_eq!(f32::floor_of(0.1), 0.1_f32.next_down());
    assert_eq!(f32::floor_of(0.5), 0.5);
    assert_eq!(Time::floor_of(1.9e-9), Time(Duration::from_nanos(1)));
    assert_eq!(Time::floor_of(0.3), Time(Duration::from_millis(300)));
}

#[test]
fn a_near_miss_is_not_within_a_cost_limit() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 1000.0_f32), (1, 2, 0.505)], &[2]);
    for algorithm in ALL {
        let report = run(algorithm, &graph, Limits::new().max_cost(1000.5)).unwrap();
        assert_eq!(report.stopped(), Some(fewest::Limit::Cost), "{algorithm}");
    }
}
