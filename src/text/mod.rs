//! Helpers for reading and showing users' text, shared by every puzzle.

// Some serve only the readers, and some only the exports.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod amount;
mod escapes;
mod identifiers;
mod numbers;
mod order;

pub(crate) use amount::Amount;
pub(crate) use escapes::{escape_formula, escape_markup, printable_lines};
pub use escapes::{printable, unescape_formula};
pub(crate) use identifiers::identifiers;
pub use numbers::{grouped, rounded, significant};
pub(crate) use order::sort_key;

use crate::model::Cost;
use std::fmt;

/// The lines that hold something, trimmed and numbered from 1, whatever ends them.
/// Lines that begin with `#` or `//` are comments, and are left out, as are code fences.
///
/// ```
/// let lines: Vec<_> = fewest::text::lines("# mine\r\n\r\n 1 2 \r\n").collect();
/// assert_eq!(lines, [(3, "1 2")]);
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = all_lines(text).map(|(number, line)| (number, line.trim()));
    lines.filter(|(_, line)| !line.is_empty() && comment(line).is_none())
}

/// The runs of lines between empty ones, each with the number of its first.
///
/// Such a block is often a picture, so its lines keep their indentation, and may begin with `#`.
/// Those that begin with `//` are comments, and are left out, as are code fences.
///
/// ```
/// let blocks: Vec<_> = fewest::text::blocks("// mine\n ##\r\n#A# \n\n\nB").collect();
/// assert_eq!(blocks, [(2, vec![" ##", "#A#"]), (6, vec!["B"])]);
/// ```
pub fn blocks(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let is_data = |line: &str| line.starts_with('#') || comment(line).is_none();
    let mut lines = all_lines(text).filter(move |(_, line)| is_data(line.trim_start()));
    std::iter::from_fn(move || {
        let (number, first) = lines.find(|(_, line)| !line.is_empty())?;
        let rest = lines.by_ref().map(|(_, line)| line).take_while(|line| !line.is_empty());
        Some((number, std::iter::once(first).chain(rest).collect()))
    })
}

/// Every line, numbered from 1 and without the spaces at its end.
pub(crate) fn all_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim_end))
}

/// What follows the mark, if a text begins as a comment does: with `#`, `//` or a code fence. This is
/// the rule of every reader. One whose data may begin so keeps a line that has the shape of data.
#[inline]
pub(crate) fn comment(text: &str) -> Option<&str> {
    ["#", "//", "```"].iter().find_map(|mark| text.strip_prefix(mark))
}

/// What `write` writes, which must be text.
pub(crate) fn written(
    write: impl FnOnce(&mut dyn std::io::Write) -> std::io::Result<()>,
) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("it goes to memory");
    String::from_utf8(bytes).expect("only text is written")
}

/// The start of a text, to quote in a message.
pub fn excerpt(text: &str) -> String {
    clip(text, 40)
}

pub(crate) fn clip(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A count with its noun, such as `1 throw` or `7 throws`.
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A cost without the noise that rounding leaves in a sum: 0.1 + 0.2 shows as 0.3.
pub fn cost<C: Cost>(cost: C) -> String {
    Amount::new(cost).to_string()
}

/// The first few items and how many there are, such as `3, 7, 9` or `none`, safe to print.
pub fn listed(items: impl ExactSizeIterator<Item = impl fmt::Display>) -> String {
    const SHOWN: usize = 20;
    let count = items.len();
    let shown = Vec::from_iter(items.take(SHOWN).map(|item| item.to_string())).join(", ");
    match count {
        0 => "none".to_owned(),
        1..=SHOWN => printable(&shown).into_owned(),
        _ => format!("{}, … ({count} in all)", printable(&shown)),
    }
}
