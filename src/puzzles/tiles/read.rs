//! Boards from text: one to a line, or laid out as a grid.

use super::{Blank, Tiles, TilesError};
use crate::text::{self, ReadError, excerpt};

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

    #[error("this row has {found} tiles, but the first has {expected}")]
    Ragged { expected: usize, found: usize },
}

type Result<T> = std::result::Result<T, ReadError<Fault>>;

struct Row {
    line: usize,
    tiles: Vec<u8>,
}

/// Reads every board in a text. `size` is `(rows, columns)`; without it a board on one line is
/// square, and a grid has the shape in which it is laid out.
///
/// A table whose header has a column called `tiles` is read by that column.
///
/// ```
/// use fewest::puzzles::tiles::{Blank, read};
///
/// assert_eq!(read("1 2 3\n4 _ 5", None, Blank::Last)?, read("123405", Some((2, 3)), Blank::Last)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(
    text: &str,
    size: Option<(usize, usize)>,
    blank: Blank,
) -> std::result::Result<Vec<Tiles>, ReadError<Fault>> {
    let rows = rows(text)?;
    let (mut boards, mut rest) = (Vec::new(), &rows[..]);
    while let Some(first) = rest.first() {
        let (lines, shape) = extent(rest, size)?;
        let grid = rest.split_off(..lines.min(rest.len())).unwrap_or_default();
        if let Some(odd) = grid.iter().find(|row| row.tiles.len() != first.tiles.len()) {
            let (expected, found) = (first.tiles.len(), odd.tiles.len());
            return Err(ReadError::at(odd.line, Fault::Ragged { expected, found }));
        }
        let tiles = Vec::from_iter(grid.iter().flat_map(|row| row.tiles.iter().copied()));
        boards.push(
            Tiles::new(shape.0, shape.1, &tiles, blank)
                .map_err(|error| ReadError::at(first.line, error))?,
        );
    }
    if boards.is_empty() { Err(ReadError::whole(Fault::Empty)) } else { Ok(boards) }
}

/// How many of `rows` the first board takes, and its shape.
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

fn rows(text: &str) -> Result<Vec<Row>> {
    let (mut rows, mut column) = (Vec::new(), None);
    for (line, text) in text::lines(text) {
        let is_heading =
            text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3);
        if rows.is_empty() && column.is_none() && is_heading && !text.contains('[') {
            column = ['\t', ';', ','].into_iter().find_map(|delimiter| {
                let is_tiles =
                    |field: &str| field.trim_matches([' ', '"']).eq_ignore_ascii_case("tiles");
                Some((
                    delimiter,
                    text.split(delimiter)
                        .position(is_tiles)
                        .filter(|_| text.contains(delimiter))?,
                ))
            });
            // A title may have a number or two, but a line with more is a board that went wrong.
            if tokens(text).filter(|token| tile(token).is_ok()).count() <= 2 {
                continue;
            }
        }
        let field =
            column.map_or(text, |(delimiter, at)| text.split(delimiter).nth(at).unwrap_or(text));
        // Nested brackets, or slashes, put the rows of a grid on one line.
        for part in field.rsplit('=').next().unwrap_or(field).split([']', '/']) {
            let tiles = tiles(part).map_err(|fault| ReadError::at(line, fault))?;
            rows.extend((!tiles.is_empty()).then_some(Row { line, tiles }));
        }
    }
    Ok(rows)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|[(){}\"'".contains(c))
        .filter(|token| !token.is_empty())
}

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
