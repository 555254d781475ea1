//! The rules, on boards packed into one word.

use crate::{Moves, Numbering, Reversible};
use std::fmt;

/// A position: four bits for each square, in reading order from the lowest. The blank is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub(super) u64);

const LOW_BITS: u64 = 0x1111_1111_1111_1111;

impl Position {
    /// The tile on a square, counted from 0 in reading order.
    #[inline]
    pub(super) fn tile(self, square: usize) -> usize {
        (self.0 >> (4 * square) & 15) as usize
    }

    /// The lowest four bits that are all 0. Those of squares past the board are higher.
    #[inline]
    fn blank(self) -> usize {
        (self.0.wrapping_sub(LOW_BITS) & !self.0 & LOW_BITS << 3).trailing_zeros() as usize / 4 % 16
    }

    pub(super) fn from_tiles(tiles: impl IntoIterator<Item = usize>) -> Self {
        Self((0..).zip(tiles).map(|(square, tile): (u32, _)| (tile as u64) << (4 * square)).sum())
    }

    /// The tiles in reading order, with 0 for the blank.
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        let highest = (0..16).map(|square| self.tile(square)).max().unwrap_or(0);
        (0..=highest).map(move |square| self.tile(square) as u8)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.tiles().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.tiles()).finish()
    }
}

/// A move: the way in which the blank goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Slide {
    Up,
    Left,
    Right,
    Down,
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["blank up", "blank left", "blank right", "blank down"][*self as usize])
    }
}

/// Where the goal has its blank. The tiles are in order either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blank {
    /// Top left, as in the research literature.
    First,
    /// Bottom right, as on the toy.
    Last,
}

/// Why a sliding-tile puzzle cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum TilesError {
    #[error(
        "a board has at least 2 rows and 2 columns and at most 16 squares, not {rows}x{columns}"
    )]
    Size { rows: usize, columns: usize },

    #[error("a {rows}x{columns} board has {} squares, not {found}", rows * columns)]
    Count { rows: usize, columns: usize, found: usize },

    #[error("tile {tile} does not belong on a board of {squares} squares; the blank is 0")]
    Stranger { tile: u8, squares: usize },

    #[error("tile {tile} is there twice")]
    Twice { tile: u8 },
}

/// The size of a board and its goal, which is all that a heuristic depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    pub rows: usize,
    pub columns: usize,
    pub blank: Blank,
}

impl Frame {
    #[inline]
    pub fn squares(self) -> usize {
        self.rows * self.columns
    }

    /// The square on which a tile, or the blank, belongs.
    pub fn home(self, tile: usize) -> usize {
        match self.blank {
            Blank::First => tile,
            Blank::Last => (tile + self.squares() - 1) % self.squares(),
        }
    }

    /// The tile that belongs on a square.
    pub fn resident(self, square: usize) -> usize {
        (square + usize::from(self.blank == Blank::Last)) % self.squares()
    }

    pub fn neighbours(self, square: usize) -> impl Iterator<Item = (Slide, usize)> {
        let (row, column) = (square / self.columns, square % self.columns);
        let ways = [
            (row > 0).then(|| (Slide::Up, square - self.columns)),
            (column > 0).then(|| (Slide::Left, square - 1)),
            (column + 1 < self.columns).then(|| (Slide::Right, square + 1)),
            (row + 1 < self.rows).then(|| (Slide::Down, square + self.columns)),
        ];
        ways.into_iter().flatten()
    }

    /// What no move changes: the parity of the tiles' order, which a vertical move flips only on
    /// a board of even width, together with the blank's row on such a board.
    fn parity(self, position: Position) -> usize {
        let tiles = (0..self.squares()).map(|square| position.tile(square)).filter(|&t| t != 0);
        let mut ranks = Ranks::new();
        let inversions: usize = tiles.map(|tile| ranks.take(tile)).sum();
        (inversions + self.row_parity(position.blank())) % 2
    }

    fn row_parity(self, blank: usize) -> usize {
        blank / self.columns * (self.columns - 1) % 2
    }
}

/// For each tile, in four bits, how many smaller tiles have not been taken.
struct Ranks(u64);

impl Ranks {
    #[inline]
    fn new() -> Self {
        Self(0xEDCB_A987_6543_2100)
    }

