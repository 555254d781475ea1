//! The best solution: its moves in words, and as pictures where the replay does not show it.

use super::markup::{self, paragraph, section};
use super::rerun::Found;
use crate::picture::{Figure, draw};
use crate::report::words::cause;
use crate::study::problem::AnyPath;
use crate::text::{clip, counted, escape_markup, grouped};
use std::io::{self, Write};

/// Of a longer solution, the middle is left out.
const MAX_LISTED_MOVES: usize = 2000;

/// A longer list begins folded, so that the table is not far below.
const MAX_OPEN_MOVES: usize = 40;

pub fn write(
    out: &mut dyn Write,
    best: Option<&Found<'_>>,
    picture: Option<&Figure>,
) -> io::Result<()> {
    if best.is_none() && picture.is_none() {
        return Ok(());
    }
    section(out, "solution", if best.is_some() { "The solution" } else { "The puzzle" }, &|out| {
        match picture {
            Some(figure) if figure.frames.len() > 1 => write_player(out, figure)?,
            Some(figure) => writeln!(out, "<div class=\"still\">{}</div>", figure.page())?,
            None => {}
        }
        match best {
            Some(Ok(path)) => write_moves(out, path),
            Some(&Err(limit)) => {
                let why = format!("Finding its moves again was stopped by {}.", cause(limit));
                write!(out, "{}", paragraph("aside", &why))
            }
            None => Ok(()),
        }
    })
}

/// One frame at a time, and under it the strip of them all.
fn write_player(out: &mut dyn Write, figure: &Figure) -> io::Result<()> {
    let controls = markup::controls("move", 0, figure.frames.len() as u64 - 1);
    writeln!(out, "{controls}<div class=\"frames\">")?;
    for (at, frame) in figure.frames.iter().enumerate() {
        let (size, label) = (frame.scene.extent(), escape_markup(&frame.label));
        let (style, hidden) = (markup::fitting(size), if at > 0 { " hidden" } else { "" });
        write!(out, "<div class=\"board\" style=\"{style}\" data-label=\"{label}\"{hidden}>")?;
        writeln!(out, "{}</div>", markup::picture(&draw::frame(frame), size))?;
    }
    writeln!(
        out,
        "</div>\n<ul class=\"legend\">{}</ul>\n\
         <details><summary>Every move in one picture</summary><div class=\"still\">{}</div>\
         <div class=\"tools\"><button class=\"save\">Save as SVG</button></div></details>\n{}",
        markup::legend_items(&draw::strip_legend(&figure.frames)),
        figure.page(),
        markup::script(&[include_str!("solution.js")]),
    )
}

fn write_moves(out: &mut dyn Write, path: &AnyPath<'_>) -> io::Result<()> {
    let state = |at| {
        let lines = Vec::from_iter(clip(&path.state(at).name(), 1000).lines().map(escape_markup));
        let tag = if lines.len() > 1 { "pre" } else { "b" };
        format!("<{tag}>{}</{tag}>", lines.join("\n"))
    };
    let (count, cost) = (path.len(), escape_markup(&path.cost().short()));
    let (open, moves) = (
        if count <= MAX_OPEN_MOVES { " open" } else { "" },
        counted(grouped(count as u64), "move"),
    );
    writeln!(out, "<details{open}><summary>{moves}, cost {cost}</summary><ol class=\"moves\">")?;
    writeln!(out, "<li value=\"0\">start: {}</li>", state(0))?;
    let left_out = MAX_LISTED_MOVES / 2 + 1..=count.saturating_sub(MAX_LISTED_MOVES / 2);
    for number in 1..=count {
        if !left_out.contains(&number) {
            let step = escape_markup(&clip(&path.step(number - 1).name, 200));
            writeln!(out, "<li value=\"{number}\">{step}: {}</li>", state(number))?;
        } else if number == *left_out.start() {
            writeln!(
                out,
                "<li>and so on to move {}; <code>solve</code> lists all</li>",
                left_out.end()
            )?;
        }
    }
    write!(out, "</ol></details>")
}
