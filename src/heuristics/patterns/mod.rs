//! Pattern databases: heuristics that are tables of true costs in a simpler puzzle.
//!
//! A *key* keeps part of a state, such as the places of a few pieces. [`build`] searches backwards
//! from the goals, with one real state for each key, and stores each key's least cost. That never
//! overestimates, provided that **states with equal keys have backward moves to equal keys at equal
//! costs**. Building tests that on a sample. Where the ignored pieces can block the others it fails,
//! so build the table on a smaller puzzle that lacks them.
//!
//! A table knows only keys. So it can be looked up through any projection or symmetry of a state,
//! and serves every instance with the same moves and goals.
//!
//! ```
//! use fewest::patterns::{self, numbered};
//!
//! // Two dials of ten, each of which turns either way, are to show 0.
//! let turns = |&[a, b]: &[usize; 2]| [[a + 1, b], [a + 9, b], [a, b + 1], [a, b + 9]].map(|it| it.map(|n| n % 10));
//! let dials = fewest::from_successors([3, 8], turns, |&dials| dials == [0, 0]);
//! let dials = fewest::with_predecessors(&dials, [[0, 0]], |to| turns(to).map(|from| (from, 1)));
//!
//! let table = patterns::build(&dials, numbered(10, |&[a, _]: &[usize; 2]| a), &fewest::Limits::new())?;
//! // No move turns both, so their costs add up.
//! let report = fewest::astar(&dials, |&dials| patterns::sum(dials.map(|dial| table.get(dial))))?;
//! assert_eq!((report.cost(), report.stats.expanded), (Some(5), 5));
//! # Ok::<(), fewest::Halt>(())
//! ```

mod backward;
mod cache;
mod keys;
mod share;
mod tables;

pub use cache::Cache;
pub use keys::{Key, hashed, numbered};
pub use share::with_share;
pub use tables::{ByteTable, HashTable};

pub(crate) use backward::have_alike_predecessors;

use crate::model::costs::saturating_add;
use crate::model::{Cost, Reversible};
use crate::search::{Halt, Limits};

/// The least cost from each key to a goal. The limits on time and memory apply.
///
/// # Errors
/// The limit that stopped it, or [`SearchError::WrongPatternKey`](crate::SearchError::WrongPatternKey).
pub fn build<P: Reversible, K: Key<P::State, P::Cost>>(
    puzzle: &P,
    key: K,
    limits: &Limits<P::Cost>,
) -> Result<K::Table, Halt> {
    backward::search(puzzle, &key, &key, limits)
}

/// A smaller table: it searches by `key`, and stores under each `coarse` key the least cost of the
/// keys that have it. States with equal keys must have equal coarse keys.
///
/// Sliding tiles are searched with the blank in the key, and stored without it.
pub fn build_coarse<P: Reversible, Coarse: Key<P::State, P::Cost>>(
    puzzle: &P,
    key: impl Key<P::State, P::Cost>,
    coarse: Coarse,
    limits: &Limits<P::Cost>,
) -> Result<Coarse::Table, Halt> {
    backward::search(puzzle, &key, &coarse, limits)
}

/// The greatest of some estimates, from several tables or from one through several symmetries. It
/// is admissible if each is.
#[inline(always)]
pub fn max<C: Cost>(estimates: impl IntoIterator<Item = C>) -> C {
    estimates.into_iter().fold(C::ZERO, |most, next| if next > most { next } else { most })
}

/// The sum of some estimates, in which a dead end stays one. It is admissible if no move's cost
/// counts twice: each move changes the key of only one table, or its cost is [shared](with_share).
#[inline(always)]
pub fn sum<C: Cost>(estimates: impl IntoIterator<Item = C>) -> C {
    estimates.into_iter().fold(C::ZERO, saturating_add)
}
