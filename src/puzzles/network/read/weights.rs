//! The weights of one column, with every digit that they are written with.

use super::super::graph::check_weight;
use super::super::{Network, Weight};
use crate::Cost;
use crate::read::{Decimals, ReadError, Result};

#[derive(Default)]
pub(super) struct Weights {
    decimals: Decimals,
    /// Whether one of them has more digits than a [`Weight`] keeps.
    has_lost_digits: bool,
}

impl Weights {
    #[inline]
    pub fn read(&mut self, line: usize, text: &str) -> Result<Weight> {
        checked(line, self.read_unchecked(line, text)?)
    }

    /// Any number, such as one that stands for no arc.
    #[inline]
    pub fn read_unchecked(&mut self, line: usize, text: &str) -> Result<Weight> {
        let value = self.decimals.read(line, "a weight, as a number with no unit", text)?;
        let Ok(value) = check_weight(value) else { return Ok(Weight::new(value, 0)) };
        let exact = Weight::as_written(value, text);
        self.has_lost_digits |= exact.is_none();
        Ok(exact.unwrap_or(Weight::new(value, 0)))
    }

    /// For the column that the network's arcs have taken.
    pub fn finish(&self, network: &mut Network) -> Result<()> {
        network.has_lost_digits |= self.has_lost_digits;
        self.decimals.finish()
    }
}

#[inline]
pub(super) fn checked(line: usize, weight: Weight) -> Result<Weight> {
    check_weight(weight.to_f64()).map(|_| weight).map_err(|error| ReadError::invalid(line, error))
}
