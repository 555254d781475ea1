//! Pieces of HTML that several parts of the page use.

use crate::picture::geometry::Size;
use crate::picture::sheet::{Entry, SAMPLE_HEIGHT};
use crate::picture::sketch::Sketch;
use crate::report::records::write_json_escaping;
use crate::text::escape_markup;
use serde::Serialize;
use std::io::{self, Write};

/// All that comes before the sections.
pub fn opening(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title}</title>\n<style>\n{}</style>\n</head>\n\
         <body>\n<h1>{title}</h1>\n",
        include_str!("page.css"),
        title = escape_markup(title),
    )
}

pub fn section(
    out: &mut dyn Write,
    id: &str,
    heading: &str,
    body: &dyn Fn(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    writeln!(out, "<section id=\"{id}\">\n<h2>{}</h2>", escape_markup(heading))?;
    body(out)?;
    writeln!(out, "\n</section>")
}

pub fn paragraph(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", escape_markup(text))
}

/// The controls that `player.js` works, for `last` steps of the kind `step`, standing at `first`.
pub fn controls(step: &str, first: u64, last: u64) -> String {
    // Browsers would otherwise restore the slider on going back, without telling the script.
    format!(
        "<div class=\"controls\"><button id=\"play\">Play</button>\
         <button id=\"back\" aria-label=\"One {step} back\" title=\"One {step} back (←)\">←</button>\
         <button id=\"forward\" aria-label=\"One {step} forward\" title=\"One {step} forward (→)\">→</button>\
         <input id=\"frame\" type=\"range\" min=\"0\" max=\"{last}\" value=\"{first}\" \
         autocomplete=\"off\" aria-label=\"The {step} shown\"><output id=\"clock\" for=\"frame\"></output></div>\n\
         <noscript><p class=\"aside\">These controls need JavaScript.</p></noscript>\n"
    )
}

/// The page's one script: the parts that every page with controls has, and then `parts`.
pub fn script(parts: &[&str]) -> String {
    let (text, player) = (include_str!("text.js"), include_str!("player.js"));
    format!("<script>\n\"use strict\";\n{text}{player}{}</script>", parts.concat())
}

/// Data for the script, in a form that cannot end its element.
pub fn data(out: &mut dyn Write, id: &str, value: &impl Serialize) -> io::Result<()> {
    write!(out, "<script id=\"{id}\" type=\"application/json\">")?;
    write_json_escaping(out, value, |c| c.is_control() || c == '<')?;
    writeln!(out, "</script>")
}

/// A sketch as an element that fills its box.
pub fn picture(sketch: &Sketch, Size { x: width, y: height }: Size) -> String {
    format!("<svg viewBox=\"0 0 {width} {height}\">{sketch}</svg>")
}

/// The style by which a picture of this size keeps its shape, and fits the window.
pub fn fitting(Size { x: width, y: height }: Size) -> String {
    format!("--ratio:{};--width:{width}px", width / height)
}

/// The items of a legend's list.
pub fn legend_items(entries: &[Entry]) -> String {
    let item = |Entry { name, sample, width }: &Entry| {
        format!(
            "<li><svg width=\"{width}\" height=\"{SAMPLE_HEIGHT}\">{sample}</svg>{}</li>",
            escape_markup(name)
        )
    };
    entries.iter().map(item).collect()
}
