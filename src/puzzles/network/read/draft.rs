//! A network as it is being read, whatever its format.

use super::super::{Network, Node, Weight};
use super::attributes::Attributes;
use super::doubt::{self, Doubt, Other};
use super::names::check_look_alikes;
use super::options::ReadOptions;
use super::ways::{self, Way};
use super::weights;
use crate::read::{Decimals, Fault, Notes, ReadError, Result, is_error_cell, normalize_name};
use crate::text::excerpt;
use indexmap::IndexSet;
use std::fmt;

pub(super) const MAX_NODES: usize = 10_000_000;

/// One that goes both ways counts twice.
pub(super) const MAX_ARCS: usize = 20_000_000;

/// What [`read`](super::read()) made of a text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The network.
    pub network: Network,
    /// Which ways its arcs go.
    pub direction: Direction,
    /// The name of the column or the attribute that gave the weights, if one did. It is `weight`
    /// where the format has its own place for them.
    pub weight: Option<String>,
    /// Other readings, if the options [keep](ReadOptions::keeps_doubts) them.
    pub doubts: Vec<Doubt>,
    /// What was assumed or skipped, and any warnings. Show them to the user.
    pub notes: Vec<String>,
}

/// What a text says of the ways that its arcs go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From the first node to the second.
    OneWay,
    /// Both ways.
    TwoWay,
    /// Some one way, and some both.
    Mixed,
    /// Nothing. They are taken as one-way, with a [`Doubt`] unless each has its way back.
    Unstated,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneWay => "one-way",
            Self::TwoWay => "two-way",
            Self::Mixed => "one-way and two-way",
            Self::Unstated => "one-way or two-way alike",
        })
    }
}

pub(super) struct Draft<'a> {
    pub options: &'a ReadOptions,
    pub network: Network,
    /// The line of each arc.
    pub lines: Vec<u32>,
    /// What is said of each arc.
    pub ways: Vec<Way>,
    pub attributes: Attributes,
    pub decimals: Decimals,
    pub notes: Notes,
    pub doubts: Vec<Doubt>,
    /// Whether it has an entry for every two nodes, so that some number may stand for no arc.
    pub may_have_stand_ins: bool,
    /// Whether it is a matrix that may have been saved column by column.
    pub may_be_transposed: bool,
}

impl<'a> Draft<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        let (network, lines, ways, attributes, decimals, notes, doubts) = Default::default();
        let (may_have_stand_ins, may_be_transposed) = (false, false);
        Self {
            options,
            network,
            lines,
            ways,
            attributes,
            decimals,
            notes,
            doubts,
            may_have_stand_ins,
            may_be_transposed,
        }
    }

    #[inline]
    pub fn node(&mut self, line: usize, name: &str) -> Result<Node> {
        // Two names could differ only in the letters that were lost.
        if !name.is_ascii() && name.contains(char::REPLACEMENT_CHARACTER) {
            let doubt = format!("the name {:?} is not UTF-8", excerpt(name));
            return Err(ReadError::doubt(line, doubt, "save the file as UTF-8"));
        } else if is_error_cell(name) {
            return Err(ReadError::expected(line, "a node, not a spreadsheet's error", name));
        }
        let node = self.network.add_node(&normalize_name(name));
        ReadError::check_limit(line, self.network.len(), "nodes", MAX_NODES).map(|()| node)
    }

    /// Adds an arc, and gives its place. `weight` is for a format that has its own place for that.
    #[inline]
    pub fn join(
        &mut self,
        line: usize,
        [from, to]: [Node; 2],
        weight: Option<&str>,
        way: Way,
    ) -> Result<usize> {
        let arc = self.ways.len();
        ReadError::check_limit(line, arc + 1, "arcs", MAX_ARCS)?;
        self.network.arcs.push((from, to, Weight::new(1.0, 0)));
        self.lines.push(line as u32);
        self.ways.push(way);
        if weight.is_some() {
            self.attributes.set(line, arc, "weight", weight)?;
        }
        Ok(arc)
    }

    /// The same, by the nodes' names.
    #[inline]
    pub fn add(
        &mut self,
        line: usize,
        [from, to]: [&str; 2],
        weight: Option<&str>,
        way: Way,
    ) -> Result<usize> {
        let ends = [self.node(line, from)?, self.node(line, to)?];
        self.join(line, ends, weight, way)
    }

    /// The refusal of a doubt that shows at this arc.
    pub fn refusal(&self, arc: usize, doubt: impl fmt::Display, way_out: &str) -> ReadError {
        ReadError::doubt(self.lines.get(arc).map_or(1, |&line| line as usize), doubt, way_out)
    }

    /// Adds a second reading, which is refused only if it changes the answer.
    pub fn doubt(&mut self, arc: usize, other: Other, doubt: &str, way_out: &str) {
        self.doubts.push(Doubt { other, refusal: self.refusal(arc, doubt, way_out) });
    }

    pub fn finish(mut self) -> Result<Reading> {
        if self.network.len() == 0 {
            return Err(Fault::Empty("arc").into());
        }
        self.attributes.drop_overridden();
        self.name_moves();
        let weight = weights::read(&mut self)?;
        self.attributes = Attributes::default();
        self.remove_arcs();
        check_look_alikes(&mut self)?;
        doubt::add_those_of_a_matrix(&mut self);
        let direction = ways::add_ways_back(&mut self)?;
        let Self { network, doubts, notes, options, .. } = self;
        match doubts.first().filter(|_| !options.keeps_doubts) {
            Some(doubt) => Err(doubt.refusal.clone()),
            None => Ok(Reading { network, direction, weight, doubts, notes: notes.into_lines() }),
        }
    }

    /// Our exports name each arc's move.
    fn name_moves(&mut self) {
        let Some(column) = self.attributes.columns.get("move") else { return };
        let mut names = IndexSet::<&str, foldhash::fast::RandomState>::default();
        for (arc, name) in column.values().filter(|(_, name)| !name.is_empty()) {
            self.network.moves.resize(self.ways.len(), u32::MAX);
            self.network.moves[arc] = names.insert_full(name).0 as u32;
        }
        self.network.move_names = names.into_iter().map(Box::from).collect();
    }

    fn remove_arcs(&mut self) {
        fn keep<T>(items: &mut Vec<T>, ways: &[Way]) {
            let mut ways = ways.iter();
            items.retain(|_| ways.next() != Some(&Way::Neither));
        }
        keep(&mut self.network.arcs, &self.ways);
        keep(&mut self.network.moves, &self.ways);
        keep(&mut self.lines, &self.ways);
        self.ways.retain(|&way| way != Way::Neither);
    }
}
