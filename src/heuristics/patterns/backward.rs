//! Dijkstra's algorithm backwards from the goals, over keys.
//!
//! A search's table would hold a cost and a parent for each key. This keeps two bits, and real
//! states only while they wait.

use super::keys::{Key, Places};
use super::tables::Table;
use crate::algorithms::backward_test::test_moves_from;
use crate::model::costs::is_valid;
use crate::model::{Cost, Moves, Reversible, State};
use crate::search::{Halt, Limit, Limits, SearchError, check_moves, is_sampled, lead_alike, name};
use crate::store::{Held, can_allocate, is_memory_short, prefetch, push};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// The successors of this many states are looked up together, so that their cache misses overlap.
const BATCH: usize = 64;

/// A key has had a state put in a layer, and has been given its cost.
const QUEUED: u8 = 1;
const SETTLED: u8 = 2;

pub(super) fn search<P: Reversible, K: Key<P::State, P::Cost>, Stored: Key<P::State, P::Cost>>(
    puzzle: &P,
    key: &K,
    stored: &Stored,
    limits: &Limits<P::Cost>,
) -> Result<Stored::Table, Halt> {
    let (watch, progress) = (limits.watch(), limits.begin_progress("building a pattern database"));
    let check = |bytes| watch.check(bytes).map_err(|limit| limits.halt(limit));
    // Tables that are too large are refused before any work.
    let bytes = stored.count().saturating_add(key.count() / 4);
    check(bytes)?;
    let table = can_allocate(bytes).then(|| Stored::Table::new(stored.count())).flatten();
    let mut table = table.ok_or_else(|| limits.halt(Limit::Memory))?;
    let mut open = Open::new(key);
    let (mut found, mut settled, mut batches) = (Vec::new(), 0, 0_u64);
    puzzle.goals(|goal| found.push((goal, P::Cost::ZERO)));
    open.add(P::Cost::ZERO, &mut found)?;
    found = Vec::new();

    while let Some((Ordered(cost), layer)) = open.layers.pop_first() {
        open.waiting -= layer.len();
        let mut reported = settled;
        for batch in layer.chunks(BATCH) {
            batch.iter().for_each(|state| open.prefetch(state));
            for state in batch {
                if !open.settle(state)? {
                    continue;
                } else if !table.record(stored.of(state), cost) {
                    return Err(SearchError::KeyOutOfRange(name(state)).into());
                } else if is_sampled(settled) {
                    test_near(puzzle, state, key, stored)?;
                }
                settled += 1;
                puzzle.moves_into(state, |from, step| found.push((from, step)));
            }
            check_moves(puzzle)?;
            open.add(cost, &mut found)?;

            batches += 1;
            if batches < 64 || batches.is_multiple_of(16) {
                check(table.held() + open.bytes(puzzle, &layer))?;
                progress(settled - std::mem::replace(&mut reported, settled));
            }
            if batches.is_multiple_of(4096) && is_memory_short() {
                return Err(limits.halt(Limit::Memory));
            }
        }
        progress(settled - reported);
    }
    Ok(table)
}

/// The states that wait, and what is known of each key.
struct Open<'k, S, C, K: Key<S, C>> {
    key: &'k K,
    places: K::Places,
    /// Two bits for each place.
    marks: Vec<u8>,
    layers: BTreeMap<Ordered<C>, Vec<S>>,
    waiting: usize,
    /// The dearest move by which any state has been queued.
    dearest: C,
    /// Room for the places of a batch.
    looked_up: Vec<usize>,
}

impl<'k, S: State, C: Cost, K: Key<S, C>> Open<'k, S, C, K> {
    fn new(key: &'k K) -> Self {
        let (places, layers, looked_up) = Default::default();
        let marks = vec![0; key.count().div_ceil(4)];
        Self { key, places, marks, layers, waiting: 0, dearest: C::ZERO, looked_up }
    }

    #[inline(always)]
    fn place(&mut self, state: &S) -> Result<usize, SearchError> {
        let place = self.places.place(self.key.of(state), self.key.count());
        let place = place.ok_or_else(|| SearchError::KeyOutOfRange(name(state)))?;
        if place / 4 == self.marks.len() {
            self.marks.push(0);
        }
        Ok(place)
    }

