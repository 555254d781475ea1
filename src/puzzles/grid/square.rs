//! Squares, and the steps between them.

use std::fmt;

/// A square of a map. `(0, 0)` is top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Square {
    /// The square at `(x, y)`. A coordinate that does not fit becomes 65535, which no map has.
    pub fn clamped(x: i64, y: i64) -> Self {
        Self { x: x.try_into().unwrap_or(u16::MAX), y: y.try_into().unwrap_or(u16::MAX) }
    }

    /// Off the top or left it wraps round to a square that no map has.
    #[inline]
    pub(super) fn shifted(self, dx: i16, dy: i16) -> Self {
        Self { x: self.x.wrapping_add_signed(dx), y: self.y.wrapping_add_signed(dy) }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A move to one of the eight squares around. North is up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Step {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["N", "E", "S", "W", "NE", "SE", "SW", "NW"][*self as usize])
    }
}

/// The square root of 2, to 30 binary places. Sums of it are exact, so equal paths tie exactly
/// and no rounding makes A* reopen a square.
pub(super) const DIAGONAL: f64 = 1_518_500_250.0 / (1 << 30) as f64;

/// Each step with its change in x and y, and its length.
pub(super) const STEPS: [(Step, i16, i16, f64); 8] = [
    (Step::North, 0, -1, 1.0),
    (Step::East, 1, 0, 1.0),
    (Step::South, 0, 1, 1.0),
    (Step::West, -1, 0, 1.0),
    (Step::NorthEast, 1, -1, DIAGONAL),
    (Step::SouthEast, 1, 1, DIAGONAL),
    (Step::SouthWest, -1, 1, DIAGONAL),
    (Step::NorthWest, -1, -1, DIAGONAL),
];
