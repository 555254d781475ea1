//! Random boards that are the same on every platform and in every release.

use super::board::check_size;
use super::{Board, BoardError, Cell, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::HashSet;

/// An endless, seeded series of random boards.
///
/// No jump begins on the first or last cell, or where another ends. A board may be unsolvable.
///
/// ```
/// use fewest::puzzles::snakes::{RandomBoards, Rules};
///
/// let boards = RandomBoards::new(100, 9, 10, Rules::new(), 1)?;
/// assert!(boards.take(5).all(|board| board.jumps().len() == 19));
/// # Ok::<(), fewest::puzzles::snakes::BoardError>(())
/// ```
#[derive(Debug, Clone)]
pub struct RandomBoards {
    cells: Cell,
    ladders: u32,
    snakes: u32,
    rules: Rules,
    random: ChaCha8Rng,
}

impl RandomBoards {
    /// Boards of `cells` cells with this many ladders and snakes.
    pub fn new(
        cells: Cell,
        ladders: u32,
        snakes: u32,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, BoardError> {
        let room = check_size(cells.into(), &rules)?.saturating_sub(2);
        let jumps = u64::from(ladders) + u64::from(snakes);
        if jumps > room.into() {
            return Err(BoardError::Crowded { cells, room, jumps });
        }
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Ok(Self { cells, ladders, snakes, rules, random: ChaCha8Rng::from_seed(key) })
    }

    /// Written out here because `rand` may change how it draws from a range in any release.
    fn below(&mut self, bound: u32) -> u32 {
        (self.random.next_u64() % u64::from(bound)) as u32
    }

    /// Distinct inner cells, in random order.
    fn starts(&mut self) -> Vec<Cell> {
        let count = (self.ladders + self.snakes) as usize;
        let mut taken = HashSet::with_capacity(count);
        let draws = std::iter::repeat_with(|| 2 + self.below(self.cells - 2));
        draws.filter(|&cell| taken.insert(cell)).take(count).collect()
    }
}

impl Iterator for RandomBoards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let starts = self.starts();
        let mut sorted = starts.clone();
        sorted.sort_unstable();
        // Ends are drawn by their rank among the cells where no jump begins.
        let free_below: Vec<u32> = (0..).zip(&sorted).map(|(at, cell)| cell - 1 - at).collect();
        let free = self.cells - starts.len() as u32;
        let mut jumps = Vec::with_capacity(starts.len());
        for (drawn, from) in (0..).zip(starts) {
            let below = free_below[sorted.partition_point(|&cell| cell < from)];
            let is_ladder = drawn < self.ladders;
            let rank = if is_ladder { below + self.below(free - below) } else { self.below(below) };
            jumps.push((from, rank + 1 + free_below.partition_point(|&n| n <= rank) as u32));
        }
        Board::new(self.cells, jumps, self.rules).ok()
    }
}
