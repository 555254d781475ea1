//! The rules, and the numbering of positions.

use super::position::{Blank, LOW_BITS, Position, Slide, TilesError};
use crate::{Moves, Numbering, Reversible};
use std::sync::OnceLock;

/// The size of a board and its goal, which is all that a heuristic depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    pub rows: usize,
    pub columns: usize,
    pub goal: Position,
}

impl Frame {
    #[inline]
    pub fn squares(self) -> usize {
        self.rows * self.columns
    }

    /// The square on which a tile, or the blank, belongs.
    pub fn home(self, tile: usize) -> usize {
        (0..self.squares()).position(|square| self.goal.tile(square) == tile).unwrap_or(0)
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
    /// For each tile, a one in the place of every greater tile.
    const ABOVE: [u64; 16] = {
        let (mut above, mut tile) = ([0; 16], 0);
        while tile < 16 {
            above[tile] = LOW_BITS << 4 << (4 * tile);
            tile += 1;
        }
        above
    };

    #[inline]
    fn new() -> Self {
        Self(0xEDCB_A987_6543_2100)
    }

    #[inline]
    fn take(&mut self, tile: usize) -> usize {
        let rank = self.0 >> (4 * tile) & 15;
        self.0 = self.0.wrapping_sub(Self::ABOVE[tile]);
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

/// For each square: how many moves the blank has there, and the moves.
type Ways = [(usize, [Way; 4]); 16];

/// Boards of one size share their ways, which are twenty times as large as the rest of a board.
fn shared_ways(frame: Frame) -> &'static Ways {
    static BY_SIZE: [[OnceLock<Box<Ways>>; 9]; 9] = [const { [const { OnceLock::new() }; 9] }; 9];
    BY_SIZE[frame.rows][frame.columns].get_or_init(|| {
        let mut ways = [(0, [Way { slide: Slide::Up, shift: 0, swap: 0 }; 4]); 16];
        for (square, (count, slots)) in ways.iter_mut().enumerate().take(frame.squares()) {
            for (slot, (slide, to)) in slots.iter_mut().zip(frame.neighbours(square)) {
                *slot = Way { slide, shift: 4 * to as u8, swap: 1 << (4 * to) | 1 << (4 * square) };
                *count += 1;
            }
        }
        Box::new(ways)
    })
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
    ways: &'static Ways,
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
        }
        let start = Position::checked(rows, columns, tiles)?;
        let frame = Frame { rows, columns, goal: blank.goal(squares) };
        let (ways, orders) = (shared_ways(frame), (3..squares as u64).product());
        Ok(Self { frame, start, ways, orders, parity: frame.parity(start) })
    }

    /// The same board with any goal, whose `tiles` are in reading order too.
    pub fn with_goal(self, tiles: &[u8]) -> Result<Self, TilesError> {
        let goal = Position::checked(self.frame.rows, self.frame.columns, tiles)?;
        Ok(Self { frame: Frame { goal, ..self.frame }, ..self })
    }

    /// The numbers of rows and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.frame.rows, self.frame.columns)
    }

    /// The position to reach.
    pub fn goal(&self) -> Position {
        self.frame.goal
    }

    /// Whether the goal can be reached, as it can from half of all boards. This takes no search.
    pub fn is_solvable(&self) -> bool {
        self.parity == self.frame.parity(self.frame.goal)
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
        *position == self.frame.goal
    }

    #[inline(always)]
    fn moves(&self, from: &Position, mut emit: impl FnMut(Slide, Position, u16)) {
        let (count, ways) = &self.ways[from.blank()];
        for way in &ways[..*count] {
            emit(way.slide, Position(from.0 ^ ((from.0 >> way.shift & 15) * way.swap)), 1);
        }
    }

    /// Only the start's half of the boards has numbers, so an unreachable goal would have none.
    #[inline]
    fn numbering(&self) -> Option<impl Numbering<Position>> {
        (self.frame.squares() <= MOST_NUMBERED && self.is_solvable()).then_some(Reachable(self))
    }
}

/// A frame with more squares has too many positions for an array.
const MOST_NUMBERED: usize = 12;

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
        // A constant bound lets the compiler unroll the loop, and multiply where it would divide.
        for choices in (3..MOST_NUMBERED as u32).take_while(|&it| it < frame.squares() as u32) {
            ranks = ranks << 4 | u64::from(index % choices);
            inversions += (index % choices) as usize;
            index /= choices;
        }
        let blank = index as usize % 16;
        let swapped = (self.0.parity + inversions + frame.row_parity(blank)) % 2;
        ranks |= (swapped as u64) << (4 * (frame.squares() - 3));

        let (mut unused, mut tiles) = (0x0FED_CBA9_8765_4321_u64, 0);
        for place in 0..frame.squares() - 1 {
            let (shift, rest) = (4 * (ranks & 15), ranks >> 4);
            tiles |= (unused >> shift & 15) << (4 * place);
            unused = unused & ((1 << shift) - 1) | unused >> shift >> 4 << shift;
            ranks = rest;
        }
        let before = (1 << (4 * blank)) - 1;
        Position(tiles & before | (tiles & !before) << 4)
    }
}

impl Reversible for Tiles {
    const IS_TESTED: bool = true;

    fn goals(&self, mut emit: impl FnMut(Position)) {
        emit(self.frame.goal);
    }

    fn moves_into(&self, to: &Position, mut emit: impl FnMut(Position, u16)) {
        self.moves(to, |_, from, cost| emit(from, cost));
    }
}
