//! Testing that states with equal keys are alike, which symmetry and pattern databases rely on.

use super::error::SearchError;
use super::naming::name;
use super::path::check_moves;
use crate::model::costs::{exceeds, least};
use crate::model::{Cost, Moves, State, starts};
use foldhash::HashMap;
use indexmap::IndexSet;

/// How many states are expanded to test a symmetry before a search begins.
const FIRST_STATES: usize = 256;

/// Whether two lists of moves lead to the same keys at the same least costs. Moves that stay within
/// their own key are on no cheapest path.
pub(crate) fn lead_alike<K: State, C: Cost>(own: &K, lists: [Vec<(K, C)>; 2]) -> bool {
    let [one, other] = lists.map(|moves| {
        let mut costs = HashMap::<K, C>::default();
        for (key, cost) in moves.into_iter().filter(|(key, _)| key != own) {
            costs.entry(key).and_modify(|known| *known = least(*known, cost)).or_insert(cost);
        }
        costs
    });
    let is_same = |a: C, b: C| !exceeds(a, b, 2) && !exceeds(b, a, 2);
    one.len() == other.len()
        && one.iter().all(|(key, &cost)| other.get(key).is_some_and(|&it| is_same(cost, it)))
}

/// Whether two states of one class agree on being a goal, and on their moves.
#[inline(never)]
pub(crate) fn are_alike<P: Moves>(puzzle: &P, one: &P::State, other: &P::State) -> bool {
    let moves = |from| {
        let mut moves = Vec::new();
        puzzle.moves(from, |_, to, cost| moves.push((to, cost)));
        moves
    };
    puzzle.is_goal(one) == puzzle.is_goal(other) && lead_alike(one, [one, other].map(moves))
}

/// The same as an error.
pub(crate) fn test_class<P: Moves>(
    puzzle: &P,
    one: &P::State,
    other: &P::State,
) -> Result<(), SearchError> {
    let is_sound = are_alike(puzzle, one, other);
    check_moves(puzzle)?;
    if is_sound { Ok(()) } else { Err(SearchError::WrongSymmetry(name(one))) }
}

/// Tests the classes nearest to the starts, for the sake of algorithms that keep no table.
pub(crate) fn test_first_classes<P: Moves>(puzzle: &P) -> Result<(), SearchError> {
    // A state with thousands of moves would take millions to test.
    const MAX_MOVES: usize = 64;
    if !P::HAS_CLASSES {
        return Ok(());
    }
    let mut classes = IndexSet::<_, foldhash::fast::RandomState>::from_iter(starts(puzzle));
    let mut met = Vec::new();
    puzzle.other_starts(|start| met.push(start));
    for at in 0..FIRST_STATES {
        if let Some(from) = classes.get_index(at) {
            puzzle.moves(from, |_, to, _| met.push(to));
        }
        for state in met.drain(..).take(MAX_MOVES) {
            match classes.get(&state) {
                Some(known) => test_class(puzzle, known, &state)?,
                None => _ = classes.insert(state),
            }
        }
    }
    check_moves(puzzle)
}
