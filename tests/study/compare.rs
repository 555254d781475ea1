use fewest::puzzles::snakes::{Board, Rules};
use fewest::study::{Comparison, Lineup, Row, Strategy, StudyError, compare};
use fewest::{Limit, Limits, Moves, from_fn};

fn table<P: Moves>(lineup: &Lineup<'_, P>, name: &str, limits: Limits<P::Cost>) -> Comparison {
    compare(lineup, name, &lineup.strategies(), &limits).unwrap()
}

fn row<'a>(comparison: &'a Comparison, name: &str) -> &'a Row {
    comparison.rows.iter().find(|row| row.strategy.to_string() == name).unwrap()
}

fn lure() -> Board {
    Board::new(30, [(2, 20), (9, 30)], Rules::new()).unwrap()
}

#[test]
fn expansions_are_pinned() {
    let counts = |board: Board| {
        Vec::from_iter(
            table(&board.lineup(), "", Limits::new()).rows.iter().map(|row| row.stats.expanded),
        )
    };
    // BFS, bit-bfs, Dijkstra, bidirectional, A* with each of four heuristics, weighted A*, greedy, IDA*.
    assert_eq!(counts(Board::classic()), [65, 77, 77, 70, 77, 7, 65, 7, 7, 7, 7]);
    assert_eq!(counts(lure()), [3, 7, 14, 2, 14, 3, 3, 2, 2, 2, 2]);
    assert_eq!(counts(Board::new(19, [], Rules::new()).unwrap())[..3], [13, 13, 18]);
}

#[test]
fn sums_say_how_often_by_how_much_and_where_first() {
    let mut total = Comparison::default();
    for (name, board) in [("classic", Board::classic()), ("lure", lure()), ("again", lure())] {
        total.merge(table(&board.lineup(), name, Limits::new()));
    }
    let naive = row(&total, "astar with naive");
    assert_eq!(
        (naive.instances, naive.non_optimal, naive.excess, naive.worst_excess),
        (3, 2, 2.0, 1.0)
    );
    assert_eq!(naive.first_non_optimal.as_deref(), Some("lure"));
    assert_eq!((row(&total, "bfs").non_optimal, row(&total, "bfs").cost), (0, 11.0));
}

#[test]
fn optimality_is_unknown_until_an_exact_search_finishes() {
    let board = Board::classic();
    let greedy = |limits| {
        compare(&board.lineup(), "", &[Strategy::named("greedy")], &limits).unwrap().rows[0].unknown
    };
    assert_eq!((greedy(Limits::new().max_expanded(10)), greedy(Limits::new())), (1, 0));
}

#[test]
fn a_false_claim_of_admissibility_is_caught_by_the_other_rows() {
    let board = lure();
    let lineup = Lineup::new(&board)
        .admissible_heuristic("liar", || board.naive())
        .heuristic("hopeless", || |_: &u32| u32::MAX);
    let table = table(&lineup, "", Limits::new());
    assert_eq!(row(&table, "astar with liar").non_optimal, 1);
    assert_eq!(row(&table, "astar with hopeless").non_optimal, 1);
}

#[test]
fn bfs_is_not_assumed_optimal_where_moves_differ_in_cost() {
    let puzzle = from_fn(0, |&n| [((), n + 1, 1), ((), n + 2, 5)], |&n| n == 2);
    assert_eq!(row(&table(&Lineup::new(&puzzle), "", Limits::new()), "bfs").excess, 3.0);
}

#[test]
fn a_hopeless_row_is_stopped_and_the_others_go_on() {
    let walled = Board::new(40, (30..36).map(|cell| (cell, 2)), Rules::new()).unwrap();
    let table = table(&walled.lineup(), "", Limits::new());
    let ida = row(&table, "ida with relaxed");
    assert_eq!((ida.limit, ida.stats.expanded), (Some(Limit::Expanded), 1_000));
    assert_eq!(table.rows.iter().filter(|row| row.unsolvable == 1).count(), table.rows.len() - 1);
}

