//! Mazes as people type them: letters side by side or spaced out, in a table, or in brackets.

use super::super::{Map, Square};
use super::fault::{Fault, Result};
use super::layout::{Layout, Style};
use crate::text::{ReadError, Table};
use std::borrow::Cow;
use std::fmt;

const WALLS: &str = "#%█";
const FLOORS: &str = ". ·\u{a0}";
const MARKS: &str = "SEGABP";

#[inline]
pub(super) fn layout<'a>(text: &'a str, walls: Option<&str>) -> Result<Layout<'a>> {
    let mut layout = Layout {
        style: Style::Maze,
        rows: Vec::new(),
        lines: Vec::new(),
        titles: Vec::new(),
        sides: [None; 2],
    };
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let is_comment = ["//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
        let is_prose = is_prose(line, walls.unwrap_or_default());
        if line.is_empty() || is_comment || is_prose && line.starts_with("# ") {
            continue;
        } else if is_prose && layout.rows.is_empty() && !line.contains(['[', '{']) {
            layout.titles.push(number);
            continue;
        }
        for row in rows_of(line) {
            layout.rows.push(row);
            layout.lines.push(number);
        }
        // A size line or two may still be among them.
        if layout.rows.len() > Map::MAX_SIDE + 2 {
            break;
        }
    }
    take_size(&mut layout);
    square_up(&mut layout)?;
    Ok(layout)
}

/// Whether a line has a word: three different letters in a row that are no walls or marks.
#[inline]
fn is_prose(line: &str, walls: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic() || walls.contains(c)).any(|word| {
        let mut letters = Vec::from_iter(word.chars().take(20));
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3 && !word.chars().all(|letter| MARKS.contains(letter))
    })
}

/// The rows on one line, without their delimiters, quotes and brackets.
#[inline]
fn rows_of(line: &str) -> Vec<Cow<'_, str>> {
    if !line.trim().contains([',', ';', '\t', '[', ']', '{', '}', '"', '\'']) {
        return vec![line.trim_matches('\t').into()];
    }
    let value = line.split_once('=').map_or(line, |(_, value)| value).replace('\'', "\"");
    let mut rows = Vec::new();
    for part in value.split([']', '}']) {
        let part = part.rsplit(['[', '{']).next().unwrap_or(part).trim_matches([' ', '(', ')']);
        let strings = Vec::from_iter(part.split('"').skip(1).step_by(2));
        if strings.iter().any(|string| string.chars().count() > 1) {
            rows.extend(strings.into_iter().map(|string| string.to_owned().into()));
            continue;
        }
        let delimiter = b";\t,".iter().find(|byte| part.as_bytes().contains(byte));
        let fields = Table::split_by(part, *delimiter.unwrap_or(&b',')).rows::<Fault>().next();
        match fields.and_then(|row| row.ok()).map(|row| row.fields) {
            Some(fields) if fields.len() == 1 => rows.push(fields[0].to_string().into()),
            Some(fields) if fields.iter().all(|field| field.chars().count() <= 1) => {
                rows.push(fields.iter().map(|field| field.chars().next().unwrap_or(' ')).collect());
            }
            None if part.bytes().all(|byte| b",;\t ".contains(&byte)) => {}
            // A size line, or a row whose delimiter will be refused as no terrain.
            _ => rows.push(part.to_owned().into()),
        }
    }
    rows
}

