//! A diagram as a sketch.

use super::lines::Role;
use super::routing::Drawing;
use super::sizes::{LINE_HEIGHT, NAME_FONT, SMALL_FONT, TILE, content_size, name_lines};
use super::style::{self, NodeStyle, Sample};
use crate::graph::diagram::{Diagram, Node};
use crate::picture::draw::thumbnail;
use crate::picture::geometry::{INK, Point, Size, WHITE};
use crate::picture::sheet::{Entry, Page, Sheet};
use crate::picture::sketch::{Label, Look, Paint, Shape, Sketch};

impl Diagram {
    /// The diagram as an SVG document.
    pub fn to_svg(&self) -> String {
        self.page().to_string()
    }

    pub(crate) fn page(&self) -> Page {
        let drawing = Drawing::new(self, false);
        let (corner, size) = drawing.extent;
        let (mut lines, mut nodes) = (Sketch::default(), Sketch::default());
        for line in drawing.lines.into_iter().filter(|line| line.role != Role::Hidden) {
            let look = Look::Tag { ink: style::label_ink(line.stroke), patch: WHITE };
            let label = line.label.zip(line.label_place);
            lines
                .labels
                .extend(label.map(|(text, at)| Label::new(text, at, SMALL_FONT).look(look)));
            lines.curves.push((line.curve, line.stroke));
        }
        lines.curves.sort_by(|a, b| a.1.width.total_cmp(&b.1.width));
        for (node, &place) in self.nodes.iter().zip(&drawing.places) {
            add_node(&mut nodes, node, place, drawing.node_size, NodeStyle::of(self, node));
        }
        let origin = Point { x: -corner.x, y: -corner.y };
        let layers = [lines, nodes].map(|layer| layer.placed(origin, 1.0)).into();
        let legend = style::legend(self).into_iter().map(legend_entry).collect();
        Sheet {
            title: self.title.clone(),
            subtitles: style::captions(self),
            layers,
            size,
            legend,
            caption: Vec::new(),
        }
        .lay_out()
    }
}

fn legend_entry((sample, name): (Sample, &str)) -> Entry {
    match sample {
        Sample::Node(style) => {
            let mut sketch = Sketch::default();
            add_frame(
                &mut sketch,
                Entry::MIDDLE,
                Size::square(if style.is_double { 14.0 } else { 20.0 }),
                style,
            );
            Entry::small(name, sketch)
        }
        Sample::Line(stroke) => Entry::wide(
            name,
            Sketch::of(Shape::line(Entry::ENDS[0], Entry::ENDS[1]), stroke.into()),
        ),
    }
}

fn add_frame(sketch: &mut Sketch, middle: Point, size: Size, style: NodeStyle) {
    let rounding = (size.y / 4.0).min(7.0);
    if style.is_double {
        let outer = Size { x: size.x + 8.0, y: size.y + 8.0 };
        sketch.shape(Shape::block_at(middle, outer, rounding + 3.0), style.border.into());
    }
    sketch.shape(
        Shape::block_at(middle, size, rounding),
        Paint { fill: Some(style.fill), stroke: Some(style.border) },
    );
}

fn add_node(sketch: &mut Sketch, node: &Node, middle: Point, size: Size, style: NodeStyle) {
    add_frame(sketch, middle, size, style);
    let (content, score) = (content_size(node), node.score.as_deref());
    let top = middle.y - (content.y + score.map_or(0.0, |_| LINE_HEIGHT + 2.0)) / 2.0;
    let line = |text: String, y: f64| {
        Label::new(text, Point { y: top + y + LINE_HEIGHT / 2.0, ..middle }, NAME_FONT)
            .look(Look::Plain(style.ink))
    };
    match &node.thumbnail {
        Some(scene) => {
            let floor = Shape::Block {
                corner: Point { x: middle.x - content.x / 2.0, y: top },
                size: content,
                rounding: 2.0,
            };
            sketch.shape(floor, Paint::fill(WHITE));
            sketch.add(
                thumbnail(scene, TILE).placed(Point { x: middle.x - content.x / 2.0, y: top }, 1.0),
            );
            sketch.tooltips.push((Shape::block_at(middle, size, 0.0), node.name.clone()));
        }
        None => {
            let rows = name_lines(&node.name).enumerate();
            sketch.labels.extend(rows.map(|(row, text)| line(text, row as f64 * LINE_HEIGHT)));
        }
    }
    sketch.labels.extend(score.map(|score| line(score.label.clone(), content.y + 3.0)));
    if let Some(order) = score.and_then(|score| score.order) {
        let corner = middle.plus(3.0 - size.x / 2.0, -size.y / 2.0);
        sketch.labels.push(
            Label::new(order.to_string(), corner, SMALL_FONT + 2.0).look(Look::white_on(INK)),
        );
    }
}
