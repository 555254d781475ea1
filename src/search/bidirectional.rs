//! Dijkstra's algorithm from both ends at once.

use super::best_first::{Buffers, held};
use super::frontier::{Entry, Frontier};
use super::store::{Node, ROOT, Store, fits_array};
use super::watch::{Ending, Held, Watch};
use super::{Fault, Limit, Observer, SearchError, SearchResult};
use crate::model::{Arithmetic, Cost, Reversible};

pub(super) fn search<P: Reversible>(
    puzzle: &P,
    [ahead, behind]: [&mut Buffers<P::State, P::Cost>; 2],
    mut watch: Watch<'_, P::Cost, impl Observer<P::State>>,
) -> SearchResult<P> {
    let ending = if let Some(numbering) = puzzle.numbering().filter(fits_array) {
        let sides = [ahead, behind].map(|Buffers { records, frontier }| {
            Side::new(records.by_number(&numbering, watch.limits.max_memory / 8 * 3), frontier)
        });
        bidirectional(puzzle, sides, &mut watch)
    } else {
        let sides = [ahead, behind]
            .map(|Buffers { records, frontier }| Side::new(records.by_hash(), frontier));
        bidirectional(puzzle, sides, &mut watch)
    };
    watch.report(puzzle, ending?)
}

/// The cheapest state yet that both sides have reached.
struct Meeting<S, C> {
    state: S,
    cost: C,
}

struct Side<'a, Reached, C> {
    reached: Reached,
    frontier: &'a mut Frontier<C>,
    /// Whether a path was dropped because its cost, or a meeting's, overflowed.
    overflowed: bool,
}

impl<'a, Reached, C: Cost> Side<'a, Reached, C> {
    fn new(reached: Reached, frontier: &'a mut Frontier<C>) -> Self {
        frontier.clear();
        Self { reached, frontier, overflowed: false }
    }

    /// Takes the cheapest entry that is not out of date.
    fn pop<S>(&mut self) -> Option<Entry<C>>
    where
        Reached: Store<S, C>,
    {
        std::iter::from_fn(|| self.frontier.pop())
            .find(|entry| entry.cost <= self.reached.record(entry.node).cost)
    }

    #[inline]
    fn reach<S: Clone>(
        &mut self,
        (state, cost, parent): (S, Option<C>, Node),
        other: &Reached,
        meeting: &mut Option<Meeting<S, C>>,
    ) where
        Reached: Store<S, C>,
    {
        let Some(cost) = cost else {
            self.overflowed |= self.reached.find(&state).is_none();
            return;
        };
        self.reached.offer(state, cost, parent);
        self.reached.settle(|node, state, cost| {
            self.frontier.push(Entry { priority: cost, cost, node });
            match other.find(state).map(|node| cost.checked_add(other.record(node).cost)) {
                Some(Some(cost)) if meeting.as_ref().is_none_or(|best| cost < best.cost) => {
                    *meeting = Some(Meeting { state: state.clone(), cost });
                }
                Some(None) => self.overflowed = true,
                _ => {}
            }
        });
    }
}

fn bidirectional<P: Reversible, Reached: Store<P::State, P::Cost>>(
    puzzle: &P,
    [mut forward, mut backward]: [Side<'_, Reached, P::Cost>; 2],
    watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
) -> Result<Ending<Vec<P::State>, P::Cost>, SearchError> {
    let mut state = puzzle.start();
    let mut meeting = None;
    let free = Some(P::Cost::ZERO);
    forward.reach((state.clone(), free, ROOT), &backward.reached, &mut meeting);
    puzzle.goals(|goal| backward.reach((goal, free, ROOT), &forward.reached, &mut meeting));
    let both = |one: &Side<'_, Reached, P::Cost>, two: &Side<'_, Reached, P::Cost>| {
        let (one, two) = (held(&one.reached, one.frontier), held(&two.reached, two.frontier));
        Held { states: one.states + two.states, bytes: one.bytes + two.bytes }
    };

    let mut next = (forward.pop(), backward.pop());
    let mut furthest = next.0.map_or(ROOT, |start| start.node);
    let stop = loop {
        forward.reached.check().and(backward.reached.check())?;
        let (Some(ahead), Some(behind)) = next else { break None };
        // Any path that is not yet known passes through both frontiers.
        let bound = ahead.cost.plus(behind.cost);
        if meeting.as_ref().is_some_and(|meeting| meeting.cost <= bound) {
            break None;
        } else if !watch.limits.allows_cost(bound) {
            break Some((Limit::Cost, bound));
        }

        let forwards = forward.frontier.len() <= backward.frontier.len();
        let (side, other, Entry { cost, node, .. }) = match forwards {
            true => (&mut forward, &backward, ahead),
            false => (&mut backward, &forward, behind),
        };
        side.reached.load(node, &mut state);
        let waiting = side.frontier.len() + other.frontier.len() + 2;
        if let Err(limit) = watch.admit(&state, waiting, || both(side, other)) {
            break Some((limit, bound));
        }
        let mut fault = Fault::default();
        let mut reach = |neighbour, step_cost| {
            watch.stats.generated += 1;
            if fault.accepts_cost(step_cost) {
                let way = (neighbour, cost.checked_add(step_cost), node);
                side.reach(way, &other.reached, &mut meeting);
            }
        };
        if forwards {
            puzzle.moves(&state, |_, successor, step_cost| reach(successor, step_cost));
            (furthest, next.0) = (node, side.pop());
        } else {
            puzzle.moves_into(&state, reach);
            next.1 = side.pop();
        }
        fault.check()?;
    };
    watch.note(both(&forward, &backward));

    let stopped = |limit, lower_bound| {
        Ok(Ending::Stopped { limit, best: forward.reached.path_to(furthest), lower_bound })
    };
    match (stop, meeting) {
        (Some((limit, bound)), _) => stopped(limit, Some(bound)),
        (None, Some(Meeting { cost, .. })) if !watch.limits.allows_cost(cost) => {
            stopped(Limit::Cost, Some(cost))
        }
        (None, Some(Meeting { state, .. })) => {
            let half = |reached: &Reached| reached.find(&state).map(|node| reached.path_to(node));
            let halves = half(&forward.reached).zip(half(&backward.reached));
            let (mut states, back) = halves.ok_or(SearchError::UnplayablePath)?;
            states.extend(back.into_iter().rev().skip(1));
            let solves = states.last().is_some_and(|last| puzzle.is_goal(last));
            if solves { Ok(Ending::Goal(states)) } else { Err(SearchError::UnplayablePath) }
        }
        (None, None) if !forward.overflowed && !backward.overflowed => Ok(Ending::Exhausted),
        (None, None) if watch.limits.max_cost.is_some() => stopped(Limit::Cost, None),
        (None, None) => Ok(Ending::Overflowed),
    }
}
