//! Best-first search, of which A*, Dijkstra's algorithm, weighted A* and greedy search are settings.

use super::priority::Priority;
use crate::model::{Cost, Leaps, Moves};
use crate::search::{
    Arrival, ByLeaps, Context, Edges, Forward, Halt, LowerBound, Score, Solver, Step,
};
use crate::store::{Entry, Held, StoreOf};

pub(crate) struct BestFirst<C, H, E = Forward> {
    pub(crate) heuristic: H,
    pub(super) priority: Priority<C>,
    edges: E,
    pub(crate) stops_at_goal: bool,
    /// The entry that was last taken, until the open list runs out.
    pub(crate) current: Option<Entry<C>>,
    /// The latest of the entries with the least h.
    closest: Option<Entry<C>>,
}

impl<P: Moves, H, E: Edges<P>> Solver<P> for BestFirst<P::Cost, H, E>
where
    H: Fn(&P, &P::State) -> P::Cost,
{
    #[inline]
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        self.priority.check()?;
        let mut table = store.table.view_mut(cx.puzzle());
        for start in cx.starts() {
            let (g, h) = (P::Cost::ZERO, (self.heuristic)(cx.puzzle(), &start));
            if let Some(f) = self.priority.checked_f(g, h)? {
                store.open.push(Entry { f, h, node: cx.insert(&mut table, start, g, None)? });
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let (puzzle, open) = (cx.puzzle(), &mut store.open);
        let mut table = store.table.view_mut(puzzle);
        while cx.has_time() {
            let Some(entry @ Entry { f, node, .. }) = open.pop() else {
                self.current = None;
                return Ok(Step::Exhausted);
            };
            self.current = Some(entry);
            table.prefetch(open.upcoming());
            if table.is_closed(node) {
                continue; // It was pushed again with a lower f, and has had its turn.
            } else if self.priority.is_lower_bound() {
                cx.check_lower_bound(f)?;
            }
            let state = table.state(node);
            if puzzle.is_goal(&state) && self.stops_at_goal {
                return Ok(Step::Solved(self.edges.spell_out(puzzle, table.path_to(node))));
            }
            self.note_closest(entry);
            cx.expand_node(
                &self.edges,
                &mut table,
                node,
                &state,
                #[inline(always)]
                |next| {
                    let arrival = match next.known_g() {
                        None => Arrival::New,
                        Some(known) if known <= next.g() => return Ok(Arrival::Duplicate),
                        Some(_) if next.is_closed() && !self.priority.reopens() => {
                            return Ok(Arrival::Duplicate);
                        }
                        Some(_) => Arrival::Improved,
                    };
                    let h = (self.heuristic)(puzzle, next.state());
                    let Some(f) = self.priority.checked_f(next.g(), h)? else {
                        return Ok(Arrival::Pruned);
                    };
                    open.push(Entry { f, h, node: next.record() });
                    Ok(arrival)
                },
            )?;
            cx.note_frontier(open.len());
        }
        Ok(Step::Continue)
    }

    #[inline]
    fn held(&self, _: &P) -> Held {
        Held::default()
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        let h = (self.heuristic)(puzzle, state);
        Score { g, h, f: self.priority.f(g, h) }
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(self.edges.spell_out(puzzle, store.table.view(puzzle).path_to(self.closest?.node)))
    }

    fn lower_bound(&self, _: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        let f = self.current.or_else(|| store.open.iter().next()).map_or(P::Cost::MAX, |it| it.f);
        self.priority.is_lower_bound().then_some(LowerBound::Cost(f))
    }
}

impl<C: Cost, H, E> BestFirst<C, H, E> {
    #[inline]
    pub(super) fn new(heuristic: H, priority: Priority<C>, edges: E) -> Self {
        Self { heuristic, priority, edges, stops_at_goal: true, current: None, closest: None }
    }

    #[inline(always)]
    pub(crate) fn note_closest(&mut self, entry: Entry<C>) {
        if self.closest.is_none_or(|closest| entry.h <= closest.h) {
            self.closest = Some(entry);
        }
    }
}

impl<C: Cost, H> BestFirst<C, H> {
    #[inline]
    pub(crate) fn astar(heuristic: H) -> Self {
        Self::new(heuristic, Priority::Sum, Forward)
    }
}

/// [A*](crate::Search::astar).
#[inline]
pub fn astar<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    BestFirst::astar(heuristic)
}

/// [Dijkstra's algorithm](crate::Search::dijkstra).
#[inline]
pub fn dijkstra<P: Moves>() -> impl Solver<P> {
    astar(|_, _| P::Cost::ZERO)
}

/// [Weighted A*](crate::Search::weighted_astar).
#[inline]
pub fn weighted_astar<P: Moves>(
    heuristic: impl Fn(&P, &P::State) -> P::Cost,
    weight: f64,
) -> impl Solver<P> {
    BestFirst::new(heuristic, Priority::Weighted { weight, best: None }, Forward)
}

/// [Greedy best-first search](crate::Search::greedy).
#[inline]
pub fn greedy<P: Moves>(heuristic: impl Fn(&P, &P::State) -> P::Cost) -> impl Solver<P> {
    BestFirst::new(heuristic, Priority::Estimate, Forward)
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
    BestFirst::new(heuristic, Priority::Sum, ByLeaps(leaps))
}
