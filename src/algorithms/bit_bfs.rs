//! Breadth-first search on 64 states at a time.

use super::bfs::bfs;
use super::fallback::Fallback;
use super::words::{Group, Words};
use crate::model::{Cost, Numbering, WordMoves, checked_index};
use crate::search::{Arrival, Context, Halt, LowerBound, Saturating, Score, SearchError, Solver};
use crate::search::{Source, Step, Waiting, check_moves, is_sampled};
use crate::store::{Held, MAX_STATES, StoreOf};
use std::collections::HashSet;

/// How many groups are fetched together. A queue that is shorter is in the cache anyway.
const LOOK_AHEAD: usize = 64;

/// [Breadth-first search on words of states](crate::Search::bit_bfs).
#[inline]
pub fn bit_bfs<P: WordMoves>() -> impl Solver<P> {
    // Words keep no costs, and need a numbering whose bits fit in the memory.
    Fallback::new(BitBfs::default(), |cx: &Context<'_, P>| {
        let bytes = cx.puzzle().numbering().map(|numbering| numbering.count() / 8);
        let fits = |memory: usize| bytes.is_some_and(|bytes| bytes <= (memory / 2).min(MAX_STATES));
        Ok((cx.limits().max_cost.is_some() || !cx.limits().choose_by_memory(fits)?).then(bfs))
    })
}

/// The queue is the groups that have not been taken.
#[derive(Default)]
struct BitBfs {
    words: Words,
    taken: usize,
    /// The depth of the deepest layer, which is the one being filled.
    depth: u32,
    /// The first goals that were reached: their group, and their bits.
    goals: Option<(usize, u64)>,
}

impl<P: WordMoves> Solver<P> for BitBfs {
    #[inline]
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        let numbering = cx.puzzle().numbering().ok_or(SearchError::NotNumbered)?;
        self.words = Words::new(numbering.count());
        for start in cx.starts() {
            let index =
                checked_index(&numbering, &start).ok_or_else(|| SearchError::misnumbered(start))?;
            self.add(cx.puzzle(), index / 64, 1 << (index % 64), Group::NO_PARENT);
        }
        cx.note_frontier(self.words.states);
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        _: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let numbering = puzzle.numbering().ok_or(SearchError::NotNumbered)?;
        while self.goals.is_none() && cx.has_time() {
            let Some(&group) = self.words.groups.get(self.taken) else {
                return Ok(Step::Exhausted);
            };
            if self.taken == self.words.deepest {
                (self.words.deepest, self.depth) = (self.words.groups.len(), self.depth + 1);
            }
            if self.taken.is_multiple_of(LOOK_AHEAD) {
                self.look_ahead(puzzle);
            }
            if is_sampled(self.taken as u64) {
                test_numbering(puzzle, &numbering, group)?;
            }
            if !cx.count_expansions(group.bits.count_ones().into()) {
                self.expand_one_by_one(cx, &numbering, group)?;
            }
            let (parent, mut generated) = (self.taken as u32, 0);
            self.taken += 1;
            puzzle.word_moves(
                group.word as usize,
                group.bits,
                #[inline(always)]
                |word, bits| {
                    generated += u64::from(bits.count_ones());
                    self.add(puzzle, word, bits, parent);
                },
            );
            check_moves(puzzle)?;
            if self.words.is_out_of_range {
                return Err(SearchError::IndexOutOfRange.into());
            }
            cx.stats_mut().generated += generated;
            cx.note_frontier(self.words.states - cx.stats().expanded as usize);
        }
        let Some((group, bits)) = self.goals else { return Ok(Step::Continue) };
        Ok(Step::Solved(self.path_to(puzzle, &numbering, group, bits)?))
    }

    #[inline]
    fn held(&self, _: &P) -> Held {
        self.words.held()
    }

    fn closest(&self, puzzle: &P, _: &StoreOf<P>) -> Option<Vec<P::State>> {
        let last = self.taken.saturating_sub(1);
        self.path_to(puzzle, &puzzle.numbering()?, last, self.words.groups.get(last)?.bits).ok()
    }

    fn lower_bound(&self, _: &P, _: &StoreOf<P>) -> Option<LowerBound<P::Cost>> {
        Some(LowerBound::Moves(self.depth as usize))
    }

    fn frontier(&self, puzzle: &P, _: &StoreOf<P>, most: usize) -> Vec<Waiting<P::State, P::Cost>> {
        let Some(numbering) = &puzzle.numbering() else { return Vec::new() };
        let groups = self.words.groups.iter().enumerate().skip(self.taken);
        let waiting = groups.flat_map(|(at, group)| {
            let depth = self.depth - u32::from(at < self.words.deepest);
            let score = Score::blind(P::Cost::floor_of(depth.into()));
            group.indices().map(move |index| Waiting::new(numbering.state_at(index), score))
        });
        waiting.take(most).collect()
    }
}

