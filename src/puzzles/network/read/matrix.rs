//! Adjacency matrices: a row for each node, with the weight of its arc to each other.

use super::super::Weight;
use super::doubt::{Doubt, Other};
use super::draft::Draft;
use super::options::ReadOptions;
use super::way::Way;
use super::weights::{Weights, checked};
use crate::Cost;
use crate::read::{Fault, ReadError, Result, is_number};
use std::cmp::Ordering;

/// What people write for no arc, besides 0 and nothing.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "inf", "+inf", "infinity", "∞", "-", "–", "—", "x", "none", "null", "nan", "na", "math.inf", "np.inf",
    "int_max", "integer.max_value", "sys.maxsize",
];

const IF_NO_ARC: &str = "if it stands for no arc, give it to --no-arc";

const MAX_SIDE: usize = 8192;

pub(super) struct Matrix<'o> {
    /// What the user says is no arc, and whether any entry has been that.
    no_arc: Option<&'o str>,
    has_no_arc: bool,
    /// Without them, the nodes are numbered from 0.
    pub names: Option<Vec<String>>,
    size: usize,
    /// Row by row.
    kinds: Vec<Kind>,
    /// Those of the entries that are a `Kind::Weight`.
    numbers: Vec<Weight>,
    lines: Vec<usize>,
    weights: Weights,
}

/// Most of a large matrix is no arcs, and these take a byte each.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Mark,
    Zero,
    Weight,
}

struct Entry {
    row: usize,
    column: usize,
    kind: Kind,
    /// If it is a number.
    weight: Option<Weight>,
}

pub(super) fn is_mark(entry: &str, no_arc: Option<&str>) -> bool {
    MARKS.iter().copied().chain(no_arc).any(|mark| mark.eq_ignore_ascii_case(entry))
}

impl<'o> Matrix<'o> {
    pub fn new(size: usize, names: Option<Vec<String>>, options: &'o ReadOptions) -> Self {
        let (kinds, numbers, lines, weights) = Default::default();
        let no_arc = options.no_arc.as_deref();
        Self { no_arc, has_no_arc: false, names, size, kinds, numbers, lines, weights }
    }

