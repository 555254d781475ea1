//! Lines of numbers, as judges print them and spreadsheets save them.

use super::names::{Kind, find_ends, names_a_board, names_an_end, names_lengths};
use crate::read::{self, Notes, ReadError, Result, Table, is_title, numbers_in, whole_number};
use std::ops::Range;

/// They take about 50 bytes each.
const MAX_ROWS: usize = 20_000_000;

const NOT_SIDE_BY_SIDE: &str = "a jump to a row, not two lists side by side";

#[derive(Default)]
pub(super) struct Rows {
    pub rows: Vec<Row>,
    numbers: Vec<i64>,
    /// Whether there were words that no judge would print, so that these are surely pairs.
    pub is_labelled: bool,
}

/// One with no numbers has only words, such as a player's name.
pub(super) struct Row {
    pub line: usize,
    pub kind: Option<Kind>,
    numbers: Range<u32>,
}

/// What a header says about the rows under it.
struct Columns {
    ends: [usize; 2],
    width: usize,
    kind: Option<usize>,
    /// The kind in the names of the ends.
    kind_of_all: Option<Kind>,
    /// The places of columns that are named as further ends.
    more_ends: Vec<usize>,
    /// The columns that are no end of a jump.
    others: Vec<Other>,
}

/// A column that is skipped, unless it tells boards apart.
struct Other {
    at: usize,
    names_a_board: bool,
    /// Its value in the row above, and whether that jump went up.
    above: Option<(String, bool)>,
    /// Whether a ladder and a snake in a row have had the same value.
    is_shared: bool,
}

impl Other {
    /// Whether a row belongs to another board than the one above. A column with no such name shows
    /// that by counting boards from 0 or 1, with jumps of both kinds on the first.
    fn begins_board(&mut self, value: &str, goes_up: bool) -> bool {
        let Some((above, went_up)) = self.above.replace((value.to_owned(), goes_up)) else {
            return false;
        };
        self.is_shared |= above == value && went_up != goes_up;
        let counts_on = matches!((&*above, value), ("0", "1") | ("1", "2"));
        above != value && (self.names_a_board || self.is_shared && counts_on)
    }
}

impl Columns {
    fn named(header: &read::Row<'_>, section: Option<Kind>) -> Option<Self> {
        let names = || header.fields.iter().map(AsRef::as_ref);
        let kind = section.or(Kind::within(header.text));
        let ends = find_ends(names(), kind).filter(|_| !names().any(read::is_number))?;
        let other = |(at, name)| Other {
            at,
            names_a_board: names_a_board(name),
            above: None,
            is_shared: false,
        };
        let others = names().enumerate().filter(|(at, _)| !ends.contains(at)).map(other).collect();
        Some(Self {
            ends,
            width: header.fields.len(),
            kind: header.find(&["type", "kind", "jump"]),
            kind_of_all: Kind::within(&ends.map(|at| header.field(at)).join(" ")),
            more_ends: (0..header.fields.len())
                .filter(|at| !ends.contains(at) && names_an_end(header.field(*at)))
                .collect(),
            others,
        })
    }

    /// Adds the ends of a row to `numbers`, and gives its kind.
    fn read(&mut self, row: &read::Row<'_>, numbers: &mut Vec<i64>) -> Result<Option<Kind>> {
        if row.fields.iter().skip(self.width).any(|field| read::is_number(field)) {
            return Err(row.is_not("no more numbers than the header has columns"));
        }
        if self.more_ends.len() > 1
            && self.more_ends.iter().any(|&at| read::is_number(row.field(at)))
        {
            return Err(row.is_not(NOT_SIDE_BY_SIDE));
        }
        let [from, to] = self.ends.map(|end| whole_number(row.line, row.field(end)));
        let (from, to) = (from?, to?);
        if self.others.iter_mut().any(|other| other.begins_board(row.field(other.at), to > from)) {
            let doubt = "this row seems to belong to another board than the one above";
            return Err(ReadError::doubt(
                row.line,
                doubt,
                "give one board to a file, or remove that column",
            ));
        }
        numbers.extend([from, to]);
        let named = || row.fields.iter().find_map(|field| Kind::named(field));
        Ok(self.kind.map_or_else(named, |at| kind_of(row.field(at))))
    }
}

