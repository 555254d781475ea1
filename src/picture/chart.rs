//! Bars and lines over two axes.

use super::geometry::{Point, ROUTE, STANDS_OUT, Size, WHITE};
use super::sheet::{Entry, Sheet};
use super::sketch::{Anchor, Colour, Label, Look, Paint, Shape, Sketch, Stroke};
use crate::text::{excerpt, grouped, rounded, significant};
use std::fmt;

/// The whole chart, and the edges of the plot within it.
const SIZE: Size = Size { x: 720.0, y: 380.0 };
const LEFT: f64 = 92.0;
const RIGHT: f64 = 680.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 330.0;

const FONT: f64 = 13.0;

/// It follows the text of a page, which may be dark.
const TEXT: Look = Look::Plain("currentColor");
const GRID: Stroke = Stroke { opacity: 0.3, ..Stroke::new("#8b929b", 1.0) };

/// Okabe and Ito's colours. Further lines take them again with dashes.
const COLOURS: [Colour; 6] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"];

/// One side of a [`Chart`].
#[derive(Debug, Clone)]
pub struct Axis {
    name: String,
    least: f64,
    most: f64,
    is_logarithmic: bool,
    unit: &'static str,
}

impl Axis {
    /// An axis from `least` to `most`, with `unit` after each number on it.
    pub fn linear(name: &str, least: f64, most: f64, unit: &'static str) -> Self {
        Self { name: name.to_owned(), least, most, is_logarithmic: false, unit }
    }

    /// A logarithmic axis of counts, wide enough for these. A count below 1 stands at 1.
    pub(crate) fn logarithmic(name: &str, counts: impl Iterator<Item = f64>) -> Self {
        let (least, most) =
            counts.fold((f64::MAX, 1.0_f64), |(least, most), it| (least.min(it), most.max(it)));
        let least = least.clamp(1.0, most).floor();
        Self { is_logarithmic: true, ..Self::linear(name, least, most.ceil().max(least + 1.0), "") }
    }

    /// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `value`.
    pub fn round_step(value: f64) -> f64 {
        let power = 10_f64.powf(value.log10().floor());
        [power, 2.0 * power, 5.0 * power]
            .into_iter()
            .find(|&step| step >= value)
            .unwrap_or(10.0 * power)
    }

    /// How far along a value is, from 0 to 1.
    pub(crate) fn share(&self, value: f64) -> f64 {
        match self.is_logarithmic {
            true => (value.max(1.0) / self.least).ln() / (self.most / self.least).ln(),
            false => (value - self.least) / (self.most - self.least),
        }
    }

    /// Round numbers with room between them. A logarithmic axis has its ends too.
    fn ticks(&self) -> Vec<f64> {
        const ROOM: f64 = 0.12;
        if !self.is_logarithmic {
            // Bars of whole numbers stand between halves, which are not worth a tick.
            let least_step = if self.least.fract() == 0.0 { 0.0 } else { 1.0 };
            let step = Self::round_step(((self.most - self.least) / 8.0).max(least_step));
            let ticks = (0..=8).map(|tick| ((self.least / step).ceil() + f64::from(tick)) * step);
            return ticks.filter(|&tick| tick <= self.most).collect();
        }
        let leading: &[f64] =
            if self.most / self.least < 300.0 { &[1.0, 2.0, 5.0] } else { &[1.0] };
        let round =
            (0..20).flat_map(|power| leading.iter().map(move |digit| digit * 10_f64.powi(power)));
        let inner = round.filter(|&tick| (ROOM..=1.0 - ROOM).contains(&self.share(tick)));
        let mut ticks = Vec::from_iter([self.least].into_iter().chain(inner).chain([self.most]));
        ticks.dedup_by(|later, kept| self.share(*later) - self.share(*kept) < ROOM);
        ticks
    }

    fn label(&self, tick: f64) -> String {
        let number = match tick.abs() {
            1e9.. => format!("{:e}", significant(tick, 6)),
            _ if tick.fract() == 0.0 => grouped(tick as u64),
            _ => rounded(tick),
        };
        number + self.unit
    }
}

/// A chart in the same style as the other pictures.
///
/// ```
/// use fewest::picture::{Axis, Chart};
///
/// let mut chart = Chart::new(Axis::linear("pips", 0.5, 6.5, ""), Axis::linear("chance", 0.0, 20.0, "%"));
/// (1..=6).map(f64::from).for_each(|pips| chart.bar(pips - 0.5, pips + 0.5, 100.0 / 6.0));
/// chart.marker(3.5, "mean");
/// assert!(chart.to_svg("A die").contains("15%"));
/// ```
#[derive(Clone)]
pub struct Chart {
    across: Axis,
    up: Axis,
    sketch: Sketch,
    legend: Vec<Entry>,
    markers: u32,
}

