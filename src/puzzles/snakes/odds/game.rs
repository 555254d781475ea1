//! A game of chance on a board.

use super::super::{Board, Cell, Throw};
use super::dice::{Dice, Roll};
use super::error::OddsError;
use super::limits::MAX_MOVES;
use crate::Moves;
use indexmap::IndexMap;

/// A board's Markov chain, as a puzzle to explore and not to solve: what a move
/// "costs" is its probability.
///
/// Each cell but the last has one move to each cell that a throw can leave it on, itself too if a
/// throw can be wasted. The move is the lowest such throw.
#[derive(Debug, Clone)]
pub struct Game<'a> {
    pub(super) board: &'a Board,
    pub(super) rolls: Vec<Roll>,
}

impl<'a> Game<'a> {
    /// The game of `board` with these dice.
    pub fn new(board: &'a Board, dice: &Dice) -> Result<Self, OddsError> {
        let moves = board.move_count();
        if moves > MAX_MOVES {
            return Err(OddsError::Moves { moves });
        }
        Ok(Self { board, rolls: dice.rolls(board.rules())? })
    }

    /// Where one rests after the throw.
    pub(super) fn after(&self, from: Cell, throw: Throw) -> Cell {
        self.board.landing(from, throw).map_or(from, |landing| self.board.rest(landing))
    }
}

impl Moves for Game<'_> {
    type State = Cell;
    type Move = Throw;
    type Cost = f64;

    fn start(&self) -> Cell {
        self.board.start()
    }

    fn is_goal(&self, cell: &Cell) -> bool {
        self.board.is_goal(cell)
    }

    fn moves(&self, &from: &Cell, mut emit: impl FnMut(Throw, Cell, f64)) {
        let mut moves = IndexMap::<Cell, (Throw, f64)>::new();
        for roll in self.rolls.iter().filter(|_| !self.is_goal(&from)) {
            moves.entry(self.after(from, roll.throw)).or_insert((roll.throw, 0.0)).1 += roll.chance;
        }
        moves.into_iter().for_each(|(to, (throw, chance))| emit(throw, to, chance.min(1.0)));
    }
}

impl Board {
    /// The game's Markov chain: a node for each cell that play can rest on, the start first, and an
    /// edge with its probability for each pair of them. Needs the feature `petgraph`.
    ///
    /// ```
    /// use fewest::puzzles::snakes::{Board, Dice};
    ///
    /// let chain = Board::classic().markov_chain(&Dice::fair())?;
    /// let from_start: f64 = chain.edges(0.into()).map(|edge| edge.weight()).sum();
    /// assert_eq!((chain.node_count(), from_start.round()), (82, 1.0));
    /// # Ok::<(), fewest::puzzles::snakes::OddsError>(())
    /// ```
    #[cfg(feature = "petgraph")]
    #[inline]
    pub fn markov_chain(
        &self,
        dice: &Dice,
    ) -> Result<petgraph::graph::DiGraph<Cell, f64>, OddsError> {
        let states = crate::graph::explore(&Game::new(self, dice)?, &crate::Limits::new());
        // Every chance is a valid cost, so only the default limit on memory can be an error.
        let states = states.map_err(|_| crate::Limit::Memory)?;
        Ok(states.graph().map(|_, &cell| cell, |_, edge| edge.cost))
    }

    /// The cells times the different throws.
    pub(super) fn move_count(&self) -> u64 {
        u64::from(self.cells()) * self.rules().throws().count() as u64
    }
}
