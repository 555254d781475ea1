//! The room that nodes take.

use crate::graph::diagram::{Diagram, Node};
use crate::picture::geometry::Size;
use crate::picture::sketch::text_width;
use crate::text::{clip, printable};

pub const NAME_FONT: f64 = 14.0;
pub const SMALL_FONT: f64 = 11.0;
pub const LINE_HEIGHT: f64 = 16.0;

/// The side of a square in a thumbnail.
pub const TILE: f64 = 19.0;

pub const LEAST_NODE: Size = Size { x: 36.0, y: 28.0 };

/// Every node has the same size.
pub fn node_size(diagram: &Diagram) -> Size {
    let size = |node: &Node| {
        let (content, score) = (content_size(node), node.score.as_ref());
        let (width, height) =
            score.map_or((0.0, 0.0), |it| (text_width(&it.label, NAME_FONT), LINE_HEIGHT + 4.0));
        Size { x: (content.x.max(width) + 12.0).ceil(), y: content.y + height + 12.0 }
    };
    diagram.nodes.iter().map(size).fold(LEAST_NODE, Size::max)
}

/// The room that a node's thumbnail or name takes.
pub fn content_size(node: &Node) -> Size {
    match &node.thumbnail {
        Some(scene) => Size { x: scene.columns.into(), y: scene.rows.into() }.times(TILE),
        None => name_lines(&node.name).fold(Size::default(), |size, line| Size {
            x: size.x.max(text_width(&line, NAME_FONT)),
            y: size.y + LINE_HEIGHT,
        }),
    }
}

/// The lines of a name, cut to what a node has room for.
pub fn name_lines(name: &str) -> impl Iterator<Item = String> {
    name.lines().take(20).map(|line| clip(&printable(line), 60))
}
