//! Dijkstra's algorithm from both ends at once.

use super::backward_test::{test_first_states, test_moves_from};
use crate::model::costs::{exceeds, least, saturating_add};
use crate::model::{Cost, Numbering, Reversible};
use crate::search::{
    Arrival, Backward, Context, Direction, Edges, Forward, Halt, LowerBound, Path,
};
use crate::search::{Score, SearchError, Solver, Step, Waiting, is_sampled, waiting_in};
use crate::store::{Entry, Held, Node, Open, Store, StoreOf, Table, Ties, View};

/// [Bidirectional search](crate::Search::bidirectional).
pub fn bidirectional<P: Reversible>() -> impl Solver<P> {
    Bidirectional::<P> {
        backward: Store::new(),
        meeting: Meeting::NONE,
        bound: Cost::ZERO,
        furthest: None,
    }
}

/// The store that it is lent is the forward side's.
struct Bidirectional<P: Reversible> {
    backward: StoreOf<P>,
    meeting: Meeting<P>,
    bound: P::Cost,
    /// The node that was last expanded forwards.
    furthest: Option<Node>,
}

/// The cheapest state yet that both sides have reached.
struct Meeting<P: Reversible> {
    /// It has the cost of the path through it.
    best: Option<(P::State, P::Cost)>,
    has_overflowed: bool,
}

/// One side's table and open list, for one step.
struct Side<'s, P: Reversible, N> {
    table: View<&'s mut Table<P::State, P::Cost>, N>,
    open: &'s mut Open<P::Cost>,
}

impl<P: Reversible> Solver<P> for Bidirectional<P> {
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        let (puzzle, g, mut goals) = (cx.puzzle(), P::Cost::ZERO, Vec::new());
        // Both sides keep their entries in order if that was asked of one.
        let is_ordered = store.open.is_ordered();
        for side in [&mut *store, &mut self.backward] {
            side.reset(puzzle, cx.limits().max_memory / 2);
            if is_ordered {
                side.open.order_by(Ties::default());
            }
        }
        let (mut forward, mut backward) = (side(puzzle, store), side(puzzle, &mut self.backward));
        puzzle.goals(|goal| goals.push(goal));
        for goal in goals {
            let node = cx.insert(&mut backward.table, goal, g, None)?;
            backward.open.push(Entry { f: g, h: g, node });
        }
        for start in cx.starts() {
            self.meeting.offer(&start, g, &backward);
            let node = cx.insert(&mut forward.table, start, g, None)?;
            forward.open.push(Entry { f: g, h: g, node });
        }
        cx.note_frontier(forward.open.len() + backward.open.len());
        if !P::IS_TESTED && self.meeting.best.is_none() {
            test_first_states(puzzle, |goal| backward.table.find(goal).is_some())?;
        }
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let (mut forward, mut backward) = (side(puzzle, store), side(puzzle, &mut self.backward));
        loop {
            // Any path that is not yet known passes through both frontiers.
            let next = forward.peek().zip(backward.peek());
            let bound = next.map(|(ahead, behind)| saturating_add(ahead.f, behind.f));
            let best = self.meeting.best.as_ref().map(|&(_, cost)| cost);
            self.bound = bound.into_iter().chain(best).fold(P::Cost::MAX, least);
            if !cx.has_time() {
                return Ok(Step::Continue);
            } else if bound.is_none_or(|bound| best.is_some_and(|best| best <= bound)) {
                return self.meeting.finish(cx, &forward, &backward);
            }
            cx.check_lower_bound(self.bound)?;
            // By the size of the frontiers, a long corridor could starve a side that is nearly done.
            if forward.table.table().len() <= backward.table.table().len() {
                self.furthest = next.map(|(ahead, _)| ahead.node);
                forward.expand(cx, &Forward, &backward, &mut self.meeting)?;
            } else {
                backward.expand(cx, &Backward, &forward, &mut self.meeting)?;
            }
            cx.note_frontier(forward.open.len() + backward.open.len());
        }
    }

    fn held(&self, puzzle: &P) -> Held {
        self.backward.held(puzzle)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(store.table.view(puzzle).path_to(self.furthest?))
    }

    fn lower_bound(&self, _: &P, _: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Cost(self.bound))
    }

    /// Which side goes next depends on what it generates, so only the first entry is sure of its
    /// place: the two frontiers follow each other.
    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        let mut sides = [(store, Direction::Forward), (&self.backward, Direction::Backward)];
        if self.backward.table.len() < store.table.len() {
            sides.reverse();
        }
        let waiting = sides.into_iter().flat_map(|(store, direction)| {
            let waiting = waiting_in(puzzle, store);
            waiting.map(move |(state, g)| Waiting { state, score: Score::blind(g), direction })
        });
        waiting.take(most).collect()
    }
}

