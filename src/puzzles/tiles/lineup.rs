//! What a sliding-tile puzzle offers: its heuristics, backward moves and its picture.

use super::{Blank, Patterns, Position, Slide, Tiles};
use crate::study::Lineup;
use crate::{Halt, Limits, Moves, Search};
use std::sync::Arc;

/// IDA* with linear conflicts gets this far in a small part of the time that the tables take.
const EASY_EXPANSIONS: u64 = 1_000_000;

impl Tiles {
    /// The puzzle with its heuristics, `misplaced`, `manhattan`, `conflict` and `patterns`, for
    /// [`study`](crate::study).
    ///
    /// The default is `conflict` for a board that a short trial with it solves, and else `patterns`.
    #[inline]
    pub fn lineup(&self) -> Lineup<'_, Self> {
        self.lineup_with(|limits| Patterns::new(self, limits).map(Arc::new))
    }

    /// The same, with tables that the caller supplies, so that puzzles of one size and goal can
    /// share them.
    pub fn lineup_with<'p>(
        &'p self,
        patterns: impl Fn(&Limits<u16>) -> Result<Arc<Patterns>, Halt> + 'p,
    ) -> Lineup<'p, Self> {
        let lineup = Lineup::with_names(self, Position::to_string, Slide::to_string)
            .unit_costs()
            .shared_heuristic("misplaced", |_| Ok((self.misplaced(), 0)))
            .shared_heuristic("manhattan", |_| Ok((self.manhattan(), 0)))
            .shared_heuristic("conflict", |_| Ok((self.conflict(), 0)))
            .shared_heuristic("patterns", move |limits| {
                let patterns = patterns(limits)?;
                let bytes = patterns.bytes();
                Ok((move |position: &Position| patterns.estimate(position), bytes))
            })
            .prefer_heuristic(|| if self.is_easy() { "conflict" } else { "patterns" })
            // A narrow board has so few ways round that IDA* meets the same states endlessly.
            .prefer_method(if self.frame.rows.min(self.frame.columns) > 2 {
                "ida"
            } else {
                "astar"
            })
            .reversible()
            .threaded()
            .size(self.frame.squares() as u64)
            .drawn();
        if self.is_solvable() { lineup } else { lineup.unsolvable(self.why_impossible()) }
    }

    #[inline]
    fn is_easy(&self) -> bool {
        let mut trial = Search::with_limits(Limits::new().max_expanded(EASY_EXPANSIONS));
        let solves = |report: crate::Report<_, _, _>| report.solution().is_some();
        self.frame.squares() <= 10
            || !self.is_solvable()
            || trial.ida(self, self.conflict()).is_ok_and(solves)
    }

    #[inline]
    fn why_impossible(&self) -> String {
        let (frame, tiles) = (self.frame, Vec::from_iter(self.start().tiles()));
        let others = [(Blank::Last, Blank::First, "first"), (Blank::First, Blank::Last, "last")];
        let hint = others.into_iter().find_map(|(this, other, name)| {
            let other = Self::new(frame.rows, frame.columns, &tiles, other).ok()?;
            let helps = this.goal(frame.squares()) == frame.goal && other.is_solvable();
            helps.then(|| format!("; the goal with --blank {name} can be reached"))
        });
        let hint = hint.unwrap_or_default();
        format!("the tiles are an odd permutation away from the goal{hint}")
    }
}
