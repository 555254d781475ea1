//! How nodes and lines look, and the legend that explains them.

use crate::graph::diagram::{Diagram, Move, Node, Status, View};
use crate::picture::geometry::{INK, PIECE, ROUTE, VISITED, WHITE};
use crate::picture::sketch::{Colour, Stroke};

const GREY: Colour = "#707882";
const FAINT: Colour = "#9aa1a9";
const FRONTIER: Colour = "#fdebd0";

/// For the kinds of move after the ordinary one: a colour, and whether it is dashed, for those who
/// cannot tell the colours apart.
const KINDS: [(Colour, bool); 4] =
    [("#b5651d", false), ("#009e73", true), ("#cc79a7", false), ("#56b4e9", true)];

/// Above this many moves, the ordinary ones recede.
const CROWD: usize = 120;

/// A picture of more nodes than this is seen from afar, and needs a bolder solution.
const LARGE: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub struct NodeStyle {
    pub fill: Colour,
    pub border: Stroke,
    pub ink: Colour,
    pub is_double: bool,
}

const PLAIN: NodeStyle =
    NodeStyle { fill: WHITE, border: Stroke::new(INK, 1.0), ink: INK, is_double: false };

pub enum Sample {
    Node(NodeStyle),
    Line(Stroke),
}

impl NodeStyle {
    pub fn of(diagram: &Diagram, node: &Node) -> Self {
        let mut style = match node.status {
            // A tree's goal is never expanded, but is what the search was for.
            _ if node.is_on_solution && node.is_goal => PLAIN,
            status => Self::of_status(status),
        };
        style = if node.is_start { style.start() } else { style };
        style = if node.is_goal { style.goal() } else { style };
        if node.is_on_solution && diagram.view != View::Solutions {
            (style.border.colour, style.border.width) = (ROUTE, 2.2);
        }
        style
    }

    fn of_status(status: Status) -> Self {
        match status {
            Status::Expanded => PLAIN,
            Status::Frontier => {
                Self { fill: FRONTIER, border: Stroke { is_dashed: true, ..PLAIN.border }, ..PLAIN }
            }
            Status::Dropped => {
                Self { fill: "#f1f2f4", border: Stroke::new("#c9cdd2", 1.0), ink: GREY, ..PLAIN }
            }
        }
    }

    fn start(self) -> Self {
        Self { fill: PIECE, ..self }
    }

    fn goal(self) -> Self {
        Self { fill: if self.ink == INK { VISITED } else { self.fill }, is_double: true, ..self }
    }
}

/// Where every move is on a solution, none need stand out.
pub fn is_bold(diagram: &Diagram, step: &Move) -> bool {
    step.is_on_solution && diagram.view != View::Solutions
}

pub fn stroke(diagram: &Diagram, step: &Move) -> Stroke {
    if is_bold(diagram, step) {
        bold_stroke(diagram)
    } else {
        stroke_of_kind(diagram, step.label.kind)
    }
}

fn bold_stroke(diagram: &Diagram) -> Stroke {
    Stroke::new(ROUTE, if diagram.nodes.len() > LARGE { 7.0 } else { 3.5 })
}

fn stroke_of_kind(diagram: &Diagram, kind: usize) -> Stroke {
    // Where there is one kind, the lines have nothing to recede from.
    let is_crowded = matches!(diagram.view, View::States(_))
        && diagram.moves.len() > CROWD
        && diagram.kinds.len() > 1;
    let Some(special) = kind.checked_sub(1) else {
        return if is_crowded {
            Stroke { opacity: 0.5, ..Stroke::new(FAINT, 1.0) }
        } else {
            Stroke::new(GREY, 1.0)
        };
    };
    let (colour, is_dashed) = KINDS[special % KINDS.len()];
    let (width, opacity) = if is_crowded { (1.1, 0.65) } else { (1.8, 1.0) };
    Stroke { colour, width, opacity, is_dashed }
}

pub fn label_ink(stroke: Stroke) -> Colour {
    if [GREY, FAINT].contains(&stroke.colour) { INK } else { stroke.colour }
}

pub fn head_length(stroke: Stroke) -> f64 {
    (5.5 + 1.5 * stroke.width).floor()
}

/// The lines under the title.
pub fn captions(diagram: &Diagram) -> Vec<String> {
    let partial = diagram.stopped.map(|limit| format!("PARTIAL: {}", limit.in_words()));
    let whole = diagram.whole.as_deref().unwrap_or(diagram);
    let mut scores = whole.nodes.iter().filter_map(|node| node.score.as_deref());
    let reading = scores.clone().any(|score| score.order.is_some()).then(|| {
        let sums = if scores.any(|score| score.label.contains('+')) {
            ", and sums are g + h = f"
        } else {
            ""
        };
        format!("Black numbers give the order of expansion{sums}")
    });
    [diagram.summary.clone(), partial, reading].into_iter().flatten().collect()
}

/// Each look that the diagram has, with its meaning.
pub fn legend(diagram: &Diagram) -> Vec<(Sample, &str)> {
    let has_node = |is_it: &dyn Fn(&Node) -> bool| diagram.nodes.iter().any(is_it);
    let of_status = |status, name| {
        (
            has_node(&|node| node.status == status && !node.is_on_solution),
            NodeStyle::of_status(status),
            name,
        )
    };
    let nodes = [
        (has_node(&|node| node.is_start), PLAIN.start(), "start"),
        (has_node(&|node| node.is_goal), PLAIN.goal(), "goal"),
        of_status(
            Status::Frontier,
            if matches!(diagram.view, View::Tree(_)) { "frontier" } else { "not expanded" },
        ),
        of_status(Status::Dropped, "dropped"),
    ];
    let nodes = nodes
        .into_iter()
        .filter_map(|(is_drawn, style, name)| is_drawn.then_some((Sample::Node(style), name)));
    let kinds = diagram
        .kinds
        .iter()
        .enumerate()
        .map(|(kind, name)| (stroke_of_kind(diagram, kind), name.as_str()));
    let lines = [(bold_stroke(diagram), "solution")].into_iter().chain(kinds);
    let lines =
        lines.filter(|&(look, _)| diagram.moves.iter().any(|step| stroke(diagram, step) == look));
    nodes.chain(lines.map(|(look, name)| (Sample::Line(look), name))).collect()
}
