//! A whole figure: its board or its strip, with their legend.

use super::layers;
use super::legend::{board_legend, strip_legend};
use crate::picture::figure::{Figure, Frame};
use crate::picture::geometry::{Point, Size};
use crate::picture::sheet::{Page, Sheet};
use crate::picture::sketch::{Label, Sketch, size_to_fit};

impl Figure {
    /// The figure as an SVG document.
    pub fn to_svg(&self) -> String {
        self.page().to_string()
    }

    pub(crate) fn page(&self) -> Page {
        let Self { title, scene, route, frames, caption, heat } = self;
        let ((sketch, size), legend) = if frames.is_empty() {
            let board = layers::board(scene, route, heat).placed(Point::ORIGIN, scene.scale());
            let legend = [heat.legend(), board_legend(scene, route)].concat();
            ((board, scene.extent().times(scene.scale())), legend)
        } else {
            (strip(frames), strip_legend(frames))
        };
        let (title, caption) = (title.clone(), caption.clone());
        Sheet { title, subtitles: Vec::new(), layers: vec![sketch], size, legend, caption }
            .lay_out()
    }
}

/// The frames in rows, together about the shape of a slide.
fn strip(frames: &[Frame]) -> (Sketch, Size) {
    const GAP: f64 = 18.0;
    const LABEL: f64 = 26.0;
    let scale = |frame: &Frame| 0.6 * frame.scene.scale();
    let size =
        frames.iter().map(|it| it.scene.extent().times(scale(it))).fold(Size::default(), Size::max);
    let pitch = Size { x: size.x + GAP, y: size.y + LABEL + GAP };
    let columns = (frames.len() as f64 * 2.0 * pitch.y / pitch.x).sqrt().ceil() as usize;
    let rows = frames.len().div_ceil(columns);
    let columns = frames.len().div_ceil(rows);

    let mut strip = Sketch::default();
    for (at, frame) in frames.iter().enumerate() {
        let corner =
            Point { x: (at % columns) as f64 * pitch.x, y: (at / columns) as f64 * pitch.y };
        let font = size_to_fit(&frame.label, 17.0, size.x);
        strip.labels.push(Label::flush_left(&frame.label, corner.plus(0.0, LABEL / 2.0), font));
        strip.add(layers::frame(frame).placed(corner.plus(0.0, LABEL), scale(frame)));
    }
    (strip, Size { x: columns as f64 * pitch.x - GAP, y: rows as f64 * pitch.y - GAP })
}
