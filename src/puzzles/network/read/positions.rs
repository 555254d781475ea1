//! Where each node is drawn.

use super::super::{Journey, Network, Node};
use super::fault::Fault;
use super::names::normalize_name;
use crate::puzzles::brackets::words;
use crate::text::{self, ReadError, Row, Table, counted, excerpt};
use std::collections::HashMap;

type Position = (f64, f64);

fn unexpected(row: &Row<'_>, expected: &'static str) -> ReadError<Fault> {
    ReadError::at(row.line, Fault::Expected { expected, found: excerpt(row.text) })
}

/// Reads a table of name, x and y, or DIMACS `.co`, and sets where each node of `journey` is drawn.
/// Gives a note for the user if it names nodes that the network lacks.
pub fn read_positions(
    text: &str,
    journey: &mut Journey,
) -> Result<Option<String>, ReadError<Fault>> {
    let network = journey.network();
    let (rows, columns) = if is_dimacs(text) { dimacs(text)? } else { table(text, network)? };
    check_commas(&rows, columns)?;
    let (mut positions, mut unknown) = (vec![None; network.len()], Vec::new());
    let names =
        (0..network.len() as u32).filter_map(|node| Some((network.name(Node(node))?, node)));
    let nodes = HashMap::<_, _>::from_iter(names);
    for row in &rows {
        let (name, position) =
            columns.entry(row).ok_or_else(|| unexpected(row, columns.expected()))?;
        match nodes.get(&*normalize_name(name)) {
            Some(&node) if *positions[node as usize].get_or_insert(position) != position => {
                return Err(ReadError::at(
                    row.line,
                    Fault::RepeatedPosition { name: excerpt(name) },
                ));
            }
            Some(_) => {}
            None => unknown.push(name),
        }
    }
    let mut missing = (0..).zip(&positions).filter(|(_, position)| position.is_none());
    if let Some((node, _)) = missing.next() {
        return Err(missing_node(
            network.name(Node(node)).unwrap_or_default(),
            missing.count(),
            &unknown,
        ));
    }
    let mut positions = Vec::from_iter(positions.into_iter().flatten());
    if columns.is_geographic {
        // A degree of longitude is shorter than one of latitude, the more so towards the poles.
        let latitude = positions.iter().map(|(_, y)| y).sum::<f64>() / positions.len() as f64;
        let scale = if latitude.abs() < 90.0 { latitude.to_radians().cos() } else { 1.0 };
        positions.iter_mut().for_each(|(x, _)| *x *= scale);
    }
    let note = unknown.first().map(|first| {
        format!(
            "ignoring {} that the network lacks, such as {:?}",
            counted(unknown.len(), "node"),
            excerpt(first)
        )
    });
    journey.positions = Some(positions.into());
    Ok(note)
}

