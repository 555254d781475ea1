//! A second reading of a network, which matters only where it changes the answer.

use super::super::{Journey, Network, Weight};
use super::draft::Draft;
use super::ways::written_back;
use crate::read::{ReadError, Result};
use crate::{Cost, Search};

/// Another way to read the text of a network.
#[derive(Debug, Clone, PartialEq)]
pub struct Doubt {
    pub(super) other: Other,
    /// What to say to the user if it matters, as it does for any question about the whole graph.
    pub refusal: ReadError,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Other {
    /// The arcs at these places go both ways.
    TwoWay(Vec<u32>),
    /// This weight stands for no arc.
    Without(Weight),
    /// Every arc goes the other way.
    Reversed,
}

impl Doubt {
    /// Refuses if the other reading gives any of these journeys, which share a network, another cost.
    pub fn check<'a>(&self, journeys: impl IntoIterator<Item = &'a Journey>) -> Result<()> {
        let mut search = Search::new();
        self.check_by(journeys, |journey| search.dijkstra(journey).ok().map(|it| it.cost()))
    }

    /// The same for any other answer, which is `None` if it could not be found.
    pub fn check_by<'a, T: PartialEq>(
        &self,
        journeys: impl IntoIterator<Item = &'a Journey>,
        mut answer: impl FnMut(&Journey) -> Option<T>,
    ) -> Result<()> {
        let mut other = None;
        for journey in journeys {
            let other = other.get_or_insert_with(|| journey.on(self.applied_to(journey.network())));
            let first = answer(journey);
            if first.is_none() || first != answer(&other.with_ends_of(journey)) {
                return Err(self.refusal.clone());
            }
        }
        Ok(())
    }

    fn applied_to(&self, network: &Network) -> Network {
        let mut other = network.clone();
        other.moves.clear();
        match &self.other {
            Other::TwoWay(places) => {
                places.iter().for_each(|&place| other.add_way_back(place as usize))
            }
            Other::Without(weight) => other.arcs.retain(|arc| arc.2 != *weight),
            Other::Reversed => other.arcs.iter_mut().for_each(|arc| *arc = (arc.1, arc.0, arc.2)),
        }
        other
    }
}

/// In a matrix, an arc of 0 may be no arc, and so may a greatest entry of 999 that is repeated.
/// Whether it was saved by rows or by columns matters unless it is symmetric.
pub(super) fn add_those_of_a_matrix(draft: &mut Draft<'_>) {
    if draft.may_have_stand_ins && draft.options.no_arc.is_none() {
        let greatest =
            draft.network.arcs.iter().map(|arc| arc.2).reduce(|a, b| if b > a { b } else { a });
        let stand_in = greatest.filter(|it| is_stand_in(it.to_f64())).map(|it| (it, 2));
        for (weight, times) in stand_in.into_iter().chain([(Weight::ZERO, 1)]) {
            let arcs = draft.network.arcs.iter().enumerate();
            if let Some((arc, _)) =
                arcs.filter(|(_, it)| it.2 == weight && it.0 != it.1).nth(times - 1)
            {
                let doubt = format!("{weight} could stand for no arc, and that changes the answer");
                let way_out = "say which entry does with --no-arc, or give --no-arc none";
                draft.doubt(arc, Other::Without(weight), &doubt, way_out);
            }
        }
    }
    if draft.may_be_transposed && written_back(draft).contains(&false) {
        let doubt =
            "the outer keys could be where arcs begin, or, as pandas saves them, where they end";
        draft.doubt(0, Other::Reversed, doubt, "add --directed if arcs begin there");
    }
}

/// Whether programs use it for infinity: 999, 9999 and so on, a power of ten from 10,000, the
/// greatest `int`, or `0x3f3f3f3f`.
pub(super) fn is_stand_in(weight: f64) -> bool {
    let is_power = |number: f64, least| (least..16).any(|digits| number == 10_f64.powi(digits));
    is_power(weight + 1.0, 3)
        || is_power(weight, 4)
        || [i32::MAX, 0x3f3f3f3f].map(f64::from).contains(&weight)
}
