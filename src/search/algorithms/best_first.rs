//! The one best-first loop, of which Dijkstra, A*, weighted A* and greedy search are settings.

use super::guide::{Blind, Greedy, Guide, Heuristic, Optimal, Ranking, Weighted};
use super::reached::{Expansion, Reached};
use super::sprint::{Last, sprint};
use crate::model::{Cost, Leaps, Moves, NO_NUMBERING, Numbering, State};
use crate::search::context::{Batch, ByLeaps, Context, Expander, SingleMoves};
use crate::search::error::Halt;
use crate::search::event::Waiting;
use crate::search::limits::Limit;
use crate::search::path::check_moves;
use crate::search::solver::{Solver, Step, take_turn};
use crate::search::store::{Buffers, Entry, Held, Node, ROOT, node_numbering};
use std::hint::black_box;

/// [Dijkstra's algorithm](crate::Search::dijkstra).
#[inline]
pub fn dijkstra<P: Moves>() -> impl Solver<P> {
    BestFirst::new(Optimal, Blind)
}

/// [A*](crate::Search::astar).
#[inline]
pub fn astar<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    BestFirst::new(Optimal, heuristic)
}

/// [Weighted A*](crate::Search::weighted_astar).
#[inline]
pub fn weighted_astar<P: Moves>(
    heuristic: impl Fn(&P, &P::State) -> P::Cost,
    weight: f64,
) -> impl Solver<P> {
    BestFirst::new(Weighted { weight, ceiling: None }, heuristic)
}

/// [Greedy best-first search](crate::Search::greedy).
#[inline]
pub fn greedy<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    BestFirst::new(Greedy, heuristic)
}

/// A* that goes by [`Leaps`] in place of single moves: the least cost, if the heuristic is
/// admissible.
///
/// Its counters and events are those of the leaps. Its paths are spelled out move by move, and
/// replayed as any others are.
#[inline]
pub fn leaping_astar<P: Moves>(
    leaps: impl Leaps<P>,
    heuristic: impl Fn(&P, &P::State) -> P::Cost,
) -> impl Solver<P> {
    BestFirst::expanding_by(ByLeaps(leaps), Optimal, heuristic)
}

pub(crate) struct BestFirst<S, C, R, H, E = SingleMoves> {
    expander: E,
    pub reached: Reached<S, C>,
    pub guide: Guide<R, H>,
    /// The entry that was last taken, until the frontier runs out.
    pub taken: Option<Entry<C>>,
    /// The latest of the nodes that seem nearest to a goal, and how near.
    closest: (Node, C),
}

impl<S: State, C: Cost, R: Ranking<C>, H> BestFirst<S, C, R, H> {
    #[inline]
    pub fn new(ranking: R, heuristic: H) -> Self {
        Self::expanding_by(SingleMoves, ranking, heuristic)
    }
}

impl<S: State, C: Cost, R: Ranking<C>, H, E> BestFirst<S, C, R, H, E> {
    #[inline]
    fn expanding_by(expander: E, ranking: R, heuristic: H) -> Self {
        let guide = Guide { ranking, heuristic };
        Self { expander, reached: Reached::new(), guide, taken: None, closest: (ROOT, C::MAX) }
    }

    /// `state` is room for the state that is expanded.
    #[inline(always)]
    fn expand_next<P: Moves<State = S, Cost = C>>(
        &mut self,
        (puzzle, numbering): (&P, Option<&impl Numbering<S>>),
        search: &mut Context<'_, P>,
        state: &mut S,
    ) -> Result<Step<S>, Halt>
    where
        H: Heuristic<P>,
        E: Expander<P>,
    {
        let Some(entry) = self.take::<P>(numbering, state) else {
            return Ok(Step::Exhausted);
        };
        if R::IS_BOUND && !search.limits.allows_cost(entry.priority) {
            return Err(Limit::Cost.into());
        }
        if puzzle.is_goal(state) {
            return Ok(Step::Solved(self.path_to((puzzle, numbering), entry.node)));
        }
        let is_traced = self.admit(numbering, search, state, entry)?;
        let from = Expansion { numbering, guide: &self.guide, node: entry.node, cost: entry.cost };
        if is_traced {
            // The copy is made here, so that the usual path need not keep one in memory.
            self.reached.generate_traced(search, &self.expander, state, black_box(from))?;
        } else {
            let records = &self.reached.store.records;
            let parent =
                if E::NEEDS_PARENT { records.parent_state(numbering, entry.node) } else { None };
            search.generate_by(
                (puzzle, &self.expander),
                (parent.as_ref(), state),
                &mut self.reached,
                from,
            )?;
        }
        Ok(Step::Continue)
    }

