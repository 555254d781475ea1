use fewest::puzzles::snakes::{Board, Rules};
use fewest::study::{audit, census};
use fewest::{Limit, Limits, Moves, from_fn};

#[test]
fn an_audit_tells_inconsistent_from_inadmissible() {
    let edges = [(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)];
    let moves = |&at: &usize| edges.into_iter().filter(move |e| e.0 == at).map(|e| ((), e.1, e.2));
    let audit =
        audit(&from_fn(0, moves, |&at| at == 3), |&at| [9, 6, 0, 0][at], &Limits::new()).unwrap();
    assert_eq!((audit.admissible, audit.consistent), (Some(true), Some(false)));
    assert_eq!(
        audit.inconsistency.map(|drop| (drop.from, drop.to, drop.cost)),
        Some(((1, 6), (2, 0), 3))
    );
    assert_eq!(audit.informedness, Some(15.0 / 18.0));
}

#[test]
fn part_of_a_space_proves_faults_but_never_their_absence() {
    let endless = from_fn(0_u32, |&n| [((), n + 1, 1_u32)], |&n| n == 5);
    let verdict = |estimate: fn(&u32) -> u32| {
        let audit = audit(&endless, estimate, &Limits::new().max_expanded(20)).unwrap();
        assert_eq!((audit.stopped, audit.informedness), (Some(Limit::Expanded), None));
        (audit.admissible, audit.consistent)
    };
    assert_eq!(verdict(|&n| 5_u32.saturating_sub(n)), (None, None));
    assert_eq!(verdict(|&n| 2 * 5_u32.saturating_sub(n)), (Some(false), Some(false)));
}

#[test]
fn rounding_is_no_overestimate() {
    let tenths = from_fn(0, |&n| (n < 10).then_some(((), n + 1, 0.1)), |&n| n == 10);
    let audit = audit(&tenths, |&n| f64::from(10 - n) * 0.1, &Limits::new()).unwrap();
    assert_eq!((audit.admissible, audit.consistent), (Some(true), Some(true)));
}

#[test]
fn a_census_is_the_same_numbered_or_hashed() {
    let ladders = (2..40_000).step_by(7).map(|cell| (cell, cell * 13 % 40_000 + 1));
    let board = Board::new(40_000, ladders, Rules::new()).unwrap();
    let moves = |cell: &u32| {
        let mut moves = Vec::new();
        board.moves(cell, |throw, to, cost| moves.push((throw, to, cost)));
        moves
    };
    let numbered = census(&board, &Limits::new()).unwrap();
    assert_eq!(
        numbered.depths,
        census(&from_fn(1, moves, |_| true), &Limits::new()).unwrap().depths
    );
    assert!(numbered.depths.iter().any(|&count| count > 2000), "no layer became a bit set");
}

#[test]
fn a_stopped_census_lists_only_complete_depths() {
    let board = Board::new(100, [], Rules::new()).unwrap();
    let stopped =
        |limits| census(&board, &limits).map(|census| (census.depths, census.stopped)).unwrap();
    assert_eq!(stopped(Limits::new().max_expanded(3)), (vec![1, 6], Some(Limit::Expanded)));
    assert_eq!(stopped(Limits::new().max_cost(2)), (vec![1, 6, 6], Some(Limit::Cost)));
}
