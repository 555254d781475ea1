//! Pausing, continuing and tracing, in every algorithm.

use crate::graph::{ALL, Graph, run_in, solver_of};
use crate::limits::Endless;
use crate::random::problems;
use crate::seeded;
use fewest::puzzles::snakes::{Board, Rules};
use fewest::solver::{self, Arrival, Direction, Event, Score, Solver};
use fewest::{Budget, Limit, Limits, Moves, Outcome, Progress, Report, Run, Search, SearchError};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::HashMap;
use std::time::Duration;

fn finish<P: Moves>(
    run: &mut Run<P, impl Solver<P>>,
    puzzle: &P,
    budgets: &[Budget],
) -> Report<P::State, P::Move, P::Cost> {
    let advances = budgets.iter().cycle().map(|&budget| {
        let before = run.stats().expanded;
        let progress = run.advance(puzzle, budget).unwrap();
        if let (Progress::Paused, Budget::Expansions(count)) = (&progress, budget) {
            assert_eq!(run.stats().expanded, before + count);
        }
        progress
    });
    let mut reports = advances.filter_map(|progress| match progress {
        Progress::Paused => None,
        Progress::Finished(report) => Some(report),
    });
    reports.next().unwrap()
}

fn budgets(most: u64) -> impl Strategy<Value = Vec<Budget>> {
    let time = (0..50_u64).prop_map(|micros| Budget::Time(Duration::from_micros(micros)));
    let budget = prop_oneof![3 => (0..most).prop_map(Budget::Expansions), 1 => time];
    vec(budget, 0..5).prop_map(|some| [&some[..], &[Budget::Expansions(1)]].concat())
}

fn limits() -> impl Strategy<Value = Limits<u32>> {
    let usual = || Limits::new().max_expanded(500);
    prop_oneof![
        Just(usual()),
        (0..12_u64).prop_map(move |most| usual().max_expanded(most)),
        (0..30_u32).prop_map(move |most| usual().max_cost(most)),
    ]
}

