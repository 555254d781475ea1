//! The shape of a whole state space.

use super::connectivity;
use super::state_graph::StateGraph;
use crate::model::{Cost, State};
use crate::queries::SolutionCount;
use crate::search::{Limit, Poller, Search, SearchError};
use crate::study::adjacency::Adjacency;
use crate::study::space::check_costs;
use petgraph::graph::NodeIndex;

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
    /// The states between a start and a goal that every solution passes, in order.
    pub must_pass: Vec<S>,
    /// The least cost of a solution.
    pub cost: Option<C>,
    /// How many sequences of moves have that cost.
    pub optimal_solutions: SolutionCount,
}

/// Why a graph cannot be analysed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// Figures about part of a space would pass for figures about all of it.
    #[error("the graph is partial: {}", .0.in_words())]
    Partial(Limit),

    /// Its costs overflow, or one is negative.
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
    analyze_polled(states, &Poller::unlimited())
}

/// The same, but [`AnalysisError::Partial`] also if `poller` reaches a limit.
pub(crate) fn analyze_polled<S: State, M, C: Cost>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<Analysis<S, C>, AnalysisError> {
    use AnalysisError::Partial;
    if let Some(limit) = states.stopped() {
        return Err(Partial(limit));
    }
    let graph = states.graph();
    check_costs(graph.edge_weights().map(|edge| edge.cost))?;
    let (cost, optimal_solutions) = count_cheapest(states, poller)?;

    poller
        .hold(graph.node_count() * (connectivity::BYTES_TO_A_NODE + size_of::<S>()))
        .map_err(Partial)?;
    let named = |nodes: Vec<NodeIndex>| nodes.into_iter().map(|node| graph[node].clone()).collect();
    Ok(Analysis {
        states: graph.node_count(),
        edges: graph.edge_count(),
        dead_states: connectivity::dead_nodes(states, poller).map(named).map_err(Partial)?,
        components: connectivity::component_sizes(states, poller).map_err(Partial)?,
        must_pass: connectivity::must_pass(states, poller).map(named).map_err(Partial)?,
        cost,
        optimal_solutions,
    })
}

/// The least cost of a solution, and how many have it.
fn count_cheapest<S: State, M, C: Cost>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<(Option<C>, SolutionCount), AnalysisError> {
    let (number, held) = (|node: NodeIndex| node.index() as u32, poller.bytes());
    let edges = states.graph().raw_edges().iter();
    let arcs = edges.map(|edge| (number(edge.source()), number(edge.target()), edge.weight.cost));
    let starts = Vec::from_iter(states.starts().map(number));
    let goals = Vec::from_iter(states.goals().iter().copied().map(number));
    let puzzle = Adjacency::new(states.graph().node_count(), arcs, [&starts, &goals], poller)
        .map_err(AnalysisError::Partial)?;
    let cheapest = Search::with_limits(poller.left()).all_cheapest(&puzzle, |_| C::ZERO)?;
    let count = cheapest.count_polled(poller).map_err(AnalysisError::Partial)?;
    poller.release(poller.bytes().saturating_sub(held));
    Ok((cheapest.report().cost(), count))
}
