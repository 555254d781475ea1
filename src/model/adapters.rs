//! A puzzle with further starts, with backward moves, or with no goal.

use super::{Moves, Numbering, Reversible};
use crate::threads::lock;
use std::sync::Mutex;

/// The same puzzle with further starts. See [`also_from`].
#[derive(Debug)]
pub struct AlsoFrom<'p, P: Moves> {
    puzzle: &'p P,
    starts: Vec<P::State>,
}

/// The same puzzle, whose solutions may also leave from any of `starts`.
///
/// ```
/// let count = fewest::from_successors(0, |&n| [n + 1], |&n| n == 9);
/// let report = fewest::bfs(&fewest::also_from(&count, [7, 3]))?;
/// assert_eq!(report.into_solution().unwrap().states, [7, 8, 9]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn also_from<P: Moves>(
    puzzle: &P,
    starts: impl IntoIterator<Item = P::State>,
) -> AlsoFrom<'_, P> {
    AlsoFrom { puzzle, starts: starts.into_iter().collect() }
}

/// The same puzzle, made [`Reversible`] by its `goals` and a closure that returns
/// `(previous state, cost)` for each move into a state.
///
/// ```
/// let count = fewest::from_successors(0, |&n| [n + 1], |&n| n == 9);
/// let count = fewest::with_predecessors(&count, [9], |&n| [(n - 1, 1)]);
/// assert_eq!(fewest::Search::new().bidirectional(&count)?.cost(), Some(9));
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn with_predecessors<P: Moves, Predecessors: IntoIterator<Item = (P::State, P::Cost)>>(
    puzzle: &P,
    goals: impl IntoIterator<Item = P::State>,
    predecessors: impl FnMut(&P::State) -> Predecessors,
) -> impl Reversible<State = P::State, Move = P::Move, Cost = P::Cost> {
    Reversed { puzzle, goals: Vec::from_iter(goals), predecessors: Mutex::new(predecessors) }
}

struct Reversed<'p, P: Moves, F> {
    puzzle: &'p P,
    goals: Vec<P::State>,
    predecessors: Mutex<F>,
}

/// Makes a search go on through goals.
pub(crate) struct Goalless<'p, P> {
    pub puzzle: &'p P,
}

/// The parts of `Moves` that a variant takes from `self.puzzle` as they are.
macro_rules! same_states {
    () => {
        const HAS_CLASSES: bool = P::HAS_CLASSES;

        #[inline]
        fn numbering(&self) -> Option<impl Numbering<P::State>> {
            self.puzzle.numbering()
        }

        fn owned_bytes(&self, state: &P::State) -> Option<usize> {
            self.puzzle.owned_bytes(state)
        }

        fn invalid_cost(&self) -> Option<P::Cost> {
            self.puzzle.invalid_cost()
        }

        #[inline]
        fn has_failed(&self) -> bool {
            self.puzzle.has_failed()
        }
    };
}
pub(crate) use same_states;

/// The rest of what a variant has in common with `self.puzzle`: its types, first start and moves.
macro_rules! same_moves {
    () => {
        type State = P::State;
        type Move = P::Move;
        type Cost = P::Cost;

        fn start(&self) -> P::State {
            self.puzzle.start()
        }

        #[inline(always)]
        fn moves(&self, from: &P::State, emit: impl FnMut(P::Move, P::State, P::Cost)) {
            self.puzzle.moves(from, emit);
        }

        same_states!();
    };
}

impl<P: Moves> Moves for AlsoFrom<'_, P> {
    same_moves!();

    fn other_starts(&self, mut emit: impl FnMut(P::State)) {
        self.puzzle.other_starts(&mut emit);
        self.starts.iter().cloned().for_each(emit);
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.puzzle.is_goal(state)
    }
}

impl<P: Reversible> Reversible for AlsoFrom<'_, P> {
    const IS_TESTED: bool = P::IS_TESTED;

    fn goals(&self, emit: impl FnMut(P::State)) {
        self.puzzle.goals(emit);
    }

    fn moves_into(&self, to: &P::State, emit: impl FnMut(P::State, P::Cost)) {
        self.puzzle.moves_into(to, emit);
    }

    fn fingerprint(&self) -> Option<u64> {
        self.puzzle.fingerprint()
    }
}

impl<P: Moves, F> Moves for Reversed<'_, P, F> {
    same_moves!();

    fn other_starts(&self, emit: impl FnMut(P::State)) {
        self.puzzle.other_starts(emit);
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.puzzle.is_goal(state)
    }
}

impl<P: Moves, Predecessors, F> Reversible for Reversed<'_, P, F>
where
    Predecessors: IntoIterator<Item = (P::State, P::Cost)>,
    F: FnMut(&P::State) -> Predecessors,
{
    fn goals(&self, emit: impl FnMut(P::State)) {
        self.goals.iter().cloned().for_each(emit);
    }

    fn moves_into(&self, to: &P::State, mut emit: impl FnMut(P::State, P::Cost)) {
        let predecessors = lock(&self.predecessors)(to);
        predecessors.into_iter().for_each(|(from, cost)| emit(from, cost));
    }
}

impl<P: Moves> Moves for Goalless<'_, P> {
    same_moves!();

    fn other_starts(&self, emit: impl FnMut(P::State)) {
        self.puzzle.other_starts(emit);
    }

    #[inline]
    fn is_goal(&self, _: &P::State) -> bool {
        false
    }
}
