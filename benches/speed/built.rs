//! petgraph, on a graph that is built before the clock starts.

use fewest::{Moves, Numbering};
use petgraph::algo::Measure;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::Bfs;

/// A node's index is its state's number.
pub struct Built<C> {
    graph: DiGraph<(), C>,
}

pub fn node<P: Moves>(puzzle: &P, state: &P::State) -> NodeIndex {
    NodeIndex::new(puzzle.numbering().unwrap().index(state))
}

impl<C: Measure + Copy> Built<C> {
    pub fn new<P: Moves<Cost = C>>(puzzle: &P) -> Self {
        let numbering = puzzle.numbering().unwrap();
        let mut graph = DiGraph::new();
        let nodes = Vec::from_iter((0..numbering.count()).map(|_| graph.add_node(())));
        for &from in &nodes {
            puzzle.moves(&numbering.state_at(from.index()), |_, to, cost| {
                graph.add_edge(from, nodes[numbering.index(&to)], cost);
            });
        }
        graph.shrink_to_fit();
        Self { graph }
    }

    /// The depth of `goal`. Unlike every other side it builds no path, as `Bfs` keeps none.
    pub fn bfs(&self, start: NodeIndex, goal: NodeIndex) -> Option<usize> {
        let mut walk = Bfs::new(&self.graph, start);
        for depth in 0.. {
            if walk.discovered.contains(goal.index()) {
                return Some(depth);
            } else if walk.stack.is_empty() {
                break;
            }
            for _ in 0..walk.stack.len() {
                walk.next(&self.graph);
                if walk.discovered.contains(goal.index()) {
                    break;
                }
            }
        }
        None
    }

    pub fn count_reachable(&self, start: NodeIndex) -> usize {
        let mut walk = Bfs::new(&self.graph, start);
        std::iter::from_fn(|| walk.next(&self.graph)).count()
    }

    /// Builds no path either.
    pub fn dijkstra(&self, start: NodeIndex, goal: NodeIndex) -> Option<C> {
        let costs = petgraph::algo::dijkstra(&self.graph, start, Some(goal), |edge| *edge.weight());
        costs.get(&goal).copied()
    }

    pub fn astar(
        &self,
        start: NodeIndex,
        goal: NodeIndex,
        estimate: impl Fn(usize) -> C,
    ) -> Option<C> {
        let (is_goal, estimate) = (|at| at == goal, |at: NodeIndex| estimate(at.index()));
        let found = petgraph::algo::astar(&self.graph, start, is_goal, |e| *e.weight(), estimate);
        found.map(|(cost, _)| cost)
    }
}
