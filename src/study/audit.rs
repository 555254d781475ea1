//! Testing a heuristic against the true costs.

use super::space::Space;
use crate::costs::{exceeds, is_valid, least, saturating_add};
use crate::{Cost, Halt, Limit, Limits, Moves, Poller, SearchError, State, Watch};

/// What an [`audit`] found. Of a space seen only in part, it says only what that part proves.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Audit<S, C> {
    /// How many states were examined.
    pub states: usize,
    /// The limit that kept it from examining every reachable state, if any did.
    pub stopped: Option<Limit>,
    /// Whether no estimate is above the true cost; `None` if the part seen cannot tell.
    pub admissible: Option<bool>,
    /// Whether goals are estimated at 0, and no move lowers the estimate by more than it costs;
    /// `None` if the part seen cannot tell.
    pub consistent: Option<bool>,
    /// The greatest overestimate.
    pub counterexample: Option<Counterexample<S, C>>,
    /// The move on which the estimate falls furthest beyond the move's cost.
    pub inconsistency: Option<Inconsistency<S, C>>,
    /// The estimates' sum over the true costs' sum, among states that can reach a goal: 0 knows
    /// nothing, and 1 is perfect if it is admissible. Only a whole space has it, and only if none
    /// of those states is taken for a dead end.
    pub informedness: Option<f64>,
}

impl<S, C> Audit<S, C> {
    /// The same findings, with each state and each cost in another form.
    pub(crate) fn map<T, D>(self, state: impl Fn(&S) -> T, cost: impl Fn(C) -> D) -> Audit<T, D> {
        let Self { states, stopped, admissible, consistent, informedness, .. } = self;
        let counterexample = self.counterexample.map(|it| Counterexample {
            state: state(&it.state),
            estimate: cost(it.estimate),
            true_cost: cost(it.true_cost),
        });
        let inconsistency = self.inconsistency.map(|it| Inconsistency {
            from: (state(&it.from.0), cost(it.from.1)),
            to: (state(&it.to.0), cost(it.to.1)),
            cost: cost(it.cost),
        });
        Audit {
            states,
            stopped,
            admissible,
            consistent,
            counterexample,
            inconsistency,
            informedness,
        }
    }

    /// The audit of a heuristic that could not be built, or that a limit kept from being tested.
    pub(crate) fn untested(stopped: Option<Limit>) -> Self {
        Self {
            states: 0,
            stopped,
            admissible: None,
            consistent: None,
            counterexample: None,
            inconsistency: None,
            informedness: None,
        }
    }
}

/// A state whose estimate is too high.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Counterexample<S, C> {
    /// The state.
    pub state: S,
    /// What the heuristic says.
    pub estimate: C,
    /// What reaching a goal costs. If the audit was stopped, it may cost less still.
    pub true_cost: C,
}

/// A move across which the estimate falls by more than the move costs.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Inconsistency<S, C> {
    /// The state before the move, and its estimate.
    pub from: (S, C),
    /// The state after it, and its estimate.
    pub to: (S, C),
    /// What the move costs.
    pub cost: C,
}

/// Finds the true cost from every reachable state to a goal, and tests `heuristic` against it.
///
/// It holds every state and move. Unless `limits` say otherwise, it expands a million states.
/// Finding them may take half of the time and the memory, and the rest is for the test.
///
/// ```
/// use fewest::{Limits, puzzles::snakes::{Board, Rules}, study::audit};
///
/// let board = Board::new(30, [(2, 20), (9, 30)], Rules::new())?;
/// assert_eq!(audit(&board, board.relaxed(), &Limits::new())?.admissible, Some(true));
/// let worst = audit(&board, board.naive(), &Limits::new())?.counterexample.unwrap();
/// assert_eq!((worst.state, worst.estimate, worst.true_cost), (3, 5, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn audit<P: Moves>(
    puzzle: &P,
    heuristic: impl Fn(&P::State) -> P::Cost,
    limits: &Limits<P::Cost>,
) -> Result<Audit<P::State, P::Cost>, SearchError> {
    Auditor::new(puzzle, limits)?.audit(|_| Ok((heuristic, 0)), |cost| cost)
}

/// The true costs, which serve any number of heuristics.
pub(crate) struct Auditor<S, M, C> {
    space: Space<S, M, C>,
    true_costs: Result<Vec<Option<C>>, Limit>,
    /// One watch covers the exploration and every audit.
    watch: Watch,
    bytes: usize,
}

