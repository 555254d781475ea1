//! Breadth-first search under a cost limit.
//!
//! The first way to a state may cost too much to go on from. So a cheaper way replaces one of the
//! same depth, and is queued as well if it is deeper. The search then finds the fewest moves that
//! the limit allows.

use crate::model::{Cost, Moves, State};
use crate::search::{
    Arrival, Context, Halt, LowerBound, Saturating, Score, Solver, Source, Step, Waiting,
};
use crate::store::{Held, StoreOf, push};
use foldhash::HashMap;

/// A way to a state.
#[derive(Clone)]
pub(crate) struct Way<S, C> {
    pub state: S,
    pub g: C,
    /// The way that it extends.
    pub parent: Option<usize>,
}

pub(crate) struct CostBoundedBfs<S, C> {
    /// In the order of the queue.
    pub ways: Vec<Way<S, C>>,
    /// The first and the last of the ways to each state. The last is the cheapest.
    pub ways_to: HashMap<S, [usize; 2]>,
    /// How many ways have been taken from the queue.
    pub taken: usize,
    /// Where the ways that are a move deeper than the one being expanded begin.
    next_layer: usize,
    goal: Option<usize>,
}

impl<S: State, C: Cost> CostBoundedBfs<S, C> {
    pub fn new() -> Self {
        Self { ways: Vec::new(), ways_to: HashMap::default(), taken: 0, next_layer: 0, goal: None }
    }

    pub fn path_to(&self, way: usize) -> Vec<S> {
        let ways = std::iter::successors(Some(way), |&way| self.ways[way].parent);
        let mut states = Vec::from_iter(ways.map(|way| self.ways[way].state.clone()));
        states.reverse();
        states
    }

    fn relax(&mut self, puzzle: &impl Moves<State = S>, way: Way<S, C>) -> Arrival {
        let next = self.ways.len();
        let Some([_, last]) = self.ways_to.get_mut(&way.state) else {
            self.goal = self.goal.or(puzzle.is_goal(&way.state).then_some(next));
            self.ways_to.insert(way.state.clone(), [next; 2]);
            push(&mut self.ways, way);
            return Arrival::New;
        };
        if self.ways[*last].g <= way.g {
            return Arrival::Duplicate;
        } else if *last >= self.next_layer {
            self.ways[*last] = way;
        } else {
            *last = next;
            push(&mut self.ways, way);
        }
        Arrival::Improved
    }
}

impl<P: Moves> Solver<P> for CostBoundedBfs<P::State, P::Cost> {
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        for state in cx.starts() {
            self.relax(cx.puzzle(), Way { state, g: P::Cost::ZERO, parent: None });
        }
        cx.note_frontier(self.ways.len());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let mut table = store.table.view_mut(puzzle);
        while self.goal.is_none() && cx.has_time() {
            let at = self.taken;
            let Some(Way { state, g, parent }) = self.ways.get(at).cloned() else {
                return Ok(Step::Exhausted);
            };
            if at == self.next_layer {
                self.next_layer = self.ways.len();
            }
            self.taken += 1;
            // The table lets the driver see which of the states that were dropped are reached anyway.
            cx.insert(&mut table, state.clone(), g, None)?;
            let parent = parent.map(|parent| self.ways[parent].state.clone());
            let from = Source { state: &state, parent: parent.as_ref(), g };
            cx.expand(&Saturating, from, |state, g| {
                Ok(self.relax(puzzle, Way { state, g, parent: Some(at) }))
            })?;
            cx.note_frontier(self.ways.len() - self.taken);
        }
        Ok(self.goal.map_or(Step::Continue, |goal| Step::Solved(self.path_to(goal))))
    }

    fn held(&self, puzzle: &P) -> Held {
        let count = self.ways_to.len();
        Held::of_list(puzzle, &self.ways, |way| &way.state)
            + Held::new(0, self.ways_to.capacity() * size_of::<(P::State, [usize; 2])>() / 7 * 8)
            + Held::owned_by(puzzle, count, |at| &self.ways[at].state)
            + Held::new(self.ways.len() - self.taken, 0)
    }

    fn closest(&self, _: &P, _: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(self.path_to(self.taken.checked_sub(1)?))
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Moves(self.closest(puzzle, store).map_or(0, |states| states.len())))
    }

    fn frontier(&self, _: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        let waiting = self.ways[self.taken..].iter().take(most);
        waiting.map(|way| Waiting::new(way.state.clone(), Score::blind(way.g))).collect()
    }
}
