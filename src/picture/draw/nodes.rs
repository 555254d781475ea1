//! A scene of nodes and edges.

use crate::picture::curve::Curve;
use crate::picture::geometry::{INK, Point, Size, WHITE};
use crate::picture::obstacles::Obstacles;
use crate::picture::sketch::{Colour, Label, Look, Paint, Shape, Sketch, Stroke, text_width};
use crate::picture::{Place, Scene};
use crate::text;
use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

const EDGE: Colour = "#8b929b";
const EDGE_LABEL: Colour = "#59616b";

pub fn node_radius(scene: &Scene) -> f64 {
    if scene.has_named_nodes() {
        13.0
    } else {
        (130.0 / (scene.nodes.len() as f64).sqrt()).clamp(1.0, 8.0)
    }
}

/// The edges, and a disc for each node where there is room.
pub fn network(scene: &Scene) -> Sketch {
    let (mut network, radius) = (Sketch::default(), node_radius(scene));
    if !scene.edge_labels.is_empty() {
        network.curves.extend(roads(scene).iter().map(|road| {
            let curve = road.curve(scene);
            (if road.is_two_way { curve } else { curve.with_head(11.0) }, Stroke::new(EDGE, 2.0))
        }));
    } else if !scene.edges.is_empty() {
        let pairs = scene.edges.iter().map(|&(from, to)| (from.min(to), from.max(to)));
        let line = |(from, to)| vec![scene.centre(from), scene.centre(to)];
        let lines = BTreeSet::from_iter(pairs).into_iter().map(line).collect();
        network.shape(Shape::Lines(lines), Paint::stroke(EDGE, (radius / 4.0).clamp(0.6, 1.2)));
    }
    let paint = Paint::fill(WHITE).outlined(INK, radius / 9.0);
    for &(centre, _) in scene.nodes.iter().filter(|_| radius > 3.0) {
        network.shape(Shape::Disc { centre, radius }, paint);
    }
    network
}

/// An edge, or two opposite ones with the same label.
struct Road<'s> {
    ends: (Place, Place),
    is_two_way: bool,
    bow: f64,
    label: &'s str,
}

impl Road<'_> {
    fn curve(&self, scene: &Scene) -> Curve {
        let (from, to) = (scene.centre(self.ends.0), scene.centre(self.ends.1));
        Curve::bowed(from, to, self.bow, node_radius(scene) + 1.0)
    }
}

/// The labelled edges. Those between the same nodes fan out.
fn roads(scene: &Scene) -> Vec<Road<'_>> {
    // For each pair of nodes and each label: whether an edge leaves the first, and the second.
    let mut pairs = BTreeMap::<(Place, Place), BTreeMap<&str, [bool; 2]>>::new();
    for (&(from, to), label) in scene.edges.iter().zip(&scene.edge_labels) {
        let labels = pairs.entry((from.min(to), from.max(to))).or_default();
        labels.entry(label).or_default()[usize::from(from > to)] = true;
    }
    let mut roads = Vec::new();
    for ((first, second), labels) in pairs {
        let middle = (labels.len() - 1) as f64 / 2.0;
        for (at, (label, [forth, back])) in labels.into_iter().enumerate() {
            let bow = 26.0 * (at as f64 - middle);
            let (ends, bow) = if forth { ((first, second), bow) } else { ((second, first), -bow) };
            roads.push(Road { ends, is_two_way: forth && back, bow, label });
        }
    }
    roads
}

/// The curve of a move: that of the edge with the least number on it, if there are several.
pub fn way_between(scene: &Scene, from: Place, to: Place) -> Curve {
    let usable = roads(scene).into_iter().filter_map(|road| {
        let weight = road.label.parse().unwrap_or(f64::MAX);
        let is_against = road.is_two_way && road.ends == (to, from);
        let bow = if is_against { -road.bow } else { road.bow };
        (is_against || road.ends == (from, to)).then_some((weight, bow))
    });
    let bow = usable.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, bow)| bow);
    Curve::bowed(scene.centre(from), scene.centre(to), bow, node_radius(scene) + 4.0)
}

/// The names of nodes and the labels of edges, each put where it covers least.
pub fn names(scene: &Scene) -> Sketch {
    if !scene.has_named_nodes() {
        return Sketch::default();
    }
    let (roads, radius) = (roads(scene), node_radius(scene));
    let mut placer =
        Placer { extent: scene.extent(), taken: Obstacles::default(), sketch: Sketch::default() };
    scene
        .nodes
        .iter()
        .for_each(|&(centre, _)| placer.taken.add(centre, Size::square(2.0 * radius), 0));
    roads.iter().for_each(|road| placer.taken.add_curve(&road.curve(scene), 6.0, 0));
    for (node, (centre, name)) in scene.nodes.iter().enumerate() {
        let note = scene.notes.get(&node).map_or(String::new(), |note| format!(" ({note})"));
        let label = Label::new(text::excerpt(name) + &note, *centre, 18.0).look(Look::Haloed(INK));
        placer.put(
            label,
            radius + 4.0,
            (0..16).map(|turn| (*centre, (f64::from(turn) / 16.0 - 0.25) * TAU)),
        );
    }
    for road in &roads {
        let samples = road.curve(scene).samples();
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        let label =
            Label::new(text::excerpt(road.label), last, 14.0).look(Look::Haloed(EDGE_LABEL));
        let heading = (last.y - first.y).atan2(last.x - first.x);
        let beside = |share: f64| {
            [-0.25, 0.25].map(|turn| {
                (samples[(samples.len() as f64 * share) as usize], heading + turn * TAU)
            })
        };
        placer.put(label, 7.0, [0.5, 0.38, 0.62, 0.25, 0.75].into_iter().flat_map(beside));
    }
    placer.sketch
}

struct Placer {
    extent: Size,
    taken: Obstacles,
    sketch: Sketch,
}

impl Placer {
    /// Puts a label `gap` clear of a point, at an angle: the first such choice that covers least.
    fn put(&mut self, label: Label, gap: f64, choices: impl Iterator<Item = (Point, f64)>) {
        let size = Size { x: text_width(&label.text, label.size), y: label.size };
        let along = |at: f64, share: f64, side: f64, whole: f64| {
            let reach = share * gap + (2.0 * share).clamp(-1.0, 1.0) * side / 2.0;
            (at + reach).min(whole - side / 2.0 - 2.0).max(side / 2.0 + 2.0)
        };
        let places = choices.map(|(point, angle)| {
            let x = along(point.x, angle.cos(), size.x, self.extent.x);
            let at = Point { x, y: along(point.y, angle.sin(), size.y, self.extent.y) };
            (at, self.taken.covered(at, size))
        });
        let at = places.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(label.at, |best| best.0);
        self.taken.add(at, Size { x: size.x + 8.0, y: size.y + 4.0 }, 0);
        self.sketch.labels.push(Label { at, ..label });
    }
}
