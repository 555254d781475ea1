use std::fmt::{Debug, Display};

/// What a move costs: an integer, `f32`, `f64`, a [`Time`](crate::Time), a [`Pair`](crate::Pair),
/// or a type of your own.
///
/// A search that meets a negative or NaN cost returns an error, and no sum ever wraps round.
/// Adding the same cost to two others must keep their order.
///
/// ```
/// #[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
/// struct Pence(u32);
///
/// impl fewest::Cost for Pence {
///     const ZERO: Self = Pence(0);
///     const MAX: Self = Pence(u32::MAX);
///     fn checked_add(self, other: Self) -> Option<Self> { self.0.checked_add(other.0).map(Pence) }
///     fn to_f64(self) -> f64 { self.0.into() }
///     fn floor_of(value: f64) -> Self { Pence(value as u32) }
/// }
///
/// impl std::fmt::Display for Pence {
///     fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "{}p", self.0) }
/// }
///
/// let fares = fewest::from_costs(0, |&stop| [(stop + 1, Pence(40))], |&stop| stop == 3);
/// assert_eq!(fewest::dijkstra(&fares)?.cost(), Some(Pence(120)));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a cost: use a number, `fewest::Time` for a `Duration`, \
               `fewest::Pair` for a tuple, or implement `fewest::Cost`",
    label = "not a cost"
)]
pub trait Cost: Copy + PartialOrd + Debug + Display + Send + Sync + 'static {
    /// The cost of no moves.
    const ZERO: Self;

    /// The greatest finite cost. As an estimate it (or infinity) means "dead end", and prunes.
    const MAX: Self;

    /// The relative error that a long sum may gather. Costs that are further apart are never equal.
    const ROUNDING_ERROR: f64 = 0.0;

    /// The relative error that each term may bring to a sum.
    const EPSILON: f64 = Self::ROUNDING_ERROR;

    /// Maps costs from zero up to integers, one to one and in the same order.
    ///
    /// With a key, searches use their fast frontier, and take a path that overflows to be dearer
    /// than any other. Without one they use a binary heap, and any overflow is an error.
    const RADIX_KEY: Option<fn(Self) -> u64> = None;

    /// The sum, or `None` if the type cannot hold it.
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The nearest `f64`, for tables and weights. A greater cost must not give less.
    fn to_f64(self) -> f64;

    /// The way back from [`to_f64`](Self::to_f64), rounding down and saturating.
    fn floor_of(value: f64) -> Self;

    /// Whether a sum with this value is sure to have lost no digit.
    #[inline]
    fn is_exact(self) -> bool {
        Self::ROUNDING_ERROR == 0.0
    }

    /// How far this is above `less`. It only ranks near misses, so it need not be exact.
    #[inline]
    fn excess_over(self, less: Self) -> Self {
        Self::floor_of(self.to_f64() - less.to_f64())
    }
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;
            const RADIX_KEY: Option<fn(Self) -> u64> =
                if Self::BITS <= 64 { Some(#[inline(always)] |cost| cost as u64) } else { None };
            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> { self.checked_add(other) }
            #[inline]
            fn to_f64(self) -> f64 { self as f64 }
            #[inline]
            fn floor_of(value: f64) -> Self { value as Self }
            #[inline]
            fn excess_over(self, less: Self) -> Self { self.wrapping_sub(less) }
        }
    )*};
}

macro_rules! float_costs {
    ($($float:ty: $rounding:expr),*) => {$(
        impl Cost for $float {
            const ZERO: Self = 0.0;
            const MAX: Self = <$float>::MAX;
            const ROUNDING_ERROR: f64 = $rounding;
            const EPSILON: f64 = <$float>::EPSILON as f64;
            // `abs` only folds -0.0 into 0.0: negative costs never get this far.
            const RADIX_KEY: Option<fn(Self) -> u64> =
                Some(#[inline(always)] |cost| cost.abs().to_bits().into());
            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| *sum <= Self::MAX)
            }
            #[inline]
            fn to_f64(self) -> f64 { self as f64 }
            #[inline]
            fn floor_of(value: f64) -> Self {
                let nearest = (value as Self).min(Self::MAX);
                if nearest as f64 > value { nearest.next_down() } else { nearest }
            }
            #[inline]
            fn excess_over(self, less: Self) -> Self { self - less }
            #[inline]
            fn is_exact(self) -> bool { self.fract() == 0.0 && (self + 1.0) - self == 1.0 }
        }
    )*};
}

integer_costs!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
float_costs!(f32: 1e-5, f64: 1e-13);
