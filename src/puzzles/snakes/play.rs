//! The game as the engine sees it.

use super::{Board, Cell, Finish, Scoring};
use crate::{Moves, Numbering, Reversible};
use std::fmt;

/// A move: the number thrown, summed over the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Throw(pub u32);

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "throw {}", self.0)
    }
}

impl Board {
    /// The cell on which a throw lands, before any jump, or `None` if it cannot be played.
    #[inline]
    pub fn landing(&self, from: Cell, Throw(pips): Throw) -> Option<Cell> {
        self.landing_after(from.checked_add(pips)?).filter(|_| from < self.cells())
    }

    /// The same for a walk to `walked`, which may be past the last cell.
    #[inline]
    pub(super) fn landing_after(&self, walked: Cell) -> Option<Cell> {
        let last = self.cells();
        match self.rules().finish {
            _ if walked <= last => Some(walked),
            Finish::Exact => None,
            Finish::Overshoot => Some(last),
            Finish::Bounce => last.checked_sub(walked - last).filter(|&cell| cell >= 1),
        }
    }

    /// Where one rests after landing on a cell of the board.
    #[inline]
    pub(super) fn rest(&self, landing: Cell) -> Cell {
        landing ^ self.jump_xors[landing as usize]
    }

    /// Calls `emit(from, pips)` for each throw after which one rests on `to`.
    pub(super) fn throws_into(&self, to: Cell, mut emit: impl FnMut(Cell, u32)) {
        let arrivals = self.arrivals.get_or_init(|| {
            let arrivals = self.jumps().iter().map(|jump| (self.rest(jump.from), jump.from));
            let mut arrivals: Vec<_> = arrivals.collect();
            arrivals.sort_unstable();
            arrivals
        });
        let first = arrivals.partition_point(|&(rest, _)| rest < to);
        let by_jump = arrivals[first..].iter().take_while(|&&(rest, _)| rest == to);
        let on_foot =
            Some(to).filter(|&to| (1..=self.cells()).contains(&to) && self.rest(to) == to);
        for landing in on_foot.into_iter().chain(by_jump.map(|&(_, landing)| landing)) {
            self.throws_onto(landing, &mut emit);
        }
    }

    /// Calls `emit(from, pips)` for each throw that lands on `landing`.
    fn throws_onto(&self, landing: Cell, emit: &mut impl FnMut(Cell, u32)) {
        let (last, lowest) = (self.cells(), self.rules().start.min(1));
        for pips in self.rules().throws() {
            // A throw sets out from a fixed distance back, or from near the end.
            let bounced = (2 * last - landing).checked_sub(pips).filter(|_| landing < last);
            let overshot = match self.rules().finish {
                Finish::Overshoot if landing == last => (last + 1).saturating_sub(pips)..last,
                _ => 0..0,
            };
            for from in landing.checked_sub(pips).into_iter().chain(bounced).chain(overshot) {
                if from >= lowest && self.landing(from, Throw(pips)) == Some(landing) {
                    emit(from, pips);
                }
            }
        }
    }
}

impl Moves for Board {
    type State = Cell;
    type Move = Throw;
    type Cost = u32;

    #[inline]
    fn start(&self) -> Cell {
        self.rules().start
    }

    #[inline]
    fn is_goal(&self, cell: &Cell) -> bool {
        *cell == self.cells()
    }

    #[inline(always)]
    fn moves(&self, &from: &Cell, mut emit: impl FnMut(Throw, Cell, u32)) {
        let in_reach = from as usize..(from as usize).saturating_add(7);
        if self.has_one_common_die
            && let Some(jump_xors) = self.jump_xors.get(in_reach).and_then(<[_]>::first_chunk)
        {
            match self.rules().cost {
                Scoring::Throws => throw_six(from, jump_xors, |_| 1, emit),
                Scoring::Pips => throw_six(from, jump_xors, |pips| pips, emit),
            }
            return;
        }
        let rules = self.rules();
        for pips in rules.dice..rules.highest_throw() + 1 {
            let Some(landing) = self.landing(from, Throw(pips)) else { break };
            emit(Throw(pips), self.rest(landing), rules.cost_of(pips));
        }
    }

    #[inline]
    fn numbering(&self) -> Option<impl Numbering<Cell>> {
        Some(self)
    }
}

/// The game that nearly everyone plays is spelled out, so that each throw gets a branch of its own
/// to be predicted.
#[inline(always)]
fn throw_six(
    from: Cell,
    jump_xors: &[u32; 7],
    cost_of: impl Fn(u32) -> u32,
    mut emit: impl FnMut(Throw, Cell, u32),
) {
    emit(Throw(1), (from + 1) ^ jump_xors[1], cost_of(1));
    emit(Throw(2), (from + 2) ^ jump_xors[2], cost_of(2));
    emit(Throw(3), (from + 3) ^ jump_xors[3], cost_of(3));
    emit(Throw(4), (from + 4) ^ jump_xors[4], cost_of(4));
    emit(Throw(5), (from + 5) ^ jump_xors[5], cost_of(5));
    emit(Throw(6), (from + 6) ^ jump_xors[6], cost_of(6));
}

impl Numbering<Cell> for Board {
    #[inline]
    fn count(&self) -> usize {
        self.jump_xors.len()
    }

    #[inline]
    fn index(&self, cell: &Cell) -> usize {
        *cell as usize
    }

    #[inline]
    fn state_at(&self, index: usize) -> Cell {
        index as Cell
    }
}

impl Reversible for Board {
    const IS_TESTED: bool = true;

    fn goals(&self, mut emit: impl FnMut(Cell)) {
        emit(self.cells());
    }

    fn moves_into(&self, &to: &Cell, mut emit: impl FnMut(Cell, u32)) {
        self.throws_into(to, |from, pips| emit(from, self.rules().cost_of(pips)));
    }
}
