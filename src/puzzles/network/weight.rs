//! A cost that adds decimals exactly.

use crate::Cost;
use std::cmp::Ordering;
use std::fmt;

/// The powers of ten that `f64` holds exactly.
const POWERS_OF_TEN: [f64; 23] = {
    let (mut powers, mut at) = ([1.0; 23], 1);
    while at < powers.len() {
        powers[at] = 10.0 * powers[at - 1];
        at += 1;
    }
    powers
};

/// Whole numbers below this add exactly as `f64`.
const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// The cost of a [`Journey`](super::Journey): a count of tenths, hundredths or whatever unit makes
/// all of its network's weights whole. Where no unit does, it is a plain float.
///
/// ```
/// use fewest::{Cost, puzzles::network::Weight};
///
/// assert_eq!(Weight::from(0.1).checked_add(0.2.into()), Some(0.3.into()));
/// ```
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))] // With its parent it then takes no more of a table than an `f64` does.
pub struct Weight {
    units: f64,
    decimals: u32,
}

impl Weight {
    /// So many of the unit with so many decimals.
    #[inline(always)]
    pub(super) fn new(units: f64, decimals: u32) -> Self {
        Self { units, decimals }
    }

    /// How many of the unit with so many decimals make `value`, if that is a whole number which
    /// adds exactly.
    pub(super) fn units_of(value: f64, decimals: u32) -> Option<f64> {
        let scale = POWERS_OF_TEN[decimals as usize];
        let weight = Self::new((value * scale).round(), decimals);
        (weight.is_exact() && weight.units / scale == value).then_some(weight.units)
    }

    /// The fewest decimals, from `least` up, that `value` has.
    pub(super) fn decimals_of(value: f64, least: u32) -> Option<u32> {
        (least..POWERS_OF_TEN.len() as u32)
            .find(|&decimals| Self::units_of(value, decimals).is_some())
    }

    #[inline(always)]
    fn units_at(self, decimals: u32) -> f64 {
        self.units * POWERS_OF_TEN[(decimals - self.decimals) as usize]
    }
}

/// The decimal with the fewest digits that rounds to this float.
impl From<f64> for Weight {
    #[inline]
    fn from(value: f64) -> Self {
        let has_fraction = value != value as i64 as f64;
        let decimals = has_fraction.then(|| Self::decimals_of(value, 1)).flatten();
        let exact = decimals.and_then(|it| Some(Self::new(Self::units_of(value, it)?, it)));
        exact.unwrap_or(Self::new(value, 0))
    }
}

impl Cost for Weight {
    const ZERO: Self = Self { units: 0.0, decimals: 0 };
    const MAX: Self = Self { units: f64::MAX, decimals: 0 };
    const ROUNDING_ERROR: f64 = f64::ROUNDING_ERROR;
    const EPSILON: f64 = f64::EPSILON;
    const RADIX_KEY: Option<fn(Self) -> u64> = Some(
        #[inline(always)]
        |weight| weight.to_f64().abs().to_bits(),
    );

    #[inline(always)]
    fn checked_add(self, other: Self) -> Option<Self> {
        let decimals = self.decimals.max(other.decimals);
        let units = match self.decimals == other.decimals {
            true => self.units + other.units,
            false => self.units_at(decimals) + other.units_at(decimals),
        };
        (units <= f64::MAX).then_some(Self::new(units, decimals))
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        match self.decimals {
            0 => self.units,
            decimals => self.units / POWERS_OF_TEN[decimals as usize],
        }
    }

    #[inline]
    fn floor_of(value: f64) -> Self {
        f64::floor_of(value).into()
    }

    /// Past half the usual bound, two decimals could round to the same float.
    #[inline]
    fn is_exact(self) -> bool {
        let bound = if self.decimals == 0 { EXACT_BELOW } else { EXACT_BELOW / 2.0 };
        self.units.fract() == 0.0 && self.units.abs() < bound
    }

    #[inline]
    fn excess_over(self, less: Self) -> Self {
        let decimals = self.decimals.max(less.decimals);
        Self::new(self.units_at(decimals) - less.units_at(decimals), decimals)
    }
}

/// With `Default`, this lets petgraph's algorithms measure an export.
impl std::ops::Add for Weight {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        crate::costs::saturating_add(self, other)
    }
}

impl PartialEq for Weight {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Weight {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match self.decimals == other.decimals {
            true => { self.units }.partial_cmp(&{ other.units }),
            false => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_f64(), f)
    }
}

impl fmt::Debug for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
