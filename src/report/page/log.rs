//! A search's events, packed small enough that a page can hold millions. `log.js` reads them.
//!
//! An *entry* is a way to a place that joins the frontier; entries are numbered as they come. The
//! log is a deflated series of LEB128 numbers, each an operation in its two low bits and an operand
//! above them. An entry is given as a *change* from the entry that was last expanded. A search has
//! few distinct changes, so each is spelled out at its first use, and then goes by its number.

use crate::picture::Place;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::ZlibEncoder};
use foldhash::HashMap;
use std::io::{BufWriter, Write};

/// Past either of these a page would be too heavy. The first is above the places of any map.
const MAX_ENTRIES: u32 = 8_000_000;
const MAX_CHANGES: usize = 500_000;

enum Operation {
    /// Expands an entry, given by its distance from the last one expanded.
    Expand,
    /// Adds an entry, given as a change, whose parent is being expanded.
    Generate,
    /// The same for another parent, whose place plus one follows, or 0 for none.
    GenerateFrom,
    /// Begins a round, whose bound follows.
    Bound,
}

/// The flags of a change.
const IS_ABSOLUTE: u8 = 1;
const F_IS_SUM: u8 = 2;
const IS_BACKWARD: u8 = 4;
const REPLACES: u8 = 8;

/// A way to a place.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Way {
    pub place: Place,
    pub parent: Option<Place>,
    /// g, h and f.
    pub figures: [f64; 3],
    pub is_backward: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Change {
    flags: u8,
    shift: i64,
    figures: [u64; 3],
}

#[derive(Default)]
pub struct Log {
    pub expansions: u64,
    pub entries: u32,
    /// Whether the search told of any successor. If not, its frontier is not known.
    pub has_frontier: bool,
    /// Whether expansions have been left out for lack of room.
    pub is_full: bool,
    /// Whether a place can wait twice, as in a search that remembers no states.
    keeps_duplicates: bool,
    /// The entries that wait at each place, for each direction.
    waiting: HashMap<(Place, bool), Vec<(u32, Way)>>,
    current: (u32, Way),
    changes: HashMap<Change, u64>,
    packer: Packer,
}

impl Log {
    pub fn new(keeps_duplicates: bool) -> Self {
        Self { keeps_duplicates, ..Self::default() }
    }

    pub fn generate(&mut self, way: Way) {
        if !self.is_full {
            let waiting = self.waiting.entry((way.place, way.is_backward)).or_default();
            let replaces = !self.keeps_duplicates && waiting.pop().is_some();
            waiting.push((self.entries, way));
            self.add_entry(way, replaces);
        }
    }

    pub fn expand(&mut self, way: Way) {
        self.is_full |= self.entries >= MAX_ENTRIES || self.changes.len() >= MAX_CHANGES;
        if self.is_full {
            return;
        }
        let key = (way.place, way.is_backward);
        let mut waiting = self.waiting.remove(&key).unwrap_or_default();
        let entry = match waiting.pop() {
            Some((entry, generated)) if generated == way => entry,
            // The search has not told of this way before.
            other => self.add_entry(way, other.is_some()),
        };
        if !waiting.is_empty() {
            self.waiting.insert(key, waiting);
        }
        self.operation(Operation::Expand, zigzag(i64::from(entry) - i64::from(self.current.0)));
        self.current = (entry, way);
        self.expansions += 1;
    }

    pub fn begin_round(&mut self, bound: f64) {
        if !self.is_full {
            self.operation(Operation::Bound, 0);
            self.packer.add(&bound.to_le_bytes());
        }
    }

    pub fn into_base64(self) -> String {
        self.packer.into_base64()
    }

    fn add_entry(&mut self, way: Way, replaces: bool) -> u32 {
        let change = self.change_to(way, replaces);
        let is_child = self.expansions > 0 && way.parent == Some(self.current.1.place);
        let count = self.changes.len() as u64;
        let number = *self.changes.entry(change).or_insert(count);
        self.operation(
            if is_child { Operation::Generate } else { Operation::GenerateFrom },
            number,
        );
        if number == count {
            self.packer.add(&[change.flags]);
            self.packer.number(zigzag(change.shift));
            change.figures.iter().for_each(|bits| self.packer.add(&bits.to_le_bytes()));
        }
        if !is_child {
            self.packer.number(way.parent.map_or(0, |parent| parent as u64 + 1));
        }
        self.entries += 1;
        self.entries - 1
    }

    fn change_to(&self, way: Way, replaces: bool) -> Change {
        let (from, [g, h, f]) = (self.current.1, way.figures);
        let is_sum = f == g + h;
        let mut steps = [0, 1, 2].map(|at| way.figures[at] - from.figures[at]);
        // Differences serve only where adding them up gives the figures back exactly.
        let is_absolute = (0..3).any(|at| from.figures[at] + steps[at] != way.figures[at]);
        if is_absolute {
            steps = way.figures;
        }
        if is_sum {
            steps[2] = 0.0;
        }
        let flags = [
            (is_absolute, IS_ABSOLUTE),
            (is_sum, F_IS_SUM),
            (way.is_backward, IS_BACKWARD),
            (replaces, REPLACES),
        ];
        Change {
            flags: flags.iter().map(|&(is_set, flag)| if is_set { flag } else { 0 }).sum(),
            shift: way.place as i64 - from.place as i64,
            figures: steps.map(f64::to_bits),
        }
    }

    fn operation(&mut self, operation: Operation, operand: u64) {
        self.packer.number(operand << 2 | operation as u64);
    }
}

fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63) as u64
}

/// Deflates bytes as they come, so that they never take their full room.
pub struct Packer(BufWriter<ZlibEncoder<Vec<u8>>>);

impl Default for Packer {
    fn default() -> Self {
        Self(BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::new(4))))
    }
}

impl Packer {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).expect("it goes to memory");
    }

    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.add(&[number as u8 | 0x80]);
            number >>= 7;
        }
        self.add(&[number as u8]);
    }

    pub fn into_base64(self) -> String {
        let packed = self.0.into_inner().map_err(Into::into).and_then(ZlibEncoder::finish);
        BASE64_STANDARD.encode(packed.expect("it goes to memory"))
    }
}
