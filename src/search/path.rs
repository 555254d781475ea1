use super::error::SearchError;
use crate::model::costs::is_valid;
use crate::model::{Cost, Moves};

/// A path in the puzzle `P`.
pub type PathOf<P> = Path<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>;

/// A sequence of moves from a start.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Path<S, M, C> {
    /// The start that it leaves from, then the state after each move: one more than there are moves.
    pub states: Vec<S>,
    /// The moves, in order. Of parallel moves between two states, a search for one solution takes
    /// the first cheapest.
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
    ///
    /// Each state is replaced by the equal one that the move really leads to, which differs only in a
    /// [`symmetric`](crate::symmetric) puzzle.
    ///
    /// # Errors
    /// [`SearchError::UnplayablePath`] if the first state is no start, or no move leads from one
    /// state to the next.
    pub fn play<P>(puzzle: &P, mut states: Vec<S>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let first = states.first_mut().ok_or(SearchError::UnplayablePath)?;
        let mut start = Some(puzzle.start()).filter(|start| start == first);
        puzzle.other_starts(|other| start = start.take().or((other == *first).then_some(other)));
        *first = start.ok_or(SearchError::UnplayablePath)?;
        Self::play_by(states, |_, from, to| {
            let (cheapest, _) = cheapest_move(puzzle, from, to);
            check_moves(puzzle)?;
            match cheapest {
                Some((.., cost)) if !is_valid(cost) => Err(SearchError::invalid_cost(cost)),
                _ => cheapest.ok_or(SearchError::UnplayablePath),
            }
        })
    }

    /// Plays through `states` by the moves with these indices, which tell parallel moves apart.
    pub(crate) fn play_indices<P>(
        puzzle: &P,
        states: Vec<S>,
        indices: &[u32],
    ) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        Self::play_by(states, |at, from, to| nth_move(puzzle, from, indices[at], to))
    }

    #[inline]
    fn play_by(
        mut states: Vec<S>,
        find_move: impl Fn(usize, &S, &S) -> Result<(M, S, C), SearchError>,
    ) -> Result<Self, SearchError> {
        let mut moves = Vec::with_capacity(states.len().saturating_sub(1));
        let mut total = C::ZERO;
        for at in 1..states.len() {
            let (step, next, cost) = find_move(at - 1, &states[at - 1], &states[at])?;
            states[at] = next;
            total = total.checked_add(cost).ok_or(SearchError::CostOverflow)?;
            moves.push(step);
        }
        Ok(Self { states, moves, cost: total })
    }
}

/// A move, the state after it, and its cost.
type Made<P> = (<P as Moves>::Move, <P as Moves>::State, <P as Moves>::Cost);

/// The first cheapest move between two states, and how many moves leave the first.
#[inline]
pub(super) fn cheapest_move<P: Moves>(
    puzzle: &P,
    from: &P::State,
    to: &P::State,
) -> (Option<Made<P>>, usize) {
    let (mut cheapest, mut count) = (None::<Made<P>>, 0);
    puzzle.moves(from, |step, next, cost| {
        count += 1;
        // An invalid cost takes the place of any other, to be refused.
        if next == *to
            && cheapest.as_ref().is_none_or(|&(.., least)| cost < least || !is_valid(cost))
        {
            cheapest = Some((step, next, cost));
        }
    });
    (cheapest, count)
}

/// The move with this index among those out of `from`, which must lead to `to`.
fn nth_move<P: Moves>(
    puzzle: &P,
    from: &P::State,
    index: u32,
    to: &P::State,
) -> Result<Made<P>, SearchError> {
    let (mut found, mut indices) = (None, 0..);
    puzzle.moves(from, |step, next, cost| {
        if indices.next() == Some(index) && next == *to {
            found = Some((step, next, cost));
        }
    });
    check_moves(puzzle)?;
    found.ok_or(SearchError::UnplayablePath)
}

/// To be called after each call of the puzzle's `moves`.
#[inline(always)]
pub(crate) fn check_moves(puzzle: &impl Moves) -> Result<(), SearchError> {
    if puzzle.has_failed() { Err(SearchError::MovesFailed) } else { Ok(()) }
}
