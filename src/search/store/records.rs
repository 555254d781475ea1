//! Best-first search's store: the cheapest known way to each state.

use super::{Arena, MAX_NODES, Node, NumberTable, bytes_of, prefetch, push, trace};
use crate::model::{Cost, Numbering, State};
use crate::search::SearchError;
use crate::search::watch::Held;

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
    fn is_reached(self) -> bool {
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

pub(crate) trait Store<S, C: Cost> {
    /// Proposes a way to `state`. Those of one expansion are looked up together, which lets their
    /// cache misses overlap.
    fn offer(&mut self, state: S, cost: C, parent: Node);

    /// A quick test that spares most offers: true only if the way is no better than a known one.
    #[inline(always)]
    fn rules_out(&self, _state: &S, _cost: C) -> bool {
        false
    }

    /// Records each offered way that is the first or the cheapest yet, and calls `improved` on it.
    fn settle(&mut self, improved: impl FnMut(Node, &S, C));

    fn find(&self, state: &S) -> Option<Node>;

    fn record(&self, node: Node) -> Record<C>;

    fn mark_expanded(&mut self, node: Node);

    /// Starts fetching a node that will soon be needed.
    fn prefetch(&self, node: Node);

    fn state(&self, node: Node) -> S;

    /// Like `state`, but reuses whatever `into` has allocated.
    #[inline]
    fn load(&self, node: Node, into: &mut S) {
        *into = self.state(node);
    }

    fn held(&self) -> Held;

    #[inline]
    fn check(&self) -> Result<(), SearchError> {
        Ok(())
    }

    fn path_to(&self, node: Node) -> Vec<S> {
        trace(node, |at| self.record(at).parent(), |at| self.state(at))
    }
}

/// The buffers of both kinds of store, which outlive any one puzzle.
pub(crate) struct Records<S, C> {
    pub hashed: Hashed<S, C>,
    pub numbered: NumberedRecords<C>,
    offered: Vec<(S, C, Node)>,
}

impl<S, C> Default for Records<S, C> {
    #[inline]
    fn default() -> Self {
        Self { hashed: Arena::default(), numbered: NumberedRecords::default(), offered: Vec::new() }
    }
}

impl<S: State, C: Cost> Records<S, C> {
    /// The hashed store, emptied.
    #[inline]
    pub fn by_hash(&mut self) -> impl Store<S, C> {
        self.hashed.clear();
        &mut self.hashed
    }

    /// The numbered store, emptied. It makes no array of over `max_bytes`.
    #[inline]
    pub fn by_number<N: Numbering<S>>(
        &mut self,
        numbering: N,
        max_bytes: usize,
    ) -> impl Store<S, C> {
        self.numbered.reset(numbering.count(), max_bytes);
        self.offered.clear();
        Numbered { records: &mut self.numbered, offered: &mut self.offered, numbering }
    }
}

type Hashed<S, C> = Arena<S, Record<C>>;

impl<S: State, C: Cost> Store<S, C> for &mut Hashed<S, C> {
    #[inline(always)]
    fn offer(&mut self, state: S, cost: C, parent: Node) {
        Arena::offer(self, state, Record::default().rerouted(cost, parent));
    }

    #[inline(always)]
    fn settle(&mut self, mut improved: impl FnMut(Node, &S, C)) {
        Arena::settle(
            self,
            #[inline(always)]
            |node, (state, known), offered| {
                match offered {
                    Some(way) if known.cost <= way.cost => return,
                    Some(way) => *known = known.rerouted(way.cost, way.parent()),
                    None => {}
                }
                improved(node, state, known.cost);
            },
        );
    }

    fn find(&self, state: &S) -> Option<Node> {
        Arena::find(self, state)
    }

    #[inline]
    fn record(&self, node: Node) -> Record<C> {
        self.nodes[node as usize].1
    }

    #[inline]
    fn prefetch(&self, node: Node) {
        prefetch(&self.nodes, node as usize);
    }

    #[inline]
    fn mark_expanded(&mut self, node: Node) {
        let record = &mut self.nodes[node as usize].1;
        record.link |= EXPANDED;
        // Most puzzles have a move back, which will be compared with the parent.
        let parent = record.parent();
        prefetch(&self.nodes, parent as usize);
    }

    fn state(&self, node: Node) -> S {
        self.nodes[node as usize].0.clone()
    }

    #[inline]
    fn load(&self, node: Node, into: &mut S) {
        into.clone_from(&self.nodes[node as usize].0);
    }

    #[inline]
    fn held(&self) -> Held {
        Held { states: self.nodes.len(), bytes: self.bytes() }
    }
}

/// Whether every index can serve as a node.
#[inline]
pub(crate) fn fits_array<S>(numbering: &impl Numbering<S>) -> bool {
    numbering.count() <= MAX_NODES
}

pub(crate) struct NumberedRecords<C> {
    table: NumberTable<Record<C>>,
    reached: usize,
    /// The first `max_listed` nodes reached: all of them after a short search, which can then be
    /// wiped without a pass over the whole table.
    listed: Vec<Node>,
    max_listed: usize,
}

impl<C> Default for NumberedRecords<C> {
    #[inline]
    fn default() -> Self {
        Self { table: NumberTable::default(), reached: 0, listed: Vec::new(), max_listed: 0 }
    }
}

impl<C: Cost> NumberedRecords<C> {
    #[inline]
    fn reset(&mut self, count: usize, max_bytes: usize) {
        let all_listed = self.listed.len() == self.reached;
        self.table.wipe(all_listed.then(|| self.listed.iter().map(|&node| node as usize)));
        self.table.resize(count, max_bytes);
        self.listed.clear();
        self.reached = 0;
        self.max_listed = if count < 1024 { 0 } else { count / 4 };
    }

    /// Every reached node, in ascending order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.table.indices().filter(|&at| self.table.get(at).is_reached()).map(|at| at as Node)
    }

    #[inline]
    pub fn find(&self, index: usize) -> Option<Node> {
        self.table.get(index).is_reached().then_some(index as Node)
    }

    #[inline(always)]
    pub fn record(&self, node: Node) -> Record<C> {
        self.table.get(node as usize)
    }
}

