//! A best-first search with another rule for ties.

use crate::model::Moves;
use crate::search::{Context, Halt, LowerBound, Score, Solver, Step, Waiting};
use crate::store::{Held, StoreOf, Ties};
use crate::text::sort_key;

/// The same solver, whose open list breaks ties by this rule. `name` serves [`Ties::Name`].
///
/// It works for Dijkstra's algorithm, A*, weighted A*, greedy and anytime search, and any solver of
/// your own that uses the store's open list. It is slower, but reading the first states of its
/// [frontier](crate::Run::frontier) takes no longer where that is large.
///
/// ```
/// use fewest::solver::{self, Ties};
///
/// let fork = fewest::from_successors("start", |_| ["b10", "b9", "c"], |&state| state != "start");
/// let by_name = solver::with_ties(solver::dijkstra(), Ties::Name, |state: &&str| state.to_string());
/// assert_eq!(fewest::Search::new().solve(&fork, by_name)?.solution().unwrap().states[1], "b9");
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn with_ties<P: Moves>(
    solver: impl Solver<P>,
    ties: Ties,
    name: impl Fn(&P::State) -> String,
) -> impl Solver<P> {
    WithTies { solver, ties, name }
}

struct WithTies<A, F> {
    solver: A,
    ties: Ties,
    name: F,
}

impl<A, F> WithTies<A, F> {
    fn name_nodes<P: Moves>(&self, puzzle: &P, store: &mut StoreOf<P>)
    where
        F: Fn(&P::State) -> String,
    {
        let table = store.table.view(puzzle);
        store.open.name_nodes(&|node| sort_key(&(self.name)(&table.state(node))));
    }
}

impl<P: Moves, A: Solver<P>, F: Fn(&P::State) -> String> Solver<P> for WithTies<A, F> {
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        store.open.order_by(self.ties);
        self.solver.start(cx, store)?;
        self.name_nodes(cx.puzzle(), store);
        Ok(())
    }

    /// Each successor must have its name before the next state is taken.
    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        cx.limit_turn_to_one_expansion();
        let step = self.solver.step(cx, store);
        self.name_nodes(cx.puzzle(), store);
        step
    }

    fn held(&self, puzzle: &P) -> Held {
        self.solver.held(puzzle)
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        self.solver.score(puzzle, state, g)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        self.solver.closest(puzzle, store)
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        self.solver.lower_bound(puzzle, store)
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        self.solver.frontier(puzzle, store, most)
    }
}
