//! The puzzle as the engine sees it.

use super::{Network, NetworkError, Node};
use crate::study::Lineup;
use crate::{Moves, Numbering, Reversible};

/// The lightest way between two nodes of a network. A move is the weight of the arc taken.
#[derive(Debug, Clone, PartialEq)]
pub struct Journey {
    network: Network,
    from: Node,
    to: Option<Node>,
    outgoing: Adjacency,
    incoming: Adjacency,
}

impl Journey {
    /// A journey between the nodes with these names.
    pub fn new(network: Network, from: &str, to: &str) -> Result<Self, NetworkError> {
        Ok(Self { to: Some(network.node(to)?), ..Self::without_goal(network, from)? })
    }

    /// For exploring whatever can be reached from a node.
    pub fn without_goal(network: Network, from: &str) -> Result<Self, NetworkError> {
        let arcs = network.arcs.iter();
        let outgoing = Adjacency::new(network.len(), arcs.clone().copied().collect());
        let incoming = Adjacency::new(
            network.len(),
            arcs.map(|&(from, to, weight)| (to, from, weight)).collect(),
        );
        Ok(Self { from: network.node(from)?, to: None, network, outgoing, incoming })
    }

    /// The network, which has the nodes' names.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The journey for [`study`](crate::study). It has no heuristic but `zero`.
    pub fn lineup(&self) -> Lineup<'_, Self> {
        let name = |&node: &Node| self.network.name(node).unwrap_or_default().to_owned();
        Lineup::with_names(self, name, |weight| format!("go {weight}")).reversible()
    }
}

#[derive(Debug, Clone, PartialEq)]
struct Adjacency {
    /// By the first node of each, and otherwise in the order given.
    arcs: Vec<(Node, Node, f64)>,
    /// Where each node's arcs begin.
    first: Vec<usize>,
}

impl Adjacency {
    fn new(nodes: usize, mut arcs: Vec<(Node, Node, f64)>) -> Self {
        arcs.sort_by_key(|arc| arc.0);
        let first =
            (0..=nodes as u32).map(|node| arcs.partition_point(|arc| arc.0.0 < node)).collect();
        Self { arcs, first }
    }

    #[inline]
    fn of(&self, Node(node): Node) -> &[(Node, Node, f64)] {
        let bounds = self.first.get(node as usize..node as usize + 2);
        bounds.map_or(&[], |bounds| &self.arcs[bounds[0]..bounds[1]])
    }
}

impl Moves for Journey {
    type State = Node;
    type Move = f64;
    type Cost = f64;

    fn start(&self) -> Node {
        self.from
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        Some(*node) == self.to
    }

    #[inline]
    fn moves(&self, from: &Node, mut emit: impl FnMut(f64, Node, f64)) {
        self.outgoing.of(*from).iter().for_each(|&(_, to, weight)| emit(weight, to, weight));
    }

    fn numbering(&self) -> Option<impl Numbering<Node>> {
        Some(&self.network)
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
    fn goals(&self, emit: impl FnMut(Node)) {
        self.to.into_iter().for_each(emit);
    }

    fn moves_into(&self, to: &Node, mut emit: impl FnMut(Node, f64)) {
        self.incoming.of(*to).iter().for_each(|&(_, from, weight)| emit(from, weight));
    }
}
