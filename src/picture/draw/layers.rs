//! The order in which the parts of a scene lie on one another.

use super::{links, marks, nodes, route, squares};
use crate::picture::figure::{Frame, Heat};
use crate::picture::geometry::{Point, SQUARE};
use crate::picture::sketch::Sketch;
use crate::picture::{Leg, Scene};

/// What lies under everything else.
pub fn floor(scene: &Scene) -> Sketch {
    squares::floor(scene).with(nodes::network(scene))
}

/// What stands on the floor and the ground. The pieces in `moved` are highlighted.
pub fn foreground(scene: &Scene, moved: &[usize]) -> Sketch {
    let names = squares::names(scene).with(nodes::names(scene));
    squares::pieces(scene, moved, 28.0).with(links::links(scene)).with(names)
}

pub fn board(scene: &Scene, legs: &[Leg], heat: &Heat) -> Sketch {
    let under = floor(scene).with(heat.shades()).with(route::visited(scene, legs));
    under
        .with(squares::ground(scene))
        .with(foreground(scene, &[]))
        .with(heat.figures())
        .with(squares::notes(scene))
        .with(route::route(scene, legs))
        .with(marks::marks(scene, 1.0))
}

/// A frame of a strip, without its label.
pub fn frame(Frame { scene, moved, .. }: &Frame) -> Sketch {
    let under = floor(scene).with(squares::ground(scene));
    under.with(foreground(scene, moved)).with(marks::marks(scene, 1.0))
}

/// An arrangement with squares of this side, small enough for a node of a graph.
pub fn thumbnail(scene: &Scene, side: f64) -> Sketch {
    squares::ground(scene)
        .with(squares::pieces(scene, &[], 38.0))
        .placed(Point::ORIGIN, side / SQUARE)
}
