//! Adjacency matrices: a row for each node, with the weight of its arc to each other.

use super::super::Node;
use super::doubt::is_stand_in;
use super::draft::Draft;
use super::options::ReadOptions;
use super::ways::Way;
use crate::read::{ReadError, Result, Row, counts_columns, number};

/// What people write for no arc, besides 0, -1 and nothing.
#[rustfmt::skip]
const MARKS: &[&str] = &[
    "inf", "+inf", "infinity", "∞", "-", "–", "—", "x", "none", "null", "nan", "na", "math.inf", "np.inf",
    "int_max", "integer.max_value", "sys.maxsize",
];

const MAX_SIDE: usize = 8192;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Empty,
    /// It plainly says that there is no arc, so a 0 beside it may be one.
    Mark,
    Number(f64),
    /// It will be refused as a weight.
    Word,
}

impl Entry {
    #[inline]
    pub fn of(text: &str, options: &ReadOptions) -> Self {
        match number(text) {
            _ if options.no_arc.is_some() && options.is_no_arc(text, text.parse().ok()) => {
                Self::Mark
            }
            Some(-1.0) => Self::Mark,
            Some(number) => Self::Number(number),
            None if text.is_empty() => Self::Empty,
            None if MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(text)) => Self::Mark,
            None => Self::Word,
        }
    }
}

/// Whether a square of this size, with these top rows, is a matrix. A table of edges can be square
/// too, so it takes a diagonal with no arcs, and for two or three columns symmetry.
pub(super) fn is_matrix(
    top: &[Row<'_>],
    size: usize,
    has_header: bool,
    options: &ReadOptions,
) -> Result<bool> {
    let entry = |row: usize, column| Entry::of(top[row].field(column), options);
    let all = || (0..top.len()).flat_map(|row| (0..size).map(move |column| (row, column)));
    let is_arc = |entry| matches!(entry, Entry::Number(it) if it != 0.0 && !is_stand_in(it));
    let has_no_loops = (0..top.len()).all(|at| !is_arc(entry(at, at)));
    let is_binary =
        all().all(|(a, b)| matches!(entry(a, b), Entry::Number(0.0 | 1.0) | Entry::Mark));
    let is_symmetric = all().all(|(a, b)| b >= a || entry(a, b) == entry(b, a));
    let counts_up = |at: usize| [entry(0, at), entry(at, 0)] == [Entry::Number(at as f64); 2];
    match size {
        _ if top.get(1).is_none_or(|row| row.fields.len() != size) => Ok(false),
        _ if (size < 4 || has_header) && all().any(|(a, b)| entry(a, b) == Entry::Word) => {
            Ok(false)
        }
        4.. if !has_header && (0..top.len()).all(counts_up) => Err(names_or_entries(top[0].line)),
        // A row with no entry is left out, so that a header may seem to complete the square.
        _ if !has_header
            && counts_columns(&top[0].fields)
            && all().any(|(a, b)| entry(a, b) == Entry::Empty) =>
        {
            let doubt = "this row could be entries, or number the columns";
            Err(ReadError::doubt(top[0].line, doubt, "write 0 for no arc, and leave no cell empty"))
        }
        _ if has_no_loops && is_symmetric || size > 3 && (has_no_loops || is_binary) => Ok(true),
        ..3 => Ok(false),
        3 if !(has_no_loops || is_binary || is_symmetric) => Ok(false),
        4.. if has_header => Ok(false),
        _ => {
            let doubt = "this has as many rows as columns, so it could be a matrix or edges";
            Err(ReadError::doubt(top[0].line, doubt, "choose with --input-format"))
        }
    }
}

pub(super) fn names_or_entries(line: usize) -> ReadError {
    let doubt = "the first row and column could be entries, or the numbers of the nodes";
    ReadError::doubt(
        line,
        doubt,
        "write `node` in the corner, or give --input-format matrix for entries",
    )
}

/// Reads a matrix that begins on `line`. Its nodes are those of the draft, or else are numbered from 0.
pub(super) fn read<'a>(
    line: usize,
    size: usize,
    rows: &mut dyn Iterator<Item = Result<Row<'a>>>,
    draft: &mut Draft<'_>,
) -> Result<()> {
    ReadError::check_limit(line, size, "nodes in a matrix", MAX_SIDE)?;
    if draft.network.len() == 0 {
        draft.notes.assume("the nodes are numbered from 0");
        (0..size).try_for_each(|node| draft.node(line, &node.to_string()).map(drop))?;
    }
    ReadError::check_count(line, size as i64, "different names", draft.network.len())?;
    let (options, ends) = (draft.options, |from, to| [from, to].map(|at: usize| Node(at as u32)));

    // The zeros wait, since the other entries show what they mean.
    let (mut lines, mut zeros) = (Vec::new(), Vec::new());
    let (mut has_marks, mut has_side) = (false, [false; 2]);
    let mut unmet_word = options
        .no_arc
        .as_deref()
        .filter(|it| Entry::of(it, &ReadOptions::default()) == Entry::Word);
    for (from, row) in rows.take(size).enumerate() {
        let row = row?;
        ReadError::check_count(
            row.line,
            size as i64,
            "entries, one for each node",
            row.fields.len(),
        )?;
        lines.push(row.line);
        for (to, text) in row.fields.iter().enumerate() {
            let entry = Entry::of(text, options);
            zeros.push(from != to && entry == Entry::Number(0.0));
            has_marks |= from != to && entry == Entry::Mark;
            has_side[usize::from(from < to)] |= from != to && entry != Entry::Empty;
            unmet_word.take_if(|_| options.is_no_arc(text, None));
            match entry {
                Entry::Empty | Entry::Mark | Entry::Number(0.0) => draft.decimals.survey(text),
                _ => drop(draft.join(row.line, ends(from, to), Some(text), Way::One)?),
            }
        }
    }
    ReadError::check_count(line, size as i64, "rows", lines.len() + rows.count())?;
    if let Some(word) = unmet_word {
        return Err(ReadError::expected(
            line,
            "a number, an entry of the matrix or `none` for --no-arc",
            word,
        ));
    } else if has_marks || options.no_arc.is_some() {
        for at in (0..zeros.len()).filter(|&at| zeros[at]) {
            draft.join(lines[at / size], ends(at / size, at % size), Some("0"), Way::One)?;
        }
    } else if zeros.contains(&true) {
        draft.notes.assume("0 is no arc (--no-arc)");
    }
    // A table of distances often has only the triangle on one side of its diagonal.
    if has_side.contains(&false) {
        draft.ways.fill(Way::Unstated);
    }
    draft.may_have_stand_ins = true;
    match has_marks && options.no_arc.is_none() && draft.ways.is_empty() {
        true => Err(ReadError::doubt(line, "no entry is a weight", "write 1 for each arc")),
        false => Ok(()),
    }
}
