//! Counting states by depth, keeping neither paths nor edges.

mod bits;
mod layers;

use crate::solver::{is_sampled, starts};
use crate::threads::{lock, on_threads};
use crate::{Cost, Halt, Limit, Limits, Moves, Numbering, SearchError, Watch};
use layers::{Key, Layers};
use std::sync::Mutex;

/// How many successors a thread gathers before it records them and checks the limits.
const BATCH: usize = 256;

/// The same where threads share a layer, which is enough to make waiting for the lock rare.
const SHARED_BATCH: usize = 1 << 15;

/// A layer with fewer states than this is left to one thread.
const SHARED_LAYER: u64 = 1 << 14;

/// How many states lie at each number of moves from the nearest start.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The count at each depth, from 0. Each is complete, even if the census was stopped.
    pub depths: Vec<u64>,
    /// The limit that ended it before the states ran out, if any did.
    pub stopped: Option<Limit>,
    /// The most memory that it held.
    pub bytes: usize,
}

impl Census {
    /// The sum over all depths.
    pub fn states(&self) -> u64 {
        self.depths.iter().sum()
    }
}

/// Counts the reachable states, going on through goals. A numbered space takes at most three bits
/// a state, and a [`symmetric`](crate::symmetric) one is counted by its classes. Costs play no part: [`Limits::max_cost()`] limits the depth.
///
/// ```
/// let ring = fewest::from_fn(0, |&n| [((), (n + 1) % 4, 1), ((), (n + 3) % 4, 1)], |_| false);
/// assert_eq!(fewest::study::census(&ring, &fewest::Limits::new())?.depths, [1, 2, 1]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn census<P: Moves>(puzzle: &P, limits: &Limits<P::Cost>) -> Result<Census, SearchError> {
    count(puzzle, limits, |work, _| work.expand_layer(BATCH))
}

/// The same [`census`] on up to `threads` threads.
///
/// They work out moves side by side, and take turns to record the states. So it gains most where
/// moves or a numbering are slow, and little from more than four threads. A depth with fewer than
/// 16,000 states is left to one.
pub fn threaded_census<P: Moves<State: Send> + Sync>(
    puzzle: &P,
    limits: &Limits<P::Cost>,
    threads: usize,
) -> Result<Census, SearchError> {
    let gathered = threads.saturating_mul(2 * SHARED_BATCH * size_of::<Key<P::State>>());
    let may_share = threads > 1 && gathered <= limits.max_memory / 4;
    count(puzzle, limits, |work, size| {
        if !may_share || size < SHARED_LAYER {
            return work.expand_layer(BATCH);
        }
        let outcome = Mutex::new(Ok(()));
        on_threads(threads, || {
            if let Err(halt) = work.expand_layer(SHARED_BATCH) {
                *lock(&outcome) = Err(halt);
            }
        });
        lock(&outcome).clone()
    })
}

/// `expand_layer` is given the work and the size of its layer.
fn count<P: Moves>(
    puzzle: &P,
    limits: &Limits<P::Cost>,
    expand_layer: impl Fn(&Work<'_, P>, u64) -> Result<(), Halt>,
) -> Result<Census, SearchError> {
    crate::search::test_first_classes(puzzle)?;
    let numbering = puzzle.numbering().filter(|it| it.count() / 8 * 3 <= limits.max_memory);
    let mut layers = Layers::new(numbering.as_ref().map(Numbering::count));
    for start in starts(puzzle) {
        layers.add(Key::of(start, numbering.as_ref(), true)?);
    }
    let shared = Mutex::new(Shared { layers, expanded: 0, bytes: 0 });
    let work = Work { puzzle, is_numbered: numbering.is_some(), watch: limits.watch(), shared };
    let (mut depths, mut states) = (Vec::new(), 0);
    let ending = loop {
        let size = lock(&work.shared).layers.descend();
        if size == 0 {
            break Ok(());
        } else if limits.max_cost.is_some_and(|max| depths.len() as f64 > max.to_f64()) {
            break Err(Limit::Cost.into());
        }
        depths.push(size);
        states += size;
        if limits.max_expanded.is_some_and(|most| states > most) {
            break Err(Limit::Expanded.into());
        }
        match expand_layer(&work, size) {
            Ok(()) => {}
            Err(Halt::Limit(limit)) => break Err(limits.halt(limit)),
            Err(error) => break Err(error),
        }
    };
    Ok(Census { depths, stopped: Halt::limit_of(ending)?, bytes: lock(&work.shared).bytes })
}

struct Work<'a, P: Moves> {
    puzzle: &'a P,
    is_numbered: bool,
    watch: Watch,
    shared: Mutex<Shared<P::State>>,
}

struct Shared<S> {
    layers: Layers<S>,
    expanded: u64,
    bytes: usize,
}

impl<P: Moves> Work<'_, P> {
    /// One thread's part of a layer. What stops one thread soon stops the others too.
    fn expand_layer(&self, batch: usize) -> Result<(), Halt> {
        let numbering = self.puzzle.numbering().filter(|_| self.is_numbered);
        let (numbering, mut share, mut gathered) = (numbering.as_ref(), Vec::new(), Vec::new());
        loop {
            let first = {
                let mut shared = lock(&self.shared);
                share.extend(std::iter::from_fn(|| shared.layers.pop()).take(batch / 4));
                let expanded = shared.expanded + share.len() as u64;
                std::mem::replace(&mut shared.expanded, expanded)
            };
            if share.is_empty() {
                return self.record(&mut gathered);
            }
            let states = share.drain(..).filter_map(|key| key.into_state(numbering));
            for (number, state) in (first..).zip(states) {
                let mut outcome =
                    if number % 64 == 0 { self.watch.check(0).map_err(Halt::from) } else { Ok(()) };
                self.puzzle.moves(&state, |_, next, _| {
                    match Key::of(next, numbering, is_sampled(number)) {
                        _ if outcome.is_err() => {}
                        Err(error) => outcome = Err(error.into()),
                        Ok(key) => {
                            gathered.push(key);
                            if gathered.len() >= batch {
                                outcome = self.record(&mut gathered);
                            }
                        }
                    }
                });
                if self.puzzle.has_failed() {
                    return Err(SearchError::MovesFailed.into());
                }
                outcome?;
            }
        }
    }

    fn record(&self, gathered: &mut Vec<Key<P::State>>) -> Result<(), Halt> {
        let mut shared = lock(&self.shared);
        gathered.drain(..).for_each(|key| shared.layers.add(key));
        shared.bytes = shared.bytes.max(shared.layers.bytes(self.puzzle));
        Ok(self.watch.check(shared.bytes)?)
    }
}
