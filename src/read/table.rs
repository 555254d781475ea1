//! Rows of fields, as spreadsheets save them and people type them.

use super::{Decimals, Notes, ReadError, Result, Rows, find_name, is_number, is_title};
use std::borrow::Cow;

/// A text whose rows are split by tabs, semicolons, commas, bars or spaces, and quoted as in CSV.
///
/// Empty rows, rules such as `|---|---|` and code fences are left out. So is a comment, which
/// begins with `#`, `//` or `%`, unless it has the shape of a row: `#9,a`, or under a header any
/// line with a field for each column.
///
/// ```
/// let table = fewest::read::Table::new("# towns\nname; km\n\n\"Ely; old\"; 2,5");
/// let last = table.rows().last().unwrap()?;
/// assert!(last.line == 4 && last.fields == ["Ely; old", "2,5"]);
/// # Ok::<(), fewest::read::ReadError>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
    /// A space stands for any run of spaces and tabs.
    delimiter: u8,
}

/// A row of a [`Table`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row<'a> {
    /// The line on which it begins, counted from 1.
    pub line: usize,
    /// The row as it was written.
    pub text: &'a str,
    /// The fields, trimmed and without their quotes, up to the last that is not empty.
    pub fields: Vec<Cow<'a, str>>,
    /// How many fields it has, with the empty ones at its end.
    pub width: usize,
}

/// A [`Table`], parted into what stands above its data and the data.
#[derive(Debug)]
#[non_exhaustive]
pub struct Body<'a, Columns> {
    /// The rows that were skipped, and noted.
    pub titles: Vec<Row<'a>>,
    /// The header, with what was made of it.
    pub header: Option<(Row<'a>, Columns)>,
    /// The data.
    pub rows: Rows<'a>,
}

impl<'a> Table<'a> {
    /// A table with the first of tab, `;`, `,` and `|` that splits most of its top rows, or else
    /// spaces. Of several, one that sets a number apart comes first.
    pub fn new(text: &'a str) -> Self {
        let splits = |table: &Self| {
            let is_split =
                |row: Row<'_>| row.fields.len() > 1 && !table.has_only_decimal_commas(&row);
            let top = Vec::from_iter(table.top().into_iter().map(is_split));
            // Of two rows, the first may be a title.
            let votes = top.iter().chain(top.last());
            2 * votes.filter(|&&is_split| is_split).count() > top.len() + 1
        };
        let tables = b"\t;,|".iter().map(|&delimiter| Self::split_by(text, delimiter));
        let frees_number = |table: &Self| {
            table.top().last().is_some_and(|row| row.fields.iter().any(|it| is_number(it)))
        };
        // `min_by_key` takes the first of equals.
        let best = tables.filter(splits).min_by_key(|table| !frees_number(table));
        best.unwrap_or(Self::split_by(text, b' '))
    }

    /// A table with a known delimiter. One that is not ASCII is taken as a comma.
    pub fn split_by(text: &'a str, delimiter: u8) -> Self {
        let delimiter = if delimiter.is_ascii() { delimiter } else { b',' };
        Self { text: text.trim_start_matches('\u{feff}'), delimiter }
    }

    /// What splits the rows.
    pub fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// A reader for one of its columns. Spreadsheets save with semicolons where the comma is decimal.
    pub fn decimals(&self) -> Decimals {
        let mut decimals = Decimals::default();
        decimals.expects_commas = self.delimiter == b';';
        decimals
    }

    /// The rows, from the first.
    pub fn rows(&self) -> Rows<'a> {
        Rows::new(self.text, self.delimiter)
    }

    /// The first few rows that can be read, by which to tell what it holds.
    pub fn top(&self) -> Vec<Row<'a>> {
        self.rows().take(Row::TOP).map_while(Result::ok).collect()
    }

    /// Skips the titles, and takes the header if `columns` knows one. Without one, the data begin
    /// at the first row that `is_data`, or that is no [title](is_title).
    pub fn body<Columns>(
        &self,
        columns: impl Fn(&Row<'a>) -> Option<Columns>,
        is_data: impl Fn(&Row<'a>) -> bool,
        notes: &mut Notes,
    ) -> Result<Body<'a, Columns>> {
        let top = self.top();
        let titles = top.iter().take_while(|row| is_title(row.text)).count();
        let mut candidates = top.iter().enumerate().take(titles + 1);
        let header = candidates.find_map(|(at, row)| {
            Some((at, columns(row).filter(|_| !row.fields.iter().any(|field| is_number(field)))?))
        });
        let first = || top[..titles].iter().position(is_data).unwrap_or(titles);
        let count = header.as_ref().map_or_else(first, |&(at, _)| at);

        let mut rows = self.rows();
        let titles = rows.by_ref().take(count).collect::<Result<Vec<_>>>()?;
        titles.iter().for_each(|title| notes.skip(title.line));
        let header = header.and_then(|(_, columns)| Some((rows.next()?.ok()?, columns)));
        rows.header = header.as_ref().map(|(row, _)| row.clone());
        Ok(Body { titles, header, rows })
    }

    /// Whether it is a row such as `Ely York 2,5`.
    fn has_only_decimal_commas(&self, row: &Row<'_>) -> bool {
        let words = || row.text.split_whitespace();
        self.delimiter == b','
            && words().count() > if row.text.contains(char::is_alphabetic) { 2 } else { 1 }
            && words().all(|word| !word.contains(',') || is_number(word) && !word.ends_with(','))
    }
}

impl<'a> Row<'a> {
    /// How many rows are looked at to tell what a table holds.
    pub const TOP: usize = 12;

    /// A row that was written as a list.
    pub fn new(line: usize, fields: Vec<&'a str>) -> Self {
        let width = fields.len();
        Self { line, text: "", fields: fields.into_iter().map(Cow::from).collect(), width }
    }

    /// The field in this column, which is empty past the row's end.
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", AsRef::as_ref)
    }

    /// The one column that a header [calls](super::is_named) by one of `names`.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        find_name(self.fields.iter().map(AsRef::as_ref), names)
    }

    /// The refusal of this row, for not being what was expected.
    pub fn is_not(&self, expected: &'static str) -> ReadError {
        ReadError::expected(self.line, expected, self.text)
    }
}

/// Whether these count up from 0, 1 or `A`, as programs head columns that have no names.
pub fn counts_columns(fields: &[impl AsRef<str>]) -> bool {
    let fields = || fields.iter().map(AsRef::as_ref);
    let counts_from = |first: u32| fields().zip(first..).all(|(field, at)| field == at.to_string());
    let are_letters = fields().zip('A'..='Z').all(|(field, letter)| field.chars().eq([letter]));
    fields().len() > 2 && (counts_from(0) || counts_from(1) || are_letters)
}
