//! How long a real game takes, from the Markov chain and not from simulation.

mod chain;
mod lengths;
mod moments;

use super::{Board, Cell};
use crate::{Limit, Limits, Watch};
use chain::Chain;
use lengths::Lengths;

/// Why the odds of a board cannot be worked out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum OddsError {
    #[error("odds are worked out for boards of up to {} cells, not {cells}", Odds::MAX_CELLS)]
    Cells { cells: Cell },

    #[error(
        "jumps lead to {targets} different cells; odds are worked out for up to {}",
        Odds::MAX_TARGETS
    )]
    Targets { targets: usize },

    #[error(
        "cells times different throws come to {moves}; odds are worked out for up to {}",
        Odds::MAX_MOVES
    )]
    Moves { moves: u64 },

    #[error("the odds are not worked out: {}", crate::Halt::from(*.0))]
    Stopped(Limit),
}

/// The chances of one player's game with fair dice. Lengths are in throws, and a throw that
/// cannot be played is a wasted one.
///
/// A figure that cannot be had to nine digits is `None`, never a guess.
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
    lengths: Lengths,
}

impl Odds {
    /// The most cells.
    pub const MAX_CELLS: Cell = 50_000;

    /// The most cells that jumps may lead to. Time grows with its cube.
    pub const MAX_TARGETS: usize = 5_000;

    /// The most that the cells times the number of different throws may come to.
    pub const MAX_MOVES: u64 = 2_000_000;

    /// Solves the chain of `board`.
    #[inline]
    pub fn new(board: &Board) -> Result<Self, OddsError> {
        Self::within(board, &Limits::<u32>::new().watch())
    }

    /// The same within limits. If one comes after the mean and the variance, those are kept.
    #[inline]
    pub fn within(board: &Board, watch: &Watch) -> Result<Self, OddsError> {
        let (cells, moves) =
            (board.cells(), u64::from(board.cells()) * board.rules().throws().count() as u64);
        if cells > Self::MAX_CELLS {
            return Err(OddsError::Cells { cells });
        } else if moves > Self::MAX_MOVES {
            return Err(OddsError::Moves { moves });
        }
        let check = |bytes| watch.check(bytes + Chain::bytes(cells as usize, moves as usize));
        check(0).map_err(OddsError::Stopped)?;
        let chain = Chain::new(board);
        let Some(start) = chain.start else {
            let finish_probability = if board.rules().start == cells { 1.0 } else { 0.0 };
            let (always_ends, lengths) =
                (finish_probability == 1.0, Lengths::settled(finish_probability));
            return Ok(Self { finish_probability, always_ends, mean: 0.0, variance: 0.0, lengths });
        };
        if chain.jump_targets > Self::MAX_TARGETS {
            return Err(OddsError::Targets { targets: chain.jump_targets });
        }
        let moments = moments::solve(&chain, &check).map_err(OddsError::Stopped)?;
        let always_ends = !chain.has_trap;
        Ok(Self {
            finish_probability: if always_ends { 1.0 } else { moments.finish[start].min(1.0) },
            always_ends,
            mean: moments.mean[start],
            variance: moments.mean_square[start] - moments.mean[start].powi(2),
            lengths: Lengths::new(&chain, start, &moments.mean, &check),
        })
    }

    /// The chance that the game ever ends.
    pub fn finish_probability(&self) -> f64 {
        self.finish_probability
    }

    /// Whether the game is certain to end. This is proved, and does not depend on rounding.
    pub fn always_ends(&self) -> bool {
        self.always_ends
    }

    /// The mean length; `None` if the game may never end, or the mean is above 10^300.
    pub fn mean(&self) -> Option<f64> {
        (self.always_ends && self.mean < 1e300).then_some(self.mean)
    }

    /// The variance of the length; `None` if the game may never end, or it is above 10^300.
    pub fn variance(&self) -> Option<f64> {
        (self.always_ends && self.variance < 1e300).then(|| self.variance.max(0.0))
    }

    /// The fewest throws within which `share` of all games end; 0.5 gives the median.
    pub fn percentile(&self, share: f64) -> Option<f64> {
        self.lengths.percentile(share)
    }

    /// The likeliest length, if one stands out.
    pub fn mode(&self) -> Option<u64> {
        self.lengths.mode()
    }

    /// The chance that the game ends within this many throws.
    pub fn chance_within(&self, throws: f64) -> Option<f64> {
        self.lengths.chance_within(throws)
    }

    /// Each seat's chance of finishing first, when that many players take turns. Each is worked
    /// out when it is asked for.
    #[inline]
    pub fn win_chances(&self, players: u8) -> Option<impl Iterator<Item = f64>> {
        self.lengths.win_chances(players.into())
    }

    /// The limit that stopped the work after the mean and the variance, if one did.
    pub fn stopped(&self) -> Option<Limit> {
        self.lengths.stopped
    }
}
