//! The weights of one column, with every digit that they are written with.

use super::super::graph::check_weight;
use super::super::{Network, Weight};
use super::options::NoArc;
use crate::Cost;
use crate::read::{Decimals, ReadError, Result};

/// The weight of an arc that the user has said is none, until it is removed.
pub(super) const NO_ARC: Weight = Weight::new(-1.0, 0);

#[derive(Clone)]
pub(super) struct Weights<'a> {
    no_arc: NoArc<'a>,
    decimals: Decimals,
    /// Whether one of them has more digits than a [`Weight`] keeps.
    has_lost_digits: bool,
}

impl<'a> Weights<'a> {
    pub fn new(no_arc: NoArc<'a>, decimals: Decimals) -> Self {
        Self { no_arc, decimals, has_lost_digits: false }
    }

    #[inline]
    pub fn read(&mut self, line: usize, text: &str) -> Result<Weight> {
        if self.no_arc.is_word(text) {
            return Ok(NO_ARC);
        }
        let weight = self.read_unchecked(line, text)?;
        self.checked(line, weight)
    }

    /// Any number, such as one that stands for no arc.
    #[inline]
    pub fn read_unchecked(&mut self, line: usize, text: &str) -> Result<Weight> {
        let value = self
            .decimals
            .read(line, "a weight, as a number with no unit", text)
            .map_err(advised)?;
        let Ok(value) = check_weight(value) else { return Ok(Weight::new(value, 0)) };
        let exact = Weight::as_written(value, text);
        self.has_lost_digits |= exact.is_none();
        Ok(exact.unwrap_or(Weight::new(value, 0)))
    }

    #[inline]
    pub fn checked(&self, line: usize, weight: Weight) -> Result<Weight> {
        if self.no_arc == NoArc::Number(weight.to_f64()) {
            return Ok(NO_ARC);
        }
        check_weight(weight.to_f64())
            .map(|_| weight)
            .map_err(|error| advised(ReadError::invalid(line, error)))
    }

    /// For the column that the network's arcs have taken.
    pub fn finish(&self, network: &mut Network) -> Result<()> {
        network.has_lost_digits |= self.has_lost_digits;
        self.decimals.finish()
    }
}

fn advised(error: ReadError) -> ReadError {
    error.advising("mend it, or give it to --no-arc if it stands for no arc")
}
