//! The best solution: its moves in words, and as pictures where the replay does not show it.

use super::markup::{self, paragraph, section};
use super::rerun::Found;
use crate::picture::{Figure, Scene, draw};
use crate::report::words::cause;
use crate::study::figure::figure;
use crate::study::problem::AnyPath;
use crate::text::{clip, counted, escape_markup, grouped};

/// Of a longer solution, the middle is left out.
const MAX_LISTED_MOVES: usize = 2000;

/// A longer list begins folded, so that the table is not far below.
const MAX_OPEN_MOVES: usize = 40;

/// There is a `scene` if the solution needs a picture.
pub fn html(name: &str, best: Option<&Found<'_>>, scene: Option<Scene>) -> String {
    let path = best.and_then(|best| best.as_ref().ok());
    let picture = match scene.map(|scene| figure(scene, name, path)) {
        Some(figure) if figure.frames.len() > 1 => player(&figure),
        Some(figure) => format!("<div class=\"still\">{}</div>\n", figure.to_svg()),
        None => String::new(),
    };
    let words = match best {
        Some(Ok(path)) => moves(path),
        Some(&Err(limit)) => {
            paragraph("aside", &format!("Finding its moves again was stopped by {}.", cause(limit)))
        }
        None if !picture.is_empty() => return section("solution", "The puzzle", &picture),
        None => return String::new(),
    };
    section("solution", "The solution", &(picture + &words))
}

/// One frame at a time, and under it the strip of them all.
fn player(figure: &Figure) -> String {
    let frames = String::from_iter(figure.frames.iter().enumerate().map(|(at, frame)| {
        let size = frame.scene.extent();
        format!(
            "<div class=\"board\" style=\"{}\" data-label=\"{}\"{}>{}</div>\n",
            markup::fitting(size),
            escape_markup(&frame.label),
            if at > 0 { " hidden" } else { "" },
            markup::picture(&draw::frame(frame), size),
        )
    }));
    format!(
        "{}<div class=\"frames\">\n{frames}</div>\n<ul class=\"legend\">{}</ul>\n\
         <details><summary>Every move in one picture</summary><div class=\"still\">{}</div>\
         <div class=\"tools\"><button class=\"save\">Save as SVG</button></div></details>\n{}\n",
        markup::controls("move", 0, figure.frames.len() as u64 - 1),
        markup::legend_items(&draw::strip_legend(&figure.frames)),
        figure.to_svg(),
        markup::script(&[include_str!("solution.js")]),
    )
}

fn moves(path: &AnyPath<'_>) -> String {
    let state = |at| {
        let lines = Vec::from_iter(clip(&path.state(at).name(), 1000).lines().map(escape_markup));
        let tag = if lines.len() > 1 { "pre" } else { "b" };
        format!("<{tag}>{}</{tag}>", lines.join("\n"))
    };
    let count = path.len();
    let left_out = MAX_LISTED_MOVES / 2 + 1..=count.saturating_sub(MAX_LISTED_MOVES / 2);
    let mut items = format!("<li value=\"0\">start: {}</li>\n", state(0));
    for number in 1..=count {
        if !left_out.contains(&number) {
            let step = escape_markup(&clip(&path.step(number - 1).name, 200));
            items += &format!("<li value=\"{number}\">{step}: {}</li>\n", state(number));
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
        escape_markup(&path.cost().short()),
    )
}
