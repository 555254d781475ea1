//! Solutions in order of cost, by Yen's algorithm as Lawler refined it.
//!
//! The solutions not yet given are split into branches. Each keeps the first few choices of a
//! solution that was given, and then chooses otherwise. A branch is searched only when its lower
//! bound comes up.

use super::detour::Detour;
use super::learned::Learned;
use crate::model::costs::saturating_add;
use crate::model::{Cost, Moves, State, starts};
use crate::search::{
    Clock, Halt, Limit, Limits, Outcome, Path, PathOf, Report, Search, SearchError, Stats,
};
use crate::store::Held;
use indexmap::IndexSet;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt;

/// A branch may be endless and hold no solution. So its search yields to the others after this
/// many expansions, or four times as many as any search that found one, and later gets twice that.
const LEAST_ALLOWANCE: u64 = 1000;

impl<S: State, C: Cost> Search<S, C> {
    /// The solutions that repeat no state, cheapest first, if the heuristic is admissible.
    /// `|_| 0` always is.
    pub fn ranked<'p, P: Moves<State = S, Cost = C>, H: Fn(&S) -> C>(
        &self,
        puzzle: &'p P,
        heuristic: H,
    ) -> Ranked<'p, P, H> {
        let whole = Branch { solution: 0, kept: 0, tried: Vec::new(), allowance: u64::MAX };
        let first = Some(Candidate { cost: C::ZERO, branch: whole, rest: None })
            .filter(|_| !P::HAS_CLASSES);
        Ranked {
            puzzle,
            heuristic,
            limits: self.limits().clone(),
            search: Search::new(),
            learned: None,
            starts: starts(puzzle).collect(),
            given: Vec::new(),
            queue: first.into_iter().collect(),
            allowance: LEAST_ALLOWANCE,
            shortfall: P::HAS_CLASSES.then(|| SearchError::Symmetric.into()),
            stats: Stats::default(),
            clock: Clock::default(),
            bytes: 0,
        }
    }
}

/// A lazy iterator over solutions in order of cost, from [`Search::ranked`].
///
/// A solution ends at the first goal that it reaches, and parallel moves make different ones. Each
/// takes at most an A* search for each move of the one before. The limits apply to all of them
/// together; if one is reached, or an error is met, that is the last item.
///
/// ```
/// let puzzle = fewest::from_successors(1, |&n| [n + 1, n * 2], |&n| n == 6);
/// let best = fewest::Search::new().ranked(&puzzle, |_| 0).take(5);
/// let costs = best.map(|path| Ok(path?.cost)).collect::<Result<Vec<_>, fewest::Halt>>()?;
/// assert_eq!(costs, [3, 3, 4, 4, 5]);
/// # Ok::<(), fewest::Halt>(())
/// ```
pub struct Ranked<'p, P: Moves, H> {
    puzzle: &'p P,
    heuristic: H,
    limits: Limits<P::Cost>,
    search: Search<P::State, P::Cost>,
    learned: Option<Learned<P::State, P::Cost>>,
    starts: Vec<P::State>,
    given: Vec<Given<P::State, P::Cost>>,
    queue: BinaryHeap<Candidate<P::State, P::Cost>>,
    allowance: u64,
    /// Why the list may be short, as when a branch was given up for its cost.
    shortfall: Option<Halt>,
    stats: Stats,
    clock: Clock,
    /// What `learned`, `given` and `queue` hold.
    bytes: usize,
}

/// A solution that was given.
struct Given<S, C> {
    states: IndexSet<S, foldhash::fast::RandomState>,
    /// For each state, the index of the start or the move that leads to it, and the cost so far.
    choices: Vec<(u32, C)>,
}

struct Branch {
    /// The given solution that it begins as, and for how many states.
    solution: usize,
    kept: usize,
    /// The choices that may not come next.
    tried: Vec<u32>,
    /// The expansions that its next search may make, if that is more than the usual.
    allowance: u64,
}

