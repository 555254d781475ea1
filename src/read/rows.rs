//! Splitting a table into rows, through the `csv` crate.

use super::{Fault, ReadError, Result, Row, is_error_cell, is_number};
use crate::text::comment;
use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

/// A longer row would take many times its size, as a list of fields.
const MAX_ROW_BYTES: usize = 1 << 20;

/// Whether a line is only drawn, as `|---|---|` and `=====` are.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| "-=+|: ".contains(c) || ('─'..='╿').contains(&c);
    ["--", "===", "-+-", "─", "═"].iter().any(|run| line.contains(run))
        && line.chars().all(is_drawn)
}

/// The rows of a [`Table`](super::Table). A header that comes again, as where two files were joined, is left out.
#[derive(Debug)]
pub struct Rows<'a> {
    text: &'a str,
    delimiter: u8,
    reader: csv::Reader<Cursor<&'a str>>,
    record: csv::StringRecord,
    /// Where the next row may begin, in bytes and in lines.
    offset: usize,
    line: usize,
    pub(super) header: Option<Row<'a>>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Result<Row<'a>>> {
        loop {
            let rest = self.text.get(self.offset..).filter(|rest| !rest.is_empty())?;
            let line = &rest[..rest.bytes().position(is_line_end).unwrap_or(rest.len())];
            if self.is_left_out(line.trim()) {
                self.pass(line.len());
                continue;
            }
            match self.read_row(rest, line) {
                Ok(row) if row.fields.is_empty() => {}
                Ok(row) if self.header.as_ref().is_some_and(|it| it.fields == row.fields) => {}
                Ok(row) => return Some(Ok(row)),
                Err(error) => {
                    self.offset = usize::MAX;
                    return Some(Err(error));
                }
            }
        }
    }
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).buffer_capacity(512);
        let (reader, record) = (builder.from_reader(Cursor::new(text)), Default::default());
        Self { text, delimiter, reader, record, offset: 0, line: 1, header: None }
    }

    /// Comments never reach the `csv` crate, since a quote in one must not open a field.
    fn is_left_out(&self, line: &str) -> bool {
        if line.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            return false;
        }
        let Some(remark) = comment(line).or(line.strip_prefix('%')) else {
            return line.is_empty() || is_rule(line);
        };
        let delimiter = char::from(self.delimiter);
        let width = match delimiter {
            ' ' => line.split_whitespace().count(),
            _ => line.trim_end_matches(delimiter).split(delimiter).count(),
        };
        let fits_header = self.header.as_ref().is_some_and(|header| header.fields.len() == width);
        let ends_in_number = line.rsplit(' ').next().is_some_and(is_number);
        // Spaces split any sentence, so there it takes more to be a row.
        let is_row = match (delimiter, remark.starts_with(char::is_whitespace)) {
            (' ', true) => false,
            (' ', false) if remark.starts_with('#') => false,
            (' ', false) => {
                fits_header
                    || width == 3 && ends_in_number
                    || line.split(' ').next().is_some_and(is_error_cell)
            }
            (_, true) => fits_header,
            (_, false) => width > 1,
        };
        !is_row
    }

    /// Reads the row that begins `rest`, whose first line is `line`.
    fn read_row(&mut self, rest: &'a str, line: &'a str) -> Result<Row<'a>> {
        let (number, is_spaced) = (self.line, self.delimiter == b' ');
        ReadError::check_limit(number, line.len(), "bytes in this row", MAX_ROW_BYTES)?;
        let comment =
            [" # ", " // ", "\t# "].iter().filter(|_| is_spaced).filter_map(|it| line.find(it));
        let uncommented = &line[..comment.min().unwrap_or(line.len())];
        let (text, mut fields) = match is_spaced && !uncommented.contains('"') {
            true => (line, Vec::from_iter(uncommented.split_whitespace().map(Cow::from))),
            false => self.read_record(rest)?,
        };
        if self.delimiter == b'|' && text.starts_with('|') && text.ends_with('|') {
            fields.remove(0); // Markdown's border.
        }
        let width = fields.len();
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        self.pass(text.len());
        Ok(Row { line: number, text: text.trim(), fields, width })
    }

    fn read_record(&mut self, rest: &'a str) -> Result<(&'a str, Vec<Cow<'a, str>>)> {
        let (line, delimiter) = (self.line, char::from(self.delimiter));
        let malformed = |cause: &dyn ToString| {
            Fault::Syntax { format: "CSV", cause: cause.to_string() }.at(line)
        };
        let start = self.offset as u64;
        if self.reader.position().byte() != start {
            let mut position = csv::Position::new();
            position.set_byte(start);
            self.reader.seek_raw(SeekFrom::Start(start), position).map_err(|it| malformed(&it))?;
        }
        self.reader.read_record(&mut self.record).map_err(|it| malformed(&it))?;
        let length = (self.reader.position().byte() - start) as usize;
        let text = rest.get(..length).unwrap_or(rest).trim_end_matches(['\r', '\n']);
        ReadError::check_limit(line, text.len(), "bytes in this row", MAX_ROW_BYTES)?;
        if !text.contains('"') {
            // The same fields as the record's, and borrowed.
            return Ok((text, text.split(delimiter).map(|field| field.trim().into()).collect()));
        }
        let opens = |field: &str| field.trim_start().starts_with('"');
        if text.matches('"').count() % 2 == 1 && text.split(delimiter).any(opens) {
            return Err(malformed(&"a quote here is never closed"));
        }
        self.line += text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
        let fields = self.record.iter().filter(|field| delimiter != ' ' || !field.is_empty());
        // CSV itself takes a quote after a space for a letter.
        let unquoted = |field: &str| match field.strip_prefix(" \"") {
            Some(inside) => inside.trim_end().strip_suffix('"').map(str::to_owned),
            None => Some(field.trim().to_owned()),
        };
        let fields = fields.map(|field| unquoted(field).map(Cow::from)).collect::<Option<_>>();
        Ok((text, fields.ok_or_else(|| malformed(&"remove the space before this quote"))?))
    }

    /// Moves past so many bytes, and the end of their line.
    fn pass(&mut self, bytes: usize) {
        let is_crlf = self.text[self.offset + bytes..].starts_with("\r\n");
        self.offset += bytes + 1 + usize::from(is_crlf);
        self.line += 1;
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
