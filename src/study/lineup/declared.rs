//! Reading what a line-up declares.

#![allow(dead_code, reason = "which of these are called depends on the features")]

use super::drawing::Drawing;
use super::parts::{Backward, ByWords, ThreadedCensus, Variable};
use super::{Heuristic, Lineup};
use crate::Moves;
use std::rc::Rc;

impl<'p, P: Moves> Lineup<'p, P> {
    pub(crate) fn puzzle(&self) -> &'p P {
        self.puzzle
    }

    pub(crate) fn state_name(&self, state: &P::State) -> String {
        (self.name_state)(state)
    }

    pub(crate) fn move_name(&self, step: &P::Move) -> String {
        (self.name_move)(step)
    }

    pub(crate) fn has_unit_costs(&self) -> bool {
        self.unit_costs
    }

    /// Why there is no solution, if that is declared.
    pub(crate) fn why_unsolvable(&self) -> Option<&str> {
        self.impossible.as_deref()
    }

    pub(crate) fn heuristics(&self) -> &[Rc<Heuristic<'p, P>>] {
        &self.heuristics
    }

    /// The names of the heuristics that the user gave.
    pub(crate) fn given_names(&self) -> &[&'static str] {
        &self.given.names
    }

    pub(crate) fn variables(&self) -> &[(&'p str, Variable<'p, P::State>)] {
        &self.variables
    }

    pub(crate) fn method_names(&self) -> impl Iterator<Item = &'p str> {
        self.methods.iter().map(|method| method.name)
    }

    /// The names of the algorithms that are not built in.
    pub(crate) fn added_methods(&self) -> impl Iterator<Item = &'p str> {
        self.methods.iter().filter(|method| !method.is_built_in).map(|method| method.name)
    }

    pub(crate) fn kind_names(&self) -> &'p [&'p str] {
        self.move_kinds.as_ref().map_or(&[], |kinds| kinds.names)
    }

    /// The place of a move's kind among the names.
    pub(crate) fn kind_of(&self, from: &P::State, step: &P::Move) -> usize {
        self.move_kinds.as_ref().map_or(0, |kinds| (kinds.kind_of)(from, step))
    }

    pub(crate) fn backward(&self) -> Option<&Backward<P>> {
        self.backward.as_ref()
    }

    pub(crate) fn by_words(&self) -> Option<&ByWords<P>> {
        self.by_words.as_ref()
    }

    pub(crate) fn threaded_census(&self) -> Option<ThreadedCensus<P>> {
        self.threaded_census
    }

    pub(crate) fn drawing(&self) -> Option<&Drawing<P>> {
        self.drawing.as_ref()
    }
}
