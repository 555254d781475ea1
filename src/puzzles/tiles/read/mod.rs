//! Boards from text: one to a line, or laid out as a grid.

mod forms;
mod row;

pub use row::read_tiles;

use super::{Blank, Tiles};
use crate::Moves;
use crate::read::{MAX_INSTANCES, Notes, ReadError, Result, explained};
use crate::text;
use forms::each_row;
use row::Row;
use std::ops::Range;

/// More rows than it takes to tell where any board ends.
const LOOK_AHEAD: usize = 64;

/// What [`read`] made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The boards, of which there is at least one.
    pub boards: Vec<Tiles>,
    /// Whether any board had its size on a line above it. Some such files mean a spiral goal.
    pub has_size_line: bool,
    /// Whether the text has given the boards their goals.
    pub has_goals: bool,
    /// What was skipped. Show them to the user.
    pub notes: Vec<String>,
}

/// Reads every board in a text. `size` is `(rows, columns)`; without it a board on one line is
/// square, and a grid has the shape in which it is laid out.
///
/// A board may have its size on a line above it. A table whose header has a column called `tiles`
/// is read by that column. A board that is called `goal` is the goal of all the others, or each has one.
///
/// ```
/// use fewest::puzzles::tiles::{Blank, read};
///
/// assert_eq!(read("1 2 3\n4 _ 5", None, Blank::Last)?, read("123405", Some((2, 3)), Blank::Last)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read(text: &str, size: Option<(usize, usize)>, blank: Blank) -> Result<Reading> {
    let mut found = Found::default();
    let (mut rows, mut notes, mut is_numbered) = (Vec::new(), Notes::default(), false);
    each_row(text, size.is_some(), &mut notes, &mut |mut row| {
        is_numbered |= row.drop_number(size);
        rows.push(row);
        // A row takes many times the room of its text, so few are kept.
        if rows.len() == 8 * LOOK_AHEAD {
            found.take_boards(&mut rows, LOOK_AHEAD, (size, blank))?;
        }
        Ok(())
    })
    .map_err(|error| explained(error, text, "give only the boards, each on a line or as a grid"))?;
    found.take_boards(&mut rows, 0, (size, blank))?;
    if found.boards.is_empty() {
        return Err(notes.nothing("board"));
    } else if is_numbered {
        notes.assume("a number before a whole board only counts the boards");
    }
    let (has_size_line, has_goals) = (found.has_size_line, !found.goals.is_empty());
    Ok(Reading { boards: found.with_goals()?, has_size_line, has_goals, notes: notes.into_lines() })
}

#[derive(Default)]
struct Found {
    boards: Vec<Tiles>,
    /// Each with its line.
    goals: Vec<(usize, Tiles)>,
    has_size_line: bool,
}

impl Found {
    fn with_goals(self) -> Result<Vec<Tiles>> {
        match self.goals[..] {
            [] => return Ok(self.boards),
            [_] => {}
            [.., (line, _)] => ReadError::check_count(
                line,
                self.boards.len() as i64,
                "goals, one for each board",
                self.goals.len(),
            )?,
        }
        let with_goal = |(board, (line, goal)): (Tiles, &(usize, Tiles))| {
            let goal = Vec::from_iter(goal.start().tiles());
            board.with_goal(&goal).map_err(|error| ReadError::invalid(*line, error))
        };
        self.boards.into_iter().zip(self.goals.iter().cycle()).map(with_goal).collect()
    }

    /// Makes boards of the first of `rows`, until at most `kept` are left.
    #[inline]
    fn take_boards(
        &mut self,
        rows: &mut Vec<Row>,
        kept: usize,
        (size, blank): (Option<(usize, usize)>, Blank),
    ) -> Result<()> {
        let mut rest = &mut rows[..];
        while rest.len() > kept {
            let stated = stated_size(rest);
            self.has_size_line |= stated.is_some();
            let size_line = rest[0].line;
            rest = &mut rest[usize::from(stated.is_some())..];
            fill_gap(rest);
            let misfits =
                |(rows, columns)| ![columns, rows * columns].contains(&rest[0].tiles.len());
            if size.is_none() && stated.is_some_and(misfits) {
                let doubt = "this is not the size of the board under it";
                return Err(ReadError::doubt(
                    size_line,
                    doubt,
                    "remove it if it counts the boards",
                ));
            }
            let (lines, shape) = extent(rest, size.or(stated))?;
            let grid = rest.split_off_mut(..lines.min(rest.len())).unwrap_or_default();
            let first = &grid[0];
            if let Some(odd) = grid.iter().find(|row| row.tiles.len() != first.tiles.len()) {
                let (expected, found) = (first.tiles.len(), text::counted(odd.tiles.len(), "tile"));
                let fault = format!("this row has {found}, but the first has {expected}");
                return Err(ReadError::invalid(odd.line, fault));
            }
            let tiles = Vec::from_iter(grid.iter().flat_map(|row| row.tiles.iter().copied()));
            let board = Tiles::new(shape.0, shape.1, &tiles, blank);
            let board = board.map_err(|error| ReadError::invalid(first.line, error))?;
            if first.is_goal {
                self.goals.push((first.line, board))
            } else {
                self.boards.push(board)
            }
            let count = self.boards.len().max(self.goals.len());
            ReadError::check_limit(first.line, count, "boards", MAX_INSTANCES)?;
        }
        let left = rest.len();
        rows.drain(..rows.len() - left);
        Ok(())
    }
}

