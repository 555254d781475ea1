//! Adjacency matrices: a row for each node, with the weight of its arc to each other.

use super::super::Weight;
use super::doubt::{Doubt, Other};
use super::draft::Draft;
use super::options::Format;
use super::way::Way;
use super::weights::{Weights, checked};
use crate::Cost;
use crate::read::{Fault, Json, ReadError, Result, Value};

/// What people write for no arc, besides 0 and nothing.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "inf", "+inf", "infinity", "∞", "-", "x", "-1", "none", "null", "nan", "na", "math.inf", "np.inf",
    "int_max", "integer.max_value", "sys.maxsize",
];

const MAX_SIDE: usize = 8192;

pub(super) struct Matrix {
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

pub(super) fn is_mark(entry: &str) -> bool {
    MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(entry))
}

impl Matrix {
    pub fn new(size: usize, names: Option<Vec<String>>) -> Self {
        let (kinds, numbers, lines, weights) = Default::default();
        Self { names, size, kinds, numbers, lines, weights }
    }

    /// JSON that is a square too wide to be a list of arcs. Read row by row, it takes a third of the
    /// memory that it would as a tree of values.
    pub fn of_json(text: &str, chosen: Option<Format>) -> Result<Option<Self>> {
        let may_be = !matches!(chosen, Some(Format::Edges | Format::Adjacency));
        let json =
            (may_be && text.trim_start().starts_with('[')).then(|| Json::new(text)).flatten();
        let Some(mut json) = json.filter(|json| json.documents.len() == 1) else { return Ok(None) };
        let rows = Json::items(json.documents[0]).unwrap_or_default();
        let is_full = |&row| Json::items(row).is_some_and(|items| items.len() == rows.len());
        if rows.len() <= 3 || !rows.iter().all(is_full) {
            return Ok(None);
        }
        let mut matrix = Self::new(rows.len(), None);
        let filled = rows.iter().try_for_each(|row| matrix.push_list(&json.value(row, 1)?));
        matrix.settle(filled, chosen == Some(Format::Matrix))
    }

    /// A list of lists as a matrix, if it `is_chosen` or can be nothing else.
    pub fn of_lists(list: &Value<'_>, is_chosen: bool) -> Result<Option<Self>> {
        let rows = list.list().unwrap_or_default();
        if !is_chosen
            && (rows.len() < 2
                || rows.iter().any(|row| row.list().is_none_or(|it| it.len() != rows.len())))
        {
            return Ok(None);
        }
        let mut matrix = Self::new(rows.len(), None);
        let filled = rows.iter().try_for_each(|row| matrix.push_list(row));
        matrix.settle(filled, is_chosen)
    }

    fn push_list(&mut self, row: &Value<'_>) -> Result<()> {
        let entries = row.list().ok_or_else(|| row.is_not("a row"))?;
        self.push(row.line, entries.iter().map(|entry| entry.text().unwrap_or("[")))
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
                _ if !entry.starts_with(|c: char| c.is_ascii_digit()) && is_mark(entry) => {
                    Kind::Mark
                }
                _ => match self.weights.read_unchecked(line, entry)? {
                    weight if weight == Weight::ZERO => Kind::Zero,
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
        } else if size == 3 && (has_no_loops || is_binary) || size > 3 && self.names.is_none() {
            let doubt = "this has as many rows as columns, so it could be a matrix or edges";
            Err(ReadError::doubt(line, doubt, "choose with --input-format"))
        } else {
            Ok(None)
        }
    }

    pub fn add_to(self, draft: &mut Draft<'_>) -> Result<()> {
        let first_line = self.lines[0];
        self.weights.finish(&mut draft.network)?;
        let no_arc = match draft.options.no_arc.as_deref() {
            Some(mark) if is_mark(mark) => None,
            Some(mark) => Some(mark.parse().map_err(|_| {
                ReadError::expected(first_line, "a number or `none` for --no-arc", mark)
            })?),
            None => self.zero_is_no_arc(draft).then_some(0.0),
        };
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
                let arc = draft.join(self.lines[row], [nodes[row], nodes[column]], Way::One)?;
                draft.weigh(arc, checked(self.lines[row], weight)?);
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
