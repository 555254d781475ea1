//! Estimates of what it costs to finish.

use super::{Board, Cell};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Board {
    /// The distance to the last cell over the highest throw. **Not admissible**: it forgets
    /// the ladders, so A* can return a longer game than the shortest. It is here for teaching.
    pub fn naive(&self) -> impl Fn(&Cell) -> u32 + Clone + use<> {
        let (last, stride) = (self.cells(), self.rules().stride());
        move |&cell| last.saturating_sub(cell).div_ceil(stride)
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
    pub fn relaxed(&self) -> impl Fn(&Cell) -> u32 + Clone + use<> {
        let relaxed = Relaxed::new(self);
        #[inline]
        move |&cell| relaxed.estimate(cell)
    }
}

/// Distances are kept in cells walked, each finished walk rounded up to whole strides, so that
/// one number for each stop serves all the cells between it and the stop before.
#[derive(Clone)]
struct Relaxed {
    /// Where each jump begins, in order, and then the last cell.
    stops: Vec<Cell>,
    /// For each stop: the cell that is as far ahead on a board without jumps as the goal is from
    /// here, given that one heads for this stop or a later one.
    horizons: Vec<Cell>,
    /// For each block of `1 << block_bits` cells, the first stop past its first cell.
    first_stops: Vec<u32>,
    block_bits: u32,
    stride: u32,
}

impl Relaxed {
    fn new(board: &Board) -> Self {
        let last = board.cells();
        let mut stops: Vec<Cell> = board.jumps().iter().map(|jump| jump.from).collect();
        // A jump from the last cell is never worth taking.
        stops.retain(|&stop| stop < last);
        stops.push(last);

        let block_bits = (last / 8 / stops.len() as u32).checked_ilog2().map_or(0, |bits| bits + 1);
        let mut next = 0;
        let first_stops = (0..=(last >> block_bits) + 1).map(|block| {
            next += stops[next..].iter().take_while(|&&stop| stop <= block << block_bits).count();
            next as u32
        });
        let first_stops = first_stops.collect();
        let stride = board.rules().stride();
        let mut relaxed = Self { stops, horizons: Vec::new(), first_stops, block_bits, stride };
        relaxed.horizons = relaxed.settle(board);
        relaxed
    }

    /// Dijkstra's algorithm over the stops, backwards from the last cell.
    fn settle(&self, board: &Board) -> Vec<Cell> {
        let goal = self.stops.len() - 1;
        // For each jump: the first stop past where it leads, that cell, and its own stop.
        let mut jumps: Vec<(usize, Cell, usize)> = (self.stops[..goal].iter().enumerate())
            .map(|(stop, &from)| (self.stop_after(board.rest(from)), board.rest(from), stop))
            .collect();
        jumps.sort_unstable();
        let leading_before = |stop: usize| {
            let first = jumps.partition_point(|jump| jump.0 < stop);
            jumps[first..].iter().take_while(move |jump| jump.0 == stop)
        };

        let mut horizons = vec![Cell::MAX; self.stops.len()];
        let finishing = leading_before(goal + 1).map(|jump| jump.2).chain([goal]);
        let mut frontier: BinaryHeap<_> = finishing.map(|stop| Reverse((0, stop))).collect();
        while let Some(Reverse((distance, stop))) = frontier.pop() {
            if horizons[stop] != Cell::MAX {
                continue;
            }
            let horizon = self.stops[stop] + distance;
            horizons[stop] = horizon;
            let walking = stop.checked_sub(1).map(|before| (horizon - self.stops[before], before));
            let jumping = leading_before(stop)
                .map(|&(_, to, stop)| ((horizon - to).next_multiple_of(self.stride), stop));
            let unsettled = walking.into_iter().chain(jumping);
            frontier.extend(unsettled.filter(|&(_, at)| horizons[at] == Cell::MAX).map(Reverse));
        }
        horizons
    }

    /// The first stop past `cell`; from the last cell on, the number of stops.
    #[inline]
    fn stop_after(&self, cell: Cell) -> usize {
        let block = (cell >> self.block_bits) as usize;
        let Some(&[first, next]) = self.first_stops.get(block..block + 2) else {
            return self.stops.len();
        };
        let in_block = &self.stops[first as usize..next as usize];
        first as usize + in_block.partition_point(|&stop| stop <= cell)
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> u32 {
        let horizon = self.horizons.get(self.stop_after(cell));
        horizon.map_or(0, |horizon| (horizon - cell).div_ceil(self.stride))
    }
}
