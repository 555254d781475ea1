//! Many journeys on one network.

use super::super::Journey;
use super::fault::{Fault, unexpected};
use super::names::normalize_name;
use crate::text::{ReadError, Row, Table};

/// Reads a table whose first columns are from and to, or DIMACS `.p2p`. Gives each journey with its
/// line. They have the network and the positions of `shared`.
#[inline]
pub fn read_queries(
    text: &str,
    shared: &Journey,
) -> Result<Vec<(usize, Journey)>, ReadError<Fault>> {
    let network = shared.network();
    let is_dimacs = crate::text::lines(text).find(|(_, line)| !line.starts_with('c')).is_some_and(
        |(_, line)| {
            line.starts_with("p aux") || line.starts_with("q ") && network.node("q").is_err()
        },
    );
    let table = if is_dimacs { Table::split_by(text, b' ') } else { Table::new(text) };
    let mut rows = table.rows::<Fault>().collect::<Result<Vec<_>, _>>()?;
    if is_dimacs {
        rows.retain(|row| !row.text.starts_with(['c', 'p']));
        for row in &mut rows {
            if row.fields.remove(0) != "q" {
                return Err(unexpected(row.line, "`q FROM TO`", row.text));
            }
        }
    }
    let is_known =
        |name: &str| network.node(&normalize_name(name)).is_ok() || name.parse::<u64>().is_ok();
    let is_heading = |row: &Row<'_>| !row.fields.iter().take(2).any(|field| is_known(field));
    // A title and a header have no node. More such rows than that are queries gone wrong.
    let headings = rows.iter().take(2).take_while(|row| is_heading(row)).count();
    let queries = &rows[if headings == rows.len() { 0 } else { headings }..];
    if queries.is_empty() {
        return Err(unexpected(1, "a start and a goal to a row", text));
    }

    let journey = |row: &Row<'_>| match &row.fields[..] {
        [from, to, ..] => match shared.between(&normalize_name(from), &normalize_name(to)) {
            Ok(journey) => Ok((row.line, journey)),
            Err(error) => Err(ReadError::at(row.line, error)),
        },
        _ => Err(unexpected(row.line, "a start and a goal", row.text)),
    };
    queries.iter().map(journey).collect()
}
