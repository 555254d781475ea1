//! The solutions that begin as a known one does and then part from it, as a puzzle of their own.

use crate::model::costs::is_valid;
use crate::model::{Cost, Moves, Numbering, same_states};
use std::cell::Cell;

/// It leaves from where the known solution is left, by a move that has not been tried there.
pub(super) struct Detour<'a, P: Moves> {
    pub puzzle: &'a P,
    /// Where it may begin; never empty.
    pub starts: Vec<P::State>,
    /// What the shared beginning costs. The first move pays it, so that every cost is the true one.
    pub g: P::Cost,
    /// The indices of the moves that may not be the first.
    pub tried: &'a [u32],
    /// Whether a first move was left out because paying for it overflowed.
    pub overflowed: Cell<bool>,
}

impl<P: Moves> Moves for Detour<'_, P> {
    type State = P::State;
    /// The move's index, and its own cost.
    type Move = (u32, P::Cost);
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.starts[0].clone()
    }

    fn other_starts(&self, emit: impl FnMut(P::State)) {
        self.starts[1..].iter().cloned().for_each(emit);
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.puzzle.is_goal(state)
    }

    #[inline]
    fn moves(&self, from: &P::State, mut emit: impl FnMut(Self::Move, P::State, P::Cost)) {
        let (is_first, mut count) = (*from == self.starts[0], 0);
        self.puzzle.moves(from, |_, to, cost| {
            let index = count;
            count += 1;
            let charged = match is_first && is_valid(cost) {
                true if self.tried.contains(&index) => return,
                true => self.g.checked_add(cost),
                false => Some(cost),
            };
            match charged {
                Some(charged) => emit((index, cost), to, charged),
                None => self.overflowed.set(true),
            }
        });
    }

    same_states!();
}
