//! A second reading of a network, which matters only where it changes the answer.

use super::super::{Journey, Network, Weight};
use crate::Search;
use crate::read::{ReadError, Result};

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
        }
        other
    }
}
