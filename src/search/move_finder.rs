//! The move between two states, for a tracer.

use super::path::cheapest_move;
use crate::model::Moves;
use foldhash::HashMap;
use std::collections::hash_map::Entry;

/// A state with more moves than this has them indexed. Listing them again for each of its
/// successors would make a trace quadratic.
const FEW_MOVES: usize = 1000;

/// Past this many moves, the index begins afresh.
const MAX_INDEXED: usize = 1 << 21;

/// The first cheapest move to each successor of a state.
type Successors<P> = HashMap<<P as Moves>::State, (<P as Moves>::Move, <P as Moves>::Cost)>;

pub(crate) struct MoveFinder<P: Moves> {
    index: HashMap<P::State, Successors<P>>,
    indexed: usize,
    /// The last move that was found without the index.
    found: Option<P::Move>,
}

impl<P: Moves> MoveFinder<P> {
    pub fn new() -> Self {
        Self { index: HashMap::default(), indexed: 0, found: None }
    }

    /// The first cheapest move. A leap has no single move.
    pub fn find(&mut self, puzzle: &P, from: &P::State, to: &P::State) -> Option<&P::Move> {
        if !self.index.contains_key(from) {
            let (cheapest, count) = cheapest_move(puzzle, from, to);
            self.found = cheapest.map(|(step, ..)| step);
            if count <= FEW_MOVES {
                return self.found.as_ref();
            }
            if self.indexed > MAX_INDEXED {
                *self = Self::new();
            }
            self.indexed += count;
            self.index.insert(from.clone(), successors(puzzle, from));
        }
        self.index[from].get(to).map(|(step, _)| step)
    }
}

fn successors<P: Moves>(puzzle: &P, from: &P::State) -> Successors<P> {
    let mut successors = Successors::<P>::default();
    puzzle.moves(from, |step, next, cost| match successors.entry(next) {
        Entry::Occupied(earlier) if earlier.get().1 <= cost => {}
        entry => drop(entry.insert_entry((step, cost))),
    });
    successors
}
