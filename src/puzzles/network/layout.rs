//! Positions for a network's nodes, such that straight lines are about as long as its ways.
//!
//! Pivot MDS (Brandes and Pich, 2006) finds the broad shape from a few searches. On a small
//! network, stress majorization (Gansner, Koren and North, 2004) then spreads out the detail.

use super::Network;
use crate::Cost;
use crate::{Distances, Search, from_costs};
use std::collections::BTreeSet;

/// Up to this many nodes, every one is a pivot, and the layout is refined.
const SMALL: usize = 200;
const PIVOTS: usize = 16;

type Position = (f64, f64);

#[inline]
pub(super) fn by_distances(network: &Network) -> Vec<Position> {
    let (count, neighbours) = (network.len(), neighbours(network));
    if count <= SMALL {
        let distances =
            with_gaps_bridged((0..count).map(|node| distances(&neighbours, node)).collect());
        return levelled(cleared(refined(projected(&distances), &distances), &neighbours));
    }
    // Each pivot is the node furthest from the earlier ones, within the part of the network that
    // holds most nodes. Those in a scrap of it would tell the rest nothing.
    let reach = |distances: &Vec<f64>| distances.iter().filter(|far| far.is_finite()).count();
    let trials = (0..4).map(|trial| distances(&neighbours, trial * count / 4));
    let (mut nearest, mut pivots) = (trials.max_by_key(reach).unwrap_or_default(), Vec::new());
    for _ in 0..PIVOTS {
        let reached = (0..count).filter(|&node| nearest[node].is_finite());
        let furthest = reached.max_by(|&a, &b| nearest[a].total_cmp(&nearest[b])).unwrap_or(0);
        let from_pivot = distances(&neighbours, furthest);
        nearest.iter_mut().zip(&from_pivot).for_each(|(least, &far)| *least = least.min(far));
        pivots.push(from_pivot);
    }
    projected(&with_gaps_bridged(pivots))
}

/// Arcs both ways, with lengths near 1. None may be so short that its ends
/// would touch, or so long that the rest would shrink to a dot.
#[inline]
fn neighbours(network: &Network) -> Vec<Vec<(usize, f64)>> {
    let mut weights =
        Vec::from_iter(network.arcs.iter().map(|arc| arc.2.to_f64()).filter(|&w| w > 0.0));
    weights.sort_by(f64::total_cmp);
    let median = weights.get(weights.len() / 2).copied().unwrap_or(1.0);
    let (least, most) = if network.len() <= SMALL { (0.65, 4.0) } else { (0.3, 5.0) };
    let mut neighbours = vec![Vec::new(); network.len()];
    for &(from, to, weight) in &network.arcs {
        let (from, to, length) =
            (from.0 as usize, to.0 as usize, (weight.to_f64() / median).clamp(least, most));
        neighbours[from].push((to, length));
        neighbours[to].push((from, length));
    }
    neighbours
}

/// Infinite to a node that cannot be reached.
#[inline]
fn distances(neighbours: &[Vec<(usize, f64)>], from: usize) -> Vec<f64> {
    let ways = from_costs(from, |&node| neighbours[node].iter().copied(), |_| false);
    let mut distances = vec![f64::INFINITY; neighbours.len()];
    for (node, distance) in Search::new().distances(&ways).iter().flat_map(Distances::iter) {
        distances[node] = distance;
    }
    distances
}

/// Separate parts of the network stand apart, but not so far that each would be small.
#[inline]
fn with_gaps_bridged(mut distances: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let finite = distances.iter().flatten().copied().filter(|far| far.is_finite());
    let gap = 0.6 * finite.fold(0.0, f64::max) + 1.0;
    distances.iter_mut().flatten().filter(|far| far.is_infinite()).for_each(|far| *far = gap);
    distances
}

/// The nodes along the two axes that best explain their distances from the pivots.
#[inline]
fn projected(distances: &[Vec<f64>]) -> Vec<Position> {
    let count = distances.first().map_or(0, Vec::len);
    let mut centred = Vec::from_iter(distances.iter().map(|row| {
        let mean = dot(row, row) / count as f64;
        Vec::from_iter(row.iter().map(|far| mean - far * far))
    }));
    for node in 0..count {
        let mean = centred.iter().map(|row| row[node]).sum::<f64>() / centred.len() as f64;
        centred.iter_mut().for_each(|row| row[node] -= mean);
    }
    let mut products =
        Vec::from_iter(centred.iter().map(|a| Vec::from_iter(centred.iter().map(|b| dot(a, b)))));
    let [across, up] = [1.0, 2.0].map(|seed| {
        let (axis, strength) = take_main_axis(&mut products, seed);
        let along = |node: usize| {
            centred.iter().zip(&axis).map(|(row, share)| row[node] * share).sum::<f64>()
        };
        // The first node goes top left, as in the file.
        let sign = if (along(0) > 0.0) == (seed == 1.0) { -1.0 } else { 1.0 };
        Vec::from_iter((0..count).map(|node| sign * along(node) / strength.powf(0.25).max(1e-3)))
    });
    across.into_iter().zip(up).collect()
}

