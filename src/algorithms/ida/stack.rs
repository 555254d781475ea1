//! What a depth-first search holds if it remembers no states: one path, and the siblings along it.

use super::plateau::Plateaus;
use crate::model::{Cost, Moves, State};
use crate::search::{Context, Score, Source, Waiting};
use crate::store::{Held, push};

/// A state that waits its turn, `depth` moves from a start.
#[derive(Clone)]
pub(crate) struct Pending<S, C> {
    pub state: S,
    pub g: C,
    pub h: C,
    pub depth: u32,
}

impl<S: Clone, C: Cost> From<&Pending<S, C>> for Waiting<S, C> {
    fn from(pending: &Pending<S, C>) -> Self {
        Self::new(pending.state.clone(), Score::new(pending.g, pending.h))
    }
}

pub(crate) struct Stack<S, C> {
    /// The states from a start to the one being expanded, each with its g.
    pub(super) path: Vec<(S, C)>,
    /// The next is last.
    pub pending: Vec<Pending<S, C>>,
    pub closest: Closest<S, C>,
    plateaus: Plateaus<S>,
}

impl<S: State, C: Cost> Stack<S, C> {
    pub fn new() -> Self {
        let closest = Closest { states: Vec::new(), h: C::MAX, shared: 0 };
        Self { path: Vec::new(), pending: Vec::new(), closest, plateaus: Plateaus::NONE }
    }

    /// Holds a start until the first round begins, so that the memory limit has a state to judge by.
    pub fn begin(&mut self, start: S) {
        push(&mut self.path, (start, C::ZERO));
    }

    /// Goes on with another part of the round.
    pub(super) fn resume(&mut self, path: &[(S, C)], pending: Vec<Pending<S, C>>) {
        path.clone_into(&mut self.path);
        self.pending.clear();
        self.pending.extend(pending);
        self.plateaus.leave(0);
        self.closest.shared = 0;
    }

    /// Backs up to the next state that waits, and makes it the end of the path.
    #[inline(always)]
    pub fn descend(&mut self) -> Option<&S> {
        let Pending { state, g, h, depth } = self.pending.pop()?;
        self.path.truncate(depth as usize);
        self.plateaus.leave(depth as usize);
        push(&mut self.path, (state, g));
        self.closest.offer(&self.path, h);
        self.path.last().map(|(state, _)| state)
    }

    /// The end of the path, to expand, and the place for its successors. It must follow `descend`.
    #[inline(always)]
    pub fn branch(&mut self) -> (Source<'_, S, C>, Children<'_, S, C>) {
        let Self { path, pending, plateaus, .. } = self;
        let (state, g) = &path[path.len() - 1];
        let parent = path.get(path.len().wrapping_sub(2)).map(|(parent, _)| parent);
        let from = Source { state, parent, g: *g };
        (from.clone(), Children { from, path, older: pending.len(), pending, plateaus })
    }

    /// The states of the path.
    pub fn states(&self) -> Vec<S> {
        self.path.iter().map(|(state, _)| state.clone()).collect()
    }

    pub fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        Held::new(self.path.len() + self.pending.len(), self.plateaus.bytes())
            + Held::of_list(puzzle, &self.path, |(state, _)| state)
            + Held::of_list(puzzle, &self.pending, |pending| &pending.state)
            + Held::of_list(puzzle, &self.closest.states, |state| state)
    }
}

/// Where the successors of the end of the path go.
pub(crate) struct Children<'a, S, C> {
    from: Source<'a, S, C>,
    path: &'a [(S, C)],
    pending: &'a mut Vec<Pending<S, C>>,
    /// How many states were pending before these.
    older: usize,
    plateaus: &'a mut Plateaus<S>,
}

impl<S: State, C: Cost> Children<'_, S, C> {
    /// Whether a successor is the state itself, or its parent.
    #[inline(always)]
    pub fn is_step_back(&self, state: &S) -> bool {
        self.from.parent == Some(state) || self.from.state == state
    }

    /// A bound on cost ends any other cycle more cheaply than looking for it would.
    #[inline(always)]
    pub fn closes_free_cycle(&mut self, state: &S, g: C) -> bool {
        g == self.from.g && self.plateaus.last_has(self.path, g, state)
    }

    #[inline(always)]
    pub fn is_on_path(&self, state: &S) -> bool {
        self.path.iter().rev().any(|(other, _)| other == state)
    }

    /// How many moves they are from the start.
    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.path.len() as u32
    }

    #[inline(always)]
    pub fn push(&mut self, state: S, g: C, h: C) {
        push(self.pending, Pending { state, g, h, depth: self.path.len() as u32 });
    }

    /// Puts the first of them on top, so that moves are tried in the puzzle's order.
    #[inline(always)]
    pub fn finish(self, cx: &mut Context<'_, impl Moves>) {
        self.pending[self.older..].reverse();
        cx.note_frontier(self.pending.len());
        let stats = cx.stats_mut();
        stats.stored = stats.stored.max(self.path.len() + self.pending.len());
    }
}

/// The path to the state with the lowest estimate yet, and of those the deepest.
pub(crate) struct Closest<S, C> {
    states: Vec<S>,
    h: C,
    /// How many states it shares with the current path, so that a long one is not copied anew.
    shared: usize,
}

impl<S: Clone, C: Cost> Closest<S, C> {
    pub fn states(&self) -> Option<Vec<S>> {
        (!self.states.is_empty()).then(|| self.states.clone())
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.h < self.h {
            *self = Self { shared: 0, ..other };
        }
    }

    #[inline(always)]
    fn offer(&mut self, path: &[(S, C)], h: C) {
        self.shared = self.shared.min(path.len() - 1);
        if h <= self.h && (h < self.h || path.len() > self.states.len()) {
            self.states.truncate(self.shared);
            path[self.shared..].iter().for_each(|(state, _)| push(&mut self.states, state.clone()));
            (self.h, self.shared) = (h, path.len());
        }
    }
}
