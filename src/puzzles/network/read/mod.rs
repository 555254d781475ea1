//! Networks from text, recognised by shape. Each format has a file, and fills a `Draft`.
//! `positions` and `queries` read the files that go with a network.

mod adjacency;
mod attributes;
mod columns;
mod dictionary;
mod dimacs;
mod dot;
mod dot_tokens;
mod doubt;
mod draft;
mod edges;
mod graphml;
mod holder;
mod judge;
mod lists;
mod market;
mod matrix;
mod matrix_table;
mod names;
mod numbered;
mod object;
mod options;
mod positions;
mod queries;
mod ways;
mod weights;

pub use doubt::Doubt;
pub use draft::{Direction, Reading};
pub use options::{Format, ReadOptions};
pub use positions::read_positions;
pub use queries::read_queries;

use crate::read::{ReadError, Result, Table, explained, foreign_format, has_literals};
use draft::Draft;
use matrix_table::Frame;
use ways::Way;

const WAY_OUT: &str = "save the arcs as one table of from, to and weight";

/// Reads a network in any [`Format`]. Where two readings differ, it refuses.
///
/// ```
/// use fewest::puzzles::network::read;
///
/// let table = read("km;from;to\n2,5;Ely;York")?.network;
/// assert_eq!(table, read("digraph { Ely -> York [cost=2.5] }")?.network);
/// assert!(read("Ely York 2.5").is_err()); // One-way or two-way?
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str) -> std::result::Result<Reading, ReadError> {
    read_with(text, &ReadOptions::default())
}

/// [`read`], with options.
pub fn read_with(text: &str, options: &ReadOptions) -> std::result::Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut draft = Draft::new(options);
    match options.format.or_else(|| specified_format(text)) {
        Some(Format::Dimacs) => dimacs::read(text, &mut draft)?,
        Some(Format::Mtx) => market::read(text, &mut draft)?,
        Some(Format::Graphml) => graphml::read(text, &mut draft)?,
        Some(Format::Dot) => dot::read(text, &mut draft)?,
        _ => read_by_shape(text, &mut draft)?,
    }
    draft.finish()
}

/// The formats that announce themselves.
fn specified_format(text: &str) -> Option<Format> {
    type Test = fn(&str) -> bool;
    let tests: [(Format, Test); 4] = [
        (Format::Mtx, market::recognises),
        (Format::Graphml, graphml::recognises),
        (Format::Dot, dot::recognises),
        (Format::Dimacs, dimacs::recognises),
    ];
    tests.into_iter().find(|(_, recognises)| recognises(text)).map(|(format, _)| format)
}

fn read_by_shape(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let chosen = draft.options.format;
    if let Some(refusal) = foreign_format(text, WAY_OUT).filter(|_| chosen.is_none()) {
        return Err(refusal);
    }
    let (mut is_way_stated, is_edge_list) = (false, edges::has_dictionaries(text));
    if chosen == Some(Format::Dictionary) || has_literals(text) && !is_edge_list {
        is_way_stated =
            dictionary::read(text, draft).map_err(|error| explained(error, text, WAY_OUT))?;
    } else {
        let table = if is_edge_list { Table::split_by(text, b' ') } else { Table::new(text) };
        read_table(text, table, draft)?;
    }
    is_way_stated |= ways::read_columns(draft)?;
    // Words that were not used speak against what the shape implies.
    if !is_way_stated && ways::mentions_two_ways(text) && !draft.ways.contains(&Way::Two) {
        draft.ways.fill(Way::Unstated);
    }
    Ok(())
}

/// Nearly any text would pass for a list of edges, so that comes last.
fn read_table(text: &str, table: Table<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let options = draft.options;
    draft.decimals = table.decimals();
    let chosen = options.format.or(options.ends.as_ref().map(|_| Format::Edges));
    let may_be = |format| chosen.is_none_or(|chosen| chosen == format);
    let (format, outcome) = if may_be(Format::Matrix)
        && let Some(frame) = Frame::find(table, options)?
    {
        (Format::Matrix, frame.read(table, draft))
    } else if may_be(Format::Adjacency) && (chosen.is_some() || adjacency::recognises(text)) {
        (Format::Adjacency, adjacency::read(text, draft))
    } else if may_be(Format::Judge) && (chosen.is_some() || judge::recognises(table)?) {
        (Format::Judge, judge::read(table, draft))
    } else {
        (Format::Edges, edges::read(table, draft))
    };
    if chosen.is_none() && format != Format::Edges {
        draft.notes.assume(format!("the format is {format} (--input-format)"));
    }
    let way_out = match format {
        Format::Edges if table.delimiter() != b' ' => "mend or remove that line".into(),
        Format::Edges => {
            "mend or remove that line, or for lists of neighbours give --input-format adjacency"
                .into()
        }
        _ => format!("mend it, or give --input-format if the format is not {format}"),
    };
    outcome.map_err(|error| error.advising(way_out))
}