    /// Sets a mark, and returns those that the place had.
    #[inline(always)]
    fn mark(&mut self, place: usize, mark: u8) -> u8 {
        let (byte, shift) = (&mut self.marks[place / 4], place % 4 * 2);
        std::mem::replace(byte, *byte | mark << shift) >> shift & (QUEUED | SETTLED)
    }

    #[inline(always)]
    fn prefetch(&mut self, state: &S) {
        if self.key.count() > 0
            && let Ok(place) = self.place(state)
        {
            prefetch(&self.marks, place / 4);
        }
    }

    /// Whether it is the first state with its key to leave a layer.
    #[inline(always)]
    fn settle(&mut self, state: &S) -> Result<bool, SearchError> {
        let place = self.place(state)?;
        Ok(self.mark(place, SETTLED) & SETTLED == 0)
    }

    /// Queues states that are each a move before one that costs `base`.
    #[inline(always)]
    fn add(&mut self, base: C, found: &mut Vec<(S, C)>) -> Result<(), SearchError> {
        let mut places = std::mem::take(&mut self.looked_up);
        for (state, _) in &*found {
            let place = self.place(state)?;
            prefetch(&self.marks, place / 4);
            places.push(place);
        }
        for ((state, step), place) in found.drain(..).zip(places.drain(..)) {
            if !is_valid(step) {
                return Err(SearchError::invalid_cost(step));
            }
            // No earlier way to the key can be dearer than one by the dearest move.
            let marks = self.mark(place, QUEUED);
            if marks == 0 || marks == QUEUED && step < self.dearest {
                self.dearest = if step > self.dearest { step } else { self.dearest };
                let cost = base.checked_add(step).filter(|&cost| cost < C::MAX);
                let cost = cost.ok_or(SearchError::CostOverflow)?;
                push(self.layers.entry(Ordered(cost)).or_default(), state);
                self.waiting += 1;
            }
        }
        self.looked_up = places;
        Ok(())
    }

    /// With `layer`, which is being expanded.
    fn bytes(&self, puzzle: &impl Moves<State = S>, layer: &[S]) -> usize {
        let states = self.waiting + layer.len();
        let owned = Held::owned_by(puzzle, states, |at| &layer[at % layer.len()]).bytes;
        let layers = self.layers.len() * 64 * size_of::<S>();
        self.marks.len() + self.places.bytes() + states * size_of::<S>() + owned + layers
    }
}

/// A cost that is known not to be NaN.
#[derive(PartialEq)]
struct Ordered<C>(C);

impl<C: Cost> Eq for Ordered<C> {}

impl<C: Cost> Ord for Ordered<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl<C: Cost> PartialOrd for Ordered<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Tests the key on the states up to two moves before `state` that share it.
#[inline(never)]
fn test_near<P: Reversible>(
    puzzle: &P,
    state: &P::State,
    key: &impl Key<P::State, P::Cost>,
    stored: &impl Key<P::State, P::Cost>,
) -> Result<(), SearchError> {
    const MAX_MOVES: usize = 32;
    const MAX_TWINS: usize = 8;
    if !P::IS_TESTED {
        test_moves_from(puzzle, state)?;
    }
    let before = |to: &P::State| {
        let mut moves = Vec::new();
        puzzle.moves_into(to, |from, cost| moves.push((from, cost)));
        moves
    };
    let states_before = |to: &P::State| before(to).into_iter().take(MAX_MOVES).map(|it| it.0);
    let near = Vec::from_iter(states_before(state));
    let near = near.iter().cloned().chain(near.iter().flat_map(states_before));
    let own = key.of(state);
    for twin in near.filter(|other| other != state && key.of(other) == own).take(MAX_TWINS) {
        let is_sound = have_alike_predecessors(&before, &|state| key.of(state), state, &twin);
        if !is_sound || stored.of(state) != stored.of(&twin) {
            return Err(SearchError::WrongPatternKey { state: name(state), other: name(&twin) });
        }
    }
    Ok(())
}

/// Whether two states with one key keep the promise of a pattern database.
pub(crate) fn have_alike_predecessors<S, K: State, C: Cost>(
    before: &dyn Fn(&S) -> Vec<(S, C)>,
    key: &dyn Fn(&S) -> K,
    one: &S,
    other: &S,
) -> bool {
    let keys = |to| before(to).into_iter().map(|(from, cost)| (key(&from), cost)).collect();
    lead_alike(&key(one), [one, other].map(keys))
}
