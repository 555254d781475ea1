//! Networks in JSON, TOML or source code: each node's neighbours, a list of arcs, or a matrix.

use super::super::Node;
use super::draft::Draft;
use super::matrix::Matrix;
use super::names::{WEIGHT, WayField};
use super::object::{Entry, ends, entries, set_attributes};
use super::options::Format;
use super::way::Way;
use crate::read::{FROM, ReadError, Result, Value, has_word, is_named, is_number, literals};
use crate::text::excerpt;

/// The keys of a list of arcs.
const ARCS: &[&str] = &["edges", "links", "arcs"];

/// The keys under which a whole network may stand.
const NETWORK_KEYS: &[&str] = &["graph", "network", "adjacency", "adj", "matrix", "elements"];

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    if let Some(matrix) = Matrix::of_json(text, draft.options)? {
        return matrix.add_to(draft, Way::One);
    }
    let examples = literals(text, &mut draft.notes)?;
    let statements = examples.iter().flatten();
    let entries = statements
        .map(|(name, value)| (name.as_ref().and_then(Value::text).unwrap_or_default(), value));
    let (entries, mut reader) = (Vec::from_iter(entries), Reader { draft, way: None, nodes: None });
    match entries.iter().all(|(name, value)| name.is_empty() && has_ends(reader.draft, value)) {
        true => entries.iter().try_for_each(|(_, arc)| reader.arc(arc)), // JSON Lines.
        false => reader.holder(&entries, true),
    }
}

fn name<'s>(value: &'s Value<'_>) -> Result<&'s str> {
    value.text().map(str::trim).ok_or_else(|| value.is_not("a name or a number"))
}

/// Cytoscape puts all that an element has under `data`.
fn unwrapped<'s, 'a>(element: &'s Value<'a>, key: &[&str]) -> &'s Value<'a> {
    element.get(&["data"]).filter(|data| data.get(key).is_some()).unwrap_or(element)
}

struct Reader<'d, 'o> {
    draft: &'d mut Draft<'o>,
    /// What the text says of all its arcs.
    way: Option<Way>,
    /// How many nodes a list has declared. An arc may then have no other.
    nodes: Option<usize>,
}

impl Reader<'_, '_> {
    /// The statements of a text, or an object with a network under one of its keys.
    fn holder(&mut self, all: &[Entry<'_, '_>], is_top: bool) -> Result<()> {
        let options =
            all.iter().filter(|(name, _)| *name == "options").flat_map(|(_, it)| entries(it));
        for (name, value) in all.iter().copied().chain(options) {
            match (value.text(), WayField::named(name)) {
                (Some(text), Some(field)) => self.way = field.read(value.line, text)?.or(self.way),
                (Some(_), None) if is_top && value.has_number() => {
                    self.draft.notes.skip(value.line)
                }
                _ => {}
            }
        }
        let arcs = all.iter().find(|entry| is_list_of_arcs(entry));
        let is_network = |entry: &&Entry<'_, '_>| entry.1.text().is_none() && !is_aside(entry);
        let mut candidates = all.iter().filter(is_network);
        let network = match arcs.filter(|_| !is_top) {
            Some(arcs) => {
                let mut others = candidates.filter(|it| !std::ptr::eq(*it, arcs));
                others.try_for_each(|other| self.skip_beside(arcs.1, other))?;
                Some(arcs)
            }
            None => match (candidates.next(), candidates.next()) {
                (_, Some((_, second))) => {
                    return Err(second.is_not("one network, with no other list beside it"));
                }
                (only, None) => only,
            },
        };
        let changes = |(name, value): &&Entry<'_, '_>| {
            value.text().is_some() && network.is_some_and(|it| name.split('.').next() == Some(it.0))
        };
        if let Some((_, change)) = all.iter().find(changes).filter(|it| !it.0.is_empty()) {
            let doubt = "this changes the network after it is written";
            return Err(ReadError::doubt(change.line, doubt, "put the arc in with the others"));
        }
        for (_, nodes) in all.iter().filter(|(name, _)| is_named(name, &["nodes"])) {
            self.declare(nodes)?;
        }
        network.map_or(Ok(()), |&(name, value)| self.network(name, value))
    }

    /// Beside its arcs, node-link JSON says much about the graph. That is skipped, unless it could be
    /// more arcs or their weights.
    fn skip_beside(&mut self, arcs: &Value<'_>, &(name, value): &Entry<'_, '_>) -> Result<()> {
        let items = value.list().unwrap_or_default();
        let is_arc = |it: &Value<'_>| it.list().is_some() || ends(self.draft, it)[0].is_some();
        let is_one_to_an_arc =
            !items.is_empty() && arcs.list().is_some_and(|it| it.len() == items.len());
        let may_weigh = is_one_to_an_arc || is_named(name.trim_end_matches('s'), WEIGHT);
        if items.first().is_some_and(is_arc) || may_weigh && value.has_number() {
            let doubt = format!("{:?} could hold more arcs, or their weights", excerpt(name));
            return Err(ReadError::doubt(
                value.line,
                doubt,
                "give one list of arcs, each with its weight",
            ));
        } else if value.has_number() {
            self.draft.notes.skip(value.line);
        }
        Ok(())
    }