    #[inline]
    fn path_to<P: Moves<State = S, Cost = C>>(
        &self,
        (puzzle, numbering): (&P, Option<&impl Numbering<S>>),
        node: Node,
    ) -> Vec<S>
    where
        E: Expander<P>,
    {
        self.expander.spell_out(puzzle, self.reached.store.records.path_to(numbering, node))
    }

    /// Takes the next entry that is not out of date, and loads its state.
    #[inline(always)]
    pub fn take<P: Moves>(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        state: &mut S,
    ) -> Option<Entry<C>>
    where
        H: Heuristic<P>,
    {
        let store = &mut self.reached.store;
        while let Some(entry) =
            if H::IS_BLIND { store.frontier.pop_blind() } else { store.frontier.pop() }
        {
            // With hashing, one expansion takes long enough to hide a cache miss.
            if let Some(soon) = store.frontier.upcoming(if numbering.is_some() { 3 } else { 1 }) {
                store.records.prefetch(numbering, soon);
            }
            let record = store.records.record(numbering, entry.node);
            if entry.cost <= record.cost && (R::REOPENS || !record.was_expanded()) {
                store.records.load(numbering, entry.node, state);
                self.taken = Some(entry);
                return Some(entry);
            }
        }
        self.taken = None;
        None
    }

    /// Counts and marks the expansion of an entry, if the limits allow it. Says whether it must be
    /// traced.
    #[inline(always)]
    pub fn admit<P: Moves<State = S, Cost = C>>(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        search: &mut Context<'_, P>,
        state: &S,
        entry: Entry<C>,
    ) -> Result<bool, Limit> {
        if R::remaining(entry) <= self.closest.1 {
            self.closest = (entry.node, R::remaining(entry));
        }
        let store = &mut self.reached.store;
        let is_traced = search.admit(state, store.frontier.len())?;
        if store.records.mark_expanded(numbering, entry.node) {
            search.count_reopened();
        }
        Ok(is_traced)
    }

    /// A turn of steps. If the frontier runs out, that proves nothing until `exhausted` says so.
    #[inline]
    pub fn expand_some<P: Moves<State = S, Cost = C>>(
        &mut self,
        search: &mut Context<'_, P>,
    ) -> Result<Step<S>, Halt>
    where
        H: Heuristic<P>,
        E: Expander<P>,
    {
        let (puzzle, mut state) = (search.puzzle, search.puzzle.start());
        let numbering = node_numbering(puzzle);
        if H::IS_BLIND
            && let Some(numbering) = &numbering
        {
            self.sprint(numbering, search)?;
            if search.is_turn_over() {
                return search.halt.map_or(Ok(Step::Continue), Err);
            }
        }
        match &numbering {
            Some(numbering) => take_turn(
                search,
                #[inline(always)]
                |search| self.expand_next((puzzle, Some(numbering)), search, &mut state),
            ),
            None => take_turn(
                search,
                #[inline(always)]
                |search| self.expand_next((puzzle, NO_NUMBERING), search, &mut state),
            ),
        }
    }

