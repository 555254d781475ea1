//! The rows of a maze as people type them: letters side by side, spaced out, or in a table.

use super::super::Map;
use super::layout::Layout;
use super::legend::{MARKS, WALLS};
use crate::read::{Notes, ReadError, Result, counts_columns, is_title};
use crate::text::comment;

/// A row as it was written, and its line.
pub(super) type Row = (usize, String);

/// Any size above the rows goes into the layout.
pub(super) fn rows(
    text: &str,
    walls: &str,
    layout: &mut Layout<'_>,
    notes: &mut Notes,
) -> Result<Vec<Row>> {
    let lines = typed_lines(text, walls, notes)?;
    let lines = &lines[take_size(&lines, walls, layout)..];
    if let Some(&(line, _)) = lines.first().filter(|(_, row)| is_header(row)) {
        let way_out = "save the grid with no header or index";
        return Err(ReadError::doubt(line, "this row numbers the columns", way_out));
    }
    check_no_numbers(lines, walls)?;
    let splits = |it: &char| lines.iter().any(|(_, line)| line.trim_matches('\t').contains(*it));
    let delimiter = [';', ',', '\t'].into_iter().find(splits);
    let rows = lines.iter().map(|&(line, text)| Ok((line, letters(line, text, delimiter)?)));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    let cells = delimiter.and(rows.iter().map(|(_, row)| row.chars().count()).max());
    close_up(&mut rows, notes);
    let rows = squared_up(rows, walls)?;
    cells.map_or(Ok(()), |cells| check_empty_columns(&rows, cells, walls)).map(|()| rows)
}

/// The lines that are no titles or comments.
fn typed_lines<'a>(text: &'a str, walls: &str, notes: &mut Notes) -> Result<Vec<(usize, &'a str)>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        if is_comment(line, walls) || line.is_empty() && lines.is_empty() {
            continue;
        } else if lines.is_empty() && is_prose(line, walls) && is_title(line) {
            notes.skip(number);
        } else {
            lines.push((number, line));
        }
        // Empty lines and a size may be among them.
        ReadError::check_limit(number, lines.len(), "lines", 3 * Map::MAX_SIDE)?;
    }
    Ok(lines)
}

/// `#` is a wall too, so here a comment must have a word.
pub(super) fn is_comment(line: &str, walls: &str) -> bool {
    let line = line.trim_start();
    comment(line).is_some_and(|remark| {
        !line.starts_with('#') || remark.starts_with(' ') && is_prose(remark, walls)
    })
}

/// Whether a line has a word: three different letters in a row that are no walls or marks.
fn is_prose(line: &str, walls: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic() || walls.contains(c)).any(|word| {
        let mut letters = Vec::from_iter(word.chars().take(20));
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3 && !word.chars().all(|letter| MARKS.contains(letter))
    })
}

/// Notes a size such as `5`, `5 7` or `5x7`, or one on two lines, and says how many lines it takes.
fn take_size(lines: &[(usize, &str)], walls: &str, layout: &mut Layout<'_>) -> usize {
    let numbers = |line: &str| -> Option<Vec<usize>> {
        let words = line.split([' ', ',', ';', '\t', 'x', 'X']).filter(|word| !word.is_empty());
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect()
    };
    // In a grid of 0 and 1 a row can look like a number, but it is as long as the others.
    let last = lines
        .iter()
        .map(|(_, line)| *line)
        .rfind(|line| !line.trim().is_empty())
        .unwrap_or_default();
    let is_row = |line: &str| {
        let is_binary = !line.contains(|c| ('2'..='9').contains(&c));
        is_binary && line.trim().len() == last.trim().len()
            || line.chars().all(|c| walls.contains(c))
    };
    let top = lines
        .iter()
        .take(2.min(lines.len().saturating_sub(1)))
        .filter(|(_, line)| line.len() <= 12);
    let sizes = Vec::from_iter(
        top.map_while(|(_, line)| numbers(line).filter(|it| !it.is_empty() && !is_row(line))),
    );
    layout.sides = match sizes.concat()[..] {
        [height] => [None, Some((lines[0].0, height))],
        [height, width] => [Some((lines[0].0, width)), Some((lines[0].0, height))],
        _ => return 0,
    };
    sizes.len()
}

/// Refuses a line of numbers that are no squares, such as a judge's count of tests above walls of `#`.
fn check_no_numbers(lines: &[(usize, &str)], walls: &str) -> Result<()> {
    let has_digit = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let has_wall = |line: &str| line.contains(|c| walls.contains(c) || WALLS.contains(c));
    let mut walled = lines.iter().filter(|(_, line)| has_wall(line)).peekable();
    let are_digits_apart = walled.peek().is_some() && walled.all(|(_, line)| !has_digit(line));
    let is_number = |line: &str| are_digits_apart && has_digit(line) || line.contains(" -1");
    match lines.iter().find(|(_, line)| is_number(line)) {
        Some(&(number, line)) => Err(ReadError::expected(number, "a letter to a square", line)),
        None => Ok(()),
    }
}

