//! Boards from text: one to a line, or laid out as a grid.

use super::{Blank, Tiles, TilesError};
use crate::text::{self, ReadError, Table, UnclosedQuote, excerpt};

/// Why a text is not a sliding-tile board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Tiles(#[from] TilesError),

    #[error("there is no board here")]
    Empty,

    #[error("{text:?} is no tile; tiles are 1 to 15, and the blank is 0, _, -, . or x")]
    Tile { text: String },

    #[error("{count} tiles do not make a square; give the size with --size ROWSxCOLUMNS")]
    NotSquare { count: usize },

    #[error("this row has {}, but the first has {expected}", text::counted(found, "tile"))]
    Ragged { expected: usize, found: usize },

    #[error(transparent)]
    Quote(#[from] UnclosedQuote),
}

type Result<T> = std::result::Result<T, ReadError<Fault>>;

/// More rows than it takes to tell where any board ends.
const LOOK_AHEAD: usize = 64;

struct Row {
    line: usize,
    tiles: Vec<u8>,
}

/// What [`read`] made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The boards, of which there is at least one.
    pub boards: Vec<Tiles>,
    /// Whether any board had its size on a line above it. Some such files mean a spiral goal.
    pub has_size_line: bool,
}

/// Reads every board in a text. `size` is `(rows, columns)`; without it a board on one line is
/// square, and a grid has the shape in which it is laid out.
///
/// A board may have its size on a line above it. A table whose header has a column called `tiles`
/// is read by that column.
///
/// ```
/// use fewest::puzzles::tiles::{Blank, read};
///
/// assert_eq!(read("1 2 3\n4 _ 5", None, Blank::Last)?, read("123405", Some((2, 3)), Blank::Last)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read(
    text: &str,
    size: Option<(usize, usize)>,
    blank: Blank,
) -> std::result::Result<Reading, ReadError<Fault>> {
    let (mut reading, mut rows) =
        (Reading { boards: Vec::new(), has_size_line: false }, Vec::new());
    each_row(text, |row| {
        rows.push(row);
        // A row takes many times the room of its text, so few are kept.
        if rows.len() == 8 * LOOK_AHEAD {
            reading.take_boards(&mut rows, LOOK_AHEAD, (size, blank))?;
        }
        Ok(())
    })?;
    reading.take_boards(&mut rows, 0, (size, blank))?;
    if reading.boards.is_empty() { Err(ReadError::whole(Fault::Empty)) } else { Ok(reading) }
}

impl Reading {
    /// Makes boards of the first of `rows`, until at most `kept` are left.
    #[inline]
    fn take_boards(
        &mut self,
        rows: &mut Vec<Row>,
        kept: usize,
        (size, blank): (Option<(usize, usize)>, Blank),
    ) -> Result<()> {
        let mut rest = &rows[..];
        while rest.len() > kept {
            let stated = stated_size(rest);
            self.has_size_line |= stated.is_some();
            rest = &rest[usize::from(stated.is_some())..];
            let first = &rest[0];
            let (lines, shape) = extent(rest, size.or(stated))?;
            let grid = rest.split_off(..lines.min(rest.len())).unwrap_or_default();
            if let Some(odd) = grid.iter().find(|row| row.tiles.len() != first.tiles.len()) {
                let (expected, found) = (first.tiles.len(), odd.tiles.len());
                return Err(ReadError::at(odd.line, Fault::Ragged { expected, found }));
            }
            let tiles = Vec::from_iter(grid.iter().flat_map(|row| row.tiles.iter().copied()));
            let board = Tiles::new(shape.0, shape.1, &tiles, blank);
            self.boards.push(board.map_err(|error| ReadError::at(first.line, error))?);
        }
        rows.drain(..rows.len() - rest.len());
        Ok(())
    }
}

