//! The states and moves that lie on cheapest solutions, as a graph to count and to walk.

use super::count::{SolutionCount, Tally};
use super::ties::{NodeSet, is_dearer};
use crate::model::{Cost, Moves, Numbering, State, starts};
use crate::search::{Halt, Poller, SearchError, check_moves};
use crate::store::{Held, Table, View};
use std::borrow::Borrow;
use std::collections::HashSet;

/// It knows states only by their places in a list, and so is compiled once.
#[derive(Default)]
pub(super) struct SolutionGraph {
    /// The edges out of each state. Goals have none, and all other states have some.
    pub edges: Vec<Vec<Edge>>,
    pub starts: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    /// Its index among the puzzle's moves out of the state.
    pub index: u32,
    pub cost: f64,
    is_free: bool,
}

impl SolutionGraph {
    /// Asks again for the moves between `nodes`, and keeps those that waste nothing. It gives the
    /// list of states too.
    pub fn new<S: State, P: Moves<State = S>>(
        puzzle: &P,
        table: &View<&Table<S, P::Cost>, impl Numbering<S>>,
        nodes: &NodeSet,
        poller: &Poller,
    ) -> Result<(Self, Vec<S>), Halt> {
        let place = |state: &S| nodes.get_index_of(&table.id(table.find(state)?));
        let cost_at = |place: usize| table.g(nodes[place]);
        // Counting and walking take another five words for each state.
        poller.hold(nodes.len().saturating_mul(size_of::<(S, Vec<Edge>, [usize; 5])>()))?;
        let mut states = Vec::from_iter(poller.over(nodes.values()).map(|&node| table.state(node)));
        poller.hold(Held::owned_by(puzzle, states.len(), |at| &states[at]).bytes)?;
        let mut edges = vec![Vec::new(); states.len()];
        for (from, state) in states.iter().enumerate().filter(|(_, state)| !puzzle.is_goal(state)) {
            let (g, mut index) = (cost_at(from), 0);
            puzzle.moves(state, |_, next, cost| {
                if let Some((to, arrival)) = place(&next).zip(g.checked_add(cost))
                    && !is_dearer(arrival, cost_at(to))
                {
                    let is_free = !is_dearer(cost_at(to), g);
                    edges[from].push(Edge { to, index, cost: cost.to_f64(), is_free });
                }
                index += 1;
            });
            check_moves(puzzle)?;
            if edges[from].is_empty() {
                return Err(SearchError::UnplayablePath.into());
            }
            poller.hold((edges[from].capacity() + 1) * size_of::<Edge>())?;
        }
        let starts = starts(puzzle).filter_map(|start| place(&start)).collect();
        let mut graph = Self { edges, starts };
        if P::Cost::EPSILON > 0.0 {
            let g = Vec::from_iter((0..nodes.len()).map(|at| cost_at(at).to_f64()));
            let is_kept = graph.drop_near_misses(&g, 2.0 * P::Cost::EPSILON, poller)?;
            keep_only(&mut states, &is_kept);
        }
        Ok((graph, states))
    }

    pub fn is_goal(&self, state: usize) -> bool {
        self.edges[state].is_empty()
    }

    /// The states in an order in which every edge goes forwards, unless there is a cycle.
    fn topological_order(&self, poller: &Poller) -> Option<Vec<usize>> {
        let mut edges_into = vec![0_usize; self.edges.len()];
        poller.over(&self.edges).flatten().for_each(|edge| edges_into[edge.to] += 1);
        let mut order = Vec::from_iter((0..self.edges.len()).filter(|&at| edges_into[at] == 0));
        let mut done = 0;
        while let Some(&state) = order.get(done)
            && poller.poll().is_ok()
        {
            for edge in &self.edges[state] {
                edges_into[edge.to] -= 1;
                if edges_into[edge.to] == 0 {
                    order.push(edge.to);
                }
            }
            done += 1;
        }
        (order.len() == self.edges.len()).then_some(order)
    }

