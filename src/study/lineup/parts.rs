//! A puzzle's optional parts, behind pointers.

use crate::study::Census;
use crate::{Limits, Moves, Reversible, SearchError, WordMoves};
use std::rc::Rc;

pub(crate) type ThreadedCensus<P> =
    fn(&P, &Limits<<P as Moves>::Cost>, usize) -> Result<Census, SearchError>;

/// A figure of a state.
pub(crate) type Variable<'p, S> = Rc<dyn Fn(&S) -> f64 + 'p>;

#[allow(clippy::type_complexity, reason = "it is the argument of `Lineup::move_kinds`")]
pub(crate) struct MoveKinds<'p, P: Moves> {
    pub names: &'p [&'p str],
    pub kind_of: Box<dyn Fn(&P::State, &P::Move) -> usize + 'p>,
}

#[allow(clippy::type_complexity, reason = "each is the signature of a method of `Reversible`")]
pub(crate) struct Backward<P: Moves> {
    pub goals: fn(&P, &mut dyn FnMut(P::State)),
    pub moves_into: fn(&P, &P::State, &mut dyn FnMut(P::State, P::Cost)),
}

impl<P: Reversible> Backward<P> {
    pub fn new() -> Self {
        Self {
            goals: |puzzle, emit| puzzle.goals(emit),
            moves_into: |puzzle, to, emit| puzzle.moves_into(to, emit),
        }
    }
}

#[allow(clippy::type_complexity, reason = "each is the signature of a method of `WordMoves`")]
pub(crate) struct ByWords<P> {
    pub moves: fn(&P, usize, u64, &mut dyn FnMut(usize, u64)),
    pub goals: fn(&P, usize, u64) -> u64,
}

impl<P: WordMoves> ByWords<P> {
    pub fn new() -> Self {
        Self {
            moves: |puzzle, word, bits, emit| puzzle.word_moves(word, bits, emit),
            goals: P::word_goals,
        }
    }
}
