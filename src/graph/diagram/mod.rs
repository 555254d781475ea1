//! What an export says, with every state and move named. Each view has a file that makes one.
//!
//! `drawing` gives it a shape, and `write` a format.

mod face;
mod solutions;
mod states;
mod tree;

pub(super) use face::{Face, Tile};

use crate::model::{Cost, Moves};
use crate::picture::Spot;
use crate::search::Limit;
use crate::study::Lineup;
use crate::text;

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
    pub(super) title: String,
    /// A line to go under the title.
    pub(super) summary: Option<String>,
    pub(super) nodes: Vec<Node>,
    pub(super) moves: Vec<Move>,
    /// The names of the kinds of move. The first is the ordinary one.
    pub(super) kinds: Vec<String>,
    pub(super) stopped: Option<Limit>,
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
    pub name: String,
    pub face: Option<Face>,
    pub is_start: bool,
    pub is_goal: bool,
    pub is_on_solution: bool,
    pub fate: Fate,
    /// Only a tree's nodes have them.
    pub figures: Option<Box<Figures>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fate {
    /// Its moves are all in the diagram, as far as the view has them.
    Expanded,
    Frontier,
    /// A search gave it up, for a cheaper way to the state or for a bound.
    Dropped,
}

#[derive(Debug, Clone)]
pub(super) struct Figures {
    /// The number of its expansion, from 1.
    pub order: Option<u64>,
    /// g, h and f, in full.
    pub score: [String; 3],
    /// Such as `140 + 253 = 393`.
    pub label: String,
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub from: usize,
    pub to: usize,
    pub name: String,
    /// In full, for programs.
    pub cost: String,
    /// In short, for people.
    pub price: String,
    pub kind: usize,
    pub is_on_solution: bool,
    /// Its place from 1, where one solution is marked.
    pub number: Option<usize>,
}

impl Diagram {
    /// How many moves can still be written when the time is up.
    pub(crate) const MAX_LATE_MOVES: usize = 20_000;

    /// How many moves can be named, laid out and written in this much memory.
    pub(crate) fn moves_within(bytes: usize) -> usize {
        const BYTES_PER_MOVE: usize = 2000;
        bytes / BYTES_PER_MOVE
    }

    /// The limit that left it partial, or `None` if it is whole.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }

    fn new<P: Moves>(lineup: &Lineup<'_, P>, view: View, title: &str) -> Self {
        let kinds = lineup.kind_names().iter();
        Self {
            view,
            title: text::clip(title, 200),
            summary: None,
            nodes: Vec::new(),
            moves: Vec::new(),
            kinds: kinds.map(|&name| name.to_owned()).collect(),
            stopped: None,
        }
    }

    pub(super) fn kind(&self, step: &Move) -> Option<&str> {
        self.kinds.get(step.kind).map(String::as_str)
    }
}

impl Node {
    /// An expanded state that is no start, and on no solution. It is one of `count`.
    fn new<P: Moves>(lineup: &Lineup<'_, P>, state: &P::State, count: usize) -> Self {
        Self {
            name: lineup.state_name(state),
            face: (count <= Face::MAX_COUNT).then(|| Face::new(lineup, state)).flatten(),
            is_start: false,
            is_goal: lineup.puzzle().is_goal(state),
            is_on_solution: false,
            fate: Fate::Expanded,
            figures: None,
        }
    }
}

impl Move {
    /// The move `step` out of `state`, between two nodes.
    fn new<P: Moves>(
        lineup: &Lineup<'_, P>,
        ends: [usize; 2],
        (state, step, cost): (&P::State, &P::Move, P::Cost),
    ) -> Self {
        Self {
            name: lineup.move_name(step),
            kind: lineup.kind_of(state, step),
            ..Self::unnamed(ends, cost)
        }
    }

    /// It may stand for several moves of the puzzle, as from one jump point to the next.
    fn unnamed([from, to]: [usize; 2], cost: impl Cost) -> Self {
        let (name, price) = (String::new(), text::rounding::rounded_cost(cost));
        let cost = numeral(cost);
        Self { from, to, name, cost, price, kind: 0, is_on_solution: false, number: None }
    }
}

/// A cost with all its digits, or its `to_f64` if it does not print as a plain number.
fn numeral(cost: impl Cost) -> String {
    let text = cost.to_string();
    let is_plain = text.parse::<f64>().is_ok() && !text.contains(['+', 'e', 'E']);
    if is_plain { text } else { cost.to_f64().to_string() }
}
