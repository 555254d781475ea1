//! GraphML, through `roxmltree`. Nodes go by their `id`, and in our own exports by their `label`.

use super::draft::Draft;
use super::ways::Way;
use crate::read::{Fault, LineCounter, ReadError, Result, ensure_room};
use roxmltree::{Document, Node, ParsingOptions};
use std::collections::{BTreeMap, HashMap};

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<graphml") || text.contains(":graphml"))
}

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    // XML allows nothing before its declaration, but a paste may have empty lines there.
    let xml = text.trim_start();
    let mut lines = LineCounter::new(text);
    let document = parse(xml, &mut lines)?;
    let keys = Keys::of(document.root_element());
    let labels = labels(&document);
    let mut graphs = 0;
    for element in document.descendants().filter(Node::is_element) {
        let written = &xml[element.range()];
        let line = lines.of(written);
        let is_in = |name| element.parent().is_some_and(|parent| parent.tag_name().name() == name);
        let is_not = |expected| ReadError::expected(line, expected, written);
        let attribute = |name| {
            let id =
                element.attribute(name).ok_or_else(|| is_not("an id, or a source and a target"))?;
            Ok::<_, ReadError>(labels.get(id).map_or(id, String::as_str))
        };
        match element.tag_name().name() {
            "node" if is_in("graph") => drop(draft.node(line, attribute("id")?)?),
            "edge" if is_in("graph") => {
                let default = element.parent().and_then(|graph| graph.attribute("edgedefault"));
                let way = match element.attribute("directed").or(default) {
                    Some("true" | "1" | "directed") => Way::One,
                    Some("false" | "0" | "undirected") => Way::Two,
                    Some(other) => {
                        return Err(ReadError::expected(line, "directed or undirected", other));
                    }
                    None => Way::Unstated,
                };
                let arc =
                    draft.add(line, [attribute("source")?, attribute("target")?], None, way)?;
                keys.values(element)
                    .try_for_each(|(name, it)| draft.attributes.assign(line, arc, name, &it))?;
            }
            "hyperedge" => return Err(is_not("edges with two ends")),
            "graph" if is_in("graphml") && graphs > 0 => return Err(is_not("one graph to a file")),
            "graph" => graphs += 1,
            _ => {}
        }
    }
    Ok(())
}

/// For each id of a file that we exported, its node's name. A repeat adds ` #2`, ` #3` and so on.
fn labels<'a>(document: &'a Document<'_>) -> HashMap<&'a str, String> {
    let has_key =
        |id| children(document.root_element(), "key").any(|key| key.attribute("id") == Some(id));
    let graphs = children(document.root_element(), "graph")
        .filter(|_| has_key("graph_partial") && has_key("node_label"));
    let nodes =
        Vec::from_iter(graphs.flat_map(|graph| children(graph, "node")).filter_map(|node| {
            let label =
                children(node, "data").find(|data| data.attribute("key") == Some("node_label"))?;
            Some((node.attribute("id")?, text_of(label)))
        }));
    let names =
        crate::text::identifiers(nodes.iter().map(|(_, label)| label.as_str()), |name| name);
    nodes.iter().map(|&(id, _)| id).zip(names).collect()
}

fn parse<'a>(xml: &'a str, lines: &mut LineCounter<'_>) -> Result<Document<'a>> {
    /// What `roxmltree` may take for a tag with the text after it, or for an attribute.
    const BYTES_TO_A_MARK: usize = 200;
    let marks = xml.bytes().filter(|byte| b"<=".contains(byte)).count();
    ensure_room(lines.of(xml), marks.saturating_mul(BYTES_TO_A_MARK))?;
    // A few of them could stand for any amount of text.
    if let Some(at) = xml.find("<!ENTITY") {
        let line = lines.of(&xml[at..]);
        return Err(ReadError::expected(line, "a DOCTYPE with no entities of its own", &xml[at..]));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| {
        let line = lines.of(xml) + error.pos().row as usize - 1;
        Fault::Syntax { format: "XML", cause: error.to_string() }.at(line)
    })
}

fn children<'a, 'x>(
    parent: Node<'a, 'x>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |child| child.tag_name().name() == name)
}

/// All the text inside an element, which takes in the label of an edge that yEd has drawn.
fn text_of(element: Node<'_, '_>) -> String {
    element.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
}

/// Keys of one name are one attribute, as where networkx has one for whole weights and one for others.
#[derive(Default)]
struct Keys<'a> {
    /// For each id its name, unless it is a truth value.
    names: HashMap<&'a str, Option<&'a str>>,
    defaults: BTreeMap<&'a str, String>,
}

impl<'a> Keys<'a> {
    fn of(root: Node<'a, '_>) -> Self {
        let mut keys = Self::default();
        for key in children(root, "key") {
            let id = key.attribute("id").unwrap_or_default();
            let name = key
                .attribute("attr.name")
                .or(Some(id))
                .filter(|_| key.attribute("attr.type") != Some("boolean"));
            keys.names.insert(id, name);
            if matches!(key.attribute("for"), None | Some("edge" | "all")) {
                keys.defaults.extend(name.zip(children(key, "default").next().map(text_of)));
            }
        }
        keys
    }

    /// The names and values of an edge, the later overriding the earlier.
    fn values(&self, edge: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, String)> {
        const OWN: [&str; 5] = ["source", "target", "directed", "sourceport", "targetport"];
        let data = children(edge, "data").filter_map(|data| {
            let id = data.attribute("key").unwrap_or_default();
            Some((self.names.get(id).copied().unwrap_or(Some(id))?, text_of(data)))
        });
        // Some writers put the weight on the edge itself.
        let others = edge.attributes().filter(|it| !OWN.contains(&it.name()));
        let defaults = self.defaults.iter().map(|(name, value)| (*name, value.clone()));
        defaults.chain(data).chain(others.map(|it| (it.name(), it.value().to_owned())))
    }
}
