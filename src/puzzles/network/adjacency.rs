//! A network's arcs, grouped by the node that they leave and by the one that they enter.

use super::{Network, Node};
use foldhash::quality::FixedState;
use std::hash::BuildHasher;

/// A network laid out for searching.
#[derive(Debug, PartialEq)]
pub(super) struct Graph {
    pub network: Network,
    pub outgoing: Adjacency,
    pub incoming: Adjacency,
    /// The sum from which `f64` may drop a digit, if any path could be that heavy.
    pub first_rounded_sum: Option<f64>,
    /// A hash of the arcs.
    pub fingerprint: u64,
}

impl Graph {
    #[inline]
    pub fn new(network: Network) -> Self {
        let arcs = network.arcs.iter();
        let outgoing = Adjacency::new(network.len(), arcs.clone().copied().collect());
        let reversed = arcs.clone().map(|&(from, to, weight)| (to, from, weight));
        let incoming = Adjacency::new(network.len(), reversed.collect());

        // A power of 2 that divides every weight takes up none of the digits.
        let weights = arcs.map(|arc| arc.2);
        let bits = weights
            .clone()
            .fold(0, |bits, weight| bits | weight as u64 | u64::from(weight.fract() != 0.0));
        let limit = 2_f64.powi((f64::MANTISSA_DIGITS + bits.trailing_zeros()) as i32);
        let first_rounded_sum = (weights.sum::<f64>() >= limit).then_some(limit);
        let fingerprint = outgoing.arcs.iter().fold(0, |hash, &(from, to, weight)| {
            FixedState::default().hash_one((hash, from, to, weight.to_bits()))
        });
        Self { network, outgoing, incoming, first_rounded_sum, fingerprint }
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Adjacency {
    /// By the first node of each, and otherwise in the order given.
    arcs: Vec<(Node, Node, f64)>,
    /// Where each node's arcs begin.
    first: Vec<usize>,
}

impl Adjacency {
    #[inline]
    fn new(nodes: usize, mut arcs: Vec<(Node, Node, f64)>) -> Self {
        arcs.sort_by_key(|arc| arc.0);
        let first =
            (0..=nodes as u32).map(|node| arcs.partition_point(|arc| arc.0.0 < node)).collect();
        Self { arcs, first }
    }

    #[inline]
    pub fn of(&self, Node(node): Node) -> &[(Node, Node, f64)] {
        let bounds = self.first.get(node as usize..node as usize + 2);
        bounds.map_or(&[], |bounds| &self.arcs[bounds[0]..bounds[1]])
    }
}
