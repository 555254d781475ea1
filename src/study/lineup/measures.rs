//! How an instance and its costs are measured, for a comparison to say.

use super::Lineup;
use crate::{Moves, Numbering};

#[derive(Default)]
pub(super) struct Measures {
    size: Option<u64>,
    unit: Option<String>,
}

impl<P: Moves> Lineup<'_, P> {
    /// Says how large this instance is, such as its number of cells. A comparison plots work
    /// against it. Otherwise the size is the count of the puzzle's numbering, if it has one.
    pub fn size(mut self, size: u64) -> Self {
        self.measures.size = Some(size);
        self
    }

    /// Names what a cost counts, in the singular: with `throw`, a comparison says "3 throws".
    /// Otherwise [unit costs](Self::unit_costs) count moves.
    pub fn cost_unit(mut self, unit: &str) -> Self {
        self.measures.unit = Some(unit.to_owned());
        self
    }

    pub(crate) fn instance_size(&self) -> Option<u64> {
        self.measures
            .size
            .or_else(|| self.puzzle.numbering().map(|numbering| numbering.count() as u64))
    }

    pub(crate) fn unit(&self) -> Option<&str> {
        self.measures.unit.as_deref().or(self.unit_costs.then_some("move"))
    }
}
