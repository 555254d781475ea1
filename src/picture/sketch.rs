//! A picture as plain shapes, lines and text: all that the writer of SVG need know.

use super::curve::Curve;
use super::geometry::{INK, Point, Size, Spot};
use crate::text::printable;

pub type Colour = &'static str;

/// Shapes lie under curves, and curves under labels. Within each, later ones lie on top.
#[derive(Clone, Default)]
pub struct Sketch {
    pub shapes: Vec<(Shape, Paint)>,
    pub curves: Vec<(Curve, Stroke)>,
    pub labels: Vec<Label>,
    /// Unseen shapes that show a text when they are pointed at.
    pub tooltips: Vec<(Shape, String)>,
}

#[derive(Clone)]
pub enum Shape {
    Block {
        corner: Point,
        size: Size,
        rounding: f64,
    },
    Disc {
        centre: Point,
        radius: f64,
    },
    Polygon(Vec<Point>),
    /// Open lines, each through its points.
    Lines(Vec<Vec<Point>>),
    /// Runs of squares along the rows of a grid, each with its length. They take only a fill.
    Runs {
        origin: Point,
        side: f64,
        runs: Vec<(Spot, u32)>,
    },
}

impl Shape {
    pub fn block_at(centre: Point, size: Size, rounding: f64) -> Self {
        Self::Block { corner: centre.plus(-size.x / 2.0, -size.y / 2.0), size, rounding }
    }

    pub fn line(from: Point, to: Point) -> Self {
        Self::Lines(vec![vec![from, to]])
    }

    fn place(&mut self, shift: impl Fn(&mut Point), scale: f64) {
        match self {
            Self::Block { corner, size, rounding } => {
                shift(corner);
                (*size, *rounding) = (size.times(scale), *rounding * scale);
            }
            Self::Disc { centre: point, radius: length }
            | Self::Runs { origin: point, side: length, .. } => {
                shift(point);
                *length *= scale;
            }
            Self::Polygon(points) => points.iter_mut().for_each(shift),
            Self::Lines(lines) => lines.iter_mut().flatten().for_each(shift),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub opacity: f64,
    pub is_dashed: bool,
}

impl Stroke {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0, is_dashed: false }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

impl Paint {
    pub fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), stroke: None }
    }

    pub fn stroke(colour: Colour, width: f64) -> Self {
        Stroke::new(colour, width).into()
    }

    pub fn outlined(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some(Stroke::new(colour, width)), ..self }
    }
}

impl From<Stroke> for Paint {
    fn from(stroke: Stroke) -> Self {
        Self { fill: None, stroke: Some(stroke) }
    }
}

/// A line of text.
#[derive(Clone)]
pub struct Label {
    pub text: String,
    /// Halfway up the letters.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub look: Look,
}

/// The part of a label that stays put if the font is not as wide as was guessed.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain(Colour),
    Bold(Colour),
    /// With a light edge, to be read over lines.
    Haloed(Colour),
    /// On a patch of colour.
    Tag {
        ink: Colour,
        patch: Colour,
    },
}

impl Look {
    pub fn white_on(patch: Colour) -> Self {
        Self::Tag { ink: super::geometry::WHITE, patch }
    }
}

impl Label {
    pub fn new(text: impl Into<String>, at: Point, size: f64) -> Self {
        Self { text: text.into(), at, anchor: Anchor::Middle, size, look: Look::Plain(INK) }
    }

    pub fn flush_left(text: impl Into<String>, left: Point, size: f64) -> Self {
        Self { anchor: Anchor::Start, ..Self::new(text, left, size) }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The size of a tag's patch.
    pub fn patch(&self) -> Size {
        patch_size(&self.text, self.size)
    }
}

pub fn patch_size(text: &str, size: f64) -> Size {
    Size { x: (text_width(text, size) + 0.5 * size).max(1.35 * size), y: 1.35 * size }
}

/// A fair guess for DejaVu Sans, since no font is at hand to measure.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |letter: char| match letter {
        ' ' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.32,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.97,
        '→' | '+' | '=' => 0.84,
        'a'..='z' | '0'..='9' => 0.635,
        _ if letter.len_utf8() > 2 => 1.0,
        _ => 0.73,
    };
    size * printable(text).chars().map(ems).sum::<f64>()
}

/// `size`, or less if that would make the text wider than `room`.
pub fn size_to_fit(text: &str, size: f64, room: f64) -> f64 {
    size.min(room / text_width(text, 1.0)).max(size / 2.0)
}

impl Sketch {
    pub fn of(shape: Shape, paint: Paint) -> Self {
        Self { shapes: vec![(shape, paint)], ..Self::default() }
    }

    pub fn shape(&mut self, shape: Shape, paint: Paint) {
        self.shapes.push((shape, paint));
    }

    #[must_use]
    pub fn with(mut self, other: Self) -> Self {
        self.add(other);
        self
    }

    pub fn add(&mut self, other: Self) {
        self.shapes.extend(other.shapes);
        self.curves.extend(other.curves);
        self.labels.extend(other.labels);
        self.tooltips.extend(other.tooltips);
    }

    /// Scaled about its origin, which is then moved to `to`.
    #[must_use]
    pub fn placed(mut self, to: Point, scale: f64) -> Self {
        let shift = |point: &mut Point| *point = to.plus(point.x * scale, point.y * scale);
        for (shape, paint) in &mut self.shapes {
            shape.place(shift, scale);
            paint.stroke.iter_mut().for_each(|stroke| stroke.width *= scale);
        }
        for (curve, stroke) in &mut self.curves {
            curve.points.iter_mut().chain(&mut curve.tip).for_each(shift);
            stroke.width *= scale;
        }
        for label in &mut self.labels {
            shift(&mut label.at);
            label.size *= scale;
        }
        self.tooltips.iter_mut().for_each(|(shape, _)| shape.place(shift, scale));
        self
    }
}
