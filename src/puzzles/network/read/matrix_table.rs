//! Finding an adjacency matrix in a table, under any title, size line and names.

use super::draft::Draft;
use super::matrix::{Matrix, is_mark};
use super::names::WEIGHT;
use super::options::{Format, NoArc};
use super::way::Way;
use crate::read::{FROM, ReadError, Result, Row, TO, Table};
use crate::read::{counts_columns, is_number, is_title, words};

/// Where a matrix would stand among a table's top rows.
struct Frame {
    /// How many rows above it are titles, or give its size.
    headings: usize,
    /// The place of its first row of entries.
    first: usize,
    size: usize,
    names: Option<Vec<String>>,
    /// Whether each row begins with its node's name too.
    has_names_beside: bool,
}

/// Reads the table as a matrix if that is chosen or it can be nothing else, and says whether it did.
pub(super) fn read<'a>(table: Table<'a>, draft: &mut Draft<'_>) -> Result<bool> {
    let (is_chosen, no_arc) = (draft.options.format == Some(Format::Matrix), draft.no_arc);
    let (top, is_spaced) = (table.top(), table.delimiter() == b' ');
    let Frame { headings, first, size, mut names, has_names_beside } =
        Frame::of(table, &top, no_arc);
    let is_square = || size > 1 && table.rows().skip(first).take(size + 1).count() == size;
    let is_sure = is_chosen || has_names_beside && (size > 2 || is_square());
    let names_columns =
        |header: &Row<'_>| [FROM, TO, WEIGHT].iter().any(|it| header.find(it).is_some());
    let is_heading = |row: &&Row<'_>| {
        is_title(row.text) && row.fields.len() != size || row.text == size.to_string()
    };
    match top[..headings].iter().find(|row| !is_heading(row)) {
        Some(row) if is_sure => return Err(row.is_not("a row of the matrix")),
        None if is_sure || !top[headings..first].iter().any(names_columns) && is_square() => {}
        _ => return Ok(false),
    }

    let corner = top.get(headings).filter(|row| has_names_beside && row.fields.len() > size);
    if let Some(row) =
        corner.filter(|row| words(row.field(0)).first().is_some_and(|it| TO.contains(&&**it)))
    {
        let doubt = "the corner says that each row is where arcs end";
        return Err(ReadError::doubt(row.line, doubt, "transpose the matrix"));
    }
    for (name, row) in
        names.iter_mut().flatten().zip(table.rows().skip(first)).take_while(|_| has_names_beside)
    {
        let row = row?;
        if !name.eq_ignore_ascii_case(row.field(0)) {
            return Err(row.is_not("rows in the order of the columns, each with its name first"));
        }
        *name = row.field(0).to_owned();
    }
    let entries = |mut row: Row<'a>| {
        row.fields.drain(..usize::from(has_names_beside));
        // A spreadsheet's row may end in empty cells.
        row.fields.resize(row.fields.len().max(if is_spaced { 0 } else { size }), "".into());
        row
    };
    let matrix = Matrix { line: top.get(first).map_or(1, |row| row.line), size, names };
    if !is_sure
        && !matrix.fits(&Vec::from_iter(top[first..].iter().cloned().map(entries)), draft)?
    {
        return Ok(false);
    }
    top[..headings].iter().for_each(|row| draft.notes.skip(row.line));
    matrix.read(&mut table.rows().skip(first).map(|row| row.map(entries)), Way::One, draft)?;
    Ok(true)
}

impl Frame {
    fn of(table: Table<'_>, top: &[Row<'_>], no_arc: NoArc<'_>) -> Self {
        let is_spaced = table.delimiter() == b' ';
        let is_entries = |row: &Row<'_>| {
            row.fields.len() > 1 && row.fields.iter().all(|it| is_entry(it, no_arc))
        };
        let first = top.iter().position(is_entries).unwrap_or(top.len());
        let mut headers = top.iter().enumerate().take(first + 1);
        if let Some((at, names)) =
            headers.find_map(|(at, row)| Some((at, repeated_names(row, &top[at + 1..], no_arc)?)))
        {
            let (size, names) = (names.len(), Some(names));
            return Self { headings: at, first: at + 1, size, names, has_names_beside: true };
        }
        let size = top[first..].iter().take(2).map(|row| row.fields.len()).max().unwrap_or(0);
        let bare = Self { headings: first, first, size, names: None, has_names_beside: false };
        // Spaces split a title too.
        let is_names = |row: &&Row<'_>| {
            row.fields.len() == size && (!is_spaced || row.fields.iter().all(|it| it.len() <= 2))
        };
        let names_in = |header: &Row<'_>| header.fields.iter().map(|it| it.to_string()).collect();
        let rows = || table.rows().skip(first).take(size + 2).count();
        if size > 2 && top[first].fields == [size.to_string().as_str(); 2] {
            Self { first: first + 1, ..bare }
        } else if size > 2 && counts_columns(&top[first].fields) && rows() == size + 1 {
            Self { first: first + 1, names: Some(names_in(&top[first])), ..bare }
        } else if let Some(header) = top[..first].last().filter(is_names) {
            Self { headings: first - 1, names: Some(names_in(header)), ..bare }
        } else {
            bare
        }
    }
}

fn is_entry(field: &str, no_arc: NoArc<'_>) -> bool {
    field.is_empty() || is_number(field) || is_mark(field, no_arc)
}

/// The names in a header, if the two rows under it begin with the first two.
fn repeated_names(header: &Row<'_>, below: &[Row<'_>], no_arc: NoArc<'_>) -> Option<Vec<String>> {
    let [first, second, ..] = below else { return None };
    let is_alike = |name: &str, row: &Row<'_>| name.eq_ignore_ascii_case(row.field(0));
    let has_corner = !is_number(header.field(0)) && !is_alike(header.field(0), first);
    let names = &header.fields[usize::from(has_corner)..];
    let numbers = Vec::from_iter(names.iter().flat_map(|name| name.parse::<f64>()));
    if names.len() < 2 || !has_corner && first.fields.len() <= names.len() {
        return None;
    }
    // A symmetric matrix has its first row down its side too, but hardly in order, and its corner is
    // empty only if all its diagonal is.
    let has_empty_corner = header.field(0).is_empty();
    let is_corner_apart = has_empty_corner && !first.field(1).is_empty();
    if !is_corner_apart && !numbers.is_sorted_by(|one, other| one < other) {
        return None;
    }
    let is_in_order = is_alike(&names[0], first)
        && is_alike(&names[1], second)
        && is_entry(first.field(1), no_arc);
    // Under an empty corner, one word is enough: a fault further on is then blamed on the matrix.
    let is_one_enough = has_empty_corner && names.len() > 2 && numbers.is_empty();
    (is_in_order || is_one_enough && names.iter().any(|name| is_alike(name, first)))
        .then(|| names.iter().map(|name| name.to_string()).collect())
}
