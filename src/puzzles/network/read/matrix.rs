//! Adjacency matrices: a row for each node, with the weight of its arc to each other.

use super::super::{Node, Weight};
use super::doubt::{add_stand_ins, is_stand_in};
use super::draft::Draft;
use super::options::NoArc;
use super::way::Way;
use super::weights::{NO_ARC, Weights};
use crate::Cost;
use crate::read::{ReadError, Result, Row};

/// What people write for no arc, besides 0 and nothing.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "inf", "+inf", "infinity", "∞", "-", "–", "—", "x", "none", "null", "nan", "na", "math.inf", "np.inf",
    "int_max", "integer.max_value", "sys.maxsize",
];

const MAX_SIDE: usize = 8192;

pub(super) struct Matrix {
    /// Where it begins.
    pub line: usize,
    pub size: usize,
    /// Without them, the nodes are numbered from 0.
    pub names: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Nothing,
    Mark,
    Number(Weight),
}

impl Entry {
    fn is(self, number: f64) -> bool {
        self == Self::Number(number.into())
    }

    fn is_arc(self) -> bool {
        matches!(self, Self::Number(weight) if weight != Weight::ZERO && !is_stand_in(weight))
    }
}

fn counts_up_both_edges(rows: &[Vec<Entry>]) -> bool {
    (0..rows.len()).all(|at| rows[0][at].is(at as f64) && rows[at][0].is(at as f64))
}

pub(super) fn is_mark(entry: &str, no_arc: NoArc<'_>) -> bool {
    no_arc.is_word(entry) || MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(entry))
}

impl Matrix {
    /// Whether a square with these top rows is a matrix. A table of edges can be square too, so it
    /// takes a diagonal with no arcs, and for two or three columns symmetry.
    pub fn fits(&self, top: &[Row<'_>], draft: &Draft<'_>) -> Result<bool> {
        let (is_wide, is_bare) = (self.size > 3, self.names.is_none());
        let entries =
            |row| self.entries(row, draft.no_arc, &mut draft.attributes.unread.clone()).ok();
        let rows = Vec::from_iter(top.iter().map_while(entries));
        if rows.len() < top.len() {
            // If it begins as a matrix, reading it will name the fault.
            let has_second = top.get(1).is_some_and(|row| row.fields.len() == self.size);
            return Ok(is_wide && is_bare && !rows.is_empty() && has_second);
        }
        let doubt = |doubt, way_out| Err(ReadError::doubt(self.line, doubt, way_out));
        if is_wide && is_bare && counts_up_both_edges(&rows) {
            return doubt(
                "the first row and column could be entries, or the numbers of the nodes",
                "empty the corner, or give --input-format matrix",
            );
        }
        let has_no_loops = (0..rows.len()).all(|at| !rows[at][at].is_arc());
        let is_binary = rows.iter().flatten().all(|it| it.is(0.0) || it.is(1.0));
        let is_symmetric = (0..rows.len()).all(|a| (0..a).all(|b| rows[a][b] == rows[b][a]));
        let (is_sure, is_possible) = match self.size {
            ..3 => (has_no_loops && is_symmetric, false),
            3 => (has_no_loops && is_symmetric, has_no_loops || is_binary || is_symmetric),
            _ => (has_no_loops || is_binary, is_bare),
        };
        match is_possible && !is_sure {
            true => doubt(
                "this has as many rows as columns, so it could be a matrix or edges",
                "choose with --input-format",
            ),
            false => Ok(is_sure),
        }
    }

    fn entries(
        &self,
        row: &Row<'_>,
        no_arc: NoArc<'_>,
        weights: &mut Weights<'_>,
    ) -> Result<Vec<Entry>> {
        let (line, found) = (row.line, row.fields.len());
        ReadError::check_count(line, self.size as i64, "entries, one for each node", found)?;
        let mut entries = Vec::with_capacity(found);
        for text in &row.fields {
            entries.push(match &**text {
                "" => Entry::Nothing,
                "0" => Entry::Number(Weight::ZERO),
                _ if !text.bytes().all(|it| it.is_ascii_digit()) && is_mark(text, no_arc) => {
                    Entry::Mark
                }
                _ => match weights.read_unchecked(line, text)? {
                    weight if weight.to_f64() == -1.0 => Entry::Mark,
                    weight => Entry::Number(weight),
                },
            });
        }
        Ok(entries)
    }

    /// Adds the arcs a row at a time. Those of weight 0 wait, since the other entries show what 0 means.
    pub fn read<'a>(
        self,
        rows: &mut dyn Iterator<Item = Result<Row<'a>>>,
        way: Way,
        draft: &mut Draft<'_>,
    ) -> Result<()> {
        let (nodes, no_arc) = (self.nodes(draft)?, draft.no_arc);
        let (mut weights, mut survey) = (draft.attributes.unread.clone(), Survey::default());
        for (from, row) in rows.enumerate() {
            let row = row?;
            if from == self.size {
                return Err(ReadError::invalid(row.line, "the matrix has more rows than columns"));
            }
            let entries = self.entries(&row, no_arc, &mut weights)?;
            survey.add(&row, &entries, no_arc);
            for (to, entry) in entries.into_iter().enumerate() {
                if let Entry::Number(weight) = entry
                    && weight != Weight::ZERO
                    && weights.checked(row.line, weight)? != NO_ARC
                {
                    draft.add_weighed(row.line, [nodes[from], nodes[to]], weight, way)?;
                }
            }
        }
        ReadError::check_count(self.line, self.size as i64, "rows", survey.lines.len())?;
        weights.finish(&mut draft.network)?;

        let are_zeros_arcs = match no_arc {
            NoArc::Unsaid => survey.has_marks,
            NoArc::Word(word) if !survey.has_users_word && !is_mark(word, NoArc::Unsaid) => {
                let expected = "a number, an entry of the matrix or `none` for --no-arc";
                return Err(ReadError::expected(self.line, expected, word));
            }
            _ => no_arc != NoArc::Number(0.0),
        };
        for at in (0..survey.zeros.len()).filter(|&at| are_zeros_arcs && survey.zeros[at]) {
            let (from, to) = (at / self.size, at % self.size);
            draft.add_weighed(survey.lines[from], [nodes[from], nodes[to]], Weight::ZERO, way)?;
        }
        // A table of distances often has only the triangle on one side of its diagonal.
        if way == Way::One && survey.has_side.contains(&false) {
            draft.ways.fill(Way::Unstated);
        }
        if no_arc != NoArc::Unsaid {
            return Ok(());
        } else if survey.has_marks && draft.ways.is_empty() {
            return Err(ReadError::doubt(
                self.line,
                "no entry is a weight",
                "write 1 for each arc",
            ));
        } else if !are_zeros_arcs && survey.zeros.contains(&true) {
            draft.notes.assume("0 is no arc (--no-arc)");
        }
        add_stand_ins(draft, |from| survey.lines[from.0 as usize]);
        Ok(())
    }