/// Takes off a size line, such as `5`, `5 7` or `5x7`, or one for each side.
#[inline]
fn take_size(layout: &mut Layout<'_>) {
    let numbers_in = |row: &str| -> Option<Vec<usize>> {
        let words = row.split([' ', ',', ';', '\t', 'x', 'X']).filter(|word| !word.is_empty());
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect()
    };
    // In a grid of 0 and 1 a row can look like a number, but it is as long as the others.
    let last = layout.rows.last().map_or(0, |row| row.trim().chars().count());
    let is_size = |row: &&Cow<'_, str>| {
        let is_binary = row.bytes().all(|byte| b"01 ".contains(&byte));
        row.len() <= 12
            && (!is_binary || row.trim().len() != last)
            && numbers_in(row).is_some_and(|n| (1..=2).contains(&n.len()))
    };
    let count = layout
        .rows
        .iter()
        .take(2.min(layout.rows.len().saturating_sub(1)))
        .take_while(is_size)
        .count();
    let numbers =
        Vec::from_iter(layout.rows[..count].iter().flat_map(|row| numbers_in(row)).flatten());
    let height = layout.rows.len() - count;
    let (width, height) = match numbers[..] {
        // `5,7` has lost its comma by now.
        [both]
            if both != height
                && (11..100).contains(&both)
                && [both / 10, both % 10].contains(&height) =>
        {
            (Some(both / 10 + both % 10 - height), height)
        }
        [rows] => (None, rows),
        [a, b] if b == height => (Some(a), b),
        [a, b] => (Some(b), a),
        _ => return,
    };
    let line = layout.lines[0];
    layout.sides = [width.map(|width| (line, width)), Some((line, height))];
    layout.rows.drain(..count);
    layout.lines.drain(..count);
}

/// Takes off the indent and the spaces between letters, and puts back spaces that ended a row.
#[inline]
fn square_up(layout: &mut Layout<'_>) -> Result<()> {
    let has_inner_space = layout.rows.iter().any(|row| row.trim().contains(' '));
    let longest = layout.rows.iter().map(|row| row.trim_end().len()).max().unwrap_or(0);
    let is_row = |row: &str| !row.trim().is_empty() || has_inner_space && row.len() >= longest;
    let kept = layout.lines.iter().zip(&layout.rows).filter(|(_, row)| is_row(row));
    let (lines, rows): (Vec<usize>, Vec<&str>) =
        kept.map(|(line, row)| (line, row.trim_end())).unzip();

    let written = || rows.iter().filter(|row| !row.is_empty());
    let indent =
        written().map(|row| row.len() - row.trim_start_matches(' ').len()).min().unwrap_or(0);
    let letters = |row: &'_ str| String::from(row.get(indent..).unwrap_or_default());
    let mut rows = Vec::from_iter(rows.iter().map(|row| letters(row)));
    if has_inner_space && rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|c| c == ' ')) {
        rows = rows.iter().map(|row| row.chars().step_by(2).collect()).collect();
    }
    // Where spaces are floor, an editor may have dropped those that ended a row.
    if rows.iter().any(|row| row.contains(' ')) && !rows.iter().any(|row| row.contains(['0', '1']))
    {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        Map::check_size(width, rows.len())
            .map_err(|error| ReadError::<Fault>::at(lines[0], error))?;
        for row in &mut rows {
            row.extend(std::iter::repeat_n(' ', width - row.chars().count()));
        }
    }
    (layout.lines, layout.rows) = (lines, rows.into_iter().map(Cow::Owned).collect());
    Ok(())
}

/// Which of a maze's letters are walls.
pub(super) enum Legend {
    Drawn { walls: String },
    Binary { floor: char, wall: char },
}

impl Legend {
    #[inline]
    pub fn of(layout: &Layout<'_>, start: Option<Square>) -> Self {
        let has = |letter: &char| layout.rows.iter().any(|row| row.contains(*letter));
        let walls = String::from_iter(WALLS.chars().filter(has));
        if !walls.is_empty() || !['0', '1'].iter().any(has) {
            return Self::Drawn { walls };
        }
        let letter = |Square { x, y }| layout.rows.get(usize::from(y))?.chars().nth(x.into());
        match start.and_then(letter) {
            Some('1') => Self::Binary { floor: '1', wall: '0' },
            _ => Self::Binary { floor: '0', wall: '1' },
        }
    }

    /// `None` for a letter that could be either.
    pub fn is_wall(&self, letter: char) -> Option<bool> {
        let (is_wall, is_floor) = match self {
            Self::Drawn { walls } => (walls.contains(letter), FLOORS.contains(letter)),
            Self::Binary { floor, wall } => (letter == *wall, letter == *floor),
        };
        (is_wall || is_floor || MARKS.contains(letter.to_ascii_uppercase())).then_some(is_wall)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drawn { walls } if walls.is_empty() => write!(f, "there are no walls"),
            Self::Drawn { walls } => write!(f, "walls are {walls}"),
            Self::Binary { floor, wall } => write!(f, "{floor} is floor and {wall} is wall"),
        }
    }
}