/// Puts the blank where a grid that has none leaves a gap in its columns.
fn fill_gap(rows: &mut [Row]) {
    // In a ruled box the rows are two lines apart.
    let step = rows.get(1).map_or(1, |second| (second.line - rows[0].line).clamp(1, 2));
    let count =
        1 + rows.windows(2).take(7).take_while(|it| it[1].line == it[0].line + step).count();
    let grid = &mut rows[..count];
    if grid.iter().any(|row| row.tiles.contains(&0)) {
        return;
    }
    let full = grid.iter().map(|row| row.columns.clone()).max_by_key(Vec::len).unwrap_or_default();
    let mut short = grid.iter_mut().filter(|row| row.columns.len() != full.len());
    let (Some(row), None) = (short.next(), short.next()) else { return };
    let lined_up = |columns: &[Range<usize>], full: &[Range<usize>]| {
        columns.iter().zip(full).take_while(|(a, b)| a.start == b.start || a.end == b.end).count()
    };
    let gap = lined_up(&row.columns, &full);
    if gap + 1 + lined_up(&row.columns[gap..], &full[gap + 1..]) == full.len() {
        row.tiles.insert(gap, 0);
    }
}

/// The shape that the first of `rows` gives to the rows after it, if it is a size line: a side
/// (`3`), a count of tiles or squares (`8`, `16`), or both sides (`3 4`, `3x4`).
#[inline]
fn stated_size(rows: &[Row]) -> Option<(usize, usize)> {
    let width = rows.get(1)?.tiles.len();
    let (a, b) = match rows[0].tiles[..] {
        [8 | 9] => return Some((3, 3)),
        [side @ 1..=u8::MAX] if side > 1 || width > 2 => return Some((side.into(), side.into())),
        // A lone word is split into its digits.
        [1, 5 | 6] if width > 2 => return Some((4, 4)),
        [a @ 2..=u8::MAX, b @ 2..=u8::MAX] | [a @ 2..=u8::MAX, 0, b @ 2..=u8::MAX] => {
            (usize::from(a), usize::from(b))
        }
        _ => return None,
    };
    // Two numbers could be a row of a narrow board, so the board under them must be whole.
    let (height, columns) = if width == a { (b, a) } else { (a, b) };
    let lines = if width == columns { height } else { 1 };
    let mut tiles = Vec::from_iter(rows[1..].iter().take(lines).flat_map(|row| &row.tiles));
    tiles.sort_unstable();
    let is_whole = tiles.into_iter().map(|&tile| usize::from(tile)).eq(0..a * b);
    (is_whole || a == b && width != rows[0].tiles.len()).then_some((height, columns))
}

/// How many of `rows` the first board takes, and its shape.
#[inline]
fn extent(rows: &[Row], size: Option<(usize, usize)>) -> Result<(usize, (usize, usize))> {
    let width = rows[0].tiles.len();
    if let Some(size) = size {
        return Ok((if width == size.1 { size.0.max(1) } else { 1 }, size));
    }
    // A grid is complete at the first row where its tiles run from 0 without a gap. Since a first
    // row such as `0 1 2 3` does so too, it is a board only if no more rows complete a larger one.
    let mut seen: Vec<u8> = Vec::new();
    let complete = (1..).zip(rows.iter().take(8)).filter_map(|(lines, row)| {
        seen.extend(&row.tiles);
        seen.sort_unstable();
        seen.iter().copied().map(usize::from).eq(0..lines * width).then_some(lines)
    });
    let adjacent = (0..)
        .zip(rows.iter().take(16 / width.min(16)))
        .take_while(|(at, row)| row.line == rows[0].line + at);
    // A damaged grid never completes, but a larger tile in the row after gives it away.
    let ends_there = |&lines: &usize| {
        let next = rows.get(lines).filter(|next| next.tiles.len() == width);
        next.is_none_or(|next| next.tiles.iter().all(|&tile| usize::from(tile) < lines * width))
    };
    match complete.last().filter(ends_there).unwrap_or(adjacent.count()) {
        1 if width.isqrt().pow(2) == width => Ok((1, (width.isqrt(), width.isqrt()))),
        1 => {
            let doubt = format!("{width} tiles do not make a square");
            Err(ReadError::doubt(
                rows[0].line,
                doubt,
                "give --size ROWSxCOLUMNS, or in a table name the column `tiles`",
            ))
        }
        lines => Ok((lines, (lines, width))),
    }
}