    fn nodes(&self, draft: &mut Draft<'_>) -> Result<Vec<Node>> {
        let Self { line, size, .. } = *self;
        ReadError::check_limit(line, size, "nodes in a matrix", MAX_SIDE)?;
        let names = self.names.clone().unwrap_or_else(|| {
            draft.notes.assume("the nodes are numbered from 0");
            (0..size).map(|node| node.to_string()).collect()
        });
        let nodes = names.iter().map(|name| draft.node(line, name)).collect::<Result<_>>()?;
        ReadError::check_count(line, size as i64, "different names", draft.network.len())?;
        Ok(nodes)
    }
}

/// What the rows so far have off the diagonal.
#[derive(Default)]
struct Survey {
    /// Of each row.
    lines: Vec<usize>,
    /// For each entry, whether it is 0.
    zeros: Vec<bool>,
    has_marks: bool,
    /// Whether anything is written below the diagonal, and above it.
    has_side: [bool; 2],
    /// Whether the word that was given to `--no-arc` is anywhere, so that it is no slip.
    has_users_word: bool,
}

impl Survey {
    fn add(&mut self, row: &Row<'_>, entries: &[Entry], no_arc: NoArc<'_>) {
        let from = self.lines.len();
        self.lines.push(row.line);
        self.has_users_word = self.has_users_word || row.fields.iter().any(|it| no_arc.is_word(it));
        for (to, &entry) in entries.iter().enumerate() {
            self.zeros.push(from != to && entry == Entry::Number(Weight::ZERO));
            self.has_marks |= from != to && entry == Entry::Mark;
            self.has_side[usize::from(from < to)] |= from != to && entry != Entry::Nothing;
        }
    }
}

/// Refuses lists of neighbours that are each as long as there are lists, as the rows of a matrix are.
pub(super) fn check_not_square(line: usize, lengths: &[usize]) -> Result<()> {
    let doubt = "these could be each node's neighbours, or the rows of a matrix";
    match lengths.len() > 2 && lengths.iter().all(|&length| length == lengths.len()) {
        true => Err(ReadError::doubt(
            line,
            doubt,
            "write a matrix with only its entries, or give the arcs as a table",
        )),
        false => Ok(()),
    }
}
