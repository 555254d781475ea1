//! Points, sizes and colours.

use std::fmt;

/// A square of a scene, as `(column, row)`. `(0, 0)` is top left.
pub type Spot = (u32, u32);

/// The side of a square.
pub const SQUARE: f64 = 64.0;

// From Okabe and Ito's palette, which colour-blind readers can tell apart.
pub const ROUTE: &str = "#0060a8";
pub const STANDS_OUT: &str = "#d55e00";
pub const VISITED: &str = "#f0e442";
pub const PIECE: &str = "#c6dff1";
pub const INK: &str = "#22272e";
pub const FLOOR: &str = "#f7f4ec";
pub const WHITE: &str = "#ffffff";

/// `y` grows downwards.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ORIGIN: Self = Self { x: 0.0, y: 0.0 };

    /// A point of a square, given as fractions of its side.
    pub fn within((column, row): Spot, x: f64, y: f64) -> Self {
        Self { x: (f64::from(column) + x) * SQUARE, y: (f64::from(row) + y) * SQUARE }
    }

    /// Where lines meet a square: clear of its label, top left, and of a move's, at the bottom.
    pub fn anchor(spot: Spot) -> Self {
        Self::within(spot, 0.54, 0.52)
    }

    pub fn plus(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn distance(self, to: Self) -> f64 {
        (to.x - self.x).hypot(to.y - self.y)
    }

    /// The point `along` the way to `to`, and `aside` to the left of it.
    pub fn towards(self, to: Self, along: f64, aside: f64) -> Self {
        let length = self.distance(to).max(1e-9);
        let (dx, dy) = ((to.x - self.x) / length, (to.y - self.y) / length);
        Self { x: self.x + dx * along + dy * aside, y: self.y + dy * along - dx * aside }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

/// A width and a height.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub x: f64,
    pub y: f64,
}

impl Size {
    pub fn square(side: f64) -> Self {
        Self { x: side, y: side }
    }

    pub fn times(self, scale: f64) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }

    /// The least size that covers both.
    pub fn max(self, other: Self) -> Self {
        Self { x: self.x.max(other.x), y: self.y.max(other.y) }
    }
}
