//! What IDA* remembers of the states that it has been to.

use crate::model::{Cost, Moves, State};
use crate::search::{Limit, Limits};
use crate::store::Held;
use foldhash::quality::FixedState;
use std::hash::BuildHasher;

/// A larger table leaves the processor's cache, and costs more time than it saves.
const MAX_BYTES: usize = 4 << 20;

/// How many entries a state may take its place among.
const WAYS: usize = 4;

pub(super) trait Seen<S, C> {
    /// Whether the state is already searched from a way that is no dearer. If not, this way is noted.
    fn is_duplicate(&mut self, state: &S, g: C) -> bool;

    fn begin_round(&mut self) {}

    /// Settles how large it may grow, which is to a small part of the memory limit at most.
    fn fit(&mut self, _puzzle: &impl Moves<State = S>, _limits: &Limits<C>) -> Result<(), Limit> {
        Ok(())
    }

    fn held(&self, _puzzle: &impl Moves<State = S>) -> Held {
        Held::default()
    }
}

/// The textbook's IDA* remembers nothing.
impl<S, C> Seen<S, C> for () {
    #[inline(always)]
    fn is_duplicate(&mut self, _: &S, _: C) -> bool {
        false
    }
}

/// A transposition table. It may forget any state, which costs only time.
///
/// The least g of a state is kept from round to round, so later rounds search it from that g alone.
pub(super) struct Transpositions<S, C> {
    /// A power of two of them, which doubles while a quarter of the entries are taken.
    buckets: Vec<[Option<Entry<S, C>>; WAYS]>,
    max_buckets: usize,
    len: usize,
    round: u32,
}

struct Entry<S, C> {
    state: S,
    g: C,
    /// The last round that went to it with that g.
    round: u32,
}

impl<S: State, C: Cost> Transpositions<S, C> {
    pub fn new() -> Self {
        Self { buckets: empty_buckets(1), max_buckets: 1, len: 0, round: 0 }
    }

    /// The hash has a fixed seed, so that the counters are the same on every run.
    #[inline(always)]
    fn bucket(&mut self, state: &S) -> &mut [Option<Entry<S, C>>; WAYS] {
        let at = FixedState::default().hash_one(state) as usize & (self.buckets.len() - 1);
        &mut self.buckets[at]
    }

    /// A full bucket gives up its deepest state, which has the least search below it.
    #[inline(always)]
    fn insert(&mut self, entry: Entry<S, C>) {
        let bucket = self.bucket(&entry.state);
        let g = |at: usize| bucket[at].as_ref().map_or(C::MAX, |entry| entry.g);
        let deepest =
            (1..WAYS).fold(0, |deepest, at| if g(at) > g(deepest) { at } else { deepest });
        let was_empty = bucket[deepest].replace(entry).is_none();
        self.len += usize::from(was_empty);
    }

    #[cold]
    fn grow(&mut self) {
        let larger = empty_buckets(2 * self.buckets.len());
        let smaller = std::mem::replace(&mut self.buckets, larger);
        self.len = 0;
        smaller.into_iter().flatten().flatten().for_each(|entry| self.insert(entry));
    }
}

fn empty_buckets<T>(count: usize) -> Vec<[Option<T>; WAYS]> {
    std::iter::repeat_with(|| [const { None }; WAYS]).take(count).collect()
}

impl<S: State, C: Cost> Seen<S, C> for Transpositions<S, C> {
    #[inline(always)]
    fn is_duplicate(&mut self, state: &S, g: C) -> bool {
        if self.len >= self.buckets.len() && 2 * self.buckets.len() <= self.max_buckets {
            self.grow();
        }
        let round = self.round;
        match self.bucket(state).iter_mut().flatten().find(|entry| entry.state == *state) {
            Some(entry) if entry.g < g || entry.g == g && entry.round == round => return true,
            Some(entry) => (entry.g, entry.round) = (g, round),
            None => self.insert(Entry { state: state.clone(), g, round }),
        }
        false
    }

    fn begin_round(&mut self) {
        self.round += 1;
    }

    fn fit(&mut self, puzzle: &impl Moves<State = S>, limits: &Limits<C>) -> Result<(), Limit> {
        let (start, entry) = (puzzle.start(), size_of::<Option<Entry<S, C>>>());
        let owned = Held::owned_by(puzzle, 1, |_| &start).bytes;
        let entries = |memory: usize| (MAX_BYTES / entry).min(memory / 8 / (entry + owned));
        self.max_buckets = limits.choose_by_memory(entries)? / WAYS;
        Ok(())
    }

    fn held(&self, puzzle: &impl Moves<State = S>) -> Held {
        let sample = Vec::from_iter(self.buckets.iter().flatten().flatten().take(8));
        let owned =
            Held::owned_by(puzzle, self.len, |at| &sample[at * sample.len() / self.len].state);
        Held::new(self.len, size_of_val(&self.buckets[..])) + owned
    }
}
