//! DOT, by the grammar that Graphviz publishes. Each edge goes into the draft as it is read.

use super::super::Node;
use super::dot_tokens::{Id, Tokens};
use super::draft::{Draft, MAX_NODES};
use super::ways::{FOR_ALL, Way};
use crate::read::{MAX_NESTING, ReadError, Result};
use crate::text::excerpt;
use indexmap::{IndexMap, IndexSet};
use std::collections::HashMap;

/// Attributes of an edge whose numbers only say how to draw it.
#[rustfmt::skip]
const STYLES: &[&str] = &[
    "arrowsize", "color", "colorscheme", "constraint", "fillcolor", "fontcolor", "fontname",
    "fontsize", "head_lp", "headport", "href", "labelangle", "labeldistance", "labelfontsize", "layer",
    "lhead", "lp", "ltail", "minlen", "penwidth", "pos", "samehead", "sametail", "style", "tail_lp",
    "tailport", "tooltip", "URL", "xlp", "_draw_", "_hdraw_", "_ldraw_",
];

/// Every subgraph and every edge takes a copy of the defaults.
const MAX_DEFAULTS: usize = 100;

const MAX_SUBGRAPHS: usize = 1_000_000;

type Attributes<'a> = IndexMap<Id<'a>, Id<'a>, foldhash::fast::RandomState>;

/// What a subgraph has when it is opened again.
#[derive(Default)]
struct Subgraph<'a> {
    number: usize,
    defaults: Attributes<'a>,
    nodes: IndexSet<Node, foldhash::fast::RandomState>,
}

struct Parser<'a, 'd, 'o> {
    at: Tokens<'a>,
    draft: &'d mut Draft<'o>,
    is_directed: bool,
    is_strict: bool,
    /// The edges that a later statement can name again: all in a strict graph, and any with a `key`.
    edges: HashMap<([Node; 2], Option<Box<str>>), u32>,
    /// By the number of the one that they are in, and their name.
    subgraphs: HashMap<(usize, Id<'a>), Subgraph<'a>>,
    opened: usize,
}

pub(super) fn recognises(text: &str) -> bool {
    Tokens::new(text).opening().is_some()
}

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let mut at = Tokens::new(text);
    let (is_strict, is_directed) =
        at.opening().ok_or_else(|| at.0.is_not("`graph {` or `digraph {`"))?;
    let (edges, subgraphs) = (HashMap::new(), HashMap::new());
    let mut parser = Parser { at, draft, is_directed, is_strict, edges, subgraphs, opened: 0 };
    parser.body(&mut Subgraph::default(), Attributes::default(), 0)?;
    if parser.at.0.rest.is_empty() {
        Ok(())
    } else {
        Err(parser.at.0.is_not("one graph to a file"))
    }
}

impl<'a> Parser<'a, '_, '_> {
    /// The statements up to a closing brace. `defaults` are those of the graphs round it.
    fn body(
        &mut self,
        graph: &mut Subgraph<'a>,
        mut defaults: Attributes<'a>,
        depth: usize,
    ) -> Result<()> {
        self.check_limit(depth, "subgraphs inside each other", MAX_NESTING)?;
        defaults.extend(graph.defaults.clone());
        while !self.at.eat("}") {
            let mut ahead = self.at;
            if self.at.eat_keyword("edge") {
                let attributes = self.attributes()?;
                graph.defaults.extend(attributes.clone());
                defaults.extend(attributes);
                self.check_limit(defaults.len(), "attributes", MAX_DEFAULTS)?;
            } else if self.at.eat_keyword("node") || self.at.eat_keyword("graph") {
                self.attributes()?;
            } else if ahead.id().is_some() && ahead.eat("=") && ahead.id().is_some() {
                self.at = ahead;
            } else {
                self.chain(graph, &defaults, depth)?;
            }
            self.at.eat(";");
        }
        Ok(())
    }

    /// `a -> b -> {c d} [..]`, or one such end alone.
    fn chain(
        &mut self,
        graph: &mut Subgraph<'a>,
        defaults: &Attributes<'a>,
        depth: usize,
    ) -> Result<()> {
        let (line, mut nodes, mut starts) = (self.at.0.line, Vec::new(), vec![0]);
        while starts.len() == 1 || self.at.eat(if self.is_directed { "->" } else { "--" }) {
            self.end(graph.number, defaults, depth, &mut nodes)?;
            self.check_limit(nodes.len(), "nodes in one statement", 2 * MAX_NODES)?;
            starts.push(nodes.len());
        }
        let own = self.attributes()?;
        for bounds in starts.windows(3) {
            for &from in &nodes[bounds[0]..bounds[1]] {
                for &to in &nodes[bounds[1]..bounds[2]] {
                    self.edge(line, [from, to], defaults, &own)?;
                }
            }
        }
        graph.nodes.extend(nodes.into_iter().filter(|_| depth > 0));
        Ok(())
    }

