//! The rows of tiles in a text, before it is known where each board ends.

use crate::read::{
    Notes, ReadError, Result, Table, has_word, is_rule, is_title, numbers_in, words,
};
use crate::text;
use std::ops::Range;

/// More than any board has, so that a huge line is refused without being stored.
const MOST_TILES: usize = 64;

const GOAL: &[&str] = &["goal", "target"];
const SIDES: [&[&str]; 2] = [&["rows", "height"], &["columns", "cols", "width"]];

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

/// `has_size` says whether the user has given the boards' shape.
pub(super) fn each_row(
    text: &str,
    has_size: bool,
    notes: &mut Notes,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let check_sides = |line: usize, [rows, columns]: [Option<&str>; 2]| {
        let doubt = "this gives the board a shape that is not square";
        match rows.zip(columns).filter(|(rows, columns)| rows != columns && !has_size) {
            Some(_) => Err(ReadError::doubt(line, doubt, "give it with --size ROWSxCOLUMNS")),
            None => Ok(()),
        }
    };
    // Spaces are no delimiter here, since they split the tiles.
    for delimiter in *b"\t;," {
        let column = |row: &crate::read::Row<'_>| {
            row.find(&["tiles"]).filter(|_| row.fields.len() > 1 && !row.text.contains(['=', ':']))
        };
        let mut table_notes = Notes::default();
        let Ok(mut body) =
            Table::split_by(text, delimiter).body(column, |_| true, &mut table_notes)
        else {
            continue;
        };
        if let Some((header, column)) = body.header {
            *notes = table_notes;
            let (goal, sides) = (header.find(GOAL), SIDES.map(|names| header.find(names)));
            return body.rows.try_for_each(|row| {
                let row = row?;
                check_sides(row.line, sides.map(|at| Some(row.field(at?))))?;
                let tiles = row.fields.get(column).map_or(row.text, AsRef::as_ref);
                split_rows(row.line, tiles, "", false, &mut take)?;
                goal.map_or(Ok(()), |at| split_rows(row.line, row.field(at), "", true, &mut take))
            });
        }
    }
    let (mut has_rows, mut is_goal) = (false, false);
    for (line, trimmed) in text::lines(text).filter(|(_, line)| !is_rule(line)) {
        let comment = trimmed.find('#').into_iter().chain(trimmed.find("//")).min();
        let written = trimmed[..comment.unwrap_or(trimmed.len())].trim_end();
        let is_label = written.ends_with(':') || written.chars().all(char::is_alphabetic);
        if (!has_rows || is_label)
            && words(written).iter().any(|word| word.len() >= 3)
            && is_title(written)
        {
            is_goal = is_label && words(written).len() <= 2 && has_word(written, GOAL);
            notes.skip(line);
            continue;
        }
        let before = &text[..trimmed.as_ptr().addr() - text.as_ptr().addr()];
        let (indent, values) =
            (&before[before.trim_end_matches([' ', '\t']).len()..], labelled(written));
        let side = |names| {
            values.iter().find(|it| has_word(it.0, names)).and_then(|it| numbers_in(it.1).next())
        };
        check_sides(line, SIDES.map(side))?;
        for &(label, value) in &values {
            is_goal = if label.is_empty() { is_goal } else { has_word(label, GOAL) };
            match values.len() == 1 || may_be_board(value) {
                true => split_rows(line, value, indent, is_goal, &mut take)?,
                false => notes.skip(line),
            }
        }
        has_rows = true;
    }
    Ok(())
}

/// The values on a line, each with the word before its `=` or `:`.
fn labelled(line: &str) -> Vec<(&str, &str)> {
    const MOST_VALUES: usize = 100;
    let mut parts = line.splitn(MOST_VALUES, ['=', ':']).peekable();
    let (mut label, mut values) = (parts.next().unwrap_or(line), Vec::new());
    while let Some(part) = parts.next() {
        // The next label begins with a word, which `x` for the blank is not.
        let is_word = |at: &usize| part[*at..].chars().take(2).all(char::is_alphabetic);
        let word = parts.peek().and(part.char_indices().map(|(at, _)| at).find(is_word));
        let (value, next) = part.split_at(word.unwrap_or(part.len()));
        values.extend(
            (parts.peek().is_none() || value.contains(char::is_numeric)).then_some((label, value)),
        );
        // A type may stand between a name and its value.
        label = if value.contains(char::is_numeric) || part.contains([',', ';']) {
            next
        } else {
            label
        };
    }
    if values.is_empty() { vec![("", line)] } else { values }
}

/// Whether a value beside others has several numbers, or the digits of one such as `1234_6758`.
fn may_be_board(value: &str) -> bool {
    let digits = Vec::from_iter(value.chars().filter_map(|c| c.to_digit(10)).take(MOST_TILES));
    let counts_up =
        digits.len() >= 3 && (1..digits.len() as u32).all(|tile| digits.contains(&tile));
    counts_up || numbers_in(value).nth(2).is_some()
}

/// Nested brackets, slashes or line ends in a field put the rows of a grid on one line.
fn split_rows(
    line: usize,
    text: &str,
    indent: &str,
    is_goal: bool,
    mut take: impl FnMut(Row) -> Result<()>,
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
    let take = |row: Row| {
        tiles.extend(row.tiles);
        Ok(())
    };
    split_rows(1, text.rsplit(['=', ':']).next().unwrap_or(text), "", false, take)
        .map_err(|error| error.fault)?;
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
