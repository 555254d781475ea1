//! Many journeys on one network.

use super::super::Journey;
use super::dimacs;
use crate::read::{
    FROM, Fault, MAX_INSTANCES, Notes, ReadError, Result, Row, TO, Table, is_title, normalize_name,
};

/// Reads a table of from and to, or DIMACS `.p2p`. Gives each journey with its line. They have the
/// network and the positions of `shared`. Without a header, the ends are the first two columns.
pub fn read_queries(
    text: &str,
    shared: &Journey,
    notes: &mut Notes,
) -> Result<Vec<(usize, Journey)>> {
    let mut journeys = Vec::new();
    let mut add = |line, from: &str, to: &str| {
        let journey = shared.between(&normalize_name(from), &normalize_name(to));
        journeys.push((line, journey.map_err(|error| ReadError::invalid(line, error))?));
        ReadError::check_limit(line, journeys.len(), "queries", MAX_INSTANCES)
    };
    // A table may begin with a node that is called `q`.
    let is_table = shared.network().has("q") && !text.contains("p aux");
    if let Some(records) = dimacs::records(text, "q", "`q FROM TO`").filter(|_| !is_table) {
        for record in records {
            let (line, [from, to]) = record?;
            add(line, from, to)?;
        }
    } else {
        let is_node = |name: &str| shared.network().has(&normalize_name(name));
        let is_query =
            |row: &Row<'_>| row.fields.len() > 1 && row.fields.iter().any(|it| is_node(it));
        // A header whose words are nodes too is a query, unless it says just `from` and `to`.
        let columns = |row: &Row<'_>| {
            row.find(FROM).zip(row.find(TO)).filter(|&(from, to)| {
                row.field(from) == "from" || ![from, to].iter().all(|&at| is_node(row.field(at)))
            })
        };
        let body = Table::new(text).body(columns, |row| row.fields.len() > 1, notes)?;
        if let Some(row) = body.titles.iter().find(|row| is_query(row)) {
            return Err(row.is_not("the header above all the queries"));
        }
        if let Some(row) = body.header.is_none().then(|| numbered_row(text, shared)).flatten() {
            let doubt = "the first column could be a start, or only number the queries";
            return Err(ReadError::doubt(row, doubt, "add a header that names from and to"));
        }
        let named = body.header.map(|(_, ends)| ends);
        for row in body.rows {
            let row = row?;
            let (from, to) = named.unwrap_or((0, if row.field(1) == "->" { 2 } else { 1 }));
            let ends = [from, to].map(|at| row.field(at));
            if ends.contains(&"") {
                return Err(row.is_not("a start and a goal"));
            } else if named.is_none() && !ends.iter().any(|it| is_node(it)) {
                return Err(row.is_not("two of the network's nodes, or a header of from and to"));
            }
            add(row.line, ends[0], ends[1])?;
        }
    }
    if journeys.is_empty() { Err(Fault::Empty("query").into()) } else { Ok(journeys) }
}

/// The line of the first row, if the rows count up in their first column and have a node in their third.
fn numbered_row(text: &str, shared: &Journey) -> Option<usize> {
    let rows = Vec::from_iter(Table::new(text).top().into_iter().filter(|row| !is_title(row.text)));
    let first = rows.first()?.field(0).parse::<u32>().ok().filter(|&first| first <= 1)?;
    let is_numbered = |(number, row): (u32, &Row<'_>)| {
        row.field(0) == number.to_string() && shared.network().has(row.field(2))
    };
    (rows.len() > 1 && (first..).zip(&rows).all(is_numbered)).then(|| rows[0].line)
}
