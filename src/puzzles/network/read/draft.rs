//! A network as it is being read, whatever its format.

use super::super::{Network, Node, Weight};
use super::attributes::Attributes;
use super::doubt::{Doubt, Other};
use super::names::check_look_alikes;
use super::options::{NoArc, ReadOptions};
use super::way::{Way, WayReader};
use super::weights::NO_ARC;
use crate::Cost;
use crate::read::{Decimals, Fault, Notes, ReadError, Result, is_error_cell, normalize_name};
use crate::text::excerpt;
use std::fmt;

pub(super) const MAX_NODES: usize = 10_000_000;

/// One that goes both ways counts twice.
const MAX_ARCS: usize = 20_000_000;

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
    pub no_arc: NoArc<'a>,
    pub network: Network,
    pub notes: Notes,
    pub attributes: Attributes<'a>,
    pub doubts: Vec<Doubt>,
    /// For each arc.
    pub ways: Vec<Way>,
    /// Whether a column or a key has given a direction.
    pub is_way_stated: bool,
    way_reader: WayReader,
    first_line: usize,
    arcs_both_ways: usize,
    /// Numbers cannot be misspelt, so a large file of them is spared the search for look-alikes.
    has_words: bool,
}

impl<'a> Draft<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            no_arc: NoArc::of(options),
            network: Network::new(),
            notes: Notes::default(),
            attributes: Attributes::new(options, Decimals::default()),
            doubts: Vec::new(),
            ways: Vec::new(),
            is_way_stated: false,
            way_reader: WayReader::default(),
            first_line: 0,
            arcs_both_ways: 0,
            has_words: false,
        }
    }

    #[inline]
    pub fn node(&mut self, line: usize, name: &str) -> Result<Node> {
        if !name.bytes().all(|byte| byte.is_ascii_digit()) {
            // Two names could differ only in the letters that were lost.
            if name.contains(char::REPLACEMENT_CHARACTER) {
                let doubt = format!("the name {:?} is not UTF-8", excerpt(name));
                return Err(ReadError::doubt(line, doubt, "save the file as UTF-8"));
            } else if is_error_cell(name) {
                return Err(ReadError::expected(line, "a node, not a spreadsheet's error", name));
            }
            self.has_words = true;
        }
        let node = self.network.add_node(&normalize_name(name));
        ReadError::check_limit(line, self.network.len(), "nodes", MAX_NODES).map(|()| node)
    }

    /// Adds an arc that has no weight yet, and gives its place.
    #[inline]
    pub fn join(&mut self, line: usize, [from, to]: [Node; 2], way: Way) -> Result<usize> {
        self.first_line = if self.ways.is_empty() { line } else { self.first_line };
        self.count(line, way)?;
        self.network.arcs.push((from, to, Weight::new(1.0, 0)));
        self.ways.push(way);
        Ok(self.ways.len() - 1)
    }

    /// How many arcs one that goes this way counts for.
    #[inline]
    fn arcs_for(&self, way: Way) -> usize {
        let is_one_way =
            way != Way::Mirrored && self.options.is_directed.unwrap_or(way == Way::One);
        if is_one_way { 1 } else { 2 }
    }

    #[inline]
    fn count(&mut self, line: usize, way: Way) -> Result<()> {
        self.arcs_both_ways += self.arcs_for(way);
        ReadError::check_limit(line, self.arcs_both_ways, "arcs, counting both ways,", MAX_ARCS)
    }

    /// Adds an arc of a format that has its own place for the weight.
    #[inline]
    pub fn add(
        &mut self,
        line: usize,
        ends: [&str; 2],
        weight: Option<&str>,
        way: Way,
    ) -> Result<usize> {
        let ends = [self.node(line, ends[0])?, self.node(line, ends[1])?];
        match weight.map(|text| self.attributes.placed.read(line, text)).transpose()? {
            Some(weight) => self.add_weighed(line, ends, weight, way),
            None => self.join(line, ends, way),
        }
    }

    /// The same, for a weight that is already a number.
    #[inline]
    pub fn add_weighed(
        &mut self,
        line: usize,
        ends: [Node; 2],
        weight: Weight,
        way: Way,
    ) -> Result<usize> {
        let arc = self.join(line, ends, way)?;
        self.network.arcs[arc].2 = weight;
        self.attributes.placed_count += 1;
        Ok(arc)
    }

    /// Gives an arc the value of a column or a key, by its [number](Attributes::number). Where the
    /// format has no place for the arc's direction, that may be it.
    #[inline]
    pub fn describe(&mut self, number: usize, arc: usize, line: usize, text: &str) -> Result<()> {
        if let Some(field) = self.attributes.way_field(number)
            && let Some(way) = self.way_reader.read(field, line, text)?
        {
            self.arcs_both_ways -= self.arcs_for(self.ways[arc]);
            (self.ways[arc], self.is_way_stated) = (way, true);
            return self.count(line, way);
        }
        self.attributes.set(number, arc, line, Some(text))
    }

    fn remove_arcs(&mut self) {
        fn keep<T>(items: &mut Vec<T>, is_kept: &[bool]) {
            let mut is_kept = is_kept.iter();
            items.retain(|_| is_kept.next() == Some(&true));
        }
        let is_kept = Vec::from_iter(self.network.arcs.iter().map(|arc| arc.2 != NO_ARC));
        keep(&mut self.network.arcs, &is_kept);
        keep(&mut self.network.moves, &is_kept);
        keep(&mut self.ways, &is_kept);
    }

    pub fn finish(mut self) -> Result<Reading> {
        if self.network.len() == 0 {
            return Err(Fault::Empty("arc").into());
        }
        self.way_reader.finish(self.options)?;
        let attributes = std::mem::replace(
            &mut self.attributes,
            Attributes::new(self.options, Decimals::default()),
        );
        let weight = attributes.finish(&mut self.network, &mut self.notes)?;
        if self.has_words {
            check_look_alikes(&self.network, self.first_line, &mut self.notes)?;
        }
        if self.no_arc != NoArc::Unsaid {
            self.remove_arcs();
        }
        let direction = self.add_ways_back();
        let Self { network, doubts, notes, options, .. } = self;
        match doubts.first().filter(|_| !options.keeps_doubts) {
            Some(doubt) => Err(doubt.refusal.clone()),
            None => Ok(Reading { network, direction, weight, doubts, notes: notes.into_lines() }),
        }
    }

    fn add_ways_back(&mut self) -> Direction {
        for way in &mut self.ways {
            *way = match (*way, self.options.is_directed) {
                (Way::Mirrored, _) => Way::Two,
                (way @ Way::TwoUnlessWritten, Some(false)) | (way, None) => way,
                (_, Some(is_directed)) => Way::two_if(!is_directed),
            };
        }
        // Our own exports have each way back, and draw the two as one line whatever they weigh.
        let is_export = !self.network.moves.is_empty();
        let key = |from, to, weight: Weight| {
            (from, to, if is_export { 0 } else { weight.to_f64().to_bits() })
        };
        let has = |ways: &[Way]| self.ways.iter().any(|way| ways.contains(way));
        let mut written = Vec::new();
        if has(&[Way::TwoUnlessWritten, Way::Unstated]) {
            written
                .extend(self.network.arcs.iter().map(|&(from, to, weight)| key(from, to, weight)));
            written.sort_unstable();
        }
        let direction = match (has(&[Way::One]), has(&[Way::Two, Way::TwoUnlessWritten])) {
            _ if has(&[Way::Unstated]) => Direction::Unstated,
            (true, true) => Direction::Mixed,
            (false, true) => Direction::TwoWay,
            (_, false) => Direction::OneWay,
        };
        let mut in_doubt = Vec::new();
        for (place, way) in self.ways.iter().enumerate() {
            let (from, to, weight) = self.network.arcs[place];
            match way {
                Way::One => {}
                Way::Two | Way::Mirrored => self.network.add_way_back(place),
                _ if written.binary_search(&key(to, from, weight)).is_ok() => {}
                Way::TwoUnlessWritten => self.network.add_way_back(place),
                Way::Unstated => in_doubt.push(place as u32),
            }
        }
        if !in_doubt.is_empty() {
            let doubt = "nothing says whether the arcs are one-way, and that changes the answer";
            let refusal =
                ReadError::doubt(self.first_line, doubt, "add --directed or --undirected");
            self.doubts.push(Doubt { other: Other::TwoWay(in_doubt), refusal });
        }
        direction
    }
}
