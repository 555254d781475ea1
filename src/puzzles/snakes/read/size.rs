//! The size of a board whose text does not state one.

use crate::read::{Notes, ReadError, Result, has_word, is_named, is_title, numbers_in};
use crate::text::comment;

pub(super) const DEFAULT_CELLS: i64 = 100;

/// A board whose jumps all fit on 9 x 9 cells may well be smaller than the usual one.
const NEXT_SMALLER_BOARD: i64 = 81;

/// In a title, a greater number is more likely a year, as in `Board of 2026`.
const LARGEST_TYPED: i64 = 1000;

/// A constant with an unknown name is taken for a size only if the jumps would nearly fill it.
const LARGEST_UNNAMED: i64 = 110;

const SIZE_WORDS: &[&str] = &["cells", "squares", "size"];

/// Refuses a board unless it plainly has the usual size. It begins on the line `first`, and its
/// jumps reach the cell `farthest`.
pub(super) fn check_is_usual(first: usize, farthest: i64, text: &str, notes: &Notes) -> Result<()> {
    const LINES_SEARCHED: usize = 200;
    const WAY_OUT: &str = "give it with --cells";
    if farthest <= NEXT_SMALLER_BOARD {
        let doubt = format!("the board's size is not given, and no jump passes cell {farthest}");
        return Err(ReadError::doubt(first, doubt, WAY_OUT));
    }
    for (number, line) in (1..).zip(text.lines().take(LINES_SEARCHED)) {
        let is_above = number < first && !line.contains(['=', '[', '{']);
        let is_doubtful = match comment(line.trim()).or(is_above.then_some(line)) {
            Some(remark) => may_be_size(remark, farthest, LARGEST_TYPED) || has_size_column(remark),
            None => notes.has_skipped(number) && may_be_size(line, farthest, LARGEST_UNNAMED),
        };
        if is_doubtful {
            return Err(ReadError::doubt(number, "this line may give the board's size", WAY_OUT));
        }
    }
    Ok(())
}

/// Whether words that were skipped have a number of cells, or a side, that the jumps would fit. One
/// that they do not call a size counts only if it makes at `most` so many cells.
fn may_be_size(words: &str, farthest: i64, most: i64) -> bool {
    let fits = |cells: i64| cells >= farthest && cells != DEFAULT_CELLS;
    let numbers = Vec::from_iter(numbers_in(words).flat_map(str::parse::<i64>));
    match numbers[..] {
        [rows, columns] if words.contains(['x', 'X', '×']) => fits(rows.saturating_mul(columns)),
        _ if has_word(words, SIZE_WORDS) => numbers.into_iter().any(fits),
        [number] if is_title(words) => {
            [number, number.saturating_mul(number)].into_iter().any(|it| fits(it) && it <= most)
        }
        _ => false,
    }
}

/// A column of `squares` or `size` alone may be each jump's length.
fn has_size_column(header: &str) -> bool {
    let is_size = |name: &str| {
        let is_of_whole = has_word(name, &["board", "total", "num", "number", "max"]);
        is_named(name, &["cells"]) || is_of_whole && has_word(name, SIZE_WORDS)
    };
    let delimiters = [',', ';', '\t'];
    header.contains(delimiters)
        && numbers_in(header).next().is_none()
        && header.split(delimiters).any(is_size)
}
