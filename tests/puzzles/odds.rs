use fewest::puzzles::snakes::{Board, Dice, Odds, OddsError, Rules};

fn assert_close(found: f64, expected: f64, relative: f64) {
    assert!((found - expected).abs() <= relative * expected.abs(), "{found} is not {expected}");
}

fn classic(rules: Rules) -> Odds {
    Odds::new(&Board::classic().with_rules(rules.start(0)).unwrap()).unwrap()
}

/// Althoen, King and Schilling (1993); Cheteyan, Hengeveld and Jones (2011); VanderPlas (2017).
#[test]
fn the_published_figures_come_out() {
    let odds = classic(Rules::new());
    assert_close(odds.mean().unwrap(), 39.2251223082, 1e-11);
    assert_eq!((odds.percentile(0.5), odds.mode()), (Some(32.0), Some(22)));
    assert_close(odds.chance_within(7.0).unwrap(), 0.00151106, 1e-6);

    let mean = |faces| classic(Rules::new().faces(faces)).mean().unwrap_or(f64::INFINITY);
    assert_eq!((2..40).min_by(|&a, &b| mean(a).total_cmp(&mean(b))), Some(15));
    assert_close(mean(15), 25.81, 2e-4);
}

#[test]
fn a_game_that_may_never_end_has_no_mean() {
    let odds = classic(Rules::new().dice(2));
    assert_close(odds.finish_probability(), 0.639067, 1e-6);
    assert_eq!((odds.always_ends(), odds.mean(), odds.percentile(0.75)), (false, None, None));
    assert_close(odds.win_chances(3).unwrap().sum(), 1.0 - (1.0 - 0.639067_f64).powi(3), 1e-6);
}

/// Only a six avoids a snake to the start, so the game is a wait for that many sixes in a row.
fn run_of_sixes(sixes: u32) -> Odds {
    let snakes = (2..=6 * sixes).filter(|cell| cell % 6 != 1).map(|cell| (cell, 1));
    Odds::new(&Board::new(6 * sixes + 1, snakes, Rules::new()).unwrap()).unwrap()
}

#[test]
fn an_astronomical_game_keeps_its_digits() {
    let (odds, mean) = (run_of_sixes(60), (6_f64.powi(61) - 6.0) / 5.0);
    assert_close(odds.mean().unwrap(), mean, 1e-12);
    assert_close(odds.variance().unwrap(), mean * mean, 1e-11);
    assert_close(odds.percentile(0.5).unwrap(), mean * 2_f64.ln(), 1e-9);
    assert_close(odds.win_chances(4).unwrap().nth(3).unwrap(), 0.25, 1e-9);

    let snakes = (1..=30).map(|step| (2 * step, 1));
    let board = Board::new(61, snakes, Rules::new().faces(2)).unwrap();
    let watch = fewest::Limits::<u32>::new().watch();
    let beyond = Odds::with(&board, &Dice::loaded([1.0, 1e-11]), &watch).unwrap();
    assert_eq!((beyond.always_ends(), beyond.mean(), beyond.percentile(0.5)), (true, None, None));
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let board = Board::new(50_001, [], Rules::new()).unwrap();
    assert_eq!(Odds::new(&board).unwrap_err(), OddsError::Cells { cells: 50_001 });
}

#[test]
fn many_targets_are_refused_only_with_a_long_jump() {
    let odds = |last: (u32, u32)| {
        let jumps = (0..5001).map(|n| (3 * n + 2, 3 * n + 4)).chain([last]);
        Odds::new(&Board::new(16_100, jumps, Rules::new().faces(1)).unwrap())
    };
    assert_eq!(odds((15_010, 16_100)).unwrap_err(), OddsError::Targets { targets: 5001 });
    assert_eq!(odds((15_100, 16_100)).unwrap().mean(), Some(5001.0 + 96.0));
}
