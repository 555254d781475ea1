//! The cheapest known way to each state.

use super::arena::Arena;
use super::index::Stored;
use super::memory::{Held, prefetch, push};
use super::node::{MAX_NODES, Node, ROOT, trace};
use super::number_table::NumberTable;
use crate::model::{Cost, Moves, Numbering, State};
use crate::search::error::SearchError;

#[derive(Clone, Copy)]
pub(crate) struct Record<C> {
    pub cost: C,
    /// The parent plus one, so that 0 means "not reached", and the `EXPANDED` bit.
    link: u32,
}

const EXPANDED: u32 = 1 << 31;
const _: () = assert!(size_of::<Record<u32>>() == 8);

impl<C: Cost> Default for Record<C> {
    #[inline]
    fn default() -> Self {
        Self { cost: C::MAX, link: 0 }
    }
}

impl<C: Cost> Record<C> {
    #[inline]
    pub fn new(cost: C, parent: Node) -> Self {
        Self { cost, link: parent + 1 }
    }

    #[inline]
    pub fn mark_expanded(&mut self) {
        self.link |= EXPANDED;
    }

    #[inline]
    pub fn is_reached(self) -> bool {
        self.link != 0
    }

    #[inline]
    pub fn was_expanded(self) -> bool {
        self.link & EXPANDED != 0
    }

    #[inline]
    pub fn parent(self) -> Node {
        (self.link & !EXPANDED) - 1
    }

    #[inline]
    fn rerouted(self, cost: C, parent: Node) -> Self {
        Self { cost, link: self.link & EXPANDED | (parent + 1) }
    }
}

/// The puzzle's numbering, if every index can serve as a node.
#[inline]
pub(crate) fn node_numbering<P: Moves>(puzzle: &P) -> Option<impl Numbering<P::State>> {
    puzzle.numbering().filter(|numbering| numbering.count() <= MAX_NODES)
}

/// With a numbering, a state's number is its node, and no state is stored at all. Without one,
/// states are hashed. A run cannot keep a numbering, which borrows the puzzle, so each call is
/// given it.
pub(crate) struct Records<S, C> {
    hashed: Arena<S, Record<C>>,
    table: NumberTable<Record<C>>,
    usage: Usage,
}

/// Which slots of the table are in use.
#[derive(Default)]
pub(crate) struct Usage {
    count: usize,
    /// After a short search all of them, some more than once, so that they can be wiped without a
    /// pass over the whole table. Only a search that inherits an array lists any.
    listed: Vec<Node>,
    /// The list is whole for as long as it is shorter than this.
    max_listed: usize,
}

impl Usage {
    #[inline(always)]
    fn note(&mut self, index: usize) {
        self.note_all(1, [index as Node]);
    }

    /// `new` of the nodes are used for the first time.
    #[inline(always)]
    pub fn note_all(&mut self, new: usize, nodes: impl IntoIterator<Item = Node>) {
        self.count += new;
        if self.listed.len() < self.max_listed {
            nodes.into_iter().for_each(|node| push(&mut self.listed, node));
        }
    }
}

impl<S, C> Default for Records<S, C> {
    #[inline]
    fn default() -> Self {
        let (hashed, table) = Default::default();
        Self { hashed, table, usage: Usage::default() }
    }
}

impl<S: State, C: Cost> Records<S, C> {
    /// Empties it for a search that may make an array of up to `max_bytes`.
    #[inline]
    pub fn reset(&mut self, numbering: Option<&impl Numbering<S>>, max_bytes: usize) {
        let count = numbering.map_or(0, Numbering::count);
        let usage = &mut self.usage;
        let all_listed = usage.count == 0 || usage.listed.len() < usage.max_listed;
        self.table.wipe(all_listed.then(|| usage.listed.iter().map(|&node| node as usize)));
        self.table.resize(count, max_bytes);
        self.hashed.clear();
        usage.listed.clear();
        usage.count = 0;
        let has_large_array = count >= 1024 && self.table.array().is_some();
        usage.max_listed = if has_large_array { count / 8 } else { 0 };
    }

    /// The record of every index, once they are in an array.
    #[inline]
    pub fn array(&mut self) -> Option<(&mut [Record<C>], &mut Usage)> {
        Some((self.table.array()?, &mut self.usage))
    }

    /// A quick test that spares most offers: true only if the way is no better than a known one.
    #[inline(always)]
    pub fn rules_out(&self, numbering: Option<&impl Numbering<S>>, state: &S, cost: C) -> bool {
        let is_as_good = |known: Record<C>| known.cost <= cost && known.is_reached();
        match numbering {
            Some(numbering) => self.table.peek_is(numbering.index(state), is_as_good),
            None => self.hashed.peek(state).is_some_and(|known| known.cost <= cost),
        }
    }

