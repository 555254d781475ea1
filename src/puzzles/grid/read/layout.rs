//! The rows of a map as they were written, a letter to a square.

use super::super::{Map, Square};
use crate::read::{ReadError, Result};
use std::borrow::Cow;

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
