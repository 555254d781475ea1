//! The course of each line, and the place of its label.

use super::lines::{self, Line, Role, are_few};
use super::places::{Flow, Layout};
use super::sizes::{LINE_HEIGHT, node_size};
use super::style::{head_length, is_bold, stroke};
use crate::graph::diagram::{Diagram, Move};
use crate::picture::curve::Curve;
use crate::picture::geometry::{Point, Size};
use crate::picture::obstacles::Obstacles;
use std::collections::HashMap;

pub struct Drawing {
    pub node_size: Size,
    /// The middle of each node.
    pub places: Vec<Point>,
    /// One for each move.
    pub lines: Vec<Line>,
    /// The top left corner of everything that is drawn, and its size.
    pub extent: (Point, Size),
}

impl Drawing {
    /// With `labels_all`, no line goes without a label for lack of room.
    pub fn new(diagram: &Diagram, labels_all: bool) -> Self {
        let whole = diagram.whole.as_deref().unwrap_or(diagram);
        let (node_size, mut lines) = (node_size(whole), lines::choose(whole, labels_all));
        let layout = Layout::new(whole, node_size, &lines);
        shape(whole, &layout, &mut lines);
        let mut drawing = Self {
            node_size,
            places: layout.places,
            lines,
            extent: (Point::ORIGIN, Size::default()),
        };
        drawing.extent = drawing.measure();
        drawing.lines.truncate(diagram.moves.len());
        for (line, step) in drawing.lines.iter_mut().zip(&diagram.moves) {
            line.stroke = stroke(diagram, step);
        }
        drawing
    }

    fn measure(&self) -> (Point, Size) {
        // A goal's second frame and the number of an expansion stand outside the node.
        let node = Size { x: self.node_size.x + 16.0, y: self.node_size.y + 16.0 };
        let points =
            self.lines.iter().flat_map(|line| &line.curve.points).map(|&at| (at, Size::default()));
        let labels =
            self.lines.iter().filter_map(|line| Some((line.label_place?, line.label_size())));
        let boxes = self.places.iter().map(|&place| (place, node)).chain(points).chain(labels);
        let edges = boxes.map(|(at, size)| {
            [at.x - size.x / 2.0, at.y - size.y / 2.0, at.x + size.x / 2.0, at.y + size.y / 2.0]
        });
        let around =
            edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
        let [left, top, right, bottom] = around.unwrap_or_default();
        (Point { x: left, y: top }, Size { x: right - left, y: bottom - top })
    }
}

/// Gives each line its curve, and each label its place. The solution has the first choice of both.
fn shape(diagram: &Diagram, layout: &Layout, lines: &mut [Line]) {
    let mut nodes = Obstacles::default();
    (0..).zip(&layout.places).for_each(|(node, &place)| nodes.add(place, layout.size, node));
    let is_few = are_few(lines);
    let is_bold = |at: usize| is_bold(diagram, &diagram.moves[at]);
    let mut order = Vec::from_iter(0..lines.len());
    order.sort_by_key(|&at| !is_bold(at));

    let mut lanes: HashMap<_, u32> = HashMap::new();
    for &at in &order {
        let (line, Move { from, to, .. }) = (&mut lines[at], &diagram.moves[at]);
        if line.role == Role::Hidden {
            line.curve = Curve::straight(layout.places[*from], layout.places[*to]);
            continue;
        }
        let lane = lanes.entry((from.min(to), from.max(to))).or_default();
        let (ends, has_head) = ([*from, *to], line.role != Role::TwoWay { has_head: false });
        // It would leave its node just where the other arrows arrive.
        let turns_back = is_few && has_head && layout.goes_back(ends);
        let along = (*lane == 0 && !turns_back).then(|| along_flow(layout, ends)).flatten();
        let curve =
            along.unwrap_or_else(|| free_curve(layout, &nodes, ends, *lane, is_few || is_bold(at)));
        *lane += 1;
        line.curve = if has_head { curve.with_head(head_length(line.stroke)) } else { curve };
    }

    order.retain(|&at| lines[at].label.is_some());
    place_labels(lines, &order, nodes, matches!(layout.flow, Flow::Down));
}