/// An index column leaves the corner empty.
fn is_header(row: &str) -> bool {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    counts_columns(&Vec::from_iter(
        row.trim_start_matches(DELIMITERS).split(DELIMITERS).take(Map::MAX_SIDE),
    ))
}

/// A row without its delimiters and quotes. An empty cell is a space.
fn letters(number: usize, line: &str, delimiter: Option<char>) -> Result<String> {
    let Some(delimiter) = delimiter.filter(|&it| line.contains(it)) else {
        return Ok(line.trim_matches(['\t', '"']).to_owned());
    };
    let cells = || line.split(delimiter).map(|cell| cell.trim().trim_matches('"'));
    match cells().filter(|cell| !cell.is_empty()).take(2).collect::<Vec<_>>()[..] {
        [whole] if whole.chars().count() > 1 => Ok(whole.to_owned()),
        _ if cells().all(|cell| cell.chars().count() <= 1) => {
            Ok(cells().map(|cell| cell.chars().next().unwrap_or(' ')).collect())
        }
        _ => Err(ReadError::expected(number, "a letter to a cell", line)),
    }
}

/// In a table of so many `cells` to a row, whose empty ones are floor, an empty column at the side
/// could be floor too. That matters unless walls shut it out.
fn check_empty_columns(rows: &[Row], cells: usize, walls: &str) -> Result<()> {
    let is_wall = |c: char| walls.contains(c) || WALLS.contains(c);
    let is_open = |row: &str| !row.starts_with(is_wall) || !row.ends_with(is_wall);
    let is_floor_empty = rows.iter().any(|(_, row)| row.contains(' '));
    match rows.iter().find(|(_, row)| is_floor_empty && row.chars().count() < cells && is_open(row))
    {
        Some(&(line, _)) => {
            let doubt = "an empty column at the side could be floor, or nothing";
            Err(ReadError::doubt(line, doubt, "write floor as dots"))
        }
        None => Ok(()),
    }
}

/// Takes off the indent, and any spaces that only set the letters apart.
fn close_up(rows: &mut [Row], notes: &mut Notes) {
    let written = || rows.iter().map(|(_, row)| row.trim_end()).filter(|row| !row.is_empty());
    let indent =
        written().map(|row| row.len() - row.trim_start_matches(' ').len()).min().unwrap_or(0);
    let has_terrain = written().any(|row| row.contains(|c| c != ' ' && !MARKS.contains(c)));
    let is_spaced_out = has_terrain
        && written().any(|row| row.trim().contains(' '))
        && written().all(|row| row[indent..].chars().skip(1).step_by(2).all(|c| c == ' '));
    if is_spaced_out {
        notes.assume("every other column only spaces the letters out");
    }
    for (_, row) in rows {
        *row = row.chars().skip(indent).step_by(1 + usize::from(is_spaced_out)).collect();
    }
}

/// Drops empty lines. Where spaces are floor, it keeps a row of them, and puts back those that an
/// editor has dropped from the end of a row.
fn squared_up(mut rows: Vec<Row>, walls: &str) -> Result<Vec<Row>> {
    let width = rows.iter().map(|(_, row)| row.trim_end().chars().count()).max().unwrap_or(0);
    let is_wall_or_mark =
        |c: char| walls.contains(c) || WALLS.contains(c) || MARKS.contains(c.to_ascii_uppercase());
    let has_only_spaces =
        rows.iter().all(|(_, row)| row.chars().all(|c| c == ' ' || is_wall_or_mark(c)));
    let are_spaces_floor =
        has_only_spaces || rows.iter().any(|(_, row)| row.trim_end().contains(' '));
    let is_row = |row: &str| !row.trim().is_empty() || are_spaces_floor && row.len() >= width;
    let is_open = rows.iter().any(|(_, row)| is_row(row) && row.starts_with(' '));
    let last = rows.iter().rposition(|(_, row)| is_row(row)).unwrap_or(0);
    let is_in_doubt =
        |at, row: &str| !is_row(row) && (is_open && at < last || width > 1 && row.len() == width);
    if let Some((_, (line, _))) =
        rows.iter().enumerate().find(|(at, (_, row))| is_in_doubt(*at, row))
    {
        let doubt = "this line could be a row of floor, or nothing";
        return Err(ReadError::doubt(*line, doubt, "write floor as dots, or remove the line"));
    }
    rows.retain(|(_, row)| is_row(row));
    Map::check_size(width.max(1), rows.len().max(1))
        .map_err(|error| ReadError::invalid(1, error))?;
    for (_, row) in &mut rows {
        row.truncate(row.trim_end().len());
        let missing = if are_spaces_floor { width - row.chars().count() } else { 0 };
        row.extend(std::iter::repeat_n(' ', missing));
    }
    Ok(rows)
}
