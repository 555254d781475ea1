//! Counting states by depth, keeping neither paths nor edges.

use crate::model::{Cost, Moves, Numbering, State};
use crate::search::store::{Arena, NumberTable, bytes_of, push};
use crate::search::watch::{Held, Watch};
use crate::search::{Limit, Limits, SearchError, Unobserved};
use std::mem::take;

/// How many states lie at each number of moves from the start.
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
/// a state. Costs play no part: [`Limits::max_cost`] limits the depth.
///
/// ```
/// let ring = fewest::from_fn(0, |&n| [((), (n + 1) % 4, 1), ((), (n + 3) % 4, 1)], |_| false);
/// assert_eq!(fewest::study::census(&ring, &fewest::Limits::new())?.depths, [1, 2, 1]);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn census<P: Moves>(puzzle: &P, limits: &Limits<P::Cost>) -> Result<Census, SearchError> {
    match puzzle.numbering().filter(|numbering| numbering.count() / 8 * 3 <= limits.max_memory) {
        Some(numbering) => {
            let mut reached = NumberTable::default();
            reached.resize(numbering.count().div_ceil(64), limits.max_memory);
            let (current, next) = (Layer::default(), Layer::default());
            count(
                puzzle,
                NumberedLayers { numbering, reached, current, next, out_of_range: false },
                limits,
            )
        }
        None => count(puzzle, HashedLayers { reached: Arena::default(), taken: 0, end: 0 }, limits),
    }
}

fn count<P: Moves>(
    puzzle: &P,
    mut layers: impl Layers<P::State>,
    limits: &Limits<P::Cost>,
) -> Result<Census, SearchError> {
    let mut observer = Unobserved;
    let mut watch = Watch::new(limits, &mut observer);
    let mut depths = Vec::new();
    let mut found = u64::from(layers.add(puzzle.start()));
    let stopped = 'census: loop {
        layers.check()?;
        if found == 0 {
            break None;
        } else if limits.max_cost.is_some_and(|max| depths.len() as f64 > max.to_f64()) {
            break Some(Limit::Cost);
        }
        depths.push(take(&mut found));
        layers.descend();
        while let Some(state) = layers.take() {
            if let Err(limit) = watch.admit(&state, 0, || layers.held()) {
                break 'census Some(limit);
            }
            puzzle.moves(&state, |_, to, _| found += u64::from(layers.add(to)));
        }
    };
    watch.note(layers.held());
    Ok(Census { depths, stopped, bytes: watch.stats.bytes })
}

/// The states reached, the layer being expanded, and the one after it.
trait Layers<S> {
    /// Puts a new state in the next layer, and says whether it was new.
    fn add(&mut self, state: S) -> bool;
    fn take(&mut self) -> Option<S>;
    fn descend(&mut self);
    fn held(&self) -> Held;
    fn check(&self) -> Result<(), SearchError> {
        Ok(())
    }
}

struct HashedLayers<S> {
    reached: Arena<S, ()>,
    taken: usize,
    end: usize,
}

impl<S: State> Layers<S> for HashedLayers<S> {
    fn add(&mut self, state: S) -> bool {
        let known = self.reached.nodes.len();
        self.reached.offer(state, ());
        self.reached.settle(|_, _, _| {});
        self.reached.nodes.len() > known
    }

    fn take(&mut self) -> Option<S> {
        let (state, ()) = self.reached.nodes[..self.end].get(self.taken)?;
        self.taken += 1;
        Some(state.clone())
    }

    fn descend(&mut self) {
        self.end = self.reached.nodes.len();
    }

    fn held(&self) -> Held {
        Held { states: self.reached.nodes.len(), bytes: self.reached.bytes() }
    }
}

struct NumberedLayers<N> {
    numbering: N,
    /// A bit for each state.
    reached: NumberTable<u64>,
    current: Layer,
    next: Layer,
    out_of_range: bool,
}

impl<S, N: Numbering<S>> Layers<S> for NumberedLayers<N> {
    #[inline]
    fn add(&mut self, state: S) -> bool {
        let (index, count) = (self.numbering.index(&state), self.numbering.count());
        self.out_of_range |= index >= count;
        let (word, bit) = (self.reached.get(index / 64), 1 << (index % 64));
        let new = index < count && word & bit == 0;
        if new {
            self.reached.replace(index / 64, word | bit);
            self.next.insert(index, count);
        }
        new
    }

    #[inline]
    fn take(&mut self) -> Option<S> {
        self.current.pop().map(|index| self.numbering.state_at(index))
    }

    fn descend(&mut self) {
        self.current.bits = Vec::new();
        std::mem::swap(&mut self.current, &mut self.next);
    }

    fn held(&self) -> Held {
        // No state has a node here, so there is no limit on how many there are.
        Held { states: 0, bytes: self.reached.bytes() + self.current.bytes() + self.next.bytes() }
    }

    fn check(&self) -> Result<(), SearchError> {
        if self.out_of_range { Err(SearchError::IndexOutOfRange) } else { Ok(()) }
    }
}

/// A list while it is small, so that a deep, thin space is not scanned at every depth; then bits.
#[derive(Default)]
struct Layer {
    list: Vec<usize>,
    bits: Vec<u64>,
}

impl Layer {
    #[inline]
    fn insert(&mut self, index: usize, count: usize) {
        if let Some(word) = self.bits.get_mut(index / 64) {
            return *word |= 1 << (index % 64);
        }
        push(&mut self.list, index);
        if self.list.len() > count / 1024 + 1024 {
            self.bits = vec![0; count.div_ceil(64)];
            take(&mut self.list).into_iter().for_each(|at| self.bits[at / 64] |= 1 << (at % 64));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        while self.bits.pop_if(|word| *word == 0).is_some() {}
        let Some(word) = self.bits.last_mut() else { return self.list.pop() };
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some((self.bits.len() - 1) * 64 + bit)
    }

    fn bytes(&self) -> usize {
        bytes_of(&self.list) + bytes_of(&self.bits)
    }
}
