//! A puzzle without its numbering, as `pathfinding` must take it.

use fewest::{Moves, Reversible};

pub struct Unnumbered<'a, P>(pub &'a P);

impl<P: Moves> Moves for Unnumbered<'_, P> {
    type State = P::State;
    type Move = P::Move;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.0.start()
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.0.is_goal(state)
    }

    #[inline(always)]
    fn moves(&self, from: &P::State, emit: impl FnMut(P::Move, P::State, P::Cost)) {
        self.0.moves(from, emit);
    }
}

impl<P: Reversible> Reversible for Unnumbered<'_, P> {
    fn goals(&self, emit: impl FnMut(P::State)) {
        self.0.goals(emit);
    }

    #[inline(always)]
    fn moves_into(&self, to: &P::State, emit: impl FnMut(P::State, P::Cost)) {
        self.0.moves_into(to, emit);
    }
}