/// A branch with a lower bound on its cost or, once it has been searched, with its best solution.
struct Candidate<S, C> {
    cost: C,
    branch: Branch,
    rest: Option<Path<S, (u32, C), C>>,
}

impl<P: Moves, H: Fn(&P::State) -> P::Cost> Ranked<'_, P, H> {
    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn next_solution(&mut self) -> Result<Option<PathOf<P>>, Halt> {
        while let Some(Candidate { cost, branch, rest }) = self.queue.pop() {
            // With many ties, solution after solution may be ready without any search.
            self.limits.check_time(self.clock.read())?;
            match rest {
                Some(rest) => return Ok(Some(self.give(branch, rest)?)),
                None => self.explore(branch, cost)?,
            }
        }
        self.shortfall.take().map_or(Ok(None), Err)
    }

    /// Searches a branch that costs at least `bound`, and queues what comes of it.
    fn explore(&mut self, branch: Branch, bound: P::Cost) -> Result<(), Halt> {
        let allowance = branch.allowance.max(self.allowance);
        let Some(report) = self.search_branch(&branch, allowance)? else { return Ok(()) };
        let expanded = report.stats.expanded;
        self.stats.merge(Stats { bytes: report.stats.bytes + self.bytes, ..report.stats });
        match report.outcome {
            Outcome::Solved(rest) => {
                if self.given.is_empty() {
                    self.learn(rest.cost, report.stats.bytes)?;
                }
                self.allowance = self.allowance.max(4 * expanded);
                self.bytes += self.bytes_of(&rest.states);
                self.queue.push(Candidate { cost: rest.cost, branch, rest: Some(rest) });
            }
            Outcome::Unsolvable => {}
            Outcome::Stopped(stop) if stop.limit == Limit::Expanded && expanded == allowance => {
                let cost = stop.lower_bound.filter(|&cost| cost > bound).unwrap_or(bound);
                let branch = Branch { allowance: 2 * allowance, ..branch };
                self.queue.push(Candidate { cost, branch, rest: None });
            }
            Outcome::Stopped(stop) if stop.limit == Limit::Cost => self.fall_short(),
            Outcome::Stopped(stop) => return Err(stop.limit.into()),
        }
        Ok(())
    }

    /// Keeps the first search's records to guide the others, if that leaves them room.
    fn learn(&mut self, least: P::Cost, bytes: usize) -> Result<(), Limit> {
        let has_room = |memory| bytes <= memory / 4;
        if Learned::<P::State, P::Cost>::IS_SOUND && self.limits.choose_by_memory(has_room)? {
            self.learned =
                Some(Learned { table: std::mem::take(&mut self.search.store).table, least });
            self.bytes += bytes;
        }
        Ok(())
    }

    #[allow(clippy::type_complexity, reason = "it is the report of a `Detour`")]
    fn search_branch(
        &mut self,
        Branch { solution, kept, tried, .. }: &Branch,
        allowance: u64,
    ) -> Result<Option<Report<P::State, (u32, P::Cost), P::Cost>>, Halt> {
        let fork = kept.checked_sub(1).map(|at| (&self.given[*solution], at));
        let (starts, g, tried) = match fork {
            Some((given, at)) => (vec![given.states[at].clone()], given.choices[at].1, &tried[..]),
            None => {
                let untried = (0..).zip(&self.starts).filter(|(index, _)| !tried.contains(index));
                (untried.map(|(_, start)| start.clone()).collect(), P::Cost::ZERO, &[][..])
            }
        };
        if starts.is_empty() {
            return Ok(None);
        }
        let detour = Detour { puzzle: self.puzzle, starts, g, tried, overflowed: false.into() };
        let improver = self.learned.as_ref().map(|learned| learned.improver(self.puzzle));
        // A state of the shared beginning is a dead end, so that none is repeated.
        let heuristic = |state: &P::State| match fork {
            Some((given, at))
                if given.states.get_index_of(state).is_some_and(|index| index < at) =>
            {
                P::Cost::MAX
            }
            _ => match &improver {
                Some(improve) => improve(state, (self.heuristic)(state)),
                None => (self.heuristic)(state),
            },
        };
        let left = self.limits.left_after(self.stats.expanded, self.bytes, self.clock.elapsed);
        let most = left.max_expanded.map_or(allowance, |most| most.min(allowance));
        self.search.set_limits(left.max_expanded(most));
        let result = self.search.astar(&detour, heuristic);
        drop(improver);
        let overflowed = matches!(result, Err(SearchError::CostOverflow));
        if overflowed || detour.overflowed.get() {
            if P::Cost::RADIX_KEY.is_none() {
                return Err(SearchError::CostOverflow.into());
            }
            self.fall_short();
        }
        Ok(if overflowed { None } else { Some(result?) })
    }

    /// Notes that some solutions cost more than the limit allows, or than the type can hold.
    fn fall_short(&mut self) {
        self.shortfall = Some(self.limits.halt_for_cost());
    }

    /// Makes a whole solution of a branch's best, and splits the rest of the branch.
    fn give(
        &mut self,
        Branch { solution, kept, mut tried, .. }: Branch,
        rest: Path<P::State, (u32, P::Cost), P::Cost>,
    ) -> Result<PathOf<P>, SearchError> {
        let (mut states, mut choices) = (Vec::new(), Vec::new());
        if kept == 0 {
            let start = self.starts.iter().position(|start| *start == rest.states[0]);
            choices.push((start.ok_or(SearchError::UnplayablePath)? as u32, P::Cost::ZERO));
        } else {
            states.extend(self.given[solution].states.iter().take(kept - 1).cloned());
            choices.extend(&self.given[solution].choices[..kept]);
        }
        states.extend(rest.states);
        for (index, cost) in rest.moves {
            choices.push((index, saturating_add(choices[choices.len() - 1].1, cost)));
        }
        for (kept, &(choice, _)) in choices.iter().enumerate().skip(kept) {
            tried.push(choice);
            let tried = std::mem::take(&mut tried);
            let branch = Branch { solution: self.given.len(), kept, tried, allowance: 0 };
            self.queue.push(Candidate { cost: rest.cost, branch, rest: None });
        }
        self.bytes += 2 * self.bytes_of(&states);
        self.bytes += (choices.len() - kept) * size_of::<Candidate<P::State, P::Cost>>();
        let indices = Vec::from_iter(choices[1..].iter().map(|&(index, _)| index));
        self.given.push(Given { states: states.iter().cloned().collect(), choices });
        Path::play_indices(self.puzzle, states, &indices)
    }

    /// What a path through these states takes.
    fn bytes_of(&self, states: &[P::State]) -> usize {
        states.len() * size_of::<(P::State, u32, P::Cost)>()
            + Held::owned_by(self.puzzle, states.len(), |at| &states[at]).bytes
    }
}

impl<P: Moves, H: Fn(&P::State) -> P::Cost> Iterator for Ranked<'_, P, H> {
    type Item = Result<Path<P::State, P::Move, P::Cost>, Halt>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.limits.timeout.is_some() {
            self.clock.start();
        }
        let item = self.next_solution().transpose();
        self.clock.stop();
        if matches!(item, Some(Err(_))) {
            (self.queue, self.shortfall) = Default::default();
        }
        item
    }
}

impl<P: Moves, H> fmt::Debug for Ranked<'_, P, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ranked").field("given", &self.given.len()).finish_non_exhaustive()
    }
}

/// The greatest goes first: the cheapest, of those a solution, and then the least searched.
impl<S, C: Cost> Ord for Candidate<S, C> {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |of: &Self| (of.cost, of.rest.is_none(), of.branch.allowance);
        rank(other).partial_cmp(&rank(self)).unwrap_or(Ordering::Equal)
    }
}

impl<S, C: Cost> PartialOrd for Candidate<S, C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S, C: Cost> PartialEq for Candidate<S, C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<S, C: Cost> Eq for Candidate<S, C> {}
