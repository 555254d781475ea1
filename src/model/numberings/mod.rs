//! Ready [`Numbering`]s, for a puzzle's states or for the key of a [pattern database](crate::patterns).
//!
//! | States | Numbering |
//! |---|---|
//! | `[u8; N]` or `Vec<u8>`, each item below its own bound | [`MixedRadix`] |
//! | The same, with no item repeated: all of `0..n`, or some | [`Permutations`] |
//! | `u64`, with a fixed number of its low bits set | [`Subsets`] |
//! | A pair of any of these | [`Product`] |
//!
//! Each leaves no index unused. A state that is not of its kind gets some index that does not lead back
//! to it, which searches report.
//!
//! ```
//! use fewest::Numbering;
//! use fewest::numberings::{MixedRadix, Permutations, Product};
//!
//! // A pocket cube with one corner held: the order of the other seven, and the twists of six.
//! let cube = Product::new(Permutations::all(7)?, MixedRadix::new([3; 6])?);
//! let state = ([6, 0, 1, 2, 3, 4, 5], [0, 0, 0, 0, 1, 2]);
//! assert_eq!(Numbering::<([u8; 7], [u8; 6])>::count(&cube), 3_674_160);
//! assert_eq!(state, cube.state_at(cube.index(&state)));
//! # Ok::<(), fewest::numberings::NumberingError>(())
//! ```

mod mixed_radix;
mod permutations;
mod subsets;

pub use mixed_radix::MixedRadix;
pub use permutations::Permutations;
pub use subsets::Subsets;

use super::Numbering;

/// Why a numbering cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberingError {
    /// Its count would not fit in a `usize`.
    #[error("there are too many states to number")]
    TooMany,

    /// No state is of this kind, or its items would not fit their type.
    #[error("{0}")]
    Impossible(&'static str),
}

/// Numbers pairs by a numbering of each half. Nest it for more parts.
#[derive(Debug, Clone)]
pub struct Product<A, B>(A, B);

impl<A, B> Product<A, B> {
    /// If there are too many pairs for a `usize`, its count is `usize::MAX`, and searches hash.
    pub fn new(first: A, second: B) -> Self {
        Self(first, second)
    }
}

impl<S, T, A: Numbering<S>, B: Numbering<T>> Numbering<(S, T)> for Product<A, B> {
    #[inline]
    fn count(&self) -> usize {
        self.0.count().saturating_mul(self.1.count())
    }

    #[inline]
    fn index(&self, (first, second): &(S, T)) -> usize {
        self.0.index(first).saturating_mul(self.1.count()).saturating_add(self.1.index(second))
    }

    #[inline]
    fn state_at(&self, index: usize) -> (S, T) {
        let count = self.1.count().max(1);
        (self.0.state_at(index / count), self.1.state_at(index % count))
    }
}

fn product(factors: impl IntoIterator<Item = usize>) -> Result<usize, NumberingError> {
    factors.into_iter().try_fold(1, usize::checked_mul).ok_or(NumberingError::TooMany)
}

/// Implements `Numbering` for arrays and vectors, by a type's `count`, `len`, `rank` and `unrank`.
macro_rules! number_lists {
    ($numbering:ty) => {
        impl<const N: usize> $crate::Numbering<[u8; N]> for $numbering {
            #[inline]
            fn count(&self) -> usize {
                self.count()
            }

            #[inline]
            fn index(&self, items: &[u8; N]) -> usize {
                self.rank(items)
            }

            #[inline]
            fn state_at(&self, index: usize) -> [u8; N] {
                let mut items = [0; N];
                self.unrank(index, &mut items);
                items
            }
        }

        impl $crate::Numbering<Vec<u8>> for $numbering {
            fn count(&self) -> usize {
                self.count()
            }

            #[inline]
            fn index(&self, items: &Vec<u8>) -> usize {
                self.rank(items)
            }

            fn state_at(&self, index: usize) -> Vec<u8> {
                let mut items = vec![0; self.len()];
                self.unrank(index, &mut items);
                items
            }
        }
    };
}
use number_lists;
