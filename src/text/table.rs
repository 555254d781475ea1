//! Rows of fields, as spreadsheets save them and people type them.

use super::error::ReadError;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::borrow::Cow;

/// From the most likely to the least. A space stands for any run of spaces and tabs.
const DELIMITERS: [u8; 5] = *b"\t;,| ";

/// A text whose rows are split by tabs, semicolons, commas, bars or spaces, and quoted as in CSV.
///
/// Empty rows, rules such as `|---|---|`, code fences and comments (`# so` and `// so`) are left
/// out. A row such as `#9,a` or `#REF!,3` is kept, since it may be data.
///
/// ```
/// use fewest::text::{Table, UnclosedQuote};
///
/// let table = Table::new("# towns\nname; km\n\n\"Ely; old\"; 2,5");
/// let last = table.rows::<UnclosedQuote>().last().unwrap()?;
/// assert!(last.line == 4 && last.fields == ["Ely; old", "2,5"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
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
}

/// A quoted field runs to the end of the text, and so would swallow the rows after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a quote here is never closed")]
pub struct UnclosedQuote;

impl<'a> Table<'a> {
    /// A table with the delimiter that best fits its first rows.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        const SAMPLE_CHARS: usize = 1 << 14;
        let sample = text.char_indices().nth(SAMPLE_CHARS).map_or(text, |(end, _)| &text[..end]);
        let fit = |&delimiter: &u8| -> usize {
            let rows = Self::split_by(sample, delimiter).rows::<UnclosedQuote>();
            rows.flatten().map(|row| row.fit(delimiter)).sum()
        };
        // `max_by_key` takes the last of equals.
        let present = DELIMITERS.into_iter().rev().filter(|byte| sample.as_bytes().contains(byte));
        Self::split_by(text, present.max_by_key(fit).unwrap_or(b','))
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

    /// The rows, from the first. `F` is the caller's own type of fault.
    pub fn rows<F: From<UnclosedQuote>>(
        &self,
    ) -> impl Iterator<Item = Result<Row<'a>, ReadError<F>>> + use<'a, F> {
        let mut cursor = Cursor {
            rest: self.text,
            line: 1,
            delimiter: self.delimiter,
            reader: ReaderBuilder::new().delimiter(self.delimiter).build(),
            unquoted: vec![0; 256],
        };
        std::iter::from_fn(move || {
            loop {
                cursor.skip_to_row();
                let line = cursor.line;
                match (!cursor.rest.is_empty()).then(|| cursor.row())? {
                    Ok(row) if row.fields.is_empty() => {}
                    row => return Some(row.map_err(|fault| ReadError::at(line, fault))),
                }
            }
        })
    }
}

impl Row<'_> {
    /// How strongly this row speaks for the delimiter that split it. Names have spaces too, so
    /// spaces count for less, and for little where another delimiter is left in a name.
    #[inline]
    fn fit(&self, delimiter: u8) -> usize {
        let is_number = |field: &Cow<'_, str>| field.replace(',', ".").parse::<f64>().is_ok();
        let is_record = self.fields.len() >= 3 && self.fields.iter().any(is_number);
        let has_other_delimiter = || {
            let mut names = self.fields.iter().filter(|field| !is_number(field));
            let is_tabbed = self.fields.len() > 3 && self.text.contains('\t');
            names.any(|name| is_tabbed || name.contains([',', ';', '|']))
        };
        match delimiter {
            _ if self.fields.len() < 2 => 0,
            b' ' if is_record && !has_other_delimiter() => 3,
            b' ' => 1,
            _ if is_record => 6,
            _ => 2,
        }
    }
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    delimiter: u8,
    reader: Reader,
    /// Where the reader writes a field.
    unquoted: Vec<u8>,
}

impl<'a> Cursor<'a> {
    /// Comments are skipped here because a quote in one must not open a field.
    #[inline]
    fn skip_to_row(&mut self) {
        while !self.rest.is_empty() && !self.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            let end = self.rest.find(['\r', '\n']).unwrap_or(self.rest.len());
            let text = self.rest[..end].trim();
            let is_rule = (text.contains("---") || text.contains("==="))
                && text.bytes().all(|byte| b"-=+|: ".contains(&byte));
            let is_hashed =
                text.split(' ').next().is_some_and(|mark| mark.bytes().all(|b| b == b'#'));
            if !(text.is_empty()
                || is_rule
                || is_hashed
                || text.starts_with("//")
                || text.starts_with("```"))
            {
                return;
            }
            self.rest = &self.rest[end..];
            self.skip_line_end();
        }
    }

    fn skip_line_end(&mut self) {
        let rest = self.rest.strip_prefix("\r\n").or_else(|| self.rest.strip_prefix(['\r', '\n']));
        if let Some(rest) = rest {
            (self.rest, self.line) = (rest, self.line + 1);
        }
    }

    #[inline]
    fn row(&mut self) -> Result<Row<'a>, UnclosedQuote> {
        let (line, start, is_spaced) = (self.line, self.rest, self.delimiter == b' ');
        let mut fields = Vec::with_capacity(4);
        self.reader.reset();
        loop {
            // CSV itself would take a quote after a space as a letter.
            self.rest = self.rest.trim_start_matches(|c| c == ' ' || is_spaced && c == '\t');
            if is_spaced && (self.rest.starts_with("# ") || self.rest.starts_with("// ")) {
                self.rest = self.rest.trim_start_matches(|c| c != '\r' && c != '\n');
            }
            if self.rest.is_empty() || self.rest.starts_with(['\r', '\n']) {
                break;
            }
            let is_quoted = self.rest.starts_with('"');
            match self.field()? {
                Cow::Borrowed(field) if is_spaced && !is_quoted => {
                    fields.extend(field.split_whitespace().map(Cow::Borrowed));
                }
                field => fields.push(field),
            }
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        let text = start[..start.len() - self.rest.len()].trim();
        self.skip_line_end();
        Ok(Row { line, text, fields })
    }

    /// Takes a field and its delimiter, but leaves the end of the line.
    fn field(&mut self) -> Result<Cow<'a, str>, UnclosedQuote> {
        let (mut read, mut written) = (0, 0);
        loop {
            let (input, output) = (&self.rest.as_bytes()[read..], &mut self.unquoted[written..]);
            let (result, from_input, to_output) = self.reader.read_field(input, output);
            (read, written) = (read + from_input, written + to_output);
            match result {
                ReadFieldResult::OutputFull => self.unquoted.resize(2 * self.unquoted.len(), 0),
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => {
                    read -= usize::from(record_end && from_input > 0);
                    break;
                }
                ReadFieldResult::End => break,
            }
        }
        let (raw, rest) = self.rest.split_at(read);
        self.rest = rest;
        if !raw.trim_start_matches('\u{feff}').starts_with('"') {
            let field = raw.strip_suffix(char::from(self.delimiter)).unwrap_or(raw);
            return Ok(field.trim().into());
        }
        self.line += raw.matches(['\r', '\n']).count() - raw.matches("\r\n").count();
        if raw.matches('"').count() % 2 == 1 {
            return Err(UnclosedQuote);
        }
        Ok(String::from_utf8_lossy(&self.unquoted[..written]).trim().to_owned().into())
    }
}