fn side<'s, 'p, P: Reversible>(
    puzzle: &'p P,
    store: &'s mut StoreOf<P>,
) -> Side<'s, P, impl Numbering<P::State> + use<'p, P>> {
    Side { table: store.table.view_mut(puzzle), open: &mut store.open }
}

impl<P: Reversible, N: Numbering<P::State>> Side<'_, P, N> {
    /// The next entry that is not closed.
    #[inline(always)]
    fn peek(&mut self) -> Option<Entry<P::Cost>> {
        while self.table.is_closed(self.open.peek()?.node) {
            self.open.pop();
        }
        self.open.peek()
    }

    #[inline(always)]
    fn expand(
        &mut self,
        cx: &mut Context<'_, P>,
        edges: &impl Edges<P>,
        other: &Self,
        meeting: &mut Meeting<P>,
    ) -> Result<(), Halt> {
        let Some(Entry { node, .. }) = self.open.pop() else { return Ok(()) };
        self.table.prefetch(self.open.upcoming());
        let state = self.table.state(node);
        if !P::IS_TESTED && is_sampled(cx.stats().expanded) {
            test_moves_from(cx.puzzle(), &state)?;
        }
        cx.expand_node(edges, &mut self.table, node, &state, |next| {
            let arrival = match next.known_g() {
                None => Arrival::New,
                Some(known) if known <= next.g() => return Ok(Arrival::Duplicate),
                Some(_) => Arrival::Improved,
            };
            meeting.offer(next.state(), next.g(), other);
            self.open.push(Entry { f: next.g(), h: P::Cost::ZERO, node: next.record() });
            Ok(arrival)
        })
    }
}

impl<P: Reversible> Meeting<P> {
    const NONE: Self = Self { best: None, has_overflowed: false };

    /// Looks for a state that one side has reached for `g` in the other's table.
    #[inline(always)]
    fn offer(
        &mut self,
        state: &P::State,
        g: P::Cost,
        other: &Side<'_, P, impl Numbering<P::State>>,
    ) {
        let Some(node) = other.table.find(state) else { return };
        match g.checked_add(other.table.g(node)) {
            Some(cost) if self.best.as_ref().is_none_or(|&(_, best)| cost < best) => {
                self.best = Some((state.clone(), cost));
            }
            Some(_) => {}
            None => self.has_overflowed = true,
        }
    }

    /// Ends a search that can find no better meeting.
    fn finish<N: Numbering<P::State>>(
        &self,
        cx: &mut Context<'_, P>,
        forward: &Side<'_, P, N>,
        backward: &Side<'_, P, N>,
    ) -> Result<Step<P::State>, Halt> {
        if self.has_overflowed && P::Cost::RADIX_KEY.is_none() {
            return Err(SearchError::CostOverflow.into());
        } else if self.has_overflowed {
            cx.lose_solution(P::Cost::MAX);
        }
        let Some((state, cost)) = &self.best else { return Ok(Step::Exhausted) };
        let half = |side: &Side<'_, P, N>| {
            let node = side.table.find(state).ok_or(SearchError::UnplayablePath)?;
            Ok::<_, SearchError>(side.table.path_to(node))
        };
        let mut states = half(forward)?;
        states.extend(half(backward)?.into_iter().rev().skip(1));
        // A backward move that is too cheap would pass a dearer solution off as the cheapest.
        if !P::IS_TESTED
            && exceeds(Path::play(cx.puzzle(), states.clone())?.cost, *cost, usize::MAX)
        {
            return Err(SearchError::UnplayablePath.into());
        }
        Ok(Step::Solved(states))
    }
}