#[test]
fn a_hopeless_row_does_a_small_share_of_the_work_unless_it_was_singled_out() {
    // Paths over open ground are countless, and the goal is at the far end of a detour.
    let side = 150_i32;
    let steps = |&(x, y): &(i32, i32)| {
        let is_open = move |&(x, y): &(i32, i32)| {
            (0..side).contains(&x) && (0..side).contains(&y) && (x != side / 2 || y == side - 1)
        };
        [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(is_open)
    };
    let field = fewest::from_successors((0, 0), steps, |&at| at == (side - 1, 0));
    let lineup = Lineup::new(&field)
        .admissible_heuristic("across", || |&(x, _): &(i32, i32)| x.abs_diff(side - 1));
    let table = table(&lineup, "", Limits::new());
    let (ida, all) =
        (row(&table, "ida with across"), table.rows.iter().map(|row| row.stats.expanded));
    assert!(ida.stopped == 1 && 4 * ida.stats.expanded < all.sum());

    let walled = Board::new(40, (30..36).map(|cell| (cell, 2)), Rules::new()).unwrap();
    let alone = compare(&walled.lineup(), "", &[Strategy::named("ida")], &Limits::new()).unwrap();
    assert_eq!(alone.rows[0].stats.expanded, 100_000);
}

#[test]
fn an_excess_has_no_false_digits() {
    let puzzle = fewest::from_costs(0, |&n| [(n + 2, 1000.3_f32), (n + 1, 500.1)], |&n| n == 2);
    let table = table(&Lineup::new(&puzzle), "", Limits::new());
    assert_eq!((row(&table, "bfs").cost, row(&table, "bfs").excess), (1000.3, 0.1));
}

#[test]
fn what_a_lineup_lacks_is_an_error() {
    let board = lure();
    let run =
        |strategy| compare(&Lineup::new(&board), "", &[strategy], &Limits::new()).unwrap_err();
    assert!(matches!(run(Strategy::named("bidirectional")), StudyError::NotReversible));
    assert!(run(Strategy::named("astar").heuristic("x")).to_string().contains("has zero"));
}

#[cfg(feature = "formats")]
#[test]
fn a_name_is_only_ever_text() {
    use fewest::report;
    let (board, name) = (lure(), "=1+1 <script>\"&\x1b[2J");
    let lineup = board.lineup();
    let mut total = table(&lineup, name, Limits::new());
    total.merge(total.clone());
    assert!(report::csv(&total).contains("\"'=1+1"));
    let page = report::html(&total, &lineup, name, &Limits::new()).unwrap();
    assert_eq!(page.matches("<script>").count(), 1);
    let svg = lineup.figure(name, None).unwrap().to_svg();
    assert!(svg.contains("&lt;script&gt;"));
    assert!(
        [report::table(&total), report::json(&total), page, svg]
            .iter()
            .all(|text| !text.contains('\x1b'))
    );
}

#[cfg(feature = "formats")]
#[test]
fn a_puzzle_without_a_picture_still_has_its_page() {
    let puzzle = from_fn(0, |&n| [((), n + 1, 1)], |&n| n == 2);
    let lineup = Lineup::new(&puzzle);
    let page =
        fewest::report::html(&table(&lineup, "", Limits::new()), &lineup, "count", &Limits::new())
            .unwrap();
    assert!(page.contains("There is no replay: this puzzle has no picture"));
    assert!(page.contains("from 0 to a goal, such as 2") && page.contains("2 moves, cost 2"));
    assert!(
        page.contains("<table>") && page.contains("class=\"bar\"") && !page.contains("<script>")
    );
}

#[cfg(feature = "formats")]
#[test]
fn a_search_too_long_to_repeat_after_cancelling_keeps_its_answer() {
    use std::cell::Cell;
    // The goal is there for the comparison, and gone for the page, whose search is then endless.
    let (goal, cancel) = (Cell::new(3), fewest::Cancel::new());
    let puzzle = from_fn(1_u64, |&n| [((), n + 1, 1)], |&n| n == goal.get());
    let (lineup, limits) = (Lineup::new(&puzzle), Limits::new().cancelled_by(&cancel));
    let table = table(&lineup, "", limits.clone());
    goal.set(0);
    cancel.cancel();
    let page = fewest::report::html(&table, &lineup, "", &limits).unwrap();
    assert!(page.contains("solution costs 2.") && page.contains("again was stopped by Ctrl-C"));
}

#[test]
fn a_false_claim_of_unit_costs_is_an_error() {
    let puzzle = from_fn(0, |&n| [((), n + 1, 1), ((), n + 2, 5)], |&n| n == 2);
    let lineup = Lineup::new(&puzzle).unit_costs();
    assert_eq!(compare(&lineup, "", &[], &Limits::new()), Err(StudyError::NotUnitCosts));
}