    /// Proposes a way to `state`. If it is the first or the cheapest yet, it is recorded and given to
    /// `improved`: at once, or in `flush` where that lets cache misses overlap.
    #[inline(always)]
    pub fn offer(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        (state, cost, parent): (S, C, Node),
        mut improved: impl FnMut(Node, &S, C),
    ) {
        let Some(numbering) = numbering else {
            if let Some(stored) = self.hashed.offer(state, Record::new(cost, parent)) {
                keep_cheaper(stored, &mut improved);
            }
            return;
        };
        let index = numbering.index(&state);
        let slot = self.table.slot(index);
        let known = *slot;
        if !known.is_reached() {
            self.usage.note(index);
        } else if known.cost <= cost {
            return;
        }
        *slot = known.rerouted(cost, parent);
        improved(index as Node, &state, cost);
    }

    /// Deals with the offers that were put off.
    #[inline(always)]
    pub fn flush(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        mut improved: impl FnMut(Node, &S, C),
    ) {
        if numbering.is_some() {
            return;
        } else if std::mem::needs_drop::<S>() {
            self.hashed.prefetch_candidates();
        }
        self.hashed.flush(
            #[inline(always)]
            |stored| keep_cheaper(stored, &mut improved),
        );
    }

    /// Offers one way and flushes it. Returns the state's node if the way was recorded.
    #[inline]
    pub fn improve(
        &mut self,
        numbering: Option<&impl Numbering<S>>,
        state: S,
        cost: C,
        parent: Node,
    ) -> Option<Node> {
        let mut recorded = None;
        self.offer(numbering, (state, cost, parent), |node, _, _| recorded = Some(node));
        self.flush(numbering, |node, _, _| recorded = Some(node));
        recorded.filter(|_| self.check().is_ok())
    }

    /// Says whether the node was expanded before.
    #[inline(always)]
    pub fn mark_expanded(&mut self, numbering: Option<&impl Numbering<S>>, node: Node) -> bool {
        let slot = match numbering {
            Some(_) => self.table.slot(node as usize),
            None => &mut self.hashed.nodes[node as usize].1,
        };
        let record = *slot;
        slot.mark_expanded();
        if numbering.is_none() {
            // Most puzzles have a move back, which will be compared with the parent.
            self.prefetch(numbering, record.parent());
        }
        record.was_expanded()
    }

    /// The least known cost of `state`.
    #[inline]
    pub fn cost_of(&self, numbering: Option<&impl Numbering<S>>, state: &S) -> Option<C> {
        self.find(numbering, state).map(|node| self.record(numbering, node).cost)
    }

    #[inline]
    pub fn find(&self, numbering: Option<&impl Numbering<S>>, state: &S) -> Option<Node> {
        match numbering.map(|numbering| numbering.index(state)) {
            Some(index) => self.table.get(index).is_reached().then_some(index as Node),
            None => self.hashed.find(state),
        }
    }

    #[inline(always)]
    pub fn record(&self, numbering: Option<&impl Numbering<S>>, node: Node) -> Record<C> {
        match numbering {
            Some(_) => self.table.get(node as usize),
            None => self.hashed.nodes[node as usize].1,
        }
    }

    /// Starts fetching a node that will soon be needed.
    #[inline(always)]
    pub fn prefetch(&self, numbering: Option<&impl Numbering<S>>, node: Node) {
        match numbering {
            Some(_) => self.table.prefetch(node as usize),
            None => prefetch(&self.hashed.nodes, node as usize),
        }
    }

    #[inline]
    pub fn state(&self, numbering: Option<&impl Numbering<S>>, node: Node) -> S {
        match numbering {
            Some(numbering) => numbering.state_at(node as usize),
            None => self.hashed.nodes[node as usize].0.clone(),
        }
    }

    /// Like `state`, but reuses whatever `into` has allocated.
    #[inline(always)]
    pub fn load(&self, numbering: Option<&impl Numbering<S>>, node: Node, into: &mut S) {
        match numbering {
            Some(numbering) => *into = numbering.state_at(node as usize),
            None => into.clone_from(&self.hashed.nodes[node as usize].0),
        }
    }

    /// The state before a node's, unless that is a start.
    #[inline]
    pub fn parent_state(&self, numbering: Option<&impl Numbering<S>>, node: Node) -> Option<S> {
        let parent = self.record(numbering, node).parent();
        (parent != ROOT).then(|| self.state(numbering, parent))
    }

    #[inline]
    pub fn path_to(&self, numbering: Option<&impl Numbering<S>>, node: Node) -> Vec<S> {
        trace(node, |at| self.record(numbering, at).parent(), |at| self.state(numbering, at))
    }

    /// Every node, in ascending order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let numbered = self.table.indices().filter(|&at| self.table.get(at).is_reached());
        numbered.chain(0..self.hashed.nodes.len()).map(|at| at as Node)
    }

    #[inline]
    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        Held::new(self.usage.count, self.table.bytes(self.usage.count)) + self.hashed.held(puzzle)
    }

    #[inline(always)]
    pub fn check(&self) -> Result<(), SearchError> {
        self.table.check()
    }
}

#[inline(always)]
fn keep_cheaper<S, C: Cost>(
    stored: Stored<'_, S, Record<C>>,
    improved: &mut impl FnMut(Node, &S, C),
) {
    let known = stored.value;
    match stored.unused {
        Some(way) if known.cost <= way.cost => return,
        Some(way) => *known = known.rerouted(way.cost, way.parent()),
        None => {}
    }
    improved(stored.node, stored.state, known.cost);
}
