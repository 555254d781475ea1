//! Breadth-first search.

use super::bfs_within_cost::CostBoundedBfs;
use super::fallback::Fallback;
use super::queue::Queue;
use crate::model::{Cost, Moves, State};
use crate::search::{Arrival, Context, Halt, LowerBound, Saturating, Score, Solver, Step, Waiting};
use crate::store::{Held, Node, StoreOf};

/// [Breadth-first search](crate::Search::bfs).
#[inline]
pub fn bfs<P: Moves>() -> impl Solver<P> {
    Fallback::new(Bfs::new(), |cx: &Context<'_, P>| {
        Ok(cx.limits().max_cost.map(|_| CostBoundedBfs::new()))
    })
}

pub(crate) struct Bfs<S> {
    pub queue: Queue<S>,
    /// The node that was last taken from the queue.
    furthest: Option<Node>,
    goal: Option<Node>,
}

impl<S: State> Bfs<S> {
    #[inline]
    pub fn new() -> Self {
        Self { queue: Queue::new(), furthest: None, goal: None }
    }
}

impl<P: Moves> Solver<P> for Bfs<P::State> {
    #[inline]
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        let mut table = store.table.view_mut(cx.puzzle());
        for start in cx.starts() {
            let is_goal = cx.puzzle().is_goal(&start);
            let node = self.queue.push(cx.look_up(&mut table, start, P::Cost::ZERO, None)?);
            self.goal = self.goal.or(is_goal.then_some(node));
        }
        cx.note_frontier(self.queue.len());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let mut table = store.table.view_mut(puzzle);
        self.queue.drop_taken();
        while self.goal.is_none() && cx.has_time() {
            let Some((node, state)) = self.queue.pop(&table) else { return Ok(Step::Exhausted) };
            self.furthest = Some(node);
            cx.expand_node(
                &Saturating,
                &mut table,
                node,
                &state,
                #[inline(always)]
                |next| {
                    if let Some(known) = next.known_g() {
                        // Of two moves between the same states, a path takes the cheaper.
                        if next.g() < known && next.is_parallel() {
                            next.record();
                            return Ok(Arrival::Improved);
                        }
                        return Ok(Arrival::Duplicate);
                    }
                    let is_goal = puzzle.is_goal(next.state());
                    let node = self.queue.push(next);
                    if is_goal {
                        self.goal.get_or_insert(node);
                    }
                    Ok(Arrival::New)
                },
            )?;
            cx.note_frontier(self.queue.len());
        }
        Ok(self.goal.map_or(Step::Continue, |goal| Step::Solved(table.path_to(goal))))
    }

    #[inline]
    fn held(&self, _: &P) -> Held {
        Held::new(0, self.queue.bytes())
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(store.table.view(puzzle).path_to(self.furthest?))
    }

    /// It has seen every state that is as near as the furthest, and none was a goal.
    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        let table = store.table.view(puzzle);
        let path = std::iter::successors(self.furthest, |&node| table.parent(node));
        Some(LowerBound::Moves(path.count()))
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        let table = store.table.view(puzzle);
        let waiting = |&node| Waiting::new(table.state(node), Score::blind(table.g(node)));
        self.queue.nodes().iter().take(most).map(waiting).collect()
    }
}
