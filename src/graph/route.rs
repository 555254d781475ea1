use crate::model::costs::is_valid;
use crate::model::{Cost, Moves, Numbering, State};
use petgraph::visit::{EdgeRef, IntoEdges, NodeIndexable};

/// Makes a puzzle of any petgraph graph: from `start` to a node that `is_goal`, paying `cost` for
/// each edge. States are the graph's nodes, and moves its edges.
///
/// If the graph lacks `start`, or any edge has a negative or NaN cost, a search gives an error.
/// Making sure of that takes a pass over the graph.
///
/// ```
/// use fewest::petgraph::graph::UnGraph;
///
/// let roads = UnGraph::<(), f64>::from_edges([(0, 1, 1.5), (2, 1, 2.0), (0, 2, 4.0)]);
/// let trip = fewest::graph::route(&roads, 0.into(), |node| node.index() == 2, |e| *e.weight());
/// assert_eq!(fewest::dijkstra(&trip)?.cost(), Some(3.5));
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub fn route<G, C>(
    graph: G,
    start: G::NodeId,
    is_goal: impl Fn(G::NodeId) -> bool,
    cost: impl Fn(G::EdgeRef) -> C,
) -> impl Moves<State = G::NodeId, Move = G::EdgeId, Cost = C>
where
    G: IntoEdges + NodeIndexable,
    G::NodeId: State,
    C: Cost,
{
    // These traits cannot be asked about a node: a `GraphMap` panics for the index of one that it
    // lacks, and a `Csr` for its edges.
    let has_start = (0..graph.node_bound()).any(|index| graph.from_index(index) == start);
    let invalid_cost = graph.edge_references().map(&cost).find(|&cost| !is_valid(cost));
    Route { graph, start, has_start, invalid_cost, is_goal, cost }
}

struct Route<G: IntoEdges, C, GoalFn, CostFn> {
    graph: G,
    start: G::NodeId,
    has_start: bool,
    invalid_cost: Option<C>,
    is_goal: GoalFn,
    cost: CostFn,
}

impl<G, C, GoalFn, CostFn> Moves for Route<G, C, GoalFn, CostFn>
where
    G: IntoEdges + NodeIndexable,
    G::NodeId: State,
    C: Cost,
    GoalFn: Fn(G::NodeId) -> bool,
    CostFn: Fn(G::EdgeRef) -> C,
{
    type State = G::NodeId;
    type Move = G::EdgeId;
    type Cost = C;

    fn start(&self) -> G::NodeId {
        self.start
    }

    fn is_goal(&self, node: &G::NodeId) -> bool {
        self.has_start && (self.is_goal)(*node)
    }

    #[inline]
    fn moves(&self, from: &G::NodeId, mut emit: impl FnMut(G::EdgeId, G::NodeId, C)) {
        if !self.has_start {
            return;
        }
        for edge in self.graph.edges(*from) {
            emit(edge.id(), edge.target(), (self.cost)(edge));
        }
    }

    fn numbering(&self) -> Option<impl Numbering<G::NodeId>> {
        self.has_start.then_some(Indices(self.graph))
    }

    fn invalid_cost(&self) -> Option<C> {
        self.invalid_cost
    }

    fn has_failed(&self) -> bool {
        !self.has_start
    }
}

struct Indices<G>(G);

impl<G: NodeIndexable> Numbering<G::NodeId> for Indices<G> {
    fn count(&self) -> usize {
        self.0.node_bound()
    }

    fn index(&self, node: &G::NodeId) -> usize {
        self.0.to_index(*node)
    }

    fn state_at(&self, index: usize) -> G::NodeId {
        self.0.from_index(index)
    }
}
