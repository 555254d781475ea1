//! A solution's way across a scene.

use super::links::course;
use super::nodes::way_between;
use super::squares::{GRID_LINE, block};
use crate::picture::curve::Curve;
use crate::picture::geometry::{Point, ROUTE, SQUARE, WHITE};
use crate::picture::sketch::{Colour, Label, Look, Paint, Shape, Sketch, Stroke, size_to_fit};
use crate::picture::{Leg, Place, Scene};
use indexmap::IndexSet;

pub const ON_ROUTE: Colour = "#f8f0a4";

/// The squares of a game board that the route touches.
pub fn visited(scene: &Scene, legs: &[Leg]) -> Sketch {
    let places = legs.iter().filter(|_| scene.has_labels()).flat_map(|leg| [leg.from, leg.to]);
    let paint = Paint::fill(ON_ROUTE).outlined(GRID_LINE, 1.0);
    let square = |place| (block(scene.spot(place), (1, 1), 0.0, 0.0), paint);
    Sketch {
        shapes: IndexSet::<_>::from_iter(places).into_iter().map(square).collect(),
        ..Sketch::default()
    }
}

pub fn route(scene: &Scene, legs: &[Leg]) -> Sketch {
    let mut route = Sketch::default();
    if scene.has_labels() {
        legs.iter().for_each(|leg| add_hop(&mut route, scene, leg));
    } else if scene.has_named_nodes() {
        legs.iter()
            .for_each(|leg| route.add(arrow(way_between(scene, leg.from, leg.to), 5.0, false)));
    } else if let Some(first) = legs.first() {
        let places = [first.from].into_iter().chain(legs.iter().map(|leg| leg.to));
        route = line(
            bends(scene, places).into_iter().map(|place| scene.centre(place)).collect(),
            4.0 / scene.scale(),
        );
    }
    route
}

/// The same way without the places that it passes straight through.
pub fn bends(scene: &Scene, places: impl Iterator<Item = Place>) -> Vec<Place> {
    let distance = |from, to| scene.centre(from).distance(scene.centre(to));
    let mut bends = Vec::new();
    for next in places {
        if let [.., before, last] = bends[..]
            && distance(before, last) + distance(last, next) - distance(before, next) < 1e-9
        {
            bends.pop();
        }
        bends.push(next);
    }
    bends
}

pub fn arrow(curve: Curve, width: f64, is_dashed: bool) -> Sketch {
    let (curve, mut arrow) = (curve.with_head(11.0), Sketch::default());
    if is_dashed {
        // Dashes run along a link, and would be lost in it.
        arrow.curves.push((Curve { tip: None, ..curve.clone() }, Stroke::new(WHITE, 1.6 * width)));
    }
    arrow.curves.push((curve, Stroke { is_dashed, ..Stroke::new(ROUTE, width) }));
    arrow
}

pub fn line(points: Vec<Point>, width: f64) -> Sketch {
    let mut line = Sketch::default();
    line.shape(Shape::Lines(vec![points.clone()]), Paint::stroke(WHITE, 1.6 * width));
    line.shape(Shape::Lines(vec![points]), Paint::stroke(ROUTE, width));
    line
}

/// A move is an arc, so that moves along one row stay apart. The rest of it follows a link.
fn add_hop(route: &mut Sketch, scene: &Scene, leg: &Leg) {
    let [from, to] = [leg.from, leg.to].map(|place| Point::anchor(scene.spot(place)));
    let Some(text) = &leg.label else {
        return route.add(arrow(course(scene, from, to), 3.5, true));
    };
    let bow = (from.distance(to) * 0.2).clamp(10.0, 14.0) * if to.x < from.x { -1.0 } else { 1.0 };
    route.add(arrow(Curve::bowed(from, to, bow, 4.0), 3.5, false));
    let (foot, size) =
        (Point::within(scene.spot(leg.to), 0.5, 0.87), size_to_fit(text, 11.0, SQUARE - 6.0));
    route.labels.push(Label::new(text, foot, size).look(Look::white_on(ROUTE)));
}
