//! An online judge's input: the counts of nodes and arcs, the arcs, and perhaps a start and a goal.

use super::draft::Draft;
use super::numbered::Numbered;
use super::options::ReadOptions;
use super::ways::Way;
use crate::read::{FROM, Fault, Notes, ReadError, Result, Row, Rows, Table};
use crate::read::{is_number, whole_number};

fn is_counts(row: &Row<'_>) -> bool {
    row.fields.len() <= 4 && row.fields.iter().all(|field| field.parse::<u64>().is_ok())
}

/// The rows under any title. A header that names columns is no judge's.
fn untitled<'a>(table: Table<'a>, notes: &mut Notes) -> Result<Rows<'a>> {
    let is_data = |row: &Row<'_>| is_number(row.field(2)) || row.find(FROM).is_some();
    Ok(table.body(|_| None::<()>, is_data, notes)?.rows)
}

/// A first line as wide as the arcs under it may be one of them, so then all must fit.
pub(super) fn recognises(table: Table<'_>) -> Result<bool> {
    let rows = untitled(table, &mut Notes::default())?.take(3).collect::<Result<Vec<_>>>()?;
    let [first, second, ..] = &rows[..] else { return Ok(false) };
    let is_numeric = rows[1..].iter().all(|row| row.field(0).parse::<u64>().is_ok());
    if !b" \t".contains(&table.delimiter()) || !is_counts(first) || !is_numeric {
        return Ok(false);
    }
    let count = |at: usize| first.field(at).parse::<u64>().unwrap_or_default();
    let (width, arc_width) = (first.fields.len(), second.fields.len());
    if arc_width == 3 && matches!(width, 2 | 4) {
        return Ok(true);
    }
    let options = ReadOptions::default();
    let mut trial = Draft::new(&options);
    let Ok((_, promised)) = read_arcs(table, &mut trial) else { return Ok(false) };
    let doubt = |doubt, way_out| Err(ReadError::doubt(first.line, doubt, way_out));
    match promised.map_or(0, |promised| (trial.ways.len() as i64).saturating_sub(promised)) {
        // As an arc, it would be misshapen, or lead to a node that no other line has.
        0 if width != arc_width || width == 1 || count(1) > count(0) => Ok(true),
        0 => doubt(
            "the first line could be an arc, or count the nodes and arcs under it",
            "choose with --input-format judge or edges",
        ),
        1 if width == 2 && count(1) > 1 => doubt(
            "the first line could count the nodes and arcs, and the last be a start and a goal",
            "remove those two, or give --input-format edges",
        ),
        _ => Ok(false),
    }
}

pub(super) fn read(table: Table<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let (nodes, arcs) = read_arcs(table, draft)?;
    nodes.finish(draft, arcs)
}

/// Gives the nodes, and the count of arcs if there is one.
fn read_arcs(table: Table<'_>, draft: &mut Draft<'_>) -> Result<(Numbered, Option<i64>)> {
    const ENDS: &str = "a start or a goal in the file is not wanted (--from, --to)";
    let mut rows = untitled(table, &mut draft.notes)?.peekable();
    let first = rows.next().unwrap_or(Err(Fault::Empty("arc").into()))?;
    if !is_counts(&first) {
        return Err(first.is_not("the counts of nodes and arcs"));
    } else if first.fields.len() > 2 {
        draft.notes.assume(ENDS);
    }
    let mut nodes = Numbered::new(first.line, first.field(0), None)?;
    let is_lone = |row: &Result<Row<'_>>| row.as_ref().is_ok_and(|row| row.fields.len() == 1);
    let promised = match first.fields.get(1) {
        Some(arcs) => Some(whole_number(first.line, arcs)?),
        None => rows.next_if(is_lone).map(|row| whole_number(first.line, row?.text)).transpose()?,
    };

    let mut width = None;
    for row in rows {
        let row = row?;
        let is_done = promised == Some(draft.ways.len() as i64);
        let is_short = |width: usize| row.fields.len() < width && is_counts(&row);
        if width.map_or(row.fields.len() == 1, |width| is_done && is_short(width)) {
            draft.notes.assume(ENDS);
        } else if row.fields.len() != *width.get_or_insert(row.fields.len().clamp(2, 3)) {
            return Err(row.is_not("as many fields as the first arc has"));
        } else {
            let [from, to] = [0, 1].map(|end| whole_number(row.line, row.field(end)));
            let weight = row.fields.get(2).map(AsRef::as_ref);
            nodes.add_arc(draft, row.line, [from?, to?], weight, Way::Unstated)?;
        }
    }
    Ok((nodes, promised))
}
