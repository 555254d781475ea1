use super::{NumberingError, number_lists, product};

/// Numbers lists of different items from `0..n`, in lexicographic order.
#[derive(Debug, Clone)]
pub struct Permutations {
    items: usize,
    len: usize,
    count: usize,
}

impl Permutations {
    /// The orders of all `n` items.
    pub fn all(n: usize) -> Result<Self, NumberingError> {
        Self::partial(n, n)
    }

    /// The lists of `k` of the `n` items, such as the places of `k` pieces on `n` squares.
    pub fn partial(n: usize, k: usize) -> Result<Self, NumberingError> {
        if k > n || n > 256 {
            return Err(NumberingError::Impossible("k of n items need k <= n <= 256"));
        }
        Ok(Self { items: n, len: k, count: product(n - k + 1..=n)? })
    }

    /// How many lists there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The index of a list. Each item's digit counts the smaller items that are still unused.
    #[inline]
    pub fn rank(&self, items: &[u8]) -> usize {
        items.iter().enumerate().fold(0_usize, |index, (at, &item)| {
            let used = items[..at].iter().filter(|&&earlier| earlier < item).count();
            let digit = usize::from(item).wrapping_sub(used);
            index.wrapping_mul(self.items.wrapping_sub(at)).wrapping_add(digit)
        })
    }

    #[inline]
    fn unrank(&self, mut index: usize, items: &mut [u8]) {
        for at in (0..items.len().min(self.len)).rev() {
            let radix = self.items - at;
            let (digit, later) = ((index % radix) as u8, &mut items[at + 1..]);
            // The later items were counted without this one, so they make room for it.
            later.iter_mut().for_each(|item| *item = item.wrapping_add((*item >= digit).into()));
            (items[at], index) = (digit, index / radix);
        }
    }

    fn len(&self) -> usize {
        self.len
    }
}

number_lists!(Permutations);
