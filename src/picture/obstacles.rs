//! Boxes that lines and labels keep clear of, and the way round them.

use super::curve::Curve;
use super::geometry::{Point, Size};
use crate::search::{Limits, Search};
use std::collections::HashMap;

/// How far a line stays from a node that it does not visit.
const CLEARANCE: f64 = 16.0;

/// The side of the squares by which boxes are looked up.
const BUCKET: f64 = 128.0;

/// What a bend costs, as a length.
const BEND: f64 = 20.0;

/// Graphviz refuses a line whose points take more than 16 KiB.
const MAX_BENDS: usize = 100;

/// A box's middle and size, and the number of what it stands for.
type Obstacle = (Point, Size, usize);

#[derive(Default)]
pub struct Obstacles {
    buckets: HashMap<(i64, i64), Vec<Obstacle>, foldhash::fast::RandomState>,
}

impl Obstacles {
    pub fn add(&mut self, middle: Point, size: Size, owner: usize) {
        for bucket in buckets(middle, size) {
            self.buckets.entry(bucket).or_default().push((middle, size, owner));
        }
    }

    /// Adds a curve, as a string of small boxes.
    pub fn add_curve(&mut self, curve: &Curve, width: f64, owner: usize) {
        curve.samples().into_iter().for_each(|point| self.add(point, Size::square(width), owner));
    }

    /// The owners of the boxes that overlap this one.
    pub fn under(&self, middle: Point, size: Size) -> impl Iterator<Item = usize> {
        self.overlaps(middle, size).map(|(owner, _)| owner)
    }

    /// How much of the boxes this one would cover, by which to choose a label's place.
    pub fn covered(&self, middle: Point, size: Size) -> f64 {
        self.overlaps(middle, size).map(|(_, area)| area).sum()
    }

    fn overlaps(&self, middle: Point, size: Size) -> impl Iterator<Item = (usize, f64)> {
        let near = buckets(middle, size).filter_map(|bucket| self.buckets.get(&bucket)).flatten();
        near.filter_map(move |&(at, other, owner)| {
            let shared = |apart: f64, a: f64, b: f64| ((a + b) / 2.0 - apart.abs()).min(a.min(b));
            let (across, down) = (
                shared(at.x - middle.x, size.x, other.x),
                shared(at.y - middle.y, size.y, other.y),
            );
            (across > 0.0 && down > 0.0).then_some((owner, across * down))
        })
    }

    /// The first box that a straight line comes too near, other than those of its `ends`.
    pub fn blocker(&self, from: Point, to: Point, ends: [usize; 2]) -> Option<usize> {
        const STEP: f64 = 8.0;
        let margin = Size { x: 2.0 * CLEARANCE, y: 2.0 * CLEARANCE };
        let mut points = (0..=(from.distance(to) / STEP) as usize)
            .map(|step| from.towards(to, step as f64 * STEP, 0.0));
        points.find_map(|point| self.under(point, margin).find(|owner| !ends.contains(owner)))
    }

    /// A short way between two of the nodes at `places` that keeps clear of the others: A* over
    /// the corners of whatever is in the way.
    pub fn way_round(&self, places: &[Point], size: Size, ends: [usize; 2]) -> Option<Vec<Point>> {
        let point = |&(node, corner): &Waypoint| {
            let (x, y) = corner.unwrap_or_default();
            let aside = |sign: i8, side: f64| f64::from(sign) * (side / 2.0 + CLEARANCE + 2.0);
            Point { x: places[node].x + aside(x, size.x), y: places[node].y + aside(y, size.y) }
        };
        let [start, goal]: [Waypoint; 2] = ends.map(|node| (node, None));
        let in_sight = |from: &Waypoint| {
            let (mut targets, mut blockers, mut seen) = (vec![goal], Vec::new(), Vec::new());
            while let Some(target) = targets.pop() {
                match self.blocker(point(from), point(&target), ends) {
                    None => seen.push((target, point(from).distance(point(&target)) + BEND)),
                    Some(node) if !blockers.contains(&node) => {
                        blockers.push(node);
                        targets.extend(CORNERS.map(|corner| (node, Some(corner))));
                    }
                    Some(_) => {}
                }
            }
            seen
        };
        let puzzle = crate::from_costs(start, in_sight, |at| *at == goal);
        let mut search = Search::with_limits(Limits::new().max_expanded(10 * MAX_BENDS as u64));
        let report = search.weighted_astar(&puzzle, |at| point(at).distance(point(&goal)), 1.3);

        let mut way: Vec<Point> = Vec::new();
        for next in report.ok()?.into_solution()?.states.iter().map(point) {
            while way.len() >= 2 && self.blocker(way[way.len() - 2], next, ends).is_none() {
                way.pop();
            }
            way.push(next);
        }
        (way.len() <= MAX_BENDS).then_some(way)
    }
}

/// A node's middle, or one of its corners.
type Waypoint = (usize, Option<(i8, i8)>);

const CORNERS: [(i8, i8); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];

fn buckets(middle: Point, size: Size) -> impl Iterator<Item = (i64, i64)> {
    let span = |at: f64, side: f64| {
        let [low, high] = [-0.5, 0.5].map(|share| ((at + share * side) / BUCKET).floor() as i64);
        low..=high
    };
    span(middle.x, size.x).flat_map(move |x| span(middle.y, size.y).map(move |y| (x, y)))
}
