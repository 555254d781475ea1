//! Every figure of `Odds`, under every rule and with loaded dice, against a plain sum and a simulation.

use crate::boards::any_board;
use crate::seeded;
use crate::snakes::plain_throws;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fewest::Limits;
use fewest::puzzles::snakes::{Board, Dice, Finish, Odds, OddsError, Rules, Throw};
use proptest::prelude::*;

#[derive(Debug)]
struct Game {
    board: Board,
    weights: Vec<u32>,
    again: Option<u32>,
}

/// What the games come to, on average.
struct Tally {
    lengths: Vec<f64>,
    visits: Vec<f64>,
    uses: Vec<f64>,
}

impl Game {
    fn dice(&self) -> Dice {
        let dice = Dice::loaded(Vec::from_iter(self.weights.iter().map(|&it| f64::from(it))));
        self.again.into_iter().fold(dice, Dice::again)
    }

    fn odds(&self) -> Result<Odds, OddsError> {
        Odds::with(&self.board, &self.dice(), &Limits::<u32>::new().watch())
    }

    /// Sums of the dice, each as often as it is likely.
    fn sums(&self) -> Vec<u32> {
        let faces = (1..).zip(&self.weights).flat_map(|(face, &times)| vec![face; times as usize]);
        (0..self.board.rules().dice).fold(vec![0], |sums, _| {
            sums.iter().flat_map(|sum| faces.clone().map(move |face| sum + face)).collect()
        })
    }

    /// Where a throw ends, and the places in the board's list of the jumps that it takes.
    fn throw(&self, from: u32, pips: u32) -> (u32, Vec<usize>) {
        let board = &self.board;
        let to = plain_throws(board, from).into_iter().find(|throw| throw.0 == pips);
        let jumps =
            board.landing(from, Throw(pips)).into_iter().flat_map(|it| board.jumps_taken(it));
        let places = jumps.map(|jump| board.jumps().binary_search(&jump).unwrap());
        (to.map_or(from, |throw| throw.1), places.collect())
    }

    fn tally(&self) -> Tally {
        let (cells, jumps) = (self.board.cells() as usize, self.board.jumps().len());
        Tally { lengths: vec![0.0; 1001], visits: vec![0.0; cells + 1], uses: vec![0.0; jumps] }
    }

    /// Pushes chances through the rules for 1,000 turns, or until next to nothing is left.
    fn summed(&self) -> Tally {
        let (mut tally, last, sums) = (self.tally(), self.board.cells() as usize, self.sums());
        let throws = Vec::from_iter((0..last as u32).map(|from| {
            let chance =
                |pips| sums.iter().filter(|&&sum| sum == pips).count() as f64 / sums.len() as f64;
            let throws = self.board.rules().throws();
            Vec::from_iter(throws.map(|pips| (pips, chance(pips), self.throw(from, pips))))
        }));
        let mut now = vec![0.0; last + 1];
        now[self.board.rules().start as usize] = 1.0;
        tally.lengths[0] = now[last];
        for turn in 1..tally.lengths.len() {
            (0..last).for_each(|cell| tally.visits[cell] += now[cell]);
            let mut ended = vec![0.0; last + 1];
            while now[..last].iter().sum::<f64>() > 1e-17 {
                let mut again = vec![0.0; last + 1];
                for (from, here) in now[..last].iter().enumerate().filter(|it| *it.1 > 0.0) {
                    for (pips, chance, (to, jumps)) in &throws[from] {
                        let goes_on = self.again == Some(*pips) && *to as usize != last;
                        (if goes_on { &mut again } else { &mut ended })[*to as usize] +=
                            here * chance;
                        jumps.iter().for_each(|&jump| tally.uses[jump] += here * chance);
                    }
                }
                now = again;
            }
            (tally.lengths[turn], now) = (ended[last], ended);
        }
        tally
    }

    fn simulated(&self, games: u32) -> Tally {
        let (mut tally, sums, share) = (self.tally(), self.sums(), 1.0 / f64::from(games));
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let throws =
            Vec::from_iter((0..self.board.cells()).map(|from| {
                Vec::from_iter(sums.iter().map(|&pips| (pips, self.throw(from, pips))))
            }));
        for _ in 0..games {
            let (mut cell, mut turns, mut begins_turn) = (self.board.rules().start, 0, true);
            while cell != self.board.cells() {
                if begins_turn {
                    turns += 1;
                    tally.visits[cell as usize] += share;
                }
                let (pips, (to, jumps)) =
                    &throws[cell as usize][random.next_u32() as usize % sums.len()];
                jumps.iter().for_each(|&jump| tally.uses[jump] += share);
                (cell, begins_turn) = (*to, self.again != Some(*pips));
            }
            tally.lengths[turns] += share;
        }
        tally
    }