    /// The count means nothing if `poller` stopped it.
    pub fn count(&self, poller: &Poller) -> SolutionCount {
        SolutionCount(self.topological_order(poller).map(|order| {
            let (mut ways_to, mut total) = (vec![Tally::default(); order.len()], Tally::default());
            self.starts.iter().for_each(|&start| ways_to[start] = Tally::one());
            for state in poller.over(order) {
                // Taken, so that only the counts along the front are in memory.
                let ways = std::mem::take(&mut ways_to[state]);
                for edge in &self.edges[state] {
                    let before = ways_to[edge.to].bytes();
                    ways_to[edge.to].add(&ways);
                    poller.hold(ways_to[edge.to].bytes() - before).ok();
                }
                if self.is_goal(state) {
                    total.add(&ways);
                }
                poller.release(ways.bytes());
            }
            total
        }))
    }

    /// Each path from a start to a goal that repeats no state, until `poller` stops the walk.
    pub fn paths<B: Borrow<Poller>>(&self, poller: B) -> Paths<'_, B> {
        Paths {
            graph: self,
            has_cycles: self.topological_order(poller.borrow()).is_none(),
            poller,
            starts: self.starts.iter(),
            trail: Vec::new(),
            is_on_trail: vec![false; self.edges.len()],
        }
    }
}

pub(super) fn keep_only<T>(items: &mut Vec<T>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    items.retain(|_| is_kept.next() == Some(&true));
}

/// A depth-first walk. An item is a path's states, and the indices of its moves.
pub(super) struct Paths<'g, B> {
    graph: &'g SolutionGraph,
    poller: B,
    has_cycles: bool,
    starts: std::slice::Iter<'g, usize>,
    /// Each state of the current path, with how many of its edges have been tried.
    trail: Vec<(usize, usize)>,
    is_on_trail: Vec<bool>,
}

impl<B: Borrow<Poller>> Paths<'_, B> {
    /// The state to step to next, after backing up as far as is needed.
    fn next_state(&mut self) -> Option<usize> {
        while let Some((state, tried)) = self.trail.last_mut() {
            self.poller.borrow().poll().ok()?;
            let Some(&edge) = self.graph.edges[*state].get(*tried) else {
                self.is_on_trail[*state] = false;
                self.trail.pop();
                continue;
            };
            *tried += 1;
            if !self.has_cycles || !edge.is_free || self.can_finish_from(edge.to) {
                return Some(edge.to);
            }
        }
        self.starts.next().copied()
    }

    /// Whether a goal can be reached without crossing the trail. Without this test, free cycles
    /// could hold the walk for an exponential time between two solutions.
    fn can_finish_from(&self, state: usize) -> bool {
        let (mut seen, mut stack) = (HashSet::new(), vec![state]);
        while let Some(state) = stack.pop()
            && self.poller.borrow().poll().is_ok()
        {
            if self.is_on_trail[state] || !seen.insert(state) {
                continue;
            }
            // A move that costs something leaves the whole trail behind.
            let edges = &self.graph.edges[state];
            if self.graph.is_goal(state) || edges.iter().any(|edge| !edge.is_free) {
                return true;
            }
            stack.extend(edges.iter().map(|edge| edge.to));
        }
        false
    }
}

impl<B: Borrow<Poller>> Iterator for Paths<'_, B> {
    type Item = (Vec<usize>, Vec<u32>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let state = self.next_state()?;
            self.trail.push((state, 0));
            self.is_on_trail[state] = true;
            if self.graph.is_goal(state) {
                let edges = &self.graph.edges;
                let moves = &self.trail[..self.trail.len() - 1];
                return Some((
                    self.trail.iter().map(|&(state, _)| state).collect(),
                    moves.iter().map(|&(state, tried)| edges[state][tried - 1].index).collect(),
                ));
            }
        }
    }
}
