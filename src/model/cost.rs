use std::fmt::{Debug, Display};

/// What a move costs: an integer of up to 64 bits, `f32` or `f64`.
///
/// A search that meets a negative or NaN cost returns an error, and no sum ever wraps round.
/// The trait is sealed.
pub trait Cost: Copy + PartialOrd + Debug + Display + Send + Sync + 'static + Arithmetic {
    /// The cost of no moves.
    const ZERO: Self;

    /// The greatest finite cost. As an estimate it (or infinity) means "dead end", and prunes.
    const MAX: Self;

    /// The sum, or `None` if it is above [`Cost::MAX`].
    fn checked_add(self, other: Self) -> Option<Self>;

    /// The nearest `f64`.
    fn to_f64(self) -> f64;
}

/// What the engine needs besides. Other crates cannot name it, which seals [`Cost`].
pub trait Arithmetic: Sized {
    /// The relative error that a long sum may gather; none for integers.
    const ROUNDING: f64;

    /// An integer that orders valid costs as they order themselves.
    fn key(self) -> u64;

    /// Rounds an integer down, and saturates.
    fn from_f64(value: f64) -> Self;

    /// Saturates at the greatest cost.
    fn plus(self, other: Self) -> Self;

    /// The caller guarantees `other <= self`.
    fn minus(self, other: Self) -> Self;
}

macro_rules! integer_costs {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {
            const ZERO: Self = 0;
            const MAX: Self = <$integer>::MAX;
            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> { self.checked_add(other) }
            #[inline]
            fn to_f64(self) -> f64 { self as f64 }
        }
        impl Arithmetic for $integer {
            const ROUNDING: f64 = 0.0;
            #[inline]
            fn key(self) -> u64 { self as u64 }
            #[inline]
            fn from_f64(value: f64) -> Self { value as Self }
            #[inline]
            fn plus(self, other: Self) -> Self { self.saturating_add(other) }
            #[inline]
            fn minus(self, other: Self) -> Self { self - other }
        }
    )*};
}

macro_rules! float_costs {
    ($($float:ty: $rounding:expr),*) => {$(
        impl Cost for $float {
            const ZERO: Self = 0.0;
            const MAX: Self = <$float>::MAX;
            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| *sum <= Self::MAX)
            }
            #[inline]
            fn to_f64(self) -> f64 { self as f64 }
        }
        impl Arithmetic for $float {
            const ROUNDING: f64 = $rounding;
            // `abs` only folds -0.0 into 0.0: negative costs never get this far.
            #[inline]
            fn key(self) -> u64 { self.abs().to_bits().into() }
            #[inline]
            fn from_f64(value: f64) -> Self { (value as Self).min(Self::MAX) }
            #[inline]
            fn plus(self, other: Self) -> Self { self.checked_add(other).unwrap_or(Self::MAX) }
            #[inline]
            fn minus(self, other: Self) -> Self { self - other }
        }
    )*};
}

integer_costs!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
float_costs!(f32: 1e-5, f64: 1e-13);

/// Neither negative nor NaN.
#[inline]
pub(crate) fn is_valid<C: Cost>(cost: C) -> bool {
    cost >= C::ZERO
}

/// Whether `cost` is above `bound` by more than rounding explains.
pub(crate) fn exceeds<C: Cost>(cost: C, bound: C) -> bool {
    cost > bound && cost.minus(bound).to_f64() > bound.to_f64() * C::ROUNDING
}
