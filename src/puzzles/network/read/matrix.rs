//! Adjacency matrices: a row for each node, with the weight of its arc to each other.

use super::super::graph::check_weight;
use super::doubt::{Doubt, Other};
use super::draft::Draft;
use super::way::Way;
use crate::read::{Decimals, Fault, ReadError, Result, Value};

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
    /// Row by row: infinity for a mark, and NaN for nothing.
    entries: Vec<f64>,
    lines: Vec<usize>,
    decimals: Decimals,
}

pub(super) fn is_mark(entry: &str) -> bool {
    MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(entry))
}

impl Matrix {
    pub fn new(size: usize, names: Option<Vec<String>>) -> Self {
        Self { names, size, entries: Vec::new(), lines: Vec::new(), decimals: Decimals::default() }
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
        let filled = rows.iter().try_for_each(|row| {
            let entries = row.list().ok_or_else(|| row.is_not("a row"))?;
            matrix.push(row.line, entries.iter().map(|entry| entry.text().unwrap_or("[")))
        });
        matrix.settle(filled, is_chosen)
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
            let weight = match entry {
                "" => f64::NAN,
                _ if !entry.starts_with(|c: char| c.is_ascii_digit()) && is_mark(entry) => {
                    f64::INFINITY
                }
                _ => self.decimals.read(line, "a weight", entry)?,
            };
            self.entries.push(weight);
        }
        self.lines.push(line);
        Ok(())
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
        let entry = |row: usize, column: usize| self.entries[row * size + column];
        let has_no_loops = (0..size).all(|at| {
            entry(at, at) == 0.0 || !entry(at, at).is_finite() || is_stand_in(entry(at, at))
        });
        let is_binary = self.entries.iter().all(|&entry| entry == 0.0 || entry == 1.0);
        let is_symmetric =
            || (0..size).all(|a| (0..a).all(|b| entry(a, b).to_bits() == entry(b, a).to_bits()));
        if size > 3 && (has_no_loops || is_binary) || has_no_loops && is_symmetric() {
            Ok(Some(self))
        } else if size == 3 && (has_no_loops || is_binary) || size > 3 && self.names.is_none() {
            let doubt = "this has as many rows as columns, so it could be a matrix or edges";
            Err(ReadError::doubt(line, doubt, "choose with --input-format"))
        } else {
            Ok(None)
        }
    }

    /// Unless the user says otherwise, 0 is no arc. Beside another mark it may be an arc that costs
    /// nothing, and 999 may be a mark too, so there the other reading is kept as a doubt.
    pub fn add_to(self, draft: &mut Draft<'_>) -> Result<()> {
        self.decimals.finish()?;
        let off_diagonal = || (0..self.entries.len()).filter(|at| at % (self.size + 1) != 0);
        let entries = &self.entries;
        let line_of = |weight: f64| {
            off_diagonal()
                .filter(move |&at| entries[at] == weight)
                .map(|at| self.lines[at / self.size])
        };
        let mut doubt = |weight: f64, line: Option<usize>| {
            let doubt = format!("{weight} could stand for no arc, and that changes the answer");
            let refusal = line.map(|line| {
                ReadError::doubt(
                    line,
                    doubt,
                    "say which entry does with --no-arc, or give --no-arc none",
                )
            });
            draft
                .doubts
                .extend(refusal.map(|refusal| Doubt { other: Other::Without(weight), refusal }));
        };
        let no_arc = match draft.options.no_arc.as_deref() {
            Some(mark) if is_mark(mark) => None,
            Some(mark) => Some(mark.parse().map_err(|_| {
                ReadError::expected(self.lines[0], "a number or `none` for --no-arc", mark)
            })?),
            None => {
                let greatest =
                    self.entries.iter().copied().filter(|it| it.is_finite()).fold(0.0, f64::max);
                doubt(greatest, line_of(greatest).nth(1).filter(|_| is_stand_in(greatest)));
                let has_marks = line_of(f64::INFINITY).next().is_some();
                doubt(0.0, line_of(0.0).next().filter(|_| has_marks));
                if !has_marks && line_of(0.0).next().is_some() {
                    draft.notes.assume("0 is no arc (--no-arc)");
                }
                (!has_marks).then_some(0.0)
            }
        };

        if self.names.is_none() {
            draft.notes.assume("the nodes are numbered from 0");
        }
        let names =
            self.names.clone().unwrap_or_else(|| (0..self.size).map(|it| it.to_string()).collect());
        let nodes =
            names.iter().map(|name| draft.node(self.lines[0], name)).collect::<Result<Vec<_>>>()?;
        ReadError::check_count(
            self.lines[0],
            self.size as i64,
            "different names",
            draft.network.len(),
        )?;
        for (at, &weight) in self.entries.iter().enumerate() {
            let (from, to) = (at / self.size, at % self.size);
            if weight.is_finite() && Some(weight) != no_arc && !(from == to && weight == 0.0) {
                let arc = draft.join(self.lines[from], [nodes[from], nodes[to]], Way::One)?;
                let weight =
                    check_weight(weight).map_err(|it| ReadError::invalid(self.lines[from], it))?;
                draft.weigh(arc, weight);
            }
        }
        Ok(())
    }
}

/// Whether it is 999, 9999 and so on, or the greatest `int`, which programs use for infinity.
fn is_stand_in(weight: f64) -> bool {
    weight == f64::from(i32::MAX) || (3..16).any(|digits| weight + 1.0 == 10_f64.powi(digits))
}
