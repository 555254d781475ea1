//! How tiles are drawn.

use super::{Position, Tiles};
use crate::Moves;
use crate::picture::{Drawn, Scene};

impl Drawn for Tiles {
    #[inline]
    fn scene(&self) -> Option<Scene> {
        self.scene_at(&self.start())
    }

    #[inline]
    fn scene_at(&self, position: &Position) -> Option<Scene> {
        let columns = self.frame.columns as u32;
        let mut scene = Scene::new(columns, self.frame.rows as u32);
        for (square, tile) in (0..).zip(position.tiles()).filter(|&(_, tile)| tile != 0) {
            scene.piece((square % columns, square / columns), (1, 1), tile.to_string(), false);
        }
        Some(scene)
    }
}
