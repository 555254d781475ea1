//! A board as the online judges write it.

use super::board::zigzag;
use super::{Board, BoardError, Cell, Rules};
use std::fmt;

/// An online judge whose way of writing a board can be followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// LeetCode 909: the matrix of [`Board::from_matrix`].
    Leetcode,
    /// GeeksforGeeks: the side and the lists of [`Board::from_lists`].
    Gfg,
}

impl Judge {
    /// Every judge.
    pub const ALL: &[Self] = &[Self::Leetcode, Self::Gfg];

    /// The side of a board of so many cells, if the judges have such a board and play it so.
    fn side(cells: Cell, rules: &Rules) -> Result<u32, BoardError> {
        if cells.isqrt().pow(2) != cells || cells < 4 {
            Err(BoardError::NoSquare { cells })
        } else if *rules != Rules::new() {
            Err(BoardError::JudgesRules)
        } else {
            Ok(cells.isqrt())
        }
    }

    /// The board on one line.
    ///
    /// ```
    /// use fewest::puzzles::snakes::{Board, Judge, Rules};
    ///
    /// let board = Board::new(4, [(2, 3)], Rules::new())?;
    /// assert_eq!(Judge::Leetcode.line(&board)?.to_string(), "[[-1,-1],[-1,3]]");
    /// assert_eq!(Judge::Gfg.line(&board)?.to_string(), "n = 2, lad[] = [2, 3], sn[] = []");
    /// # Ok::<(), fewest::puzzles::snakes::BoardError>(())
    /// ```
    pub fn line(self, board: &Board) -> Result<impl fmt::Display, BoardError> {
        Ok(Line { judge: self, board, side: Self::side(board.cells(), board.rules())? })
    }
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Leetcode => "leetcode",
            Self::Gfg => "gfg",
        })
    }
}

struct Line<'a> {
    judge: Judge,
    board: &'a Board,
    side: u32,
}

impl Line<'_> {
    fn write_matrix(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, side, .. } = *self;
        for row in (0..side).rev() {
            let mut entries = vec![String::new(); side as usize];
            for cell in row * side + 1..=(row + 1) * side {
                let jump = board.jumps_taken(cell).next();
                entries[zigzag(cell, side).1 as usize] =
                    jump.map_or(-1, |it| i64::from(it.to)).to_string();
            }
            write!(f, "{}[{}]", if row + 1 == side { "[" } else { "," }, entries.join(","))?;
        }
        f.write_str("]")
    }

    fn write_lists(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n = {}", self.side)?;
        for (name, is_ladder) in [("lad", true), ("sn", false)] {
            write!(f, ", {name}[] = [")?;
            let jumps = self.board.jumps().iter().filter(|jump| jump.is_ladder() == is_ladder);
            for (at, jump) in jumps.enumerate() {
                write!(f, "{}{}, {}", if at > 0 { ", " } else { "" }, jump.from, jump.to)?;
            }
            f.write_str("]")?;
        }
        Ok(())
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.judge {
            Judge::Leetcode => self.write_matrix(f),
            Judge::Gfg => self.write_lists(f),
        }
    }
}
