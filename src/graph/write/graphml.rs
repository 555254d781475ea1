//! A diagram as GraphML.

use crate::graph::diagram::{Diagram, Move, Status, View};
use crate::text::{escape_markup, written};
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};

impl Diagram {
    /// The diagram as GraphML. A move's cost is its `weight`, and a state's name its `label`.
    pub fn to_graphml(&self) -> String {
        written(|out| self.write_graphml(out))
    }

    pub(crate) fn write_graphml(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
        for (owner, name, kind) in self.keys() {
            writeln!(
                out,
                r#"  <key id="{owner}_{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>"#
            )?;
        }
        let about = data("graph_name", escape_markup(&self.title))
            + &data("graph_partial", self.stopped.is_some())
            + &self.stopped.map_or(String::new(), |limit| data("graph_limit", limit));
        writeln!(out, "  <graph edgedefault=\"directed\">\n    {about}")?;

        let ids = self.tokens();
        for (node, id) in self.nodes.iter().zip(&ids) {
            let mut about = data("node_label", escape_markup(&node.name))
                + &data("node_start", node.is_start)
                + &data("node_goal", node.is_goal)
                + &data("node_solution", node.is_on_solution)
                + &data("node_frontier", node.status == Status::Frontier);
            if let Some(score) = &node.score {
                about.extend(
                    score.numerals.iter().map(|(name, it)| data(&format!("node_{name}"), it)),
                );
                about.extend(score.order.map(|order| data("node_order", order)));
            }
            writeln!(out, r#"    <node id="{id}">{about}</node>"#)?;
        }
        for step in &self.moves {
            let about = self.edge_data(step);
            let (source, target) = (&ids[step.from], &ids[step.to]);
            writeln!(out, r#"    <edge source="{source}" target="{target}">{about}</edge>"#)?;
        }
        writeln!(out, "  </graph>\n</graphml>")
    }

    fn edge_data(&self, step: &Move) -> String {
        if self.is_chain {
            return data("edge_probability", &step.label.cost);
        }
        data("edge_weight", &step.label.cost)
            + &data("edge_move", escape_markup(&step.label.name))
            + &self.kind(step).map_or(String::new(), |kind| data("edge_kind", escape_markup(kind)))
            + &data("edge_solution", step.is_on_solution)
    }

    /// The schema wants each id to be an XML name token. A node keeps its name if that is one and
    /// is not taken, and otherwise goes by its number.
    fn tokens(&self) -> Vec<String> {
        let mut taken = HashSet::new();
        let keeps = Vec::from_iter(
            self.nodes.iter().map(|node| is_token(&node.name) && taken.insert(&*node.name)),
        );
        let tokens = self.nodes.iter().zip(keeps).enumerate().map(|(at, (node, keeps))| {
            let mut token = if keeps { node.name.clone() } else { format!("n{at}") };
            while !keeps && taken.contains(&*token) {
                token.push('_');
            }
            token
        });
        tokens.collect()
    }

    /// What each attribute belongs to, its name and its type.
    fn keys(&self) -> Vec<(&str, &str, &str)> {
        let mut keys = vec![
            ("graph", "name", "string"),
            ("graph", "partial", "boolean"),
            ("graph", "limit", "string"),
            ("node", "label", "string"),
        ];
        if self.is_chain {
            keys.push(("edge", "probability", "double"));
        } else {
            keys.extend([
                ("edge", "weight", "double"),
                ("edge", "move", "string"),
                ("edge", "kind", "string"),
                ("edge", "solution", "boolean"),
            ]);
        }
        keys.extend(
            ["start", "goal", "solution", "frontier"].map(|name| ("node", name, "boolean")),
        );
        if matches!(self.view, View::Tree(_)) {
            keys.extend(["g", "h", "f"].map(|name| ("node", name, "double")));
            keys.push(("node", "order", "long"));
        } else if self.nodes.iter().any(|node| node.score.is_some()) {
            keys.push(("node", "h", "double"));
        }
        keys
    }
}

/// Validators go by the letters of Unicode 2, so this takes only alphabets that it had whole.
fn is_token(name: &str) -> bool {
    let is_letter = |c: char| {
        matches!(c, 'À'..='ı' | 'Ĵ'..='ľ' | 'Ł'..='ň' | 'Ŋ'..='ž' | 'Α'..='Ρ' | 'Σ'..='ώ' | 'А'..='я' | '一'..='龥')
            && c.is_alphabetic()
    };
    !name.is_empty()
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-:".contains(c) || is_letter(c))
}

fn data(key: &str, value: impl Display) -> String {
    format!("<data key=\"{key}\">{value}</data>")
}
