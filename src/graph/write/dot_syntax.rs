//! The DOT language. petgraph's own writer has no graph attributes, and escapes too little.

use crate::picture::curve::Curve;
use crate::picture::geometry::Point;
use crate::picture::svg::Points;
use crate::text::identifiers;
use crate::text::{clip, escape_markup, printable, printable_lines};
use std::fmt::Display;
use std::io::{self, Write};

pub const FONT: &str = "fontname=\"DejaVu Sans\"";

/// Sizes are in inches, and positions in points.
pub const INCH: f64 = 72.0;

/// The Graphviz layout that takes the file's own positions, of edges too, and so takes no time.
pub const PINNED: &str = "layout=nop2";

/// Graphviz's reader refuses a string of over 16 KiB.
const MAX_STRING: usize = 1000;

/// A line for a node, an edge, or the defaults for either.
pub fn statement(
    out: &mut dyn Write,
    subject: impl Display,
    attributes: &[String],
) -> io::Result<()> {
    match attributes {
        [] => writeln!(out, "  {subject}"),
        _ => writeln!(out, "  {subject} [{}]", attributes.join(" ")),
    }
}

/// A quoted id for each name.
pub fn ids<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    // Graphviz takes an id that begins with % for one of its own, and renames it.
    let spell = |name: String| {
        if name.starts_with('%') { " " } else { "" }.to_owned()
            + &even_backslashes(&clip(&name, MAX_STRING))
    };
    identifiers(names, spell).iter().map(|id| format!("\"{}\"", id.replace('"', "\\\""))).collect()
}

/// The value of an attribute that programs read.
pub fn string(text: &str) -> String {
    format!(
        "\"{}\"",
        even_backslashes(&printable_lines(&clip(text, MAX_STRING))).replace('"', "\\\"")
    )
}

/// DOT keeps a backslash as it is, but has no way to write an odd number of them before a quote or
/// the end of a line.
fn even_backslashes(text: &str) -> String {
    let even = text.split_inclusive(['"', '\n']).map(|piece| {
        let body = piece.trim_end_matches(['"', '\n']);
        let is_odd = (body.len() - body.trim_end_matches('\\').len()) % 2 == 1;
        [body, if is_odd { "\\" } else { "" }, &piece[body.len()..]].concat()
    });
    even.collect()
}

/// A label that Graphviz shows letter for letter: it would expand `\N` and `&amp;` alike.
pub fn label(text: &str) -> String {
    let escape =
        |line| printable(line).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", clip(text, MAX_STRING).lines().map(escape).collect::<Vec<_>>().join(r"\n"))
}

/// Text for use inside an HTML-like label, where `\N` is expanded too.
pub fn html(text: &str) -> String {
    escape_markup(&printable(&clip(text, MAX_STRING))).replace('\\', r"\\").replace(']', "&#93;")
}

/// Graphviz's `y` grows upwards.
pub fn position(point: Point) -> Point {
    Point { x: point.x, y: 0.0 - point.y }
}

pub fn spline(Curve { points, tip }: &Curve) -> String {
    let tip = tip.map_or(String::new(), |tip| format!("e,{} ", position(tip)));
    format!("pos=\"{tip}{}\"", Points(&Vec::from_iter(points.iter().copied().map(position))))
}
