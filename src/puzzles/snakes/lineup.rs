//! What a board offers: its heuristics, backward moves and its picture.

use super::{Board, Cell, Scoring, Throw};
use crate::study::Lineup;
use std::cmp::Ordering;

impl Board {
    /// The board with its heuristics, `naive`, `longest` and `relaxed`, for
    /// [`study`](crate::study).
    #[inline]
    pub fn lineup(&self) -> Lineup<'_, Self> {
        let lineup = Lineup::with_names(self, Cell::to_string, Throw::to_string)
            .heuristic("naive", || self.naive())
            .shared_heuristic("longest", |_| Ok((self.longest(), 0)))
            .shared_heuristic("relaxed", |limits| {
                let watch = limits.watch();
                Ok(self.relaxed_polled(move |bytes| watch.check(bytes))?)
            })
            .variable("cell", |&cell| cell.into())
            .variable("last", |_| self.cells().into())
            .move_kinds(&["walk", "ladder", "snake"], |&from, &throw| {
                match self.landing(from, throw).map(|landing| self.rest(landing).cmp(&landing)) {
                    None | Some(Ordering::Equal) => 0,
                    Some(Ordering::Greater) => 1,
                    Some(Ordering::Less) => 2,
                }
            })
            .reversible()
            .word_moves()
            .threaded()
            .size(self.cells().into())
            .measure("jumps", self.jumps().len() as u64)
            .drawn();
        // Setting up `relaxed` takes about as long as a whole blind search.
        if self.rules().cost == Scoring::Pips {
            return lineup
                .equal_costs(self.rules().faces == 1)
                .cost_unit("pip")
                .prefer_method("dijkstra");
        }
        lineup.unit_costs().cost_unit("throw").prefer_method(if self.suits_words() {
            "bit-bfs"
        } else {
            "bfs"
        })
    }
}
