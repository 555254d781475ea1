//! Networks in JSON, TOML or source code: each node's neighbours, a list of arcs, or a matrix.

use super::draft::Draft;
use super::holder::{self, unwrapped};
use super::matrix::{Matrix, check_not_square};
use super::object::{ends, set_attributes};
use super::options::{Format, NoArc, ReadOptions};
use super::way::Way;
use super::{WAY_OUT, doubt};
use crate::read::{FROM, ReadError, Result, Row, Value, has_word, is_number, statements};

/// A list with one of these in its name has an arc for each item.
const ARCS: &[&str] =
    &["edges", "edge", "links", "arcs", "roads", "flights", "times", "connections"];

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let (statements, options) = (statements(text, &mut draft.notes)?, draft.options);
    if statements.iter().all(|(key, value)| key.text() == Some("") && has_ends(options, value)) {
        let mut json_lines = Reader { draft, way: None, nodes: 0 };
        return statements.iter().try_for_each(|(_, arc)| json_lines.arc(arc));
    }
    let (Some(network), way) = holder::find(&statements, draft)? else { return Ok(()) };
    let mut reader = Reader { nodes: draft.network.len(), draft, way };
    match network.value.map() {
        Some(_) => reader.dictionary(network.value),
        None => reader.list(network.value, has_word(network.name, ARCS)),
    }
}

struct Reader<'d, 'o> {
    draft: &'d mut Draft<'o>,
    /// What the text says of all its arcs.
    way: Option<Way>,
    /// How many nodes a list has declared. If any, an arc may have no other.
    nodes: usize,
}

impl Reader<'_, '_> {
    /// A matrix or a node's neighbours say which way each arc goes, and may have the way back too.
    fn way_by_node(&self) -> Way {
        if self.way == Some(Way::Two) { Way::TwoUnlessWritten } else { Way::One }
    }

    fn dictionary(&mut self, map: &Value<'_>) -> Result<()> {
        let options = self.draft.options;
        if map.named().all(|(_, it)| has_ends(options, it)) || is_table_by_columns(options, map) {
            let doubt = "these keys could be nodes, or the rows or columns of a table of arcs";
            return Err(ReadError::doubt(map.line, doubt, WAY_OUT));
        }
        let lists = map.map().into_iter().flatten().map(|(key, it)| Ok((name(key)?, it)));
        self.neighbours(&lists.collect::<Result<Vec<_>>>()?)?;
        // With an entry from every node to every other, it may be a matrix. pandas saves those
        // with their diagonal, and column by column.
        let size = self.draft.network.len();
        let fewest = map.named().map(|(_, list)| list.named().count()).min().unwrap_or(0);
        let is_complete = map.named().count() == size && fewest >= (size - 1).max(2);
        if is_complete && self.draft.no_arc == NoArc::Unsaid {
            doubt::add_stand_ins(self.draft, |_| map.line);
        }
        if is_complete && fewest == size && self.way.is_none() && options.is_directed.is_none() {
            doubt::add_reversal(self.draft, map.line);
        }
        Ok(())
    }

