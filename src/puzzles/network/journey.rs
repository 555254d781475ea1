//! The puzzle as the engine sees it.

use super::adjacency::Graph;
use super::{Edge, Network, NetworkError, Node, Weight};
use crate::study::Lineup;
use crate::{Cost, Halt, Landmarks, Limits, Moves, Numbering, Reversible};
use std::sync::Arc;

/// The lightest way between nodes of a network.
///
/// Weights add exactly if one unit makes them all whole. With whole weights, a journey whose least
/// sum would be rounded cannot be built.
#[derive(Debug, Clone, PartialEq)]
pub struct Journey {
    graph: Arc<Graph>,
    from: Node,
    other_starts: Vec<Node>,
    /// In ascending order.
    goals: Vec<Node>,
    /// Where each node is drawn, if the user has said.
    pub(super) positions: Option<Arc<[(f64, f64)]>>,
}

impl Journey {
    /// How many landmarks [`lineup`](Self::lineup) places: twice as many as a map has, since here
    /// no other estimate helps.
    pub const LANDMARKS: usize = 16;

    /// A journey between the nodes with these names.
    #[inline]
    pub fn new(network: Network, from: &str, to: &str) -> Result<Self, NetworkError> {
        Self::without_goal(network, from)?.between(from, to)
    }

    /// For exploring whatever can be reached from a node.
    #[inline]
    pub fn without_goal(network: Network, from: &str) -> Result<Self, NetworkError> {
        let (from, graph) = (network.node(from)?, Arc::new(Graph::new(network)));
        Ok(Self { graph, from, other_starts: Vec::new(), goals: Vec::new(), positions: None })
    }

    /// Another journey on the same network, which the two share.
    #[inline]
    pub fn between(&self, from: &str, to: &str) -> Result<Self, NetworkError> {
        let (from, goals) = (self.network().node(from)?, vec![self.network().node(to)?]);
        let (graph, positions) = (self.graph.clone(), self.positions.clone());
        Self { graph, from, other_starts: Vec::new(), goals, positions }.if_exact()
    }

    /// The same journey with further starts and goals. The lightest way between any of them counts.
    pub fn with_more_ends(
        mut self,
        starts: &[impl AsRef<str>],
        goals: &[impl AsRef<str>],
    ) -> Result<Self, NetworkError> {
        for name in starts {
            self.other_starts.push(self.graph.network.node(name.as_ref())?);
        }
        for name in goals {
            self.goals.push(self.graph.network.node(name.as_ref())?);
        }
        self.goals.sort_unstable();
        self.if_exact()
    }

    /// The same journey, drawn with each node at the `(x, y)` that `position` gives for its name.
    /// `y` grows upwards. Without this, nodes are laid out by the distances between them.
    #[must_use]
    pub fn with_positions(self, position: impl FnMut(&str) -> (f64, f64)) -> Self {
        Self { positions: Some(self.names().map(position).collect()), ..self }
    }

    #[inline]
    fn if_exact(self) -> Result<Self, NetworkError> {
        // Only a network with huge weights pays for a search here.
        let rounded = self.graph.first_rounded_sum.and_then(|limit| {
            crate::dijkstra(&self)
                .ok()?
                .cost()
                .map(Weight::to_f64)
                .filter(|&weight| weight >= limit)
        });
        rounded.map_or(Ok(self), |weight| Err(NetworkError::Rounded { weight }))
    }

    /// Whether a cost on this network may have lost digits, since its weights have too many.
    pub fn is_rounded(&self, cost: Weight) -> bool {
        self.graph.decimals.is_none_or(|decimals| decimals > 0 && !cost.is_exact())
    }

    /// The same journey on another network with the same nodes.
    #[cfg(feature = "formats")]
    pub(super) fn on(&self, network: Network) -> Self {
        Self { graph: Arc::new(Graph::new(network)), ..self.clone() }
    }

    #[cfg(feature = "formats")]
    pub(super) fn with_ends_of(&self, other: &Self) -> Self {
        Self { graph: self.graph.clone(), ..other.clone() }
    }

    /// The network, which has the nodes' names.
    pub fn network(&self) -> &Network {
        &self.graph.network
    }

    /// The nodes' names, in the order of their numbers.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        (0..self.network().len() as u32).filter_map(|node| self.network().name(Node(node)))
    }

    /// The journey for [`study`](crate::study), with the heuristic `landmarks`.
    #[inline]
    pub fn lineup(&self) -> Lineup<'_, Self> {
        self.lineup_with(|limits| Landmarks::new(self, [], Self::LANDMARKS, limits))
    }

    /// The same, with landmarks that the caller supplies, so that the journeys on a network can
    /// share them.
    pub fn lineup_with<'p>(
        &'p self,
        landmarks: impl Fn(&Limits<Weight>) -> Result<Landmarks, Halt> + 'p,
    ) -> Lineup<'p, Self> {
        let name = |&node: &Node| self.network().name(node).unwrap_or_default().to_owned();
        let go = |edge| format!("go {}", self.network().weight(edge).unwrap_or_default());
        let step = move |&edge: &Edge| {
            self.network().move_name(edge).map_or_else(|| go(edge), str::to_owned)
        };
        Lineup::with_names(self, name, step)
            .shared_heuristic("landmarks", move |limits| {
                let landmarks = landmarks(limits)?;
                Ok((landmarks.heuristic(self)?, landmarks.bytes()))
            })
            .equal_costs(self.graph.has_equal_weights)
            .plain_move("go")
            .measure("arcs", self.network().arcs.len() as u64)
            .prefer_method("dijkstra")
            .threaded()
            .reversible()
            .drawn()
    }
}

impl Moves for Journey {
    type State = Node;
    type Move = Edge;
    type Cost = Weight;

    fn start(&self) -> Node {
        self.from
    }

    fn other_starts(&self, emit: impl FnMut(Node)) {
        self.other_starts.iter().copied().for_each(emit);
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        self.goals.binary_search(node).is_ok()
    }

    #[inline]
    fn moves(&self, from: &Node, mut emit: impl FnMut(Edge, Node, Weight)) {
        for &(to, edge, units) in self.graph.outgoing.of(*from) {
            emit(edge, to, self.graph.weight(units));
        }
    }

    fn numbering(&self) -> Option<impl Numbering<Node>> {
        Some(self.network())
    }
}

impl Numbering<Node> for Network {
    fn count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn index(&self, node: &Node) -> usize {
        node.0 as usize
    }

    #[inline]
    fn state_at(&self, index: usize) -> Node {
        Node(index as u32)
    }
}

impl Reversible for Journey {
    const IS_TESTED: bool = true;

    fn goals(&self, emit: impl FnMut(Node)) {
        self.goals.iter().copied().for_each(emit);
    }

    fn moves_into(&self, to: &Node, mut emit: impl FnMut(Node, Weight)) {
        for &(from, _, units) in self.graph.incoming.of(*to) {
            emit(from, self.graph.weight(units));
        }
    }

    fn fingerprint(&self) -> Option<u64> {
        Some(self.graph.fingerprint)
    }
}
