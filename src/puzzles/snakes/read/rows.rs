//! Lines of numbers, as judges print them and spreadsheets save them.

use super::draft::Kind;
use super::fault::whole_number;
use super::{Fault, Result, is_title};
use crate::text::{self, ReadError};
use std::ops::Range;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

pub(super) struct Rows {
    pub rows: Vec<Row>,
    numbers: Vec<i64>,
    /// The lines that were skipped as titles.
    pub titles: Vec<usize>,
    /// Whether there were words that no judge would print, so that these are surely pairs.
    pub is_labelled: bool,
}

pub(super) struct Row {
    pub line: usize,
    pub kind: Option<Kind>,
    numbers: Range<u32>,
}

/// A name for one end of a jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    From,
    To,
}

impl End {
    pub fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "from" | "start" | "source" | "src" | "begin" | "origin" | "head" | "mouth" => {
                Some(Self::From)
            }
            "to" | "end" | "target" | "destination" | "dest" | "dst" | "finish" | "tail" => {
                Some(Self::To)
            }
            _ => None,
        }
    }
}

/// What a header says about the rows under it.
#[derive(Clone, Copy, Default)]
struct Header {
    to_comes_first: bool,
    /// The first column, where it is not empty, numbers the rows.
    has_index: bool,
    /// A column has remarks, so words are no sign of damage.
    has_remarks: bool,
}

impl Rows {
    pub fn parse(text: &str) -> Result<Self> {
        let mut rows =
            Self { rows: Vec::new(), numbers: Vec::new(), titles: Vec::new(), is_labelled: false };
        let (mut header, mut section, mut scan) = (Header::default(), None, Scan::default());
        for (line, text) in text::lines(text) {
            let text = text
                .split_once('#')
                .filter(|(data, _)| data.ends_with(' '))
                .map_or(text, |(data, _)| data);
            let text = text.split_once("//").map_or(text, |(data, _)| data);
            let at_line = |fault| ReadError::at(line, fault);
            scan.read(text).map_err(at_line)?;

            if scan.is_data(header) {
                if scan.words > 0 && !header.has_remarks {
                    return Err(at_line(Fault::expected(
                        "numbers, and at most `snake` or `ladder`",
                        text,
                    )));
                }
                rows.push(line, &scan, header, section);
            } else if scan.has_both_kinds && scan.words == 0 {
                return Err(at_line(Fault::expected(
                    "a jump to a row, not two lists side by side",
                    text,
                )));
            } else if scan.numbers.is_empty() && scan.words == 0 {
                // An empty row of a spreadsheet, or the heading of the snakes or the ladders.
                section = scan.kind.or(section);
                rows.is_labelled |= scan.kind.is_some();
            } else if let Some(found) = Header::parse(text).map_err(at_line)? {
                (header, rows.is_labelled) = (found, true);
            } else if rows.rows.is_empty() && is_title(text) && !scan.is_half_a_jump() {
                rows.titles.push(line);
            } else {
                return Err(at_line(Fault::expected("a pair of cells", text)));
            }
        }
        Ok(rows)
    }

    fn push(&mut self, line: usize, scan: &Scan, header: Header, section: Option<Kind>) {
        let first = self.numbers.len();
        self.numbers.extend(&scan.numbers[usize::from(header.has_index && !scan.opens_empty)..]);
        if header.to_comes_first {
            self.numbers[first..].reverse();
        }
        self.is_labelled |= scan.kind.is_some();
        let numbers = first as u32..self.numbers.len() as u32;
        self.rows.push(Row { line, kind: scan.kind.or(section), numbers });
    }

    pub fn numbers(&self, row: &Row) -> &[i64] {
        &self.numbers[row.numbers.start as usize..row.numbers.end as usize]
    }
}

/// What one line is made of.
#[derive(Default)]
struct Scan {
    numbers: Vec<i64>,
    kind: Option<Kind>,
    /// Tokens that are neither numbers nor kinds.
    words: usize,
    opens_with_number: bool,
    opens_empty: bool,
    has_both_kinds: bool,
}