/// A point of a line.
pub(crate) struct Dot {
    pub x: f64,
    pub y: f64,
    pub is_hollow: bool,
    pub tooltip: String,
}

impl Chart {
    /// A chart that has only its axes.
    pub fn new(across: Axis, up: Axis) -> Self {
        let mut chart =
            Self { across, up, sketch: Sketch::default(), legend: Vec::new(), markers: 0 };
        for tick in chart.across.ticks() {
            let foot = Point { y: BOTTOM + 5.0, ..chart.point(tick, 0.0) };
            chart.sketch.shape(Shape::line(foot, Point { y: TOP, ..foot }), GRID.into());
            chart.text(chart.across.label(tick), foot.plus(0.0, 11.0), Anchor::Middle);
        }
        for tick in chart.up.ticks() {
            let left = Point { x: LEFT - 5.0, ..chart.point(0.0, tick) };
            chart.sketch.shape(Shape::line(left, Point { x: RIGHT, ..left }), GRID.into());
            chart.text(chart.up.label(tick), left.plus(-4.0, 0.0), Anchor::End);
        }
        chart.text(
            chart.across.name.clone(),
            Point { x: (LEFT + RIGHT) / 2.0, y: BOTTOM + 38.0 },
            Anchor::Middle,
        );
        chart.text(chart.up.name.clone(), Point { x: LEFT - 9.0, y: TOP - 26.0 }, Anchor::End);
        chart
    }

    /// A bar that stands on the values `from` to `to`.
    pub fn bar(&mut self, from: f64, to: f64, height: f64) {
        let (left, right) = (self.point(from, height), self.point(to, height));
        let gap = 0.07 * (right.x - left.x);
        let size = Size { x: right.x - left.x - 2.0 * gap, y: (BOTTOM - left.y).abs() };
        self.sketch.shape(
            Shape::Block { corner: left.plus(gap, 0.0), size, rounding: 0.0 },
            Paint::fill(ROUTE),
        );
    }

    /// An upright line with a name at its top, unless `at` is off the axis.
    pub fn marker(&mut self, at: f64, name: &str) {
        if (0.0..=1.0).contains(&self.across.share(at)) {
            let top =
                Point { y: TOP - 30.0 + 18.0 * f64::from(self.markers % 2), ..self.point(at, 0.0) };
            self.sketch.shape(
                Shape::line(top, Point { y: BOTTOM, ..top }),
                Paint::stroke(STANDS_OUT, 2.0),
            );
            self.text(name.to_owned(), top.plus(5.0, 2.0), Anchor::Start);
            self.markers += 1;
        }
    }

    /// Each line is moved a little to one side, so that none can hide another.
    pub(crate) fn lines(&mut self, lines: Vec<(String, Vec<Dot>)>) {
        let middle = (lines.len() as f64 - 1.0) / 2.0;
        for (number, (name, dots)) in lines.into_iter().enumerate() {
            let colour = COLOURS[number % COLOURS.len()];
            let stroke =
                Stroke { is_dashed: number / COLOURS.len() % 2 == 1, ..Stroke::new(colour, 2.0) };
            let aside = 3.0 * (number as f64 - middle);
            let points =
                Vec::from_iter(dots.iter().map(|dot| self.point(dot.x, dot.y).plus(aside, 0.0)));
            self.sketch.shape(Shape::Lines(vec![points.clone()]), stroke.into());
            for (dot, centre) in dots.into_iter().zip(points) {
                let paint =
                    Paint::fill(if dot.is_hollow { WHITE } else { colour }).outlined(colour, 1.5);
                self.sketch.shape(Shape::Disc { centre, radius: 3.0 }, paint);
                self.sketch.tooltips.push((Shape::Disc { centre, radius: 4.0 }, dot.tooltip));
            }
            let [from, to] = Entry::ENDS;
            self.legend.push(Entry::wide(&name, Sketch::of(Shape::line(from, to), stroke.into())));
        }
    }

    /// The chart as an SVG document.
    pub fn to_svg(self, title: &str) -> String {
        Sheet { title: title.to_owned(), ..self.into_sheet() }.lay_out().to_string()
    }

    pub(crate) fn into_sheet(self) -> Sheet {
        Sheet { layers: vec![self.sketch], size: SIZE, legend: self.legend, ..Sheet::default() }
    }

    fn point(&self, x: f64, y: f64) -> Point {
        Point {
            x: LEFT + self.across.share(x) * (RIGHT - LEFT),
            y: BOTTOM - self.up.share(y) * (BOTTOM - TOP),
        }
    }

    fn text(&mut self, text: String, at: Point, anchor: Anchor) {
        self.sketch
            .labels
            .push(Label { anchor, ..Label::new(excerpt(&text), at, FONT).look(TEXT) });
    }
}

impl fmt::Debug for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chart")
            .field("across", &self.across)
            .field("up", &self.up)
            .finish_non_exhaustive()
    }
}
