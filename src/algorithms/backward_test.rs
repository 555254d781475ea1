//! Testing a puzzle's backward moves against its forward ones.

use crate::model::costs::exceeds;
use crate::model::{Reversible, starts};
use crate::search::{SearchError, check_moves, name};
use indexmap::IndexSet;

/// How many states are tested before the search begins.
const FIRST_STATES: usize = 256;

/// Tests the states nearest to the starts, whether or not the search will come to expand them. A
/// missing move does its harm just where it is not expanded forwards.
pub(super) fn test_first_states<P: Reversible>(
    puzzle: &P,
    is_listed: impl Fn(&P::State) -> bool,
) -> Result<(), SearchError> {
    let mut states = IndexSet::<_, foldhash::fast::RandomState>::from_iter(starts(puzzle));
    for at in 0..FIRST_STATES {
        let Some(state) = states.get_index(at).cloned() else { break };
        if puzzle.is_goal(&state) && !is_listed(&state) {
            return Err(SearchError::MissingGoal(name(&state)));
        }
        let successors = test_moves_from(puzzle, &state)?;
        states.extend(successors.into_iter().take(FIRST_STATES.saturating_sub(states.len())));
    }
    Ok(())
}

/// Tests that each move out of a state is among the backward moves, and gives the successors. Moves
/// out of a goal, and those that lead nowhere else, are on no solution.
#[inline(never)]
pub(crate) fn test_moves_from<P: Reversible>(
    puzzle: &P,
    from: &P::State,
) -> Result<Vec<P::State>, SearchError> {
    // A state with thousands of moves would take millions of backward ones to test.
    const MAX_MOVES: usize = 64;
    let mut moves = Vec::new();
    if !puzzle.is_goal(from) {
        puzzle.moves(from, |_, to, cost| {
            if to != *from && moves.len() < MAX_MOVES {
                moves.push((to, cost));
            }
        });
        check_moves(puzzle)?;
    }
    for (to, cost) in &moves {
        let mut is_mirrored = false;
        puzzle.moves_into(to, |before, back| {
            is_mirrored |= before == *from && !exceeds(back, *cost, 2);
        });
        if !is_mirrored {
            return Err(SearchError::MissingBackwardMove { from: name(from), to: name(to) });
        }
    }
    Ok(moves.into_iter().map(|(to, _)| to).collect())
}
