//! A list of arcs as a puzzle, so that the engine can search a space that was written out.

use crate::{Cost, Limit, Moves, Numbering, Poller};

pub(crate) struct Adjacency<'a, C> {
    arcs: Vec<(u32, C)>,
    /// Where each node's arcs begin.
    first: Vec<usize>,
    starts: &'a [u32],
    goals: &'a [u32],
}

impl<'a, C: Cost> Adjacency<'a, C> {
    /// A graph of `count` nodes. There must be a start, and `goals` must be in ascending order.
    pub fn new(
        count: usize,
        arcs: impl ExactSizeIterator<Item = (u32, u32, C)> + Clone,
        [starts, goals]: [&'a [u32]; 2],
        poller: &Poller,
    ) -> Result<Self, Limit> {
        poller.hold(arcs.len() * size_of::<(u32, C)>() + count * size_of::<usize>())?;
        // A counting sort, which unlike the library's sorts can be stopped.
        let mut first = vec![0; count + 2];
        poller.over(arcs.clone()).for_each(|(from, ..)| first[from as usize + 2] += 1);
        (1..=count).for_each(|node| first[node + 1] += first[node]);
        let mut sorted = vec![(0, C::ZERO); arcs.len()];
        for (from, to, cost) in poller.over(arcs) {
            sorted[first[from as usize + 1]] = (to, cost);
            first[from as usize + 1] += 1;
        }
        first.pop();
        poller.result().map(|()| Self { arcs: sorted, first, starts, goals })
    }
}

impl<C: Cost> Moves for Adjacency<'_, C> {
    type State = u32;
    type Move = ();
    type Cost = C;

    fn start(&self) -> u32 {
        self.starts[0]
    }

    fn other_starts(&self, emit: impl FnMut(u32)) {
        self.starts[1..].iter().copied().for_each(emit);
    }

    fn is_goal(&self, node: &u32) -> bool {
        self.goals.binary_search(node).is_ok()
    }

    fn moves(&self, &from: &u32, mut emit: impl FnMut((), u32, C)) {
        let arcs = &self.arcs[self.first[from as usize]..self.first[from as usize + 1]];
        arcs.iter().for_each(|&(to, cost)| emit((), to, cost));
    }

    fn numbering(&self) -> Option<impl Numbering<u32>> {
        Some(self)
    }
}

impl<C> Numbering<u32> for Adjacency<'_, C> {
    fn count(&self) -> usize {
        self.first.len() - 1
    }

    fn index(&self, node: &u32) -> usize {
        *node as usize
    }

    fn state_at(&self, index: usize) -> u32 {
        index as u32
    }
}
