//! Where the nodes stand: as in the puzzle's picture, in ranks, or as a tree.

use super::lines::{self, Line};
use super::sizes::SMALL_FONT;
use crate::graph::diagram::{Diagram, Move, View};
use crate::picture::Spot;
use crate::picture::geometry::{Point, Size};
use crate::picture::sketch::text_width;
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;
use std::collections::VecDeque;

/// Room between two nodes for a line to pass clear of both.
const PASSAGE: f64 = 60.0;

/// Room between two nodes that no line passes between.
const BESIDE: f64 = 14.0;

pub(super) struct Layout {
    pub size: Size,
    pub places: Vec<Point>,
    pub flow: Flow,
}

/// The way in which lines leave nodes and enter them.
pub(super) enum Flow {
    /// Wherever they are heading.
    Free,
    /// From side to side between neighbouring columns. A long run of columns is folded into bands,
    /// which go right and left in turn.
    Across { column_of: Vec<usize>, per_band: usize },
    /// From the bottom to the top.
    Down,
}

impl Layout {
    pub fn new(diagram: &Diagram, size: Size, lines: &[Line]) -> Self {
        let is_few = lines::are_few(lines);
        let labels = lines.iter().filter_map(|line| line.label.as_deref());
        let label = labels.map(|label| text_width(label, SMALL_FONT)).fold(0.0, f64::max);
        let (places, flow) = match &diagram.view {
            View::States(Some(spots)) => (pictured(spots, size, label > 0.0), Flow::Free),
            View::States(None) | View::Solutions => in_columns(diagram, size, label, is_few),
            View::Tree(parents) if is_few => (tree(parents, size, label), Flow::Down),
            View::Tree(parents) => (tree(parents, size, 0.0), Flow::Down),
        };
        Self { size, places, flow }
    }

    /// Whether a move leads to an earlier column.
    pub fn goes_back(&self, [from, to]: [usize; 2]) -> bool {
        matches!(&self.flow, Flow::Across { column_of, .. } if column_of[to] < column_of[from])
    }
}

/// The picture, enlarged until the nearest two nodes have a passage between them.
fn pictured(spots: &[Spot], size: Size, has_labels: bool) -> Vec<Point> {
    const MAX_COMPARED: usize = 1000;
    let (across, down) = (size.x + PASSAGE, size.y + PASSAGE);
    let needed = |a: Spot, b: Spot| {
        (across / f64::from(a.0.abs_diff(b.0))).min(down / f64::from(a.1.abs_diff(b.1)))
    };
    let pairs =
        (0..spots.len()).flat_map(|at| spots[..at].iter().map(move |&b| needed(spots[at], b)));
    // Of very many nodes, some are sure to be neighbours.
    let scale =
        if spots.len() <= MAX_COMPARED { pairs.fold(0.0, f64::max) } else { across.max(down) };
    // Words are wide, and should fit between neighbours in a row.
    let stretch = if has_labels { 1.35 } else { 1.0 };
    let place =
        |&(x, y): &Spot| Point { x: f64::from(x) * scale * stretch, y: f64::from(y) * scale };
    spots.iter().map(place).collect()
}

fn in_columns(diagram: &Diagram, size: Size, label: f64, is_few: bool) -> (Vec<Point>, Flow) {
    let count = diagram.nodes.len();
    let mut graph = DiGraph::<(), ()>::new();
    (0..count).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(diagram.moves.iter().map(|step| (step.from as u32, step.to as u32)));
    let is_solutions = diagram.view == View::Solutions;
    let ranks = is_solutions.then(|| most_moves(&graph)).flatten();
    let ranks = ranks.unwrap_or_else(|| fewest_moves(diagram, &graph));

    let mut columns = vec![Vec::new(); ranks.iter().max().map_or(0, |last| last + 1)];
    (0..count).for_each(|node| columns[ranks[node]].push(node));
    untangle(&mut columns, &ranks, &graph);

    // A depth of thousands of states goes on in further columns.
    let most = if is_solutions { count } else { count.isqrt() }.max(64);
    let columns = Vec::from_iter(columns.iter().flat_map(|column| column.chunks(most)));
    let is_leap = |step: &Move| ranks[step.from].abs_diff(ranks[step.to]) != 1;
    let down = size.y + if is_few || diagram.moves.iter().any(is_leap) { 48.0 } else { BESIDE };
    // Lines fan out further between taller columns, and their labels need room side by side.
    let fan = (tallest(&columns) * down / 5.0).min(110.0);
    let labels = if is_few && tallest(&columns) > 2.0 { 2.0 * label } else { label };
    let across = size.x + fan.max(labels + 34.0);
    in_bands(&columns, Size { x: across, y: down })
}

fn tallest(columns: &[&[usize]]) -> f64 {
    columns.iter().map(|column| column.len()).max().unwrap_or(0) as f64
}

/// Sets out columns of nodes `apart`, in as many bands as give about the shape of a slide.
fn in_bands(columns: &[&[usize]], apart: Size) -> (Vec<Point>, Flow) {
    const MAX_UNFOLDED: usize = 12;
    let height = |band: &[&[usize]]| tallest(band) * apart.y + PASSAGE / 2.0;
    let bands = (columns.len() as f64 * apart.x / height(columns) / 2.0).sqrt().round() as usize;
    let bands = if columns.len() > MAX_UNFOLDED { bands.max(1) } else { 1 };
    let per_band = columns.len().div_ceil(bands).max(1);

    let count = columns.iter().map(|column| column.len()).sum();
    let (mut places, mut column_of) = (vec![Point { x: 0.0, y: 0.0 }; count], vec![0; count]);
    let mut top = 0.0;
    for (number, band) in columns.chunks(per_band).enumerate() {
        let middle = top + height(band) / 2.0;
        for (at, column) in band.iter().enumerate() {
            let x = if number % 2 == 0 { at } else { per_band - 1 - at } as f64 * apart.x;
            for (row, &node) in column.iter().enumerate() {
                places[node] = Point { x, y: middle + from_middle(row, column.len()) * apart.y };
                column_of[node] = number * per_band + at;
            }
        }
        top += height(band);
    }
    (places, Flow::Across { column_of, per_band })
}

