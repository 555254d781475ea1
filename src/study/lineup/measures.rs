//! How an instance and its costs are measured, for a comparison to say.

use super::Lineup;
use crate::{Moves, Numbering};

/// A name and its value, such as `start` and `0`.
type Premise = (&'static str, String);

#[derive(Default)]
pub(super) struct Measures<'p> {
    premises: Option<Box<dyn Fn() -> Vec<Premise> + 'p>>,
    size: Option<u64>,
    unit: Option<String>,
}

impl<'p, P: Moves> Lineup<'p, P> {
    /// Says what an answer rests on that a reader of it could not otherwise see, such as the goal
    /// that was assumed. `solve` shows each name with its value.
    pub fn rests_on(mut self, premises: impl Fn() -> Vec<Premise> + 'p) -> Self {
        self.measures.premises = Some(Box::new(premises));
        self
    }

    /// What [`rests_on`](Self::rests_on) has said.
    pub fn premises(&self) -> Vec<Premise> {
        self.measures.premises.as_ref().map_or(Vec::new(), |premises| premises())
    }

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
