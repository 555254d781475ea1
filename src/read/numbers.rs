//! Whole numbers, and the one rule for decimal commas.

use super::{ReadError, Result};
use crate::text::excerpt;

/// A whole number, which a spreadsheet may have saved as `38.0`.
#[inline]
pub fn whole_number(line: usize, text: &str) -> Result<i64> {
    let digits = text.strip_suffix(".0").or_else(|| text.strip_suffix(".00")).unwrap_or(text);
    digits.parse().map_err(|_| ReadError::expected(line, "a whole number", text))
}

/// Whether [`Decimals`] would read it.
#[inline]
pub fn is_number(text: &str) -> bool {
    parse(text).is_some()
}

/// Its value, if any mark that is in doubt is a decimal one. That is enough to tell entries apart.
#[inline]
pub fn number(text: &str) -> Option<f64> {
    parse(text).map(|(value, _)| value)
}

/// What the numbers of one column show of their marks. A point or a comma is for decimals, and the
/// other may be for thousands. Alone, `1,200` could have either meaning, and so could `1.200`
/// beside `4,5`, or between semicolons.
///
/// ```
/// let mut column = fewest::read::Decimals::default();
/// assert!(column.read(1, "a weight", "1,200").is_err());
/// column.survey("4,5");
/// assert_eq!(column.read(1, "a weight", "1,200"), Ok(1.2));
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Decimals {
    /// Whether decimal commas are likely where it comes from, and no number has shown otherwise.
    pub(super) expects_commas: bool,
    has_decimal_comma: bool,
    has_thousands_comma: bool,
}

impl Decimals {
    /// Learns from a number. Give it the whole column before reading any of it.
    #[inline]
    pub fn survey(&mut self, text: &str) {
        if !self.expects_commas && !text.as_bytes().contains(&b',') {
            return;
        }
        let Some((_, mark)) = parse(text) else { return };
        let sure_mark = mark.filter(|&mark| !is_grouped(text, mark));
        self.has_decimal_comma |= sure_mark == Some(',');
        self.expects_commas &= sure_mark != Some('.');
        self.has_thousands_comma |= mark != Some(',') && text.contains(',');
    }

    /// The value of `text`, unless the column leaves its mark in doubt.
    #[inline]
    pub fn read(&self, line: usize, expected: &'static str, text: &str) -> Result<f64> {
        let (value, mark) = parse(text).ok_or_else(|| ReadError::expected(line, expected, text))?;
        match (mark, self.has_decimal_comma, self.has_thousands_comma) {
            (Some('.'), false, _) if !self.expects_commas => Ok(value),
            _ if mark.is_none_or(|mark| !is_grouped(text, mark)) => Ok(value),
            (Some(','), true, false) => Ok(value),
            (Some(','), false, true) => Ok((value * 1000.0).round()),
            _ => {
                let doubt = format!(
                    "the mark in {:?} could be for thousands or for decimals",
                    excerpt(text)
                );
                Err(ReadError::doubt(
                    line,
                    doubt,
                    "write thousands with none, and add a 0 to decimals",
                ))
            }
        }
    }
}

/// The value, and the decimal mark if it has one.
#[inline]
fn parse(text: &str) -> Option<(f64, Option<char>)> {
    if let Ok(value) = text.parse() {
        // Words such as `inf` and `nan` are names too.
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        return has_digit.then(|| (value, text.contains('.').then_some('.')));
    } else if !text.contains(['.', ',', '−']) || text.starts_with(',') || text.ends_with(',') {
        return None;
    }
    let text = text.replace('−', "-");
    [(',', '.'), ('.', ',')].into_iter().find_map(|(decimal, thousands)| {
        let (whole, fraction) = text.split_once(decimal).unwrap_or((&text, ""));
        if whole.contains(thousands) && !is_grouped(whole, thousands) {
            return None;
        }
        let value = format!("{}.{fraction}", whole.replace(thousands, "")).parse().ok()?;
        Some((value, text.contains(decimal).then_some(decimal)))
    })
}

/// Whether it is a whole number whose digits `mark` splits into thousands.
pub(super) fn is_grouped(text: &str, mark: char) -> bool {
    let mut groups = text.trim_start_matches(['-', '−']).split(mark);
    let are_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_first = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    groups.next().is_some_and(|group| is_first(group) && are_digits(group))
        && groups.all(|group| group.len() == 3 && are_digits(group))
}
