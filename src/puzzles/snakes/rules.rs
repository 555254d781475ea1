//! House rules.

use super::Cell;
use std::fmt;
use std::ops::RangeInclusive;

/// How a board is played. The default is the online judges' game: start on 1, one six-sided die,
/// an exact finish, one jump a throw, and the fewest throws.
///
/// ```
/// use fewest::puzzles::snakes::{Board, Finish, Rules};
///
/// let board = Board::classic().with_rules(Rules::new().start(0).dice(2).finish(Finish::Bounce))?;
/// assert_eq!(fewest::bfs(&board)?.cost(), Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Rules {
    /// The cell to start on; 0 is just off the board. A jump there does not fire at the start.
    pub start: Cell,
    /// What a throw past the last cell does.
    pub finish: Finish,
    /// The faces of a die, numbered from 1.
    pub faces: u32,
    /// How many dice are thrown together. Each sum is one move.
    pub dice: u32,
    /// Whether a jump that ends on another takes that one too.
    pub chain: bool,
    /// What a solution has the least of.
    pub cost: Scoring,
}

impl Rules {
    /// The most faces that a die may have.
    pub const MAX_FACES: u32 = 1000;

    /// The most dice that may be thrown together.
    pub const MAX_DICE: u32 = 20;

    /// The default rules.
    pub fn new() -> Self {
        let (finish, cost) = (Finish::Exact, Scoring::Throws);
        Self { start: 1, finish, faces: 6, dice: 1, chain: false, cost }
    }

    /// Sets the cell to start on.
    pub fn start(self, start: Cell) -> Self {
        Self { start, ..self }
    }

    /// Sets what a throw past the last cell does.
    pub fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// Sets the faces of a die.
    pub fn faces(self, faces: u32) -> Self {
        Self { faces, ..self }
    }

    /// Sets the number of dice.
    pub fn dice(self, dice: u32) -> Self {
        Self { dice, ..self }
    }

    /// Sets whether jump follows jump.
    pub fn chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// Sets what a solution has the least of.
    pub fn cost(self, cost: Scoring) -> Self {
        Self { cost, ..self }
    }

    #[inline]
    pub(super) fn highest_throw(&self) -> u32 {
        self.dice * self.faces
    }

    /// The totals that the dice can show.
    pub fn throws(&self) -> RangeInclusive<u32> {
        self.dice..=self.highest_throw()
    }

    #[inline]
    pub(super) fn cost_of(&self, pips: u32) -> u32 {
        if self.cost == Scoring::Pips { pips } else { 1 }
    }

    /// The furthest that one unit of cost can walk.
    pub(super) fn stride(&self) -> u32 {
        self.highest_throw() / self.cost_of(self.highest_throw())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, finish, faces, dice, chain, cost } = self;
        let noun = if *dice == 1 { "die" } else { "dice" };
        let jumps = if *chain { "jump after jump" } else { "one jump a throw" };
        write!(f, "start on {start}, {dice} {noun} of {faces} faces, {finish} finish, ")?;
        write!(f, "{jumps}, fewest {cost}")
    }
}

/// What a throw past the last cell does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "formats", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "formats", serde(rename_all = "lowercase"))]
pub enum Finish {
    /// It is no move.
    Exact,
    /// It walks back by the excess and takes any jump there. Back past cell 1 is no move.
    Bounce,
    /// It lands on the last cell.
    Overshoot,
}

impl Finish {
    /// Every rule for finishing.
    pub const ALL: &[Self] = &[Self::Exact, Self::Bounce, Self::Overshoot];
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exact => "exact",
            Self::Bounce => "bounce",
            Self::Overshoot => "overshoot",
        })
    }
}

/// What a throw costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "formats", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "formats", serde(rename_all = "lowercase"))]
pub enum Scoring {
    /// One.
    Throws,
    /// The number thrown.
    Pips,
}

impl Scoring {
    /// Every way of scoring.
    pub const ALL: &[Self] = &[Self::Throws, Self::Pips];
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Throws => "throws",
            Self::Pips => "pips",
        })
    }
}
