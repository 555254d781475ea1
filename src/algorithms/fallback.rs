//! An algorithm that hands the whole search to another where it cannot serve.

use crate::model::Moves;
use crate::search::{Context, Halt, LowerBound, Solver, Step, Waiting};
use crate::store::{Held, StoreOf};

/// Neither solver may have a heuristic, since their scores are not handed on.
pub(super) struct Fallback<A, B, F> {
    usual: A,
    /// Gives the other solver if this search needs it.
    choose: F,
    other: Option<Box<B>>,
}

impl<A, B, F> Fallback<A, B, F> {
    #[inline]
    pub fn new(usual: A, choose: F) -> Self {
        Self { usual, choose, other: None }
    }

    fn chosen<P: Moves>(&self) -> &dyn Solver<P>
    where
        A: Solver<P>,
        B: Solver<P>,
    {
        self.other.as_deref().map_or(&self.usual, |other| other)
    }
}

impl<P: Moves, A: Solver<P>, B: Solver<P>, F> Solver<P> for Fallback<A, B, F>
where
    F: Fn(&Context<'_, P>) -> Result<Option<B>, Halt>,
{
    #[inline]
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        match (self.choose)(cx)? {
            Some(other) => self.other.insert(Box::new(other)).start(cx, store),
            None => self.usual.start(cx, store),
        }
    }

    #[inline]
    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        match &mut self.other {
            Some(other) => other.step(cx, store),
            None => self.usual.step(cx, store),
        }
    }

    #[inline]
    fn held(&self, puzzle: &P) -> Held {
        self.other.as_ref().map_or_else(|| self.usual.held(puzzle), |other| other.held(puzzle))
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.chosen().closest(puzzle, store)
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        self.chosen().lower_bound(puzzle, store)
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        self.chosen().frontier(puzzle, store, most)
    }
}