proptest! {
    #![proptest_config(seeded::cases(200))]

    #[test]
    fn however_a_run_is_cut_up_its_report_is_that_of_one_call(
        problem in problems(), budgets in budgets(4), limits in limits(),
    ) {
        let heuristic = |&at: &usize| problem.estimates[at];
        for (graph, algorithm) in problem.graphs().iter().flat_map(|graph| ALL.map(|name| (graph, name))) {
            let whole = run_in(&mut Search::with_limits(limits.clone()), algorithm, graph, heuristic);
            let mut run = Run::with_limits(solver_of(algorithm, heuristic), limits.clone());
            prop_assert_eq!(Ok(finish(&mut run, graph, &budgets)), whole.clone(), "{}", algorithm);
            prop_assert_eq!(run.advance(graph, Budget::Unlimited), whole.map(Progress::Finished));
        }
    }

    #[test]
    fn events_tell_all_that_the_counters_count_and_change_nothing(
        problem in problems(), untraced in 0..3_u64, limits in limits(),
    ) {
        let heuristic = |&at: &usize| problem.estimates[at];
        for (graph, algorithm) in problem.graphs().iter().flat_map(|graph| ALL.map(|name| (graph, name))) {
            let mut run = Run::with_limits(solver_of(algorithm, heuristic), limits.clone());
            let _ = run.advance(graph, Budget::Expansions(untraced));
            let (mut expanded, mut generated) = (run.stats().expanded, run.stats().generated);
            let mut source = None;
            let progress = run.advance_traced(graph, Budget::Unlimited, |event| match event {
                Event::Expanded(visit) => {
                    assert_eq!(visit.parent.is_some(), visit.step.is_some());
                    assert!(visit.parent.is_some() || visit.score.g == 0);
                    (expanded, source) = (expanded + 1, Some((*visit.state, visit.score.g)));
                }
                Event::Generated(visit, _) => {
                    let (parent, paid) = source.unwrap();
                    let (from, to, cost) = problem.edges[*visit.step.unwrap()];
                    assert_eq!(visit.parent, Some(&parent));
                    match visit.direction {
                        Direction::Forward => {
                            assert_eq!((from, to, paid + cost), (parent, *visit.state, visit.score.g));
                        }
                        Direction::Backward => assert_eq!((from, to), (*visit.state, parent)),
                    }
                    generated += 1;
                }
                _ => {}
            });
            let Ok(Progress::Finished(traced)) = progress else { panic!("{progress:?}") };
            let whole = run_in(&mut Search::with_limits(limits.clone()), algorithm, graph, heuristic);
            let whole = whole.unwrap();
            prop_assert_eq!((expanded, generated), (whole.stats.expanded, whole.stats.generated));
            prop_assert_eq!(traced, whole);
        }
    }

    #[test]
    fn the_head_of_the_frontier_is_expanded_next(problem in problems()) {
        let heuristic = |&at: &usize| problem.estimates[at];
        for (graph, algorithm) in problem.graphs().iter().flat_map(|graph| ALL.map(|name| (graph, name))) {
            let limits = Limits::new().max_expanded(100);
            let mut run = Run::with_limits(solver_of(algorithm, heuristic), limits);
            let mut progress = run.advance(graph, Budget::Expansions(0));
            while progress == Ok(Progress::Paused) {
                let (frontier, solutions) = (run.frontier(graph, usize::MAX), run.improvements().len());
                if ["dijkstra", "astar", "weighted", "greedy", "anytime"].contains(&algorithm) {
                    prop_assert!(frontier.is_sorted_by_key(|next| next.score.f));
                }
                let (mut expanded, mut begins_round) = (None, false);
                progress = run.advance_traced(graph, Budget::Expansions(1), |event| {
                    begins_round |= matches!(event, Event::Bound(_));
                    if let Event::Expanded(visit) = event {
                        expanded = Some((*visit.state, visit.score, visit.direction));
                    }
                });
                let head = frontier.first().map(|next| (next.state, next.score, next.direction));
                if expanded.is_some() && !begins_round && run.improvements().len() == solutions {
                    prop_assert_eq!(expanded, head, "{}", algorithm);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded::cases(12))]

    #[test]
    fn long_runs_keep_their_counters_when_cut_up_and_stop_at_the_same_byte(
        budgets in budgets(700), max_memory in 20_000..900_000_usize,
    ) {
        let ladders = (2..50_000).step_by(97).map(|cell| (cell, cell * 31 % 49_000 + 3));
        let board = Board::new(50_000, ladders, Rules::new()).unwrap();
        let limits = Limits::new().max_memory(max_memory).max_expanded(8000);
        for algorithm in ALL {
            let whole = run_in(&mut Search::with_limits(limits.clone()), algorithm, &board, |_| 0);
            let mut run = Run::with_limits(solver_of(algorithm, |_| 0), limits.clone());
            prop_assert_eq!(Ok(finish(&mut run, &board, &budgets)), whole, "{}", algorithm);
        }
    }
}

#[test]
fn a_tracer_is_told_what_became_of_each_successor() {
    let edges = [(0, 1, 1), (0, 2, 5), (0, 4, 1), (1, 2, 1), (1, 0, 1), (2, 3, 1)];
    for graph in Graph::in_each_store(&edges, &[3]) {
        let mut run = Run::new(solver::weighted_astar(|_, &at| [2, 2, 1, 0, u32::MAX][at], 2.0));
        let mut arrivals = HashMap::new();
        let _ = run.advance_traced(&graph, Budget::Unlimited, |event| {
            if let Event::Generated(visit, arrival) = event {
                arrivals.insert(*visit.step.unwrap(), (arrival, visit.score));
            }
        });
        let kinds = [0, 1, 2, 3, 4].map(|edge| arrivals[&edge].0);
        use Arrival::{Duplicate, Improved, New, Pruned};
        assert_eq!(kinds, [New, New, Pruned, Improved, Duplicate]);
        assert_eq!(arrivals[&3].1, Score { g: 2, h: 1, f: 4 });
    }
}

#[test]
fn iterative_deepening_announces_each_bound() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 4), (1, 2, 3)], &[2]);
    for (algorithm, expected) in [("ida", [1, 5, 7]), ("iddfs", [0, 1, 2])] {
        let mut bounds = Vec::new();
        let mut run = Run::new(solver_of(algorithm, |&at: &usize| u32::from(at < 2)));
        let _ = run.advance_traced(&graph, Budget::Unlimited, |event| {
            if let Event::Bound(bound) = event {
                bounds.push(bound);
            }
        });
        assert_eq!(bounds, expected);
    }
}

