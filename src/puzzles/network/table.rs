//! Tables of from, to and weight, as spreadsheets save them.

use super::names::{look_alikes, tidy};
use super::read::unexpected;
use super::{Fault, Network, Reading};
use crate::text::{self, ReadError, excerpt};
use csv::{ReaderBuilder, StringRecord, Trim};

const DELIMITERS: [u8; 5] = *b"\t;,| ";
const COLUMN_NAMES: [&[&str]; 3] = [
    &["from", "source", "src", "start", "origin"],
    &["to", "target", "destination", "dest", "dst", "end"],
    &["weight", "cost", "distance", "dist", "length", "km", "miles", "time", "w"],
];

/// Where from, to and the weight are, and how many fields a row may have.
#[derive(Clone, Copy)]
struct Columns {
    at: [usize; 3],
    width: usize,
}

/// A row above the first arc that is not one: a title, a header, or an arc gone wrong.
struct Heading {
    line: usize,
    fields: Vec<String>,
    /// Why it is no arc.
    error: ReadError<Fault>,
}

pub(super) fn read(text: &str) -> Result<Reading, ReadError<Fault>> {
    const MAX_HEADINGS: usize = 10;
    let (mut network, mut headings) = (Network::new(), Vec::new());
    let mut columns = Columns { at: [0, 1, 2], width: 3 };
    let (mut notes, mut says_undirected) = (Vec::new(), false);
    each_row(text, delimiter(text), |line, fields| match columns.arc(line, fields) {
        Ok((from, to, weight)) => {
            says_undirected |= fields.iter().any(|field| field.eq_ignore_ascii_case("undirected"));
            network
                .add_arc(&tidy(from), &tidy(to), weight)
                .map_err(|error| ReadError::at(line, error))
        }
        Err(_)
            if fields[0].starts_with("# ") || fields[0] == "#" || fields[0].starts_with("```") =>
        {
            Ok(())
        }
        Err(error) if !network.arcs.is_empty() => Err(error),
        Err(error) => {
            let wrong = |expected| unexpected(line, expected, &fields.join(", "));
            match Columns::named(fields).map_err(wrong)? {
                Some(named) => {
                    let weight = fields[named.at[2]];
                    if !is_named(weight, COLUMN_NAMES[2]) {
                        notes.push(format!(
                            "assuming the column {:?} is the weight",
                            excerpt(weight)
                        ));
                    }
                    columns = named;
                }
                None if headings.len() == MAX_HEADINGS => return Err(error),
                None => {
                    let fields = fields.iter().map(|&field| field.to_owned()).collect();
                    headings.push(Heading { line, fields, error });
                }
            }
            Ok(())
        }
    })?;

    let is_damaged_arc = |Heading { fields, .. }: &&Heading| match network.arcs.is_empty() {
        true => fields.iter().any(|field| field.contains(char::is_numeric)),
        false => fields.len() > 1 && fields.iter().any(|field| network.node(field).is_ok()),
    };
    if let Some(heading) = headings.iter().find(is_damaged_arc) {
        return Err(heading.error.clone());
    } else if network.arcs.is_empty() {
        return Err(ReadError::whole(Fault::Empty));
    }
    let lines = text::listed(headings.iter().map(|heading| heading.line));
    notes.extend((!headings.is_empty()).then(|| format!("assuming a heading on line {lines}")));
    let one_way = "warning: a row says undirected, but arcs are one-way without --undirected";
    notes.extend(says_undirected.then(|| one_way.to_owned()));
    notes.extend(look_alikes(&network));
    Ok(Reading { network, notes })
}

fn is_named(field: &str, names: &[&str]) -> bool {
    field.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| names.contains(&word))
}

fn is_number(field: &str) -> bool {
    field.replace(',', ".").parse::<f64>().is_ok()
}

fn parse_weight(line: usize, text: &str) -> Result<f64, ReadError<Fault>> {
    match text.split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole != "0" => {
            Err(ReadError::at(line, Fault::Comma { text: excerpt(text) }))
        }
        _ => text.replace(',', ".").parse().map_err(|_| unexpected(line, "a weight", text)),
    }
}

