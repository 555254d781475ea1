//! The shortest-path format of the 9th DIMACS challenge.

use super::read::{MAX_NODES, unexpected};
use super::{Fault, Network};
use crate::text::{self, ReadError};

pub(super) fn recognises(text: &str) -> bool {
    let is_header = |line: &str| matches!(words(line)[..], ["p" | "P", "sp" | "SP", _, _]);
    let is_arc = |line: &str| matches!(words(line)[..], ["a" | "A", from, _, _] if from.parse::<u64>().is_ok());
    let mut lines = text::lines(text).map(|(_, line)| line).filter(|line| !is_comment(line));
    lines.by_ref().take(5).any(|line| is_header(line) || is_arc(line))
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().take(5).collect()
}

fn is_comment(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("c" | "C"))
}

pub(super) fn read(text: &str) -> Result<Network, ReadError<Fault>> {
    let (mut network, mut header) = (Network::new(), None);
    for (line, text) in text::lines(text).filter(|(_, line)| !is_comment(line)) {
        let number =
            |word: &str| word.parse::<u64>().map_err(|_| unexpected(line, "a whole number", word));
        match (&words(text)[..], header) {
            (["p" | "P", "sp" | "SP", nodes, arcs], None) => match number(nodes)? {
                nodes if nodes > MAX_NODES => {
                    return Err(ReadError::at(line, Fault::TooManyNodes { nodes }));
                }
                nodes => header = Some((line, nodes, number(arcs)?)),
            },
            (["a" | "A", from, to, weight], Some((_, nodes, _))) => {
                let name = |word| match number(word)? {
                    node if (1..=nodes).contains(&node) => Ok(node.to_string()),
                    node => Err(ReadError::at(line, Fault::NoSuchNode { node, nodes })),
                };
                let weight = weight.parse().map_err(|_| unexpected(line, "a weight", weight))?;
                network
                    .add_arc(&name(from)?, &name(to)?, weight)
                    .map_err(|error| ReadError::at(line, error))?;
            }
            (["a" | "A" | "p" | "P", ..], None) => {
                return Err(unexpected(line, "`p sp NODES ARCS`", text));
            }
            // A title.
            (_, None) => {}
            _ => return Err(unexpected(line, "`a FROM TO WEIGHT`", text)),
        }
    }
    let (line, nodes, promised) = header.ok_or(ReadError::whole(Fault::Empty))?;
    if promised != network.arcs.len() as u64 {
        return Err(ReadError::at(line, Fault::Count { promised, found: network.arcs.len() }));
    }
    // Nodes with no arcs exist too.
    for node in 1..=nodes {
        network.add_node(&node.to_string());
    }
    Ok(network)
}
