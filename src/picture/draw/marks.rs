//! Starts, goals and targets.

use super::nodes::node_radius;
use crate::picture::geometry::{INK, Point, SQUARE, WHITE};
use crate::picture::sketch::{Colour, Label, Look, Paint, Shape, Sketch};
use crate::picture::{Mark, Scene};

const GOAL: Colour = "#b0206a";

/// `boost` enlarges the marks of a map, for a picture that is shown small.
pub fn marks(scene: &Scene, boost: f64) -> Sketch {
    // On a map with notes, a mark leaves the foot of its square free.
    let least = if scene.notes.is_empty() { 0.35 * SQUARE } else { 0.19 * SQUARE };
    let least = if scene.nodes.is_empty() { least } else { 0.0 };
    let radius = if scene.has_labels() { 9.0 } else { (11.0 * boost / scene.scale()).max(least) };
    let mut sketch = Sketch::default();
    for (&place, marks) in &scene.marks {
        let centre = scene.centre(place);
        for (earlier, &mark) in (0..).zip(marks) {
            // Marks at one place stand below one another.
            let down = if scene.has_labels() { 2.2 } else { 1.5 } * radius * f64::from(earlier);
            sketch.add(match mark {
                Mark::Target => target(centre, SQUARE),
                _ if scene.has_labels() => {
                    badge(mark, centre.plus(-20.0, 1.0 + down), radius, Some(WHITE))
                }
                _ if scene.has_named_nodes() && earlier == 0 => {
                    badge(mark, centre, node_radius(scene), None)
                }
                _ => badge(mark, centre.plus(0.0, down), radius, Some(WHITE)),
            });
        }
    }
    sketch
}

/// A ring round the letter of a start or a goal.
pub fn badge(mark: Mark, centre: Point, radius: f64, fill: Option<Colour>) -> Sketch {
    let (letter, colour) = if mark == Mark::Start { ("S", INK) } else { ("G", GOAL) };
    let mut badge = Sketch::default();
    badge.shape(
        Shape::Disc { centre, radius },
        Paint { fill, ..Paint::stroke(colour, radius / 4.0) },
    );
    badge.labels.push(Label::new(letter, centre, 1.25 * radius).look(Look::Bold(colour)));
    badge
}

/// The corners of a square, which no piece covers.
pub fn target(centre: Point, side: f64) -> Sketch {
    let (outer, inner) = (0.47 * side, 0.2 * side);
    let corner = |(x, y): (f64, f64)| {
        let bends = [(inner, outer), (outer, outer), (outer, inner)];
        bends.map(|(across, down)| centre.plus(x * across, y * down)).to_vec()
    };
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
    let mut target = Sketch::default();
    target.shape(Shape::Lines(corners.into()), Paint::stroke(GOAL, (side / 14.0).max(2.0)));
    target
}
