//! Boards with an entry for each cell: LeetCode's matrix, and an array.

use super::super::BoardError;
use super::super::board::{matrix_jumps, zigzag};
use super::draft::Draft;
use super::options::Format;
use crate::read::{ReadError, Result};

/// Fills a draft from the rows of a matrix, and the line of each.
pub(super) fn matrix(draft: &mut Draft, rows: &[impl AsRef<[i64]>], lines: &[usize]) -> Result<()> {
    let jumps = matrix_jumps(rows).map_err(|error| match error {
        BoardError::Ragged { row, .. } => ReadError::invalid(lines[row - 1], error),
        _ => ReadError::invalid(draft.line, error),
    })?;
    (draft.format, draft.cells) = (Format::Leetcode, Some((rows.len() as i128).pow(2)));
    jumps.into_iter().try_for_each(|(from, to)| {
        let (row, _) = zigzag(from as u32, rows.len() as u32);
        draft.add(lines[rows.len() - 1 - row as usize], [from, to], None)
    })
}

/// Fills a draft from an array that begins on `line`, whose cells are counted from 0.
pub(super) fn array(draft: &mut Draft, entries: &[i64], line: usize) -> Result<()> {
    if !entries.contains(&-1) && entries.iter().filter(|&&entry| entry == 0).count() > 1 {
        let doubt = "0 could mean no jump, or a snake to the first cell";
        return Err(ReadError::doubt(line, doubt, "write -1 for no jump"));
    }
    (draft.format, draft.cells) = (Format::Array, Some(entries.len() as i128));
    (1..).zip(entries).try_for_each(|(from, &to)| match to {
        -1 => Ok(()),
        0.. if to < entries.len() as i64 => draft.add(line, [from, to + 1], None),
        _ => Err(ReadError::expected(line, "-1, or an index counted from 0", &to.to_string())),
    })
}
