//! How a board is drawn.

use super::board::zigzag;
use super::{Board, Cell, Throw};
use crate::picture::{Drawn, Link, Scene, Spot};

/// Past this, a picture's cells are too small to read.
const MAX_DRAWN_CELLS: Cell = 10_000;

impl Board {
    /// Columns and rows: a square, or a full rectangle near one, or else a short top row.
    pub fn shape(&self) -> (u32, u32) {
        let side = (self.cells() - 1).isqrt() + 1;
        let columns =
            (side..=side * 3 / 2).find(|width| self.cells().is_multiple_of(*width)).unwrap_or(side);
        (columns, self.cells().div_ceil(columns))
    }

    /// Cell 0, where it is in play, has a column of its own on the left.
    fn place(&self, cell: Cell) -> Spot {
        let (columns, rows) = self.shape();
        if cell == 0 {
            return (0, rows - 1);
        }
        let (row, column) = zigzag(cell, columns);
        (column + u32::from(self.rules().start == 0), rows - 1 - row)
    }
}

impl Drawn for Board {
    #[inline]
    fn scene(&self) -> Option<Scene> {
        if self.cells() > MAX_DRAWN_CELLS {
            return None;
        }
        let ((columns, rows), first) = (self.shape(), self.rules().start.min(1));
        let mut scene = Scene::new(columns + 1 - first, rows);
        for cell in first..=self.cells() {
            scene.square(self.place(cell), cell.to_string());
        }
        for jump in self.jumps() {
            let look = if jump.is_ladder() { Link::Rails } else { Link::Serpent };
            scene.link(self.place(jump.from), self.place(jump.to), look, jump.kind());
        }
        Some(scene)
    }

    fn spot(&self, &cell: &Cell) -> Option<Spot> {
        (cell <= self.cells()).then(|| self.place(cell))
    }

    #[inline]
    fn via(&self, &from: &Cell, &throw: &Throw) -> Vec<Spot> {
        let jumps = self.landing(from, throw).into_iter().flat_map(|cell| self.jumps_taken(cell));
        jumps.map(|jump| self.place(jump.from)).collect()
    }
}