    #[inline]
    fn take(&mut self, tile: usize) -> usize {
        let rank = self.0 >> (4 * tile) & 15;
        self.0 = self.0.wrapping_sub(LOW_BITS << 4 << (4 * tile));
        rank as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Way {
    slide: Slide,
    /// Where in a position the tile that moves is.
    shift: u8,
    /// The lowest bit of that square and of the blank's.
    swap: u64,
}

/// A sliding-tile puzzle of up to 16 squares, such as the 8-puzzle or the 15-puzzle.
///
/// ```
/// use fewest::puzzles::tiles::{Blank, Tiles};
///
/// let puzzle = Tiles::new(3, 3, &[8, 6, 7, 2, 5, 4, 3, 0, 1], Blank::Last)?;
/// assert_eq!(fewest::astar(&puzzle, puzzle.conflict())?.cost(), Some(31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tiles {
    pub(super) frame: Frame,
    start: Position,
    goal: Position,
    /// For each square: how many moves the blank has there, and the moves.
    ways: [(usize, [Way; 4]); 16],
    /// Half the orders of the tiles: those that can be reached with the blank on a given square.
    orders: u64,
    parity: usize,
}

impl Tiles {
    /// A board with `tiles` in reading order, 0 being the blank.
    pub fn new(
        rows: usize,
        columns: usize,
        tiles: &[u8],
        blank: Blank,
    ) -> Result<Self, TilesError> {
        let squares = rows.saturating_mul(columns);
        if rows < 2 || columns < 2 || squares > 16 {
            return Err(TilesError::Size { rows, columns });
        } else if tiles.len() != squares {
            return Err(TilesError::Count { rows, columns, found: tiles.len() });
        }
        for (square, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) >= squares {
                return Err(TilesError::Stranger { tile, squares });
            } else if tiles[..square].contains(&tile) {
                return Err(TilesError::Twice { tile });
            }
        }

        let frame = Frame { rows, columns, blank };
        let mut ways = [(0, [Way { slide: Slide::Up, shift: 0, swap: 0 }; 4]); 16];
        for (square, (count, slots)) in ways.iter_mut().enumerate().take(squares) {
            for (slot, (slide, to)) in slots.iter_mut().zip(frame.neighbours(square)) {
                *slot = Way { slide, shift: 4 * to as u8, swap: 1 << (4 * to) | 1 << (4 * square) };
                *count += 1;
            }
        }
        let start = Position::from_tiles(tiles.iter().map(|&tile| tile.into()));
        let goal = Position::from_tiles((0..squares).map(|square| frame.resident(square)));
        let orders = (3..squares as u64).product();
        Ok(Self { frame, start, goal, ways, orders, parity: frame.parity(start) })
    }

    /// Whether the goal can be reached, as it can from half of all boards. This takes no search.
    pub fn is_solvable(&self) -> bool {
        self.parity == self.frame.parity(self.goal)
    }
}

impl Moves for Tiles {
    type State = Position;
    type Move = Slide;
    type Cost = u16;

    fn start(&self) -> Position {
        self.start
    }

    #[inline]
    fn is_goal(&self, position: &Position) -> bool {
        *position == self.goal
    }

    #[inline(always)]
    fn moves(&self, from: &Position, mut emit: impl FnMut(Slide, Position, u16)) {
        let (count, ways) = &self.ways[from.blank()];
        for way in ways.iter().take(*count) {
            emit(way.slide, Position(from.0 ^ ((from.0 >> way.shift & 15) * way.swap)), 1);
        }
    }

    /// Only the start's half of the boards has numbers, so an unreachable goal would have none.
    #[inline]
    fn numbering(&self) -> Option<impl Numbering<Position>> {
        (self.frame.squares() <= 12 && self.is_solvable()).then_some(Reachable(self))
    }
}

/// Numbers a position by its blank, then by the order of its tiles. The last two tiles are left
/// out, since parity settles their order.
struct Reachable<'a>(&'a Tiles);

impl Numbering<Position> for Reachable<'_> {
    #[inline]
    fn count(&self) -> usize {
        self.0.frame.squares() * self.0.orders as usize
    }

    #[inline]
    fn index(&self, position: &Position) -> usize {
        let blank = position.blank();
        let before = (1 << (4 * blank)) - 1;
        let mut tiles = position.0 & before | position.0 >> 4 & !before;
        let mut ranks = Ranks::new();
        (3..self.0.frame.squares()).rev().fold(blank, |index, choices| {
            let rank = ranks.take(tiles as usize & 15);
            tiles >>= 4;
            index * choices + rank
        })
    }

    #[inline]
    fn state_at(&self, index: usize) -> Position {
        let (frame, mut index) = (self.0.frame, index as u32);
        // The ranks of the tiles, four bits each, the first tile's lowest.
        let (mut ranks, mut inversions) = (0_u64, 0);
        for choices in 3..frame.squares() as u32 {
            ranks = ranks << 4 | u64::from(index % choices);
            inversions += (index % choices) as usize;
            index /= choices;
        }
        let blank = index as usize % 16;
        let swapped = (self.0.parity + inversions + frame.row_parity(blank)) % 2;
        ranks |= (swapped as u64) << (4 * (frame.squares() - 3));

        let (mut unused, mut position) = (0x0FED_CBA9_8765_4321_u64, 0);
        for square in (0..frame.squares()).filter(|&square| square != blank) {
            let (shift, rest) = (4 * (ranks & 15), ranks >> 4);
            position |= (unused >> shift & 15) << (4 * square);
            unused = unused & ((1 << shift) - 1) | unused >> shift >> 4 << shift;
            ranks = rest;
        }
        Position(position)
    }
}

impl Reversible for Tiles {
    fn goals(&self, mut emit: impl FnMut(Position)) {
        emit(self.goal);
    }

    fn moves_into(&self, to: &Position, mut emit: impl FnMut(Position, u16)) {
        self.moves(to, |_, from, cost| emit(from, cost));
    }
}