#[test]
fn a_timeout_covers_all_of_a_runs_work() {
    let limits = Limits::new().timeout(Duration::from_millis(3));
    let mut run = Run::with_limits(solver::bfs(), limits);
    let report = finish(&mut run, &Endless, &[Budget::Expansions(10)]);
    assert!(matches!(report.outcome, Outcome::Stopped(stop) if stop.limit == Limit::Timeout));
}

#[test]
fn a_run_lives_beside_its_puzzle_and_can_go_to_another_thread() {
    struct Game {
        board: Board,
        run: Run<Board>,
    }
    let heuristic = |board: &Board, &cell: &u32| u32::from(cell < board.cells());
    let mut game =
        Game { board: Board::classic(), run: Run::new(Box::new(solver::astar(heuristic))) };
    assert_eq!(game.run.advance(&game.board, Budget::Expansions(5)), Ok(Progress::Paused));
    assert_eq!(game.run.closest(&game.board).unwrap().moves.len(), 1);
    let rest = std::thread::spawn(move || finish(&mut game.run, &game.board, &[Budget::Unlimited]));
    assert_eq!(rest.join().unwrap().cost(), Some(7));
}

#[test]
fn a_run_refuses_a_puzzle_that_is_numbered_otherwise() {
    let [hashed, numbered, _] = Graph::in_each_store(&[(0, 9, 1), (9, 2, 1)], &[2]);
    let mut run = Run::new(solver::dijkstra());
    assert_eq!(run.advance(&numbered, Budget::Expansions(1)), Ok(Progress::Paused));
    assert_eq!(run.frontier(&hashed, 9), []);
    assert_eq!(run.advance(&hashed, Budget::Unlimited), Err(SearchError::PuzzleChanged));
}

