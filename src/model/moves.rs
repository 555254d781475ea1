use super::numbering::Unnumbered;
use super::{Cost, Numbering};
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

    /// Where every search begins.
    fn start(&self) -> Self::State;

    /// Whether the puzzle is solved in `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `emit(move, next state, cost)` for each move out of `from`.
    ///
    /// The same state must always give the same moves in the same order. Searches do not store
    /// moves: they recover them by asking again along the final path.
    fn moves(&self, from: &Self::State, emit: impl FnMut(Self::Move, Self::State, Self::Cost));

    /// Numbers the states, so that searches can use arrays in place of hashing.
    ///
    /// A puzzle that implements [`Numbering`] itself returns `Some(self)`.
    fn numbering(&self) -> Option<impl Numbering<Self::State>> {
        None::<Unnumbered>
    }
}

/// A puzzle that can be searched from its goals backwards, as
/// [`Search::bidirectional`](crate::Search::bidirectional) does.
pub trait Reversible: Moves {
    /// Calls `emit` for every goal.
    fn goals(&self, emit: impl FnMut(Self::State));

    /// Calls `emit(previous state, cost)` for each move that ends in `to`.
    fn moves_into(&self, to: &Self::State, emit: impl FnMut(Self::State, Self::Cost));
}
