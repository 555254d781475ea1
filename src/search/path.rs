use super::{Fault, SearchError};
use crate::model::{Cost, Moves};

/// A sequence of moves from the start.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Path<S, M, C> {
    /// The start, then the state after each move: one more than there are moves.
    pub states: Vec<S>,
    /// The moves, in order. Of parallel moves between two states, this is the first cheapest.
    pub moves: Vec<M>,
    /// The sum of the moves' costs.
    pub cost: C,
}

impl<S, M, C> Path<S, M, C> {
    /// Each move, between the state before it and the state after it.
    pub fn steps(&self) -> impl Iterator<Item = (&S, &M, &S)> {
        self.states.windows(2).zip(&self.moves).map(|(pair, step)| (&pair[0], step, &pair[1]))
    }
}

impl<S: PartialEq, M, C: Cost> Path<S, M, C> {
    /// Plays through `states`, which recovers the moves and proves that the path exists.
    pub(crate) fn play<P>(puzzle: &P, states: Vec<S>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        if states.first() != Some(&puzzle.start()) {
            return Err(SearchError::UnplayablePath);
        }
        let mut moves = Vec::with_capacity(states.len().saturating_sub(1));
        let mut total = C::ZERO;
        let mut fault = Fault::default();
        for pair in states.windows(2) {
            let mut cheapest: Option<(M, C)> = None;
            puzzle.moves(&pair[0], |step, to, cost| {
                if to == pair[1]
                    && fault.accepts_cost(cost)
                    && cheapest.as_ref().is_none_or(|(_, least)| cost < *least)
                {
                    cheapest = Some((step, cost));
                }
            });
            fault.check()?;
            let (step, cost) = cheapest.ok_or(SearchError::UnplayablePath)?;
            total = total.checked_add(cost).ok_or(SearchError::CostOverflow)?;
            moves.push(step);
        }
        Ok(Self { states, moves, cost: total })
    }
}