/// The line between nodes in neighbouring rows of a tree, or in neighbouring columns.
fn along_flow(layout: &Layout, ends: [usize; 2]) -> Option<Curve> {
    let (size, [from, to]) = (layout.size, ends.map(|node| layout.places[node]));
    let beside = |at: Point, side| Point { x: at.x + (size.x / 2.0 + 1.0).copysign(side), ..at };
    let under = |at: Point, side| Point { y: at.y + (size.y / 2.0 + 1.0).copysign(side), ..at };
    match &layout.flow {
        Flow::Free => None,
        Flow::Down => Some(Curve::straight(under(from, to.y - from.y), under(to, from.y - to.y))),
        Flow::Across { column_of, per_band } => {
            let columns = ends.map(|node| column_of[node]);
            let [first, second] = columns.map(|column| column / per_band);
            if columns[0].abs_diff(columns[1]) != 1 {
                None
            } else if first == second {
                Some(Curve::level(beside(from, to.x - from.x), beside(to, from.x - to.x)))
            } else {
                let side = if first.min(second) % 2 == 0 { 1.0 } else { -1.0 };
                Some(Curve::turn(beside(from, side), beside(to, side), side))
            }
        }
    }
}

/// Any other line. `lane` counts those that already join these ends.
fn free_curve(
    layout: &Layout,
    nodes: &Obstacles,
    ends: [usize; 2],
    lane: u32,
    must_clear: bool,
) -> Curve {
    let (size, [from, to]) = (layout.size, ends.map(|node| layout.places[node]));
    let spread = 18.0 * f64::from(lane.min(12));
    let bow = (from.distance(to) * 0.14).clamp(14.0, 70.0);
    if ends[0] == ends[1] {
        Curve::ring(from, size, 26.0 + spread / 2.0)
    } else if lane > 0 {
        Curve::arc(from, to, size, bow / 2.0 + spread)
    } else if nodes.blocker(from, to, ends).is_none() {
        Curve::through(vec![from, to], size)
    } else {
        let way = must_clear.then(|| nodes.way_round(&layout.places, size, ends)).flatten();
        way.map_or_else(|| Curve::arc(from, to, size, bow), |way| Curve::through(way, size))
    }
}

/// Puts each label on or beside its line, clear of nodes, arrowheads and other labels, and if it
/// can be, of the other labelled lines. One that fits nowhere is left out.
fn place_labels(lines: &mut [Line], order: &[usize], mut taken: Obstacles, is_tree: bool) {
    // A tree's lines fan out, so they are furthest apart near the children.
    let shares = if is_tree { [0.62, 0.72, 0.5, 0.4, 0.3] } else { [0.5, 0.38, 0.62, 0.26, 0.74] };
    for &at in order {
        let Line { curve, stroke, .. } = &lines[at];
        if let Some((tip, &end)) = curve.tip.zip(curve.points.last()) {
            let side = head_length(*stroke);
            taken.add(tip.towards(end, side / 2.0, 0.0), Size::square(side), at);
        }
    }
    let mut crossed = Obstacles::default();
    order.iter().for_each(|&at| crossed.add_curve(&lines[at].curve, 2.0, at));
    for &at in order {
        let line = &mut lines[at];
        let (size, samples) = (line.label_size(), line.curve.samples());
        let is_free = |&place: &Point| taken.under(place, size).next().is_none();
        // On a short line a label would leave too little of the line.
        let length = samples[0].distance(samples[samples.len() - 1]);
        let is_level = (samples[0].y - samples[samples.len() - 1].y).abs() < LINE_HEIGHT;
        let lifts = [0.0, -12.0, 12.0, -24.0, 24.0].into_iter();
        let lifts = lifts.skip(usize::from(is_level && length < size.x + 8.0));
        let places = lifts.flat_map(|lift| {
            let on_line = shares.map(|share| samples[(samples.len() as f64 * share) as usize]);
            on_line.map(|point| Point { y: point.y + lift, ..point })
        });
        let free = places.filter(is_free);
        let mut clear = free.clone().filter(|&place| crossed.under(place, size).all(|by| by == at));
        // One that touches a node would seem to belong to it.
        let margin = Size { x: size.x + 8.0, y: size.y + 20.0 };
        let is_apart = |&place: &Point| !is_tree && taken.under(place, margin).next().is_none();
        let apart = clear.clone().take(shares.len()).filter(|_| !is_level).find(is_apart);
        line.label_place = apart.or_else(|| clear.next()).or_else(|| free.clone().next());
        line.label_place.inspect(|&place| taken.add(place, size, at));
    }
}
