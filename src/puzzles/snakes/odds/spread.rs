//! Where a game may be after some turns.

use super::chain::{Chain, Transition};
use super::limits::NEGLIGIBLE;
use crate::Limit;
use std::ops::Range;

/// A chain of up to this many states is quick enough to keep even its faintest chances.
const FEW_STATES: usize = 2000;

/// The most multiplications, and how many come between two looks at the limits.
const MAX_WORK: u64 = 8_000_000_000;
const POLLED_WORK: u64 = 1 << 14;

/// The chance of each state, pushed through the chain a turn at a time.
///
/// Only a window of the states is gone through. On a long board with short jumps, its width grows
/// as the square root of the turns.
pub(super) struct Spread<'a> {
    chain: &'a Chain,
    /// They are 0 outside `window`.
    chances: Vec<f64>,
    window: Range<usize>,
    /// All 0 between turns.
    next: Vec<f64>,
    /// A chance too small to show in any figure.
    faint: f64,
    /// How many states have been gone through, times their throws.
    work: u64,
}

impl<'a> Spread<'a> {
    /// `longest` is the greatest mean of the turns that are left from any state.
    pub fn new(chain: &'a Chain, start: usize, longest: f64) -> Self {
        let (mut chances, next) = (vec![0.0; chain.states() + 2], vec![0.0; chain.states() + 2]);
        chances[start] = 1.0;
        let faint = (1e-22 / longest).max(NEGLIGIBLE);
        Self { chain, chances, window: start..start + 1, next, faint, work: 0 }
    }

    pub fn chances(&self) -> &[f64] {
        &self.chances[..self.chain.states()]
    }

    /// The chance that the game goes on, and can still be finished.
    pub fn playing(&self) -> f64 {
        self.chances[self.window.clone()].iter().sum()
    }

    /// Chances below this are dropped from the window's edges.
    pub fn cutoff(&self) -> f64 {
        if self.chain.states() <= FEW_STATES { NEGLIGIBLE } else { self.faint }
    }

    /// Returns the chances of finishing on this turn, and of being trapped. It is `None` once
    /// too much work has been done in all.
    #[inline]
    pub fn take_turn(
        &mut self,
        check: &dyn Fn() -> Result<(), Limit>,
    ) -> Result<Option<(f64, f64)>, Limit> {
        let (chain, mut reached) = (self.chain, self.window.clone());
        while !self.window.is_empty() {
            for state in self.window.clone() {
                let here = std::mem::take(&mut self.chances[state]);
                if here > NEGLIGIBLE {
                    for Transition { to, chance, ends_turn } in chain.throws(state) {
                        let sums = if ends_turn { &mut self.next } else { &mut self.chances };
                        sums[to] += here * chance;
                    }
                }
            }
            let ((back, forward), done) = (chain.reach, self.work);
            self.work += (self.window.len() * chain.rolls.len() + back + forward) as u64;
            self.window.start = self.window.start.saturating_sub(back);
            self.window.end = chain.states().min(self.window.end + forward);
            reached = reached.start.min(self.window.start)..reached.end.max(self.window.end);
            // What is left has thrown the face that gives another throw.
            self.trim(self.faint);
            if self.work > MAX_WORK {
                return Ok(None);
            } else if self.work / POLLED_WORK > done / POLLED_WORK {
                check()?;
            }
        }
        std::mem::swap(&mut self.chances, &mut self.next);
        self.window = reached;
        self.trim(self.cutoff());
        let mut take = |state: usize| std::mem::take(&mut self.chances[state]);
        Ok(Some((take(chain.finished()), take(chain.trapped()))))
    }

    fn trim(&mut self, cutoff: f64) {
        let Range { start, end } = self.window;
        let (chances, is_kept) = (&self.chances[start..end], |chance: &f64| *chance > cutoff);
        let first = chances.iter().position(is_kept).unwrap_or(chances.len());
        let last = chances[first..].iter().rposition(is_kept).map_or(first, |at| first + at + 1);
        self.window = start + first..start + last;
        self.chances[start..self.window.start].fill(0.0);
        self.chances[self.window.end..end].fill(0.0);
    }
}
