//! Keeping users' text text: in a terminal, in markup and in a spreadsheet.

use std::borrow::Cow;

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

/// The text for an element or an attribute of HTML, SVG or XML, where it stays text. It keeps its
/// lines, and any other control character is spelled out.
pub(crate) fn escape_markup(text: &str) -> String {
    let text =
        printable_lines(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\n', "&#10;")
}

/// [`printable`], for each of its lines.
pub(crate) fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}

/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A field for CSV, after a `'` if a spreadsheet would otherwise run it as a formula.
pub(crate) fn escape_formula(field: String) -> String {
    let is_number = field.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = field.trim_start().starts_with(FORMULA_SIGNS) && !is_number;
    if is_formula { format!("'{field}") } else { field }
}

/// A field of CSV without the `'` that keeps a spreadsheet from running it as a formula.
///
/// ```
/// assert_eq!(["'=a", "'a"].map(fewest::text::unescape_formula), ["=a", "'a"]);
/// ```
pub fn unescape_formula(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(field)
}
