//! A puzzle whose successors can fail.

use super::error::SearchError;
use crate::model::{Cost, Moves, State};
use crate::threads::lock;
use std::cell::Cell;
use std::fmt;
use std::sync::Mutex;

thread_local! {
    /// Whether this thread's last call of `moves` failed. A flag in the puzzle would outlast the
    /// search, or be seen by another thread's.
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Like [`from_costs`](crate::from_costs), but `successors` can fail. Search it through
/// [`attempt`](Fallible::attempt) to get its error back.
///
/// ```
/// use fewest::TryError;
///
/// let successors = |&n: &u32| if n < 5 { Ok([(n + 1, 1)]) } else { Err("the disk is gone") };
/// let puzzle = fewest::try_from_costs(0, successors, |&n| n == 9);
/// assert_eq!(puzzle.attempt(fewest::dijkstra), Err(TryError::Puzzle("the disk is gone")));
/// ```
pub fn try_from_costs<S, C, E, Successors, SuccessorsFn, GoalFn>(
    start: S,
    successors: SuccessorsFn,
    is_goal: GoalFn,
) -> Fallible<S, E, SuccessorsFn, GoalFn>
where
    S: State,
    C: Cost,
    Successors: IntoIterator<Item = (S, C)>,
    SuccessorsFn: FnMut(&S) -> Result<Successors, E>,
    GoalFn: Fn(&S) -> bool,
{
    Fallible { start, successors: Mutex::new(successors), is_goal, error: Mutex::new(None) }
}

/// The puzzle that [`try_from_costs`] makes.
pub struct Fallible<S, E, SuccessorsFn, GoalFn> {
    start: S,
    successors: Mutex<SuccessorsFn>,
    is_goal: GoalFn,
    error: Mutex<Option<E>>,
}

/// Why an [attempt](Fallible::attempt) failed.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum TryError<E, Other = SearchError> {
    /// The puzzle's own error.
    #[error(transparent)]
    Puzzle(E),

    /// An error of the search or the study.
    #[error(transparent)]
    Search(Other),
}

impl<S, E, SuccessorsFn, GoalFn> Fallible<S, E, SuccessorsFn, GoalFn> {
    /// Does any search or study of the puzzle, and gives the puzzle's own error if it failed.
    /// The puzzle can then be tried again.
    ///
    /// Outside an attempt, a search fails with [`SearchError::MovesFailed`].
    pub fn attempt<'p, T, Other>(
        &'p self,
        search: impl FnOnce(&'p Self) -> Result<T, Other>,
    ) -> Result<T, TryError<E, Other>> {
        *lock(&self.error) = None;
        let result = search(self);
        match lock(&self.error).take() {
            Some(error) => Err(TryError::Puzzle(error)),
            None => result.map_err(TryError::Search),
        }
    }
}

impl<S, C, E, Successors, SuccessorsFn, GoalFn> Moves for Fallible<S, E, SuccessorsFn, GoalFn>
where
    S: State,
    C: Cost,
    Successors: IntoIterator<Item = (S, C)>,
    SuccessorsFn: FnMut(&S) -> Result<Successors, E>,
    GoalFn: Fn(&S) -> bool,
{
    type State = S;
    type Move = ();
    type Cost = C;

    fn start(&self) -> S {
        self.start.clone()
    }

    fn is_goal(&self, state: &S) -> bool {
        (self.is_goal)(state)
    }

    fn moves(&self, from: &S, mut emit: impl FnMut((), S, C)) {
        let successors = lock(&self.successors)(from);
        let has_failed = successors.is_err();
        match successors {
            Ok(successors) => successors.into_iter().for_each(|(to, cost)| emit((), to, cost)),
            Err(error) => *lock(&self.error) = Some(error),
        }
        HAS_FAILED.set(has_failed);
    }

    fn has_failed(&self) -> bool {
        HAS_FAILED.take()
    }
}

impl<S: fmt::Debug, E, SuccessorsFn, GoalFn> fmt::Debug for Fallible<S, E, SuccessorsFn, GoalFn> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fallible").field("start", &self.start).finish_non_exhaustive()
    }
}