impl<S: State, M, C: Cost> Auditor<S, M, C> {
    pub fn new<P>(puzzle: &P, limits: &Limits<C>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let watch = limits.clone().max_memory(limits.max_memory).watch();
        let space = Space::explore_to_test(puzzle, &limits.or_max_expanded(1_000_000))?;
        let poller = Poller::new(&watch, space.bytes);
        let true_costs = match space.costs_to_goal(&poller) {
            Ok(costs) => Ok(costs),
            Err(Halt::Limit(limit)) => Err(limit),
            Err(Halt::Error(error)) => return Err(error),
        };
        Ok(Self { space, true_costs, watch, bytes: poller.bytes() })
    }

    /// `build` is given the limits that are left, and returns a heuristic with its bytes. Costs are
    /// `converted` to the type of its estimates.
    pub fn audit<E: Cost, H: Fn(&S) -> E>(
        &self,
        build: impl FnOnce(&Limits<C>) -> Result<(H, usize), Halt>,
        converted: fn(C) -> E,
    ) -> Result<Audit<S, E>, SearchError> {
        match self.test(build, converted) {
            Ok(audit) => Ok(audit),
            Err(Halt::Limit(limit)) => Ok(Audit::untested(Some(limit))),
            Err(Halt::Error(error)) => Err(error),
        }
    }

    fn test<E: Cost, H: Fn(&S) -> E>(
        &self,
        build: impl FnOnce(&Limits<C>) -> Result<(H, usize), Halt>,
        converted: fn(C) -> E,
    ) -> Result<Audit<S, E>, Halt> {
        let Space { states, arcs, goals, stopped, .. } = &self.space;
        let true_costs = self.true_costs.as_ref().map_err(|&limit| limit)?;
        let poller = Poller::new(&self.watch, self.bytes);
        let (heuristic, bytes) = build(&poller.left())?;
        poller.hold(bytes + states.len() * size_of::<E>())?;
        let estimates: Vec<E> = poller.over(states).map(heuristic).collect();
        poller.result()?;
        if let Some(invalid) = estimates.iter().find(|&&estimate| !is_valid(estimate)) {
            return Err(SearchError::invalid_estimate(*invalid).into());
        }
        // Infinity and the greatest cost both mean "dead end".
        let estimate = |at: u32| least(estimates[at as usize], E::MAX);
        let estimated = |at: u32| (states[at as usize].clone(), estimates[at as usize]);

        // A true cost has fewer terms than there are states, and an estimate is allowed as many.
        let terms = 2 * states.len();
        let solvable =
            || (0..).zip(true_costs).filter_map(|(at, cost)| Some((at, converted((*cost)?))));
        let counterexample = worst(solvable(), terms, |&(at, cost)| (estimate(at), cost));
        let counterexample = counterexample.map(|(at, true_cost)| {
            let (state, estimate) = estimated(at);
            Counterexample { state, estimate, true_cost }
        });
        let inconsistency = worst(poller.over(arcs), terms, |arc| {
            (estimate(arc.from), saturating_add(converted(arc.cost), estimate(arc.to)))
        })
        .map(|arc| Inconsistency {
            from: estimated(arc.from),
            to: estimated(arc.to),
            cost: converted(arc.cost),
        });
        poller.result()?;
        let goal_above_zero = goals.iter().any(|&goal| estimate(goal) > E::ZERO);

        let (claimed, real) = solvable().fold((0.0, 0.0), |(claimed, real), (at, cost)| {
            (claimed + estimate(at).to_f64(), real + cost.to_f64())
        });
        let verdict = |refuted: bool| (refuted || stopped.is_none()).then_some(!refuted);
        Ok(Audit {
            states: states.len(),
            stopped: *stopped,
            admissible: verdict(counterexample.is_some()),
            consistent: verdict(inconsistency.is_some() || goal_above_zero),
            counterexample,
            inconsistency,
            informedness: (stopped.is_none()
                && real > 0.0
                && solvable().all(|(at, _)| estimate(at) < E::MAX))
            .then(|| claimed / real),
        })
    }
}

/// The first item whose value is furthest above its bound, if any is above it.
fn worst<T, C: Cost>(
    items: impl Iterator<Item = T>,
    terms: usize,
    measure: impl Fn(&T) -> (C, C),
) -> Option<T> {
    let excesses = items.filter_map(|item| {
        let (value, bound) = measure(&item);
        exceeds(value, bound, terms).then(|| (value.excess_over(bound), item))
    });
    excesses.reduce(|worst, next| if next.0 > worst.0 { next } else { worst }).map(|worst| worst.1)
}