impl Columns {
    fn arc<'a>(
        self,
        line: usize,
        fields: &[&'a str],
    ) -> Result<(&'a str, &'a str, f64), ReadError<Fault>> {
        let [from, to, weight] = self.at.map(|at| fields.get(at).copied().unwrap_or_default());
        if fields.len() > self.width || [from, to, weight].contains(&"") {
            return Err(unexpected(line, "three fields: from, to and weight", &fields.join(", ")));
        }
        let weight = parse_weight(line, weight)?;
        // Two names could differ only in the letters that were lost.
        match [from, to].into_iter().find(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            Some(name) => Err(ReadError::at(line, Fault::Encoding { name: excerpt(name) })),
            None => Ok((from, to, weight)),
        }
    }

    /// `None` for three columns in the usual order, or a title; an error says what was expected.
    fn named(header: &[&str]) -> Result<Option<Self>, &'static str> {
        // `2 km` is a weight with its unit, not the name of a column.
        if header.iter().any(|field| field.starts_with(char::is_numeric)) {
            return Ok(None);
        }
        let find = |names: &[&str]| {
            Vec::from_iter((0..header.len()).filter(|&at| is_named(header[at], names)))
        };
        let [from, to, weight] = COLUMN_NAMES.map(find);
        let at = match (&from[..], &to[..], &weight[..]) {
            (&[from], &[to], &[weight]) if from != to && weight != from && weight != to => {
                [from, to, weight]
            }
            (&[from], &[to], []) if from != to && header.len() == 3 => [from, to, 3 - from - to],
            (&[_], &[_], [_, _, ..]) => return Err("only one column of weights"),
            ([], [], [2]) if header.len() == 3 => [0, 1, 2],
            ([], [], [0]) if header.len() == 3 => [1, 2, 0],
            _ => return Ok(None),
        };
        Ok(Some(Self { at, width: header.len() }))
    }
}

/// The delimiter that gives the most of the first rows three fields or more, one being a number.
fn delimiter(text: &str) -> u8 {
    let sample = &text[..text.char_indices().nth(1 << 14).map_or(text.len(), |(end, _)| end)];
    let score = |&delimiter: &u8| {
        let mut fitting = 0;
        let count = |_, fields: &[&str]| {
            fitting +=
                usize::from(fields.len() >= 3 && fields.iter().any(|field| is_number(field)));
            Ok(())
        };
        let fitting = each_row(sample, delimiter, count).map_or(0, |()| fitting);
        // Names have spaces too, so spaces count for less.
        if delimiter == b' ' { fitting } else { 3 * fitting }
    };
    // Of equals the last is taken, so they are tried from the least likely.
    let present =
        DELIMITERS.into_iter().rev().filter(|delimiter| sample.as_bytes().contains(delimiter));
    present.max_by_key(score).unwrap_or(b',')
}

/// Calls `take` with the line and the trimmed fields of each row that has any.
fn each_row(
    text: &str,
    delimiter: u8,
    mut take: impl FnMut(usize, &[&str]) -> Result<(), ReadError<Fault>>,
) -> Result<(), ReadError<Fault>> {
    let mut builder = ReaderBuilder::new();
    let mut reader = builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let (mut record, mut line, mut counted) = (StringRecord::new(), 1, 0);
    while reader
        .read_record(&mut record)
        .map_err(|error| unexpected(line, "a row", &error.to_string()))?
    {
        // The reader's own position is before any empty lines that it skipped.
        let before = record.position().map_or(counted, |position| position.byte() as usize);
        let start = before
            + text.as_bytes()[before..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        let passed = &text[counted..start];
        line += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
        counted = start;

        let mut fields =
            Vec::from_iter(record.iter().filter(|field| delimiter != b' ' || !field.is_empty()));
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        if !fields.is_empty() {
            take(line, &fields)?;
        }
    }
    Ok(())
}
