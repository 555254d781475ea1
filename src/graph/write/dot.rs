//! A diagram as DOT, which is both its data and its picture.

use super::dot_syntax::{
    FONT, INCH, PINNED, html, ids, label, position, spline, statement, string,
};
use super::dot_table::{cell, in_font, table, thumbnail};
use crate::graph::diagram::{Diagram, Move, Node, Status, View};
use crate::graph::drawing::lines::{Line, Role};
use crate::graph::drawing::routing::Drawing;
use crate::graph::drawing::sizes::{LEAST_NODE, NAME_FONT, SMALL_FONT};
use crate::graph::drawing::style::{self, NodeStyle, Sample};
use crate::graph::state_graph::StateGraph;
use crate::model::Moves;
use crate::picture::geometry::{INK, Point, Size};
use crate::picture::sheet::text_scale;
use crate::picture::sketch::Stroke;
use crate::search::Path;
use crate::study::Lineup;
use crate::text::written;
use std::io::{self, Write};

/// Up to this many moves, Graphviz's own layout is quick, and has room for every label.
const FEW_MOVES: usize = 120;

/// A state graph as DOT: [`Diagram::states`] and [`Diagram::to_dot`] in one.
///
/// ```
/// use fewest::{Limits, graph, study::Lineup};
///
/// let puzzle = fewest::from_fn(0, |&n| [("next", (n + 1) % 3, 1)], |&n| n == 2);
/// let states = graph::explore(&puzzle, &Limits::new())?;
/// let report = fewest::bfs(&puzzle)?;
/// let dot = graph::states_dot(&Lineup::new(&puzzle), &states, "A ring", report.solution());
/// assert_eq!(dot.matches("->").count(), 3);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn states_dot<P: Moves>(
    lineup: &Lineup<'_, P>,
    states: &StateGraph<P::State, P::Move, P::Cost>,
    title: &str,
    solution: Option<&Path<P::State, P::Move, P::Cost>>,
) -> String {
    Diagram::states(lineup, states, title, solution).to_dot()
}

impl Diagram {
    /// The diagram as DOT. A move's cost is its `cost`.
    ///
    /// The file chooses its own layout, so plain `dot -Tsvg` renders it.
    pub fn to_dot(&self) -> String {
        written(|out| self.write_dot(out))
    }

    /// The same with no layout or styling, for programs to read and for any Graphviz engine to lay out.
    pub fn to_plain_dot(&self) -> String {
        written(|out| self.write_plain_dot(out))
    }

