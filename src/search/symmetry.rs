//! A puzzle whose symmetric states are searched once.

use crate::model::{Moves, Reversible, State};
use crate::store::hashed_bytes;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

/// The same puzzle, with states that have equal keys taken for one. The usual key is the least of a
/// state's images under the puzzle's symmetries.
///
/// States with equal keys must agree on being a goal, and have moves to equal keys at equal costs.
/// Searches test that on a sample, and [`check_plugin`](crate::study::check_plugin) on every state
/// that it reaches. A solution is still made of real states and moves, from a real start.
///
/// Every search for one solution works, and a census counts classes. A class stands for many
/// states, so solutions cannot be counted or listed: that is [an error](crate::SearchError::Symmetric).
///
/// ```
/// // Two counters that each go up to 9. It makes no difference which is which.
/// let up = |&[a, b]: &[u8; 2]| [[a + 1, b], [a, b + 1]].into_iter().filter(|it| it[0].max(it[1]) <= 9);
/// let counters = fewest::from_successors([0, 2], up, |&both| both == [9, 9]);
/// let classes = fewest::symmetric(counters, |_, &[a, b]| (a.min(b), a.max(b)));
/// let report = fewest::bfs(&classes)?;
/// assert_eq!((report.cost(), report.stats.stored), (Some(16), 52));
/// assert_eq!(report.solution().unwrap().states[0].state, [0, 2]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn symmetric<P: Moves, K: State, F: Fn(&P, &P::State) -> K>(
    puzzle: P,
    key: F,
) -> Symmetric<P, F> {
    Symmetric { puzzle, key }
}

/// A puzzle made by [`symmetric`]. To name its type, give the key as a `fn(&P, &P::State) -> K`.
#[derive(Clone)]
pub struct Symmetric<P, F> {
    puzzle: P,
    key: F,
}

/// A real state that stands for all those with its key. It dereferences to the state, prints as the
/// state does, and compares and hashes as its key does.
#[derive(Clone, Copy)]
pub struct Class<S, K> {
    /// The state.
    pub state: S,
    key: K,
}

impl<P, F> Symmetric<P, F> {
    /// The real puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }
}

impl<P: Moves, K: State, F: Fn(&P, &P::State) -> K> Symmetric<P, F> {
    /// A state with its key.
    #[inline(always)]
    pub fn class(&self, state: P::State) -> Class<P::State, K> {
        Class { key: (self.key)(&self.puzzle, &state), state }
    }
}

impl<P: Moves, K: State, F: Fn(&P, &P::State) -> K> Moves for Symmetric<P, F> {
    type State = Class<P::State, K>;
    type Move = P::Move;
    type Cost = P::Cost;

    const HAS_CLASSES: bool = true;

    fn start(&self) -> Self::State {
        self.class(self.puzzle.start())
    }

    fn other_starts(&self, mut emit: impl FnMut(Self::State)) {
        self.puzzle.other_starts(|start| emit(self.class(start)));
    }

    #[inline]
    fn is_goal(&self, class: &Self::State) -> bool {
        self.puzzle.is_goal(class)
    }

    #[inline(always)]
    fn moves(&self, from: &Self::State, mut emit: impl FnMut(P::Move, Self::State, P::Cost)) {
        self.puzzle.moves(from, |step, to, cost| emit(step, self.class(to), cost));
    }

    /// Only its key is hashed, so the engine could not estimate a class by itself.
    fn owned_bytes(&self, class: &Self::State) -> Option<usize> {
        let of_state = self.puzzle.owned_bytes(class).or_else(|| hashed_bytes(&class.state));
        [of_state, hashed_bytes(&class.key)].into_iter().flatten().reduce(|a, b| a + b)
    }

    fn invalid_cost(&self) -> Option<P::Cost> {
        self.puzzle.invalid_cost()
    }

    #[inline]
    fn has_failed(&self) -> bool {
        self.puzzle.has_failed()
    }
}

/// Equal keys must have backward moves to equal keys too, as they do under a true symmetry.
impl<P: Reversible, K: State, F: Fn(&P, &P::State) -> K> Reversible for Symmetric<P, F> {
    fn goals(&self, mut emit: impl FnMut(Self::State)) {
        self.puzzle.goals(|goal| emit(self.class(goal)));
    }

    #[inline(always)]
    fn moves_into(&self, to: &Self::State, mut emit: impl FnMut(Self::State, P::Cost)) {
        self.puzzle.moves_into(to, |from, cost| emit(self.class(from), cost));
    }
}

impl<P: fmt::Debug, F> fmt::Debug for Symmetric<P, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Symmetric").field(&self.puzzle).finish()
    }
}

impl<S, K> Deref for Class<S, K> {
    type Target = S;

    #[inline(always)]
    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S, K: PartialEq> PartialEq for Class<S, K> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<S, K: Eq> Eq for Class<S, K> {}

impl<S, K: Hash> Hash for Class<S, K> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

impl<S: fmt::Debug, K> fmt::Debug for Class<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}

impl<S: fmt::Display, K> fmt::Display for Class<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}
