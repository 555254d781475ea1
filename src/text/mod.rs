//! Helpers for reading and showing users' text, shared by every puzzle.

pub(crate) mod rounding;

use crate::model::Cost;
use std::borrow::Cow;
use std::fmt;

/// The lines that hold something, trimmed and numbered from 1, whatever ends them.
/// Lines that begin with `#` or `//` are comments, and are left out, as are code fences.
///
/// ```
/// let lines: Vec<_> = fewest::text::lines("# mine\r\n\r\n 1 2 \r\n").collect();
/// assert_eq!(lines, [(3, "1 2")]);
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| {
        !(line.is_empty() || ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)))
    })
}

/// The text with control characters spelled out, so that it cannot steer a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(steers) {
        return text.into();
    }
    let shown = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect::<String>().into()
}

/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A field for CSV, after a `'` if a spreadsheet would otherwise run it as a formula.
#[cfg(feature = "petgraph")]
pub(crate) fn guarded(field: String) -> String {
    let is_number = field.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = field.trim_start().starts_with(FORMULA_SIGNS) && !is_number;
    if is_formula { format!("'{field}") } else { field }
}

/// A field of CSV without the `'` that keeps a spreadsheet from running it as a formula.
///
/// ```
/// assert_eq!(["'=a", "'a"].map(fewest::text::unguarded), ["=a", "'a"]);
/// ```
pub fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(field)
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
    let value = cost.to_f64();
    if cost.is_exact() || value.fract() == 0.0 || !value.is_finite() {
        return cost.to_string();
    }
    let decimals = -C::ROUNDING_ERROR.log10().round() as usize;
    format!("{value:.decimals$e}").parse().unwrap_or(value).to_string()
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
