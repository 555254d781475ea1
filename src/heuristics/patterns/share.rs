//! Splitting the moves' costs between tables.

use crate::model::{Moves, Numbering, Reversible, same_states};

/// The same puzzle, in which each move costs `share(from, to, cost)`. Tables that are built on such
/// puzzles can be [added up](super::sum), if no move's shares come to more than its cost.
///
/// The usual share is the whole cost for the table that has the piece which moves, and zero for the rest.
pub fn with_share<P: Reversible>(
    puzzle: &P,
    share: impl Fn(&P::State, &P::State, P::Cost) -> P::Cost,
) -> impl Reversible<State = P::State, Move = P::Move, Cost = P::Cost> {
    Shared { puzzle, share }
}

struct Shared<'p, P, F> {
    puzzle: &'p P,
    share: F,
}

impl<P: Moves, F: Fn(&P::State, &P::State, P::Cost) -> P::Cost> Moves for Shared<'_, P, F> {
    type State = P::State;
    type Move = P::Move;
    type Cost = P::Cost;

    fn start(&self) -> P::State {
        self.puzzle.start()
    }

    fn other_starts(&self, emit: impl FnMut(P::State)) {
        self.puzzle.other_starts(emit);
    }

    fn is_goal(&self, state: &P::State) -> bool {
        self.puzzle.is_goal(state)
    }

    fn moves(&self, from: &P::State, mut emit: impl FnMut(P::Move, P::State, P::Cost)) {
        self.puzzle.moves(from, |step, to, cost| {
            let cost = (self.share)(from, &to, cost);
            emit(step, to, cost);
        });
    }

    same_states!();
}

impl<P: Reversible, F: Fn(&P::State, &P::State, P::Cost) -> P::Cost> Reversible
    for Shared<'_, P, F>
{
    const IS_TESTED: bool = P::IS_TESTED;

    fn goals(&self, emit: impl FnMut(P::State)) {
        self.puzzle.goals(emit);
    }

    #[inline(always)]
    fn moves_into(&self, to: &P::State, mut emit: impl FnMut(P::State, P::Cost)) {
        self.puzzle.moves_into(to, |from, cost| {
            let cost = (self.share)(&from, to, cost);
            emit(from, cost);
        });
    }
}
