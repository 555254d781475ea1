//! Networks from text, recognised by shape. Each format has a file, and fills a `Draft`.
//! `positions` and `queries` read the files that go with a network.

mod adjacency;
mod columns;
mod dictionary;
mod dimacs;
mod dot;
mod dot_syntax;
mod draft;
mod edges;
mod fault;
mod graphml;
mod judge;
mod market;
mod matrix;
mod names;
mod options;
mod positions;
mod queries;

pub use draft::Reading;
pub use fault::Fault;
pub use names::normalize_name;
pub use options::{Format, ReadOptions};
pub use positions::read_positions;
pub use queries::read_queries;

use crate::puzzles::foreign;
use crate::text::{ReadError, Table};

/// Reads a network in any [`Format`]. Where the shape leaves doubt it refuses.
///
/// A table may be split by tabs, semicolons, commas or spaces, and may have a title and a header.
/// A header that names the columns may put them in any order, among others.
///
/// ```
/// use fewest::puzzles::network::read;
///
/// let table = read("km;from;to\n2,5;Ely;York")?.network;
/// assert_eq!(table, read("digraph { Ely -> York [cost=2.5] }")?.network);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str) -> Result<Reading, ReadError<Fault>> {
    read_with(text, &ReadOptions::default())
}

/// [`read`], with options.
pub fn read_with(text: &str, options: &ReadOptions) -> Result<Reading, ReadError<Fault>> {
    let text = text.trim_start_matches('\u{feff}');
    let table = Table::new(text);
    let format = options.format.map_or_else(|| recognise(text, table, options), Ok)?;
    let draft = match format {
        Format::Edges | Format::Matrix if dictionary::recognises(text) => {
            dictionary::read(text, options)
        }
        Format::Edges => edges::read(table, options),
        Format::Judge => judge::read(table),
        Format::Matrix => matrix::read(table),
        Format::Adjacency => adjacency::read(text),
        Format::Dictionary => dictionary::read(text, options),
        Format::Dimacs => dimacs::read(text),
        Format::Mtx => market::read(text),
        Format::Graphml => graphml::read(text, options),
        Format::Dot => dot::read(text, options),
    };
    let explained = |error: ReadError<Fault>| match (foreign::program(text), error.line) {
        (Some((line, looks_like)), Some(faulty)) if format != Format::Dot => {
            ReadError::at(line.min(faulty), Fault::Foreign { looks_like })
        }
        _ => error,
    };
    let mut reading = draft.map_err(explained)?.finish(options.undirected)?;
    let is_guess = matches!(format, Format::Judge | Format::Matrix | Format::Adjacency);
    if is_guess && options.format.is_none() {
        reading.notes.insert(0, format!("assuming the format is {format} (--input-format)"));
    }
    Ok(reading)
}

/// Nearly any text would pass for a list of edges, so that comes last.
fn recognise(text: &str, table: Table<'_>, options: &ReadOptions) -> fault::Result<Format> {
    Ok(if market::recognises(text) {
        Format::Mtx
    } else if graphml::recognises(text) {
        Format::Graphml
    } else if dot_syntax::recognises(text) {
        Format::Dot
    } else if dimacs::recognises(text) {
        Format::Dimacs
    } else if let Some((line, looks_like)) = foreign::format(text) {
        return Err(ReadError::at(line, Fault::Foreign { looks_like }));
    } else if dictionary::recognises(text) {
        Format::Dictionary
    } else if options.ends.is_some() {
        Format::Edges
    } else if matrix::recognises(table)? {
        Format::Matrix
    } else if adjacency::recognises(text) {
        Format::Adjacency
    } else if judge::recognises(table)? {
        Format::Judge
    } else {
        Format::Edges
    })
}
