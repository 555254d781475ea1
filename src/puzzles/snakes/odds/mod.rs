//! How long a real game takes, from the Markov chain and not from simulation.

mod chain;
mod dice;
mod error;
mod game;
mod lengths;
mod limits;
mod spread;
mod system;
mod visits;

pub use dice::Dice;
pub use error::OddsError;
pub use game::Game;

use super::{Board, Cell};
use crate::{Limit, Limits, Watch};
use chain::Chain;
use lengths::Lengths;
use limits::{MAX_CELLS, MAX_MOVES, MAX_TARGETS, SHORT_JUMP};
use system::System;
use visits::Visits;

/// The chances of one player's game. A throw that cannot be played is a wasted one. Lengths are in
/// turns, and a turn is one throw unless the dice have a face that gives [another](Dice::again).
///
/// A figure that cannot be had to nine digits, or is above 10^300, is `None` and never a guess.
/// `docs/odds.md` gives the limits on a board's size.
///
/// ```
/// use fewest::puzzles::snakes::{Board, Odds};
///
/// let odds = Odds::new(&Board::classic())?;
/// assert_eq!(format!("{:.4}", odds.mean().unwrap()), "39.2251");
/// assert_eq!((odds.percentile(0.5), odds.mode()), (Some(32.0), Some(22)));
/// # Ok::<(), fewest::puzzles::snakes::OddsError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Odds {
    finish_probability: f64,
    always_ends: bool,
    mean: f64,
    variance: f64,
    visits: Visits,
    lengths: Lengths,
}

impl Odds {
    /// Solves the chain of `board`, with fair dice.
    #[inline]
    pub fn new(board: &Board) -> Result<Self, OddsError> {
        Self::with(board, &Dice::fair(), &Limits::<u32>::new().watch())
    }

    /// The same with any dice, and within limits. If one comes after the means and the variance,
    /// those are kept.
    #[inline]
    pub fn with(board: &Board, dice: &Dice, watch: &Watch) -> Result<Self, OddsError> {
        let game = Game::new(board, dice)?;
        let check = |bytes| watch.check(bytes + Chain::bytes(&game));
        check(0)?;
        let chain = checked_chain(&game)?;
        let always_ends = chain.hopeless.is_empty();
        let Some(start) = chain.start else {
            let (finish_probability, mean, variance) = (f64::from(always_ends), 0.0, 0.0);
            let (visits, lengths) =
                (Visits::new(board, &chain, &[]), Lengths::settled(finish_probability));
            return Ok(Self { finish_probability, always_ends, mean, variance, visits, lengths });
        };
        let system = System::new(&chain, &check)?;
        let finishes = system.expected_total(&|throw| f64::from(throw.to == chain.finished()));
        let means = system.expected_total(&|throw| f64::from(throw.ends_turn));
        // A turn that ends with T more to come adds (1 + T)² - T² to the square.
        let squares =
            system.expected_total(&|it| if it.ends_turn { 1.0 + 2.0 * means[it.to] } else { 0.0 });
        Ok(Self {
            finish_probability: if always_ends { 1.0 } else { finishes[start].min(1.0) },
            always_ends,
            mean: means[start],
            variance: squares[start] - means[start].powi(2),
            visits: Visits::new(board, &chain, &system.visits(start)),
            lengths: Lengths::new(&chain, start, &means, &check),
        })
    }

    /// For each of the board's [jumps](Board::jumps), the mean length on the board without it.
    #[inline]
    pub fn means_without(
        board: &Board,
        dice: &Dice,
        watch: &Watch,
    ) -> Result<Vec<Option<f64>>, OddsError> {
        let moves = board.move_count() * board.jumps().len() as u64;
        if moves > MAX_MOVES {
            return Err(OddsError::Jumps { moves });
        }
        let mean_without = |&jump| {
            let board = board.without(jump);
            let game = Game::new(&board, dice)?;
            let check = |bytes| watch.check(bytes + Chain::bytes(&game));
            let chain = checked_chain(&game)?;
            let means = System::new(&chain, &check)?.expected_total(&|it| f64::from(it.ends_turn));
            let mean = chain.start.map_or(0.0, |start| means[start]);
            Ok(finite(mean).filter(|_| chain.hopeless.is_empty()))
        };
        board.jumps().iter().map(mean_without).collect()
    }

    /// The chance that the game ever ends.
    pub fn finish_probability(&self) -> f64 {
        self.finish_probability
    }

    /// Whether the game is certain to end. This is proved, and does not depend on rounding.
    pub fn always_ends(&self) -> bool {
        self.always_ends
    }

    /// The mean length; `None` if the game may never end.
    pub fn mean(&self) -> Option<f64> {
        finite(self.mean).filter(|_| self.always_ends)
    }

    /// The variance of the length; `None` if the game may never end.
    pub fn variance(&self) -> Option<f64> {
        finite(self.variance).filter(|_| self.always_ends).map(|variance| variance.max(0.0))
    }

    /// The fewest turns within which `share` of all games end; 0.5 gives the median.
    pub fn percentile(&self, share: f64) -> Option<f64> {
        self.lengths.percentile(share)
    }

    /// The likeliest length, if one stands out.
    pub fn mode(&self) -> Option<u64> {
        self.lengths.mode()
    }

    /// The chance that the game ends within this many turns.
    pub fn chance_within(&self, turns: f64) -> Option<f64> {
        self.lengths.chance_within(turns)
    }

    /// At each index, the chance that the game ends on that turn, until less than 10^-9 is left for
    /// later ones. `None` if that takes more than a million turns.
    pub fn distribution(&self) -> Option<Vec<f64>> {
        self.lengths.distribution(self.finish_probability)
    }

    /// For each cell from 0, the mean number of turns that begin on it; `None` for a cell that
    /// play can reach and never finish from.
    pub fn visits(&self) -> impl Iterator<Item = Option<f64>> {
        self.visits.turns.iter().copied().map(finite)
    }

    /// For each of the board's [jumps](Board::jumps), the mean number of times that a game takes it;
    /// `None` if a game that can no longer be finished may take it.
    pub fn uses(&self) -> impl Iterator<Item = Option<f64>> {
        self.visits.uses.iter().copied().map(finite)
    }

    /// Each seat's chance of finishing first, when that many players take turns. Each is worked
    /// out when it is asked for.
    #[inline]
    pub fn win_chances(&self, players: u8) -> Option<impl Iterator<Item = f64>> {
        self.lengths.win_chances(players.into())
    }

    /// The limit that stopped the work after the means and the variance, if one did.
    pub fn stopped(&self) -> Option<Limit> {
        self.lengths.stopped
    }
}

fn finite(figure: f64) -> Option<f64> {
    (figure < 1e300).then_some(figure)
}

/// The chain of a game that is not too large to solve.
#[inline]
fn checked_chain(game: &Game<'_>) -> Result<Chain, OddsError> {
    let (board, cells) = (game.board, game.board.cells());
    let ends = || board.jumps().iter().map(|jump| (jump.from, board.rest(jump.from)));
    if cells > MAX_CELLS {
        return Err(OddsError::Cells { cells });
    }
    let chain = Chain::new(game);
    if ends().any(|(from, to)| from.abs_diff(to) > SHORT_JUMP) {
        let is_target =
            |cell: &Cell| chain.cells.binary_search(cell).is_ok_and(|it| chain.is_target[it]);
        let targets =
            foldhash::HashSet::from_iter(ends().map(|(_, to)| to).filter(is_target)).len();
        if targets > MAX_TARGETS {
            return Err(OddsError::Targets { targets });
        }
    }
    Ok(chain)
}
