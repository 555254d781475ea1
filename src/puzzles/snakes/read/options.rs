use super::super::{Cell, Finish, Rules, Scoring};
use std::fmt;

/// The ways in which people write boards down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The board file of this crate, in TOML, JSON or JSON Lines.
    Native,
    /// `1 38` a line, as typed or as a spreadsheet saves it; or `[[1, 38], ...]`.
    Pairs,
    /// `{1: 38, 16: 6}`, or one for `snakes` and one for `ladders`.
    Dictionary,
    /// LeetCode 909's zigzag matrix.
    Leetcode,
    /// GeeksforGeeks' `n`, `lad` and `sn`, or its older `N` and `arr`.
    Gfg,
    /// An entry for each cell, with cells counted from 0 and -1 for no jump.
    Array,
    /// HackerRank's counts of boards, ladders and snakes.
    Hackerrank,
    /// Baekjoon 16928's `N M`, then N ladders and M snakes.
    Baekjoon,
    /// InterviewBit's lists `A` and `B`.
    Interviewbit,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Native,
        Self::Pairs,
        Self::Dictionary,
        Self::Leetcode,
        Self::Gfg,
        Self::Array,
        Self::Hackerrank,
        Self::Baekjoon,
        Self::Interviewbit,
    ];

    /// Judges start on 1, and everyone else just off the board.
    pub(super) fn is_judges(self) -> bool {
        !matches!(self, Self::Native | Self::Pairs | Self::Dictionary)
    }
}

/// The name that `--input-format` takes.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Settings that override whatever a text says or implies. By default there are none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where the shape leaves doubt.
    pub format: Option<Format>,
    /// The number of cells.
    pub cells: Option<Cell>,
    /// See [`Rules::start`](Rules#structfield.start).
    pub start: Option<Cell>,
    /// See [`Rules::finish`](Rules#structfield.finish).
    pub finish: Option<Finish>,
    /// See [`Rules::faces`](Rules#structfield.faces).
    pub faces: Option<u32>,
    /// See [`Rules::dice`](Rules#structfield.dice).
    pub dice: Option<u32>,
    /// See [`Rules::chain`](Rules#structfield.chain).
    pub chain: Option<bool>,
    /// See [`Rules::cost`](Rules#structfield.cost).
    pub cost: Option<Scoring>,
}

impl ReadOptions {
    /// `rules`, with each one that these options set replaced.
    pub fn applied_to(&self, rules: Rules) -> Rules {
        Rules {
            start: self.start.unwrap_or(rules.start),
            finish: self.finish.unwrap_or(rules.finish),
            faces: self.faces.unwrap_or(rules.faces),
            dice: self.dice.unwrap_or(rules.dice),
            chain: self.chain.unwrap_or(rules.chain),
            cost: self.cost.unwrap_or(rules.cost),
        }
    }
}
