//! Best-first search's store: the cheapest known way to each state.

use super::{Arena, MAX_NODES, Node, NumberTable, bytes_of, push, trace};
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
        Self { cost: C::ZERO, link: 0 }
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
    /// Records this way to `state` if it is the first or the cheapest yet, and then calls `then`.
    fn improve(&mut self, state: S, cost: C, parent: Node, then: impl FnOnce(Node, &S));

    fn find(&self, state: &S) -> Option<Node>;

    fn record(&self, node: Node) -> Record<C>;

    fn mark_expanded(&mut self, node: Node);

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
}

impl<S, C> Default for Records<S, C> {
    #[inline]
    fn default() -> Self {
        Self { hashed: Arena::default(), numbered: NumberedRecords::default() }
    }
}

pub(crate) type Hashed<S, C> = Arena<S, Record<C>>;

impl<S: State, C: Cost> Store<S, C> for &mut Hashed<S, C> {
    #[inline(always)]
    fn improve(&mut self, state: S, cost: C, parent: Node, then: impl FnOnce(Node, &S)) {
        let (node, new) = self.intern(state, Record::default().rerouted(cost, parent));
        let (state, record) = &mut self.nodes[node as usize];
        if new || cost < record.cost {
            *record = record.rerouted(cost, parent);
            then(node, state);
        }
    }

    fn find(&self, state: &S) -> Option<Node> {
        Arena::find(self, state)
    }

    #[inline]
    fn record(&self, node: Node) -> Record<C> {
        self.nodes[node as usize].1
    }

    #[inline]
    fn mark_expanded(&mut self, node: Node) {
        self.nodes[node as usize].1.link |= EXPANDED;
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
    pub fn reset(&mut self, count: usize, max_bytes: usize) {
        let all_listed = self.listed.len() == self.reached;
        self.table.wipe(all_listed.then(|| self.listed.iter().map(|&node| node as usize)));
        self.table.resize(count, max_bytes);
        self.listed.clear();
        self.reached = 0;
        self.max_listed = if count < 1024 { 0 } else { count / 8 };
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
pub(crate) struct Numbered<'a, C, N> {
    pub records: &'a mut NumberedRecords<C>,
    pub numbering: N,
}

impl<S, C: Cost, N: Numbering<S>> Store<S, C> for Numbered<'_, C, N> {
    #[inline(always)]
    fn improve(&mut self, state: S, cost: C, parent: Node, then: impl FnOnce(Node, &S)) {
        let records = &mut *self.records;
        let index = self.numbering.index(&state);
        let known = records.table.get(index);
        if !known.is_reached() {
            records.reached += 1;
            if records.listed.len() < records.max_listed {
                push(&mut records.listed, index as Node);
            }
        } else if known.cost <= cost {
            return;
        }
        records.table.set(index, known.rerouted(cost, parent));
        then(index as Node, &state);
    }

    fn find(&self, state: &S) -> Option<Node> {
        self.records.find(self.numbering.index(state))
    }

    #[inline(always)]
    fn record(&self, node: Node) -> Record<C> {
        self.records.record(node)
    }

    #[inline(always)]
    fn mark_expanded(&mut self, node: Node) {
        let record = self.records.record(node);
        self.records.table.set(node as usize, Record { link: record.link | EXPANDED, ..record });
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
