//! Boards packed into one word, and the moves between them.

use std::fmt;

/// A position: four bits for each square, in reading order from the lowest. The blank is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub(super) u64);

pub(super) const LOW_BITS: u64 = 0x1111_1111_1111_1111;

impl Position {
    /// The tile on a square, counted from 0 in reading order.
    #[inline]
    pub(super) fn tile(self, square: usize) -> usize {
        (self.0 >> (4 * square) & 15) as usize
    }

    /// The lowest four bits that are all 0. Those of squares past the board are higher.
    #[inline]
    pub(super) fn blank(self) -> usize {
        (self.0.wrapping_sub(LOW_BITS) & !self.0 & LOW_BITS << 3).trailing_zeros() as usize / 4 % 16
    }

    pub(super) fn from_tiles(tiles: impl IntoIterator<Item = usize>) -> Self {
        Self((0..).zip(tiles).map(|(square, tile): (u32, _)| (tile as u64) << (4 * square)).sum())
    }

    /// A position that has each tile of a board of at most 16 squares once.
    pub(super) fn checked(rows: usize, columns: usize, tiles: &[u8]) -> Result<Self, TilesError> {
        let squares = rows * columns;
        if tiles.len() != squares {
            return Err(TilesError::Count { rows, columns, found: tiles.len() });
        }
        for (square, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) >= squares {
                return Err(TilesError::OutOfRange { tile, squares });
            } else if tiles[..square].contains(&tile) {
                return Err(TilesError::Twice { tile });
            }
        }
        Ok(Self::from_tiles(tiles.iter().map(|&tile| tile.into())))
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

impl Blank {
    pub(super) fn goal(self, squares: usize) -> Position {
        let first = usize::from(self == Self::Last);
        Position::from_tiles((0..squares).map(|square| (square + first) % squares))
    }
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
    OutOfRange { tile: u8, squares: usize },

    #[error("tile {tile} is there twice")]
    Twice { tile: u8 },
}
