//! A* that goes on until every cheapest solution is known, and notes the ways that tie.
//!
//! With floats it notes whatever a long sum's rounding might explain. `rounding.rs` narrows that.

use crate::algorithms::best_first::BestFirst;
use crate::model::costs::{exceeds, least};
use crate::model::{Cost, Moves, Numbering, State};
use crate::order::sorted_places;
use crate::search::{
    Arrival, Context, Forward, Halt, Limit, LowerBound, Poller, Score, Solver, Step,
};
use crate::store::{Entry, Held, Node, StoreOf, Table, View, bytes_of, push};
use indexmap::IndexMap;
use std::cmp::Ordering;

/// Nodes by their ids.
pub(super) type NodeSet = IndexMap<u32, Node, foldhash::fast::RandomState>;

pub(super) struct AllCheapest<C, H> {
    astar: BestFirst<C, H>,
    ties: Vec<Tie<C>>,
    goals: Vec<Node>,
    /// The least cost of the goals.
    cost: Option<C>,
}

/// A way to a node that was as cheap as the recorded one.
struct Tie<C> {
    to: Node,
    from: Node,
    g: C,
}

/// Whether no rounding could make `cost` equal to `bound`.
#[inline(always)]
pub(super) fn is_dearer<C: Cost>(cost: C, bound: C) -> bool {
    exceeds(cost, bound, usize::MAX)
}

impl<C: Cost, H> AllCheapest<C, H> {
    pub fn new(heuristic: H) -> Self {
        Self { astar: BestFirst::astar(heuristic), ties: Vec::new(), goals: Vec::new(), cost: None }
    }

    /// The nodes that lie on a cheapest solution, the cheapest first.
    pub fn on_solutions<S: State>(
        &mut self,
        table: &View<&Table<S, C>, impl Numbering<S>>,
        poller: &Poller,
    ) -> Result<NodeSet, Limit> {
        let with_id = |node| (table.id(node), node);
        let mut nodes = NodeSet::from_iter(self.cheapest_goals(|goal| table.g(goal)).map(with_id));
        self.ties.retain(|tie| poller.poll().is_ok() && !is_dearer(tie.g, table.g(tie.to)));
        poller.result()?;
        let target = |tie: usize| table.id(self.ties[tie].to);
        let by_target = sorted_places(self.ties.len(), &|a, b| target(a).cmp(&target(b)));
        let mut done = 0;
        while let Some((&id, &node)) = nodes.get_index(done) {
            // An entry with its hash, and a word and a byte of an index that may be half empty.
            poller.hold(size_of::<(u32, Node, u64)>() + 18)?;
            let ties = &by_target[by_target.partition_point(|&tie| target(tie) < id)..];
            let others =
                ties.iter().take_while(|&&tie| target(tie) == id).map(|&tie| self.ties[tie].from);
            nodes.extend(others.chain(table.parent(node)).map(with_id));
            done += 1;
        }
        nodes.reverse();
        let g = |at: usize| table.g(nodes[at]);
        let by_cost =
            sorted_places(nodes.len(), &|a, b| g(a).partial_cmp(&g(b)).unwrap_or(Ordering::Equal));
        Ok(by_cost.into_iter().map(|at| with_id(nodes[at])).collect())
    }

    /// A heuristic that overestimates can let a dearer goal come first.
    fn cheapest_goals(&self, g: impl Fn(Node) -> C) -> impl Iterator<Item = Node> {
        let goals = self.goals.iter().copied();
        goals.filter(move |&goal| self.cost.is_some_and(|cost| !is_dearer(g(goal), cost)))
    }
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Solver<P> for AllCheapest<P::Cost, H> {
    fn start(&mut self, cx: &mut Context<'_, P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        self.astar.start(cx, store)
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let (puzzle, open) = (cx.puzzle(), &mut store.open);
        let mut table = store.table.view_mut(puzzle);
        while cx.has_time() {
            let is_wanted =
                |entry: &Entry<_>| self.cost.is_none_or(|cost| !is_dearer(entry.f, cost));
            self.astar.current = open.pop().filter(is_wanted);
            let Some(entry @ Entry { f, node, .. }) = self.astar.current else {
                let goal = self.goals.iter().find(|&&goal| Some(table.g(goal)) <= self.cost);
                return Ok(goal.map_or(Step::Exhausted, |&goal| Step::Solved(table.path_to(goal))));
            };
            if table.is_closed(node) {
                continue;
            }
            cx.check_lower_bound(f)?;
            let state = table.state(node);
            if puzzle.is_goal(&state) {
                self.cost = Some(least(table.g(node), self.cost.unwrap_or(P::Cost::MAX)));
                self.goals.push(node);
                continue;
            }
            self.astar.note_closest(entry);
            cx.expand_node(&Forward, &mut table, node, &state, |next| {
                let (g, known) = (next.g(), next.known_g());
                if let Some((known, (to, parent))) = known.zip(next.known_nodes()) {
                    if known <= g {
                        if !is_dearer(g, known) {
                            push(&mut self.ties, Tie { to, from: node, g });
                        }
                        return Ok(Arrival::Duplicate);
                    } else if let Some(from) = parent.filter(|_| !is_dearer(known, g)) {
                        // A way that is cheaper only by rounding takes the place of one that ties.
                        push(&mut self.ties, Tie { to, from, g: known });
                    }
                }
                let h = (self.astar.heuristic)(puzzle, next.state());
                let Some(Score { f, .. }) = Score::checked(g, h)? else {
                    return Ok(Arrival::Pruned);
                };
                open.push(Entry { f, h, node: next.record() });
                Ok(known.map_or(Arrival::New, |_| Arrival::Improved))
            })?;
            cx.note_frontier(open.len());
        }
        Ok(Step::Continue)
    }

    fn held(&self, _: &P) -> Held {
        Held::new(0, bytes_of(&self.ties) + bytes_of(&self.goals))
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        self.astar.score(puzzle, state, g)
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        let solution = self.goals.first().map(|&goal| store.table.view(puzzle).path_to(goal));
        solution.or_else(|| self.astar.closest(puzzle, store))
    }

    fn lower_bound(&self, puzzle: &P, store: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        self.cost.map(LowerBound::Cost).or_else(|| self.astar.lower_bound(puzzle, store))
    }
}
