//! Several threads give what one does.

use crate::seeded;
use fewest::puzzles::tiles::{Blank, Position, Tiles};
use fewest::solver::threaded_ida;
use fewest::study::{census, threaded_census};
use fewest::{Cancel, Limit, Limits, Moves, Outcome, Search, from_fn};
use proptest::prelude::*;

/// The 8-puzzle after a walk that these choices steer.
fn scrambled(choices: &[usize]) -> Tiles {
    let board = |tiles: &[u8]| Tiles::new(3, 3, tiles, Blank::First).unwrap();
    let solved = board(&[0, 1, 2, 3, 4, 5, 6, 7, 8]);
    let end = choices.iter().fold(solved.start(), |position, choice| {
        let mut next = Vec::new();
        solved.moves(&position, |_, to, _| next.push(to));
        next[choice % next.len()]
    });
    board(&Vec::from_iter(end.tiles()))
}

/// So weak that most searches are long enough to start threads.
fn weak(puzzle: &Tiles) -> impl Fn(&Tiles, &Position) -> u16 + Sync + use<> {
    let manhattan = puzzle.manhattan();
    move |_, position| manhattan(position) * 3 / 4
}

proptest! {
    #![proptest_config(seeded::cases(12))]

    #[test]
    fn ida_finds_the_very_solution_of_one_thread(
        choices in proptest::collection::vec(0..12_usize, 300), threads in 2..5_usize,
    ) {
        let puzzle = scrambled(&choices);
        let [one, many] = [1, threads]
            .map(|threads| Search::new().solve(&puzzle, threaded_ida(weak(&puzzle), threads)).unwrap());
        prop_assert_eq!(many.cost(), fewest::astar(&puzzle, puzzle.manhattan()).unwrap().cost());
        prop_assert_eq!(many.solution(), one.solution());
    }
}

#[test]
fn ida_keeps_to_the_limits() {
    let puzzle = Tiles::new(3, 3, &[8, 6, 7, 2, 5, 4, 3, 0, 1], Blank::Last).unwrap();
    let cases = [
        (Limits::new().max_expanded(100_000), Limit::Expanded),
        (Limits::new().max_cost(26), Limit::Cost),
    ];
    for (limits, limit) in cases {
        let report =
            Search::with_limits(limits).solve(&puzzle, threaded_ida(weak(&puzzle), 3)).unwrap();
        let Outcome::Stopped(stop) = report.outcome else { panic!("{limit} did not stop it") };
        assert!(stop.limit == limit && stop.lower_bound <= Some(31), "{stop:?}");
        assert!(limit != Limit::Expanded || report.stats.expanded == 100_000, "{:?}", report.stats);
    }
}

#[test]
fn ida_is_cancelled_from_one_of_its_own_threads() {
    let (cancel, caller) = (Cancel::new(), std::thread::current().id());
    let endless =
        from_fn(0_u64, |&n| [1, 2].map(|bit| ((), n.wrapping_mul(2) + bit, 1_u32)), |_| false);
    let heuristic = |_: &_, _: &u64| {
        if std::thread::current().id() != caller {
            cancel.cancel();
        }
        0
    };
    let mut search = Search::with_limits(Limits::new().cancelled_by(&cancel));
    let report = search.solve(&endless, threaded_ida(heuristic, 2)).unwrap();
    assert_eq!(report.stopped(), Some(Limit::Cancelled));
}

#[test]
fn a_census_is_the_same_numbered_or_hashed_and_whole_or_stopped() {
    let numbered = scrambled(&[]);
    let hashed =
        from_fn(1_u32, |&n| [2, 3, 5].map(|k| ((), (n * k + 1) % 200_003, 1_u16)), |_| false);
    for limits in [Limits::new(), Limits::new().max_expanded(100_000)] {
        let (one, many) =
            (census(&numbered, &limits).unwrap(), threaded_census(&numbered, &limits, 3).unwrap());
        assert_eq!((many.depths, many.stopped), (one.depths, one.stopped));
        let (one, many) =
            (census(&hashed, &limits).unwrap(), threaded_census(&hashed, &limits, 3).unwrap());
        assert_eq!((many.depths, many.stopped), (one.depths, one.stopped));
    }
}
