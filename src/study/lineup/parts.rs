//! A puzzle's optional traits, behind pointers, so that code which has only `Moves` can call them.

#![allow(clippy::type_complexity, reason = "each is the signature of a trait's method")]

use super::heuristic::SharedEstimator;
use crate::picture::{Drawn, Scene, Spot};
use crate::solver::{Solver, threaded_ida};
use crate::study::census::{Census, threaded_census};
use crate::{Limits, Moves, Reversible, SearchError, State, WordMoves};
use indexmap::IndexSet;
use std::cell::RefCell;
use std::rc::Rc;

/// A figure of a state.
pub(crate) type Variable<'p, S> = Rc<dyn Fn(&S) -> f64 + 'p>;

/// It makes a function that numbers the keys of states in the order in which it meets them.
pub(crate) type PatternKey<'p, S> = Box<dyn Fn() -> Box<dyn Fn(&S) -> usize + 'p> + 'p>;

pub(crate) fn pattern_key<'p, S: 'p, K: State + 'p>(
    key: impl Fn(&S) -> K + 'p,
) -> PatternKey<'p, S> {
    let key = Rc::new(key);
    Box::new(move || {
        let (key, met) = (key.clone(), RefCell::new(IndexSet::new()));
        Box::new(move |state| met.borrow_mut().insert_full(key(state)).0)
    })
}

pub(crate) struct Backward<P: Moves> {
    pub goals: fn(&P, &mut dyn FnMut(P::State)),
    pub moves_into: fn(&P, &P::State, &mut dyn FnMut(P::State, P::Cost)),
}

impl<P: Reversible> Backward<P> {
    pub fn new() -> Self {
        Self {
            goals: |puzzle, emit| puzzle.goals(emit),
            moves_into: |puzzle, to, emit| puzzle.moves_into(to, emit),
        }
    }
}

pub(crate) struct ByWords<P> {
    pub moves: fn(&P, usize, u64, &mut dyn FnMut(usize, u64)),
    pub goals: fn(&P, usize, u64) -> u64,
}

impl<P: WordMoves> ByWords<P> {
    pub fn new() -> Self {
        Self {
            moves: |puzzle, word, bits, emit| puzzle.word_moves(word, bits, emit),
            goals: P::word_goals,
        }
    }
}

pub(crate) struct Drawing<P: Moves> {
    pub scene: fn(&P) -> Option<Scene>,
    pub scene_at: fn(&P, &P::State) -> Option<Scene>,
    pub spot: fn(&P, &P::State) -> Option<Spot>,
    pub node: fn(&P, &P::State) -> Option<usize>,
    pub via: fn(&P, &P::State, &P::Move) -> Vec<Spot>,
}

impl<P: Drawn> Drawing<P> {
    pub fn new() -> Self {
        Self { scene: P::scene, scene_at: P::scene_at, spot: P::spot, node: P::node, via: P::via }
    }
}

/// The work that can take a number of threads.
pub(crate) struct Threaded<'p, P: Moves> {
    pub ida: fn(SharedEstimator<'p, P>, usize) -> Box<dyn Solver<P> + 'p>,
    pub census: fn(&P, &Limits<P::Cost>, usize) -> Result<Census, SearchError>,
}

impl<'p, P: Moves<State: Send + Sync> + Sync + 'p> Threaded<'p, P> {
    pub fn new() -> Self {
        Self {
            ida: |estimate, threads| {
                Box::new(threaded_ida(move |_: &P, state: &P::State| estimate(state), threads))
            },
            census: threaded_census,
        }
    }
}