/// The shape that the first of `rows` gives to the rows after it, if it is a size line: a side
/// (`3`), a count of tiles or squares (`8`, `16`), or both sides (`3 4`, `3x4`).
#[inline]
fn stated_size(rows: &[Row]) -> Option<(usize, usize)> {
    let width = rows.get(1)?.tiles.len();
    let (a, b) = match rows[0].tiles[..] {
        [8 | 9] => return Some((3, 3)),
        [side @ 2..=u8::MAX] => return Some((side.into(), side.into())),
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
        1 => Err(ReadError::at(rows[0].line, Fault::NotSquare { count: width })),
        lines => Ok((lines, (lines, width))),
    }
}

fn each_row(text: &str, mut take: impl FnMut(Row) -> Result<()>) -> Result<()> {
    if let Some((table, header, column)) = tiles_column(text) {
        for row in table.rows::<Fault>().skip(header + 1) {
            let row = row?;
            match row.fields.get(column) {
                None if row.text.starts_with('#') => {}
                field => split_rows(row.line, field.map_or(row.text, AsRef::as_ref), &mut take)?,
            }
        }
        return Ok(());
    }
    let mut has_rows = false;
    for (line, text) in text::lines(text) {
        let comment = text.find('#').into_iter().chain(text.find("//")).min();
        let text = text[..comment.unwrap_or(text.len())].trim_end();
        let has_word =
            text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3);
        // A title may have a number or two, but a line with more is a board that went wrong.
        let is_title = || tokens(text).filter(|token| tile(token).is_ok()).count() <= 2;
        let is_label = text.ends_with(':') || text.chars().all(char::is_alphabetic);
        if !(has_word && !text.contains('[') && (!has_rows || is_label) && is_title()) {
            split_rows(line, text, |row| {
                has_rows = true;
                take(row)
            })?;
        }
    }
    Ok(())
}

/// A table with a column called `tiles`, the place of its header, and that column. Spaces are no
/// delimiter here, since they split the tiles.
#[inline]
fn tiles_column(text: &str) -> Option<(Table<'_>, usize, usize)> {
    b"\t;,".iter().find_map(|&delimiter| {
        let table = Table::split_by(text, delimiter);
        table.rows::<Fault>().take(10).enumerate().find_map(|(header, row)| {
            let row = row.ok().filter(|row| row.fields.len() > 1)?;
            let column = row.fields.iter().position(|field| field.eq_ignore_ascii_case("tiles"))?;
            Some((table, header, column))
        })
    })
}

/// Nested brackets, slashes or line ends in a field put the rows of a grid on one line.
fn split_rows(line: usize, text: &str, mut take: impl FnMut(Row) -> Result<()>) -> Result<()> {
    let value = text.rsplit(['=', ':']).next().unwrap_or(text);
    for part in value.split([']', '}', '/', '\n']) {
        let tiles = tiles(part).map_err(|fault| ReadError::<Fault>::at(line, fault))?;
        if !tiles.is_empty() {
            take(Row { line, tiles })?;
        }
    }
    Ok(())
}

/// Reads the tiles of one board, such as a goal, in reading order, however they are laid out.
pub fn read_tiles(text: &str) -> std::result::Result<Vec<u8>, Fault> {
    let mut tiles = Vec::new();
    let take = |row: Row| {
        tiles.extend(row.tiles);
        Ok(())
    };
    split_rows(1, text, take).map_err(|error| error.fault)?;
    Ok(tiles)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|[(){}\"'".contains(c))
        .filter(|token| !token.is_empty())
}

#[inline]
fn tiles(text: &str) -> std::result::Result<Vec<u8>, Fault> {
    // More than any board has, so that a huge line is refused without being stored.
    const MOST: usize = 64;
    match Vec::from_iter(tokens(text).take(MOST))[..] {
        // With no separators, each letter is a tile.
        [word] => word.split_inclusive(|_| true).take(MOST).map(tile).collect(),
        ref words => words.iter().copied().map(tile).collect(),
    }
}

fn tile(text: &str) -> std::result::Result<u8, Fault> {
    match text {
        "_" | "-" | "." | "*" | "x" | "X" => Ok(0),
        _ => text.parse().map_err(|_| Fault::Tile { text: excerpt(text) }),
    }
}
