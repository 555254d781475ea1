//! A state that is an arrangement, such as a position of tiles, as a small grid.

use crate::model::Moves;
use crate::study::Lineup;
use crate::text::clip;

/// A larger grid would not be small.
const MAX_SQUARES: u32 = 100;

#[derive(Debug, Clone)]
pub(in crate::graph) struct Face {
    pub columns: usize,
    /// In reading order.
    pub tiles: Vec<Tile>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::graph) enum Tile {
    Empty,
    Wall,
    Piece { label: String, stands_out: bool },
}

impl Face {
    /// Of more states than this nobody reads each, and their grids would make Graphviz slow.
    pub(super) const MAX_COUNT: usize = 2000;

    pub(super) fn new<P: Moves>(lineup: &Lineup<'_, P>, state: &P::State) -> Option<Self> {
        let drawing = lineup.drawing()?;
        if (drawing.spot)(lineup.puzzle(), state).is_some() {
            return None;
        }
        let scene = (drawing.scene_at)(lineup.puzzle(), state)?;
        let (columns, rows) = (scene.columns, scene.rows);
        if scene.pieces.is_empty() || columns * rows > MAX_SQUARES {
            return None;
        }
        let mut tiles = vec![Tile::Empty; (columns * rows) as usize];
        let mut cover = |(left, top): (u32, u32), (across, down): (u32, u32), tile: Tile| {
            for row in (top..rows).take(down as usize) {
                for column in (left..columns).take(across as usize) {
                    tiles[(row * columns + column) as usize] = tile.clone();
                }
            }
        };
        for &(spot, length) in scene.runs.values().flatten() {
            cover(spot, (length, 1), Tile::Wall);
        }
        for piece in &scene.pieces {
            let tile = Tile::Piece { label: clip(&piece.label, 2), stands_out: piece.stands_out };
            cover(piece.spot, piece.size, tile);
        }
        Some(Self { columns: columns as usize, tiles })
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Tile> {
        self.tiles.chunks(self.columns)
    }
}
