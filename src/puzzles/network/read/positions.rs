//! Where each node is drawn.

use super::super::{Journey, Network, Node};
use super::dimacs;
use crate::read::{Decimals, Fault, Notes, ReadError, Result, Row, Table};
use crate::read::{is_number, normalize_name, number, words};
use crate::text::{counted, excerpt};

const MOST_NAMES_KEPT: usize = 1000;

/// Reads a table of name, x and y, or DIMACS `.co`, and sets where each node of `journey` is drawn.
pub fn read_positions(text: &str, journey: &mut Journey, notes: &mut Notes) -> Result<()> {
    let (network, mut decimals) = (journey.network(), Decimals::default());
    let (mut all, mut unknown, mut unknowns) = (vec![None; network.len()], Vec::new(), 0);
    let is_geographic = each_row(text, network, notes, &mut |_, [_, x, y]| {
        [x, y].iter().for_each(|text| decimals.survey(text));
        Ok(())
    })?;
    each_row(text, network, notes, &mut |line, [name, x, y]| {
        let coordinate = |text| {
            // Degrees never run to thousands.
            let value = if is_geographic {
                number(text)
            } else {
                Some(decimals.read(line, "a coordinate", text)?)
            };
            value
                .filter(|it| it.is_finite())
                .ok_or_else(|| ReadError::expected(line, "a coordinate", text))
        };
        let position = (coordinate(x)?, coordinate(y)?);
        match network.find(&normalize_name(name)) {
            Some(Node(node)) if *all[node as usize].get_or_insert(position) != position => {
                let fault = format!("{:?} already has another position", excerpt(name));
                return Err(ReadError::invalid(line, fault));
            }
            Some(_) => {}
            None => {
                unknowns += 1;
                unknown.extend((unknowns <= MOST_NAMES_KEPT).then(|| excerpt(name)));
            }
        }
        Ok(())
    })?;
    check_complete(network, &all, &unknown)?;
    if let Some(first) = unknown.first() {
        let count = counted(unknowns, "node");
        notes.warn(format!("ignoring {count} that the network lacks, such as {first:?}"));
    }
    let mut all = Vec::from_iter(all.into_iter().flatten());
    if is_geographic {
        // A degree of longitude is shorter than one of latitude, the more so towards the poles.
        let latitude = all.iter().map(|(_, y)| y).sum::<f64>() / all.len() as f64;
        let scale = if latitude.abs() < 90.0 { latitude.to_radians().cos() } else { 1.0 };
        all.iter_mut().for_each(|(x, _)| *x *= scale);
    }
    journey.positions = Some(all.into());
    Ok(())
}

/// Gives the line, the name, x and y of each row, and says whether those are longitude and latitude.
fn each_row(
    text: &str,
    network: &Network,
    notes: &mut Notes,
    take: &mut dyn FnMut(usize, [&str; 3]) -> Result<()>,
) -> Result<bool> {
    if let Some(mut records) = dimacs::records(text, "v", "`v ID X Y`") {
        return records.try_for_each(|it| it.and_then(|(line, it)| take(line, it))).map(|()| false);
    }
    let coordinates = |header: &Row<'_>| {
        let both = |x, y| header.find(x).zip(header.find(y));
        let plane = both(&["x", "east", "easting"], &["y", "north", "northing"]);
        let degrees = both(&["lon", "long", "lng", "longitude"], &["lat", "latitude"]);
        plane.or(degrees).map(|(x, y)| (x, y, plane.is_none()))
    };
    let has_node = |row: &Row<'_>, at| network.has(&normalize_name(row.field(at)));
    let is_data =
        |row: &Row<'_>| is_number(row.field(2)) || row.fields.len() > 1 && has_node(row, 0);
    let table = Table::new(text);
    let (top, body) = (table.top(), table.body(coordinates, is_data, notes)?);
    let (width, (x, y, is_geographic)) =
        body.header.map_or((3, (1, 2, false)), |(row, it)| (row.fields.len(), it));
    // The names are in the other column that has most of the nodes. `max_by_key` takes the last of equals.
    let others = (0..width).rev().filter(|at| ![x, y].contains(at));
    let name = others.max_by_key(|&at| top.iter().filter(|row| has_node(row, at)).count());
    let columns = [name.unwrap_or(width), x, y];
    for row in body.rows {
        let row = row?;
        if row.fields.len() > width || columns.iter().any(|&at| at >= row.fields.len()) {
            return Err(
                row.is_not("a name, x and y, or a header that names those among more columns")
            );
        }
        take(row.line, columns.map(|at| row.field(at)))?;
    }
    Ok(is_geographic)
}

/// Refuses a node that has no position. It may be misspelt among the `unknown` names.
fn check_complete(network: &Network, all: &[Option<(f64, f64)>], unknown: &[String]) -> Result<()> {
    let mut missing = network.names().zip(all).filter(|(_, position)| position.is_none());
    let Some((name, _)) = missing.next() else { return Ok(()) };
    let others = Some(missing.count()).filter(|&count| count > 0);
    let others = others.map_or(String::new(), |it| format!(" or {}", counted(it, "other node")));
    let like = unknown.iter().find(|other| words(other) == words(name));
    let like = like.map_or(String::new(), |like| format!("; is it {like:?}?"));
    Err(Fault::Invalid(format!("there is no position for {:?}{others}{like}", excerpt(name)))
        .into())
}
