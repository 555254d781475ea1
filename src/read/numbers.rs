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

/// Reads the numbers of one column, with a point or a comma for decimals, and perhaps the other for
/// thousands. Alone, `1,200` could have either meaning, and so could `1.200` beside `4,5`,
/// or between semicolons.
///
/// ```
/// let mut column = fewest::read::Decimals::default();
/// assert_eq!(column.read(1, "a weight", "1,200"), Ok(1.2));
/// assert!(column.finish().is_err());
/// assert_eq!(column.read(2, "a weight", "4,5"), Ok(4.5));
/// assert!(column.finish().is_ok());
/// ```
#[derive(Debug, Clone, Default)]
pub struct Decimals {
    has_decimal_comma: bool,
    /// Whether decimal commas are likely where it comes from, and no number has shown otherwise.
    expects_commas: bool,
    /// Whether a number such as `1,250.5` has shown that commas mark thousands.
    groups_by_commas: bool,
    /// The first number whose point, and the first whose comma, may mark thousands.
    doubtful: [Option<(usize, String)>; 2],
}

impl Decimals {
    /// For a column of a table that has these fields at its top.
    pub(super) fn among(
        mut fields: impl Iterator<Item = impl AsRef<str>>,
        expects_commas: bool,
    ) -> Self {
        let has_thousands = |text: &str| {
            text.contains(',') && parse(text).is_some_and(|(_, mark)| mark != Some(','))
        };
        let groups_by_commas = fields.any(|field| has_thousands(field.as_ref()));
        Self { expects_commas, groups_by_commas, ..Self::default() }
    }

    /// The value of `text`, in which a mark that is in doubt is taken for a decimal one, unless
    /// the table has shown otherwise.
    #[inline]
    pub fn read(&mut self, line: usize, expected: &'static str, text: &str) -> Result<f64> {
        let (value, mark) = parse(text).ok_or_else(|| ReadError::expected(line, expected, text))?;
        match mark {
            Some(mark) if is_grouped(text, mark) => {
                self.doubtful[usize::from(mark == ',')]
                    .get_or_insert_with(|| (line, excerpt(text)));
                if mark == ',' && self.groups_by_commas {
                    return Ok((value * 1000.0).round());
                }
            }
            Some(',') => self.has_decimal_comma = true,
            Some(_) => self.expects_commas = false,
            None => {}
        }
        Ok(value)
    }

    /// Refuses a column whose other numbers do not bear that reading out.
    pub fn finish(&self) -> Result<()> {
        let [point, comma] = &self.doubtful;
        let point = point.as_ref().filter(|_| self.has_decimal_comma || self.expects_commas);
        let comma = comma.as_ref().filter(|_| self.has_decimal_comma == self.groups_by_commas);
        let Some((line, text)) = point.or(comma) else { return Ok(()) };
        let doubt = format!("the mark in {text:?} could be for thousands or for decimals");
        Err(ReadError::doubt(*line, doubt, "write thousands with none, and add a 0 to decimals"))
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
