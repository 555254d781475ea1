//! Breadth-first search.

use super::priced::Priced;
use super::queue::{Queue, expand_some};
use crate::model::{Cost, Moves, NO_NUMBERING, Numbering, State};
use crate::search::context::{Batch, Context, Offer};
use crate::search::error::{Halt, SearchError};
use crate::search::event::{Score, Waiting};
use crate::search::limits::Limit;
use crate::search::path::Path;
use crate::search::solver::{Solver, Step};
use crate::search::store::{Buffers, Held, Node, ROOT, Tree};

/// Hashed states are stored this many at a time, so that the cache misses of several expansions overlap.
const BATCH: usize = 64;

/// [Breadth-first search](crate::Search::bfs).
#[inline]
pub fn bfs<P: Moves>() -> impl Solver<P> {
    BreadthFirst::new(false)
}

/// It keeps costs only under a cost limit or for a tracer, so that other searches do not pay for
/// them.
pub(crate) struct BreadthFirst<S, C> {
    plain: Plain<S>,
    priced: Option<Box<Priced<S, C>>>,
    /// Whether every move is known to cost 1, which makes a depth a lower bound.
    has_unit_costs: bool,
}

impl<S: State, C: Cost> BreadthFirst<S, C> {
    #[inline]
    pub fn new(has_unit_costs: bool) -> Self {
        let plain = Plain { tree: Tree::default(), taken: 0, has_goal: false, peak: 0 };
        Self { plain, priced: None, has_unit_costs }
    }

    /// Goes over to keeping costs, for which it repeats the expansions made so far.
    #[cold]
    fn keep_costs<P: Moves<State = S, Cost = C>>(
        &mut self,
        search: &mut Context<'_, P>,
    ) -> Result<(), Halt> {
        let mut priced = Box::new(Priced::new());
        priced.start(search)?;
        priced.catch_up(search.puzzle, self.plain.taken)?;
        (self.plain.tree, self.priced) = (Tree::default(), Some(priced));
        Ok(())
    }
}

impl<P: Moves> Solver<P> for BreadthFirst<P::State, P::Cost> {
    #[inline]
    fn start(&mut self, search: &mut Context<'_, P>) -> Result<(), Halt> {
        if search.limits.max_cost.is_some() {
            return self.keep_costs(search);
        }
        let (puzzle, numbering) = (search.puzzle, search.puzzle.numbering());
        self.plain.tree.prepare(numbering.as_ref(), search.limits.max_memory / 2);
        search.each_start(|start| {
            if let Some(index) = self.plain.tree.screen(numbering.as_ref(), &start) {
                self.plain.add(puzzle, numbering.as_ref(), (start, index), ROOT);
            }
        });
        self.plain.store_offers();
        Ok(self.plain.tree.check()?)
    }

    #[inline]
    fn step(&mut self, search: &mut Context<'_, P>) -> Result<Step<P::State>, Halt> {
        if search.is_traced() && self.priced.is_none() {
            self.keep_costs(search)?;
        }
        if let Some(priced) = &mut self.priced {
            return priced.step(search);
        }
        let step = match &search.puzzle.numbering() {
            Some(numbering) => expand_some(&mut self.plain, Some(numbering), search),
            None => {
                let step = expand_some(&mut self.plain, NO_NUMBERING, search);
                self.plain.store_offers();
                let stats = search.stats();
                stats.peak_frontier = stats.peak_frontier.max(self.plain.peak);
                step
            }
        };
        self.plain.tree.check()?;
        step
    }

    #[inline]
    fn held(&self, puzzle: &P) -> Held {
        match &self.priced {
            Some(priced) => priced.held(puzzle),
            None => self.plain.tree.held(puzzle),
        }
    }

    fn closest(&self, puzzle: &P) -> Vec<P::State> {
        match &self.priced {
            Some(priced) => priced.closest(puzzle),
            None => self.plain.tree.path_to(self.plain.taken.saturating_sub(1) as Node),
        }
    }

