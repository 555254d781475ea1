use super::NumberingError;
use crate::model::{Numbering, each_bit};

/// Numbers the `u64`s that have `k` of their lowest `n` bits set, in ascending order.
#[derive(Debug, Clone)]
pub struct Subsets {
    /// For each size from 0 to `k`, how many subsets of that size there are of 0 to 64 items.
    binomials: Vec<[u64; 65]>,
    items: usize,
    count: usize,
}

impl Subsets {
    /// The subsets of `k` of `n` items, such as the squares that `k` pieces of one kind stand on.
    pub fn new(n: usize, k: usize) -> Result<Self, NumberingError> {
        if k > n || n > 64 {
            return Err(NumberingError::Impossible("k of n bits need k <= n <= 64"));
        }
        let mut binomials = vec![[1; 65]];
        for size in 1..=k {
            let mut row = [0; 65];
            (1..=64).for_each(|items| row[items] = row[items - 1] + binomials[size - 1][items - 1]);
            binomials.push(row);
        }
        let count = binomials[k][n].try_into().map_err(|_| NumberingError::TooMany)?;
        Ok(Self { binomials, items: n, count })
    }
}

impl Numbering<u64> for Subsets {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn index(&self, &subset: &u64) -> usize {
        each_bit(subset).zip(&self.binomials[1..]).map(|(item, row)| row[item]).sum::<u64>()
            as usize
    }

    #[inline]
    fn state_at(&self, index: usize) -> u64 {
        let (mut rest, mut subset) = (index as u64, 0);
        for row in self.binomials[1..].iter().rev() {
            let item = row[..self.items].partition_point(|&below| below <= rest) - 1;
            (rest, subset) = (rest - row[item], subset | 1 << item);
        }
        subset
    }
}
