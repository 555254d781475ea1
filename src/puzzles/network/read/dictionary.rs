//! Networks in JSON, TOML or source code: each node's neighbours, a list of arcs, or a matrix.

use super::super::Node;
use super::draft::Draft;
use super::holder::{self, unwrapped};
use super::lists::{self, Items};
use super::matrix::{self, is_matrix};
use super::object::{ends, set_attributes};
use super::options::Format;
use super::ways::Way;
use crate::read::{FROM, Field, ReadError, Result, Row, Value, has_word, statements};

/// A list with one of these in its name has an arc for each item.
const ARCS: &[&str] =
    &["edges", "edge", "links", "arcs", "roads", "flights", "times", "connections"];

/// Says whether the text has stated which ways all its arcs go.
pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<bool> {
    let (statements, options) = (statements(text, &mut draft.notes)?, draft.options);
    let has_ends =
        |object| ends(options, object).iter().all(|end| end.and_then(Value::text).is_some());
    if statements.iter().all(|(key, value)| key.text() == Some("") && has_ends(value)) {
        return statements.iter().try_for_each(|(_, line)| arc(line, draft)).map(|()| false);
    }
    let (Some(network), way) = holder::find(&statements, draft)? else { return Ok(false) };
    let declared = draft.network.len() as u32;
    match network.value.map() {
        Some(_) => dictionary(network.value, draft)?,
        None => list(network, draft)?,
    }
    let is_undeclared =
        |&(from, to, _): &(Node, Node, _)| declared > 0 && from.max(to).0 >= declared;
    if let Some(arc) = draft.network.arcs.iter().position(is_undeclared) {
        let doubt =
            "this arc has an end that is not among the nodes, and may count places in their list";
        return Err(ReadError::doubt(
            draft.lines[arc] as usize,
            doubt,
            "give the ends by their ids",
        ));
    } else if let Some(way) = way {
        // A matrix and a node's neighbours have the ways back too.
        draft.ways.fill(if way == Way::Two { Way::TwoUnlessWritten } else { way });
    }
    draft.may_be_transposed &= way.is_none() && options.is_directed.is_none();
    Ok(way.is_some())
}

fn dictionary(map: &Value<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let lists = map.map().into_iter().flatten().map(|(key, it)| Ok((name(key)?, it)));
    let lists = lists.collect::<Result<Vec<_>>>()?;
    neighbours(&lists, draft)?;
    // With an entry from every node to every other, it may be a matrix. pandas saves those
    // with their diagonal, and column by column.
    let (size, fewest) = (draft.network.len(), lists.iter().map(|it| it.1.named().count()).min());
    let is_complete = lists.len() == size && fewest >= Some((size - 1).max(2));
    draft.may_have_stand_ins = is_complete && draft.options.no_arc.is_none();
    draft.may_be_transposed = is_complete && fewest == Some(size);
    Ok(())
}

fn list(Field { name, value, .. }: Field<'_, '_>, draft: &mut Draft<'_>) -> Result<()> {
    let (items, size) = value.list().map_or((&[][..], 0), |items| (items, items.len()));
    let mut rows =
        items.iter().map(|it| Ok(Row::new(it.line, it.texts().ok_or_else(|| it.is_not("a row"))?)));
    let top = Vec::from_iter(rows.clone().take(Row::TOP).flatten());
    let is_square =
        || size > 1 && rows.clone().all(|row| row.is_ok_and(|it| it.fields.len() == size));
    let is_place = |text: &&str| text.parse().is_ok_and(|place: usize| place < size);
    let has_places = |it: &Value<'_>| it.texts().is_some_and(|all| all.iter().all(is_place));
    let has_pairs =
        |it: &Value<'_>| it.list().is_some_and(|it| it.iter().all(|it| it.list().is_some()));
    let format = match draft.options.format.filter(|&format| format != Format::Dictionary) {
        Some(chosen) => chosen,
        None if has_word(name, ARCS) => Format::Edges,
        None if is_square() && is_matrix(&top, size, false, draft.options)? => Format::Matrix,
        None if items.iter().all(has_pairs) => Format::Adjacency,
        None if size > 1 && items.iter().all(has_places) => {
            let doubt =
                "each inner list could be an arc, or the neighbours of the node in its place";
            return Err(ReadError::doubt(
                value.line,
                doubt,
                "choose with --input-format edges or adjacency",
            ));
        }
        None => Format::Edges,
    };
    match format {
        Format::Matrix => matrix::read(value.line, size, &mut rows, draft),
        Format::Adjacency => {
            let places = Vec::from_iter((0..size).map(|place| place.to_string()));
            neighbours(&Vec::from_iter(places.iter().map(String::as_str).zip(items)), draft)
        }
        _ => items.iter().try_for_each(|item| arc(item, draft)),
    }
}

