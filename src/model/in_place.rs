use super::Moves;

/// A puzzle with large states, which [`Search::ida_in_place`](crate::Search::ida_in_place) changes and
/// does not copy. It has its own heuristic, so that a move can be judged before it is made.
///
/// Searches test these methods against [`Moves::moves`] on a sample of the states, and
/// [`check_plugin`](crate::study::check_plugin) on all. `examples/pancakes.rs` has a whole puzzle.
pub trait InPlace: Moves {
    /// Calls `emit(move, cost)` for each move out of `from`, in the order of [`Moves::moves`].
    fn list_moves(&self, from: &Self::State, emit: impl FnMut(Self::Move, Self::Cost));

    /// Makes a move that was listed for `state`.
    fn make(&self, state: &mut Self::State, step: &Self::Move);

    /// Takes back the move that was made last.
    fn undo(&self, state: &mut Self::State, step: &Self::Move);

    /// An admissible heuristic.
    fn estimate(&self, state: &Self::State) -> Self::Cost;

    /// The estimate of the state after a move, from the state before it and its estimate, `h`.
    fn estimate_after(&self, from: &Self::State, h: Self::Cost, step: &Self::Move) -> Self::Cost;

    /// Whether `step` leads straight back to where `previous` came from, and so need not be tried.
    fn steps_back(&self, _previous: &Self::Move, _step: &Self::Move) -> bool {
        false
    }
}