/// `1,200` is refused, unless another coordinate or a header of degrees shows it to be a decimal.
fn check_commas(rows: &[Row<'_>], columns: Columns) -> Result<(), ReadError<Fault>> {
    let coordinates = rows.iter().flat_map(|row| {
        [columns.x, columns.y].into_iter().filter_map(|at| Some((row.line, row.fields.get(at)?)))
    });
    let mut with_comma = coordinates.filter(|(_, text)| text.contains(',')).peekable();
    let first = with_comma.peek().copied().filter(|_| !columns.is_geographic);
    let may_be_thousands = |text: &str| {
        let parts = text.trim_start_matches('-').split_once(',');
        parts.is_some_and(|(whole, rest)| rest.len() == 3 && whole.len() <= 3 && whole != "0")
    };
    match first.filter(|_| with_comma.all(|(_, text)| may_be_thousands(text))) {
        Some((line, text)) => {
            Err(ReadError::at(line, Fault::CoordinateComma { text: excerpt(text) }))
        }
        None => Ok(()),
    }
}

fn missing_node(name: &str, others: usize, unknown: &[&str]) -> ReadError<Fault> {
    let alike = unknown.iter().find(|other| words(other) == words(name));
    ReadError::whole(Fault::MissingPosition {
        name: excerpt(name),
        others: if others > 0 {
            format!(" or {}", counted(others, "other node"))
        } else {
            String::new()
        },
        like: alike.map_or(String::new(), |like| format!("; is it {:?}?", excerpt(like))),
    })
}

#[derive(Clone, Copy)]
struct Columns {
    name: usize,
    x: usize,
    y: usize,
    /// The most fields that a row may have.
    width: usize,
    is_geographic: bool,
}

impl Columns {
    const PLAIN: Self = Self { name: 0, x: 1, y: 2, width: 3, is_geographic: false };

    fn entry<'a>(self, row: &'a Row<'_>) -> Option<(&'a str, Position)> {
        let name = row.fields.get(self.name).filter(|_| row.fields.len() <= self.width)?;
        Some((name, (number(row.fields.get(self.x)?)?, number(row.fields.get(self.y)?)?)))
    }

    fn expected(self) -> &'static str {
        match self.width {
            3 => "a name, x and y, or a header that names those among more columns",
            _ => "a name and two coordinates",
        }
    }

    /// The columns of a header that names both coordinates. The nodes are in the other column that
    /// has most of them.
    fn named(header: &Row<'_>, rows: &[Row<'_>], network: &Network) -> Option<Self> {
        let find = |names: &[&str]| {
            header
                .fields
                .iter()
                .position(|field| words(field).iter().any(|word| names.contains(&word.as_str())))
        };
        let geographic = find(&["lon", "long", "lng", "longitude"]).zip(find(&["lat", "latitude"]));
        let plane = find(&["x", "east", "easting"]).zip(find(&["y", "north", "northing"]));
        let (x, y) = plane.or(geographic).filter(|(x, y)| x != y)?;
        let known = |&at: &usize| {
            let fields = rows.iter().take(8).filter_map(|row| row.fields.get(at));
            fields.filter(|field| network.node(&normalize_name(field)).is_ok()).count()
        };
        let width = header.fields.len();
        // `max_by_key` takes the last of equals.
        let name = (0..width).rev().filter(|at| ![x, y].contains(at)).max_by_key(known)?;
        Some(Self { name, x, y, width: width.max(4), is_geographic: plane.is_none() })
    }
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_dimacs(text: &str) -> bool {
    let mut lines =
        text::lines(text).map(|(_, line)| Vec::from_iter(line.split_whitespace().take(5)));
    let first = lines.find(|words| !words[0].starts_with(['c', 'C']));
    matches!(first.as_deref(), Some(["p" | "P", _, _, _, _] | ["v" | "V", _, _, _]))
}

fn dimacs(text: &str) -> Result<(Vec<Row<'_>>, Columns), ReadError<Fault>> {
    let lines = text::lines(text).filter(|(_, line)| !line.starts_with(['c', 'C', 'p', 'P']));
    let rows = lines.map(|(line, text)| {
        let row = Row { line, text, fields: text.split_whitespace().map(Into::into).collect() };
        if row.fields[0].eq_ignore_ascii_case("v") {
            Ok(row)
        } else {
            Err(unexpected(&row, "`v ID X Y`"))
        }
    });
    Ok((
        rows.collect::<Result<_, _>>()?,
        Columns { name: 1, x: 2, y: 3, width: 4, is_geographic: false },
    ))
}

/// The rows under any title and header, which are those at the top that have no node and no number
/// for a coordinate.
fn table<'a>(
    text: &'a str,
    network: &Network,
) -> Result<(Vec<Row<'a>>, Columns), ReadError<Fault>> {
    const MAX_HEADINGS: usize = 5;
    let mut rows = Table::new(text).rows::<Fault>().collect::<Result<Vec<_>, _>>()?;
    let is_data = |row: &Row<'_>| {
        row.fields.iter().filter(|field| number(field).is_some()).count() >= 2
            && row.fields.len() >= 3
            || row.fields.len() > 1 && network.node(&normalize_name(&row.fields[0])).is_ok()
    };
    let header = (0..rows.len().min(MAX_HEADINGS))
        .rev()
        .filter(|&at| !rows[at].fields.iter().any(|field| number(field).is_some()))
        .find_map(|at| Some((at + 1, Columns::named(&rows[at], &rows[at + 1..], network)?)));
    let (first, columns) = header.unwrap_or_else(|| {
        (rows.iter().take(MAX_HEADINGS + 1).position(is_data).unwrap_or(0), Columns::PLAIN)
    });
    Ok((rows.split_off(first), columns))
}
