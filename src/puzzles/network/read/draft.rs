//! A network as it is being read, whatever its format.

use super::super::Network;
use super::fault::{Fault, MAX_NODES, Result, unexpected};
use super::names::{look_alikes, normalize_name};
use crate::puzzles::foreign::is_error_cell;
use crate::text::{ReadError, counted, excerpt};

/// What [`read`](super::read()) made of a text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The network. An arc goes one way, unless the text or an option says otherwise.
    pub network: Network,
    /// What was assumed, and any warning. Show them to the user.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    OneWay,
    TwoWay,
}

impl Direction {
    pub fn two_way_if(is_two_way: bool) -> Self {
        if is_two_way { Self::TwoWay } else { Self::OneWay }
    }
}

#[derive(Default)]
pub(super) struct Draft {
    pub network: Network,
    pub notes: Vec<String>,
    /// For each arc.
    directions: Vec<Direction>,
    unweighted: usize,
    /// Numbers cannot be misspelt, so a large file of them is spared the search for look-alikes.
    has_words: bool,
}

impl Draft {
    /// An arc with no weight costs 1.
    pub fn add(
        &mut self,
        line: usize,
        ends: [&str; 2],
        weight: Option<f64>,
        direction: Direction,
    ) -> Result<()> {
        for name in ends.into_iter().filter(|name| !name.bytes().all(|byte| byte.is_ascii_digit()))
        {
            // Two names could differ only in the letters that were lost.
            if name.contains(char::REPLACEMENT_CHARACTER) {
                return Err(ReadError::at(line, Fault::Encoding { name: excerpt(name) }));
            } else if is_error_cell(name) {
                return Err(unexpected(line, "a node, not a spreadsheet's error", name));
            }
            self.has_words = true;
        }
        let [from, to] = ends.map(normalize_name);
        let added = self.network.add_arc(&from, &to, weight.unwrap_or(1.0));
        added.map_err(|error| ReadError::<Fault>::at(line, error))?;
        self.directions.push(direction);
        self.unweighted += usize::from(weight.is_none());
        Ok(())
    }

    pub fn add_node(&mut self, name: &str) {
        self.network.add_node(&normalize_name(name));
    }

    /// Nodes with no arcs exist too.
    pub fn add_numbered_nodes(&mut self, first: u64, count: u64) {
        (first..first + count).for_each(|node| self.add_node(&node.to_string()));
    }

    pub fn arc_count(&self) -> usize {
        self.directions.len()
    }

    /// Checks a count of arcs that was given on `line`.
    pub fn expect_arcs(&self, line: usize, promised: u64) -> Result<()> {
        match self.arc_count() {
            found if found as u64 == promised => Ok(()),
            found => Err(ReadError::at(line, Fault::Count { promised, found })),
        }
    }

    pub fn finish(mut self, undirected: bool) -> Result<Reading> {
        if self.network.len() == 0 {
            return Err(ReadError::whole(Fault::Empty));
        }
        self.notes.extend(match self.unweighted {
            0 => None,
            all if all == self.arc_count() => Some("assuming each arc costs 1".to_owned()),
            some => Some(format!("warning: taking 1 for {} with no weight", counted(some, "arc"))),
        });
        self.notes.extend(self.has_words.then(|| look_alikes(&self.network)).flatten());
        for (at, direction) in self.directions.into_iter().enumerate() {
            let (from, to, weight) = self.network.arcs[at];
            if from != to && (undirected || direction == Direction::TwoWay) {
                self.network.arcs.push((to, from, weight));
            }
        }
        Ok(Reading { network: self.network, notes: self.notes })
    }
}

pub(super) fn weight(line: usize, text: &str) -> Result<f64> {
    let number = match text.split_once(',') {
        Some((whole, rest)) if rest.len() == 3 && whole != "0" => {
            return Err(ReadError::at(line, Fault::Comma { text: excerpt(text) }));
        }
        Some(_) => text.replace(',', ".").parse(),
        None => text.parse(),
    };
    number.map_err(|_| unexpected(line, "a weight", text))
}

pub(super) fn is_number(text: &str) -> bool {
    text.replace(',', ".").parse::<f64>().is_ok()
}

pub(super) fn whole_number(line: usize, text: &str) -> Result<u64> {
    text.parse().map_err(|_| unexpected(line, "a whole number", text))
}

pub(super) fn node_count(line: usize, text: &str) -> Result<u64> {
    match whole_number(line, text)? {
        nodes if nodes > MAX_NODES => Err(ReadError::at(line, Fault::TooManyNodes { nodes })),
        nodes => Ok(nodes),
    }
}

/// The nodes that a header counts, numbered from 1 or else from 0.
pub(super) struct Numbered {
    count: u64,
    first: Option<u64>,
}

impl Numbered {
    pub fn new(count: u64, first: Option<u64>) -> Self {
        Self { count, first }
    }

    /// Node 0 or the last one shows where the numbers begin, and rules the other out.
    pub fn name(&mut self, line: usize, text: &str) -> Result<String> {
        let node = whole_number(line, text)?;
        if node == 0 || node == self.count {
            self.first.get_or_insert(node.min(1));
        }
        let first = self.first.unwrap_or(1);
        match (first..first + self.count).contains(&node) {
            true => Ok(node.to_string()),
            false if first == 0 => {
                Err(unexpected(line, "a node below the count, as one is 0", text))
            }
            false => Err(ReadError::at(line, Fault::NoSuchNode { node, nodes: self.count })),
        }
    }

    pub fn add_to(&self, draft: &mut Draft) {
        draft.add_numbered_nodes(self.first.unwrap_or(1), self.count);
    }
}
