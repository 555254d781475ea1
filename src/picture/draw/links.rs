//! Links between squares. Each ends in an arrow's head, and begins at a tag that names its far end.

use super::serpent;
use crate::picture::curve::Curve;
use crate::picture::geometry::{Point, SQUARE};
use crate::picture::sketch::{Colour, Label, Look, Paint, Shape, Sketch, Stroke, size_to_fit};
use crate::picture::{Link, Scene};
use std::collections::HashMap;

const RAILS: Colour = "#8a5a2b";

/// Whether there are so many links that, drawn in full, they would hide the board and each other.
fn is_crowded(scene: &Scene) -> bool {
    let squares = (scene.columns * scene.rows) as usize;
    scene.links.len() > (squares / 4).clamp(6, 60)
}

/// The curve that a link follows. Thin ones bow, so that those along one line stay apart.
pub fn course(scene: &Scene, from: Point, to: Point) -> Curve {
    let bow = if is_crowded(scene) { (0.1 * from.distance(to)).min(16.0) } else { 0.0 };
    Curve::bowed(from, to, bow, 4.0)
}

pub fn links(scene: &Scene) -> Sketch {
    let names = HashMap::<_, _>::from_iter(scene.squares.iter().map(|(spot, name)| (spot, name)));
    let mut links = Sketch::default();
    for &(from, to, look) in &scene.links {
        links.add(link(scene, Point::anchor(from), Point::anchor(to), look));
        if let Some(name) = names.get(&to) {
            let mut tag = tag(name, look);
            tag.at = Point::within(from, 1.0, 0.0).plus(-tag.patch().x / 2.0 - 1.0, 10.0);
            links.labels.push(tag);
        }
    }
    links
}

pub fn tag(far_end: &str, look: Link) -> Label {
    let text = format!("→{far_end}");
    let size = size_to_fit(&text, 12.0, SQUARE / 2.0 - 4.0);
    Label::new(text, Point::ORIGIN, size).look(Look::white_on(link_colour(look)))
}

pub fn link_colour(look: Link) -> Colour {
    match look {
        Link::Rails => RAILS,
        Link::Serpent => serpent::DARK,
    }
}

pub fn link(scene: &Scene, from: Point, to: Point, look: Link) -> Sketch {
    let (mut link, arrow) = match look {
        _ if is_crowded(scene) => {
            let mut dot = Sketch::default();
            dot.shape(Shape::Disc { centre: from, radius: 4.5 }, Paint::fill(link_colour(look)));
            (dot, course(scene, from, to).with_head(11.0))
        }
        Link::Rails => (rails(from, to.towards(from, 21.0, 0.0)), Curve::head(from, to, 22.0)),
        Link::Serpent => {
            (serpent::serpent(from, to.towards(from, 12.0, 0.0)), Curve::head(from, to, 15.0))
        }
    };
    link.curves.push((arrow, Stroke::new(link_colour(look), 1.6)));
    link
}

fn rails(from: Point, to: Point) -> Sketch {
    const HALF_WIDTH: f64 = 6.0;
    let length = from.distance(to);
    let count = (length / 13.0).round().clamp(2.0, 80.0);
    let sides = [-HALF_WIDTH, HALF_WIDTH];
    let rung = |rung: u32| {
        let along = length * (f64::from(rung) + 0.5) / count;
        sides.map(|aside| from.towards(to, along, aside)).to_vec()
    };
    let rail = |aside| [0.0, length].map(|along| from.towards(to, along, aside)).to_vec();
    let mut rails = Sketch::default();
    rails.shape(Shape::Lines((0..count as u32).map(rung).collect()), Paint::stroke(RAILS, 2.0));
    rails.shape(Shape::Lines(sides.map(rail).into()), Paint::stroke(RAILS, 3.0));
    rails
}