    fn assert_agrees(&self, tally: &Tally, tolerance: f64) {
        let odds = self.odds().unwrap();
        let assert_near = |what: &str, found: f64, expected: f64| {
            assert!(
                (found - expected).abs() <= tolerance * expected.max(1.0),
                "{what}: {found} is not {expected}"
            );
        };
        let moment =
            |power| (0..).zip(&tally.lengths).map(|(t, p)| f64::from(t).powi(power) * p).sum();
        assert_near("mean", odds.mean().unwrap(), moment(1));
        assert_near("square", odds.variance().unwrap() + odds.mean().unwrap().powi(2), moment(2));
        assert_near("within", odds.chance_within(20.0).unwrap(), tally.lengths[..=20].iter().sum());
        let distribution = odds.distribution().unwrap();
        assert!((distribution.iter().sum::<f64>() - 1.0).abs() < 1.001e-9);
        distribution.iter().zip(&tally.lengths).for_each(|(&a, &b)| assert_near("length", a, b));
        odds.visits().zip(&tally.visits).for_each(|(a, &b)| assert_near("visits", a.unwrap(), b));
        odds.uses().zip(&tally.uses).for_each(|(a, &b)| assert_near("uses", a.unwrap(), b));
    }
}

fn any_game() -> impl Strategy<Value = Game> {
    any_board().prop_flat_map(|board| {
        let Rules { faces, dice, .. } = *board.rules();
        let weights = proptest::collection::vec(0..3_u32, faces as usize);
        (weights, proptest::option::of(1..=faces)).prop_filter_map(
            "no turn ends",
            move |(weights, again)| {
                let again = again.filter(|_| dice == 1);
                let ends =
                    (1..).zip(&weights).any(|(face, &weight)| weight > 0 && again != Some(face));
                ends.then(|| Game { board: board.clone(), weights, again })
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded::cases(100))]

    #[test]
    fn every_figure_matches_a_plain_sum(game in any_game()) {
        let (odds, tally) = (game.odds().unwrap(), game.summed());
        let finished: f64 = tally.lengths.iter().sum();
        prop_assert!((odds.chance_within(1000.0).unwrap() - finished).abs() < 1e-9);
        if tally.lengths[900..].iter().sum::<f64>() < 1e-15 {
            prop_assert!((odds.finish_probability() - finished).abs() < 1e-9);
            let unfinished = |turns: usize| 1.0 - tally.lengths[..turns].iter().sum::<f64>();
            let second = (0..1000).map(|t| tally.lengths[t] * unfinished(t + 1) * unfinished(t));
            prop_assert!((odds.win_chances(3).unwrap().nth(1).unwrap() - second.sum::<f64>()).abs() < 1e-9);
        }
        if finished > 1.0 - 1e-13 {
            game.assert_agrees(&tally, 1e-8);
        }
    }
}

#[test]
fn every_figure_matches_a_simulation() {
    let bouncing = Board::classic().with_rules(Rules::new().finish(Finish::Bounce)).unwrap();
    for game in [
        Game { board: Board::classic(), weights: vec![1; 6], again: Some(6) },
        Game { board: bouncing, weights: vec![1, 0, 2, 1, 1, 3], again: None },
    ] {
        game.assert_agrees(&game.simulated(40_000), 0.03);
    }
}

/// It is long enough for walks to be cut, and for the window of chances to move.
#[test]
fn a_long_board_of_short_jumps_matches_a_plain_sum() {
    let jumps = (1..60).map(|n| (40 * n, if n % 2 == 0 { 40 * n + 13 } else { 40 * n - 11 }));
    let board = Board::new(2450, jumps, Rules::new().finish(Finish::Overshoot)).unwrap();
    let game = Game { board, weights: vec![1; 6], again: None };
    game.assert_agrees(&game.summed(), 1e-8);
}

#[test]
fn the_mean_without_a_jump_is_that_of_the_board_without_it() {
    let (board, dice, watch) =
        (Board::classic(), Dice::fair().again(6), Limits::<u32>::new().watch());
    let means = Odds::means_without(&board, &dice, &watch).unwrap();
    for (&jump, mean) in board.jumps().iter().zip(means).step_by(6) {
        let game = Game { board: board.without(jump), weights: vec![1; 6], again: Some(6) };
        assert_eq!(game.board.jumps().len(), 18);
        assert!((game.summed().visits.iter().sum::<f64>() - mean.unwrap()).abs() < 1e-8, "{jump}");
    }
}

#[test]
fn a_turn_that_never_ends_is_one_turn_or_no_game() {
    let odds = |cells| {
        let board = Board::new(cells, [], Rules::new()).unwrap();
        Game { board, weights: vec![0, 0, 0, 0, 0, 1], again: Some(6) }.odds().unwrap()
    };
    assert_eq!((odds(61).mean(), odds(61).distribution()), (Some(1.0), Some(vec![0.0, 1.0])));
    assert_eq!((odds(62).mean(), odds(62).finish_probability()), (None, 0.0));
}