    /// Adds the nodes of a subgraph, or of a list with their ports.
    fn end(
        &mut self,
        within: usize,
        defaults: &Attributes<'a>,
        depth: usize,
        nodes: &mut Vec<Node>,
    ) -> Result<()> {
        let name = self.at.eat_keyword("subgraph").then(|| self.at.id());
        if self.at.eat("{") {
            self.opened += 1;
            let key = name.flatten().map(|name| (within, name));
            let known = key.as_ref().and_then(|key| self.subgraphs.remove(key));
            let mut subgraph =
                known.unwrap_or(Subgraph { number: self.opened, ..Subgraph::default() });
            self.body(&mut subgraph, defaults.clone(), depth + 1)?;
            nodes.extend(&subgraph.nodes);
            self.subgraphs.extend(key.map(|key| (key, subgraph)));
            return self.check_limit(self.subgraphs.len(), "named subgraphs", MAX_SUBGRAPHS);
        }
        loop {
            let line = self.at.0.line;
            let id = self
                .at
                .id()
                .filter(|_| name.is_none())
                .ok_or_else(|| self.at.0.is_not("a statement of DOT"))?;
            nodes.push(self.draft.node(line, &id)?);
            while self.at.eat(":") && self.at.id().is_some() {}
            if !self.at.eat(",") {
                return Ok(());
            }
        }
    }

    fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut attributes = Attributes::default();
        while self.at.eat("[") {
            while !self.at.eat("]") {
                let start = self.at.0;
                let pair = self.at.id().filter(|_| self.at.eat("=")).zip(self.at.id());
                let (name, value) =
                    pair.ok_or_else(|| start.is_not("an attribute and its value"))?;
                if !STYLES.contains(&&*name) {
                    attributes.insert(name, value);
                    self.check_limit(attributes.len(), "attributes", MAX_DEFAULTS)?;
                }
                let _ = self.at.eat(",") || self.at.eat(";");
            }
        }
        Ok(attributes)
    }

    fn check_limit(&self, count: usize, what: &'static str, limit: usize) -> Result<()> {
        ReadError::check_limit(self.at.0.line, count, what, limit)
    }

    /// An edge that is named again takes only the statement's own attributes.
    fn edge(
        &mut self,
        line: usize,
        [from, to]: [Node; 2],
        defaults: &Attributes<'a>,
        own: &Attributes<'a>,
    ) -> Result<()> {
        let (key, next) = (own.get("key").filter(|_| !self.is_strict), self.draft.ways.len());
        let ends = if self.is_directed { [from, to] } else { [from.min(to), from.max(to)] };
        let is_unique = self.is_strict || key.is_some();
        let known = is_unique
            .then(|| *self.edges.entry((ends, key.map(|it| (**it).into()))).or_insert(next as u32));
        let arc = known.map_or(next, |arc| arc as usize);
        if arc == next {
            self.draft.join(line, [from, to], None, Way::two_if(!self.is_directed))?;
        }
        let inherited = defaults.iter().filter(|(name, _)| arc == next && !own.contains_key(*name));
        for (name, value) in inherited.chain(own) {
            match (&**name, &**value, self.is_directed) {
                ("dir", "none" | "both", true) => self.draft.ways[arc] = Way::TwoUnlessWritten,
                ("dir", "forward" | "", true) => self.draft.ways[arc] = Way::One,
                ("dir", "none" | "both" | "", false) => {}
                ("dir", ..) if self.draft.options.is_directed.is_some() => {}
                ("dir", way, _) => {
                    let doubt = format!(
                        "this edge is drawn with dir={}, against how it is written",
                        excerpt(way)
                    );
                    let way_out = format!("write it as an arrow, {FOR_ALL}");
                    return Err(ReadError::doubt(line, doubt, way_out));
                }
                _ => self.draft.attributes.assign(line, arc, name, value)?,
            }
        }
        Ok(())
    }
}
