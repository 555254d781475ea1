//! Finding the one network among the statements of a paste, or the keys of a JSON document.

use super::draft::Draft;
use super::way::{Way, WayField, WayReader};
use crate::read::{Entry, Field, Result, Value, check_written_once, fields, has_word, is_named};

/// The keys under which a whole network may stand.
const NETWORK: &[&str] = &["graph", "network", "adjacency", "adj", "matrix", "elements"];

/// Beside a list of arcs, these only describe the graph.
const ABOUT: &[&str] = &["graph", "data", "metadata", "meta", "attributes"];

/// Gives the field that has the arcs, and what the text says of their ways. Any list of nodes goes
/// into the draft.
pub(super) fn find<'s, 'a>(
    statements: &'s [Entry<'a>],
    draft: &mut Draft<'_>,
) -> Result<(Option<Field<'s, 'a>>, Option<Way>)> {
    check_written_once(statements)?;
    let all = fields(statements, &|field| field.name == "options" || is_holder(field.value));
    let has_arcs = all.iter().any(|field| is_list_of_arcs((field.name, field.value)));
    // A whole graph's `type` has nothing to do with those of its arcs, so it has a reader of its own.
    let (mut network, mut way, mut ways) = (None, None, WayReader::default());
    let mut stated_way = |name: &str, value: &Value<'_>| {
        let field = WayField::named(name).zip(value.text());
        field.map_or(Ok(None), |(field, text)| ways.read(field, value.line, text))
    };
    for field @ Field { name, value, .. } in all {
        if value.text().is_some() {
            way = stated_way(name, value)?.or(way);
            value.has_number().then(|| draft.notes.skip(value.line));
        } else if is_named(name, &["nodes"]) {
            declare(value, draft)?;
        } else if !may_have_arcs(field) || has_arcs && is_named(name, ABOUT) {
            for (name, inner) in value.named() {
                way = way.or(stated_way(name, inner)?);
            }
            value.has_number().then(|| draft.notes.skip(value.line));
        } else if let Some(first) = network.replace(field) {
            let other = if is_list_of_arcs((name, value)) { first } else { field };
            return Err(other.is_unused("give one list of arcs, each with its weight"));
        }
    }
    draft.is_way_stated = way.is_some();
    ways.finish(draft.options).map(|()| (network, way))
}

/// Cytoscape puts all that an element has under `data`.
pub(super) fn unwrapped<'s, 'a>(element: &'s Value<'a>, key: &[&str]) -> &'s Value<'a> {
    element.get(&["data"]).filter(|data| data.get(key).is_some()).unwrap_or(element)
}

/// Where nodes have no ids, as in D3, arcs count their places.
fn declare(nodes: &Value<'_>, draft: &mut Draft<'_>) -> Result<()> {
    for node in nodes.list().unwrap_or_default().iter().map(|node| unwrapped(node, &["id"])) {
        if let Some(id) = node.get(&["id", "key"]).unwrap_or(node).text() {
            draft.node(node.line, id.trim())?;
        }
    }
    Ok(())
}

/// A list of words has none, and nor has a heuristic.
fn may_have_arcs(Field { name, value, .. }: Field<'_, '_>) -> bool {
    let is_flat = || value.map().is_some() && value.named().all(|(_, it)| it.text().is_some());
    let is_heuristic = has_word(name, &["h", "heuristic", "heuristics", "estimates"]) && is_flat();
    !is_heuristic && (value.has_number() || value.texts().is_none())
}

/// Whether a dictionary has a network under one of its keys, and so is not itself one. A node may be
/// called `network` too, but it then has other nodes beside it, or weights or names directly under it.
fn is_holder(value: &Value<'_>) -> bool {
    let is_aside = |name| is_named(name, &["nodes", "options", "data"]);
    let mut bracketed = value.named().filter(|(name, it)| it.text().is_none() && !is_aside(name));
    let holds_network = |(name, inner): (&str, &Value<'_>)| {
        let mut items = inner.named().map(|it| it.1).chain(inner.list().unwrap_or_default());
        is_named(name, NETWORK)
            && (items.all(|it| it.text().is_none()) || inner.named().any(is_list_of_arcs))
    };
    value.named().any(is_list_of_arcs)
        || bracketed.next().is_some_and(holds_network) && bracketed.next().is_none()
}

/// A node may be called `links` too, but its neighbours are then names.
fn is_list_of_arcs((name, value): (&str, &Value<'_>)) -> bool {
    value.list().is_some_and(|arcs| arcs.iter().all(|arc| arc.text().is_none()))
        && is_named(name, &["edges", "links", "arcs"])
}
