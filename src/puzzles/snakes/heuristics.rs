//! Estimates of what it costs to finish.

use super::{Board, Cell, Scoring};
use crate::puzzles::{poll, unlimited};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Board {
    /// The distance to the last cell over the highest throw. **Not admissible**: it forgets
    /// the ladders, so A* can return a longer game than the shortest. It is here for teaching.
    pub fn naive(&self) -> impl Fn(&Cell) -> u32 + Clone + use<> {
        let (last, stride) = (self.cells(), self.rules().stride());
        move |&cell| last.saturating_sub(cell).div_ceil(stride)
    }

    /// The distance to the last cell over the furthest that one throw can carry, ladder and all.
    /// Where pips are counted, it is over the furthest that a pip can carry. Admissible and
    /// consistent, since no move gains ground faster.
    pub fn longest(&self) -> impl Fn(&Cell) -> u32 + Clone + use<> {
        let (last, rules) = (self.cells(), self.rules());
        // The throw that gains most for its cost, if it ends at the foot of a ladder.
        let pips = match rules.cost {
            Scoring::Throws => rules.highest_throw(),
            Scoring::Pips => rules.dice,
        };
        let carries = self.jumps().iter().map(|jump| {
            let from = jump.from.saturating_sub(pips).max(rules.start.min(1));
            self.rest(jump.from).saturating_sub(from)
        });
        let (furthest, cost) = (u64::from(carries.fold(pips, u32::max)), rules.cost_of(pips));
        move |&cell| {
            (u64::from(last.saturating_sub(cell)) * u64::from(cost)).div_ceil(furthest) as u32
        }
    }

    /// The true cost in an easier game: a throw walks any distance up to the highest, and the
    /// jump where it lands may be taken or left.
    ///
    /// # Why it is admissible
    /// A real throw that stays on the board is a move of the easier game, at the same cost. A
    /// real throw past the last cell costs at least as much as the easier game's walk straight
    /// to that cell, which ends the game. So every real solution gives an easier one that costs
    /// no more. The same step shows that the estimate is consistent.
    ///
    /// # Cost
    /// Setting up takes time J log J and memory J for J jumps, however many cells there are.
    #[inline]
    pub fn relaxed(&self) -> impl Fn(&Cell) -> u32 + Clone + use<> {
        let Ok((relaxed, _)) = self.relaxed_polled(unlimited);
        relaxed
    }

    /// The same with the bytes that it holds, unless `check` forbids going on with so many.
    pub(super) fn relaxed_polled<E, Check: Fn(usize) -> Result<(), E>>(
        &self,
        check: Check,
    ) -> Result<(impl Fn(&Cell) -> u32 + Clone + use<E, Check>, usize), E> {
        let (cells, stops) = (self.cells() as usize, self.jumps().len() + 1);
        let is_dense = cells <= CELLS_TO_A_STOP * (stops + 8);
        let bytes = size_of::<Cell>() * (2 * stops + if is_dense { cells + 1 } else { 0 });
        let check = || check(bytes.max(SET_UP_BYTES_TO_A_STOP * stops));
        check()?;
        let relaxed = Relaxed::new(self, &check)?;
        let table = if is_dense { relaxed.table() } else { Vec::new() };
        Ok((
            #[inline]
            move |cell: &Cell| {
                table.get(*cell as usize).copied().unwrap_or_else(|| relaxed.search(*cell))
            },
            bytes,
        ))
    }
}

/// Where jumps are at least this dense, each cell's estimate is worked out beforehand.
const CELLS_TO_A_STOP: usize = 128;

const SET_UP_BYTES_TO_A_STOP: usize = 56;

/// Distances are kept in cells walked, each finished walk rounded up to whole strides, so that
/// one number for each stop serves all the cells between it and the stop before.
#[derive(Clone)]
struct Relaxed {
    /// Where each jump begins, in order, and then the last cell.
    stops: Vec<Cell>,
    /// For each stop: where the goal would be on a board without jumps, if it were to take as long
    /// to reach as it does by way of this stop or a later one.
    virtual_goals: Vec<Cell>,
    stride: u32,
}

impl Relaxed {
    fn new<E>(board: &Board, check: &impl Fn() -> Result<(), E>) -> Result<Self, E> {
        // A jump from the last cell is never worth taking.
        let starts =
            board.jumps().iter().map(|jump| jump.from).filter(|&from| from < board.cells());
        let stops = starts.chain([board.cells()]).collect();
        let relaxed = Self { stops, virtual_goals: Vec::new(), stride: board.rules().stride() };
        Ok(Self { virtual_goals: relaxed.settle(board, check)?, ..relaxed })
    }

    /// Dijkstra's algorithm over the stops, backwards from the last cell.
    fn settle<E>(&self, board: &Board, check: &impl Fn() -> Result<(), E>) -> Result<Vec<Cell>, E> {
        let goal = self.stops.len() - 1;
        // For each jump: the first stop past where it leads, that cell, and its own stop.
        let mut jumps = Vec::with_capacity(goal);
        for (stop, &from) in self.stops[..goal].iter().enumerate() {
            poll(stop, check)?;
            jumps.push((self.stop_after(board.rest(from)), board.rest(from), stop));
        }
        jumps.sort_unstable();
        let mut first = vec![0; goal + 3];
        jumps.iter().for_each(|jump| first[jump.0 + 1] += 1);
        (1..first.len()).for_each(|stop| first[stop] += first[stop - 1]);
        let leading_before = |stop: usize| jumps[first[stop]..first[stop + 1]].iter();

        let mut virtual_goals = vec![Cell::MAX; self.stops.len()];
        let finishing = leading_before(goal + 1).map(|jump| jump.2).chain([goal]);
        let mut frontier: BinaryHeap<_> = finishing.map(|stop| Reverse((0, stop))).collect();
        while let Some(Reverse((distance, stop))) = frontier.pop() {
            if virtual_goals[stop] != Cell::MAX {
                continue;
            }
            poll(stop, check)?;
            let virtual_goal = self.stops[stop] + distance;
            virtual_goals[stop] = virtual_goal;
            let walking =
                stop.checked_sub(1).map(|before| (virtual_goal - self.stops[before], before));
            let jumping = leading_before(stop)
                .map(|&(_, to, stop)| ((virtual_goal - to).next_multiple_of(self.stride), stop));
            let unsettled = walking.into_iter().chain(jumping);
            frontier
                .extend(unsettled.filter(|&(_, at)| virtual_goals[at] == Cell::MAX).map(Reverse));
        }
        Ok(virtual_goals)
    }

    /// The first stop past `cell`; from the last cell on, the number of stops.
    fn stop_after(&self, cell: Cell) -> usize {
        self.stops.partition_point(|&stop| stop <= cell)
    }

    fn estimate(&self, cell: Cell, virtual_goal: Cell) -> u32 {
        (virtual_goal - cell).div_ceil(self.stride)
    }

    fn search(&self, cell: Cell) -> u32 {
        self.virtual_goals
            .get(self.stop_after(cell))
            .map_or(0, |&virtual_goal| self.estimate(cell, virtual_goal))
    }

    fn table(&self) -> Vec<u32> {
        let mut table = Vec::with_capacity(self.stops.last().map_or(0, |&last| last as usize + 1));
        for (&stop, &virtual_goal) in self.stops.iter().zip(&self.virtual_goals) {
            table.extend((table.len() as Cell..stop).map(|cell| self.estimate(cell, virtual_goal)));
        }
        // The last cell, where nothing is left to pay.
        table.push(0);
        table
    }
}
