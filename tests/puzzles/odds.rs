use crate::boards::any_board;
use crate::seeded;
use crate::snakes::plain_throws;
use fewest::puzzles::snakes::{Board, Odds, OddsError, Rules};
use proptest::prelude::*;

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

    let beyond = run_of_sixes(500);
    assert_eq!((beyond.always_ends(), beyond.mean(), beyond.percentile(0.5)), (true, None, None));
}

#[test]
fn a_board_past_the_limit_is_refused() {
    let board = Board::new(50_001, [], Rules::new()).unwrap();
    assert_eq!(Odds::new(&board).unwrap_err(), OddsError::Cells { cells: 50_001 });
}

/// The chance of finishing on each throw, found by pushing chances through the plain rules.
fn lengths(board: &Board, throws: usize) -> Vec<f64> {
    let rules = board.rules();
    let mut sums = vec![0];
    for _ in 0..rules.dice {
        sums = sums.iter().flat_map(|sum| (1..=rules.faces).map(move |face| sum + face)).collect();
    }
    let last = board.cells() as usize;
    let mut matrix = vec![vec![0.0; last + 1]; last];
    for (from, row) in (0..).zip(&mut matrix) {
        let playable = plain_throws(board, from);
        for sum in &sums {
            let to = playable.iter().find(|(pips, _)| pips == sum).map_or(from, |throw| throw.1);
            row[to as usize] += 1.0 / sums.len() as f64;
        }
    }
    let start = Vec::from_iter((0..=board.cells()).map(|cell| f64::from(cell == rules.start)));
    let step = |now: &Vec<f64>| {
        Some(
            (0..=last)
                .map(|to| matrix.iter().zip(now).map(|(row, here)| row[to] * here).sum())
                .collect(),
        )
    };
    std::iter::successors(Some(start), step).take(throws).map(|chances| chances[last]).collect()
}

proptest! {
    #![proptest_config(seeded::cases(120))]

    #[test]
    fn the_odds_match_plain_iteration_under_every_rule(board in any_board()) {
        let (odds, lengths) = (Odds::new(&board).unwrap(), lengths(&board, 1500));
        let finished: f64 = lengths.iter().sum();
        prop_assert!((odds.chance_within(1499.0).unwrap() - finished).abs() < 1e-9);
        if lengths[1400..].iter().sum::<f64>() < 1e-15 {
            prop_assert!((odds.finish_probability() - finished).abs() < 1e-9);
            let moment = |power| (0..).zip(&lengths).map(|(t, p): (i32, _)| f64::from(t).powi(power) * p).sum::<f64>();
            if let Some((mean, variance)) = odds.mean().zip(odds.variance()) {
                prop_assert!((mean - moment(1)).abs() < 1e-8 && (variance + mean * mean - moment(2)).abs() < 1e-5);
            }
            let unfinished = |throws: usize| 1.0 - lengths[..throws].iter().sum::<f64>();
            let second: f64 = (0..1500).map(|t| lengths[t] * unfinished(t + 1) * unfinished(t)).sum();
            prop_assert!((odds.win_chances(3).unwrap().nth(1).unwrap() - second).abs() < 1e-9);
        }
    }
}

#[test]
fn only_cells_that_jumps_lead_to_count_as_targets() {
    let board =
        |count| Board::new(30_000, (0..count).map(|n| (4 * n + 12, 4 * n + 10)), Rules::new());
    assert_eq!(Odds::new(&board(5001).unwrap()).unwrap_err(), OddsError::Targets { targets: 5001 });
}