/// The greatest eigenvalue of a symmetric matrix and its vector, which are then removed from it.
#[inline]
fn take_main_axis(matrix: &mut [Vec<f64>], seed: f64) -> (Vec<f64>, f64) {
    let mut axis = Vec::from_iter((1..=matrix.len()).map(|at| (seed * (at * at) as f64).sin()));
    let mut strength = 0.0;
    for _ in 0..200 {
        axis = matrix.iter().map(|row| dot(row, &axis)).collect();
        strength = dot(&axis, &axis).sqrt();
        axis.iter_mut().for_each(|share| *share /= strength.max(f64::MIN_POSITIVE));
    }
    for (row, first) in matrix.iter_mut().zip(&axis) {
        row.iter_mut().zip(&axis).for_each(|(entry, second)| *entry -= strength * first * second);
    }
    (axis, strength)
}

/// Moves each node in turn to where the others would have it, the near ones counting most.
#[inline]
fn refined(mut positions: Vec<Position>, distances: &[Vec<f64>]) -> Vec<Position> {
    // Nodes that begin at one point, or all in a line, would stay so.
    for (node, (x, y)) in positions.iter_mut().enumerate() {
        let (sine, cosine) = (2.4 * node as f64).sin_cos();
        (*x, *y) = (*x + 0.1 * cosine, *y + 0.1 * sine);
    }
    for node in (0..150).flat_map(|_| 0..distances.len()) {
        let ((x, y), mut sum, mut total) = (positions[node], (0.0, 0.0), 0.0);
        for (&(other_x, other_y), &far) in
            positions.iter().zip(&distances[node]).filter(|(_, far)| **far > 0.0)
        {
            let (stretch, weight) =
                (far / (x - other_x).hypot(y - other_y).max(1e-9), far.powi(-2));
            sum.0 += weight * (other_x + stretch * (x - other_x));
            sum.1 += weight * (other_y + stretch * (y - other_y));
            total += weight;
        }
        if total > 0.0 {
            positions[node] = (sum.0 / total, sum.1 / total);
        }
    }
    positions
}

/// Moves nodes off the arcs of others. An arc that is no shorter than a way round would otherwise
/// be drawn straight through that way's nodes.
#[inline]
fn cleared(mut positions: Vec<Position>, neighbours: &[Vec<(usize, f64)>]) -> Vec<Position> {
    /// Among more arcs than this there is no clear spot to go to.
    const MAX_ARCS: usize = 150;
    let arcs = neighbours.iter().enumerate().flat_map(|(from, arcs)| {
        arcs.iter().map(move |&(to, _)| (from, to)).filter(|(from, to)| from < to)
    });
    let arcs = BTreeSet::from_iter(arcs);
    let rounds = if arcs.len() <= MAX_ARCS { 20 } else { 0 };
    for &(from, to) in (0..rounds).flat_map(|_| &arcs) {
        let ((x, y), end) = (positions[from], positions[to]);
        let length = (end.0 - x).hypot(end.1 - y).max(1e-9);
        let (cosine, sine) = ((end.0 - x) / length, (end.1 - y) / length);
        for node in (0..positions.len()).filter(|node| ![from, to].contains(node)) {
            let (across, up) = (positions[node].0 - x, positions[node].1 - y);
            let (along, aside) = (across * cosine + up * sine, up * cosine - across * sine);
            let lacking = (0.4 * along.min(length - along)).min(0.35) - aside.abs();
            let push = (lacking.max(0.0) / 2.0).copysign(aside);
            positions[node].0 -= push * sine;
            positions[node].1 += push * cosine;
        }
    }
    positions
}

/// Turned to lie along a screen, with the first node on the left.
#[inline]
fn levelled(positions: Vec<Position>) -> Vec<Position> {
    let (mut xs, mut ys): (Vec<f64>, Vec<f64>) = positions.into_iter().unzip();
    for values in [&mut xs, &mut ys] {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter_mut().for_each(|value| *value -= mean);
    }
    let (sine, cosine) =
        ((2.0 * dot(&xs, &ys)).atan2(dot(&xs, &xs) - dot(&ys, &ys)) / 2.0).sin_cos();
    let turned = xs.iter().zip(&ys).map(|(x, y)| (x * cosine + y * sine, y * cosine - x * sine));
    let sign = turned.clone().next().map_or(1.0, |(x, _)| -x.signum());
    turned.map(|(x, y)| (sign * x, y)).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
