//! The chain's linear system.
//!
//! Between jumps play only walks forward, so the chain reduces to one over the jumps' targets.
//! That is eliminated without a subtraction (the method of Grassmann, Taksar and Heyman), which
//! keeps every digit even if a game takes 10^50 throws. A general LU solver loses them all.
//!
//! Rows are stored from their first entry to their last, so short jumps take linear time.

use super::chain::{Chain, Transition};
use super::limits::{Check, NEGLIGIBLE};
use crate::Limit;

/// After so many throws' lengths, a throw's length of cells count as targets. No walk gets past
/// them, which keeps walks and rows short.
const LONGEST_WALK: u32 = 64;

pub(super) struct System<'a> {
    chain: &'a Chain,
    /// The state of each target, and for each state its place among them if it is one.
    targets: Vec<usize>,
    places: Vec<Option<usize>>,
    rows: Vec<Row>,
}

/// A target's chances of going next to each target, and out of play. Once the targets before it
/// are eliminated, those become its chances of passing through each, and its own entry is the chance
/// of leaving it for good.
struct Row {
    first: usize,
    chances: Vec<f64>,
    out: f64,
}

impl<'a> System<'a> {
    #[inline]
    pub fn new(chain: &'a Chain, check: Check<'_>) -> Result<Self, Limit> {
        // Several rows take each finished row in turn, which reads the matrix that much less often.
        const BLOCK: usize = 16;
        let highest = chain.rolls.last().map_or(1, |roll| roll.throw.0);
        let ends_walk =
            |state: usize| chain.cells[state] / highest % LONGEST_WALK == LONGEST_WALK - 1;
        let targets = (0..chain.states()).filter(|&it| chain.is_target[it] || ends_walk(it));
        let (targets, mut places) = (Vec::from_iter(targets), vec![None; chain.states()]);
        targets.iter().enumerate().for_each(|(at, &state)| places[state] = Some(at));
        let mut system = Self { chain, targets, places, rows: Vec::new() };

        let (mut walking, mut bytes) = (vec![0.0; chain.states()], 0);
        for block in (0..system.targets.len()).step_by(BLOCK) {
            check(bytes)?;
            let block = block..system.targets.len().min(block + BLOCK);
            let mut pending = Vec::from_iter(block.clone().map(|at| system.walk(at, &mut walking)));
            for at in pending.iter().map(|row| row.first).min().unwrap_or(0)..block.end {
                if at == system.rows.len() {
                    system.rows.push(pending.remove(0).normalised(at));
                    bytes += size_of_val(&system.rows[at].chances[..]);
                }
                pending.iter_mut().for_each(|row| row.pass_through(at, &system.rows[at]));
            }
        }
        Ok(system)
    }

    /// The row of a target. `walking` is all 0, before and after.
    fn walk(&self, target: usize, walking: &mut [f64]) -> Row {
        let (mut arrivals, mut out) = (vec![(target, 0.0)], 0.0);
        let (mut state, mut furthest) = (self.targets[target], self.targets[target]);
        walking[state] = 1.0;
        while state <= furthest {
            let here = std::mem::take(&mut walking[state]);
            for Transition { to, chance, .. } in
                self.chain.throws(state).filter(|_| here > NEGLIGIBLE)
            {
                match self.places.get(to) {
                    None => out += here * chance,
                    Some(&Some(next)) => arrivals.push((next, here * chance)),
                    Some(None) => {
                        (walking[to], furthest) = (walking[to] + here * chance, to.max(furthest))
                    }
                }
            }
            state += 1;
        }
        let places = arrivals.iter().map(|&(place, _)| place);
        let (first, last) =
            (places.clone().fold(target, usize::min), places.fold(target, usize::max));
        let mut chances = vec![0.0; last + 1 - first];
        arrivals.into_iter().for_each(|(place, chance)| chances[place - first] += chance);
        Row { first, chances, out }
    }