    pub fn push<'a>(
        &mut self,
        line: usize,
        row: impl ExactSizeIterator<Item = &'a str>,
    ) -> Result<()> {
        ReadError::check_count(line, self.size as i64, "entries, one for each node", row.len())?;
        if self.lines.len() == self.size {
            return Err(ReadError::invalid(line, "the matrix has more rows than columns"));
        }
        ReadError::check_limit(line, self.size, "nodes in a matrix", MAX_SIDE)?;
        for entry in row {
            let kind = match entry {
                "" => Kind::Nothing,
                _ if !entry.starts_with(char::is_numeric)
                    && !is_number(entry)
                    && is_mark(entry, self.no_arc) =>
                {
                    self.has_no_arc |= !is_mark(entry, None);
                    Kind::Mark
                }
                _ => match self
                    .weights
                    .read_unchecked(line, entry)
                    .map_err(|it| it.advising(IF_NO_ARC))?
                {
                    weight if weight == Weight::ZERO => Kind::Zero,
                    weight if weight.to_f64() == -1.0 => Kind::Mark,
                    weight => {
                        self.numbers.push(weight);
                        Kind::Weight
                    }
                },
            };
            self.kinds.push(kind);
        }
        self.lines.push(line);
        Ok(())
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut numbers = self.numbers.iter().copied();
        let rows = self.kinds.chunks(self.size).enumerate();
        let places = rows.flat_map(|(row, kinds)| (0..).zip(kinds).map(move |it| (row, it)));
        places.map(move |(row, (column, &kind))| {
            let zero = (kind == Kind::Zero).then_some(Weight::ZERO);
            let weight = if kind == Kind::Weight { numbers.next() } else { zero };
            Entry { row, column, kind, weight }
        })
    }

    /// A square of two or three columns is a list of edges too, so it must be more than square.
    pub fn settle(self, filled: Result<()>, is_sure: bool) -> Result<Option<Self>> {
        let (size, line) = (self.size, self.lines.first().copied().unwrap_or(1));
        match filled
            .and_then(|()| ReadError::check_count(line, size as i64, "rows", self.lines.len()))
        {
            Err(error) if is_sure || size > 3 && self.names.is_none() && self.lines.len() > 1 => {
                return Err(error);
            }
            Err(_) => return Ok(None),
            Ok(()) if size == 0 => return Err(Fault::Empty("matrix").into()),
            Ok(()) if is_sure => return Ok(Some(self)),
            Ok(()) => {}
        }
        let is_loop = |it: Entry| {
            it.row == it.column && it.kind == Kind::Weight && !it.weight.is_some_and(is_stand_in)
        };
        let has_no_loops = !self.entries().any(is_loop);
        let is_binary = self
            .entries()
            .all(|it| it.weight.is_some_and(|it| it == Weight::ZERO || it == 1.0.into()));
        let is_symmetric = || {
            let all = Vec::from_iter(self.entries().map(|it| (it.kind, it.weight)));
            (0..size).all(|a| (0..a).all(|b| all[a * size + b] == all[b * size + a]))
        };
        if size > 3 && (has_no_loops || is_binary) || has_no_loops && is_symmetric() {
            Ok(Some(self))
        } else if size == 3 && (has_no_loops || is_binary || is_symmetric())
            || size > 3 && self.names.is_none()
        {
            let doubt = "this has as many rows as columns, so it could be a matrix or edges";
            Err(ReadError::doubt(line, doubt, "choose with --input-format"))
        } else {
            Ok(None)
        }
    }

    pub fn add_to(self, draft: &mut Draft<'_>, way: Way) -> Result<()> {
        let first_line = self.lines[0];
        self.weights.finish(&mut draft.network)?;
        let no_arc = match self.no_arc {
            Some(mark) if self.has_no_arc || is_mark(mark, None) => None,
            Some(_) => draft.no_arc(first_line)?,
            None => self.zero_is_no_arc(draft).then_some(0.0),
        };
        // A table of distances often has only the triangle on one side of its diagonal.
        let is_blank = |side: Ordering| {
            self.entries().all(|it| it.row.cmp(&it.column) != side || it.kind == Kind::Nothing)
        };
        let is_triangle =
            way == Way::One && (is_blank(Ordering::Less) || is_blank(Ordering::Greater));
        let way = if is_triangle { Way::Unstated } else { way };
        if self.names.is_none() {
            draft.notes.assume("the nodes are numbered from 0");
        }
        let names =
            self.names.clone().unwrap_or_else(|| (0..self.size).map(|it| it.to_string()).collect());
        let nodes =
            names.iter().map(|name| draft.node(first_line, name)).collect::<Result<Vec<_>>>()?;
        ReadError::check_count(
            first_line,
            self.size as i64,
            "different names",
            draft.network.len(),
        )?;
        for Entry { row, column, kind, weight } in self.entries() {
            let is_arc =
                |it: &Weight| Some(it.to_f64()) != no_arc && (row, kind) != (column, Kind::Zero);
            if let Some(weight) = weight.filter(is_arc) {
                let arc = draft.join(self.lines[row], [nodes[row], nodes[column]], way)?;
                draft.weigh(
                    arc,
                    checked(self.lines[row], weight).map_err(|it| it.advising(IF_NO_ARC))?,
                );
            }
        }
        Ok(())
    }

    /// Beside another mark, 0 may be an arc that costs nothing, and 999 may be a mark too. There the
    /// other reading is kept as a doubt.
    fn zero_is_no_arc(&self, draft: &mut Draft<'_>) -> bool {
        let off_diagonal = || self.entries().filter(|it| it.row != it.column);
        let mut doubt = |weight: Weight, times: usize| {
            let mut entries = off_diagonal().filter(|it| it.weight == Some(weight));
            let Some(Entry { row, .. }) = entries.nth(times - 1) else { return };
            let doubt = format!("{weight} could stand for no arc, and that changes the answer");
            let way_out = "say which entry does with --no-arc, or give --no-arc none";
            let refusal = ReadError::doubt(self.lines[row], doubt, way_out);
            draft.doubts.push(Doubt { other: Other::Without(weight), refusal });
        };
        let greatest = self.numbers.iter().copied().reduce(|a, b| if b > a { b } else { a });
        if let Some(greatest) = greatest.filter(|&it| is_stand_in(it)) {
            doubt(greatest, 2);
        }
        let has_marks = off_diagonal().any(|it| it.kind == Kind::Mark);
        if has_marks {
            doubt(Weight::ZERO, 1);
        } else if off_diagonal().any(|it| it.kind == Kind::Zero) {
            draft.notes.assume("0 is no arc (--no-arc)");
        }
        !has_marks
    }
}

/// Whether it is 999, 9999 and so on, or the greatest `int`, which programs use for infinity.
fn is_stand_in(weight: Weight) -> bool {
    let weight = weight.to_f64();
    weight == f64::from(i32::MAX) || (3..16).any(|digits| weight + 1.0 == 10_f64.powi(digits))
}