    /// Reads a list of lists as a matrix if that is chosen or it can be nothing else, and says whether
    /// it did. Its nodes are those that the draft has, if it has any.
    fn matrix(&mut self, line: usize, lists: &[Value<'_>]) -> Result<bool> {
        let (way, draft) = (self.way_by_node(), &mut *self.draft);
        let matrix = Matrix { line, size: lists.len(), names: None };
        let mut rows = lists
            .iter()
            .map(|it| Ok(Row::new(it.line, it.texts().ok_or_else(|| it.is_not("a row"))?)));
        let is_full = |row: Result<Row<'_>>| row.is_ok_and(|row| row.fields.len() == lists.len());
        let top = || Vec::from_iter(rows.clone().take(Row::TOP).flatten());
        let is_matrix = draft.options.format == Some(Format::Matrix)
            || lists.len() > 1 && rows.clone().all(is_full) && matrix.fits(&top(), draft)?;
        if is_matrix {
            let names =
                (self.nodes > 0).then(|| draft.network.names().map(str::to_owned).collect());
            Matrix { names, ..matrix }.read(&mut rows, way, draft)?;
        }
        Ok(is_matrix)
    }

    fn list(&mut self, list: &Value<'_>, is_named_arcs: bool) -> Result<()> {
        let items = list.list().unwrap_or_default();
        let chosen = self.draft.options.format.filter(|&format| format != Format::Dictionary);
        let chosen = chosen.or(is_named_arcs.then_some(Format::Edges));
        let is_place = |text: &&str| text.parse().is_ok_and(|place: usize| place < items.len());
        let has_places = |it: &Value<'_>| it.texts().is_some_and(|all| all.iter().all(is_place));
        let has_pairs =
            |it: &Value<'_>| it.list().is_some_and(|it| it.iter().all(|it| it.list().is_some()));
        if chosen.is_none_or(|it| it == Format::Matrix) && self.matrix(list.line, items)? {
            Ok(())
        } else if chosen.map_or_else(|| items.iter().all(has_pairs), |it| it == Format::Adjacency) {
            let places = Vec::from_iter((0..items.len()).map(|place| place.to_string()));
            self.neighbours(&Vec::from_iter(places.iter().map(String::as_str).zip(items)))
        } else if chosen.is_none() && items.len() > 1 && items.iter().all(has_places) {
            let doubt =
                "each inner list could be an arc, or the neighbours of the node in its place";
            Err(ReadError::doubt(list.line, doubt, "choose with --input-format edges or adjacency"))
        } else {
            items.iter().try_for_each(|item| self.arc(item))
        }
    }

    fn arc(&mut self, item: &Value<'_>) -> Result<()> {
        const ARC: &str = "an arc: from, to and perhaps a weight; --columns names other keys";
        let object = unwrapped(item, FROM);
        let (from, to, data, way) = match (item.list(), ends(self.draft.options, object)) {
            (Some([one, other]), _)
                if matches!(
                    [one, other].map(Value::text),
                    [Some("from"), Some("to")] | [Some("to"), Some("from")]
                ) =>
            {
                return Err(item.is_not("an arc, not a header"));
            }
            (Some([from, to]), _) => (from, to, None, Way::Unstated),
            (Some([from, to, weight]), _) => (from, to, Some(weight), Way::Unstated),
            (_, [Some(from), Some(to)]) => (from, to, Some(object), Way::One),
            _ => return Err(item.is_not(ARC)),
        };
        self.add(to.line, [name(from)?, name(to)?], data, self.way.unwrap_or(way))
    }

    /// Each node, with a dictionary or a list of its neighbours.
    fn neighbours(&mut self, lists: &[(&str, &Value<'_>)]) -> Result<()> {
        check_node_comes_first(lists)?;
        let lengths = lists.iter().map(|(_, list)| list.texts().map_or(0, |names| names.len()));
        check_not_square(lists.first().map_or(1, |it| it.1.line), &Vec::from_iter(lengths))?;
        lists.iter().try_for_each(|&(node, list)| self.neighbours_of(node, list))
    }

    fn neighbours_of(&mut self, node: &str, list: &Value<'_>) -> Result<()> {
        self.draft.node(list.line, node)?;
        let way = self.way_by_node();
        if let Some(entries) = list.map() {
            return entries
                .iter()
                .try_for_each(|(to, it)| self.add(to.line, [node, name(to)?], Some(it), way));
        } else if let Some(names) = list.texts() {
            // In `{"A": ["B", 3]}` the 3 is no node.
            if let Some(number) = names.iter().find(|it| is_number(it) && !is_number(node)) {
                return Err(ReadError::expected(list.line, "a node's name", number));
            }
            return names
                .iter()
                .try_for_each(|to| self.add(list.line, [node, to.trim()], None, way));
        }
        let items =
            list.list().ok_or_else(|| list.is_not("a node's neighbours").advising(WAY_OUT))?;
        for item in items {
            let (to, data) = match (item.list(), item.map(), ends(self.draft.options, item)[1]) {
                (_, _, Some(to)) => (to, item),
                (Some([to, weight]), ..) | (_, Some([(to, weight)]), _) => (to, weight),
                _ => return Err(item.is_not("a neighbour and its weight")),
            };
            self.add(to.line, [node, name(to)?], Some(data), way)?;
        }
        Ok(())
    }

    /// `data` is a weight, or an object that may have one.
    fn add(
        &mut self,
        line: usize,
        ends: [&str; 2],
        data: Option<&Value<'_>>,
        way: Way,
    ) -> Result<()> {
        let arc = self.draft.add(line, ends, data.and_then(Value::text), way)?;
        if (1..self.draft.network.len()).contains(&self.nodes) {
            let doubt = "this arc has an end that is not among the nodes, and may count places in their list";
            return Err(ReadError::doubt(line, doubt, "give the ends by their ids"));
        }
        match data.filter(|it| it.text().is_none() && !it.is_empty()) {
            Some(object) if object.map().is_some() => set_attributes(self.draft, arc, line, object),
            Some(list) => Err(list.is_not("a weight")),
            None => Ok(()),
        }
    }
}

fn name<'s>(value: &'s Value<'_>) -> Result<&'s str> {
    value.text().map(str::trim).ok_or_else(|| value.is_not("a name or a number").advising(WAY_OUT))
}

fn has_ends(options: &ReadOptions, object: &Value<'_>) -> bool {
    ends(options, object).iter().all(|end| end.and_then(Value::text).is_some())
}

/// Refuses pairs of which only the second numbers are all nodes. Code that uses a heap has the
/// weight first.
fn check_node_comes_first(lists: &[(&str, &Value<'_>)]) -> Result<()> {
    let items = lists.iter().flat_map(|(_, list)| list.list().unwrap_or_default());
    let pairs = items.filter_map(|item| <[&str; 2]>::try_from(item.texts()?).ok());
    if pairs.clone().next().is_none() {
        return Ok(());
    }
    let nodes = foldhash::HashSet::from_iter(lists.iter().map(|&(node, _)| node));
    let are_nodes = |at: usize| pairs.clone().all(|pair| nodes.contains(pair[at]));
    if are_nodes(1) && !are_nodes(0) {
        let doubt = "each pair could be a node and a weight, or a weight and a node";
        let way_out = "write the node first, and give every node a list";
        return Err(ReadError::doubt(lists[0].1.line, doubt, way_out));
    }
    Ok(())
}

/// Nodes may be called `source` and `target` too, but some node then leads to the target.
fn is_table_by_columns(options: &ReadOptions, map: &Value<'_>) -> bool {
    let [Some(_), Some(to)] = ends(options, map) else { return false };
    let target = map.named().find(|entry| std::ptr::eq(entry.1, to)).map(|entry| entry.0);
    let leads_there = |list: &Value<'_>| {
        let items = list.list().unwrap_or_default().iter().map(Value::text);
        items.chain(list.named().map(|it| Some(it.0))).any(|it| it.is_none() || it == target)
    };
    !map.named().any(|(_, list)| leads_there(list))
}