    /// For each state, the expected sum of `gain` over the throws from there until play is over.
    #[inline]
    pub fn expected_total(&self, gain: &dyn Fn(Transition) -> f64) -> Vec<f64> {
        let mut totals = vec![0.0; self.chain.states() + 2];
        let one_throw = |state, totals: &[f64]| -> f64 {
            self.chain.throws(state).map(|it| it.chance * (gain(it) + totals[it.to])).sum()
        };
        let fill_walks = |totals: &mut [f64]| {
            for state in (0..self.chain.states()).rev().filter(|&it| self.places[it].is_none()) {
                totals[state] = one_throw(state, totals);
            }
        };
        fill_walks(&mut totals);
        let mut values = Vec::new();
        for (at, (&state, row)) in self.targets.iter().zip(&self.rows).enumerate() {
            let earlier = dot(row.before(at), &values[row.first..]);
            values.push((one_throw(state, &totals) + earlier) / row.own(at));
        }
        for (at, row) in self.rows.iter().enumerate().rev() {
            values[at] += dot(row.after(at), &values[at + 1..]);
            totals[self.targets[at]] = values[at];
        }
        fill_walks(&mut totals);
        totals
    }

    /// For each state, the expected number of throws made from it. This solves the transposed system.
    #[inline]
    pub fn visits(&self, start: usize) -> Vec<f64> {
        // Adds to the visits of every state that is no target, and returns the arrivals at each target.
        let fill_walks = |visits: &mut [f64]| {
            let mut arrivals = vec![0.0; self.targets.len()];
            for state in 0..self.chain.states() {
                for Transition { to, chance, .. } in self.chain.throws(state) {
                    match self.places.get(to) {
                        None => {}
                        Some(&Some(target)) => arrivals[target] += visits[state] * chance,
                        Some(None) => visits[to] += visits[state] * chance,
                    }
                }
            }
            arrivals
        };
        let mut visits = vec![0.0; self.chain.states()];
        visits[start] = f64::from(self.places[start].is_none());
        let mut values = fill_walks(&mut visits.clone());
        self.places[start].inspect(|&target| values[target] = 1.0);
        for (at, row) in self.rows.iter().enumerate() {
            let here = values[at];
            add_times(&mut values[at + 1..], here, row.after(at));
        }
        for (at, row) in self.rows.iter().enumerate().rev() {
            visits[self.targets[at]] = values[at] / row.own(at);
            add_times(&mut values[row.first..], visits[self.targets[at]], row.before(at));
        }
        fill_walks(&mut visits);
        visits
    }
}

/// Each method is told the row's own place, `at`.
impl Row {
    fn before(&self, at: usize) -> &[f64] {
        &self.chances[..at - self.first]
    }

    fn own(&self, at: usize) -> f64 {
        self.chances[at - self.first]
    }

    fn after(&self, at: usize) -> &[f64] {
        &self.chances[at + 1 - self.first..]
    }

    /// The chance of leaving is summed from the ways out, not taken as 1 less that of staying.
    fn normalised(mut self, at: usize) -> Self {
        let leaving = self.after(at).iter().sum::<f64>() + self.out;
        self.chances[at - self.first] = leaving;
        for onward in self.chances[at + 1 - self.first..].iter_mut().chain([&mut self.out]) {
            *onward = if *onward > NEGLIGIBLE { *onward / leaving } else { 0.0 };
        }
        self
    }

    /// Sends on what goes to the earlier target `at`, whose row is `earlier`.
    #[inline]
    fn pass_through(&mut self, at: usize, earlier: &Self) {
        let Some(offset) = at.checked_sub(self.first) else { return };
        let (through, onward) = (self.chances[offset], earlier.after(at));
        if through > NEGLIGIBLE {
            self.chances.resize(self.chances.len().max(offset + 1 + onward.len()), 0.0);
            let sums = self.chances[offset + 1..].iter_mut().zip(onward);
            sums.for_each(|(sum, chance)| *sum += through * chance);
            self.out += through * earlier.out;
        }
    }
}

// In these two a value may be infinite, which a chance of 0 must not turn into NaN.

fn dot(chances: &[f64], values: &[f64]) -> f64 {
    chances.iter().zip(values).filter(|(chance, _)| **chance > 0.0).map(|(a, b)| a * b).sum()
}

fn add_times(sums: &mut [f64], value: f64, chances: &[f64]) {
    let terms = sums.iter_mut().zip(chances).filter(|(_, chance)| **chance > 0.0);
    terms.for_each(|(sum, chance)| *sum += value * chance);
}
