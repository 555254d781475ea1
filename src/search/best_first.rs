//! The one best-first loop, of which Dijkstra, A*, weighted A* and greedy search are settings.

use super::frontier::{Entry, Frontier};
use super::store::{Node, ROOT, Records, Store, bytes_of, fits_array};
use super::watch::{Ending, Held, Watch};
use super::{Fault, Limit, Observer, SearchError, SearchResult};
use crate::model::{Arithmetic, Cost, Moves};

/// How the cost so far and the estimate of the rest make a priority.
pub(super) trait Ranking: Copy {
    /// Whether a priority is a lower bound on the cost of a solution.
    const IS_BOUND: bool = false;

    /// Whether a state is expanded again when a cheaper way to it turns up.
    const REOPENS: bool = true;

    fn priority<C: Cost>(self, cost: C, estimate: C) -> C;

    /// The estimate's share of the priority.
    #[inline]
    fn remaining<C: Cost>(entry: Entry<C>) -> C {
        entry.priority.minus(entry.cost)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Optimal;

impl Ranking for Optimal {
    const IS_BOUND: bool = true;

    #[inline]
    fn priority<C: Cost>(self, cost: C, estimate: C) -> C {
        cost.plus(estimate)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Weighted(pub f64);

impl Ranking for Weighted {
    #[inline]
    fn priority<C: Cost>(self, cost: C, estimate: C) -> C {
        // Only the surplus goes through `f64`, so a weight of 1 is exact for 64-bit costs too.
        cost.plus(estimate).plus(C::from_f64((self.0 - 1.0) * estimate.to_f64()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Greedy;

impl Ranking for Greedy {
    const REOPENS: bool = false;

    #[inline]
    fn priority<C: Cost>(self, _: C, estimate: C) -> C {
        estimate
    }

    #[inline]
    fn remaining<C: Cost>(entry: Entry<C>) -> C {
        entry.priority
    }
}

pub(super) struct Buffers<S, C> {
    pub records: Records<S, C>,
    pub frontier: Frontier<C>,
}

impl<S, C: Cost> Default for Buffers<S, C> {
    #[inline]
    fn default() -> Self {
        Self { records: Records::default(), frontier: Frontier::default() }
    }
}

/// What to look for, and in which order.
pub(super) struct Quest<'a, P, R, H, G> {
    pub puzzle: &'a P,
    pub ranking: R,
    pub heuristic: H,
    pub is_goal: G,
}

impl<P, R, H, G> Quest<'_, P, R, H, G>
where
    P: Moves,
    R: Ranking,
    H: Fn(&P::State) -> P::Cost,
    G: Fn(&P::State) -> bool,
{
    pub fn search(
        &self,
        Buffers { records, frontier }: &mut Buffers<P::State, P::Cost>,
        mut watch: Watch<'_, P::Cost, impl Observer<P::State>>,
    ) -> SearchResult<P> {
        frontier.clear();
        let ending = if let Some(numbering) = self.puzzle.numbering().filter(fits_array) {
            let reached = records.by_number(numbering, watch.limits.max_memory / 4 * 3);
            self.traced(reached, frontier, &mut watch)
        } else {
            self.traced(records.by_hash(), frontier, &mut watch)
        };
        watch.report(self.puzzle, ending?)
    }

    #[inline(always)]
    fn traced(
        &self,
        mut reached: impl Store<P::State, P::Cost>,
        frontier: &mut Frontier<P::Cost>,
        watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
    ) -> Result<Ending<Vec<P::State>, P::Cost>, SearchError> {
        let ending = self.best_first(&mut reached, frontier, watch)?;
        watch.note(held(&reached, frontier));
        Ok(ending.map(|node| reached.path_to(node)))
    }

    #[inline(always)]
    fn best_first(
        &self,
        reached: &mut impl Store<P::State, P::Cost>,
        frontier: &mut Frontier<P::Cost>,
        watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
    ) -> Result<Ending<Node, P::Cost>, SearchError> {
        let mut state = self.puzzle.start();
        let mut fault = Fault::default();
        let mut closest = Closest { node: ROOT, remaining: P::Cost::MAX };
        let (mut overflowed, mut too_dear) = (Vec::new(), Vec::new());
        reached.offer(state.clone(), P::Cost::ZERO, ROOT);
        reached.settle(|node, start, cost| {
            closest.node = node;
            self.enqueue(frontier, node, start, cost, &mut fault);
        });
        fault.check().and(reached.check())?;

        while let Some(entry @ Entry { priority, cost, node }) = frontier.pop() {
            frontier.upcoming().inspect(|&soon| reached.prefetch(soon));
            let record = reached.record(node);
            if record.cost < cost || record.was_expanded() && !R::REOPENS {
                continue;
            }
            if R::IS_BOUND && !watch.limits.allows_cost(priority) {
                return Ok(closest.stopped(Limit::Cost, Some(priority)));
            } else if !R::IS_BOUND && !watch.limits.allows_cost(cost) {
                too_dear.push(node);
                continue;
            }
            reached.load(node, &mut state);
            if (self.is_goal)(&state) {
                return Ok(Ending::Goal(node));
            }
            closest.offer(node, R::remaining(entry));

            let held = || held(reached, frontier).plus_bytes(bytes_of(&overflowed));
            if let Err(limit) = watch.admit(&state, frontier.len() + 1, held) {
                return Ok(closest.stopped(limit, R::IS_BOUND.then_some(priority)));
            }
            watch.stats.reopened += u64::from(record.was_expanded());
            reached.mark_expanded(node);
            let mut generated = 0;
            self.puzzle.moves(
                &state,
                #[inline(always)]
                |_, successor, step_cost| {
                    generated += 1;
                    if fault.accepts_cost(step_cost)
                        && !reached.rules_out(&successor, cost.plus(step_cost))
                    {
                        match cost.checked_add(step_cost) {
                            Some(cost) => reached.offer(successor, cost, node),
                            None => overflowed.push(successor),
                        }
                    }
                },
            );
            watch.stats.generated += generated;
            reached.settle(
                #[inline(always)]
                |node, successor, cost| self.enqueue(frontier, node, successor, cost, &mut fault),
            );
            fault.check().and(reached.check())?;
        }

        Ok(if too_dear.iter().any(|&node| !reached.record(node).was_expanded()) {
            closest.stopped(Limit::Cost, None)
        } else if overflowed.iter().all(|state| reached.find(state).is_some()) {
            Ending::Exhausted
        } else if watch.limits.max_cost.is_some() {
            closest.stopped(Limit::Cost, None)
        } else {
            Ending::Overflowed
        })
    }

    #[inline(always)]
    fn enqueue(
        &self,
        frontier: &mut Frontier<P::Cost>,
        node: Node,
        state: &P::State,
        cost: P::Cost,
        fault: &mut Fault,
    ) {
        let estimate = (self.heuristic)(state);
        if fault.accepts_estimate(estimate) && estimate < P::Cost::MAX {
            frontier.push(Entry { priority: self.ranking.priority(cost, estimate), cost, node });
        }
    }
}

#[inline]
pub(super) fn held<S, C: Cost>(reached: &impl Store<S, C>, frontier: &Frontier<C>) -> Held {
    reached.held().plus_bytes(frontier.bytes())
}

/// The latest of the nodes that seem nearest to a goal.
struct Closest<C> {
    node: Node,
    remaining: C,
}

impl<C: Cost> Closest<C> {
    #[inline]
    fn offer(&mut self, node: Node, remaining: C) {
        if remaining <= self.remaining {
            *self = Self { node, remaining };
        }
    }

    #[inline]
    fn stopped(&self, limit: Limit, lower_bound: Option<C>) -> Ending<Node, C> {
        Ending::Stopped { limit, best: self.node, lower_bound }
    }
}
