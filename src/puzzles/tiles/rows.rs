//! The rows of tiles in a text, before it is known where each board ends.

use crate::read::{Notes, ReadError, Result, Table, is_rule, is_title, words};
use crate::text;
use std::ops::Range;

/// More than any board has, so that a huge line is refused without being stored.
const MOST_TILES: usize = 64;

pub(super) struct Row {
    pub line: usize,
    pub tiles: Vec<u8>,
    /// Where on its line each tile stands.
    pub columns: Vec<Range<usize>>,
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

pub(super) fn each_row(
    text: &str,
    notes: &mut Notes,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    // Spaces are no delimiter here, since they split the tiles.
    for delimiter in *b"\t;," {
        let column =
            |row: &crate::read::Row<'_>| row.find(&["tiles"]).filter(|_| row.fields.len() > 1);
        let mut table_notes = Notes::default();
        let Ok(mut body) =
            Table::split_by(text, delimiter).body(column, |_| true, &mut table_notes)
        else {
            continue;
        };
        if let Some((_, column)) = body.header {
            *notes = table_notes;
            return body.rows.try_for_each(|row| {
                let row = row?;
                split_rows(
                    row.line,
                    row.fields.get(column).map_or(row.text, AsRef::as_ref),
                    0,
                    &mut take,
                )
            });
        }
    }
    let mut has_rows = false;
    for (line, trimmed) in text::lines(text).filter(|(_, line)| !is_rule(line)) {
        let comment = trimmed.find('#').into_iter().chain(trimmed.find("//")).min();
        let written = trimmed[..comment.unwrap_or(trimmed.len())].trim_end();
        let is_label = written.ends_with(':') || written.chars().all(char::is_alphabetic);
        if (!has_rows || is_label)
            && words(written).iter().any(|word| word.len() >= 3)
            && is_title(written)
        {
            notes.skip(line);
            continue;
        }
        let before = &text[..trimmed.as_ptr().addr() - text.as_ptr().addr()];
        split_rows(line, written, before.len() - before.trim_end_matches(' ').len(), &mut take)?;
        has_rows = true;
    }
    Ok(())
}

/// Nested brackets, slashes or line ends in a field put the rows of a grid on one line.
fn split_rows(
    line: usize,
    text: &str,
    indent: usize,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let value = text.rsplit(['=', ':']).next().unwrap_or(text);
    for part in value.split([']', '}', '/', '\n']) {
        let separates = |c: char| c.is_whitespace() || ",;|│[(){}\"'".contains(c);
        let mut tokens =
            Vec::from_iter(part.split(separates).filter(|it| !it.is_empty()).take(MOST_TILES));
        if let [word] = tokens[..] {
            // With no separators, each letter is a tile.
            tokens = word.split_inclusive(|_| true).take(MOST_TILES).collect();
        }
        let column = |token: &&str| {
            let start = token.as_ptr().addr() - part.as_ptr().addr();
            let cell = || part[..start].matches([',', ';', '\t']).count();
            let is_delimited = !part.contains(' ') && part.contains([',', ';', '\t']);
            if is_delimited { cell()..cell() } else { indent + start..indent + start + token.len() }
        };
        let tiles = tokens.iter().map(|token| tile(line, token)).collect::<Result<Vec<_>>>()?;
        if !tiles.is_empty() {
            take(Row { line, tiles, columns: tokens.iter().map(column).collect() })?;
        }
    }
    Ok(())
}

/// Reads the tiles of one board, such as a goal, in reading order, however they are laid out.
pub fn read_tiles(text: &str) -> Result<Vec<u8>> {
    let mut tiles = Vec::new();
    let take = |row: Row| {
        tiles.extend(row.tiles);
        Ok(())
    };
    split_rows(1, text, 0, take).map_err(|error| error.fault)?;
    Ok(tiles)
}

/// A number above 255 may still count the boards.
fn tile(line: usize, text: &str) -> Result<u8> {
    match (text, text.trim_end_matches('.').parse::<u32>()) {
        ("_" | "-" | "." | "*" | "x" | "X", _) => Ok(0),
        (_, Ok(number)) => Ok(number.try_into().unwrap_or(u8::MAX)),
        _ => Err(ReadError::expected(
            line,
            "a tile from 1 to 15, or 0, _, -, . or x for the blank",
            text,
        )),
    }
}
