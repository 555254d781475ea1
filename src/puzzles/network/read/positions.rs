//! Where each node is drawn.

use super::super::{Journey, Network, Node};
use super::dimacs;
use crate::read::{
    Decimals, Fault, Notes, ReadError, Result, Row, Table, is_number, normalize_name, words,
};
use crate::text::{counted, excerpt};

/// Reads a table of name, x and y, or DIMACS `.co`, and sets where each node of `journey` is drawn.
pub fn read_positions(text: &str, journey: &mut Journey, notes: &mut Notes) -> Result<()> {
    let network = journey.network();
    let (all, decimals) = (vec![None; network.len()], Decimals::default());
    let mut positions = Positions { network, all, unknown: Vec::new(), unknowns: 0, decimals };
    let mut is_geographic = false;
    if let Some(mut records) = dimacs::records(text, "v", "`v ID X Y`") {
        records.try_for_each(|record| record.and_then(|(line, it)| positions.add(line, it)))?;
    } else {
        is_geographic = positions.read_table(Table::new(text), notes)?;
    }
    // Degrees never run to thousands.
    if !is_geographic {
        positions.decimals.finish()?;
    }
    let mut all = positions.finish(notes)?;
    if is_geographic {
        // A degree of longitude is shorter than one of latitude, the more so towards the poles.
        let latitude = all.iter().map(|(_, y)| y).sum::<f64>() / all.len() as f64;
        let scale = if latitude.abs() < 90.0 { latitude.to_radians().cos() } else { 1.0 };
        all.iter_mut().for_each(|(x, _)| *x *= scale);
    }
    journey.positions = Some(all.into());
    Ok(())
}

struct Positions<'a> {
    network: &'a Network,
    all: Vec<Option<(f64, f64)>>,
    /// The first of the names that the network lacks, and how many there are.
    unknown: Vec<String>,
    unknowns: usize,
    decimals: Decimals,
}

impl Positions<'_> {
    /// Says whether the coordinates are longitude and latitude.
    fn read_table(&mut self, table: Table<'_>, notes: &mut Notes) -> Result<bool> {
        let coordinates = |header: &Row<'_>| {
            let plane = header
                .find(&["x", "east", "easting"])
                .zip(header.find(&["y", "north", "northing"]));
            let degrees = header
                .find(&["lon", "long", "lng", "longitude"])
                .zip(header.find(&["lat", "latitude"]));
            plane.or(degrees).map(|(x, y)| (x, y, plane.is_none()))
        };
        let is_data = |row: &Row<'_>| {
            is_number(row.field(2)) || row.fields.len() > 1 && self.network.has(row.field(0))
        };
        let body = table.body(coordinates, is_data, notes)?;
        let (width, (x, y, is_geographic)) =
            body.header.map_or((3, (1, 2, false)), |(row, it)| (row.fields.len(), it));
        // The names are in the other column that has most of the nodes. `max_by_key` takes the last of equals.
        let top = table.top();
        let known = |&at: &usize| {
            top.iter().filter(|row| self.network.has(&normalize_name(row.field(at)))).count()
        };
        let name =
            (0..width).rev().filter(|at| ![x, y].contains(at)).max_by_key(known).unwrap_or(width);
        for row in body.rows {
            let row = row?;
            if row.fields.len() > width || row.fields.len() <= x.max(y).max(name) {
                return Err(
                    row.is_not("a name, x and y, or a header that names those among more columns")
                );
            }
            self.add(row.line, [name, x, y].map(|at| row.field(at)))?;
        }
        Ok(is_geographic)
    }

    fn add(&mut self, line: usize, [name, x, y]: [&str; 3]) -> Result<()> {
        let [x, y] = [x, y].map(|text| match self.decimals.read(line, "a coordinate", text)? {
            number if number.is_finite() => Ok(number),
            _ => Err(ReadError::expected(line, "a coordinate", text)),
        });
        let position = (x?, y?);
        match self.network.find(&normalize_name(name)) {
            Some(Node(node)) if *self.all[node as usize].get_or_insert(position) != position => {
                return Err(ReadError::invalid(
                    line,
                    format!("{:?} already has another position", excerpt(name)),
                ));
            }
            Some(_) => {}
            None => {
                self.unknowns += 1;
                self.unknown.extend((self.unknowns <= 1000).then(|| excerpt(name)));
            }
        }
        Ok(())
    }

    fn finish(self, notes: &mut Notes) -> Result<Vec<(f64, f64)>> {
        let mut missing = (0..).zip(&self.all).filter(|(_, position)| position.is_none());
        if let Some(name) = missing.next().and_then(|(node, _)| self.network.name(Node(node))) {
            let others = Some(missing.count()).filter(|&count| count > 0);
            let others = others
                .map_or(String::new(), |count| format!(" or {}", counted(count, "other node")));
            let like = self.unknown.iter().find(|other| words(other) == words(name));
            let like = like.map_or(String::new(), |like| format!("; is it {like:?}?"));
            return Err(Fault::Invalid(format!(
                "there is no position for {:?}{others}{like}",
                excerpt(name)
            ))
            .into());
        } else if let Some(first) = self.unknown.first() {
            notes.warn(format!(
                "ignoring {} that the network lacks, such as {first:?}",
                counted(self.unknowns, "node")
            ));
        }
        Ok(self.all.into_iter().flatten().collect())
    }
}
