//! Finding the one network among the statements of a paste, or the keys of a JSON document.

use super::draft::Draft;
use super::ways::{Way, WayField};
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
    let (mut network, mut way, options) = (None, None, draft.options);
    let stated_way = |(name, value): (&str, &Value<'_>)| {
        let field = WayField::of(name, value.text().into_iter())?;
        Some(field.read(value.line, value.text()?, options))
    };
    for field @ Field { name, value, .. } in all {
        if is_named(name, &["nodes"]) && value.text().is_none() {
            declare(value, draft)?;
        } else if !may_have_arcs(field) || has_arcs && is_named(name, ABOUT) {
            let said = [(name, value)].into_iter().chain(value.named()).find_map(stated_way);
            way = said.transpose()?.or(way);
            value.has_number().then(|| draft.notes.skip(value.line));
        } else if let Some(first) = network.replace(field) {
            return Err(if is_list_of_arcs((name, value)) { first } else { field }.is_unused());
        }
    }
    Ok((network, way))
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

/// A single value has none, nor a list of words, nor a heuristic.
fn may_have_arcs(Field { name, value, .. }: Field<'_, '_>) -> bool {
    value.text().is_none()
        && !is_heuristic(name, value)
        && (value.has_number() || value.texts().is_none())
}

fn is_heuristic(name: &str, value: &Value<'_>) -> bool {
    has_word(name, &["h", "heuristic", "heuristics", "estimates"])
        && value.map().is_some()
        && value.named().all(|(_, it)| it.text().is_some())
}

/// Whether a dictionary has a network under one of its keys, and so is not itself one. A node may be
/// called `network` too, but it then has other nodes beside it, or weights or names directly under it.
pub(super) fn is_holder(value: &Value<'_>) -> bool {
    let is_aside =
        |name, it| is_named(name, &["nodes", "options", "data"]) || is_heuristic(name, it);
    let mut bracketed =
        value.named().filter(|&(name, it)| it.text().is_none() && !is_aside(name, it));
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
