//! The smaller puzzle that each pattern database is built on: a few tiles, whose moves alone count.

use super::Position;
use super::puzzle::Frame;
use crate::{Moves, Reversible};

/// The other tiles are gone, so the blank roams for free over a region of squares.
pub(super) struct Group {
    /// Each square's neighbours.
    neighbours: [Squares; 16],
    /// By the squares that are taken, and by a free square: the region that this is in.
    regions: Vec<[Squares; 16]>,
    goal: Placing,
    tiles: usize,
}

/// A set of squares, a bit for each.
type Squares = u16;

/// In four bits each: the lowest square of the blank's region, and then the square of each tile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Placing(pub u32);

impl Placing {
    fn new(tiles: u32, region: Squares) -> Self {
        Self(tiles << 4 | region.trailing_zeros())
    }

    #[inline(always)]
    pub fn tiles(self) -> u32 {
        self.0 >> 4
    }
}

impl Group {
    /// The tiles that belong on these squares.
    #[inline]
    pub fn new(frame: Frame, homes: &[usize]) -> Self {
        let neighbours = std::array::from_fn(|square| match square < frame.squares() {
            true => frame.neighbours(square).map(|(_, other)| 1 << other).sum(),
            false => 0,
        });
        let (regions, goal, tiles) = (vec![[0; 16]; 1 << frame.squares()], Placing(0), homes.len());
        let mut group = Self { neighbours, regions, goal, tiles };
        for taken in (0..group.regions.len()).filter(|it| it.count_ones() as usize == tiles) {
            group.regions[taken] =
                std::array::from_fn(|square| group.flood(square, taken as Squares));
        }
        let taken: usize = homes.iter().map(|home| 1 << home).sum();
        let tiles = Position::from_tiles(homes.iter().copied()).0 as u32;
        Self { goal: Placing::new(tiles, group.regions[taken][frame.home(0)]), ..group }
    }

    fn flood(&self, from: usize, taken: Squares) -> Squares {
        let (mut region, mut edge): (Squares, Squares) = (0, 1 << from);
        while edge != 0 {
            let square = edge.trailing_zeros() as usize;
            region |= 1 << square;
            edge = (edge | self.neighbours[square]) & !region & !taken;
        }
        region
    }
}

impl Moves for Group {
    type State = Placing;
    type Move = ();
    type Cost = u16;

    fn start(&self) -> Placing {
        self.goal
    }

    fn is_goal(&self, placing: &Placing) -> bool {
        *placing == self.goal
    }

    #[inline(always)]
    fn moves(&self, from: &Placing, mut emit: impl FnMut((), Placing, u16)) {
        let squares = (0..self.tiles).map(|tile| (4 * tile, from.tiles() >> (4 * tile) & 15));
        let taken = squares.clone().fold(0, |taken, (_, square)| taken | 1 << square);
        let region = self.regions[taken][from.0 as usize & 15];
        for (shift, square) in squares {
            for to in crate::solver::each_bit((self.neighbours[square as usize] & region).into()) {
                let region = self.regions[taken ^ 1 << square ^ 1 << to][square as usize];
                emit((), Placing::new(from.tiles() ^ (square ^ to as u32) << shift, region), 1);
            }
        }
    }
}

impl Reversible for Group {
    const IS_TESTED: bool = true;

    fn goals(&self, mut emit: impl FnMut(Placing)) {
        emit(self.goal);
    }

    #[inline(always)]
    fn moves_into(&self, to: &Placing, mut emit: impl FnMut(Placing, u16)) {
        self.moves(to, |(), from, cost| emit(from, cost));
    }
}
