//! Finding an adjacency matrix in a table, under any title, size line and names.

use super::draft::Draft;
use super::matrix::{self, Entry, is_matrix};
use super::names::WEIGHT;
use super::options::{Format, ReadOptions};
use crate::read::{FROM, ReadError, Result, Row, Rows, TO, Table};
use crate::read::{counts_columns, is_number, is_title, number, words};
use std::iter::Skip;

/// Where a matrix stands among a table's top rows.
pub(super) struct Frame<'a> {
    /// The rows above it, which must be titles or give its size.
    headings: Vec<Row<'a>>,
    /// The names of its nodes, after any corner.
    header: Option<Row<'a>>,
    size: usize,
    /// Whether each row begins with its node's name too.
    has_names_beside: bool,
}

impl<'a> Frame<'a> {
    /// `None` unless a matrix is chosen, or the table can be nothing else.
    pub fn find(table: Table<'a>, options: &ReadOptions) -> Result<Option<Self>> {
        let top = table.top();
        let frame = match Self::with_names_beside(&top, options) {
            Some(frame) if !frame.may_have_no_names(&top, options) => frame,
            Some(frame) if options.format.is_none() => {
                return Err(matrix::names_or_entries(top[frame.headings.len()].line));
            }
            _ => Self::plain(table, &top, options),
        };
        let Self { headings, header, size, has_names_beside } = &frame;
        let is_square = || *size > 1 && frame.written_rows(table).take(size + 1).count() == *size;
        let names_columns =
            |row: &Row<'_>| [FROM, TO, WEIGHT].iter().any(|it| row.find(it).is_some());
        let is_found = options.format == Some(Format::Matrix)
            || *has_names_beside && (*size > 2 || is_square())
            || headings.iter().all(|row| frame.is_heading(row))
                && !header.iter().any(names_columns)
                && is_square()
                && is_matrix(
                    &Vec::from_iter(frame.rows(table).take(Row::TOP).flatten()),
                    *size,
                    header.is_some(),
                    options,
                )?;
        Ok(is_found.then_some(frame))
    }

