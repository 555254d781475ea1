//! A state space written out in full, for work that looks at its edges more than once.

use super::lineup::Setup;
use super::strategy::Strategy;
use crate::costs::is_valid;
use crate::solver::{Held, starts};
use crate::{Cost, Halt, Limit, Limits, Moves, Poller, Search, SearchError, State, Watch};
use indexmap::IndexSet;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

pub(crate) type StateSet<S> = IndexSet<S, foldhash::fast::RandomState>;

/// An entry is a state and its hash, and the index has a word and a byte for it.
pub(crate) fn bytes_of_set<P: Moves>(puzzle: &P, states: &StateSet<P::State>) -> usize {
    let entries = states.capacity() * (size_of::<(P::State, u64)>() + 10);
    entries + Held::owned_by(puzzle, states.len(), |at| &states[at]).bytes
}

/// The limits are checked after this many moves and expansions.
const STEPS_BETWEEN_CHECKS: usize = 128;

/// A move between two states, by their places in the space.
pub(crate) struct Arc<M, C> {
    pub from: u32,
    pub to: u32,
    pub step: M,
    pub cost: C,
}

/// It always hashes, so that it can be trusted when the puzzle's numbering cannot.
pub(crate) struct Space<S, M, C> {
    /// The starts, and then the rest breadth first.
    pub states: StateSet<S>,
    pub starts: usize,
    /// For each state, whether its moves are among `arcs`.
    pub expanded: Vec<bool>,
    /// In the order of `from`. Their costs may be negative.
    pub arcs: Vec<Arc<M, C>>,
    pub goals: Vec<u32>,
    pub stopped: Option<Limit>,
    pub bytes: usize,
}

impl<S: State, M, C: Cost> Space<S, M, C> {
    pub fn explore<P>(puzzle: &P, limits: &Limits<C>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let watch = limits.watch();
        let affordable = limits.max_cost.map(|_| {
            let zero = Setup::new(&Strategy::named("dijkstra"), None).heuristic();
            Search::with_limits(limits.memory_share(2)).find_distances(puzzle, zero, None)
        });
        let affordable = affordable.transpose()?;
        let limits = limits.after(&watch, affordable.as_ref().map_or(0, |all| all.stats().bytes));
        let (states, watch) = (StateSet::from_iter(starts(puzzle)), limits.watch());
        let (expanded, arcs, goals) = (Vec::new(), Vec::new(), Vec::new());
        let mut space =
            Self { starts: states.len(), states, expanded, arcs, goals, stopped: None, bytes: 0 };

        let mut expansions = 0;
        while let Some(state) = space.states.get_index(space.expanded.len()).cloned() {
            if let Some(within) = affordable.as_ref().filter(|within| within.cost(&state).is_none())
            {
                space.expanded.push(false);
                space.stopped = within.stopped();
                continue;
            }
            let outcome = match limits.max_expanded {
                Some(most) if expansions >= most => Err(Limit::Expanded.into()),
                _ => space.expand(puzzle, &state, &watch),
            };
            if let Some(limit) = Halt::limit_of(outcome)? {
                space.stopped = Halt::limit_of::<()>(Err(limits.halt(limit)))?;
                break;
            }
            expansions += 1;
        }
        space.measure(puzzle);
        space.expanded.resize(space.states.len(), false);
        let goals = (0..).zip(&space.states).filter(|(_, state)| puzzle.is_goal(state));
        space.goals = goals.map(|(at, _)| at).collect();
        Ok(space)
    }

