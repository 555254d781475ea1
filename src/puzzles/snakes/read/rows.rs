//! Lines of numbers, as judges print them and spreadsheets save them.

use super::draft::Kind;
use super::fault::whole_number;
use super::{Fault, Result, is_title};
use crate::text::{self, ReadError};
use std::ops::Range;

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
    /// The first column numbers the rows.
    has_index: bool,
    /// A column has remarks, so words are no sign of damage.
    has_remarks: bool,
}

impl Rows {
    pub fn parse(text: &str) -> Result<Self> {
        let mut rows =
            Self { rows: Vec::new(), numbers: Vec::new(), titles: Vec::new(), is_labelled: false };
        let (mut header, mut section) = (Header::default(), None);
        for (line, text) in text::lines(text) {
            let text =
                text.split_once(" #").or(text.split_once("//")).map_or(text, |(data, _)| data);
            let at_line = |fault| ReadError::at(line, fault);
            let first = rows.numbers.len();
            let (mut kind, mut words) = (None, 0);
            let mut damage = None;
            for token in tokens(text) {
                if !token.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
                    let named = Kind::named(token).or(initial(token));
                    (kind, words) = (kind.or(named), words + usize::from(named.is_none()));
                } else if token.contains(|c: char| c.is_ascii_digit()) {
                    whole_number(token)
                        .map_or_else(|fault| damage = Some(fault), |n| rows.numbers.push(n));
                }
            }

            let count = rows.numbers.len() - first;
            let opens_with_number =
                tokens(text).next().is_some_and(|token| whole_number(token).is_ok());
            let is_data = count > 0 && (words == 0 && (kind.is_none() || count >= 2))
                || count >= 2 && (header.has_remarks || opens_with_number);
            if let Some(fault) = damage.filter(|_| words == 0 || opens_with_number) {
                return Err(at_line(fault));
            } else if is_data && words > 0 && !header.has_remarks {
                return Err(at_line(Fault::expected(
                    "numbers, and at most `snake` or `ladder`",
                    text,
                )));
            } else if is_data {
                if header.has_index {
                    rows.numbers.remove(first);
                }
                if header.to_comes_first {
                    rows.numbers[first..].reverse();
                }
                rows.is_labelled |= kind.is_some();
                let numbers = first as u32..rows.numbers.len() as u32;
                rows.rows.push(Row { line, kind: kind.or(section), numbers });
                continue;
            }

            rows.numbers.truncate(first);
            if count + words == 0 {
                // An empty row of a spreadsheet, or the heading of the snakes or the ladders.
                section = kind.or(section);
                rows.is_labelled |= kind.is_some();
            } else if let Some(found) = Header::parse(text).map_err(at_line)? {
                (header, rows.is_labelled) = (found, true);
            } else if rows.rows.is_empty()
                && is_title(text)
                && !(count == 1
                    && tokens(text).count() == 2
                    && (opens_with_number || kind.is_some()))
            {
                rows.titles.push(line);
            } else {
                return Err(at_line(Fault::expected("a pair of cells", text)));
            }
        }
        Ok(rows)
    }

    pub fn numbers(&self, row: &Row) -> &[i64] {
        &self.numbers[row.numbers.start as usize..row.numbers.end as usize]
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
        let delimiters = [',', ';', '\t', '|'];
        let fields: Vec<&str> = match line.contains(delimiters) {
            true => line.split(delimiters).map(|field| field.trim_matches([' ', '"'])).collect(),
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
                    has_index: is_index(fields[0]),
                    has_remarks: (fields.iter()).any(|field| {
                        !(field.is_empty()
                            || end_of(field).is_some()
                            || is_index(field)
                            || is_kind(field))
                    }),
                }))
            }
            [_, _, _, ..] if line.contains(delimiters) => {
                Err(Fault::expected("one column named from and one named to", line))
            }
            _ => Ok(None),
        }
    }
}
