use super::geometry::{Point, SQUARE, Size, Spot};
use crate::model::{Moves, State};
use crate::search::Symmetric;
use std::collections::BTreeMap;
use std::fmt::Display;

/// Where a state is drawn: the number of a node, or of a square counted row by row.
pub(crate) type Place = usize;

/// Up to this many nodes have room for their names.
const MAX_NAMED_NODES: usize = 60;

/// Up to this many edges have room for their labels.
const MAX_LABELLED_EDGES: usize = 200;

/// A puzzle that has a picture.
pub trait Drawn: Moves {
    /// The puzzle as it stands at the start, or `None` if it is too large to draw.
    fn scene(&self) -> Option<Scene>;

    /// The puzzle as it stands in any state, for puzzles whose states are arrangements. With it,
    /// pictures show a solution move by move.
    fn scene_at(&self, _state: &Self::State) -> Option<Scene> {
        None
    }

    /// Where a state is in the scene, for puzzles whose states are places. With it, pictures show
    /// the route and the order of expansion.
    fn spot(&self, _state: &Self::State) -> Option<Spot> {
        None
    }

    /// Like [`spot`](Self::spot), for a scene [of nodes](Scene::of_nodes): the state's node.
    fn node(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// The spots that a move touches before it comes to rest: where it lands, and each further
    /// spot from which it is carried on. Most moves have none.
    fn via(&self, _from: &Self::State, _step: &Self::Move) -> Vec<Spot> {
        Vec::new()
    }
}

impl<P: Drawn, K: State, F: Fn(&P, &P::State) -> K> Drawn for Symmetric<P, F> {
    fn scene(&self) -> Option<Scene> {
        self.puzzle().scene()
    }

    fn scene_at(&self, class: &Self::State) -> Option<Scene> {
        self.puzzle().scene_at(class)
    }

    fn spot(&self, class: &Self::State) -> Option<Spot> {
        self.puzzle().spot(class)
    }

    fn node(&self, class: &Self::State) -> Option<usize> {
        self.puzzle().node(class)
    }

    fn via(&self, from: &Self::State, step: &P::Move) -> Vec<Spot> {
        self.puzzle().via(from, step)
    }
}

/// What covers a square that is not plain floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ground {
    /// Dark.
    Wall,
    /// Blue.
    Water,
}

/// How a connection between two squares looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Link {
    /// Two rails with rungs.
    Rails,
    /// A winding body with its head where the link begins.
    Serpent,
}

/// What a square is singled out as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Where a route begins. Pictures mark the [`spot`](Drawn::spot) of each start themselves.
    Start,
    /// Where a route may end. Pictures mark the end of a solution themselves, and every goal of a
    /// [reversible](crate::study::Lineup::reversible) line-up.
    Goal,
    /// Where a piece must be brought. It shows under a piece too.
    Target,
}

/// A grid of squares and what lies on it, or [nodes](Self::of_nodes) and the edges between them.
/// Whatever is put outside the grid is left out.
///
/// ```
/// use fewest::picture::{Ground, Mark, Scene};
///
/// let mut scene = Scene::new(6, 6);
/// scene.ground((3, 0), Ground::Wall);
/// scene.piece((0, 2), (2, 1), "A", true);
/// scene.mark((5, 2), Mark::Target);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) squares: Vec<(Spot, String)>,
    /// For each ground: where each run along a row begins, and its length.
    pub(crate) runs: BTreeMap<Ground, Vec<(Spot, u32)>>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) links: Vec<(Spot, Spot, Link)>,
    pub(crate) link_names: BTreeMap<Link, String>,
    pub(crate) marks: BTreeMap<Place, Vec<Mark>>,
    /// Short texts that stand beside the names of places.
    pub(crate) notes: BTreeMap<Place, String>,
    pub(crate) nodes: Vec<(Point, String)>,
    pub(crate) edges: Vec<(Place, Place)>,
    /// One for each edge, or none if there are too many.
    pub(crate) edge_labels: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Piece {
    pub spot: Spot,
    pub size: (u32, u32),
    pub label: String,
    pub stands_out: bool,
}

impl Scene {
    /// An empty floor. A side is at least 1 and at most 8,192 squares.
    pub fn new(columns: u32, rows: u32) -> Self {
        Self {
            columns: columns.clamp(1, 8192),
            rows: rows.clamp(1, 8192),
            squares: Vec::new(),
            runs: BTreeMap::new(),
            pieces: Vec::new(),
            links: Vec::new(),
            link_names: BTreeMap::new(),
            marks: BTreeMap::new(),
            notes: BTreeMap::new(),
            nodes: Vec::new(),
            edges: Vec::new(),
            edge_labels: Vec::new(),
        }
    }