/// A state's number is its node, so no state is stored at all.
struct Numbered<'a, S, C, N> {
    records: &'a mut NumberedRecords<C>,
    offered: &'a mut Vec<(S, C, Node)>,
    numbering: N,
}

impl<S, C: Cost, N: Numbering<S>> Store<S, C> for Numbered<'_, S, C, N> {
    #[inline(always)]
    fn offer(&mut self, state: S, cost: C, parent: Node) {
        push(self.offered, (state, cost, parent));
    }

    /// A state not reached has the greatest cost, so one comparison settles it.
    #[inline(always)]
    fn rules_out(&self, state: &S, cost: C) -> bool {
        let known = self.records.table.peek(self.numbering.index(state));
        known.is_some_and(|known| known.cost <= cost) && cost < C::MAX
    }

    #[inline(always)]
    fn settle(&mut self, mut improved: impl FnMut(Node, &S, C)) {
        let records = &mut *self.records;
        for &(ref state, cost, parent) in &*self.offered {
            let index = self.numbering.index(state);
            let known = records.table.get(index);
            if !known.is_reached() {
                records.reached += 1;
                if records.reached <= records.max_listed {
                    push(&mut records.listed, index as Node);
                }
            } else if known.cost <= cost {
                continue;
            }
            records.table.replace(index, known.rerouted(cost, parent));
            improved(index as Node, state, cost);
        }
        self.offered.clear();
    }

    fn find(&self, state: &S) -> Option<Node> {
        self.records.find(self.numbering.index(state))
    }

    #[inline(always)]
    fn record(&self, node: Node) -> Record<C> {
        self.records.record(node)
    }

    #[inline(always)]
    fn prefetch(&self, node: Node) {
        self.records.table.prefetch(node as usize);
    }

    #[inline(always)]
    fn mark_expanded(&mut self, node: Node) {
        let record = self.records.record(node);
        self.records
            .table
            .replace(node as usize, Record { link: record.link | EXPANDED, ..record });
    }

    #[inline]
    fn state(&self, node: Node) -> S {
        self.numbering.state_at(node as usize)
    }

    #[inline]
    fn held(&self) -> Held {
        let bytes = self.records.table.bytes() + bytes_of(&self.records.listed);
        Held { states: self.records.reached, bytes }
    }

    #[inline]
    fn check(&self) -> Result<(), SearchError> {
        self.records.table.check()
    }
}
