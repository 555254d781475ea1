//! The shape of a whole state space.

use super::StateGraph;
use crate::model::{Cost, State, exceeds};
use crate::search::{Limit, SearchError};
use crate::study::space::least_costs;
use num_bigint::BigUint;
use petgraph::algo::{dominators, kosaraju_scc, toposort};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, EdgeRef, Reversed, Walker};
use std::fmt;

/// What [`analyze`] found. A solution ends at the first goal that it reaches.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Analysis<S, C> {
    /// How many states are reachable.
    pub states: usize,
    /// How many moves there are between them.
    pub edges: usize,
    /// The states from which no goal can be reached.
    pub dead_states: Vec<S>,
    /// The sizes of the strongly connected components, the largest first.
    pub components: Vec<usize>,
    /// The states between the start and the goal that every solution passes, in order.
    pub must_pass: Vec<S>,
    /// The least cost of a solution.
    pub cost: Option<C>,
    /// How many sequences of moves have that cost.
    pub optimal_solutions: SolutionCount,
}

/// A count of any size, or infinity. It displays as decimal digits, or as `infinite`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SolutionCount(Option<BigUint>);

impl SolutionCount {
    /// Whether a cheapest solution can go round a cycle that costs nothing.
    pub fn is_infinite(&self) -> bool {
        self.0.is_none()
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.0.as_ref()?.try_into().ok()
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(count) => count.fmt(f),
            None => f.pad("infinite"),
        }
    }
}

/// Why a graph cannot be analysed.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// Figures about part of a space would pass for figures about all of it.
    #[error("the graph is partial, stopped by {0}")]
    Partial(Limit),

    /// Its costs overflow.
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// Analyses a whole state space.
///
/// ```
/// use fewest::{Limits, graph, puzzles::snakes::Board};
///
/// let analysis = graph::analyze(&graph::explore(&Board::classic(), &Limits::new())?)?;
/// assert_eq!((analysis.cost, analysis.optimal_solutions.to_u128()), (Some(7), Some(423)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyze<S: State, M, C: Cost>(
    states: &StateGraph<S, M, C>,
) -> Result<Analysis<S, C>, AnalysisError> {
    if let Some(limit) = states.stopped() {
        return Err(AnalysisError::Partial(limit));
    }
    let graph = states.graph();
    let mut components: Vec<usize> = kosaraju_scc(graph).iter().map(Vec::len).collect();
    components.sort_unstable_by(|a, b| b.cmp(a));

    let (plays, end) = plays(states);
    let mut to_goal = Bfs::new(Reversed(&plays), end);
    while to_goal.next(Reversed(&plays)).is_some() {}
    let dead = graph.node_indices().filter(|node| !to_goal.discovered.contains(node.index()));

    let dominators = dominators::simple_fast(&plays, states.start());
    let is_inner =
        |node: &NodeIndex| *node != states.start() && states.goals().binary_search(node).is_err();
    let passed = dominators.strict_dominators(end).into_iter().flatten().filter(is_inner);
    let mut must_pass: Vec<S> = passed.map(|node| graph[node].clone()).collect();
    must_pass.reverse();

    let arcs = plays.raw_edges().iter();
    let arcs =
        arcs.map(|edge| (edge.source().index() as u32, edge.target().index() as u32, edge.weight));
    let costs = least_costs(plays.node_count(), arcs, &[0])?;
    Ok(Analysis {
        states: graph.node_count(),
        edges: graph.edge_count(),
        dead_states: dead.map(|node| graph[node].clone()).collect(),
        components,
        must_pass,
        cost: costs[end.index()],
        optimal_solutions: SolutionCount(count_cheapest(&plays, &costs, end)),
    })
}

/// The same nodes and one more, the end, which is the only place to go from a goal.
fn plays<S: State, M, C: Cost>(states: &StateGraph<S, M, C>) -> (DiGraph<(), C>, NodeIndex) {
    let graph = states.graph();
    let is_goal = |node| states.goals().binary_search(&node).is_ok();
    let mut plays = graph.filter_map(
        |_, _| Some(()),
        |edge, weight| {
            graph.edge_endpoints(edge).filter(|ends| !is_goal(ends.0)).map(|_| weight.cost)
        },
    );
    let end = plays.add_node(());
    plays.extend_with_edges(states.goals().iter().map(|&goal| (goal, end, C::ZERO)));
    (plays, end)
}

/// The cheapest paths from the start to `end`, or `None` if there are infinitely many.
fn count_cheapest<C: Cost>(
    plays: &DiGraph<(), C>,
    costs: &[Option<C>],
    end: NodeIndex,
) -> Option<BigUint> {
    let is_tight = |from: NodeIndex, to: NodeIndex, cost: C| {
        let arrival = costs[from.index()].and_then(|paid| paid.checked_add(cost));
        arrival.zip(costs[to.index()]).is_some_and(|(arrival, least)| !exceeds(arrival, least))
    };

    let tight = keep_edges(plays, is_tight);
    let mut leads_to_end = vec![false; tight.node_count()];
    Bfs::new(Reversed(&tight), end)
        .iter(Reversed(&tight))
        .for_each(|node| leads_to_end[node.index()] = true);
    let tight = keep_edges(&tight, |_, to, _| leads_to_end[to.index()]);

    let mut counts = vec![BigUint::ZERO; tight.node_count()];
    counts[0] = 1_u8.into();
    for node in toposort(&tight, None).ok()?.into_iter().filter(|&node| node != end) {
        // Taken, so that only the counts along the front are in memory.
        let count = std::mem::take(&mut counts[node.index()]);
        tight.edges(node).for_each(|edge| counts[edge.target().index()] += &count);
    }
    Some(counts.swap_remove(end.index()))
}

fn keep_edges<C: Cost>(
    graph: &DiGraph<(), C>,
    keep: impl Fn(NodeIndex, NodeIndex, C) -> bool,
) -> DiGraph<(), C> {
    let kept = |edge, &cost: &C| {
        graph.edge_endpoints(edge).filter(|&(a, b)| keep(a, b, cost)).map(|_| cost)
    };
    graph.filter_map(|_, _| Some(()), kept)
}
