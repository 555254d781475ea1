//! Random boards that are the same on every platform and in every release.

use super::board::check_size;
use super::{Board, BoardError, Cell, Rules, traps};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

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
#[derive(Debug)]
pub struct RandomBoards {
    cells: Cell,
    ladders: u32,
    snakes: u32,
    rules: Rules,
    random: ChaCha8Rng,
    is_tricky: bool,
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
        Ok(Self {
            cells,
            ladders,
            snakes,
            rules,
            random: ChaCha8Rng::from_seed(key),
            is_tricky: false,
        })
    }

    /// Gives four boards in five a trap for solvers, which changes their number of jumps: a jump
    /// that begins where a ladder ends, a ladder to the last cell, a wall of snakes that cannot be
    /// passed, or one that can be passed only by taking one of its snakes.
    pub fn tricky(self) -> Result<Self, BoardError> {
        let least = traps::fewest_cells(self.rules.highest_throw());
        if self.cells < least {
            return Err(BoardError::NoRoomForTraps { cells: self.cells, least });
        }
        Ok(Self { is_tricky: true, ..self })
    }

    fn plain_board(&mut self) -> Option<Board> {
        let (starts, free) = self.starts();
        let count = self.cells - starts.len() as u32;
        let mut jumps = vec![(0, 0); starts.len()];
        for (drawn, from) in (0..).zip(starts) {
            // Ends are drawn by their rank among the cells where no jump begins.
            let below = free.count_below(from);
            let is_ladder = drawn < self.ladders;
            let rank =
                if is_ladder { below + self.below(count - below) } else { self.below(below) };
            // Each jump goes straight to its place in order, which spares the board a sort.
            jumps[(from - 1 - below) as usize] = (from, rank);
        }
        Board::new(
            self.cells,
            jumps.into_iter().map(|(from, rank)| (from, free.with_rank(rank))),
            self.rules,
        )
        .ok()
    }

    /// Written out here because `rand` may change how it draws from a range in any release.
    fn below(&mut self, bound: u32) -> u32 {
        (self.random.next_u64() % u64::from(bound)) as u32
    }

    /// Distinct inner cells, in random order, and the cells that are left.
    fn starts(&mut self) -> (Vec<Cell>, FreeCells) {
        let count = (self.ladders + self.snakes) as usize;
        let mut free = vec![u64::MAX; self.cells as usize / 64 + 1];
        let mut take = |cell: &Cell| {
            let (word, bit) = (&mut free[*cell as usize / 64], 1 << (cell % 64));
            std::mem::replace(word, *word & !bit) & bit != 0
        };
        take(&0);
        let draws = std::iter::repeat_with(|| 2 + self.below(self.cells - 2));
        let starts = draws.filter(take).take(count).collect();
        (starts, FreeCells::new(free))
    }
}

impl Iterator for RandomBoards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let board = self.plain_board()?;
        if !self.is_tricky {
            return Some(board);
        }
        let jumps = traps::with_trap(&board, &mut |bound| self.below(bound));
        Board::new(self.cells, jumps.into_iter().map(|jump| (jump.from, jump.to)), self.rules).ok()
    }
}

/// The cells where no jump begins, a bit each.
struct FreeCells {
    words: Vec<u64>,
    /// For each word, how many are in the words before it.
    before: Vec<u32>,
    /// The word of every 64th, and then the last word.
    select_index: Vec<u32>,
}

impl FreeCells {
    fn new(words: Vec<u64>) -> Self {
        let (mut before, mut select_index, mut count) = (Vec::new(), Vec::new(), 0);
        for (at, word) in (0..).zip(&words) {
            before.push(count);
            count += word.count_ones();
            select_index.resize(count.div_ceil(64) as usize, at);
        }
        select_index.push(words.len() as u32 - 1);
        Self { words, before, select_index }
    }

    fn count_below(&self, cell: Cell) -> u32 {
        let word = cell as usize / 64;
        self.before[word] + (self.words[word] & !(u64::MAX << (cell % 64))).count_ones()
    }

    /// The one that has `rank` others below it.
    fn with_rank(&self, rank: u32) -> Cell {
        let [first, last] =
            [0, 1].map(|next| self.select_index[rank as usize / 64 + next] as usize);
        let word = first + self.before[first + 1..=last].partition_point(|&count| count <= rank);
        let rest = (self.before[word]..rank).fold(self.words[word], |bits, _| bits & (bits - 1));
        64 * word as Cell + rest.trailing_zeros()
    }
}