    /// It has seen every state as near as the last one taken, and none was a goal.
    fn lower_bound(&self, puzzle: &P) -> Option<P::Cost> {
        self.has_unit_costs.then(|| P::Cost::floor_of(self.closest(puzzle).len() as f64))
    }

    fn frontier(&self, puzzle: &P, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        if let Some(priced) = &self.priced {
            return priced.frontier(puzzle, most);
        }
        let Plain { tree, taken, .. } = &self.plain;
        let waiting = (*taken..tree.nodes().len()).take(most).map(|node| {
            let path = Path::play(puzzle, tree.path_to(node as Node));
            let cost = path.map_or(P::Cost::MAX, |path| path.cost);
            Waiting::new(tree.nodes()[node].0.clone(), Score::blind(cost))
        });
        waiting.collect()
    }

    #[inline(always)]
    fn swap_buffers(&mut self, puzzle: &P, buffers: &mut Buffers<P::State, P::Cost>) {
        self.plain.tree.clear(puzzle.numbering().as_ref());
        std::mem::swap(&mut self.plain.tree, buffers.tree.get_or_insert_default());
    }
}

/// The queue is the part of the tree that has not been taken.
struct Plain<S> {
    tree: Tree<S>,
    taken: usize,
    has_goal: bool,
    /// The longest that the queue would have been at an expansion, had no offer been put off.
    peak: usize,
}

impl<S: State> Plain<S> {
    #[inline]
    fn store_offers(&mut self) {
        self.tree.flush(|node, parent| {
            // Once the state after the parent was taken, all from that to this one were waiting.
            if parent as usize + 1 < self.taken {
                self.peak = self.peak.max((node - parent) as usize);
            }
        });
    }

    #[inline(always)]
    fn add(
        &mut self,
        puzzle: &impl Moves<State = S>,
        numbering: Option<&impl Numbering<S>>,
        (state, index): (S, usize),
        parent: Node,
    ) {
        if puzzle.is_goal(&state) {
            self.has_goal = true;
        }
        self.tree.offer(numbering, (state, index), parent);
    }
}

impl<P: Moves, N: Numbering<P::State>> Batch<P, Option<&N>> for Plain<P::State> {
    #[inline(always)]
    fn screen(&self, numbering: Option<&N>, successor: &P::State, _: P::Cost) -> Option<usize> {
        self.tree.screen(numbering, successor)
    }

    #[inline(always)]
    fn offer(&mut self, puzzle: &P, numbering: Option<&N>, offer: Offer<P>) {
        self.add(puzzle, numbering, (offer.successor, offer.index), (self.taken - 1) as Node);
    }

    #[inline(always)]
    fn flush(&mut self, _: &P, numbering: Option<&N>) -> Result<(), SearchError> {
        let offers = if numbering.is_none() { self.tree.offers() } else { 0 };
        let is_needed = self.has_goal || self.taken == self.tree.nodes().len();
        if offers >= BATCH || offers > 0 && is_needed {
            self.store_offers();
        }
        Ok(())
    }

    fn measure(&self, puzzle: &P, _: Option<&N>) -> Held {
        self.tree.held(puzzle)
    }
}

impl<P: Moves, N: Numbering<P::State>> Queue<P, Option<&N>> for Plain<P::State> {
    #[inline(always)]
    fn take(&mut self, _: Option<&N>, state: &mut P::State) -> Result<bool, Limit> {
        let Some((next, _)) = self.tree.nodes().get(self.taken) else { return Ok(false) };
        state.clone_from(next);
        self.taken += 1;
        Ok(true)
    }

    #[inline(always)]
    fn waiting(&self) -> usize {
        self.tree.nodes().len() - self.taken
    }

    #[inline(always)]
    fn solution(&self, puzzle: &P, _: Option<&N>) -> Option<Vec<P::State>> {
        if !self.has_goal {
            return None;
        }
        let waiting = &self.tree.nodes()[self.taken..];
        let at = waiting.iter().position(|(state, _)| puzzle.is_goal(state))?;
        Some(self.tree.path_to((self.taken + at) as Node))
    }
}
