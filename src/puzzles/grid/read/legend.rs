//! Which of a maze's letters are walls.

use super::super::Square;
use super::layout::Layout;
use std::fmt;

pub(super) const WALLS: &str = "#%█";
const FLOORS: &str = ". ·\u{a0}";
pub(super) const MARKS: &str = "SEGABPF";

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
