//! The states that a census has reached, a depth at a time.

use super::bits::Bits;
use crate::{Moves, Numbering, SearchError, State};
use indexmap::IndexSet;

pub(super) struct Layers<S> {
    reached: Reached<S>,
    /// How many states are left in this layer, and how many were found for the next.
    left: u64,
    found: u64,
}

enum Reached<S> {
    Hashed { states: IndexSet<S, foldhash::fast::RandomState>, taken: usize },
    Numbered(Bits),
}

/// What a census keeps of a state. Threads turn one into the other without holding the layers.
pub(super) enum Key<S> {
    State(S),
    Index(usize),
}

impl<S: State> Key<S> {
    /// If it `is_tested`, the index must lead back to the state.
    #[inline(always)]
    pub fn of(
        state: S,
        numbering: Option<&impl Numbering<S>>,
        is_tested: bool,
    ) -> Result<Self, SearchError> {
        let Some(numbering) = numbering else { return Ok(Self::State(state)) };
        let index = numbering.index(&state);
        if index >= numbering.count() || is_tested && numbering.state_at(index) != state {
            return Err(SearchError::misnumbered(state));
        }
        Ok(Self::Index(index))
    }

    #[inline(always)]
    pub fn into_state(self, numbering: Option<&impl Numbering<S>>) -> Option<S> {
        match self {
            Self::Index(index) => numbering.map(|numbering| numbering.state_at(index)),
            Self::State(state) => Some(state),
        }
    }
}

impl<S: State> Layers<S> {
    /// With the count of a numbering, it keeps bits.
    pub fn new(count: Option<usize>) -> Self {
        let hashed = || Reached::Hashed { states: IndexSet::default(), taken: 0 };
        let reached = count.map_or_else(hashed, |count| Reached::Numbered(Bits::new(count)));
        Self { reached, left: 0, found: 0 }
    }

    /// Puts a state in the next layer, if it is new.
    #[inline(always)]
    pub fn add(&mut self, key: Key<S>) {
        self.found += u64::from(match (&mut self.reached, key) {
            (Reached::Hashed { states, .. }, Key::State(state)) => states.insert(state),
            (Reached::Numbered(bits), Key::Index(index)) => bits.insert(index),
            _ => false,
        });
    }

    /// Goes on to the next layer, and gives its size.
    pub fn descend(&mut self) -> u64 {
        self.left = std::mem::take(&mut self.found);
        if let Reached::Numbered(bits) = &mut self.reached {
            bits.descend();
        }
        self.left
    }

    /// The next state of this layer.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Key<S>> {
        self.left = self.left.checked_sub(1)?;
        match &mut self.reached {
            Reached::Hashed { states, taken } => {
                *taken += 1;
                Some(Key::State(states[*taken - 1].clone()))
            }
            Reached::Numbered(bits) => bits.pop().map(Key::Index),
        }
    }

    pub fn bytes(&self, puzzle: &impl Moves<State = S>) -> usize {
        match &self.reached {
            Reached::Hashed { states, .. } => crate::study::space::bytes_of_set(puzzle, states),
            Reached::Numbered(bits) => bits.bytes(),
        }
    }
}