impl Rows {
    pub fn parse(text: &str, notes: &mut Notes) -> Result<Self> {
        let written = Table::new(text);
        let is_spaced = written.delimiter() == b' ';
        let body = written.body(|row| Columns::named(row, None), is_labelled, notes)?;
        let (mut table, mut section) = (Self::default(), None);
        for title in &body.titles {
            // `top,bottom` names the ends only once the kind is known.
            let needs_kind = [Kind::Ladder, Kind::Snake]
                .iter()
                .all(|&it| Columns::named(title, Some(it)).is_some());
            let may_be_header = body.header.is_none()
                && (!is_spaced || title.fields.len() == 2 && names_an_end(title.field(0)));
            if needs_kind || may_be_header && denies_from_and_to(title) {
                return Err(title.is_not("columns named from and to"));
            }
            section = heading(title)?.or(section);
        }
        let mut columns = body.header.map(|(_, columns)| columns);
        section = columns.as_ref().and_then(|it| it.kind_of_all).or(section);
        for row in body.rows {
            let (row, first) = (row?, table.numbers.len());
            table.is_labelled |= columns.is_some() || section.is_some();
            let has_digit = numbers_in(row.text).next().is_some();
            if !has_digit && let Some(kind) = heading(&row)? {
                section = Some(kind);
                continue;
            } else if !has_digit && let Some(named) = Columns::named(&row, section) {
                (section, columns) = (named.kind_of_all.or(section), Some(named));
                continue;
            }
            let kind = match &mut columns {
                Some(columns) if columns.width > 2 || row.fields.len() == 2 || !is_spaced => {
                    columns.read(&row, &mut table.numbers)?
                }
                Some(Columns { ends: [1, _], .. }) => return Err(row.is_not("a pair of cells")),
                _ if !has_digit || is_title(row.text) && !is_labelled(&row) => None,
                _ => scan(&row, &mut table.numbers)?,
            };
            // `Ladders: 3` heads the rows under it.
            section = kind.filter(|_| table.numbers.len() == first + 1).or(section);
            table.is_labelled |= kind.is_some();
            let numbers = first as u32..table.numbers.len() as u32;
            table.rows.push(Row { line: row.line, kind: kind.or(section), numbers });
            ReadError::check_limit(row.line, table.rows.len(), "rows", MAX_ROWS)?;
        }
        Ok(table)
    }

    pub fn numbers(&self, row: &Row) -> &[i64] {
        &self.numbers[row.numbers.start as usize..row.numbers.end as usize]
    }
}

/// Whether a row that could pass for a title has to do with jumps: `Ladders: 3`, `n/a,20,ladder`.
fn is_labelled(row: &read::Row<'_>) -> bool {
    let is_part = |token: &str| token.starts_with(char::is_numeric) || kind_of(token).is_some();
    let is_delimited = row.fields.len() > 1 && row.text.contains([',', ';', '\t']);
    tokens(row.text).all(is_part) || is_delimited && row.fields.iter().any(|it| read::is_number(it))
}

/// Whether a header in other words says that its columns are not a jump's start and then its end.
fn denies_from_and_to(header: &read::Row<'_>) -> bool {
    let (first, second) = (header.field(0), header.field(1));
    header.fields.len() > 1 && (read::are_reversed(first, second) || names_lengths(second))
}

/// The kind of the rows under a line such as `Ladders:`.
fn heading(row: &read::Row<'_>) -> Result<Option<Kind>> {
    match tokens(row.text).take(3).map(Kind::named).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[kind]) => Ok(Some(kind)),
        Some([_, _]) => Err(row.is_not(NOT_SIDE_BY_SIDE)),
        _ => Ok(None),
    }
}

fn kind_of(token: &str) -> Option<Kind> {
    match token {
        "L" | "l" => Some(Kind::Ladder),
        "S" | "s" => Some(Kind::Snake),
        _ => Kind::named(token),
    }
}

/// Adds the numbers of a typed row such as `Ladder 4 -> 34`, and gives its kind.
fn scan(row: &read::Row<'_>, numbers: &mut Vec<i64>) -> Result<Option<Kind>> {
    let mut kind = None;
    for token in row.fields.iter().flat_map(|field| tokens(field)).take_while(|it| *it != "#") {
        match whole_number(row.line, token) {
            Ok(number) => numbers.push(number),
            Err(_) if token == "to" => {}
            Err(_) if kind.is_none() && kind_of(token).is_some() => kind = kind_of(token),
            Err(error) if token.starts_with(char::is_numeric) => return Err(error),
            Err(_) => return Err(row.is_not("a pair of cells")),
        }
    }
    Ok(kind)
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || ",;|:\"'=>→".contains(c);
    // What is left of an arrow is a dash at the end.
    line.split(separates).map(|token| token.trim_end_matches('-')).filter(|token| !token.is_empty())
}
