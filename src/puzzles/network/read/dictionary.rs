//! Networks in JSON, TOML or source code: each node's neighbours, a list of arcs, or a matrix.

use super::super::Node;
use super::columns::{column, others};
use super::draft::Draft;
use super::holder::{self, is_holder, unwrapped};
use super::lists::{self, Items};
use super::matrix::{self, is_matrix};
use super::object::{ends, set_attributes};
use super::options::{Format, ReadOptions};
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
    // A lone object may have a trip's start and goal beside its network.
    let is_document =
        matches!(&statements[..], [(_, only)] if only.named().any(|it| it.1.text().is_none()));
    if !is_document && statements.iter().all(|(key, it)| key.text() == Some("") && has_ends(it)) {
        return statements.iter().try_for_each(|(_, line)| arc(line, draft)).map(|()| false);
    }
    let (Some(network), way) = holder::find(&statements, draft)? else { return Ok(false) };
    let declared = draft.network.len() as u32;
    let format = format_of(network, draft.options)?;
    let items = network.value.list().unwrap_or_default();
    match format {
        Format::Dictionary => dictionary(network.value, draft)?,
        Format::Matrix => matrix::read(network.value.line, items.len(), &mut rows(items), draft)?,
        Format::Adjacency => {
            let places = Vec::from_iter((0..items.len()).map(|place| place.to_string()));
            neighbours(&Vec::from_iter(places.iter().map(String::as_str).zip(items)), draft)?;
        }
        _ => items.iter().try_for_each(|item| arc(item, draft))?,
    }
    let is_undeclared =
        |&(from, to, _): &(Node, Node, _)| declared > 0 && from.max(to).0 >= declared;
    if let Some(arc) = draft.network.arcs.iter().position(is_undeclared) {
        let doubt =
            "this arc has an end that is not among the nodes, and may count places in their list";
        return Err(draft.refusal(arc, doubt, "give the ends by their ids"));
    } else if let Some(way) = way {
        // A matrix and a node's neighbours have the ways back too.
        draft.ways.fill(if way == Way::Two && format != Format::Edges {
            Way::TwoUnlessWritten
        } else {
            way
        });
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
    draft.may_have_stand_ins = is_complete;
    draft.may_be_transposed = is_complete && fewest == Some(size);
    Ok(())
}

fn rows<'s>(items: &'s [Value<'_>]) -> impl Iterator<Item = Result<Row<'s>>> {
    items.iter().map(|it| Ok(Row::new(it.line, it.texts().ok_or_else(|| it.is_not("a row"))?)))
}

fn format_of(Field { name, value, .. }: Field<'_, '_>, options: &ReadOptions) -> Result<Format> {
    let (items, size) = value.list().map_or((&[][..], 0), |items| (items, items.len()));
    let top = || Vec::from_iter(rows(items).take(Row::TOP).flatten());
    let is_square =
        || size > 1 && rows(items).all(|row| row.is_ok_and(|it| it.fields.len() == size));
    let is_place = |text: &&str| text.parse().is_ok_and(|place: usize| place < size);
    let has_places = |it: &Value<'_>| it.texts().is_some_and(|all| all.iter().all(is_place));
    let has_pairs =
        |it: &Value<'_>| it.list().is_some_and(|it| it.iter().all(|it| it.list().is_some()));
    Ok(match options.format {
        _ if value.map().is_some() => Format::Dictionary,
        Some(chosen @ (Format::Matrix | Format::Adjacency | Format::Edges)) => chosen,
        _ if has_word(name, ARCS) => Format::Edges,
        _ if is_square() && is_matrix(&top(), size, false, options)? => Format::Matrix,
        _ if items.iter().all(has_pairs) => Format::Adjacency,
        _ if size > 1 && items.iter().all(has_places) => {
            let doubt =
                "each inner list could be an arc, or the neighbours of the node in its place";
            let way_out = "choose with --input-format edges or adjacency";
            return Err(ReadError::doubt(value.line, doubt, way_out));
        }
        _ => Format::Edges,
    })
}

fn arc(item: &Value<'_>, draft: &mut Draft<'_>) -> Result<()> {
    if let Some(names) = &draft.options.ends
        && let [Some(from), Some(to)] = names.each_ref().map(|name| column(None, name))
        && let Some(fields) = item.texts()
    {
        let field =
            |at: usize| fields.get(at).copied().ok_or_else(|| item.is_not("all of --columns"));
        let arc = draft.add(item.line, [field(from)?, field(to)?], None, Way::One)?;
        let mut weight = others(None, [from, to], draft.options)?.into_iter();
        return weight.try_for_each(|(at, name)| {
            draft.attributes.set(item.line, arc, &name, Some(field(at)?))
        });
    }
    let object = unwrapped(item, FROM);
    let (from, to, data, way) = match (item.list(), ends(draft.options, object)) {
        (Some([from, to]), _) => (from, to, None, Way::Unstated),
        (Some([from, to, weight]), _) => (from, to, Some(weight), Way::Unstated),
        (_, [Some(from), Some(to)]) if !is_holder(object) => (from, to, Some(object), Way::One),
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
    let (options, mut heads, mut items) = (draft.options, Vec::new(), Items::default());
    for &(node, list) in lists {
        heads.push(draft.node(list.line, node)?);
        let mut add = |line, to: &str, data| add(line, [node, to], data, Way::One, draft);
        if let Some(entries) = list.map() {
            entries.iter().try_for_each(|(to, data)| add(to.line, name(to)?, Some(data)))?;
        } else if let Some(names) = list.texts().filter(|names| !names.is_empty()) {
            items.has_bare = true;
            names.iter().try_for_each(|to| add(list.line, to.trim(), None))?;
        } else {
            for item in list.list().ok_or_else(|| list.is_not("a node's neighbours"))? {
                let (to, data) = match (item.list(), item.map(), ends(options, item)[1]) {
                    (_, _, Some(to)) => (to, item),
                    (Some([to, weight]), ..) | (_, Some([(to, weight)]), _) => (to, weight),
                    _ => return Err(item.is_not("a neighbour and its weight")),
                };
                items.has_pairs |= item.texts().is_some();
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
