//! How a best-first search makes f of g and h.

use crate::model::Cost;
use crate::model::costs::saturating_add;
use crate::search::{Score, SearchError};

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)] // A tag of its own is quicker to test than one hidden in `best`.
pub(crate) enum Priority<C> {
    /// g + h, as in A* and Dijkstra's algorithm.
    Sum,
    /// g + weight × h. Once a solution is known, only states with a g + h below its cost are wanted.
    Weighted { weight: f64, best: Option<C> },
    /// h alone, as in greedy search.
    Estimate,
}

impl<C: Cost> Priority<C> {
    /// The f of a state, or `None` if it is pruned.
    #[inline(always)]
    pub fn checked_f(&self, g: C, h: C) -> Result<Option<C>, SearchError> {
        let Some(score) = Score::checked(g, h)? else { return Ok(None) };
        Ok(match *self {
            Self::Sum => Some(score.f),
            Self::Weighted { best: Some(best), .. } if score.f >= best => None,
            _ => Some(self.f(g, h)),
        })
    }

    #[inline(never)]
    pub fn f(&self, g: C, h: C) -> C {
        let sum = saturating_add(g, h);
        match *self {
            Self::Sum => sum,
            // Only the surplus goes through `f64`, so a weight of 1 is exact for 64-bit costs too.
            Self::Weighted { weight, .. } => {
                saturating_add(sum, C::floor_of((weight - 1.0) * h.to_f64()))
            }
            Self::Estimate => h,
        }
    }

    /// Whether the least f in the open list is a lower bound on the cost of a solution.
    #[inline(always)]
    pub fn is_lower_bound(&self) -> bool {
        matches!(self, Self::Sum)
    }

    /// Whether a closed state is opened again when a cheaper way to it turns up.
    #[inline(always)]
    pub fn reopens(&self) -> bool {
        !matches!(self, Self::Estimate)
    }

    /// Refuses a weight that makes no sense.
    #[inline]
    pub fn check(&self) -> Result<(), SearchError> {
        match *self {
            Self::Weighted { weight, .. } if !(1.0..=f64::MAX).contains(&weight) => {
                Err(SearchError::InvalidWeight(weight))
            }
            _ => Ok(()),
        }
    }
}
