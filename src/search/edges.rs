//! Where a state's successors come from.

use super::event::Direction;
use crate::model::{Leaps, Moves, Reversible};

/// Which successors [`Context::expand`](super::Context::expand) generates.
pub trait Edges<P: Moves> {
    /// The end that the search sets out from.
    const DIRECTION: Direction = Direction::Forward;

    /// Whether a g that overflows becomes the greatest cost. Otherwise its path is dropped.
    const SATURATES: bool = false;

    /// Whether [`successors`](Self::successors) looks at the parent, which takes a look-up to find.
    const NEEDS_PARENT: bool = false;

    /// Emits each successor with its cost, and with its move if that is at hand.
    fn successors(
        &self,
        puzzle: &P,
        parent: Option<&P::State>,
        state: &P::State,
        emit: impl FnMut(Option<P::Move>, P::State, P::Cost),
    );

    /// Turns a chain of successors into states that are a move apart.
    #[inline(always)]
    fn spell_out(&self, _puzzle: &P, chain: Vec<P::State>) -> Vec<P::State> {
        chain
    }
}

/// The puzzle's moves.
#[derive(Debug, Clone, Copy)]
pub struct Forward;

impl<P: Moves> Edges<P> for Forward {
    #[inline(always)]
    fn successors(
        &self,
        puzzle: &P,
        _: Option<&P::State>,
        state: &P::State,
        mut emit: impl FnMut(Option<P::Move>, P::State, P::Cost),
    ) {
        puzzle.moves(
            state,
            #[inline(always)]
            |step, to, cost| emit(Some(step), to, cost),
        );
    }
}

/// The puzzle's moves, for an algorithm that ignores their costs. An overflow is then an error only
/// if it is on the solution.
#[derive(Debug, Clone, Copy)]
pub struct Saturating;

impl<P: Moves> Edges<P> for Saturating {
    const SATURATES: bool = true;

    #[inline(always)]
    fn successors(
        &self,
        puzzle: &P,
        parent: Option<&P::State>,
        state: &P::State,
        emit: impl FnMut(Option<P::Move>, P::State, P::Cost),
    ) {
        Forward.successors(puzzle, parent, state, emit);
    }
}

/// The moves into a state.
#[derive(Debug, Clone, Copy)]
pub struct Backward;

impl<P: Reversible> Edges<P> for Backward {
    const DIRECTION: Direction = Direction::Backward;

    #[inline(always)]
    fn successors(
        &self,
        puzzle: &P,
        _: Option<&P::State>,
        state: &P::State,
        mut emit: impl FnMut(Option<P::Move>, P::State, P::Cost),
    ) {
        puzzle.moves_into(
            state,
            #[inline(always)]
            |from, cost| emit(None, from, cost),
        );
    }
}

pub(crate) struct ByLeaps<L>(pub L);

impl<P: Moves, L: Leaps<P>> Edges<P> for ByLeaps<L> {
    const NEEDS_PARENT: bool = true;

    #[inline(always)]
    fn successors(
        &self,
        puzzle: &P,
        parent: Option<&P::State>,
        state: &P::State,
        mut emit: impl FnMut(Option<P::Move>, P::State, P::Cost),
    ) {
        self.0.leaps(
            puzzle,
            parent,
            state,
            #[inline(always)]
            |to, cost| emit(None, to, cost),
        );
    }

    fn spell_out(&self, puzzle: &P, chain: Vec<P::State>) -> Vec<P::State> {
        let mut states = Vec::from_iter(chain.first().cloned());
        for leap in chain.windows(2) {
            self.0.spell_out(puzzle, &leap[0], &leap[1], &mut states);
        }
        states
    }
}
