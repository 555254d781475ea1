//! A row of tiles, before it is known where its board ends.

use crate::read::{ReadError, Result};
use std::ops::Range;

/// More than any board has, so that a huge line is refused without being stored.
pub(super) const MOST_TILES: usize = 64;

pub(super) struct Row {
    pub line: usize,
    pub tiles: Vec<u8>,
    /// Where on its line each tile stands.
    pub columns: Vec<Range<usize>>,
    /// Whether the text says that it is part of a goal.
    pub is_goal: bool,
}

impl Row {
    /// Takes off a number that stands before a whole board, and says whether there was one.
    pub fn drop_number(&mut self, size: Option<(usize, usize)>) -> bool {
        let count = self.tiles.len() - 1;
        let fits = size.map_or([9, 16].contains(&count), |(rows, columns)| {
            rows.checked_mul(columns) == Some(count)
        });
        let is_numbered = fits && (0..count as u8).all(|tile| self.tiles[1..].contains(&tile));
        self.tiles.drain(..usize::from(is_numbered));
        is_numbered
    }
}

/// Nested brackets, slashes or line ends in a field put the rows of a grid on one line.
pub(super) fn split_rows(
    line: usize,
    text: &str,
    indent: &str,
    is_goal: bool,
    take: &mut dyn FnMut(Row) -> Result<()>,
) -> Result<()> {
    for part in text.split([']', '}', '/', '\n']) {
        let separates = |c: char| c.is_whitespace() || ",;|│[(){}\"'".contains(c);
        let mut tokens =
            Vec::from_iter(part.split(separates).filter(|it| !it.is_empty()).take(MOST_TILES));
        if let [word] = tokens[..] {
            // With no separators, each letter is a tile.
            tokens = word.split_inclusive(|_| true).take(MOST_TILES).collect();
        }
        let column = |token: &&str| {
            let start = token.as_ptr().addr() - part.as_ptr().addr();
            let (tabs, column) = (indent.matches('\t').count(), indent.len() + start);
            let cell = || tabs + part[..start].matches([',', ';', '\t']).count();
            let is_delimited = !part.contains(' ') && (tabs > 0 || part.contains([',', ';', '\t']));
            if is_delimited { cell()..cell() } else { column..column + token.len() }
        };
        let tiles = tokens.iter().map(|token| tile(line, token)).collect::<Result<Vec<_>>>()?;
        if !tiles.is_empty() {
            take(Row { line, tiles, columns: tokens.iter().map(column).collect(), is_goal })?;
        }
    }
    Ok(())
}

/// Reads the tiles of one board, such as a goal, in reading order, however they are laid out.
pub fn read_tiles(text: &str) -> Result<Vec<u8>> {
    let mut tiles = Vec::new();
    let mut take = |row: Row| {
        tiles.extend(row.tiles);
        Ok(())
    };
    split_rows(1, text.rsplit(['=', ':']).next().unwrap_or(text), "", false, &mut take)
        .map_err(|error| error.fault)?;
    Ok(tiles)
}

/// A number above 255 may still count the boards.
pub(super) fn tile(line: usize, text: &str) -> Result<u8> {
    match (text, text.strip_suffix(".0").unwrap_or(text).trim_end_matches('.').parse::<u32>()) {
        ("" | "_" | "-" | "." | "*" | "x" | "X" | "null" | "None", _) => Ok(0),
        (_, Ok(number)) => Ok(number.try_into().unwrap_or(u8::MAX)),
        _ => Err(ReadError::expected(
            line,
            "a tile from 1 to 15, or 0, _, -, . or x for the blank",
            text,
        )),
    }
}