    /// Adds the moves of the next state: all of them or, if a limit comes first, none. It does
    /// without a `Context`, since it keeps the moves themselves, and takes negative costs.
    fn expand<P>(&mut self, puzzle: &P, state: &S, watch: &Watch) -> Result<(), Halt>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let (from, older) = (self.expanded.len() as u32, self.arcs.len());
        let mut outcome = self.poll(puzzle, watch);
        puzzle.moves(state, |step, next, cost| {
            if cost.partial_cmp(&C::ZERO).is_none() {
                outcome = Err(SearchError::invalid_cost(cost).into());
            } else if outcome.is_ok() {
                let to = self.states.insert_full(next).0 as u32;
                self.arcs.push(Arc { from, to, step, cost });
                outcome = self.poll(puzzle, watch);
            }
        });
        if puzzle.has_failed() {
            return Err(SearchError::MovesFailed.into());
        } else if outcome.is_ok() {
            self.expanded.push(true);
        } else {
            self.arcs.truncate(older);
        }
        outcome
    }

    fn poll(&mut self, puzzle: &impl Moves<State = S>, watch: &Watch) -> Result<(), Halt> {
        if (self.expanded.len() + self.arcs.len()).is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.measure(puzzle);
            watch.check(self.bytes)?;
        }
        Ok(())
    }

    fn measure(&mut self, puzzle: &impl Moves<State = S>) {
        self.bytes =
            bytes_of_set(puzzle, &self.states) + self.arcs.capacity() * size_of::<Arc<M, C>>();
    }

    /// Explores for work that goes on to test what was found, and so needs half of the memory and
    /// of the time for itself.
    pub fn explore_to_test<P>(puzzle: &P, limits: &Limits<C>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        // Its result says how far it got, so even the default limit on memory is no error here.
        let mut half = limits.clone().max_memory(limits.max_memory / 2);
        half.timeout = limits.timeout.map(|whole| whole / 2);
        let space = Self::explore(puzzle, &half)?;
        check_costs(space.arcs.iter().map(|arc| arc.cost))?;
        Ok(space)
    }

    /// For each state, the least cost of reaching a goal by the arcs at hand. It is the textbook's
    /// Dijkstra, and shares no code with the searches that are tested against it.
    pub fn costs_to_goal(&self, poller: &Poller) -> Result<Vec<Option<C>>, Halt> {
        const NONE: usize = usize::MAX;
        let (states, arcs) = (self.states.len(), &self.arcs);
        let scratch = (states + arcs.len()) * size_of::<usize>() + states * size_of::<Open<C>>();
        poller.hold(states * size_of::<Option<C>>() + scratch)?;
        // The arcs into each state, as linked lists.
        let mut last_into = vec![NONE; states];
        let earlier = poller
            .over(arcs)
            .enumerate()
            .map(|(at, arc)| std::mem::replace(&mut last_into[arc.to as usize], at));
        let earlier = Vec::from_iter(earlier);

        let (mut costs, mut overflowed) = (vec![None; states], Vec::new());
        let mut open = BinaryHeap::from_iter(self.goals.iter().map(|&goal| Open(C::ZERO, goal)));
        self.goals.iter().for_each(|&goal| costs[goal as usize] = Some(C::ZERO));
        while let Some(Open(cost, state)) = open.pop() {
            poller.poll()?;
            let mut at =
                if costs[state as usize] == Some(cost) { last_into[state as usize] } else { NONE };
            while let Some(arc) = arcs.get(at) {
                let known = &mut costs[arc.from as usize];
                match cost.checked_add(arc.cost) {
                    None => overflowed.push(arc.from),
                    Some(sum) if known.is_none_or(|known| sum < known) => {
                        *known = Some(sum);
                        open.push(Open(sum, arc.from));
                    }
                    Some(_) => {}
                }
                at = earlier[at];
            }
        }
        poller.release(scratch);
        match overflowed.iter().all(|&state| costs[state as usize].is_some()) {
            true => Ok(costs),
            false => Err(SearchError::CostOverflow.into()),
        }
    }
}

/// A cost and a state, of which the cheapest is the greatest.
#[derive(PartialEq)]
struct Open<C>(C, u32);

impl<C: Cost> Eq for Open<C> {}

impl<C: Cost> Ord for Open<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).unwrap_or(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for Open<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Refuses a negative cost, for work that would be wrong with one even if no search met it.
pub(crate) fn check_costs<C: Cost>(mut costs: impl Iterator<Item = C>) -> Result<(), SearchError> {
    let invalid = costs.find(|&cost| !is_valid(cost));
    invalid.map_or(Ok(()), |cost| Err(SearchError::invalid_cost(cost)))
}
