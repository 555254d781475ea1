//! Iterative-deepening A*.

use super::store::{bytes_of, owned_bytes, push};
use super::watch::{Ending, Held, Watch};
use super::{Fault, Limit, Observer, SearchError, SearchResult};
use crate::model::{Arithmetic, Cost, Moves, State};

/// A state that waits its turn, `depth` moves from the start.
struct Pending<S, C> {
    state: S,
    cost: C,
    estimate: C,
    depth: u32,
}

pub(super) struct Buffers<S, C> {
    /// The states from the start to the one being expanded, each with its cost.
    path: Vec<(S, C)>,
    stack: Vec<Pending<S, C>>,
}

impl<S, C> Default for Buffers<S, C> {
    #[inline]
    fn default() -> Self {
        Self { path: Vec::new(), stack: Vec::new() }
    }
}

pub(super) fn search<P: Moves>(
    puzzle: &P,
    heuristic: impl Fn(&P::State) -> P::Cost,
    buffers: &mut Buffers<P::State, P::Cost>,
    mut watch: Watch<'_, P::Cost, impl Observer<P::State>>,
) -> SearchResult<P> {
    let ending = deepen(puzzle, heuristic, buffers, &mut watch)?;
    watch.note(held(&buffers.path, &buffers.stack));
    watch.report(puzzle, ending)
}

#[inline(always)]
fn deepen<P: Moves>(
    puzzle: &P,
    heuristic: impl Fn(&P::State) -> P::Cost,
    Buffers { path, stack }: &mut Buffers<P::State, P::Cost>,
    watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
) -> Result<Ending<Vec<P::State>, P::Cost>, SearchError> {
    stack.clear();
    path.clear();
    let start = puzzle.start();
    let first_estimate = heuristic(&start);
    let mut fault = Fault::default();
    fault.accepts_estimate(first_estimate);
    fault.check()?;
    let mut closest = Closest { states: vec![start.clone()], estimate: first_estimate, shared: 0 };
    let mut next_bound = Some(first_estimate).filter(|&estimate| estimate < P::Cost::MAX);
    let mut overflowed = false;

    while let Some(bound) = next_bound.take() {
        if !watch.limits.allows_cost(bound) {
            return Ok(closest.stopped(Limit::Cost, Some(bound)));
        }
        let cost = P::Cost::ZERO;
        stack.push(Pending { state: start.clone(), cost, estimate: first_estimate, depth: 0 });

        while let Some(Pending { state, cost, estimate, depth }) = stack.pop() {
            path.truncate(depth as usize);
            push(path, (state, cost));
            let (current, _) = &path[depth as usize];
            if puzzle.is_goal(current) {
                return Ok(Ending::Goal(path.iter().map(|(state, _)| state.clone()).collect()));
            }
            closest.offer(path, estimate);
            watch.stats.stored = watch.stats.stored.max(path.len() + stack.len());
            if let Err(limit) = watch.admit(current, stack.len() + 1, || held(path, stack)) {
                return Ok(closest.stopped(limit, Some(bound)));
            }

            let siblings = stack.len();
            // The bound ends a cycle that costs something, more cheaply than looking for one would.
            let parent = path.get((depth as usize).wrapping_sub(1)).map(|(parent, _)| parent);
            puzzle.moves(
                current,
                #[inline(always)]
                |_, state, step_cost| {
                    watch.stats.generated += 1;
                    if !fault.accepts_cost(step_cost) {
                        return;
                    }
                    let is_free = cost.checked_add(step_cost) == Some(cost);
                    let cost = cost.checked_add(step_cost);
                    if parent == Some(&state)
                        || *current == state
                        || is_free && closes_free_cycle(path, &state)
                    {
                        return;
                    }
                    let estimate = heuristic(&state);
                    if !fault.accepts_estimate(estimate) || estimate >= P::Cost::MAX {
                        return;
                    }
                    let Some(cost) = cost else { return overflowed = true };
                    let total = cost.plus(estimate);
                    if total <= bound {
                        push(stack, Pending { state, cost, estimate, depth: depth + 1 });
                    } else if next_bound.is_none_or(|least| total < least) {
                        next_bound = Some(total);
                    }
                },
            );
            fault.check()?;
            // So that moves are tried in the order in which the puzzle gives them.
            stack[siblings..].reverse();
        }
    }
    Ok(match (overflowed, watch.limits.max_cost) {
        (false, _) => Ending::Exhausted,
        (true, Some(_)) => closest.stopped(Limit::Cost, None),
        (true, None) => Ending::Overflowed,
    })
}

fn closes_free_cycle<S: Eq, C: Cost>(path: &[(S, C)], state: &S) -> bool {
    let paid = path.last().map(|(_, cost)| cost);
    path.iter().rev().take_while(|(_, cost)| Some(cost) == paid).any(|(other, _)| other == state)
}

#[inline]
fn held<S: State, C>(path: &Vec<(S, C)>, stack: &Vec<Pending<S, C>>) -> Held {
    let owned =
        owned_bytes(path.len(), |at| &path[at].0) + owned_bytes(stack.len(), |at| &stack[at].state);
    Held { states: path.len() + stack.len(), bytes: bytes_of(path) + bytes_of(stack) + owned }
}

/// The path to the state with the lowest estimate yet, and of those the deepest.
struct Closest<S, C> {
    states: Vec<S>,
    estimate: C,
    /// How many states it shares with the current path, so that a long one is not copied anew.
    shared: usize,
}

impl<S: Clone, C: Cost> Closest<S, C> {
    #[inline(always)]
    fn offer(&mut self, path: &[(S, C)], estimate: C) {
        self.shared = self.shared.min(path.len() - 1);
        if estimate <= self.estimate && (estimate < self.estimate || path.len() > self.states.len())
        {
            self.states.truncate(self.shared);
            self.states.extend(path[self.shared..].iter().map(|(state, _)| state.clone()));
            (self.estimate, self.shared) = (estimate, path.len());
        }
    }

    fn stopped(self, limit: Limit, lower_bound: Option<C>) -> Ending<Vec<S>, C> {
        Ending::Stopped { limit, best: self.states, lower_bound }
    }
}
