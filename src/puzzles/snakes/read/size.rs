//! The size of a board whose text does not plainly state one.

use super::draft::{Boards, Draft};
use super::options::Format;
use crate::read::{ReadError, Result, Value, has_word, is_named, numbers_in};
use crate::text::{comment, excerpt};

pub(super) const DEFAULT_CELLS: i64 = 100;

/// The board of GeeksforGeeks' older form.
pub(super) const OLD_GFG_CELLS: i128 = 30;

/// A board whose jumps all fit on 9 x 9 cells may well be smaller than the usual one.
const NEXT_SMALLER_BOARD: i64 = 81;

/// Jumps that fit the usual board would leave most of any greater one empty.
const LARGEST_LIKELY: i64 = 200;

/// In a title, which has no pixels, a greater number is more likely a year, as in `Board of 2026`.
const LARGEST_TYPED: i64 = 1000;

const SIZE_WORDS: &[&str] = &["cells", "squares", "size"];

const WAY_OUT: &str = "give the size with --cells";

/// The cells that `n` or `BOARD_SIZE` gives: its square if the jumps need that. GeeksforGeeks' `n`
/// is the side, or in its older form the count of jumps.
pub(super) fn of_constant(
    draft: &mut Draft,
    name: &str,
    value: &Value<'_>,
    boards: &mut Boards<'_>,
) -> Result<Option<i128>> {
    let number = i128::from(value.number()?);
    let (square, is_n) = (number * number.abs(), name.eq_ignore_ascii_case("n"));
    let reach = draft.cells.unwrap_or_else(|| draft.farthest_cell().into());
    let cells = if (number + 1..=square).contains(&reach) { square } else { number };
    let is_usual = (NEXT_SMALLER_BOARD + 1..=DEFAULT_CELLS).contains(&draft.farthest_cell());
    if is_n && draft.format == Format::Gfg && draft.cells.is_some() {
        ReadError::check_count(value.line, value.number()?, "jumps", draft.jumps.len())
            .map(|()| None)
    } else if is_n && [Some(draft.format), boards.options.format].contains(&Some(Format::Gfg)) {
        draft.format = Format::Gfg;
        Ok(Some(square))
    } else if draft.cells.is_some() {
        Ok(Some(cells))
    } else if boards.options.cells.is_some() {
        Ok(None)
    } else if is_n && reach > number {
        let doubt = "`n` could be the board's side or a count of jumps";
        Err(ReadError::doubt(value.line, doubt, "write `cells`, or give --input-format gfg"))
    } else if is_usual && cells > LARGEST_LIKELY.into() {
        let doubt =
            format!("the jumps fit 100 cells, so {} may count something else", excerpt(name));
        Err(ReadError::doubt(value.line, doubt, WAY_OUT))
    } else {
        boards.notes.assume(format!("{} means {cells} cells (--cells)", excerpt(name)));
        Ok(Some(cells))
    }
}

/// Refuses a board of this text unless it plainly has the usual size.
pub(super) fn check_is_usual(draft: &Draft, text: &str) -> Result<()> {
    const LINES_SEARCHED: usize = 200;
    let farthest = draft.farthest_cell();
    if farthest <= NEXT_SMALLER_BOARD {
        let doubt = format!("the board's size is not given, and no jump passes cell {farthest}");
        return Err(ReadError::doubt(draft.line, doubt, WAY_OUT));
    }
    let remarks = (1..).zip(text.lines().take(LINES_SEARCHED)).filter_map(|(number, line)| {
        let is_above = number < draft.line && !line.contains(['=', '[', '{']);
        Some((number, comment(line.trim()).or(is_above.then_some(line))?, LARGEST_TYPED))
    });
    let mut skipped = remarks
        .chain(draft.constants.iter().map(|(line, it)| (*line, it.as_str(), LARGEST_LIKELY)));
    match skipped
        .find(|&(_, words, most)| may_be_size(words, farthest, most) || has_size_column(words))
    {
        Some((line, ..)) => {
            Err(ReadError::doubt(line, "this line may give the board's size", WAY_OUT))
        }
        None => Ok(()),
    }
}

/// Whether a title, a comment or a constant has the cells or the side of an unusual board that the
/// jumps would fit. A lone number counts up to `most` cells.
fn may_be_size(words: &str, farthest: i64, most: i64) -> bool {
    let numbers = Vec::from_iter(numbers_in(words).flat_map(str::parse::<i64>));
    let fits = |cells: i64| cells >= farthest && cells != DEFAULT_CELLS;
    let is_likely = |cells: i64| fits(cells) && cells <= most;
    match numbers[..] {
        [rows, columns] if words.contains(['x', 'X', '×']) => fits(rows.saturating_mul(columns)),
        [number] if is_likely(number) || is_likely(number.saturating_mul(number)) => true,
        _ => has_word(words, SIZE_WORDS) && numbers.into_iter().any(fits),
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
