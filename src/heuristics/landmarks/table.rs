//! Each state's distances from and to the landmarks, and the bound that they give.

use crate::search::{Direction, Limit, Watch};

const BLOCK: usize = 8;

/// The distances for eight landmarks, which fill a line of the cache. Infinity is "no way".
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([f64; BLOCK]);

/// A state's row has its distances from the landmarks, and then those to them. Where every move has
/// an equal one back, the one half serves as both.
pub(super) struct Table {
    rows: Vec<Block>,
    /// The blocks in one half of a row, and in all of it.
    half: usize,
    width: usize,
}

impl Table {
    #[inline]
    pub fn bytes(states: usize, landmarks: usize, is_symmetric: bool) -> usize {
        let blocks = landmarks.div_ceil(BLOCK) * if is_symmetric { 1 } else { 2 };
        states.saturating_mul(blocks).saturating_mul(size_of::<Block>())
    }

    /// A table in which nothing reaches anything. The caller has checked that it fits.
    #[inline]
    pub fn new(
        states: usize,
        landmarks: usize,
        is_symmetric: bool,
        watch: &Watch,
    ) -> Result<Self, Limit> {
        const BLOCKS_BETWEEN_CHECKS: usize = 1 << 14;
        let half = landmarks.div_ceil(BLOCK);
        let (width, mut rows) = (if is_symmetric { half } else { 2 * half }, Vec::new());
        rows.try_reserve_exact(states.saturating_mul(width)).map_err(|_| Limit::Memory)?;
        while rows.len() < states * width {
            watch.check(0)?;
            let len = (rows.len() + BLOCKS_BETWEEN_CHECKS).min(states * width);
            rows.resize(len, Block([f64::INFINITY; BLOCK]));
        }
        Ok(Self { rows, half, width })
    }

    #[inline]
    pub fn held(&self) -> usize {
        size_of_val(&self.rows[..])
    }

    #[inline]
    pub fn landmarks(&self) -> usize {
        self.half * BLOCK
    }

    /// A state's distance from a landmark if the direction is forward, and otherwise to it.
    #[inline]
    pub fn entry(&mut self, index: usize, landmark: usize, direction: Direction) -> &mut f64 {
        let first = if direction == Direction::Forward { 0 } else { self.width - self.half };
        &mut self.rows[index * self.width + first + landmark / BLOCK].0[landmark % BLOCK]
    }

    /// Whether a move at this cost between two states keeps the triangle inequality.
    pub fn allows(&self, before: usize, after: usize, cost: f64) -> bool {
        self.row(before).zip(self.row(after)).all(|((from_a, to_a), (from_b, to_b))| {
            (0..BLOCK)
                .all(|at| from_b.0[at] <= from_a.0[at] + cost && to_a.0[at] <= to_b.0[at] + cost)
        })
    }

    /// A state's distances from the landmarks and to them, a block of each at a time.
    #[inline(always)]
    fn row(&self, index: usize) -> impl Iterator<Item = (&Block, &Block)> {
        let first = index.wrapping_mul(self.width);
        let row = self.rows.get(first..first.wrapping_add(self.width));
        let (from, to) =
            row.map_or((&[][..], &[][..]), |row| (row, &row[self.width - self.half..]));
        from.iter().zip(to)
    }
}

/// For each landmark, the least distance from it to a goal, and the greatest from a goal to it.
pub(super) struct Bounds(Vec<(Block, Block)>);

impl Bounds {
    /// The bounds of no goals.
    #[inline]
    pub fn new(table: &Table) -> Self {
        Self(vec![(Block([f64::INFINITY; BLOCK]), Block([0.0; BLOCK])); table.half])
    }

    #[inline]
    pub fn include(&mut self, table: &Table, goal: usize) {
        for ((nearest, furthest), (from, to)) in self.0.iter_mut().zip(table.row(goal)) {
            nearest.0 = std::array::from_fn(|at| nearest.0[at].min(from.0[at]));
            furthest.0 = std::array::from_fn(|at| furthest.0[at].max(to.0[at]));
        }
    }

    /// No way from a state to any of the goals is shorter, by the triangle inequality. It is
    /// infinite if a landmark reaches the state but no goal, or if the goals reach one that the
    /// state does not.
    #[inline(always)]
    pub fn distance_from(&self, table: &Table, index: usize) -> f64 {
        // Infinity less infinity is NaN, which this passes over. Unlike `f64::max` it is one
        // instruction for two numbers at a time.
        let greater = |best: f64, other: f64| if other > best { other } else { best };
        let mut best = [0.0; BLOCK];
        for ((nearest, furthest), (from, to)) in self.0.iter().zip(table.row(index)) {
            for (at, best) in best.iter_mut().enumerate() {
                *best =
                    greater(greater(*best, nearest.0[at] - from.0[at]), to.0[at] - furthest.0[at]);
            }
        }
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| greater(best[at], best[at + 4]));
        greater(greater(a, c), greater(b, d))
    }
}
