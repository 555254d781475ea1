//! A* that goes on until every cheapest solution is known, and notes the ways that tie.

use crate::model::{Cost, Moves, Numbering, State, exceeds, least};
use crate::search::algorithms::best_first::BestFirst;
use crate::search::algorithms::guide::{Heuristic, Optimal};
use crate::search::algorithms::reached::{Expansion, Reached};
use crate::search::context::{Batch, Context, Offer};
use crate::search::error::{Halt, SearchError};
use crate::search::limits::Limit;
use crate::search::pace::Pace;
use crate::search::solver::{Solver, Step, take_turn};
use crate::search::store::{Buffers, Held, Node, ROOT, Records, bytes_of, node_numbering, push};
use indexmap::IndexSet;

pub(super) type NodeSet = IndexSet<Node, foldhash::fast::RandomState>;

pub(super) struct AllCheapest<S, C, H> {
    astar: BestFirst<S, C, Optimal, H>,
    ties: Vec<Tie<C>>,
    goals: Vec<Node>,
    /// The cost of the goals.
    cost: Option<C>,
}

/// A way to a node that was as cheap as the recorded one.
struct Tie<C> {
    to: Node,
    from: Node,
    cost: C,
}

impl<S: State, C: Cost, H> AllCheapest<S, C, H> {
    pub fn new(heuristic: H) -> Self {
        let astar = BestFirst::new(Optimal, heuristic);
        Self { astar, ties: Vec::new(), goals: Vec::new(), cost: None }
    }

    pub fn records(&self) -> &Records<S, C> {
        &self.astar.reached.store.records
    }

    /// The nodes that lie on a cheapest solution, the cheapest first.
    pub fn on_solutions(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        pace: &Pace,
    ) -> Result<NodeSet, Limit> {
        let mut nodes = NodeSet::from_iter(self.cheapest_goals(numbering));
        let record = |node| self.astar.reached.store.records.record(numbering, node);
        self.ties.retain(|tie| pace.step().is_ok() && !exceeds(tie.cost, record(tie.to).cost));
        pace.result()?;
        self.ties.sort_unstable_by_key(|tie| (tie.to, tie.from));
        let mut done = 0;
        while let Some(&node) = nodes.get_index(done) {
            // A node and its hash, and a word and a byte of a table that may be half empty.
            pace.hold(size_of::<(Node, u64)>() + 18)?;
            let ties = &self.ties[self.ties.partition_point(|tie| tie.to < node)..];
            let others = ties.iter().take_while(|tie| tie.to == node).map(|tie| tie.from);
            nodes.extend(others.chain([record(node).parent()]).filter(|&from| from != ROOT));
            done += 1;
        }
        nodes.reverse();
        nodes.sort_by(|&a, &b| {
            record(a).cost.partial_cmp(&record(b).cost).unwrap_or(std::cmp::Ordering::Equal)
        });
        Ok(nodes)
    }

    /// A heuristic that overestimates can let a dearer goal come first.
    fn cheapest_goals(&self, numbering: Option<&impl Numbering<S>>) -> impl Iterator<Item = Node> {
        self.goals.iter().copied().filter(move |&goal| {
            self.cost
                .is_some_and(|cost| !exceeds(self.records().record(numbering, goal).cost, cost))
        })
    }

    #[inline]
    fn expand_next<P: Moves<State = S, Cost = C>>(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        search: &mut Context<'_, P>,
        state: &mut S,
    ) -> Result<Step<S>, Halt>
    where
        H: Heuristic<P>,
    {
        let next = self.astar.take::<P>(numbering, state);
        let next = next.filter(|next| self.cost.is_none_or(|cost| !exceeds(next.priority, cost)));
        let Some(entry) = next else {
            return match self.cheapest_goals(numbering).next() {
                Some(goal) => Ok(Step::Solved(self.records().path_to(numbering, goal))),
                None => self.astar.exhausted(search),
            };
        };
        if !search.limits.allows_cost(entry.priority) {
            return Err(Limit::Cost.into());
        }
        if search.puzzle.is_goal(state) {
            self.cost = Some(least(entry.cost, self.cost.unwrap_or(C::MAX)));
            self.goals.push(entry.node);
            return Ok(Step::Continue);
        }
        self.astar.admit(numbering, search, state, entry)?;
        let BestFirst { reached, guide, .. } = &mut self.astar;
        let from = Expansion { numbering, guide, node: entry.node, cost: entry.cost };
        search.generate(search.puzzle, state, &mut NotingTies(reached, &mut self.ties), from)?;
        Ok(Step::Continue)
    }
}

impl<P: Moves, H: Heuristic<P>> Solver<P> for AllCheapest<P::State, P::Cost, H> {
    fn start(&mut self, search: &mut Context<'_, P>) -> Result<(), Halt> {
        self.astar.start(search)
    }

    fn step(&mut self, search: &mut Context<'_, P>) -> Result<Step<P::State>, Halt> {
        let (numbering, mut state) = (node_numbering(search.puzzle), search.puzzle.start());
        take_turn(search, |search| self.expand_next(numbering.as_ref(), search, &mut state))
    }

    fn held(&self, puzzle: &P) -> Held {
        self.astar.held(puzzle).plus_bytes(bytes_of(&self.ties) + bytes_of(&self.goals))
    }

    fn closest(&self, puzzle: &P) -> Vec<P::State> {
        match self.goals.first() {
            Some(&goal) => self.records().path_to(node_numbering(puzzle).as_ref(), goal),
            None => self.astar.closest(puzzle),
        }
    }

    fn lower_bound(&self, puzzle: &P) -> Option<P::Cost> {
        self.cost.or(self.astar.lower_bound(puzzle))
    }

    fn swap_buffers(&mut self, puzzle: &P, buffers: &mut Buffers<P::State, P::Cost>) {
        self.astar.swap_buffers(puzzle, buffers);
    }
}

struct NotingTies<'a, S, C>(&'a mut Reached<S, C>, &'a mut Vec<Tie<C>>);

type Origin<'a, P, N, H> = Expansion<'a, N, <P as Moves>::Cost, Optimal, H>;

impl<'a, P: Moves, N: Numbering<P::State>, H: Heuristic<P>> Batch<P, Origin<'a, P, N, H>>
    for NotingTies<'_, P::State, P::Cost>
{
    #[inline(always)]
    fn offer(&mut self, puzzle: &P, from: Origin<'a, P, N, H>, offer: Offer<P>) {
        let (Self(reached, ties), Offer { successor, cost: step_cost, .. }) = (self, offer);
        let records = &reached.store.records;
        if let Some(cost) = from.cost.checked_add(step_cost)
            && let Some(to) = records.find(from.numbering, &successor)
        {
            let known = records.record(from.numbering, to);
            if known.cost <= cost {
                if !exceeds(cost, known.cost) {
                    push(ties, Tie { to, from: from.node, cost });
                }
                return;
            }
            // A way that is cheaper only by rounding takes the place of one that ties with it.
            if !exceeds(known.cost, cost) {
                push(ties, Tie { to, from: known.parent(), cost: known.cost });
            }
        }
        reached.relax(puzzle, from, successor, step_cost);
    }

    #[inline(always)]
    fn flush(&mut self, puzzle: &P, from: Origin<'a, P, N, H>) -> Result<(), SearchError> {
        self.0.flush(puzzle, from)
    }

    fn measure(&self, puzzle: &P, _: Origin<'a, P, N, H>) -> Held {
        self.0.held(puzzle).plus_bytes(bytes_of(self.1))
    }
}
