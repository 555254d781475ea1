//! Which moves get a line, and what its label says.

use super::sizes::SMALL_FONT;
use super::style::{is_bold, stroke};
use crate::graph::diagram::{Diagram, Move, MoveLabel, View};
use crate::picture::curve::Curve;
use crate::picture::geometry::{Point, Size};
use crate::picture::sketch::{Stroke, patch_size};
use crate::text::{clip, printable};
use std::collections::HashMap;

/// Up to this many lines, each has a label and keeps clear of the nodes. Of more, only the
/// solution's do.
const FEW_LINES: usize = 60;

/// A longer solution's labels would hide it.
const MAX_LABELLED_SOLUTION: usize = 20;

pub struct Line {
    pub stroke: Stroke,
    pub role: Role,
    pub label: Option<String>,
    /// The middle of the label, if there is room for it.
    pub label_place: Option<Point>,
    pub curve: Curve,
}

impl Line {
    pub fn label_size(&self) -> Size {
        patch_size(self.label.as_deref().unwrap_or_default(), SMALL_FONT)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Arrow,
    /// It stands for the move back as well. Only the solution's has an arrowhead.
    TwoWay {
        has_head: bool,
    },
    /// The move back along a two-way line.
    Hidden,
}

/// A line for each move, not yet shaped.
pub(super) fn choose(diagram: &Diagram, labels_all: bool) -> Vec<Line> {
    let roles = roles(diagram);
    let is_few = labels_all || shown(roles.iter().copied()) <= FEW_LINES;
    let solution = diagram.moves.iter().filter(|step| step.is_on_solution).count();
    let line = |(step, role): (&Move, Role)| {
        let is_labelled = is_few || step.is_on_solution && solution <= MAX_LABELLED_SOLUTION;
        let label = (is_labelled && role != Role::Hidden).then(|| label(diagram, step, role));
        let (stroke, label) = (stroke(diagram, step), label.filter(|l| !l.trim().is_empty()));
        Line { stroke, role, label, label_place: None, curve: Curve::default() }
    };
    diagram.moves.iter().zip(roles).map(line).collect()
}

pub(super) fn are_few(lines: &[Line]) -> bool {
    shown(lines.iter().map(|line| line.role)) <= FEW_LINES
}

fn shown(roles: impl Iterator<Item = Role>) -> usize {
    roles.filter(|&role| role != Role::Hidden).count()
}

/// Pairs each move with one back that is alike. Where lines are few enough to be labelled, that
/// includes its name.
fn roles(diagram: &Diagram) -> Vec<Role> {
    let mut roles = vec![Role::Arrow; diagram.moves.len()];
    if !matches!(diagram.view, View::States(_)) {
        return roles;
    }
    let names_count = diagram.moves.len() <= 2 * FEW_LINES;
    let mut unpaired: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, step) in diagram.moves.iter().enumerate().filter(|(_, step)| step.from != step.to) {
        let look = (&step.label.cost, step.label.kind, names_count.then_some(&step.label.name));
        let Some(first) = unpaired.get_mut(&(step.to, step.from, look)).and_then(Vec::pop) else {
            unpaired.entry((step.from, step.to, look)).or_default().push(at);
            continue;
        };
        let (kept, hidden) = if step.is_on_solution { (at, first) } else { (first, at) };
        if !diagram.moves[hidden].is_on_solution {
            roles[kept] = Role::TwoWay { has_head: diagram.moves[kept].is_on_solution };
            roles[hidden] = Role::Hidden;
        }
    }
    roles
}

fn label(diagram: &Diagram, step: &Move, role: Role) -> String {
    let MoveLabel { name, kind, cost, short_cost } = &*step.label;
    let names_cost = [short_cost, cost].iter().any(|n| name.ends_with(&format!(" {n}")));
    let is_plain =
        names_cost && name.rsplit_once(' ').map(|it| it.0) == diagram.plain_move.as_deref();
    if name.is_empty() || is_plain || diagram.is_chain || names_cost && role != Role::Arrow {
        return short_cost.clone();
    }
    let mut label = clip(&printable(name), 40);
    if !names_cost && short_cost != "1" {
        label += &format!(" ({short_cost})");
    }
    // The solution's colour hides the kind's.
    if let Some(kind) = diagram.kind(step).filter(|_| *kind > 0 && is_bold(diagram, step)) {
        label += &format!(", {}", printable(kind));
    }
    step.number.map_or(String::new(), |number| format!("{number}: ")) + &label
}
