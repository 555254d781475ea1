//! Puzzles made of closures.

use super::{Cost, Moves, State};
use crate::threads::lock;
use std::sync::Mutex;

/// A puzzle made of closures. `moves` returns `(move, next state, cost)` for each move.
///
/// ```
/// // From 1 to 10 by adding one or doubling.
/// let puzzle = fewest::from_fn(1, |&n| [("+1", n + 1, 1), ("x2", n * 2, 1)], |&n| n == 10);
/// let report = fewest::bfs(&puzzle)?;
/// assert_eq!(report.solution().unwrap().states, [1, 2, 4, 5, 10]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn from_fn<S, M, C, Successors>(
    start: S,
    moves: impl Fn(&S) -> Successors,
    is_goal: impl Fn(&S) -> bool,
) -> impl Moves<State = S, Move = M, Cost = C>
where
    S: State,
    C: Cost,
    Successors: IntoIterator<Item = (M, S, C)>,
{
    Closures { start, moves, is_goal }
}

/// A puzzle in which every move costs 1. `successors` returns the states one move away.
///
/// It may keep a cache, but must give the same successors each time that it is asked. Threads take
/// turns to call it, which those of [`from_fn`] need not.
///
/// ```
/// let puzzle = fewest::from_successors(1, |&n| [n + 1, n * 2], |&n| n == 10);
/// assert_eq!(fewest::bfs(&puzzle)?.into_solution().unwrap().states, [1, 2, 4, 5, 10]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn from_successors<S: State, Successors: IntoIterator<Item = S>>(
    start: S,
    mut successors: impl FnMut(&S) -> Successors,
    is_goal: impl Fn(&S) -> bool,
) -> impl Moves<State = S, Move = (), Cost = u32> {
    from_costs(start, move |from| successors(from).into_iter().map(|to| (to, 1)), is_goal)
}

/// Like [`from_successors`], but `successors` returns `(next state, cost)` for each move.
///
/// ```
/// let mut asked = 0;
/// let successors = |&n: &u32| {
///     asked += 1;
///     [(n + 1, 2), (n + 3, 5)]
/// };
/// let report = fewest::dijkstra(&fewest::from_costs(0, successors, |&n| n == 4))?;
/// assert_eq!((report.cost(), asked > 0), (Some(7), true));
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn from_costs<S: State, C: Cost, Successors: IntoIterator<Item = (S, C)>>(
    start: S,
    successors: impl FnMut(&S) -> Successors,
    is_goal: impl Fn(&S) -> bool,
) -> impl Moves<State = S, Move = (), Cost = C> {
    // The lock is given up before any successor is looked at, so it is never taken twice.
    let successors = Mutex::new(successors);
    let moves = move |from: &S| {
        let successors = lock(&successors)(from);
        successors.into_iter().map(|(to, cost)| ((), to, cost))
    };
    from_fn(start, moves, is_goal)
}

struct Closures<S, MovesFn, GoalFn> {
    start: S,
    moves: MovesFn,
    is_goal: GoalFn,
}

impl<S, M, C, Successors, MovesFn, GoalFn> Moves for Closures<S, MovesFn, GoalFn>
where
    S: State,
    C: Cost,
    Successors: IntoIterator<Item = (M, S, C)>,
    MovesFn: Fn(&S) -> Successors,
    GoalFn: Fn(&S) -> bool,
{
    type State = S;
    type Move = M;
    type Cost = C;

    fn start(&self) -> S {
        self.start.clone()
    }

    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    #[inline]
    fn moves(&self, from: &S, mut emit: impl FnMut(M, S, C)) {
        for (step, to, cost) in (self.moves)(from) {
            emit(step, to, cost);
        }
    }
}
