use super::{Cost, Moves, State};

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
