//! Tables with an arc to a row, as spreadsheets save them.

use super::columns::{named_ends, others, unnamed_ends};
use super::draft::Draft;
use super::names::is_weight;
use super::object::set_attributes;
use super::ways::{Way, WayField};
use crate::read::{FROM, Result, Row, TO, Table};
use crate::read::{has_word, is_error_cell, is_number, statements};
use crate::text::{excerpt, unescape_formula};

pub(super) fn read(table: Table<'_>, draft: &mut Draft<'_>) -> Result<()> {
    // The first of the top rows may be titles, so the last show what the data are like.
    let top = Vec::from_iter(table.top().into_iter().map(|row| plain(row).0));
    let (sample, options) = (&top[top.len() / 2..], draft.options);
    let width = sample.iter().map(|row| row.fields.len()).min().unwrap_or(2).max(2);
    let numeric =
        Vec::from_iter((0..width).filter(|&at| sample.iter().all(|row| is_number(row.field(at)))));
    let is_data = |row: &Row<'_>| {
        let fields = plain(row.clone()).0.fields;
        let has_number = fields.iter().any(|field| field.starts_with(char::is_numeric));
        let is_header = has_word(row.field(0), TO) && has_word(row.field(1), FROM);
        fields.len() >= width && (numeric.is_empty() && !is_header || has_number)
    };
    let body = table.body(|row| named_ends(row, options), is_data, &mut draft.notes)?;
    let (header, named) = body.header.as_ref().map(|(row, ends)| (row, *ends)).unzip();
    // A header in other words passes for a title, but is as wide as the rows.
    let is_header = |row: &&Row<'_>| row.fields.len() >= width && table.delimiter() != b' ';
    let header = header.or(body.titles.last().filter(is_header));
    let ends = named.map_or_else(|| unnamed_ends(header, &top, &numeric, options), Ok)?;
    let others = others(header, ends, options)?;
    let way = if named.is_some() || options.ends.is_some() { Way::One } else { Way::Unstated };

    // No number may have moved into another column, or past the last.
    let with_numbers = others.iter().filter(|(at, name)| is_weight(name) || numeric.contains(at));
    let mut widths =
        header.map(|it| with_numbers.map(|(at, _)| at + 1).max().unwrap_or(0)..=it.fields.len());
    // A direction that is left off the end of its row is not stated.
    let ways_end = others
        .iter()
        .rfind(|(_, name)| WayField::named(name).is_some())
        .map_or(0, |(at, _)| at + 1);
    let is_bare = header.is_none() && options.ends.is_none();
    for row in body.rows {
        let (row, drawn, data) = plain(row?);
        let (names, count) = (ends.map(|end| unescape_formula(row.field(end))), row.fields.len());
        let widths = widths.get_or_insert(count..=count);
        if names == ["", ""] && header.is_some() && !row.text.contains(char::is_numeric) {
            draft.notes.skip(row.line); // Units, as in `,,km`.
            continue;
        } else if is_bare && count > 3 {
            return Err(
                row.is_not("from, to and a weight, or a header or --columns for more fields")
            );
        } else if count > *widths.end() && header.is_some() {
            let way_out =
                "quote names that have the separator, and save the table with no row numbers";
            return Err(row.is_not("no more fields than the header has").advising(way_out));
        } else if count > *widths.end()
            || row.width < *widths.start()
            || names.contains(&"")
            || header.is_none() && (count < *widths.start() || names[1].starts_with('{'))
        {
            return Err(row.is_not("from, to and any weight, as in the other rows"));
        }
        let weight = row.fields.get(2).filter(|_| is_bare).map(AsRef::as_ref);
        let arc = draft.add(row.line, names, weight, drawn.unwrap_or(way))?;
        for (at, name) in others.iter().take_while(|(at, _)| *at < row.width.max(ways_end)) {
            draft.attributes.set(row.line, arc, name, Some(row.field(*at)))?;
        }
        if let Some(data) = data {
            let objects = statements(data, &mut draft.notes).map_err(|it| it.fault.at(row.line))?;
            objects.iter().try_for_each(|(_, object)| set_attributes(draft, arc, object))?;
        }
    }
    if options.format.is_none() && way == Way::Unstated {
        check_no_lists(draft, is_bare)?;
    }
    check_headings(&body.titles, header, draft)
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

/// Refuses rows that may list a node's neighbours: `a -> b,d`, or `1 -> 2 3` where each row has a
/// start of its own, and a third node in the place of the weight.
fn check_no_lists(draft: &Draft<'_>, is_bare: bool) -> Result<()> {
    let (network, mut starts) = (&draft.network, foldhash::HashSet::default());
    let is_third_node = |(arc, weight): (usize, &str)| {
        let (from, to, _) = network.arcs[arc];
        let is_third = network.find(weight).is_some_and(|node| node != from && node != to);
        draft.ways[arc] != Way::One || is_third && starts.insert(from)
    };
    let has_arrows = is_bare && draft.ways.iter().filter(|&&way| way == Way::One).count() > 1;
    let weights = draft.attributes.columns.get("weight").filter(|_| has_arrows);
    let is_list =
        |name: &&str| name.split_once([',', ';']).is_some_and(|it| network.has(it.0.trim()));
    let doubt = match network.names().find(is_list) {
        Some(name) => format!("{:?} could be one node or several", excerpt(name)),
        None if weights.is_some_and(|it| it.values().all(is_third_node)) => {
            "the last number could be a weight, or a second neighbour".to_owned()
        }
        None => return Ok(()),
    };
    Err(draft.refusal(0, doubt, "write lists as `A: B, C`, or give --input-format edges"))
}

/// Whether its rows are like NetworkX's `a b {'weight': 3}`, which would pass for source code.
pub(super) fn has_dictionaries(text: &str) -> bool {
    crate::text::lines(text).take(20).all(|(_, line)| {
        let ends = line.split_once('{').map_or("", |(ends, _)| ends);
        line.ends_with('}')
            && ends.split_whitespace().count() == 2
            && !ends.contains(['=', '<', ':', '('])
    })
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
