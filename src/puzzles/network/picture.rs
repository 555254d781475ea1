//! How a network is drawn.

use super::{Journey, Node, layout};
use crate::picture::{Drawn, Scene};

/// Past these a picture is too heavy for a browser.
const MAX_DRAWN_NODES: usize = 300_000;
const MAX_DRAWN_ARCS: usize = 1_000_000;

impl Drawn for Journey {
    #[inline]
    fn scene(&self) -> Option<Scene> {
        let network = self.network();
        if network.len() > MAX_DRAWN_NODES || network.arcs.len() > MAX_DRAWN_ARCS {
            return None;
        }
        let positions = match &self.positions {
            Some(positions) => positions.clone(),
            None => layout::by_distances(network).into(),
        };
        let mut scene = Scene::of_nodes(self.names().zip(positions.iter().copied()));
        for &(Node(from), Node(to), weight) in &network.arcs {
            scene.edge(from as usize, to as usize, weight);
        }
        Some(scene)
    }

    fn node(&self, &Node(node): &Node) -> Option<usize> {
        Some(node as usize)
    }
}