    pub(crate) fn write_plain_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "digraph {} {{", string(&self.title))?;
        self.partial()
            .iter()
            .try_for_each(|partial| statement(out, "graph", std::slice::from_ref(partial)))?;
        let ids = ids(self.nodes.iter().map(|node| node.name.as_str()));
        let mut has_edge = vec![false; ids.len()];
        self.moves
            .iter()
            .flat_map(|step| [step.from, step.to])
            .for_each(|node| has_edge[node] = true);
        for ((node, id), has_edge) in self.nodes.iter().zip(&ids).zip(has_edge) {
            let (mut data, label) = (node_data(node), label(&node.name));
            data.extend((label != *id).then(|| format!("label={label}")));
            if !data.is_empty() || !has_edge {
                statement(out, id, &data)?;
            }
        }
        for step in &self.moves {
            statement(
                out,
                format!("{} -> {}", ids[step.from], ids[step.to]),
                &self.move_data(step),
            )?;
        }
        writeln!(out, "}}")
    }

    pub(crate) fn write_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_pinned = self.view != View::States(None)
            || self.moves.len() > FEW_MOVES
            || self.nodes.iter().any(|node| node.thumbnail.is_some());
        let drawing = Drawing::new(self, !is_pinned);
        let font = NAME_FONT * if is_pinned { text_scale(drawing.extent.1) } else { 1.0 };
        let Drawing { node_size: size, places, lines, extent } = drawing;

        writeln!(out, "digraph {{")?;
        let (layout, least) = if is_pinned { (PINNED, size) } else { ("rankdir=LR", LEAST_NODE) };
        let heading =
            format!("label={} labelloc=t pad=0.25 {FONT} fontsize={font:.0}", heading(self, font));
        let canvas = self.whole.as_ref().map(|_| canvas(extent, font));
        let settings = [heading, format!("{layout} outputorder=edgesfirst")];
        statement(
            out,
            "graph",
            &Vec::from_iter(settings.into_iter().chain(self.partial()).chain(canvas)),
        )?;
        let shape = format!(
            "shape=box width={:.3} height={:.3} margin=\"0.06,0.02\"",
            least.x / INCH,
            least.y / INCH
        );
        statement(
            out,
            "node",
            &[shape, format!("style=\"filled,rounded\" fontsize={NAME_FONT} {FONT}")],
        )?;
        statement(out, "edge", &[format!("fontsize={SMALL_FONT} {FONT}")])?;

        let ids = ids(self.nodes.iter().map(|node| node.name.as_str()));
        // Graphviz draws edges in the order of their tails, and the solution's belong on top.
        let is_on_top = |at: &usize| {
            self.nodes[*at].is_on_solution && matches!(self.view, View::States(Some(_)))
        };
        let (last, first): (Vec<_>, Vec<_>) = (0..ids.len()).partition(is_on_top);
        for at in first.into_iter().chain(last) {
            let (node, place) = (&self.nodes[at], places[at]);
            let mut attributes = node_data(node);
            attributes.extend(node_look(NodeStyle::of(self, node)));
            attributes.extend(is_pinned.then(|| format!("pos=\"{}\"", position(place))));
            attributes.extend(node_label(node, place, size));
            statement(out, &ids[at], &attributes)?;
        }
        for (step, line) in self.moves.iter().zip(&lines) {
            let mut attributes = self.move_data(step);
            attributes.extend(line_look(line, is_pinned));
            let tooltip = if self.is_chain { &step.label.short_cost } else { &step.label.name };
            attributes.extend(line.label.is_none().then(|| format!("tooltip={}", label(tooltip))));
            attributes.extend(is_pinned.then(|| spline(&line.curve)));
            statement(out, format!("{} -> {}", ids[step.from], ids[step.to]), &attributes)?;
        }
        writeln!(out, "}}")
    }

    fn partial(&self) -> Option<String> {
        self.stopped.map(|limit| format!("partial=true limit=\"{limit}\""))
    }

    fn move_data(&self, step: &Move) -> Vec<String> {
        if self.is_chain {
            return vec![format!("probability={}", step.label.cost)];
        }
        let mut data =
            vec![format!("cost={}", step.label.cost), format!("move={}", string(&step.label.name))];
        data.extend(self.kind(step).map(|kind| format!("kind={}", string(kind))));
        data.extend(step.is_on_solution.then(|| "solution=true".to_owned()));
        data
    }
}

/// Graphviz would fit each step of a tree to its own nodes. Its page also covers the background, so that is
/// a clear line from corner to corner.
fn canvas((corner, size): (Point, Size), font: f64) -> String {
    let (heading, margin) = (9.0 * font, ((32.0 * font - size.x) / 2.0).max(0.0));
    let [low, high] = [corner.plus(-margin, size.y), corner.plus(size.x + margin, -heading)];
    let middle = position(corner.plus(size.x / 2.0, -heading / 2.0));
    let ends = format!("{},{}", position(low), position(high)).replace(',', " ");
    format!("lp=\"{middle}\" _background=\"c 9 -#ffffff00 L 2 {ends}\"")
}

fn node_data(node: &Node) -> Vec<String> {
    let marks = [
        ("start", node.is_start),
        ("goal", node.is_goal),
        ("solution", node.is_on_solution),
        ("frontier", node.status == Status::Frontier),
    ];
    let marks = marks.into_iter().filter(|&(_, is_set)| is_set);
    let mut data = Vec::from_iter(marks.map(|(name, _)| format!("{name}=true")));
    if let Some(score) = &node.score {
        data.extend(score.numerals.iter().map(|(name, value)| format!("{name}={value}")));
        data.extend(score.order.map(|order| format!("order={order}")));
    }
    data
}

fn node_look(NodeStyle { fill, border, ink, is_double }: NodeStyle) -> Vec<String> {
    let Stroke { colour: border, width, is_dashed, .. } = border;
    let mut look = vec![format!("fillcolor=\"{fill}\" color=\"{border}\"")];
    look.extend((ink != INK).then(|| format!("fontcolor=\"{ink}\"")));
    look.extend((width != 1.0).then(|| format!("penwidth={width}")));
    look.extend(is_dashed.then(|| "style=\"filled,rounded,dashed\"".to_owned()));
    look.extend(is_double.then(|| "peripheries=2".to_owned()));
    look
}

