//! Graphviz's HTML-like labels.

use super::dot_syntax::html;
use crate::graph::drawing::sizes::{SMALL_FONT, TILE};
use crate::picture::Scene;
use crate::picture::draw::{ground_colour, piece_colour};
use crate::picture::geometry::INK;
use crate::text::clip;

pub fn table(settings: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rows = String::from_iter(rows.into_iter().map(|row| format!("<tr>{row}</tr>")));
    format!("<table border='0' cellspacing='0' {settings}>{rows}</table>")
}

pub fn cell(settings: &str, content: &str) -> String {
    format!("<td {settings}>{content}</td>")
}

/// Graphviz refuses a font with nothing in it.
pub fn in_font(settings: &str, text: &str) -> String {
    if text.trim().is_empty() {
        String::new()
    } else {
        format!("<font {settings}>{}</font>", html(text))
    }
}

/// An arrangement, with a cell for each square.
pub fn thumbnail(scene: &Scene) -> String {
    let square = |column: u32, row: u32| {
        let covers = |(left, top): (u32, u32), (across, down): (u32, u32)| {
            (left..left.saturating_add(across)).contains(&column)
                && (top..top.saturating_add(down)).contains(&row)
        };
        let piece = scene.pieces.iter().rfind(|piece| covers(piece.spot, piece.size));
        let ground = scene
            .runs
            .iter()
            .find(|(_, runs)| runs.iter().any(|&(spot, length)| covers(spot, (length, 1))));
        let fill = piece
            .map(|piece| piece_colour(piece.stands_out))
            .or(ground.map(|(&it, _)| ground_colour(it)));
        let fill = fill.map_or(String::new(), |fill| format!(" bgcolor='{fill}'"));
        let label = piece.map_or(String::new(), |piece| clip(&piece.label, 2));
        let label = in_font(&format!("color='{INK}' point-size='{SMALL_FONT}'"), &label);
        cell(&format!("width='{TILE}' height='{TILE}'{fill}"), &label)
    };
    let rows =
        (0..scene.rows).map(|row| (0..scene.columns).map(|column| square(column, row)).collect());
    table("cellborder='1' color='white' cellpadding='0'", rows)
}
