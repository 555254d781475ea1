//! Named nodes, and the weighted arcs between them.

use super::Weight;
use crate::Cost;
use crate::text::excerpt;
use indexmap::IndexSet;

/// A node of a [`Network`], which knows its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u32);

/// An arc of a [`Network`], which knows its weight and what to call it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edge(pub(super) u32);

/// Why an arc or a journey does not fit a network.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum NetworkError {
    #[error("a weight is a number from 0 to 1e15, not {weight}")]
    Weight { weight: f64 },

    #[error("there is no node {name:?}{}", like.as_ref().map_or(String::new(), |like| format!("; is it {like:?}?")))]
    UnknownNode { name: String, like: Option<String> },

    #[error(
        "the lightest way weighs about {weight:e}, and sums above 2^53 are rounded; \
         divide the weights by a common unit"
    )]
    Rounded { weight: f64 },
}

/// A directed graph with named nodes. Arcs may be parallel.
///
/// ```
/// use fewest::puzzles::network::{Journey, Network};
///
/// let mut roads = Network::new();
/// roads.add_arc("Ely", "York", 2.5)?;
/// roads.add_arc("Bath", "York", 4.0)?;
/// let journey = Journey::new(roads.undirected(), "Ely", "Bath")?;
/// assert_eq!(fewest::dijkstra(&journey)?.cost(), Some(6.5.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Network {
    names: IndexSet<Box<str>, foldhash::fast::RandomState>,
    pub(super) arcs: Vec<(Node, Node, Weight)>,
    /// Whether a weight was written with more digits than it has kept.
    pub(super) has_lost_digits: bool,
    /// The names that a file gave to moves, and the place among them of each arc's, if any has one.
    pub(super) move_names: Vec<Box<str>>,
    pub(super) moves: Vec<u32>,
}

impl Network {
    /// A network with no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a node, unless one has this name already.
    #[inline]
    pub fn add_node(&mut self, name: &str) -> Node {
        Node(self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.into()).0)
            as u32)
    }

    /// Adds a one-way arc, and its nodes if they are new.
    #[inline]
    pub fn add_arc(&mut self, from: &str, to: &str, weight: f64) -> Result<(), NetworkError> {
        let value = check_weight(weight)?;
        let short = Some(Weight::from(value)).filter(|weight| weight.is_exact());
        let exact = short.or_else(|| Weight::as_written(value, &value.to_string()));
        let weight = exact.unwrap_or(Weight::new(value, 0));
        let arc = (self.add_node(from), self.add_node(to), weight);
        self.arcs.push(arc);
        Ok(())
    }

    /// The same network, with every arc usable both ways.
    #[must_use]
    #[inline]
    pub fn undirected(mut self) -> Self {
        (0..self.arcs.len()).for_each(|place| self.add_way_back(place));
        self
    }

    /// The node with exactly this name.
    pub fn node(&self, name: &str) -> Result<Node, NetworkError> {
        self.find(name).ok_or_else(|| {
            let wanted = name.trim().to_lowercase();
            let like = self.names.iter().find(|other| other.to_lowercase() == wanted);
            NetworkError::UnknownNode { name: excerpt(name), like: like.map(|like| excerpt(like)) }
        })
    }

    /// The name of one of this network's nodes.
    pub fn name(&self, node: Node) -> Option<&str> {
        self.names.get_index(node.0 as usize).map(AsRef::as_ref)
    }

    /// The weight of one of this network's arcs.
    pub fn weight(&self, Edge(arc): Edge) -> Option<Weight> {
        self.arcs.get(arc as usize).map(|arc| arc.2)
    }

    /// The name that an exported file had for the move along an arc.
    pub fn move_name(&self, Edge(arc): Edge) -> Option<&str> {
        self.move_names.get(*self.moves.get(arc as usize)? as usize).map(AsRef::as_ref)
    }

    pub(super) fn find(&self, name: &str) -> Option<Node> {
        self.names.get_index_of(name).map(|at| Node(at as u32))
    }

    #[cfg(feature = "formats")]
    pub(super) fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Adds the reverse of the arc at this place, unless that is a loop. It has no name.
    pub(super) fn add_way_back(&mut self, place: usize) {
        let (from, to, weight) = self.arcs[place];
        self.arcs.extend((from != to).then_some((to, from, weight)));
    }

    #[cfg(feature = "formats")]
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(AsRef::as_ref)
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }
}

/// Above 10^15, `f64` would drop digits.
#[inline]
pub(super) fn check_weight(weight: f64) -> Result<f64, NetworkError> {
    if (0.0..=1e15).contains(&weight) {
        Ok(weight.abs())
    } else {
        Err(NetworkError::Weight { weight })
    }
}
