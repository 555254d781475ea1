//! The shapes that a line can have.

use super::geometry::{Point, Size};

/// Cubic Bézier pieces: a start, and three more points for each.
#[derive(Clone, Default)]
pub struct Curve {
    pub points: Vec<Point>,
    /// Where its arrowhead ends, if it has one.
    pub tip: Option<Point>,
}

impl Curve {
    /// Bows to the left by `bow`, and stops `gap` short of either end. Equal ends make a loop.
    pub fn bowed(from: Point, to: Point, bow: f64, gap: f64) -> Self {
        let length = from.distance(to);
        let [first, second] = match length > 0.0 {
            true => [0.25, 0.75].map(|share| from.towards(to, length * share, bow)),
            false => [-30.0, 30.0].map(|side| from.plus(side, -30.0 - gap)),
        };
        // Where the gap reaches past a control point, the curve would double back.
        let [first, second] = [(from, first), (to, second)]
            .map(|(end, control)| end.towards(control, end.distance(control).max(gap + 1.0), 0.0));
        let points =
            vec![from.towards(first, gap, 0.0), first, second, to.towards(second, gap, 0.0)];
        Self { points, tip: None }
    }

    /// An arrow's head alone, `length` long, on the way from `from` to `tip`.
    pub fn head(from: Point, tip: Point, length: f64) -> Self {
        Self::straight(tip.towards(from, length + 1.0, 0.0), tip).with_head(length)
    }

    /// From rim to rim of the nodes at the ends of `way`, with its bends rounded.
    pub fn through(mut way: Vec<Point>, size: Size) -> Self {
        const RADIUS: f64 = 26.0;
        let last = way.len() - 1;
        (way[0], way[last]) = (rim(way[0], way[1], size), rim(way[last], way[last - 1], size));
        let mut curve = Self { points: vec![way[0]], tip: None };
        for bend in way.windows(3) {
            let [before, after] = [bend[0], bend[2]].map(|other| {
                bend[1].towards(other, RADIUS.min(bend[1].distance(other) / 2.5), 0.0)
            });
            curve.line_to(before);
            curve.points.extend([bend[1], bend[1], after]);
        }
        curve.line_to(way[last]);
        curve
    }

    pub fn straight(from: Point, to: Point) -> Self {
        let mut curve = Self { points: vec![from], tip: None };
        curve.line_to(to);
        curve
    }

    /// Between the rims of two nodes, bowed to the left.
    pub fn arc(from: Point, to: Point, size: Size, bow: f64) -> Self {
        let length = from.distance(to);
        let [first, second] = [0.3, 0.7].map(|share| from.towards(to, length * share, bow));
        let (start, end) = (rim(from, first, size), rim(to, second, size));
        let [first, second] =
            [0.3, 0.7].map(|share| start.towards(end, start.distance(end) * share, 0.7 * bow));
        Self { points: vec![start, first, second, end], tip: None }
    }

    /// Leaves and arrives level.
    pub fn level(from: Point, to: Point) -> Self {
        let pull = (to.x - from.x) * 0.35;
        let (first, second) = (Point { x: from.x + pull, ..from }, Point { x: to.x - pull, ..to });
        Self { points: vec![from, first, second, to], tip: None }
    }

    /// Leaves level, turns back, and arrives level. `side` is 1 for the right, and -1 for the left.
    pub fn turn(from: Point, to: Point, side: f64) -> Self {
        let x = from.x + side * (30.0 + (to.y - from.y).abs() / 4.0);
        Self { points: vec![from, Point { x, ..from }, Point { x, ..to }, to], tip: None }
    }

    /// From a node to itself, over its top.
    pub fn ring(at: Point, size: Size, height: f64) -> Self {
        let top = at.y - size.y / 2.0 - 1.0;
        let offsets = [(-8.0, 0.0), (-0.7 * height, height), (0.7 * height, height), (8.0, 0.0)];
        Self { points: offsets.map(|(x, up)| Point { x: at.x + x, y: top - up }).into(), tip: None }
    }

    fn line_to(&mut self, to: Point) {
        let from = self.points[self.points.len() - 1];
        let third = from.distance(to) / 3.0;
        self.points.extend([from.towards(to, third, 0.0), to.towards(from, third, 0.0), to]);
    }

    /// Gives its end over to an arrowhead of this length.
    pub fn with_head(mut self, length: f64) -> Self {
        if let [.., control, end] = &mut self.points[..] {
            let (tip, from) = (*end, *control);
            *end = tip.towards(from, length, 0.0);
            *control = tip.towards(from, tip.distance(from).max(length + 1.0), 0.0);
            self.tip = Some(tip);
        }
        self
    }

    /// Points along it, a few apart. There are at least three.
    pub fn samples(&self) -> Vec<Point> {
        const SPACING: f64 = 6.0;
        let pieces = self.points.windows(4).step_by(3).flat_map(|piece| {
            let count = (piece[0].distance(piece[3]) / SPACING).max(3.0) as usize;
            (0..count).map(move |at| {
                let t = (at as f64 + 0.5) / count as f64;
                let u = 1.0 - t;
                let weighted = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
                let sum = |of: fn(&Point) -> f64| {
                    piece.iter().zip(weighted).map(|(point, weight)| of(point) * weight).sum()
                };
                Point { x: sum(|point| point.x), y: sum(|point| point.y) }
            })
        });
        pieces.collect()
    }
}

/// Where the line from a node's middle to `towards` leaves the node.
fn rim(middle: Point, towards: Point, size: Size) -> Point {
    const GAP: f64 = 2.0;
    let (dx, dy) = (towards.x - middle.x, towards.y - middle.y);
    let share = ((size.x / 2.0 + GAP) / dx.abs()).min((size.y / 2.0 + GAP) / dy.abs());
    Point { x: middle.x + dx * share, y: middle.y + dy * share }
}
