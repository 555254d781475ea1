//! The puzzle as the engine sees it.

use super::square::{DIAGONAL, STEPS};
use super::{Map, Square, Step};
use crate::{Moves, Numbering, Reversible};
use std::sync::Arc;

/// The shortest way between two squares of a map, which many trips may share.
///
/// A trip with an end that is blocked or off the map is unsolvable.
///
/// ```
/// use fewest::puzzles::grid::{Map, Square, Trip};
///
/// let map = Map::new(&["...", "@@.", "..."])?;
/// let trip = Trip::new(map, Square { x: 0, y: 0 }, Square { x: 0, y: 2 });
/// assert_eq!(fewest::astar(&trip, trip.octile())?.cost(), Some(6.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trip {
    pub(super) map: Arc<Map>,
    pub(super) from: Square,
    pub(super) to: Square,
    ends_are_open: bool,
    /// Further ends, all open. There are none beside a `from` or a `to` that is not.
    pub(super) other_starts: Vec<Square>,
    pub(super) other_goals: Vec<Square>,
}

impl Trip {
    /// A trip on a `Map`, or on an `Arc<Map>` that others share.
    pub fn new(map: impl Into<Arc<Map>>, from: Square, to: Square) -> Self {
        let map = map.into();
        let ends_are_open = map.is_open(from) && map.is_open(to);
        Self { map, from, to, ends_are_open, other_starts: Vec::new(), other_goals: Vec::new() }
    }

    /// The same trip with further starts and goals. Those that are blocked or off the map are left
    /// out, and the shortest way between any of the others counts.
    #[must_use]
    #[inline]
    pub fn with_more_ends(self, starts: &[Square], goals: &[Square]) -> Self {
        let open = |first: Square, others: &[Square], more: &[Square]| {
            let all = [&[first], others, more].concat();
            let mut open = all.into_iter().filter(|&square| self.map.is_open(square));
            (open.next().unwrap_or(first), Vec::from_iter(open))
        };
        let (from, other_starts) = open(self.from, &self.other_starts, starts);
        let (to, other_goals) = open(self.to, &self.other_goals, goals);
        Self { other_starts, other_goals, ..Self::new(self.map, from, to) }
    }

    /// The map that it crosses.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The length of the trip on an empty map. Admissible and consistent.
    pub fn octile(&self) -> impl Fn(&Square) -> f64 + Clone + use<> {
        self.with_diagonals_of(DIAGONAL)
    }

    /// The length of the trip on an empty map with no diagonal steps. Admissible and consistent
    /// on a [four-way](Map::four_way) map only.
    pub fn manhattan(&self) -> impl Fn(&Square) -> f64 + Clone + use<> {
        self.with_diagonals_of(2.0)
    }

    /// The better of those two that suits the map.
    pub(super) fn unobstructed(&self) -> impl Fn(&Square) -> f64 + use<> {
        self.with_diagonals_of(if self.map.has_diagonals { DIAGONAL } else { 2.0 })
    }

    fn with_diagonals_of(&self, diagonal: f64) -> impl Fn(&Square) -> f64 + Clone + use<> {
        let surplus = diagonal - 1.0;
        let length = move |dx: u16, dy| f64::from(dx.max(dy)) + surplus * f64::from(dx.min(dy));
        let (first, others) = (self.to, self.other_goals.clone());
        #[inline]
        move |square| {
            let to = |goal: &Square| length(square.x.abs_diff(goal.x), square.y.abs_diff(goal.y));
            if others.is_empty() {
                to(&first)
            } else {
                others.iter().map(to).fold(to(&first), f64::min)
            }
        }
    }
}

impl Moves for Trip {
    type State = Square;
    type Move = Step;
    type Cost = f64;

    fn start(&self) -> Square {
        self.from
    }

    fn other_starts(&self, emit: impl FnMut(Square)) {
        self.other_starts.iter().copied().for_each(emit);
    }

    #[inline]
    fn is_goal(&self, square: &Square) -> bool {
        (*square == self.to || self.other_goals.iter().any(|goal| goal == square))
            && self.ends_are_open
    }

    #[inline(always)]
    fn moves(&self, &from: &Square, mut emit: impl FnMut(Step, Square, f64)) {
        let mut exits = if self.map.width() > from.x.into() { self.map.exits(from) } else { 0 };
        while exits != 0 {
            let (step, dx, dy, length) = STEPS[exits.trailing_zeros() as usize];
            emit(step, from.shifted(dx, dy), length);
            exits &= exits - 1;
        }
    }

    #[inline]
    fn numbering(&self) -> Option<impl Numbering<Square>> {
        // Looking up the start's terrain would be a cache miss, and a tenth of a short search.
        let Self { map, from, .. } = self;
        map.contains(*from).then(|| RowByRow { width: map.width() as u32, count: map.area() })
    }
}

struct RowByRow {
    width: u32,
    count: usize,
}

impl Numbering<Square> for RowByRow {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn index(&self, square: &Square) -> usize {
        usize::from(square.y) * self.width as usize + usize::from(square.x)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Square {
        Square { x: (index as u32 % self.width) as u16, y: (index as u32 / self.width) as u16 }
    }
}

impl Reversible for Trip {
    const IS_TESTED: bool = true;

    fn goals(&self, mut emit: impl FnMut(Square)) {
        if self.ends_are_open {
            emit(self.to);
            self.other_goals.iter().copied().for_each(emit);
        }
    }

    fn moves_into(&self, to: &Square, mut emit: impl FnMut(Square, f64)) {
        self.moves(to, |_, from, length| emit(from, length));
    }

    fn fingerprint(&self) -> Option<u64> {
        Some(self.map.fingerprint)
    }
}
