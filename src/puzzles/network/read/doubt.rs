//! A second reading of a network, which matters only where it changes the answer.

use super::super::{Journey, Network, Weight};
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
        let (mut search, mut other) = (crate::Search::new(), None);
        for journey in journeys {
            let other = other.get_or_insert_with(|| journey.on(self.applied_to(journey.network())));
            let costs = [journey, &other.with_ends_of(journey)]
                .map(|it| search.dijkstra(it).map(|it| it.cost()));
            if costs[0] != costs[1] || costs[0].is_err() {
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