fn node_label(node: &Node, place: Point, size: Size) -> Vec<String> {
    let extra = |text: String, at: Point| format!("xlabel=<{text}> xlp=\"{}\"", position(at));
    let Some(score) = &node.score else {
        // Scripts match on the label, so a thumbnail is laid over a name that is not seen.
        let unseen = "fixedsize=shape fontsize=1 fontcolor=transparent";
        let grid = node
            .thumbnail
            .as_ref()
            .map(|scene| format!("{unseen} {}", extra(thumbnail(scene), place)));
        return grid.into_iter().chain([format!("label={}", label(&node.name))]).collect();
    };
    let corner = Point { x: place.x - size.x / 2.0 + 3.0, y: place.y - size.y / 2.0 };
    let order = score.order.map(|order| {
        let number = format!("<font color='white' point-size='{SMALL_FONT}'><b>{order}</b></font>");
        extra(
            table(&format!("bgcolor='{INK}' cellpadding='1'"), [cell("width='15'", &number)]),
            corner,
        )
    });
    let content = match &node.thumbnail {
        Some(scene) => {
            let rows = [cell("", &thumbnail(scene)), cell("", &html(&score.label))];
            format!("label=<{}>", table("cellpadding='1'", rows))
        }
        None => {
            format!("label={}", label(&format!("{}\n{}", node.name.trim_end(), score.label)))
        }
    };
    order.into_iter().chain([content]).collect()
}

fn line_look(line: &Line, is_pinned: bool) -> Vec<String> {
    if line.role == Role::Hidden {
        return vec!["style=invis constraint=false".to_owned()];
    }
    let Stroke { colour, width, opacity, is_dashed } = line.stroke;
    let alpha = (opacity * 255.0) as u8;
    let mut look = vec![format!("color=\"{colour}{alpha:02x}\" penwidth={width}")];
    look.extend(is_dashed.then(|| "style=dashed".to_owned()));
    look.push(match line.curve.tip {
        Some(_) => format!("arrowsize={}", style::head_length(line.stroke) / 10.0),
        None => "dir=none".to_owned(),
    });
    let Some(text) = &line.label else { return look };
    look.push(format!("fontcolor=\"{}\"", style::label_ink(line.stroke)));
    match line.label_place {
        _ if !is_pinned => look.push(format!("label={}", label(text))),
        Some(place) => {
            let patch = table("cellpadding='1' bgcolor='white'", [cell("", &html(text))]);
            look.push(format!("label=<{patch}> lp=\"{}\"", position(place)));
        }
        None => {}
    }
    look
}

/// The title, the captions and the legend. As a label they add no node or edge to the data.
fn heading(diagram: &Diagram, font: f64) -> String {
    let large = format!("point-size='{:.0}'", 1.45 * font);
    let title = diagram.title.lines().map(|line| cell("", &in_font(&large, line)));
    let captions = style::captions(diagram).into_iter().map(|line| cell("", &html(&line)));
    let key =
        String::from_iter(style::legend(diagram).into_iter().map(|(sample, name)| match sample {
            Sample::Node(NodeStyle {
                fill,
                border: Stroke { colour: border, is_dashed, .. },
                ink,
                ..
            }) => {
                let style = if is_dashed { "dashed" } else { "solid" };
                let frame = format!("border='1' style='{style}' bgcolor='{fill}' color='{border}'");
                cell(&frame, &in_font(&format!("color='{ink}'"), name)) + &cell("", "")
            }
            Sample::Line(Stroke { colour, width, is_dashed, .. }) => {
                let mark = if is_dashed {
                    "╍╍╍"
                } else if width > 1.0 {
                    "━━━"
                } else {
                    "───"
                };
                cell("", &in_font(&format!("color='{colour}'"), mark)) + &cell("", &html(name))
            }
        }));
    let key = cell("", &table("cellpadding='4'", [cell("", "") + &key]));
    format!(
        "<{}>",
        table(
            "cellpadding='3'",
            title.chain(captions).chain([key, cell(&format!("height='{font:.0}'"), "")])
        )
    )
}
