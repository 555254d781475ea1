//! Depth-first search.

use crate::model::{Cost, Moves};
use crate::search::{Arrival, Context, Forward, Halt, Score, Solver, Step, Waiting};
use crate::store::{Held, Node, StoreOf, push};
use std::collections::HashSet;

/// [Depth-first search](crate::Search::dfs).
pub fn dfs<P: Moves>() -> impl Solver<P> {
    Dfs { stack: Vec::new(), latest: None }
}

struct Dfs<S, C> {
    /// Each state with its g and its parent, the next last. The table has those that were taken.
    stack: Vec<(S, C, Option<Node>)>,
    latest: Option<Node>,
}

impl<P: Moves> Solver<P> for Dfs<P::State, P::Cost> {
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        self.stack.extend(cx.starts().map(|start| (start, P::Cost::ZERO, None)));
        self.stack.reverse();
        cx.note_frontier(self.stack.len());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let mut table = store.table.view_mut(puzzle);
        while cx.has_time() {
            let Some((state, g, parent)) = self.stack.pop() else { return Ok(Step::Exhausted) };
            if table.find(&state).is_some() {
                continue;
            }
            let node = cx.insert(&mut table, state.clone(), g, parent)?;
            if puzzle.is_goal(&state) {
                return Ok(Step::Solved(table.path_to(node)));
            }
            self.latest = Some(node);
            let older = self.stack.len();
            cx.expand_node(&Forward, &mut table, node, &state, |next| {
                if next.known_g().is_some() {
                    return Ok(Arrival::Duplicate);
                }
                let g = next.g();
                push(&mut self.stack, (next.into_state(), g, Some(node)));
                Ok(Arrival::New)
            })?;
            // So that moves are tried in the order in which the puzzle gives them.
            self.stack[older..].reverse();
            cx.note_frontier(self.stack.len());
        }
        Ok(Step::Continue)
    }

    fn held(&self, puzzle: &P) -> Held {
        Held::of_list(puzzle, &self.stack, |(state, ..)| state)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(store.table.view(puzzle).path_to(self.latest?))
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        let (table, mut listed) = (store.table.view(puzzle), HashSet::new());
        let stacked = self.stack.iter().rev();
        let waiting =
            stacked.filter(|(state, ..)| table.find(state).is_none() && listed.insert(state));
        let waiting = waiting.take(most);
        waiting.map(|(state, g, _)| Waiting::new(state.clone(), Score::blind(*g))).collect()
    }
}
