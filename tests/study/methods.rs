//! Algorithms that are added to a line-up by name.

use fewest::puzzles::snakes::{Board, Rules};
use fewest::study::{Finds, Method, Strategy, StudyError, check_plugin, compare};
use fewest::{Limits, Search, solver};

fn lure() -> Board {
    Board::new(30, [(2, 20), (9, 30)], Rules::new()).unwrap()
}

#[test]
fn an_added_algorithm_is_compared_and_its_claim_is_checked() {
    let board = lure();
    let lineup = board.lineup().method(Method::blind("deep", Finds::LeastCost, |_| solver::dfs()));
    let table = compare(&lineup, "", &lineup.strategies(), &Limits::new()).unwrap();
    let row = table.rows.last().unwrap();
    assert_eq!((row.strategy.to_string(), row.non_optimal), ("deep".to_owned(), 1));
    let check = check_plugin(&lineup, &Limits::new()).unwrap();
    assert_eq!(check.methods, [("deep".to_owned(), None)]);
    assert_eq!(check.faults[0].to_string(), "from 1, deep finds 11 but a plain search finds 2");
}

#[test]
fn an_unknown_name_is_an_error_and_never_another_algorithm() {
    let result = lure().lineup().run(&Strategy::named("deep"), &mut Search::new());
    assert!(matches!(result, Err(StudyError::UnknownAlgorithm { .. })), "{result:?}");
}

#[test]
fn merging_pairs_rows_by_strategy() {
    let board = lure();
    let table = |names: &[&str]| {
        let strategies = Vec::from_iter(names.iter().map(|name| Strategy::named(name)));
        compare(&board.lineup(), "", &strategies, &Limits::new()).unwrap()
    };
    let mut total = table(&["bfs", "dijkstra"]);
    total.merge(table(&["dfs", "dijkstra", "bfs"]));
    let rows =
        total.rows.iter().map(|row| (row.strategy.name(), row.instances, row.stats.expanded));
    assert_eq!(Vec::from_iter(rows), [("bfs", 2, 6), ("dijkstra", 2, 28), ("dfs", 1, 11)]);
}

#[test]
fn merging_keeps_one_row_where_the_default_heuristic_differs() {
    let board = lure();
    let table = |default| {
        let lineup = board.lineup().prefer_heuristic(move || default);
        compare(&lineup, "", &[Strategy::named("greedy")], &Limits::new()).unwrap()
    };
    let mut total = table("naive");
    total.merge(table("relaxed"));
    assert_eq!((total.rows.len(), &total.rows[0].strategy.heuristic), (1, &None));
}
