//! A cost of any type, for code that is compiled once.

use super::numbers::{rounded, significant};
use crate::model::{Cost, costs};
use std::any::Any;
use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::rc::Rc;

/// It keeps the cost itself, so it compares as exactly as that does. `Display` gives its digits
/// without the noise that rounding leaves in a sum.
#[derive(Clone)]
pub(crate) struct Amount(Rc<dyn AnyCost>);

/// Each method with an `other` takes one of another type for incomparable.
trait AnyCost: Any + Display {
    fn to_f64(&self) -> f64;
    fn rounding_error(&self) -> f64;
    fn is_exact(&self) -> bool;
    fn is_greatest(&self) -> bool;
    fn compare(&self, other: &dyn Any) -> Option<Ordering>;
    fn exceeds(&self, other: &dyn Any, terms: usize) -> bool;
    fn is_sum_of(&self, one: &dyn Any, other: &dyn Any) -> bool;
    fn excess_over(&self, other: &dyn Any) -> Amount;
}

impl<C: Cost> AnyCost for C {
    fn to_f64(&self) -> f64 {
        Cost::to_f64(*self)
    }

    fn rounding_error(&self) -> f64 {
        C::ROUNDING_ERROR
    }

    fn is_exact(&self) -> bool {
        Cost::is_exact(*self)
    }

    fn is_greatest(&self) -> bool {
        *self >= C::MAX
    }

    fn compare(&self, other: &dyn Any) -> Option<Ordering> {
        self.partial_cmp(other.downcast_ref()?)
    }

    fn exceeds(&self, other: &dyn Any, terms: usize) -> bool {
        other.downcast_ref().is_some_and(|&bound| costs::exceeds(*self, bound, terms))
    }

    fn is_sum_of(&self, one: &dyn Any, other: &dyn Any) -> bool {
        let terms = one.downcast_ref().zip(other.downcast_ref());
        terms.is_some_and(|(&one, &other)| *self == costs::saturating_add(one, other))
    }

    fn excess_over(&self, other: &dyn Any) -> Amount {
        let less = other.downcast_ref::<C>().filter(|&less| less < self);
        Amount::new(less.map_or(C::ZERO, |&less| Cost::excess_over(*self, less)))
    }
}

impl Amount {
    pub fn new(cost: impl Cost) -> Self {
        Self(Rc::new(cost))
    }

    /// The nearest `f64`, without the false digits that widening adds to an `f32`.
    pub fn value(&self) -> f64 {
        match self.0.rounding_error() > f64::ROUNDING_ERROR {
            true => self.without_noise().unwrap_or(self.0.to_f64()),
            false => self.0.to_f64(),
        }
    }

    /// As it displays, but the cost of a dead end is `∞`.
    pub fn full(&self) -> String {
        if self.0.is_greatest() { "∞".to_owned() } else { self.to_string() }
    }

    /// The same for tables and pictures, where a fraction is rounded.
    pub fn short(&self) -> String {
        let full = self.full();
        full.parse().ok().filter(|_| full.contains('.')).map_or(full, rounded)
    }

    /// For programs: every digit, or its `to_f64` if it does not print as a plain number.
    pub fn numeral(&self) -> String {
        let text = self.0.to_string();
        let is_plain = text.parse::<f64>().is_ok() && !text.contains(['+', 'e', 'E']);
        if is_plain { text } else { self.0.to_f64().to_string() }
    }

    /// The same for an estimate, where the greatest cost marks a dead end.
    pub fn estimate_numeral(&self) -> String {
        if self.0.is_greatest() { "Infinity".to_owned() } else { self.numeral() }
    }

    pub fn is_exact(&self) -> bool {
        self.0.is_exact()
    }

    /// See [`costs::exceeds`].
    pub fn exceeds(&self, bound: &Self, terms: usize) -> bool {
        self.0.exceeds(&*bound.0, terms)
    }

    pub fn is_sum_of(&self, one: &Self, other: &Self) -> bool {
        self.0.is_sum_of(&*one.0, &*other.0)
    }

    /// Zero if it is not above `less`.
    pub fn excess_over(&self, less: &Self) -> Self {
        self.0.excess_over(&*less.0)
    }

    /// How far it is above `less`, to the last digit that is true of both.
    pub fn difference(&self, less: &Self) -> f64 {
        let difference = self.value() - less.value();
        match self.0.to_f64() * self.0.rounding_error() {
            0.0 => difference,
            noise => {
                let digits = difference.abs().log10().floor() - noise.log10().floor() + 1.0;
                significant(difference, digits as usize)
            }
        }
    }

    /// `None` if it has no noise to lose.
    fn without_noise(&self) -> Option<f64> {
        let value = self.0.to_f64();
        let has_noise = !self.0.is_exact() && value.fract() != 0.0 && value.is_finite();
        has_noise
            .then(|| significant(value, (1.0 - self.0.rounding_error().log10().round()) as usize))
    }
}

impl Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.without_noise() {
            Some(value) => value.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.compare(&*other.0)
    }
}
