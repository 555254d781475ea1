//! The chain's linear systems.
//!
//! Between jumps play only walks forward, so the chain reduces to one over the jumps' targets.
//! That is eliminated without a subtraction (the method of Grassmann, Taksar and Heyman), which
//! keeps every digit even if a game takes 10^50 throws. A general LU solver loses them all.

use super::chain::{Chain, Check};
use crate::Limit;

/// Smaller chances are dropped, since arithmetic on subnormal numbers is very slow.
pub(super) const NEGLIGIBLE: f64 = 1e-305;

/// For each state: the chance of finishing, and the moments of the throws until play is over.
pub(super) struct Moments {
    pub finish: Vec<f64>,
    pub mean: Vec<f64>,
    pub mean_square: Vec<f64>,
}

#[inline]
pub(super) fn solve(chain: &Chain, check: Check<'_>) -> Result<Moments, Limit> {
    let targets = Vec::from_iter((0..chain.states()).filter(|&state| chain.is_target[state]));
    let solver = Solver::new(chain, targets, check)?;
    let finishes =
        |state| chain.throws(state).filter(|&(to, _)| to == chain.finished()).map(|(_, p)| p).sum();
    let finish = solver.expected_total(&Vec::from_iter((0..chain.states()).map(finishes)));
    let mean = solver.expected_total(&vec![1.0; chain.states()]);
    // E[T²] = E[(1 + T')²] = E[T'²] + 2 E[T] - 1, where T' is what is left after one throw.
    let mean_square =
        solver.expected_total(&Vec::from_iter(mean.iter().map(|mean| 2.0 * mean - 1.0)));
    Ok(Moments { finish, mean, mean_square })
}

struct Solver<'a> {
    chain: &'a Chain,
    targets: Vec<usize>,
    /// For each target, once those before it are eliminated: the chance of passing through each
    /// earlier one, of leaving itself for good, and then of going next to each later one or out.
    rows: Vec<Vec<f64>>,
}

impl<'a> Solver<'a> {
    #[inline]
    fn new(chain: &'a Chain, targets: Vec<usize>, check: Check<'_>) -> Result<Self, Limit> {
        // Several rows take each finished row in turn, which reads the matrix that much less often.
        const BLOCK: usize = 16;
        let mut rows: Vec<Vec<f64>> = Vec::with_capacity(targets.len());
        for block in targets.chunks(BLOCK) {
            check(targets.len().pow(2) * size_of::<f64>())?;
            let mut pending =
                Vec::from_iter(block.iter().map(|&from| next_targets(chain, &targets, from)));
            for at in 0..rows.len() + block.len() {
                if at == rows.len() {
                    rows.push(normalised(pending.remove(0), at));
                }
                for row in pending.iter_mut().filter(|row| row[at] > NEGLIGIBLE) {
                    let through = row[at];
                    row[at + 1..]
                        .iter_mut()
                        .zip(&rows[at][at + 1..])
                        .for_each(|(sum, onward)| *sum += through * onward);
                }
            }
        }
        Ok(Self { chain, targets, rows })
    }

    /// For each state, the expected sum of `gains` over the states that play visits from there.
    #[inline]
    fn expected_total(&self, gains: &[f64]) -> Vec<f64> {
        let mut totals = vec![0.0; self.chain.states() + 2];
        self.fill_walks(gains, &mut totals);
        let dot = |chances: &[f64], values: &[f64]| -> f64 {
            chances
                .iter()
                .zip(values)
                .filter(|(chance, _)| **chance > 0.0)
                .map(|(a, b)| a * b)
                .sum()
        };
        let mut values = Vec::new();
        for (at, (&state, row)) in self.targets.iter().zip(&self.rows).enumerate() {
            values.push((self.one_throw(state, gains, &totals) + dot(row, &values)) / row[at]);
        }
        for (at, row) in self.rows.iter().enumerate().rev() {
            values[at] += dot(&row[at + 1..], &values[at + 1..]);
            totals[self.targets[at]] = values[at];
        }
        self.fill_walks(gains, &mut totals);
        totals.truncate(self.chain.states());
        totals
    }

    /// Works out every state that is no target from the states ahead of it.
    fn fill_walks(&self, gains: &[f64], totals: &mut [f64]) {
        for state in (0..self.chain.states()).rev().filter(|&state| !self.chain.is_target[state]) {
            totals[state] = self.one_throw(state, gains, totals);
        }
    }

    fn one_throw(&self, state: usize, gains: &[f64], totals: &[f64]) -> f64 {
        gains[state] + self.chain.throws(state).map(|(to, chance)| chance * totals[to]).sum::<f64>()
    }
}

/// The chance of each target being the next one after `from`, and last that of play ending first.
fn next_targets(chain: &Chain, targets: &[usize], from: usize) -> Vec<f64> {
    let mut arrivals = vec![0.0; chain.states() + 2];
    for state in from..chain.states() {
        let walking = if state == from {
            1.0
        } else if chain.is_target[state] {
            0.0
        } else {
            arrivals[state]
        };
        if walking > NEGLIGIBLE {
            chain.throws(state).for_each(|(to, chance)| arrivals[to] += walking * chance);
        }
    }
    let ended = arrivals[chain.finished()] + arrivals[chain.trapped()];
    targets.iter().map(|&target| arrivals[target]).chain([ended]).collect()
}

/// The chance of leaving is summed from the ways out, not taken as 1 less that of staying.
fn normalised(mut row: Vec<f64>, at: usize) -> Vec<f64> {
    let leaving = row[at + 1..].iter().sum();
    row[at] = leaving;
    for onward in &mut row[at + 1..] {
        *onward = if *onward > NEGLIGIBLE { *onward / leaving } else { 0.0 };
    }
    row
}
