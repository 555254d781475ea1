//! `pathfinding`, driven by the very same `Moves` as the engine, with no allocation per expansion.

use arrayvec::ArrayVec;
use fewest::Moves;
use pathfinding::num_traits::Zero;
use pathfinding::prelude as pathfinding_crate;

/// `MOST` is the most moves that a state has.
#[inline(always)]
pub fn successors<P: Moves, T, const MOST: usize>(
    puzzle: &P,
    state: &P::State,
    keep: impl Fn(P::State, P::Cost) -> T,
) -> ArrayVec<T, MOST> {
    let mut successors = ArrayVec::new();
    puzzle.moves(state, |_, to, cost| successors.push(keep(to, cost)));
    successors
}

pub fn bfs<P: Moves, const MOST: usize>(puzzle: &P) -> Option<usize> {
    let successors = |state: &P::State| successors::<P, _, MOST>(puzzle, state, |to, _| to);
    let path = pathfinding_crate::bfs(&puzzle.start(), successors, |state| puzzle.is_goal(state));
    path.map(|path| path.len() - 1)
}

/// `ordered` turns a cost into a type that `pathfinding` accepts.
pub fn dijkstra<P: Moves, C: Zero + Ord + Copy, const MOST: usize>(
    puzzle: &P,
    ordered: impl Fn(P::Cost) -> C,
) -> Option<C> {
    let keep = |to, cost| (to, ordered(cost));
    let successors = |state: &P::State| successors::<P, _, MOST>(puzzle, state, keep);
    let found = pathfinding_crate::dijkstra(&puzzle.start(), successors, |at| puzzle.is_goal(at));
    found.map(|(_, cost)| cost)
}

pub fn astar<P: Moves, C: Zero + Ord + Copy, const MOST: usize>(
    puzzle: &P,
    heuristic: impl Fn(&P::State) -> P::Cost,
    ordered: impl Fn(P::Cost) -> C,
) -> Option<C> {
    let keep = |to, cost| (to, ordered(cost));
    let found = pathfinding_crate::astar(
        &puzzle.start(),
        |state| successors::<P, _, MOST>(puzzle, state, keep),
        |state| ordered(heuristic(state)),
        |state| puzzle.is_goal(state),
    );
    found.map(|(_, cost)| cost)
}
