//! The rows of a map as they were written, a letter to a square.

use super::super::{Map, Square};
use crate::read::{ReadError, Result};
use std::borrow::Cow;

pub(super) const WALLS: &str = "#%█";
pub(super) const MARKS: &str = "SEGABPF";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    MovingAi,
    /// Moving AI's letters, with no header.
    BareMovingAi,
    Maze,
}

pub(super) struct Layout<'a> {
    pub style: Style,
    pub rows: Vec<Cow<'a, str>>,
    /// The line of each row.
    pub lines: Vec<usize>,
    /// The width and the height that a header promises, each with its line.
    pub sides: [Option<(usize, usize)>; 2],
}

impl Layout<'_> {
    pub fn check_sides(&self, map: &Map) -> Result<()> {
        let found = [("columns", map.width()), ("rows", map.height())];
        for ((side, found), stated) in found.into_iter().zip(self.sides) {
            if let Some((line, promised)) = stated {
                ReadError::check_count(line, promised as i64, side, found)?;
            }
        }
        Ok(())
    }

    /// A maze's letters for walls and for floor, and the words that say so.
    #[inline]
    pub fn legend(&self, start: Option<Square>) -> (String, &'static str, String) {
        let has = |letter: &char| self.rows.iter().any(|row| row.contains(*letter));
        let walls = String::from_iter(WALLS.chars().filter(has));
        if walls.is_empty() && ['0', '1'].iter().any(has) {
            let letter = |Square { x, y }| self.rows.get(usize::from(y))?.chars().nth(x.into());
            let (wall, floor) =
                if start.and_then(letter) == Some('1') { ("0", "1") } else { ("1", "0") };
            return (wall.to_owned(), floor, format!("{floor} is floor and {wall} is wall"));
        }
        let words =
            if walls.is_empty() { "there are no walls" } else { &format!("walls are {walls}") };
        (walls, ". ·\u{a0}", words.to_owned())
    }

    /// The square with the first of `letters` that the map has, in either case, if only one has it.
    #[inline]
    pub fn marked(&self, letters: &str) -> Option<Square> {
        let squares_with = |letter: char| {
            let rows = (0..).zip(&self.rows);
            let squares = rows.flat_map(move |(y, row)| {
                let marks =
                    (0..).zip(row.chars()).filter(move |(_, c)| c.eq_ignore_ascii_case(&letter));
                marks.map(move |(x, _)| Square::clamped(x, y))
            });
            Vec::from_iter(squares.take(2))
        };
        let squares = letters.chars().map(squares_with).find(|squares| !squares.is_empty())?;
        (squares.len() == 1).then(|| squares[0])
    }
}
