//! Tables with an arc to a row, as spreadsheets save them.

use super::columns::{Columns, Top, named_ends};
use super::draft::Draft;
use super::names::check_no_lists;
use super::object::set_attributes;
use super::way::Way;
use crate::read::{FROM, ReadError, Result, Row, TO, Table};
use crate::read::{has_word, is_error_cell, is_number, is_title, statements};
use crate::text::unescape_formula;

pub(super) fn read(table: Table<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let (top, options) = (top_of(table), draft.options);
    let is_data = |row: &Row<'_>| {
        let fields = plain(row.clone()).0.fields;
        let has_number = fields.iter().any(|field| field.starts_with(char::is_numeric));
        let is_header = has_word(row.field(0), TO) && has_word(row.field(1), FROM);
        fields.len() >= top.width && (top.numeric.is_empty() && !is_header || has_number)
    };
    let body = table.body(|row| named_ends(row, options), is_data, &mut draft.notes)?;
    // A header in other words passes for a title, but is as wide as the rows.
    let is_header = |row: &&Row<'_>| row.fields.len() >= top.width && table.delimiter() != b' ';
    let (header, named) = body.header.as_ref().map(|(row, ends)| (row, *ends)).unzip();
    let header = header.or(body.titles.last().filter(is_header));
    let columns = Columns::new(header, named, &top, draft)?;

    let mut first_width = None;
    for row in body.rows {
        let (row, drawn, data) = plain(row?);
        let names = columns.ends.map(|end| unescape_formula(row.field(end)));
        if names == ["", ""] && header.is_some() && !row.text.contains(char::is_numeric) {
            draft.notes.skip(row.line); // Units, as in `,,km`.
            continue;
        }
        let bare_width = header.is_none().then(|| *first_width.get_or_insert(row.fields.len()));
        check_shape(&row, names, &columns, bare_width)?;
        let weight = columns.weight.filter(|_| row.fields.len() > 2 || options.weight.is_some());
        let way = drawn.unwrap_or(if columns.is_directed { Way::One } else { Way::Unstated });
        let arc = draft.add(row.line, names, weight.map(|at| row.field(at)), way)?;
        for &(at, number) in &columns.attributes {
            draft.describe(number, arc, row.line, row.field(at))?;
        }
        if let Some(data) = data {
            let objects = statements(data, &mut draft.notes).map_err(|it| it.fault.at(row.line))?;
            objects
                .iter()
                .try_for_each(|(_, object)| set_attributes(draft, arc, row.line, object))?;
        }
    }

    if options.format.is_none() && !columns.is_directed {
        check_no_lists(&draft.network, top.rows.last().map_or(1, |row| row.line))?;
    }
    if options.format.is_none() && header.is_none() && may_list_neighbours(table, draft) {
        let doubt = "the last number could be a weight, or a second neighbour";
        let way_out = "choose with --input-format edges, or write `1: 2 3`";
        return Err(ReadError::doubt(top.rows.last().map_or(1, |row| row.line), doubt, way_out));
    }
    check_headings(&body.titles, header, draft)
}

/// `bare_width` is that of the first row, in a table that has no header.
fn check_shape(
    row: &Row<'_>,
    names: [&str; 2],
    columns: &Columns,
    bare_width: Option<usize>,
) -> Result<()> {
    let misfit = |way_out| {
        Err(row.is_not("from, to and any weight, as in the other rows").advising(way_out))
    };
    // NetworkX's multiline lists have rows such as `2 {}`.
    let is_multiline = bare_width.is_some() && row.text.contains(" {") && names[1].starts_with('{');
    if row.fields.len() > columns.most {
        Err(row.is_not("from, to and a weight, or a header or --columns for more fields"))
    } else if bare_width.is_some_and(|width| width != row.fields.len()) {
        misfit("if each row is a node and its neighbours, give --input-format adjacency")
    } else if row.width < columns.least || names.contains(&"") || is_multiline {
        misfit("mend or remove the row")
    } else {
        Ok(())
    }
}

/// What was taken for a title or for `start,end` was an arc if its words are nodes.
fn check_headings(titles: &[Row<'_>], header: Option<&Row<'_>>, draft: &Draft<'_>) -> Result<()> {
    let bare_header = header.filter(|row| row.fields.len() == 2 && row.fields != ["from", "to"]);
    let is_node = |field: &str| draft.network.has(field) || is_error_cell(field);
    let is_arc = |row: &&Row<'_>| row.fields.len() > 1 && row.fields.iter().any(|it| is_node(it));
    match titles.iter().chain(bare_header).find(is_arc) {
        Some(row) => Err(row.is_not("an arc like those under it, or a header of from and to")),
        None => Ok(()),
    }
}

/// Whether each row is like `1 -> 2 3`, with a node in the place of the weight and a start of its own.
fn may_list_neighbours(table: Table<'_>, draft: &Draft<'_>) -> bool {
    let mut starts = foldhash::HashSet::default();
    let mut is_list = |row: Row<'_>| {
        let (row, way, _) = plain(row);
        let last = row.field(2);
        way == Some(Way::One)
            && draft.network.has(last)
            && !row.fields[..2].contains(&last.into())
            && starts.insert(row.field(0).to_owned())
    };
    table.rows().flatten().filter(|row| !is_title(row.text)).all(&mut is_list) && starts.len() > 1
}

/// Whether its rows are like NetworkX's `a b {'weight': 3}`, which would pass for source code.
pub(super) fn has_dictionaries(text: &str) -> bool {
    let is_row = |line: &str| {
        let ends = line
            .split_once('{')
            .map(|(ends, _)| ends)
            .filter(|ends| !ends.contains(['=', '<', ':', '(']));
        line.ends_with('}') && ends.is_some_and(|ends| ends.split_whitespace().count() == 2)
    };
    crate::text::lines(text).take(20).all(|(_, line)| is_row(line))
}

/// The first of the top rows may be titles, so the last show what the data are like.
fn top_of(table: Table<'_>) -> Top<'_> {
    let rows = Vec::from_iter(table.top().into_iter().map(|row| plain(row).0));
    let data = &rows[rows.len() / 2..];
    let width = data.iter().map(|row| row.fields.len()).min().unwrap_or(2).max(2);
    let numeric =
        (0..width).filter(|&at| data.iter().all(|row| is_number(row.field(at)))).collect();
    Top { rows, width, numeric }
}

/// A typed row without its arrow, which gives the way, and without NetworkX's `{'weight': 3}`.
fn plain(mut row: Row<'_>) -> (Row<'_>, Option<Way>, Option<&str>) {
    let way = match row.field(1) {
        _ if row.fields.len() < 3 => None,
        "->" | "-->" | "=>" | "→" => Some(Way::One),
        "--" | "<->" | "↔" => Some(Way::Two),
        "-" => Some(Way::Unstated),
        _ => None,
    };
    if way.is_some() {
        row.fields.remove(1);
    }
    let has_data = row.field(2).starts_with('{') && row.text.ends_with('}');
    let data = row.text.find('{').filter(|_| has_data).map(|at| &row.text[at..]);
    row.fields.truncate(if data.is_some() { 2 } else { usize::MAX });
    (row, way, data)
}
