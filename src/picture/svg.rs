//! The one writer of SVG. It writes as it goes, since a tree of elements would be many times larger.

use super::curve::Curve;
use super::geometry::{Point, Size, WHITE};
use super::sheet::Page;
use super::sketch::{Anchor, Label, Look, Paint, Shape, Sketch, Stroke};
use crate::text::escape_markup;
use std::fmt::{self, Display, Formatter};

/// A whole document.
impl Display for Page {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Size { x: width, y: height } = self.size;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        writeln!(
            f,
            r#"width="{width}" height="{height}"><title>{}</title>"#,
            escape_markup(&self.title)
        )?;
        self.layers.iter().try_for_each(|layer| layer.fmt(f))?;
        writeln!(f, "</svg>")
    }
}

/// One `<g>` element.
impl Display for Sketch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"<g font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" "#)?;
        writeln!(f, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
        self.shapes.iter().try_for_each(|(shape, paint)| write_shape(f, shape, *paint))?;
        self.curves.iter().try_for_each(|(curve, stroke)| write_curve(f, curve, *stroke))?;
        self.labels.iter().try_for_each(|label| write_label(f, label))?;
        for (shape, text) in &self.tooltips {
            write!(f, r#"<g pointer-events="all"><title>{}</title>"#, escape_markup(text))?;
            write_shape(f, shape, Paint { fill: None, stroke: None })?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</g>")
    }
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape, mut paint: Paint) -> fmt::Result {
    match shape {
        Shape::Block { corner, size, rounding } => {
            let (x, y, width, height) = (corner.x, corner.y, size.x, size.y);
            write!(f, r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#)?;
            if *rounding > 0.0 {
                write!(f, r#" rx="{rounding:.1}""#)?;
            }
        }
        Shape::Disc { centre: Point { x, y }, radius } => {
            write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)?;
        }
        Shape::Polygon(points) => write!(f, r#"<path d="M{}Z""#, Points(points))?,
        Shape::Lines(lines) => {
            write!(f, r#"<path d=""#)?;
            lines.iter().try_for_each(|points| write!(f, "M{}", Points(points)))?;
            write!(f, r#"""#)?;
        }
        Shape::Runs { origin, side, runs } => {
            // One stroke of relative moves, at a few bytes a run, keeps a large map light. Its
            // edges are left soft, since crisp ones would drop walls that are thinner than a pixel.
            write!(f, r#"<path d="M0 .5"#)?;
            let mut pen = (0, 0);
            for &((column, row), length) in runs {
                let (column, row) = (i64::from(column), i64::from(row));
                write!(f, "m{} {}h{length}", column - pen.0, row - pen.1)?;
                pen = (column + i64::from(length), row);
            }
            write!(f, r#"" stroke-linecap="butt" transform="translate({origin}) scale({side})""#)?;
            paint = Paint { fill: None, stroke: paint.fill.map(|colour| Stroke::new(colour, 1.0)) };
        }
    }
    writeln!(f, "{paint}/>")
}

fn write_curve(f: &mut Formatter<'_>, curve: &Curve, stroke: Stroke) -> fmt::Result {
    let [start, rest @ ..] = &curve.points[..] else { return Ok(()) };
    writeln!(f, r#"<path d="M{start}C{}"{}/>"#, Points(rest), Paint::from(stroke))?;
    let Some((tip, end)) = curve.tip.zip(rest.last()) else { return Ok(()) };
    // The proportions of Graphviz's own arrowhead.
    let barb = |side: f64| end.towards(tip, 0.0, side * 0.35 * end.distance(tip));
    let paint = Paint::fill(stroke.colour).outlined(stroke.colour, stroke.width);
    write_shape(f, &Shape::Polygon(vec![tip, barb(1.0), barb(-1.0)]), paint)
}

fn write_label(f: &mut Formatter<'_>, label: &Label) -> fmt::Result {
    let Label { at, size, look, .. } = *label;
    if let Look::Tag { patch, .. } = look {
        write_shape(f, &Shape::block_at(at, label.patch(), size / 2.5), Paint::fill(patch))?;
    }
    let (Look::Plain(ink) | Look::Bold(ink) | Look::Haloed(ink) | Look::Tag { ink, .. }) = look;
    write!(
        f,
        r#"<text x="{:.1}" y="{:.1}" font-size="{size:.1}" fill="{ink}""#,
        at.x,
        at.y + 0.36 * size
    )?;
    f.write_str(match label.anchor {
        Anchor::Start => r#" text-anchor="start""#,
        Anchor::Middle => "",
        Anchor::End => r#" text-anchor="end""#,
    })?;
    match look {
        Look::Bold(_) => write!(f, r#" font-weight="bold""#)?,
        Look::Haloed(_) => {
            write!(
                f,
                r#" paint-order="stroke"{}"#,
                Stroke { opacity: 0.7, ..Stroke::new(WHITE, size / 5.0) }
            )?;
        }
        Look::Plain(_) | Look::Tag { .. } => {}
    }
    writeln!(f, ">{}</text>", escape_markup(&label.text))
}

/// Attributes, each after a space.
impl Display for Paint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#" fill="{}""#, self.fill.unwrap_or("none"))?;
        self.stroke.map_or(Ok(()), |stroke| stroke.fmt(f))
    }
}

impl Display for Stroke {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { colour, width, opacity, is_dashed } = self;
        write!(f, r#" stroke="{colour}" stroke-width="{width:.1}""#)?;
        if *opacity < 1.0 {
            write!(f, r#" stroke-opacity="{opacity}""#)?;
        }
        if *is_dashed {
            write!(f, r#" stroke-dasharray="{:.1} {:.1}""#, 3.5 + width / 2.0, 2.8 + 1.2 * width)?;
        }
        Ok(())
    }
}

/// Points with a space between each two, as SVG and DOT both write them.
pub struct Points<'a>(pub &'a [Point]);

impl Display for Points<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut points = self.0.iter();
        points.next().map_or(Ok(()), |first| first.fmt(f))?;
        points.try_for_each(|point| write!(f, " {point}"))
    }
}
