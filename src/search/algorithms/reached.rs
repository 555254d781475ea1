//! What a best-first search does with the successors of a state.

use super::guide::{Guide, Heuristic, Ranking};
use crate::model::{Cost, Moves, Numbering, State};
use crate::search::context::{Batch, Context, Expander, Offer, Source};
use crate::search::error::{Fault, Halt, SearchError};
use crate::search::event::Arrival;
use crate::search::limits::is_within;
use crate::search::store::{Entry, Frontier, Held, Node, Store, bytes_of, owned_bytes, push};

/// The states reached and waiting, and those that were dropped for their cost.
pub(crate) struct Reached<S, C> {
    pub store: Store<S, C>,
    /// Only a ranking that is no bound applies it here. The others stop at the first state past it.
    pub max_cost: Option<C>,
    dropped: Vec<S>,
    fault: Fault,
}

/// The expansion that successors come from.
pub(crate) struct Expansion<'a, N, C, R, H> {
    pub numbering: Option<&'a N>,
    pub guide: &'a Guide<R, H>,
    pub node: Node,
    pub cost: C,
}

impl<N, C: Copy, R, H> Clone for Expansion<'_, N, C, R, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<N, C: Copy, R, H> Copy for Expansion<'_, N, C, R, H> {}

impl<S: State, C: Cost> Reached<S, C> {
    #[inline]
    pub fn new() -> Self {
        let (store, dropped, fault) = Default::default();
        Self { store, max_cost: None, dropped, fault }
    }

    /// Whether a state that was dropped for its cost was never reached in another way.
    pub fn has_lost_states(&self, numbering: Option<&impl Numbering<S>>) -> bool {
        self.dropped.iter().any(|state| self.store.records.find(numbering, state).is_none())
    }

    #[inline(always)]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        let owned = owned_bytes(puzzle, self.dropped.len(), |at| &self.dropped[at]);
        self.store.held(puzzle).plus_bytes(bytes_of(&self.dropped)).plus_bytes(owned)
    }

    /// Takes the successors one at a time, to tell a tracer what became of each.
    #[cold]
    pub fn generate_traced<P, N, R, H>(
        &mut self,
        search: &mut Context<'_, P>,
        expander: &impl Expander<P>,
        state: &S,
        from: Expansion<'_, N, C, R, H>,
    ) -> Result<(), Halt>
    where
        P: Moves<State = S, Cost = C>,
        N: Numbering<S>,
        R: Ranking<C>,
        H: Heuristic<P>,
    {
        let (puzzle, Expansion { numbering, guide, node, cost }) = (search.puzzle, from);
        let parent = self.store.records.parent_state(numbering, node);
        let source = Source { state, parent: parent.as_ref(), cost, waiting: 0 };
        let score = |state: &S, cost| guide.score(puzzle, state, cost);
        search.generate_each_by(expander, source, score, |successor, step_cost| {
            let known = self.store.records.cost_of(numbering, successor);
            let waiting = self.store.frontier.len();
            self.relax(puzzle, from, successor.clone(), step_cost);
            self.enqueue(puzzle, from);
            match known {
                Some(known) if known <= cost.plus(step_cost) => Arrival::Duplicate,
                _ if self.store.frontier.len() == waiting => Arrival::Pruned,
                Some(_) => Arrival::Improved,
                None => Arrival::New,
            }
        })?;
        Ok(self.check()?)
    }

    /// Offers the way to a successor, unless it costs too much.
    #[inline(always)]
    pub fn relax<P, N, R, H>(
        &mut self,
        puzzle: &P,
        from: Expansion<'_, N, C, R, H>,
        successor: S,
        step_cost: C,
    ) where
        P: Moves<State = S, Cost = C>,
        N: Numbering<S>,
        R: Ranking<C>,
        H: Heuristic<P>,
    {
        let Store { records, frontier } = &mut self.store;
        match self.fault.sum(from.cost, step_cost) {
            Some(cost) if R::IS_BOUND || is_within(cost, self.max_cost) => {
                let queue = queueing(puzzle, from.guide, frontier, &mut self.fault);
                records.offer(from.numbering, (successor, cost, from.node), queue);
            }
            _ => self.drop_state(from.numbering, successor),
        }
    }

    #[cold]
    fn drop_state(&mut self, numbering: Option<&impl Numbering<S>>, state: S) {
        if self.store.records.find(numbering, &state).is_none() {
            push(&mut self.dropped, state);
        }
    }

    /// Deals with the offers that were put off.
    #[inline(always)]
    fn enqueue<P, N, R, H>(&mut self, puzzle: &P, from: Expansion<'_, N, C, R, H>)
    where
        P: Moves<State = S, Cost = C>,
        N: Numbering<S>,
        R: Ranking<C>,
        H: Heuristic<P>,
    {
        let Store { records, frontier } = &mut self.store;
        records.flush(from.numbering, queueing(puzzle, from.guide, frontier, &mut self.fault));
    }

    #[cold]
    #[inline(never)]
    fn check(&self) -> Result<(), SearchError> {
        self.fault.check()?;
        self.store.records.check()
    }
}

/// What to do with a state to which a first or a cheaper way was recorded.
#[inline(always)]
fn queueing<P: Moves>(
    puzzle: &P,
    guide: &Guide<impl Ranking<P::Cost>, impl Heuristic<P>>,
    frontier: &mut Frontier<P::Cost>,
    fault: &mut Fault,
) -> impl FnMut(Node, &P::State, P::Cost) {
    #[inline(always)]
    move |node, state, cost| {
        if let Some(priority) = guide.priority(puzzle, (state, cost), fault) {
            frontier.push(Entry { priority, cost, node });
        }
    }
}

impl<'a, P, N, R, H> Batch<P, Expansion<'a, N, P::Cost, R, H>> for Reached<P::State, P::Cost>
where
    P: Moves,
    N: Numbering<P::State>,
    R: Ranking<P::Cost>,
    H: Heuristic<P>,
{
    #[inline(always)]
    fn screen(
        &self,
        from: Expansion<'a, N, P::Cost, R, H>,
        successor: &P::State,
        step_cost: P::Cost,
    ) -> Option<usize> {
        match from.cost.checked_add(step_cost) {
            Some(cost) if self.store.records.rules_out(from.numbering, successor, cost) => None,
            _ => Some(0),
        }
    }

    #[inline(always)]
    fn offer(&mut self, puzzle: &P, from: Expansion<'a, N, P::Cost, R, H>, offer: Offer<P>) {
        self.relax(puzzle, from, offer.successor, offer.cost);
    }

    #[inline(always)]
    fn flush(
        &mut self,
        puzzle: &P,
        from: Expansion<'a, N, P::Cost, R, H>,
    ) -> Result<(), SearchError> {
        self.enqueue(puzzle, from);
        if self.fault.is_set() || self.store.records.check().is_err() {
            self.check()?;
        }
        Ok(())
    }

    fn measure(&self, puzzle: &P, _: Expansion<'a, N, P::Cost, R, H>) -> Held {
        self.held(puzzle)
    }
}
