//! Placing landmarks, each as far as can be from those before it.

use super::survey::{NO_PART, Survey};
use super::sweep::Sweep;
use super::table::Table;
use crate::model::{Numbering, Reversible};
use crate::search::Direction::{Backward, Forward};
use crate::search::{Halt, Search, Watch};
use foldhash::quality::FixedState;
use std::hash::BuildHasher;

/// No move joins two parts of a space, so one search serves a landmark in each of them, and they
/// share its place in the table.
pub(super) fn place<P: Reversible>(
    puzzle: &P,
    numbering: &impl Numbering<P::State>,
    survey: &Survey,
    count: usize,
    watch: &Watch,
) -> Result<Table, Halt> {
    let (states, unit) = (numbering.count(), survey.unit());
    let bytes = Table::bytes(states, count, survey.is_symmetric).saturating_add(
        states * size_of::<[u32; 3]>() + survey.part_count * size_of::<Candidates>(),
    );
    watch.check(bytes)?;
    let mut table = Table::new(states, count, survey.is_symmetric, watch)?;
    let directions = if survey.is_symmetric { &[Forward][..] } else { &[Forward, Backward] };

    // For each state, the shortest round trip by way of a landmark.
    let (mut round_trips, mut search) = (vec![f64::INFINITY; states], Search::new());
    for landmark in 0..table.landmarks() {
        let landmarks = &furthest(survey, &round_trips, landmark);
        for &direction in directions {
            let sweep = Sweep { puzzle, numbering, direction, landmarks, unit };
            let distances = search.set_limits(watch.left(bytes)).distances(&sweep)?;
            distances.stopped().map_or(Ok(()), Err)?;
            for (index, units) in distances.iter() {
                *table.entry(index, landmark, direction) = units as f64 * unit;
            }
            search.reuse(distances.into_store());
        }
        for (index, shortest) in round_trips.iter_mut().enumerate() {
            let [from, to] = [Forward, Backward].map(|way| *table.entry(index, landmark, way));
            *shortest = shortest.min(from + to);
        }
    }
    Ok(table)
}

/// The next landmark of each part.
#[inline]
fn furthest(survey: &Survey, round_trips: &[f64], round: usize) -> Vec<usize> {
    let mut parts = vec![Candidates::default(); survey.part_count];
    for (index, (&part, &round_trip)) in survey.parts.iter().zip(round_trips).enumerate() {
        match part {
            NO_PART => {}
            _ if round_trip.is_finite() => {
                parts[part as usize].served.offer(index, round_trip.to_bits())
            }
            _ => parts[part as usize]
                .unserved
                .offer(index, FixedState::default().hash_one((index, round))),
        }
    }
    // One-way moves leave small pockets with no round trip to the rest, where a landmark would be
    // wasted. So one goes among the unserved states, anywhere, only while they are the majority.
    let choose = |Candidates { served, unserved }| {
        if unserved.count > served.count { unserved } else { served }
    };
    parts.into_iter().map(|part| choose(part).index).collect()
}

/// The states of one part that have a round trip by way of a landmark, and those that have none.
#[derive(Clone, Default)]
struct Candidates {
    served: Best,
    unserved: Best,
}

#[derive(Clone, Default)]
struct Best {
    count: usize,
    index: usize,
    score: u64,
}

impl Best {
    #[inline]
    fn offer(&mut self, index: usize, score: u64) {
        self.count += 1;
        if score >= self.score {
            (self.index, self.score) = (index, score);
        }
    }
}