fn from_middle(row: usize, rows: usize) -> f64 {
    row as f64 - (rows - 1) as f64 / 2.0
}

/// For each node the most moves that lead to it, so that every move goes forwards. A cycle has none.
fn most_moves(graph: &DiGraph<(), ()>) -> Option<Vec<usize>> {
    let mut ranks = vec![0; graph.node_count()];
    for node in toposort(graph, None).ok()? {
        for next in graph.neighbors(node) {
            ranks[next.index()] = ranks[next.index()].max(ranks[node.index()] + 1);
        }
    }
    Some(ranks)
}

fn fewest_moves(diagram: &Diagram, graph: &DiGraph<(), ()>) -> Vec<usize> {
    let mut ranks = Vec::from_iter(diagram.nodes.iter().map(|node| node.is_start.then_some(0)));
    let mut queue =
        VecDeque::from_iter(graph.node_indices().filter(|n| ranks[n.index()].is_some()));
    while let Some(node) = queue.pop_front() {
        for next in graph.neighbors(node) {
            if ranks[next.index()].is_none() {
                ranks[next.index()] = ranks[node.index()].map(|rank| rank + 1);
                queue.push_back(next);
            }
        }
    }
    ranks.into_iter().map(Option::unwrap_or_default).collect()
}

/// Sorts each column by the mean height of its nodes' neighbours, sweeping right and left in turn.
/// This is the barycentre method of Sugiyama's layout.
fn untangle(columns: &mut [Vec<usize>], ranks: &[usize], graph: &DiGraph<(), ()>) {
    const SWEEPS: usize = 5;
    let mut heights = vec![0.0; ranks.len()];
    for sweep in 0..SWEEPS {
        let goes_right = sweep % 2 == 0;
        for step in 0..columns.len() {
            let rank = if goes_right { step } else { columns.len() - 1 - step };
            let is_behind =
                |other: usize| ranks[other] != rank && (ranks[other] < rank) == goes_right;
            let column = &mut columns[rank];
            for &node in &*column {
                let others = graph.neighbors_undirected((node as u32).into()).map(|n| n.index());
                let behind = Vec::from_iter(others.filter(|&n| is_behind(n)).map(|n| heights[n]));
                if !behind.is_empty() {
                    heights[node] = behind.iter().sum::<f64>() / behind.len() as f64;
                }
            }
            column.sort_by(|&a, &b| heights[a].total_cmp(&heights[b]));
            (0..column.len()).for_each(|row| heights[column[row]] = from_middle(row, column.len()));
        }
    }
}

/// Reingold and Tilford's layout: subtrees as close as their outlines allow, and each parent above
/// the middle of its children.
fn tree(parents: &[Option<usize>], size: Size, label: f64) -> Vec<Point> {
    // The roots are the children of one more node, which is not drawn.
    let top = parents.len();
    let mut children = vec![Vec::new(); top + 1];
    parents
        .iter()
        .enumerate()
        .for_each(|(node, parent)| children[parent.unwrap_or(top)].push(node));

    let mut outlines = vec![Outline::default(); top + 1];
    let mut offsets = vec![0.0; top];
    for node in (0..top).rev().chain([top]) {
        let (mut outline, mut last) = (Outline::default(), 0.0);
        for &child in &children[node] {
            last = outline.append(std::mem::take(&mut outlines[child]));
            offsets[child] = last;
        }
        children[node].iter().for_each(|&child| offsets[child] -= last / 2.0);
        outline.shift -= last / 2.0;
        outline.levels.push_front((-outline.shift, -outline.shift));
        outlines[node] = outline;
    }

    let across = size.x.max(label) + BESIDE;
    let widest = offsets.iter().fold(0.0, |widest: f64, offset| widest.max(offset.abs()));
    // Lines to far children would be too flat to tell apart.
    let down = size.y + (widest * across / 6.0).clamp(70.0, 180.0);
    let mut places: Vec<Point> = Vec::with_capacity(top);
    for (parent, offset) in parents.iter().zip(offsets) {
        let above = parent.map_or(Point { x: 0.0, y: 0.0 }, |parent| places[parent]);
        places.push(Point { x: above.x + offset * across, y: above.y + down });
    }
    places
}

/// The leftmost and rightmost node at each depth of some subtrees, in nodes' widths.
#[derive(Clone, Default)]
struct Outline {
    levels: VecDeque<(f64, f64)>,
    /// To be added to each, so that moving a deep subtree takes no time.
    shift: f64,
}

impl Outline {
    /// Takes in a subtree on the right, and returns how far it had to move.
    fn append(&mut self, mut right: Self) -> f64 {
        let overlaps = self.levels.iter().zip(&right.levels);
        let overlaps = overlaps.map(|(a, b)| (a.1 + self.shift) - (b.0 + right.shift) + 1.0);
        let moved = overlaps.fold(0.0, f64::max);
        right.shift += moved;
        let gap = right.shift - self.shift;
        if self.levels.len() < right.levels.len() {
            right.levels.iter_mut().zip(&self.levels).for_each(|(b, a)| b.0 = a.0 - gap);
            *self = right;
        } else {
            self.levels.iter_mut().zip(&right.levels).for_each(|(a, b)| a.1 = b.1 + gap);
        }
        moved
    }
}
