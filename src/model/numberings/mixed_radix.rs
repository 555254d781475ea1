use super::{NumberingError, number_lists, product};

/// Numbers lists of digits, each below its own radix, in lexicographic order.
#[derive(Debug, Clone)]
pub struct MixedRadix {
    radices: Vec<usize>,
    count: usize,
}

impl MixedRadix {
    /// Each radix is from 1 to 256.
    pub fn new(radices: impl IntoIterator<Item = usize>) -> Result<Self, NumberingError> {
        let radices = Vec::from_iter(radices);
        if radices.iter().any(|radix| !(1..=256).contains(radix)) {
            return Err(NumberingError::Impossible("a radix is from 1 to 256"));
        }
        Ok(Self { count: product(radices.iter().copied())?, radices })
    }

    /// How many lists there are.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The index of a list.
    #[inline]
    pub fn rank(&self, digits: &[u8]) -> usize {
        let digits = digits.iter().zip(&self.radices);
        digits
            .fold(0, |index, (&digit, &radix)| index.wrapping_mul(radix).wrapping_add(digit.into()))
    }

    #[inline]
    fn unrank(&self, mut index: usize, digits: &mut [u8]) {
        for (digit, radix) in digits.iter_mut().zip(&self.radices).rev() {
            (*digit, index) = ((index % radix) as u8, index / radix);
        }
    }

    fn len(&self) -> usize {
        self.radices.len()
    }
}

number_lists!(MixedRadix);
