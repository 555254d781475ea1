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

#[inline(always)]
fn power_of_ten(exponent: u32) -> f64 {
    POWERS_OF_TEN[(exponent as usize).min(POWERS_OF_TEN.len() - 1)]
}

/// Whole numbers below this add exactly as `f64`.
const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// From this many units up, two decimals may round to the same `f64`.
const DISTINCT_BELOW: f64 = EXACT_BELOW / 2.0;

/// The cost of a [`Journey`](super::Journey): a count of tenths, hundredths or whatever unit makes
/// all of its network's weights whole. Where no unit does, it is a plain float.
///
/// ```
/// use fewest::{Cost, puzzles::network::Weight};
///
/// assert_eq!(Weight::from(0.1).checked_add(0.2.into()), Some(0.3.into()));
/// ```
#[derive(Clone, Copy, Default)]
// Packed, it would save 4 bytes, but not be kept in registers.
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

    /// The number that `text` has, whose nearest float is `value`, if its digits are few enough.
    #[inline]
    pub(super) fn as_written(value: f64, text: &str) -> Option<Self> {
        if text.len() <= f64::DIGITS as usize {
            return Some(Self::from(value)).filter(|weight| weight.is_exact());
        }
        let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
        let digits = mantissa.replace(|c: char| !c.is_ascii_digit(), "");
        match digits.trim_matches('0') {
            digits if digits.len() <= f64::DIGITS as usize => Some(Self::from(value)),
            digits => {
                let units = digits.parse::<u64>().ok()? as f64;
                let decimals =
                    POWERS_OF_TEN.iter().position(|scale| value * scale > units / 2.0)?;
                Some(Self::new(units, decimals as u32))
            }
        }
        .filter(|weight| weight.is_exact())
    }

    fn shortest(value: f64) -> Option<Self> {
        let scales = (0..).zip(&POWERS_OF_TEN);
        let nearest = scales.map(|(decimals, scale)| Self::new((value * scale).round(), decimals));
        nearest.take_while(|it| it.units.abs() < DISTINCT_BELOW).find(|it| it.to_f64() == value)
    }

    pub(super) fn decimals(self) -> u32 {
        self.decimals
    }

    /// Its count of a unit that has at least its own decimals.
    #[inline(always)]
    pub(super) fn units_at(self, decimals: u32) -> f64 {
        self.units * power_of_ten(decimals - self.decimals)
    }

    /// Both as counts of the finer of their units.
    #[inline(always)]
    fn in_one_unit(self, other: Self) -> (f64, f64) {
        if self.decimals == other.decimals {
            return (self.units, other.units);
        }
        let decimals = self.decimals.max(other.decimals);
        (self.units_at(decimals), other.units_at(decimals))
    }

    /// The bits of the nearest float, and one more for the side of it on which the weight lies.
    #[inline(never)]
    fn fine_key(self) -> u64 {
        let nearest = self.to_f64();
        let is_below = nearest.mul_add(self.scale(), -self.units) > 0.0;
        2 * nearest.to_bits() - u64::from(is_below)
    }

    #[inline(always)]
    fn scale(self) -> f64 {
        power_of_ten(self.decimals)
    }

    /// The sum in the finer unit, unless that would cost this weight a digit.
    #[inline(always)]
    fn plus_finer(self, finer: Self) -> Self {
        let scale = power_of_ten(finer.decimals - self.decimals);
        match self.units * scale + finer.units {
            units if units < EXACT_BELOW => Self::new(units, finer.decimals),
            _ => Self::new(self.units + finer.units / scale, self.decimals),
        }
    }

    /// Whether its nearest `f64` may be another decimal's too.
    #[inline(always)]
    fn is_finer_than_float(self) -> bool {
        self.decimals > 0 && self.units >= DISTINCT_BELOW
    }
}

/// The decimal with the fewest digits that rounds to this float, if no other as short does.
impl From<f64> for Weight {
    #[inline]
    fn from(value: f64) -> Self {
        let has_fraction = value != value as i64 as f64;
        has_fraction.then(|| Self::shortest(value)).flatten().unwrap_or(Self::new(value, 0))
    }
}

impl Cost for Weight {
    const ZERO: Self = Self { units: 0.0, decimals: 0 };
    const MAX: Self = Self { units: f64::MAX, decimals: 0 };
    const ROUNDING_ERROR: f64 = f64::ROUNDING_ERROR;
    const EPSILON: f64 = f64::EPSILON;
    const RADIX_KEY: Option<fn(Self) -> u64> = Some(
        #[inline(always)]
        |weight| match weight.is_finer_than_float() {
            true => weight.fine_key(),
            false => 2 * weight.to_f64().abs().to_bits(),
        },
    );

    #[inline(always)]
    fn checked_add(self, other: Self) -> Option<Self> {
        let sum = if self.decimals == other.decimals || other.units == 0.0 {
            Self::new(self.units + other.units, self.decimals)
        } else if self.decimals < other.decimals {
            self.plus_finer(other)
        } else {
            other.plus_finer(self)
        };
        (sum.units <= f64::MAX).then_some(sum)
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        match self.decimals {
            0 => self.units,
            _ => self.units / self.scale(),
        }
    }

    #[inline]
    fn floor_of(value: f64) -> Self {
        f64::floor_of(value).into()
    }

    #[inline]
    fn is_exact(self) -> bool {
        self.units.fract() == 0.0 && self.units.abs() < EXACT_BELOW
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
        let (one, other) = self.in_one_unit(*other);
        one == other
    }
}

/// Each operator is spelled out, since going by way of an `Ordering` slows Dijkstra's algorithm.
impl PartialOrd for Weight {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (one, other) = self.in_one_unit(*other);
        one.partial_cmp(&other)
    }

    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        let (one, other) = self.in_one_unit(*other);
        one < other
    }

    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        let (one, other) = self.in_one_unit(*other);
        one <= other
    }

    #[inline(always)]
    fn gt(&self, other: &Self) -> bool {
        other.lt(self)
    }

    #[inline(always)]
    fn ge(&self, other: &Self) -> bool {
        other.le(self)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_finer_than_float() || !self.is_exact() || f.precision().is_some() {
            return fmt::Display::fmt(&self.to_f64(), f);
        }
        let decimals = self.decimals as usize;
        let mut digits = format!("{:01$}", self.units, decimals + 1);
        digits.insert(digits.len() - decimals, '.');
        f.pad_integral(true, "", digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Debug for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