impl Scan {
    /// A broken number is a fault, unless words before it show the line to be a title.
    fn read(&mut self, line: &str) -> std::result::Result<(), Fault> {
        self.numbers.clear();
        (self.kind, self.words, self.opens_with_number) = (None, 0, false);
        self.has_both_kinds = false;
        self.opens_empty = line.trim_start_matches('"').starts_with(DELIMITERS);
        for (at, token) in tokens(line).enumerate() {
            if token.trim_start_matches(['+', '-', '.']).starts_with(char::is_numeric) {
                match whole_number(token) {
                    Ok(number) => self.numbers.push(number),
                    Err(fault) if self.words == 0 || self.opens_with_number => return Err(fault),
                    Err(_) => self.words += 1,
                }
                self.opens_with_number |= at == 0;
            } else if let Some(kind) = Kind::named(token).or(initial(token)) {
                self.has_both_kinds |= *self.kind.get_or_insert(kind) != kind;
            } else if !(token == "to" && self.numbers.len() % 2 == 1) {
                self.words += 1;
            }
        }
        Ok(())
    }

    fn is_data(&self, header: Header) -> bool {
        match self.numbers.len() {
            0 => false,
            1 => self.words == 0 && self.kind.is_none(),
            _ => {
                self.words == 0
                    || self.opens_with_number
                    || self.kind.is_some() && !self.has_both_kinds
                    || header.has_remarks
            }
        }
    }

    /// Such as `4,three` or `ladder 4`, which must not pass for a title.
    fn is_half_a_jump(&self) -> bool {
        self.numbers.len() == 1 && (self.words == 0 || self.words == 1 && self.opens_with_number)
    }
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '|' | ':' | '"' | '\'' | '=' | '>' | '→')
    };
    // What is left of an arrow is a dash at the end.
    line.split(separates).map(|token| token.trim_end_matches('-')).filter(|token| !token.is_empty())
}

fn initial(token: &str) -> Option<Kind> {
    match token {
        "L" | "l" => Some(Kind::Ladder),
        "S" | "s" => Some(Kind::Snake),
        _ => None,
    }
}

impl Header {
    /// `None` if the line does not name both ends of a jump.
    fn parse(line: &str) -> std::result::Result<Option<Self>, Fault> {
        let fields: Vec<&str> = match line.contains(DELIMITERS) {
            true => line.split(DELIMITERS).map(|field| field.trim_matches([' ', '"'])).collect(),
            false => line.split_whitespace().collect(),
        };
        let words = |field: &'_ str| {
            Vec::from_iter(field.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase))
        };
        let end_of = |field: &str| {
            let ends = Vec::from_iter(words(field).iter().filter_map(|word| End::named(word)));
            ends.first().copied().filter(|_| ends.len() == 1)
        };
        let has =
            |word: &str| fields.iter().any(|field| words(field).iter().any(|other| other == word));
        let ends = Vec::from_iter(fields.iter().filter_map(|field| end_of(field)));
        let is_index =
            |field: &str| ["id", "no", "nr", "index", "number"].contains(&words(field)[0].as_str());
        let is_kind = |field: &str| {
            words(field).iter().any(|w| w == "type" || w == "kind" || Kind::named(w).is_some())
        };
        match ends[..] {
            // A ladder begins at its bottom and a snake at its top.
            [] if has("top") && has("bottom") => {
                Err(Fault::expected("columns named from and to", line))
            }
            [first, second] if first != second && !line.contains(|c: char| c.is_ascii_digit()) => {
                Ok(Some(Self {
                    to_comes_first: first == End::To,
                    has_index: fields[0].is_empty() || is_index(fields[0]),
                    has_remarks: (fields.iter()).any(|field| {
                        !(field.is_empty()
                            || end_of(field).is_some()
                            || is_index(field)
                            || is_kind(field))
                    }),
                }))
            }
            [_, _, _, ..] if line.contains(DELIMITERS) => {
                Err(Fault::expected("one column named from and one named to", line))
            }
            _ => Ok(None),
        }
    }
}
