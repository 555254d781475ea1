//! The parts of a round of IDA* that wait for a thread, in the order that one thread would take.

use super::stack::Pending;
use std::sync::Arc;

/// What is left of a branch is cut into at most this many, since each costs a copy of its path.
const MAX_PARTS: usize = 16;

/// A branch's place in depth-first order. Its parts have its place, and one more number.
pub(super) type Place = Vec<u8>;

/// Part of a stack, with a path that holds the ancestors of all its states.
pub(super) struct Branch<S, C> {
    pub path: Arc<[(S, C)]>,
    pub stack: Vec<Pending<S, C>>,
}

pub(super) struct Pool<S, C> {
    /// The earliest last. Branches are taken from that end, and their parts come back near it.
    branches: Vec<(Place, Branch<S, C>)>,
    /// The earliest solution found. Earlier branches are still searched, so that the solution does
    /// not depend on which thread was quicker.
    solution: Option<(Place, Vec<S>)>,
}

impl<S: Clone, C: Copy> Pool<S, C> {
    pub fn new() -> Self {
        Self { branches: Vec::new(), solution: None }
    }

    pub fn take(&mut self) -> Option<(Place, Branch<S, C>)> {
        self.branches.pop()
    }

    /// Takes back what is left on the stack of the branch at `place`.
    pub fn put_back(&mut self, place: &Place, path: &[(S, C)], stack: &mut Vec<Pending<S, C>>) {
        if !stack.is_empty() && self.is_before_solution(place) {
            let (path, at) = (Arc::from(path), self.count_after(place));
            for (part, pending) in (0..).zip(stack.rchunks(stack.len().div_ceil(MAX_PARTS))) {
                let branch = Branch { path: Arc::clone(&path), stack: pending.to_vec() };
                self.branches.insert(at, ([place, &[part][..]].concat(), branch));
            }
        }
        stack.clear();
    }

    pub fn note_solution(&mut self, place: Place, states: Vec<S>) {
        if self.is_before_solution(&place) {
            self.branches.drain(..self.count_after(&place));
            self.solution = Some((place, states));
        }
    }

    pub fn take_solution(&mut self) -> Option<Vec<S>> {
        self.solution.take().map(|(_, states)| states)
    }

    pub fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    /// The states that wait, the next first.
    pub fn waiting(&self) -> impl Iterator<Item = &Pending<S, C>> {
        self.branches.iter().rev().flat_map(|(_, branch)| branch.stack.iter().rev())
    }

    fn count_after(&self, place: &Place) -> usize {
        self.branches.partition_point(|(other, _)| other > place)
    }

    fn is_before_solution(&self, place: &Place) -> bool {
        self.solution.as_ref().is_none_or(|(earliest, _)| place < earliest)
    }
}