    /// Where nodes have no ids, as in D3, arcs count their places.
    fn declare(&mut self, nodes: &Value<'_>) -> Result<()> {
        let nodes = nodes.list().unwrap_or_default().iter().map(|node| unwrapped(node, &["id"]));
        for id in
            nodes.filter_map(|node| node.text().map(|_| node).or_else(|| node.get(&["id", "key"])))
        {
            self.draft.node(id.line, name(id)?)?;
            self.nodes = Some(self.draft.network.len());
        }
        Ok(())
    }

    fn network(&mut self, called: &str, value: &Value<'_>) -> Result<()> {
        if let Some(nodes) = value.map() {
            let mut all = entries(value);
            // Beside its elements, Cytoscape's `data` is about the whole graph.
            if all.iter().any(|entry| entry.0 == "elements" && holds_network(entry)) {
                all.retain(|entry| entry.0 != "data");
            }
            let mut bracketed =
                all.iter().filter(|entry| entry.1.text().is_none() && !is_aside(entry));
            let has_holder =
                bracketed.next().is_some_and(holds_network) && bracketed.next().is_none();
            if has_holder || all.iter().any(is_list_of_arcs) {
                return self.holder(&all, false);
            } else if let Some(matrix) = Matrix::of_dictionaries(nodes, self.draft.options)? {
                return self.matrix(matrix);
            } else if all.iter().all(|(_, it)| has_ends(self.draft, it)) {
                return all.iter().try_for_each(|(_, arc)| self.arc(arc));
            } else if is_table_by_columns(self.draft, value) {
                let doubt = "these keys could be nodes, or the columns of a table of arcs";
                return Err(ReadError::doubt(value.line, doubt, super::WAY_OUT));
            }
            return nodes.iter().try_for_each(|(node, list)| self.neighbours(name(node)?, list));
        }
        let items = value.list().unwrap_or_default();
        let chosen = self.draft.options.format.filter(|&format| format != Format::Dictionary);
        let is_named_arcs = has_word(
            called,
            &["edges", "edge", "links", "arcs", "roads", "flights", "times", "connections"],
        );
        if chosen.map_or(!is_named_arcs, |format| format == Format::Matrix)
            && let Some(matrix) = Matrix::of_lists(value, self.draft.options)?
        {
            return self.matrix(matrix);
        }
        let is_place =
            |it: &Value<'_>| it.number().is_ok_and(|it| (0..items.len() as i64).contains(&it));
        let has_pairs =
            |it: &Value<'_>| it.list().is_some_and(|it| it.iter().all(|it| it.list().is_some()));
        if chosen
            .map_or(!is_named_arcs && items.iter().all(has_pairs), |it| it == Format::Adjacency)
        {
            (0..)
                .zip(items)
                .try_for_each(|(node, list): (u32, _)| self.neighbours(&node.to_string(), list))
        } else if chosen.is_none()
            && !is_named_arcs
            && items.len() > 1
            && items.iter().all(|it| it.list().is_some_and(|it| it.iter().all(is_place)))
        {
            let doubt =
                "each inner list could be an arc, or the neighbours of the node in its place";
            Err(ReadError::doubt(
                value.line,
                doubt,
                "choose with --input-format edges or adjacency",
            ))
        } else {
            items.iter().try_for_each(|item| self.arc(item))
        }
    }

    /// Its nodes are those that were declared, if any were.
    fn matrix(&mut self, mut matrix: Matrix<'_>) -> Result<()> {
        let network = &self.draft.network;
        let declared = (0..network.len() as u32).filter_map(|at| network.name(Node(at)));
        if self.nodes.is_some() {
            matrix.names.get_or_insert_with(|| declared.map(str::to_owned).collect());
        }
        matrix.add_to(
            self.draft,
            if self.way == Some(Way::Two) { Way::TwoUnlessWritten } else { Way::One },
        )
    }

    fn arc(&mut self, item: &Value<'_>) -> Result<()> {
        let object = unwrapped(item, FROM);
        match (item.list(), ends(self.draft, object)) {
            (Some([from, to]), _) => self.add(name(from)?, to, None, Way::Unstated),
            (Some([from, to, weight]), _) => self.add(name(from)?, to, Some(weight), Way::Unstated),
            (_, [Some(from), Some(to)]) => self.add(name(from)?, to, Some(object), Way::One),
            _ => {
                Err(item
                    .is_not("an arc: from, to and perhaps a weight; --columns names other keys"))
            }
        }
    }

