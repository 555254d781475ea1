//! Adding and comparing costs of any type.

use super::Cost;

/// Whether it is neither negative nor NaN.
#[inline(always)]
pub fn is_valid<C: Cost>(cost: C) -> bool {
    cost >= C::ZERO
}

/// The lesser of two valid costs.
#[inline]
pub fn least<C: Cost>(one: C, other: C) -> C {
    if other < one { other } else { one }
}

/// The sum, or the greatest cost if that overflows.
#[inline(always)]
pub fn saturating_add<C: Cost>(one: C, other: C) -> C {
    one.checked_add(other).unwrap_or(C::MAX)
}

/// Whether `cost` is above `bound` by more than rounding explains, where the two are sums of at
/// most `terms` costs in all. Give `usize::MAX` if that is not known.
#[inline]
pub fn exceeds<C: Cost>(cost: C, bound: C, terms: usize) -> bool {
    let rounding = C::ROUNDING_ERROR.min(C::EPSILON * terms as f64);
    cost > bound
        && (C::ROUNDING_ERROR == 0.0
            || cost.excess_over(bound).to_f64() > bound.to_f64() * rounding
            || cost.is_exact() && bound.is_exact())
}
