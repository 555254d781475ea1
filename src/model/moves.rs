use super::numbering::Unnumbered;
use super::{Cost, Numbering};
use std::collections::HashSet;
use std::hash::Hash;

/// A position in a puzzle. Every type that is `Clone + Eq + Hash` is one already.
pub trait State: Clone + Eq + Hash {}

impl<T: Clone + Eq + Hash> State for T {}

/// The rules of a puzzle: where it starts, when it is solved, and what may be done.
///
/// The [front page](crate) has a complete example, and [`from_fn`](crate::from_fn) builds one
/// from closures.
pub trait Moves {
    /// A position.
    type State: State;

    /// What a solution calls one step. Use `()` if the states say it all.
    type Move;

    /// What a move costs.
    type Cost: Cost;

    /// Whether equal states may differ, as the classes of a [`symmetric`](crate::symmetric) puzzle do.
    /// Searches then test that they are alike. A puzzle that wraps another passes this on.
    const HAS_CLASSES: bool = false;

    /// Where searches begin.
    fn start(&self) -> Self::State;

    /// Calls `emit` for each further state that a solution may leave from. Repeats do no harm.
    ///
    /// A solution's first state is the start that it left from.
    fn other_starts(&self, _emit: impl FnMut(Self::State)) {}

    /// Whether the puzzle is solved in `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `emit(move, next state, cost)` for each move out of `from`.
    ///
    /// The same state must always give the same moves in the same order. Searches do not store
    /// moves: they recover them by asking again along the final path.
    fn moves(&self, from: &Self::State, emit: impl FnMut(Self::Move, Self::State, Self::Cost));

    /// Numbers the states, so that searches can use arrays in place of hashing.
    ///
    /// A puzzle that implements [`Numbering`] itself returns `Some(self)`. Searches ask again every
    /// few hundred expansions, so build any table beforehand.
    fn numbering(&self) -> Option<impl Numbering<Self::State>> {
        None::<Unnumbered>
    }

    /// The bytes that `state` owns on the heap, for the memory limit. Searches ask about a sample.
    ///
    /// With `None` they estimate it from what the state hashes. That is close for strings and
    /// vectors, nested or shared ones too. It misses whatever is not hashed, such as a board behind
    /// a cached key, and spare capacity, and the nodes of a tree or a list.
    fn owned_bytes(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// A negative or NaN cost that some move has, if the puzzle knows of one. Searches then refuse
    /// it before they begin. Otherwise they can object only to the moves that they generate.
    fn invalid_cost(&self) -> Option<Self::Cost> {
        None
    }

    /// Whether the last call of [`moves`](Self::moves) could not do its work. Searches ask after
    /// each, and then end with an error, never as "unsolvable".
    /// [`try_from_costs`](crate::try_from_costs) does this for a closure.
    fn has_failed(&self) -> bool {
        false
    }
}

/// Every start of a puzzle, each once.
#[inline]
pub fn starts<P: Moves>(puzzle: &P) -> impl Iterator<Item = P::State> + use<P> {
    let (first, mut others) = (puzzle.start(), Vec::new());
    puzzle.other_starts(|start| others.push(start));
    if !others.is_empty() {
        let mut seen = HashSet::from([first.clone()]);
        others.retain(|start| seen.insert(start.clone()));
    }
    std::iter::once(first).chain(others)
}

/// A puzzle that can be searched from its goals backwards, as
/// [`Search::bidirectional`](crate::Search::bidirectional) does.
///
/// A backward move that is missing could hide the cheapest solution. So the search tests them
/// against the forward moves, on a sample of the states.
pub trait Reversible: Moves {
    /// Spares searches that test, which takes longer than a short search does. Set it once
    /// [`check_plugin`](crate::study::check_plugin) is among your own tests.
    const IS_TESTED: bool = false;

    /// Calls `emit` for every goal.
    fn goals(&self, emit: impl FnMut(Self::State));

    /// Calls `emit(previous state, cost)` for each move that ends in `to`.
    fn moves_into(&self, to: &Self::State, emit: impl FnMut(Self::State, Self::Cost));

    /// A hash of all the moves and of the numbering, but not of the starts or the goals. With it,
    /// [`Landmarks`](crate::Landmarks) know their own map at once and for sure.
    fn fingerprint(&self) -> Option<u64> {
        None
    }
}
