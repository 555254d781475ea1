//! What an export says, with every state and move named. Each view has a file that makes one.
//!
//! `drawing` gives it a shape, and `write` a format.

mod solutions;
mod states;
mod tree;

use crate::picture::{Scene, Spot};
use crate::search::Limit;
use crate::study::catalog::Catalog;
use crate::study::problem::{AnyMove, AnyState, StateId};
use crate::text::{Amount, clip};
use std::sync::Arc;

/// Of more states than this nobody reads each, and their thumbnails would make Graphviz slow.
const MAX_THUMBNAILS: usize = 2000;

/// A larger grid would not make a thumbnail.
const MAX_THUMBNAIL_SQUARES: u32 = 100;

/// States and moves, ready to be written as DOT, SVG, GraphML or CSV: a puzzle's
/// [graph](Self::states), its [cheapest solutions](Self::solutions), or a [search tree](Self::tree).
///
/// A node is identified by its state's name, to which a repeat adds ` #2`, ` #3` and so on.
/// `docs/export.md` lists the attributes.
///
/// ```
/// use fewest::graph::{self, Diagram};
/// use fewest::{Limits, puzzles::snakes::Board};
///
/// let board = Board::classic();
/// let states = graph::explore(&board, &Limits::new())?;
/// let table = Diagram::states(&board.lineup(), &states, "classic", None).to_csv();
/// assert!(table.lines().nth(1).unwrap().starts_with("0,38,1,throw 1,ladder,"));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Diagram {
    pub(super) view: View,
    /// Whether each move's cost is a probability. Such a move stands for several, and has no name.
    pub(super) is_chain: bool,
    pub(super) title: String,
    /// A line to go under the title.
    pub(super) summary: Option<String>,
    pub(super) nodes: Vec<Node>,
    pub(super) moves: Vec<Move>,
    /// The names of the kinds of move. The first is the ordinary one.
    pub(super) kinds: Vec<String>,
    pub(super) stopped: Option<Limit>,
    /// For one step of a tree: the whole tree, whose first nodes and moves these are. They stand where
    /// they do there.
    pub(super) whole: Option<Box<Self>>,
    /// See [`Lineup::plain_move`](crate::study::Lineup::plain_move).
    pub(super) plain_move: Option<String>,
    /// The labels that were made last, since many moves have the same.
    recent_labels: Vec<Arc<MoveLabel>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum View {
    /// With each state's place in the puzzle's picture, if each has one of its own.
    States(Option<Vec<Spot>>),
    Solutions,
    /// With each node's parent, which comes before it.
    Tree(Vec<Option<usize>>),
}

#[derive(Debug, Clone)]
pub(super) struct Node {
    pub state: StateId,
    pub name: String,
    /// The picture of a state that is an arrangement, such as a position of tiles.
    pub thumbnail: Option<Box<Scene>>,
    pub is_start: bool,
    pub is_goal: bool,
    pub is_on_solution: bool,
    pub status: Status,
    /// A tree's nodes have one, and others where a heuristic is shown.
    pub score: Option<Box<NodeScore>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// Its moves are all in the diagram, as far as the view has them.
    Expanded,
    Frontier,
    /// A search gave it up, for a cheaper way to the state or for a bound.
    Dropped,
}

#[derive(Debug, Clone)]
pub(super) struct NodeScore {
    /// The number of its expansion, from 1.
    pub order: Option<u64>,
    /// Some of g, h and f, each by its name and with every digit.
    pub numerals: Vec<(&'static str, String)>,
    /// Such as `140 + 253 = 393`.
    pub label: String,
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub from: usize,
    pub to: usize,
    pub label: Arc<MoveLabel>,
    pub is_on_solution: bool,
    /// Its place from 1, where one solution is marked.
    pub number: Option<u32>,
}

#[derive(Debug)]
pub(super) struct MoveLabel {
    /// It is empty where an edge stands for several moves, as from one jump point to the next.
    pub name: String,
    pub kind: usize,
    /// With every digit, for programs.
    pub cost: String,
    /// Rounded, for people.
    pub short_cost: String,
}

impl Diagram {
    /// The limit that left it partial, or `None` if it is whole.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.nodes.iter().any(|node| node.is_goal)
    }

    pub(crate) fn has_negative_cost(&self) -> bool {
        self.moves.iter().any(|step| step.label.cost.parse().is_ok_and(|cost: f64| cost < 0.0))
    }

    pub(crate) fn states_by_id(&self) -> impl Iterator<Item = StateId> {
        self.nodes.iter().map(|node| node.state)
    }

    pub(crate) fn show_estimates(&mut self, estimate: &dyn Fn(StateId) -> Option<Amount>) {
        for node in &mut self.nodes {
            node.score = estimate(node.state).map(|h| {
                let (numerals, label) =
                    (vec![("h", h.estimate_numeral())], format!("h = {}", h.short()));
                Box::new(NodeScore { order: None, numerals, label })
            });
        }
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.title = clip(title, 200);
    }

    pub(super) fn kind(&self, step: &Move) -> Option<&str> {
        self.kinds.get(step.label.kind).map(String::as_str)
    }

    fn new(catalog: &Catalog<'_>, view: View, title: &str) -> Self {
        let (nodes, moves, recent_labels) = Default::default();
        let (title, kinds) =
            (clip(title, 200), catalog.move_kinds.iter().map(|&it| it.to_owned()).collect());
        let (is_chain, summary, stopped, whole) = (false, None, None, None);
        let plain_move = catalog.plain_move.map(str::to_owned);
        Self {
            view,
            is_chain,
            title,
            summary,
            nodes,
            moves,
            kinds,
            stopped,
            whole,
            plain_move,
            recent_labels,
        }
    }

    /// Adds an expanded state that is no start, and on no solution. It is one of `count`.
    fn add_node(&mut self, state: &AnyState<'_>, count: usize) -> &mut Node {
        let is_small = |scene: &Scene| {
            !scene.pieces.is_empty() && scene.columns * scene.rows <= MAX_THUMBNAIL_SQUARES
        };
        let has_thumbnail = count <= MAX_THUMBNAILS && state.spot().is_none();
        let at = self.nodes.len();
        self.nodes.push(Node {
            state: state.id(),
            name: state.name(),
            thumbnail: has_thumbnail
                .then(|| state.scene())
                .flatten()
                .filter(is_small)
                .map(Box::new),
            is_start: false,
            is_goal: state.is_goal(),
            is_on_solution: false,
            status: Status::Expanded,
            score: None,
        });
        &mut self.nodes[at]
    }

    fn add_move(
        &mut self,
        [from, to]: [usize; 2],
        AnyMove { name, kind }: AnyMove,
        cost: &Amount,
    ) -> &mut Move {
        const REMEMBERED: usize = 32;
        let numeral = cost.numeral();
        let known = self
            .recent_labels
            .iter()
            .find(|it| it.kind == kind && it.name == name && it.cost == numeral);
        let label = known.cloned().unwrap_or_else(|| {
            let label = Arc::new(MoveLabel { name, kind, cost: numeral, short_cost: cost.short() });
            self.recent_labels.truncate(REMEMBERED);
            self.recent_labels.insert(0, label.clone());
            label
        });
        let at = self.moves.len();
        self.moves.push(Move { from, to, label, is_on_solution: false, number: None });
        &mut self.moves[at]
    }
}
