//! A network's arcs, grouped by the node that they leave and by the one that they enter.

use super::{Edge, Network, Node, Weight};
use crate::Cost;
use foldhash::quality::FixedState;
use std::hash::BuildHasher;

/// A network laid out for searching.
#[derive(Debug, PartialEq)]
pub(super) struct Graph {
    pub network: Network,
    pub outgoing: Adjacency,
    pub incoming: Adjacency,
    /// The decimals of the unit that makes every weight whole, if there is one.
    pub decimals: Option<u32>,
    /// For whole weights, the sum from which `f64` may drop a digit, if a path could be that heavy.
    pub first_rounded_sum: Option<f64>,
    pub has_equal_weights: bool,
    /// A hash of the arcs.
    pub fingerprint: u64,
}

impl Graph {
    #[inline]
    pub fn new(network: Network) -> Self {
        let weights = network.arcs.iter().map(|arc| arc.2);
        let most = weights.clone().map(Weight::decimals).max().unwrap_or(0);
        let is_exact =
            |it: Weight| it.is_exact() && Weight::new(it.units_at(most), most).is_exact();
        let decimals = (!network.has_lost_digits && weights.clone().all(is_exact)).then_some(most);
        let units = |weight: Weight| decimals.map_or(weight.to_f64(), |it| weight.units_at(it));
        let arcs = (0..).map(Edge).zip(&network.arcs);
        let outgoing =
            arcs.clone().map(|(edge, &(from, to, weight))| (from, (to, edge, units(weight))));
        let incoming = arcs.map(|(edge, &(from, to, weight))| (to, (from, edge, units(weight))));
        let outgoing = Adjacency::new(network.len(), outgoing);
        let incoming = Adjacency::new(network.len(), incoming);

        // A power of 2 that divides every weight takes up none of the digits.
        let weights = weights.map(Weight::to_f64);
        let bits = weights.clone().fold(0, |bits, weight| bits | weight as u64);
        let limit = 2_f64.powi((f64::MANTISSA_DIGITS + bits.trailing_zeros()) as i32);
        let has_equal_weights = network.arcs.iter().all(|arc| arc.2 == network.arcs[0].2);
        let first_rounded_sum =
            (decimals == Some(0) && weights.sum::<f64>() >= limit).then_some(limit);
        let fingerprint = network.arcs.iter().fold(0, |hash, &(from, to, weight)| {
            FixedState::default().hash_one((hash, from, to, weight.to_f64().to_bits()))
        });
        Self {
            network,
            outgoing,
            incoming,
            decimals,
            first_rounded_sum,
            has_equal_weights,
            fingerprint,
        }
    }

    #[inline(always)]
    pub fn weight(&self, units: f64) -> Weight {
        Weight::new(units, self.decimals.unwrap_or(0))
    }
}

/// The node at an arc's other end, the arc, and the units of its weight.
type Neighbour = (Node, Edge, f64);

#[derive(Debug, PartialEq)]
pub(super) struct Adjacency {
    /// By their node, and otherwise in the order given.
    neighbours: Vec<Neighbour>,
    /// Where each node's begin.
    first: Vec<usize>,
}

impl Adjacency {
    #[inline]
    fn new(nodes: usize, arcs: impl Iterator<Item = (Node, Neighbour)> + Clone) -> Self {
        // Each count stands two places on, so that filling moves it to where the next node's begin.
        let mut first = vec![0; nodes + 2];
        arcs.clone().for_each(|(Node(node), _)| first[node as usize + 2] += 1);
        (1..first.len()).for_each(|at| first[at] += first[at - 1]);
        let mut neighbours = vec![(Node(0), Edge(0), 0.0); first[nodes + 1]];
        for (Node(node), neighbour) in arcs {
            neighbours[first[node as usize + 1]] = neighbour;
            first[node as usize + 1] += 1;
        }
        Self { neighbours, first }
    }

    #[inline]
    pub fn of(&self, Node(node): Node) -> &[Neighbour] {
        let bounds = self.first.get(node as usize..node as usize + 2);
        bounds.map_or(&[], |bounds| &self.neighbours[bounds[0]..bounds[1]])
    }
}