    /// Takes as much of the turn as can be sprinted.
    #[inline]
    fn sprint<P: Moves<State = S, Cost = C>>(
        &mut self,
        numbering: &impl Numbering<S>,
        search: &mut Context<'_, P>,
    ) -> Result<(), Halt>
    where
        H: Heuristic<P>,
    {
        if C::RADIX_KEY.is_none() || !search.is_plain_turn() {
            return Ok(());
        }
        let (puzzle, end) = (search.puzzle, search.ledger.meter.turn_end);
        let last = sprint((puzzle, numbering), &mut self.reached.store, search.stats(), end);
        check_moves(puzzle)?;
        let Some(Last { entry, is_unfinished }) = last else { return Ok(()) };
        (self.taken, self.closest) = (Some(entry), (entry.node, C::ZERO));
        if is_unfinished {
            let numbering = Some(numbering);
            let from =
                Expansion { numbering, guide: &self.guide, node: entry.node, cost: entry.cost };
            let state = self.reached.store.records.state(numbering, entry.node);
            // The sprint has counted the successors.
            let counted = search.stats().generated;
            let outcome = search.generate(puzzle, &state, &mut self.reached, from);
            search.stats().generated = counted;
            outcome?;
        }
        Ok(())
    }

    /// How the search ends when its frontier has run out.
    pub fn exhausted<P: Moves<State = S, Cost = C>>(
        &self,
        search: &Context<'_, P>,
    ) -> Result<Step<S>, Halt> {
        match self.reached.has_lost_states(node_numbering(search.puzzle).as_ref()) {
            true => Err(Halt::for_dropped(search.limits)),
            false => Ok(Step::Exhausted),
        }
    }
}

impl<P: Moves, R: Ranking<P::Cost>, H: Heuristic<P>, E: Expander<P>> Solver<P>
    for BestFirst<P::State, P::Cost, R, H, E>
{
    #[inline]
    fn start(&mut self, search: &mut Context<'_, P>) -> Result<(), Halt> {
        self.guide.ranking.check()?;
        let (puzzle, numbering) = (search.puzzle, node_numbering(search.puzzle));
        let (numbering, cost) = (numbering.as_ref(), P::Cost::ZERO);
        let reached = &mut self.reached;
        reached.store.reset(numbering, search.limits.max_memory / 4 * 3);
        if !H::IS_BLIND {
            reached.store.frontier.begin_as_one_list();
        }
        let from = Expansion { numbering, guide: &self.guide, node: ROOT, cost };
        search.each_start(|start| reached.relax(puzzle, from, start, cost));
        reached.flush(puzzle, from)?;
        reached.store.frontier.set_worse_aside();
        // Only now, so that no start is dropped for its cost.
        reached.max_cost = search.limits.max_cost;
        Ok(())
    }

    #[inline]
    fn step(&mut self, search: &mut Context<'_, P>) -> Result<Step<P::State>, Halt> {
        match self.expand_some(search)? {
            Step::Exhausted => self.exhausted(search),
            step => Ok(step),
        }
    }

    #[inline]
    fn held(&self, puzzle: &P) -> Held {
        self.reached.held(puzzle)
    }

    fn closest(&self, puzzle: &P) -> Vec<P::State> {
        match self.closest.0 {
            ROOT => vec![puzzle.start()],
            node => self.path_to((puzzle, node_numbering(puzzle).as_ref()), node),
        }
    }

    fn lower_bound(&self, _: &P) -> Option<P::Cost> {
        self.taken.filter(|_| R::IS_BOUND).map(|entry| entry.priority)
    }

    fn frontier(&self, puzzle: &P, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        let (numbering, store) = (node_numbering(puzzle), &self.reached.store);
        let numbering = numbering.as_ref();
        let is_open = |entry: &Entry<P::Cost>| {
            R::REOPENS || !store.records.record(numbering, entry.node).was_expanded()
        };
        let waiting = store.waiting(numbering).filter(is_open).take(most).map(|entry| {
            let state = store.records.state(numbering, entry.node);
            let score = self.guide.score(puzzle, &state, entry.cost);
            Waiting::new(state, score)
        });
        waiting.collect()
    }

    #[inline]
    fn swap_buffers(&mut self, _: &P, buffers: &mut Buffers<P::State, P::Cost>) {
        std::mem::swap(&mut self.reached.store, buffers.forward.get_or_insert_default());
    }
}
