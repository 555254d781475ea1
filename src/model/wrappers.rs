//! Costs for the standard types that cannot be costs themselves, since they have no `Display`.

use super::Cost;
use std::cmp::Ordering;
use std::fmt;
use std::time::Duration;

/// A [`Duration`] as a cost. As a number it is in seconds.
///
/// ```
/// use fewest::Time;
/// use std::time::Duration;
///
/// let hop = Time(Duration::from_millis(500));
/// let hops = fewest::from_costs(0, |&n| [(n + 1, hop)], |&n| n == 3);
/// assert_eq!(fewest::dijkstra(&hops)?.cost(), Some(Time(Duration::from_millis(1500))));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub Duration);

impl Cost for Time {
    const ZERO: Self = Self(Duration::ZERO);
    const MAX: Self = Self(Duration::MAX);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self.0.as_secs_f64()
    }

    #[inline]
    fn floor_of(value: f64) -> Self {
        let nearest = Duration::try_from_secs_f64(value.max(0.0)).unwrap_or(Duration::MAX);
        let is_above = nearest.as_secs_f64() > value;
        Self(nearest.saturating_sub(Duration::from_nanos(is_above.into())))
    }

    #[inline]
    fn excess_over(self, less: Self) -> Self {
        Self(self.0.saturating_sub(less.0))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

/// Two costs compared in order: the second only breaks ties. As a number it is the first.
///
/// ```
/// use fewest::Pair;
///
/// // The fewest steps, and of those the fewest turns.
/// let moves = |&(x, y, east): &(u8, u8, bool)| {
///     [((x + 1, y, true), Pair(1, u8::from(!east))), ((x, y + 1, false), Pair(1, u8::from(east)))]
/// };
/// let walk = fewest::from_costs((0, 0, true), moves, |&(x, y, _)| (x, y) == (3, 2));
/// assert_eq!(fewest::dijkstra(&walk)?.cost(), Some(Pair(5, 1)));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pair<A, B>(pub A, pub B);

impl<A: Cost, B: Cost> Cost for Pair<A, B> {
    const ZERO: Self = Self(A::ZERO, B::ZERO);
    const MAX: Self = Self(A::MAX, B::MAX);

    #[inline]
    fn checked_add(self, other: Self) -> Option<Self> {
        Some(Self(self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
    }

    fn to_f64(self) -> f64 {
        self.0.to_f64()
    }

    fn floor_of(value: f64) -> Self {
        Self(A::floor_of(value), B::ZERO)
    }

    #[inline]
    fn excess_over(self, less: Self) -> Self {
        let second = if self.1 > less.1 { self.1.excess_over(less.1) } else { B::ZERO };
        Self(self.0.excess_over(less.0), second)
    }
}

/// Unlike a tuple's, this order does not overlook a NaN in second place.
impl<A: PartialOrd, B: PartialOrd> PartialOrd for Pair<A, B> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.0.partial_cmp(&other.0)?.then(self.1.partial_cmp(&other.1)?))
    }
}

impl<A: fmt::Display, B: fmt::Display> fmt::Display for Pair<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0, self.1)
    }
}