fn arc(item: &Value<'_>, draft: &mut Draft<'_>) -> Result<()> {
    let object = unwrapped(item, FROM);
    let (from, to, data, way) = match (item.list(), ends(draft.options, object)) {
        (Some([from, to]), _) => (from, to, None, Way::Unstated),
        (Some([from, to, weight]), _) => (from, to, Some(weight), Way::Unstated),
        (_, [Some(from), Some(to)]) => (from, to, Some(object), Way::One),
        _ => {
            return Err(
                item.is_not("an arc: from, to and perhaps a weight; --columns names other keys")
            );
        }
    };
    match [name(from)?, name(to)?] {
        ["from", "to"] | ["to", "from"] if data.is_none() => {
            Err(item.is_not("an arc, not a header"))
        }
        names => add(to.line, names, data, way, draft),
    }
}

/// Each node, with a dictionary or a list of its neighbours.
fn neighbours(lists: &[(&str, &Value<'_>)], draft: &mut Draft<'_>) -> Result<()> {
    let (options, mut heads, mut items) = (draft.options, Vec::new(), Items::Marked);
    for &(node, list) in lists {
        heads.push(draft.node(list.line, node)?);
        let mut add = |line, to: &str, data| add(line, [node, to], data, Way::One, draft);
        if let Some(entries) = list.map() {
            entries.iter().try_for_each(|(to, data)| add(to.line, name(to)?, Some(data)))?;
        } else if let Some(names) = list.texts().filter(|names| !names.is_empty()) {
            items = Items::Bare;
            names.iter().try_for_each(|to| add(list.line, to.trim(), None))?;
        } else {
            for item in list.list().ok_or_else(|| list.is_not("a node's neighbours"))? {
                let (to, data) = match (item.list(), item.map(), ends(options, item)[1]) {
                    (_, _, Some(to)) => (to, item),
                    (Some([to, weight]), ..) | (_, Some([(to, weight)]), _) => (to, weight),
                    _ => return Err(item.is_not("a neighbour and its weight")),
                };
                items = if item.texts().is_some() { items.min(Items::Pairs) } else { items };
                add(to.line, name(to)?, Some(data))?;
            }
        }
    }
    lists::check(draft, &heads, items)
}

/// `data` is a weight, or an object that may have one.
fn add(
    line: usize,
    ends: [&str; 2],
    data: Option<&Value<'_>>,
    way: Way,
    draft: &mut Draft<'_>,
) -> Result<()> {
    let arc = draft.add(line, ends, data.and_then(Value::text), way)?;
    match data.filter(|it| it.text().is_none() && !it.is_empty()) {
        Some(object) if object.map().is_some() => set_attributes(draft, arc, object),
        Some(list) => Err(list.is_not("a weight")),
        None => Ok(()),
    }
}

fn name<'s>(value: &'s Value<'_>) -> Result<&'s str> {
    value.text().map(str::trim).ok_or_else(|| value.is_not("a name or a number"))
}
