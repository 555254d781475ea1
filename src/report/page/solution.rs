//! The best solution: its moves in words, and as pictures where the replay does not show it.

use super::Page;
use super::markup::{self, escape, paragraph, section};
use super::rerun::Found;
use crate::model::Moves;
use crate::picture::{Figure, draw};
use crate::report::figures::grouped;
use crate::report::words::cause;
use crate::search::PathOf;
use crate::study::{Lineup, StudyError};
use crate::text::{clip, counted, rounding::rounded_cost};

/// Of a longer solution, the middle is left out.
const MAX_LISTED_MOVES: usize = 2000;

/// A longer list begins folded, so that the table is not far below.
const MAX_OPEN_MOVES: usize = 40;

pub fn html<P: Moves>(
    page: &Page<'_, '_, P>,
    best: Option<&Found<P>>,
    needs_picture: bool,
) -> Result<String, StudyError> {
    let path = best.and_then(|best| best.as_ref().ok());
    let picture = match needs_picture.then(|| page.lineup.figure(page.name, path)).transpose()? {
        Some(figure) if figure.frames.len() > 1 => player(&figure),
        Some(figure) => format!("<div class=\"still\">{}</div>\n", figure.to_svg()),
        None => String::new(),
    };
    let words = match best {
        Some(Ok(path)) => moves(page.lineup, path),
        Some(&Err(limit)) => {
            paragraph("aside", &format!("Finding its moves again was stopped by {}.", cause(limit)))
        }
        None if needs_picture => return Ok(section("solution", "The puzzle", &picture)),
        None => return Ok(String::new()),
    };
    Ok(section("solution", "The solution", &(picture + &words)))
}

/// One frame at a time, and under it the strip of them all.
fn player(figure: &Figure) -> String {
    let frames = String::from_iter(figure.frames.iter().enumerate().map(|(at, frame)| {
        let size = frame.scene.extent();
        format!(
            "<div class=\"board\" style=\"{}\" data-label=\"{}\"{}>{}</div>\n",
            markup::fitting(size),
            escape(&frame.label),
            if at > 0 { " hidden" } else { "" },
            markup::picture(&draw::frame(frame), size),
        )
    }));
    format!(
        "{}<div class=\"frames\">\n{frames}</div>\n<ul class=\"legend\">{}</ul>\n\
         <details><summary>Every move in one picture</summary><div class=\"still\">{}</div>\
         <div class=\"tools\"><button class=\"save\">Save as SVG</button></div></details>\n{}\n",
        markup::controls("move", 0, figure.frames.len() as u64 - 1),
        markup::legend_items(draw::strip_legend(&figure.frames)),
        figure.to_svg(),
        markup::script(&[include_str!("solution.js")]),
    )
}

fn moves<P: Moves>(lineup: &Lineup<'_, P>, path: &PathOf<P>) -> String {
    let state = |state| {
        let lines = Vec::from_iter(clip(&lineup.state_name(state), 1000).lines().map(escape));
        let tag = if lines.len() > 1 { "pre" } else { "b" };
        format!("<{tag}>{}</{tag}>", lines.join("\n"))
    };
    let count = path.moves.len();
    let left_out = MAX_LISTED_MOVES / 2 + 1..=count.saturating_sub(MAX_LISTED_MOVES / 2);
    let mut items = format!("<li value=\"0\">start: {}</li>\n", state(&path.states[0]));
    for (number, (_, step, to)) in (1..).zip(path.steps()) {
        if !left_out.contains(&number) {
            let step = escape(&clip(&lineup.move_name(step), 200));
            items += &format!("<li value=\"{number}\">{step}: {}</li>\n", state(to));
        } else if number == *left_out.start() {
            items += &format!(
                "<li>and so on to move {}; <code>solve</code> lists all</li>\n",
                left_out.end()
            );
        }
    }
    format!(
        "<details{}><summary>{}, cost {}</summary><ol class=\"moves\">\n{items}</ol></details>",
        if count <= MAX_OPEN_MOVES { " open" } else { "" },
        counted(grouped(count as u64), "move"),
        escape(&rounded_cost(path.cost)),
    )
}