impl BitBfs {
    #[inline(always)]
    fn add(&mut self, puzzle: &impl WordMoves, word: usize, bits: u64, parent: u32) {
        let Some((group, new)) = self.words.add(word, bits, parent) else { return };
        let goals = puzzle.word_goals(word, new);
        if goals != 0 && self.goals.is_none() {
            self.goals = Some((group, goals));
        }
    }

    /// Fetches what the next groups will need all together, so that the cache misses overlap.
    #[inline(always)]
    fn look_ahead(&self, puzzle: &impl WordMoves) {
        for group in self.words.groups.get(self.taken..self.taken + LOOK_AHEAD).unwrap_or_default()
        {
            self.words.prefetch(group.word as usize);
            puzzle.prefetch_word(group.word as usize);
        }
    }

    /// Shows a limit, an observer or a tracer each state of the next group. These moves are left
    /// out of the counters, since the word is then moved as usual.
    #[cold]
    fn expand_one_by_one<P: WordMoves>(
        &self,
        cx: &mut Context<'_, P>,
        numbering: &impl Numbering<P::State>,
        group: Group,
    ) -> Result<(), Halt> {
        let (g, mut new) = (P::Cost::floor_of((self.depth - 1).into()), HashSet::new());
        let generated = cx.stats().generated;
        let result = group.indices().try_for_each(|index| {
            let parent = self.parent_of(cx.puzzle(), numbering, self.taken, index)?;
            let parent = parent.map(|(_, index)| numbering.state_at(index));
            let from = Source { state: &numbering.state_at(index), parent: parent.as_ref(), g };
            cx.expand(&Saturating, from, |next, _| {
                let index = numbering.index(&next);
                let is_new = !self.words.has(index) && new.insert(index);
                Ok(if is_new { Arrival::New } else { Arrival::Duplicate })
            })
        });
        cx.stats_mut().generated = generated;
        result
    }

    /// The states from a start to the lowest of `bits` in a group.
    fn path_to<P: WordMoves>(
        &self,
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
        group: usize,
        bits: u64,
    ) -> Result<Vec<P::State>, SearchError> {
        let mut states = Vec::with_capacity(self.depth as usize + 1);
        let last = Group { bits, ..self.words.groups[group] }.indices().next();
        let mut next = last.map(|index| (group, index));
        while let Some((group, index)) = next {
            states.push(numbering.state_at(index));
            next = self.parent_of(puzzle, numbering, group, index)?;
        }
        states.reverse();
        Ok(states)
    }

    /// The group and the index of the state that first reached this one, unless it is a start.
    /// No state has a stored parent, so words are moved again to see which of them gets here.
    #[inline]
    fn parent_of<P: WordMoves>(
        &self,
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
        group: usize,
        index: usize,
    ) -> Result<Option<(usize, usize)>, SearchError> {
        let (groups, first) = (&self.words.groups, self.words.groups[group].parent);
        if first == Group::NO_PARENT {
            return Ok(None);
        }
        let reaches = |word: u32, bits| {
            let mut reached = 0;
            puzzle.word_moves(word as usize, bits, |to, bits| {
                reached |= if to == index / 64 { bits } else { 0 }
            });
            reached >> (index % 64) & 1 == 1
        };
        let leads_here = |&from: &usize| {
            let mut is_reached = false;
            puzzle.moves(&numbering.state_at(from), |_, to, _| {
                is_reached |= numbering.index(&to) == index;
            });
            is_reached
        };
        for (at, &group) in groups[..group].iter().enumerate().skip(first as usize) {
            // The first group is so often the one that it is not worth moving as a word.
            if (at == first as usize || reaches(group.word, group.bits))
                && let Some(from) = group.indices_nearest_below(index).find(leads_here)
            {
                return Ok(Some((at, from)));
            }
        }
        Err(SearchError::UnplayablePath)
    }
}

/// Tests the numbering on the successors of one of a group's states.
#[inline(always)]
fn test_numbering<P: WordMoves>(
    puzzle: &P,
    numbering: &impl Numbering<P::State>,
    group: Group,
) -> Result<(), SearchError> {
    let (first, mut wrong) =
        (64 * group.word as usize + group.bits.trailing_zeros() as usize, None);
    puzzle.moves(&numbering.state_at(first), |_, next, _| {
        if numbering.state_at(numbering.index(&next)) != next {
            wrong = Some(next);
        }
    });
    wrong.map_or(Ok(()), |state| Err(SearchError::misnumbered(state)))
}
