//! The Towers of Hanoi with four pegs, from both ends. Its numbering is huge, and the search
//! reaches a small and scattered part of it.

use crate::race::{PATHFINDING, Results, Row, total};
use crate::rival;
use crate::unnumbered::Unnumbered;
use fewest::{Moves, Numbering, Reversible, Search};
use pathfinding::prelude::bfs_bidirectional;
use std::cell::LazyCell;

pub fn run(results: &mut Results) {
    for (name, discs) in [("10 discs", 10), ("12 discs", 12), ("13 discs", 13), ("14 discs", 14)] {
        let hanoi = LazyCell::new(|| Hanoi { discs });
        Row::new("Hanoi, from both ends", name)
            .side(PATHFINDING, &hanoi, |hanoi| {
                let near = |at: &Pegs| rival::successors::<_, _, 6>(hanoi, at, |to, _| to);
                let path = bfs_bidirectional(&hanoi.start(), &hanoi.goal(), near, near);
                total([path.map(|path| path.len() - 1)])
            })
            .side("hashed", &hanoi, |hanoi| {
                total([Search::new().bidirectional(&Unnumbered(hanoi)).unwrap().cost()])
            })
            .side("numbered", &hanoi, |hanoi| {
                total([Search::new().bidirectional(hanoi).unwrap().cost()])
            })
            .race(results);
    }
}

/// Each disc's peg in two bits, the smallest disc's lowest.
type Pegs = u32;

struct Hanoi {
    discs: u32,
}

impl Hanoi {
    fn goal(&self) -> Pegs {
        (1 << (2 * self.discs)) - 1
    }
}

impl Moves for Hanoi {
    type State = Pegs;
    type Move = ();
    type Cost = u16;

    fn start(&self) -> Pegs {
        0
    }

    fn is_goal(&self, &pegs: &Pegs) -> bool {
        pegs == self.goal()
    }

    #[inline(always)]
    fn moves(&self, &pegs: &Pegs, mut emit: impl FnMut((), Pegs, u16)) {
        let low_bits = self.goal() / 3;
        // The lower bit of each peg's top disc, or 32 for an empty peg.
        let tops = [0, 1, 2, 3].map(|peg| {
            let differs = pegs ^ (low_bits * peg);
            (!(differs | differs >> 1) & low_bits).trailing_zeros()
        });
        for (from, top) in (0..).zip(tops) {
            for (to, _) in (0..).zip(tops).filter(|&(_, other)| top < other) {
                emit((), pegs ^ (from ^ to) << top, 1);
            }
        }
    }

    fn numbering(&self) -> Option<impl Numbering<Pegs>> {
        Some(self)
    }
}

impl Reversible for Hanoi {
    fn goals(&self, mut emit: impl FnMut(Pegs)) {
        emit(self.goal());
    }

    #[inline(always)]
    fn moves_into(&self, to: &Pegs, mut emit: impl FnMut(Pegs, u16)) {
        self.moves(to, |(), from, cost| emit(from, cost));
    }
}

impl Numbering<Pegs> for Hanoi {
    fn count(&self) -> usize {
        self.goal() as usize + 1
    }

    fn index(&self, &pegs: &Pegs) -> usize {
        pegs as usize
    }

    fn state_at(&self, index: usize) -> Pegs {
        index as Pegs
    }
}
