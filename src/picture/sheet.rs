//! A whole picture: its title, its drawing, its legend and its caption.

use super::geometry::{INK, Point, Size, WHITE};
use super::sketch::{Label, Look, Paint, Shape, Sketch, text_width};

const MARGIN: f64 = 16.0;
const TITLE_FONT: f64 = 22.0;
const FONT: f64 = 15.0;
const LINE: f64 = 22.0;

/// The height of a legend's sample.
pub const SAMPLE_HEIGHT: f64 = 24.0;

/// A line of a legend.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    /// From the origin to `width` across and `SAMPLE_HEIGHT` down.
    pub sample: Sketch,
    pub width: f64,
}

impl Entry {
    /// The middle of a small sample.
    pub const MIDDLE: Point = Point { x: 12.0, y: SAMPLE_HEIGHT / 2.0 };

    /// The ends of a sample of a line.
    pub const ENDS: [Point; 2] =
        [Point { x: 12.0, ..Self::MIDDLE }, Point { x: 68.0, ..Self::MIDDLE }];

    pub fn small(name: &str, sample: Sketch) -> Self {
        Self { name: name.to_owned(), sample, width: 24.0 }
    }

    pub fn wide(name: &str, sample: Sketch) -> Self {
        Self { width: 70.0, ..Self::small(name, sample) }
    }

    pub fn swatch(name: &str, paint: Paint) -> Self {
        Self::small(name, Sketch::of(Shape::block_at(Self::MIDDLE, Size::square(18.0), 3.0), paint))
    }
}

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    /// Lines to go under the title.
    pub subtitles: Vec<String>,
    /// The drawing, whose top left corner is the origin. Later layers lie on top.
    pub layers: Vec<Sketch>,
    pub size: Size,
    pub legend: Vec<Entry>,
    /// Lines to go under the legend.
    pub caption: Vec<String>,
}

/// A sheet, with everything in its place.
pub struct Page {
    pub title: String,
    pub layers: Vec<Sketch>,
    pub size: Size,
    /// Where the drawing's top left corner is.
    pub origin: Point,
}

impl Sheet {
    pub fn lay_out(self) -> Page {
        let scale = text_scale(self.size);
        let (head, head_size) = self.head();
        let (foot, foot_size) = foot(self.legend, &self.caption, (self.size.x / scale).max(380.0));
        let origin = Point { x: MARGIN * scale, y: head_size.y * scale };
        let width = self.size.x.max(head_size.x.max(foot_size.x) * scale) + 2.0 * origin.x;
        let height = origin.y + self.size.y + (foot_size.y + MARGIN) * scale;
        let size = Size { x: width.ceil(), y: height.ceil() };

        let paper = Sketch::of(
            Shape::Block { corner: Point::ORIGIN, size, rounding: 0.0 },
            Paint::fill(WHITE),
        );
        let mut layers = vec![paper.with(head.placed(Point { y: 0.0, ..origin }, scale))];
        layers.extend(self.layers.into_iter().map(|layer| layer.placed(origin, 1.0)));
        layers.push(foot.placed(origin.plus(0.0, self.size.y), scale));
        Page { title: self.title, layers, size, origin }
    }

    fn head(&self) -> (Sketch, Size) {
        let titles = self.title.lines().map(|line| (line, TITLE_FONT, Look::Bold(INK)));
        let subtitles = self.subtitles.iter().map(|line| (line.as_str(), FONT, Look::Plain(INK)));
        let (mut head, mut size) = (Sketch::default(), Size { x: 0.0, y: 8.0 });
        for (line, font, look) in titles.chain(subtitles) {
            let boldness = if font == FONT { 1.0 } else { 1.15 };
            head.labels.push(
                Label::flush_left(line, Point { x: 0.0, y: size.y + 0.73 * font }, font).look(look),
            );
            size =
                Size { x: size.x.max(text_width(line, boldness * font)), y: size.y + 1.46 * font };
        }
        (head, Size { y: size.y + 8.0, ..size })
    }
}

/// How much larger than usual text must be, to be read when a drawing of this size fits a page.
pub fn text_scale(size: Size) -> f64 {
    (size.x.max(size.y) / 1100.0).min(size.x / 600.0).clamp(1.0, 8.0)
}

/// The legend, wrapped at `room`, and the caption.
fn foot(legend: Vec<Entry>, caption: &[String], room: f64) -> (Sketch, Size) {
    const ROW: f64 = SAMPLE_HEIGHT + 4.0;
    let (mut foot, mut widest, mut pen) = (Sketch::default(), 0.0_f64, Point { x: 0.0, y: 8.0 });
    for Entry { name, sample, width } in legend {
        let whole = width + 5.0 + text_width(&name, FONT);
        if pen.x > 0.0 && pen.x + whole > room {
            pen = Point { x: 0.0, y: pen.y + ROW };
        }
        foot.add(sample.placed(pen.plus(0.0, 2.0), 1.0));
        foot.labels.push(Label::flush_left(name, pen.plus(width + 5.0, ROW / 2.0), FONT));
        widest = widest.max(pen.x + whole);
        pen.x += whole + 14.0;
    }
    let mut y = pen.y + if pen.x > 0.0 { ROW } else { 0.0 };
    for line in caption {
        foot.labels.push(Label::flush_left(line, Point { x: 0.0, y: y + 12.0 }, FONT));
        widest = widest.max(text_width(line, FONT));
        y += LINE;
    }
    (foot, Size { x: widest, y })
}