    /// A header whose first two names begin the two rows under it.
    fn with_names_beside(top: &[Row<'a>], options: &ReadOptions) -> Option<Self> {
        let first_entries = top.iter().position(|row| has_only_entries(row, options));
        (0..=first_entries.unwrap_or(top.len())).find_map(|at| {
            let [header, first, second, ..] = top.get(at..)? else { return None };
            let begins = |name: &str, row: &Row<'_>| name.eq_ignore_ascii_case(row.field(0));
            let has_corner = !is_number(header.field(0)) && !begins(header.field(0), first);
            let names = &header.fields[usize::from(has_corner)..];
            let numbers = Vec::from_iter(names.iter().filter_map(|name| number(name)));
            // A symmetric matrix has its first row down its side too, but hardly in order, and its
            // corner is empty only if all its diagonal is.
            let has_empty_corner = header.field(0).is_empty();
            // A first row may begin with `inf`, and then have more of those, or names above it.
            let is_first_row = has_corner
                && begins_a_diagonal(header, first, options)
                && (numbers.len() < names.len()
                    || top[..at].last().is_some_and(|it| it.fields.len() == header.width));
            let are_names = names.len() > 1
                && (has_corner || first.fields.len() > names.len())
                && !is_first_row
                && (has_empty_corner && !first.field(1).is_empty()
                    || numbers.is_sorted_by(|a, b| a < b));
            let is_in_order = || {
                begins(&names[0], first)
                    && begins(&names[1], second)
                    && Entry::of(first.field(1), options) != Entry::Word
            };
            // Under an empty corner, one word is enough: a fault further on is then blamed on the matrix.
            let is_one_enough = has_empty_corner && names.len() > 2 && numbers.is_empty();
            let is_found = are_names
                && (is_in_order()
                    || is_one_enough
                        && names.iter().any(|it| begins(it, first) || begins(it, second)));
            let (headings, header, size) = (top[..at].to_vec(), Some(header.clone()), names.len());
            is_found.then_some(Self { headings, header, size, has_names_beside: true })
        })
    }

    /// Whether its corner is like its diagonal, and its names are numbers that do not count from 0 or 1.
    fn may_have_no_names(&self, top: &[Row<'_>], options: &ReadOptions) -> bool {
        let [header, first, ..] = &top[self.headings.len()..] else { return false };
        header.fields.len() > self.size
            && begins_a_diagonal(header, first, options)
            && !counts_columns(&header.fields[1..])
    }

    /// Rows of entries, with any names only above them.
    fn plain(table: Table<'a>, top: &[Row<'a>], options: &ReadOptions) -> Self {
        let first = top.iter().position(|row| has_only_entries(row, options)).unwrap_or(top.len());
        let size = top[first..].iter().take(2).map(|row| row.fields.len()).max().unwrap_or(0);
        let has_a_row_more = || table.rows().skip(first).take(size + 2).count() == size + 1;
        let is_heading =
            |row: &Row<'_>| is_size(row, size) || counts_columns(&row.fields) && has_a_row_more();
        let mut headings = top[..first + usize::from(size > 2 && is_heading(&top[first]))].to_vec();
        // Spaces split a title too.
        let header = headings.pop_if(|row| {
            row.fields.len() == size
                && (table.delimiter() != b' '
                    || row.fields.iter().all(|it| it.len() <= 2 || is_number(it)))
        });
        Self { headings, header, size, has_names_beside: false }
    }

    fn is_heading(&self, row: &Row<'_>) -> bool {
        is_title(row.text) && row.fields.len() != self.size || is_size(row, self.size)
    }

    /// The rows under any header.
    fn written_rows(&self, table: Table<'a>) -> Skip<Rows<'a>> {
        table.rows().skip(self.headings.len() + self.header.iter().len())
    }

    /// The same, each with the empty cells that a spreadsheet leaves off its end.
    fn rows(&self, table: Table<'a>) -> impl Iterator<Item = Result<Row<'a>>> {
        let width = if table.delimiter() == b' ' {
            0
        } else {
            self.size + usize::from(self.has_names_beside)
        };
        self.written_rows(table).map(move |row| {
            let mut row = row?;
            row.fields.resize(row.fields.len().max(width), "".into());
            Ok(row)
        })
    }

    pub fn read(&self, table: Table<'a>, draft: &mut Draft<'_>) -> Result<()> {
        for row in &self.headings {
            self.is_heading(row)
                .then(|| draft.notes.skip(row.line))
                .ok_or_else(|| row.is_not("a row of the matrix"))?;
        }
        if let Some(header) = &self.header {
            let (corner, names) = header.fields.split_at(header.fields.len() - self.size);
            if words(&corner.concat()).first().is_some_and(|word| TO.contains(&word.as_str())) {
                let doubt = "the corner says that each row is where arcs end";
                return Err(ReadError::doubt(header.line, doubt, "transpose the matrix"));
            }
            let mut rows = self.rows(table).take_while(|_| self.has_names_beside);
            for name in names {
                match rows.next().transpose()? {
                    Some(row) if name.eq_ignore_ascii_case(row.field(0)) => {
                        draft.node(row.line, row.field(0))?
                    }
                    Some(row) => {
                        return Err(row
                            .is_not("rows in the order of the columns, each with its name first"));
                    }
                    None => draft.node(header.line, name)?,
                };
            }
        }
        let line = self.rows(table).flatten().next().map_or(1, |row| row.line);
        let entries = |mut row: Row<'a>| {
            row.fields.drain(..usize::from(self.has_names_beside));
            row
        };
        matrix::read(line, self.size, &mut self.rows(table).map(|row| row.map(entries)), draft)
    }
}

fn has_only_entries(row: &Row<'_>, options: &ReadOptions) -> bool {
    row.fields.len() > 1 && row.fields.iter().all(|it| Entry::of(it, options) != Entry::Word)
}

/// Whether a row has only entries, and its first comes again on the diagonal.
fn begins_a_diagonal(row: &Row<'_>, next: &Row<'_>, options: &ReadOptions) -> bool {
    has_only_entries(row, options) && row.field(0) == next.field(1)
}

/// Such as `5` or `5 5`.
fn is_size(row: &Row<'_>, size: usize) -> bool {
    row.fields.len() <= 2 && row.fields.iter().all(|field| field.parse() == Ok(size))
}
