use crate::seeded;
use fewest::puzzles::tiles::{Blank, Patterns, Tiles};
use fewest::study::{audit, census, check_plugin};
use fewest::{Limits, Outcome, Search};
use proptest::prelude::*;

fn any_small_board() -> impl Strategy<Value = Tiles> {
    let size = proptest::sample::select(&[(2, 2), (2, 3), (3, 2)]);
    (size, proptest::sample::select(&[Blank::First, Blank::Last])).prop_flat_map(
        |((rows, columns), blank)| {
            let tiles = Just(Vec::from_iter(0..(rows * columns) as u8)).prop_shuffle();
            (tiles.clone(), proptest::option::of(tiles)).prop_map(move |(tiles, goal)| {
                let puzzle = Tiles::new(rows, columns, &tiles, blank).unwrap();
                goal.map_or(puzzle.clone(), |goal| puzzle.with_goal(&goal).unwrap())
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded::cases(60))]

    #[test]
    fn parity_tells_what_a_search_would(puzzle in any_small_board()) {
        prop_assert_eq!(puzzle.is_solvable(), fewest::bfs(&puzzle).unwrap().cost().is_some());
        prop_assert_eq!(check_plugin(&puzzle.lineup(), &Limits::new()).unwrap().faults, []);
    }
}

fn in_order(rows: usize, columns: usize, blank: Blank) -> Tiles {
    let mut tiles = Vec::from_iter(0..(rows * columns) as u8);
    tiles.rotate_left(usize::from(blank == Blank::Last));
    Tiles::new(rows, columns, &tiles, blank).unwrap()
}

#[test]
fn each_heuristic_is_admissible_and_better_informed_than_the_last() {
    for puzzle in
        [in_order(3, 3, Blank::Last), in_order(2, 4, Blank::First), in_order(4, 2, Blank::Last)]
    {
        let (patterns, limits) = (Patterns::new(&puzzle, &Limits::new()).unwrap(), Limits::new());
        let audits = [
            audit(&puzzle, puzzle.misplaced(), &limits).unwrap(),
            audit(&puzzle, puzzle.manhattan(), &limits).unwrap(),
            audit(&puzzle, puzzle.conflict(), &limits).unwrap(),
            audit(&puzzle, |position| patterns.estimate(position), &limits).unwrap(),
        ];
        assert!(audits.iter().all(|audit| audit.admissible == Some(true)));
        assert!(audits[..3].iter().all(|audit| audit.consistent == Some(true)));
        assert!(audits.is_sorted_by(|a, b| a.informedness < b.informedness));
    }
}

#[test]
fn each_heuristic_is_admissible_wherever_the_goal_has_its_blank() {
    for (rows, columns, blank) in [(3, 3, 1), (3, 3, 4), (3, 3, 6), (2, 4, 2), (4, 2, 5), (2, 2, 1)]
    {
        let mut goal = Vec::from_iter((1..(rows * columns) as u8).rev());
        goal.insert(blank, 0);
        let puzzle =
            Tiles::new(rows, columns, &goal, Blank::Last).unwrap().with_goal(&goal).unwrap();
        let (patterns, limits) = (Patterns::new(&puzzle, &Limits::new()).unwrap(), Limits::new());
        let audits = [
            audit(&puzzle, puzzle.manhattan(), &limits).unwrap(),
            audit(&puzzle, puzzle.conflict(), &limits).unwrap(),
            audit(&puzzle, |position| patterns.estimate(position), &limits).unwrap(),
        ];
        assert!(audits.iter().all(|audit| audit.admissible == Some(true)), "{goal:?}");
        assert!(audits[0].informedness <= audits[2].informedness, "{goal:?}");
    }
}

#[test]
fn the_numbering_holds_on_the_largest_numbered_boards() {
    for puzzle in
        [in_order(3, 4, Blank::Last), in_order(4, 3, Blank::First), in_order(2, 6, Blank::Last)]
    {
        let check = check_plugin(&puzzle.lineup(), &Limits::new().max_expanded(5000)).unwrap();
        assert_eq!(check.faults, []);
    }
}

/// OEIS A089473.
#[test]
fn the_eight_puzzle_has_two_boards_at_depth_31() {
    let census = census(&in_order(3, 3, Blank::Last), &Limits::new()).unwrap();
    assert_eq!((census.states(), &census.depths[29..]), (181_440, &[760, 221, 2][..]));
    assert!(census.bytes < 181_440 * 4 / 8 + 20_000, "{} bytes", census.bytes);
}

#[test]
fn an_impossible_board_takes_no_search() {
    let tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0];
    let puzzle = Tiles::new(4, 4, &tiles, Blank::Last).unwrap();
    let lineup = puzzle.lineup();
    let report = lineup.run(&lineup.default_strategy(), &mut Search::new()).unwrap();
    assert_eq!((report.outcome, report.stats.expanded), (Outcome::Unsolvable, 0));
}