    fn neighbours(&mut self, node: &str, neighbours: &Value<'_>) -> Result<()> {
        self.draft.node(neighbours.line, node)?;
        // A node's neighbours say which way each arc goes, and may have the way back too.
        self.way = self.way.map(|way| if way == Way::Two { Way::TwoUnlessWritten } else { way });
        if let Some(entries) = neighbours.map() {
            return entries
                .iter()
                .try_for_each(|(to, weight)| self.add(node, to, Some(weight), Way::One));
        }
        let is_numeric = |value: &Value<'_>| value.text().is_some_and(is_number);
        for item in neighbours
            .list()
            .ok_or_else(|| neighbours.is_not("a node's neighbours").advising(super::WAY_OUT))?
        {
            let (to, weight) = match (item.list(), item.map(), ends(self.draft, item)[1]) {
                // Code that uses a heap puts the weight first.
                (Some([weight, to]), ..)
                    if is_numeric(weight) && to.text().is_some() && !is_numeric(to) =>
                {
                    (to, Some(weight))
                }
                (_, _, Some(to)) => (to, Some(item)),
                (Some([to, weight]), ..) | (_, Some([(to, weight)]), _) => (to, Some(weight)),
                // In `{"A": ["B", 3]}` the 3 is no node.
                _ if is_numeric(item) && !is_number(node) => {
                    return Err(item.is_not("a node's name"));
                }
                _ => (item, None),
            };
            self.add(node, to, weight, Way::One)?;
        }
        Ok(())
    }

    /// `data` is a weight, or an object that may have one.
    fn add(
        &mut self,
        from: &str,
        to: &Value<'_>,
        data: Option<&Value<'_>>,
        way: Way,
    ) -> Result<()> {
        // NetworkX numbers the parallel arcs of a multigraph.
        if let Some(parallel) = data.and_then(Value::map)
            && parallel.iter().all(|(key, it)| key.number().is_ok() && it.text().is_none())
        {
            return parallel.iter().try_for_each(|(_, it)| self.add(from, to, Some(it), way));
        }
        let (line, weight) = (to.line, data.and_then(Value::text));
        let arc = self.draft.add(line, [from, name(to)?], weight, self.way.unwrap_or(way))?;
        if self.nodes.is_some_and(|count| count < self.draft.network.len()) {
            let doubt = "this arc has an end that is not among the nodes, and may count places in their list";
            return Err(ReadError::doubt(line, doubt, "give the ends by their ids"));
        }
        match data {
            Some(data) if weight.is_none() && data.list().is_some_and(|it| !it.is_empty()) => {
                Err(data.is_not("a weight"))
            }
            Some(data) => set_attributes(self.draft, arc, line, data),
            None => Ok(()),
        }
    }
}

fn has_ends(draft: &Draft<'_>, object: &Value<'_>) -> bool {
    ends(draft, object).iter().all(|end| end.and_then(Value::text).is_some())
}

/// Nodes may be called `source` and `target` too, but some node then leads to the target.
fn is_table_by_columns(draft: &Draft<'_>, object: &Value<'_>) -> bool {
    let [Some(_), Some(to)] = ends(draft, object) else { return false };
    let all = entries(object);
    let target = all.iter().find(|entry| std::ptr::eq(entry.1, to)).map(|entry| entry.0);
    let leads_there = |list: &Value<'_>| {
        let items = list.list().unwrap_or_default().iter();
        let keys = list.map().unwrap_or_default().iter().map(|(key, _)| key);
        items.chain(keys).any(|it| it.text().is_none_or(|name| Some(name) == target))
    };
    !all.iter().any(|(_, list)| leads_there(list))
}

/// A node may be called `links` too, but its neighbours are then names.
fn is_list_of_arcs(&(name, value): &Entry<'_, '_>) -> bool {
    is_named(name, ARCS)
        && value.list().is_some_and(|arcs| arcs.iter().all(|arc| arc.text().is_none()))
}

/// A node may be called `network` too, but it then has weights or names directly under it.
fn holds_network(&(name, value): &Entry<'_, '_>) -> bool {
    let (inner, items) = (entries(value), value.list().unwrap_or_default());
    let is_nested = inner.iter().map(|entry| entry.1).chain(items).all(|it| it.text().is_none());
    is_named(name, NETWORK_KEYS) && (is_nested || inner.iter().any(is_list_of_arcs))
}

/// What stands beside a network and has no arcs.
fn is_aside(&(name, value): &Entry<'_, '_>) -> bool {
    is_named(name, &["nodes", "options"])
        || name == "data" && value.list().is_some_and(<[_]>::is_empty)
}