    /// Named nodes, numbered from 0, each at an `(x, y)` in any unit. As on a map, `y` grows
    /// upwards. Such a scene takes [edges](Self::edge), and nothing that lies on a square.
    ///
    /// ```
    /// let mut scene = fewest::picture::Scene::of_nodes([("Ely", (0.3, 52.4)), ("York", (-1.1, 54.0))]);
    /// scene.edge(0, 1, "198 km");
    /// ```
    pub fn of_nodes(nodes: impl IntoIterator<Item = (impl Into<String>, (f64, f64))>) -> Self {
        // Halved, so that the difference of any two is finite.
        let half = |value: f64| if value.is_finite() { value / 2.0 } else { 0.0 };
        let node = |(name, (x, y))| (Point { x: half(x), y: -half(y) }, Into::into(name));
        let mut nodes = Vec::from_iter(nodes.into_iter().map(node));
        let span = |axis: fn(&Point) -> f64| {
            let values = nodes.iter().map(|(point, _)| axis(point));
            let least = values.clone().reduce(f64::min).unwrap_or(0.0);
            (least, values.reduce(f64::max).unwrap_or(0.0) - least)
        };
        let ((left, across), (top, down)) = (span(|point| point.x), span(|point| point.y));
        let longer = across.max(down).max(f64::MIN_POSITIVE);
        let side = (170.0 * (nodes.len() as f64).sqrt()).clamp(520.0, 1000.0);
        let margin = if nodes.len() <= MAX_NAMED_NODES { (90.0, 44.0) } else { (24.0, 24.0) };
        let squares = |span, margin| (span / longer * side + 2.0 * margin) / SQUARE;
        let [columns, rows] = [squares(across, margin.0), squares(down, margin.1)].map(f64::ceil);
        for (point, _) in &mut nodes {
            point.x = columns * SQUARE / 2.0 + (point.x - left - across / 2.0) / longer * side;
            point.y = rows * SQUARE / 2.0 + (point.y - top - down / 2.0) / longer * side;
        }
        Self { nodes, ..Self::new(columns as u32, rows as u32) }
    }

    /// An arrow from one node to another. With one back that has the same label, it is a line.
    pub fn edge(&mut self, from: usize, to: usize, label: impl Display) {
        if from.max(to) < self.nodes.len() && from != to {
            self.edges.push((from, to));
            if self.has_named_nodes() && self.edges.len() <= MAX_LABELLED_EDGES {
                self.edge_labels.push(label.to_string());
            } else {
                self.edge_labels.clear();
            }
        }
    }

    /// A square of a game board, labelled in its corner. A scene with these has no other floor.
    pub fn square(&mut self, spot: Spot, label: impl Into<String>) {
        if self.contains(spot) {
            self.squares.push((spot, label.into()));
        }
    }

    /// Covers one square. Pictures are lightest when squares come row by row.
    #[inline]
    pub fn ground(&mut self, spot: Spot, ground: Ground) {
        if self.contains(spot) {
            let runs = self.runs.entry(ground).or_default();
            match runs.last_mut() {
                Some(((column, row), length)) if (*column + *length, *row) == spot => *length += 1,
                _ => runs.push((spot, 1)),
            }
        }
    }

    /// A labelled block, `size` squares across and down from `spot`.
    pub fn piece(
        &mut self,
        spot: Spot,
        size: (u32, u32),
        label: impl Into<String>,
        stands_out: bool,
    ) {
        if self.contains(spot) {
            self.pieces.push(Piece { spot, size, label: label.into(), stands_out });
        }
    }

    /// A connection between two squares. The legend calls links that look like this `name`.
    pub fn link(&mut self, from: Spot, to: Spot, link: Link, name: &str) {
        if self.contains(from) && self.contains(to) && from != to {
            self.links.push((from, to, link));
            self.link_names.entry(link).or_insert_with(|| name.to_owned());
        }
    }

    /// Singles out a square.
    pub fn mark(&mut self, spot: Spot, mark: Mark) {
        if let Some(place) = self.place(spot) {
            self.mark_place(place, mark);
        }
    }

    pub(crate) fn mark_place(&mut self, place: Place, mark: Mark) {
        let marks = self.marks.entry(place).or_default();
        if let Err(at) = marks.binary_search(&mark) {
            marks.insert(at, mark);
        }
    }

    fn contains(&self, (column, row): Spot) -> bool {
        self.nodes.is_empty() && column < self.columns && row < self.rows
    }

    pub(crate) fn place(&self, spot: Spot) -> Option<Place> {
        self.contains(spot).then(|| (spot.1 * self.columns + spot.0) as Place)
    }

    pub(crate) fn place_count(&self) -> usize {
        if self.nodes.is_empty() { (self.columns * self.rows) as usize } else { self.nodes.len() }
    }

    /// The square at a place in a grid.
    pub(crate) fn spot(&self, place: Place) -> Spot {
        (place as u32 % self.columns, place as u32 / self.columns)
    }

    pub(crate) fn centre(&self, place: Place) -> Point {
        self.nodes.get(place).map_or_else(|| Point::within(self.spot(place), 0.5, 0.5), |n| n.0)
    }

    pub(crate) fn extent(&self) -> Size {
        Size { x: self.columns.into(), y: self.rows.into() }.times(SQUARE)
    }

    /// Whether squares are large enough to carry labels and arrows, as on a game board.
    pub(crate) fn has_labels(&self) -> bool {
        !self.squares.is_empty() || !self.pieces.is_empty()
    }

    pub(crate) fn has_named_nodes(&self) -> bool {
        (1..=MAX_NAMED_NODES).contains(&self.nodes.len())
    }

    /// The scale of its picture. Only a map is shrunk, since it has no text.
    pub(crate) fn scale(&self) -> f64 {
        let (size, has_text) = (self.extent(), self.has_labels() || !self.nodes.is_empty());
        if has_text { 1.0 } else { (768.0 / size.x.max(size.y)).min(1.0) }
    }
}