#[test]
fn ties_go_to_the_least_estimate_and_then_to_the_first_to_come() {
    let order = |algorithm, estimates: [u32; 8]| {
        let edges = [(0, 1, 1), (0, 2, 1), (0, 3, 2), (0, 4, 1), (0, 5, 2), (1, 6, 1), (6, 7, 9)];
        let orders = Graph::in_each_store(&edges, &[7]).map(|graph| {
            let (mut order, solver) = (Vec::new(), solver_of(algorithm, |&at| estimates[at]));
            let tracer = |event: Event<usize, _, _>| {
                if let Event::Expanded(visit) = event {
                    order.push(*visit.state);
                }
            };
            Search::new().solve_traced(&graph, solver, tracer).unwrap();
            order
        });
        assert!(orders.iter().all(|order| *order == orders[0]));
        orders[0].clone()
    };
    assert_eq!(order("dijkstra", [0; 8]), [0, 1, 2, 4, 3, 5, 6]);
    assert_eq!(order("astar", [0, 1, 1, 0, 1, 0, 0, 0]), [0, 3, 5, 1, 6, 2, 4]);
    assert_eq!(order("greedy", [0, 1, 1, 1, 1, 1, 2, 0]), [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn the_peak_of_the_frontier_counts_the_last_expansion() {
    let lure = Board::new(30, [(2, 20), (9, 30)], Rules::new()).unwrap();
    assert_eq!(fewest::astar(&lure, lure.relaxed()).unwrap().stats.peak_frontier, 7);
    let fan = Vec::from_iter((1..=5).map(|to| (0, to, 1)));
    for algorithm in ALL.into_iter().filter(|&name| name != "bidirectional") {
        let [graph, ..] = Graph::in_each_store(&fan, &[1]);
        let stats = run_in(&mut Search::new(), algorithm, &graph, |_| 0).unwrap().stats;
        assert_eq!(stats.peak_frontier, 5, "{algorithm}");
    }
}

#[test]
fn a_tracer_that_comes_late_makes_bfs_repeat_nothing() {
    let chain = Vec::from_iter((0..60).map(|at| (at, at + 1, 2)));
    for graph in Graph::in_each_store(&chain, &[60]) {
        let (mut run, mut g) = (Run::new(solver::bfs()), None);
        assert_eq!(run.advance(&graph, Budget::Expansions(50)), Ok(Progress::Paused));
        let _ = run.advance_traced(&graph, Budget::Expansions(1), |event| {
            if let Event::Expanded(visit) = event {
                g = Some(visit.score.g);
            }
        });
        // One call is for the move that led to the state.
        assert_eq!((g, graph.calls.get()), (Some(100), 52));
    }
}

#[test]
fn reserving_and_restarting_change_no_report() {
    let boards = [50_000, 300, 90_000].map(|cells| Board::new(cells, [], Rules::new()).unwrap());
    let mut run: Run<Board> = Run::new(Box::new(solver::dijkstra()));
    for (board, room) in boards.iter().zip([10, 5000, 90_000]) {
        run.restart(Box::new(solver::dijkstra()));
        run.reserve(board, room);
        assert_eq!(Ok(finish(&mut run, board, &[Budget::Unlimited])), fewest::dijkstra(board));
    }
}

#[test]
fn a_run_can_be_stopped_from_outside() {
    let mut run = Run::new(solver::dijkstra());
    assert_eq!(run.advance(&Endless, Budget::Expansions(5)), Ok(Progress::Paused));
    let Outcome::Stopped(stop) = run.stop(&Endless, Limit::Cancelled).unwrap().outcome else {
        panic!()
    };
    assert_eq!((stop.limit, stop.partial.cost, stop.lower_bound), (Limit::Cancelled, 4, Some(4)));
}

#[test]
fn searches_and_their_results_can_be_sent_and_shared() {
    fn shared<T: Send + Sync>(value: T) -> T {
        value
    }
    let (board, mut search) =
        (Board::classic(), shared(Search::with_limits(shared(Limits::new()))));
    let distances = shared(search.distances(&board).unwrap());
    assert_eq!(distances.cost(&100), shared(search.bfs(&board)).unwrap().cost());
    assert_eq!(shared(search.by_cost(&board)).count(), distances.iter().count());
}

#[test]
fn a_trace_does_not_list_the_moves_of_a_hub_for_each_successor() {
    let listings = std::cell::Cell::new(0);
    let moves = |&from: &u32| {
        listings.set(listings.get() + u32::from(from == 0));
        let spokes = (1..=5000).filter(move |_| from == 0);
        spokes.flat_map(|to| [("dear", to, 2), ("cheap", to, 1), ("later", to, 1)])
    };
    let hub = fewest::from_fn(0, moves, |_| false);
    let (mut run, mut steps) = (Run::new(solver::dijkstra()), Vec::new());
    for _ in 0..=5000 {
        let _ = run.advance_traced(&hub, Budget::Expansions(1), |event| {
            if let Event::Expanded(visit) = event {
                steps.extend(visit.step.copied());
            }
        });
    }
    assert_eq!(steps, ["cheap"; 5000]);
    assert!(listings.get() < 10, "{}", listings.get());
}
