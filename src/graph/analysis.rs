//! The shape of a whole state space.

use super::connectivity;
use super::puzzle::GraphPuzzle;
use super::state_graph::StateGraph;
use crate::model::{Cost, Moves, State};
use crate::queries::{Cheapest, SolutionCount};
use crate::search::{Limit, Limits, Poller, Search, SearchError};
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
    let puzzle = GraphPuzzle(states);
    analyze_polled(states, &Poller::unlimited(), |limits| {
        Search::with_limits(limits).all_cheapest(&puzzle, |_| C::ZERO)
    })
}

/// The same, but [`AnalysisError::Partial`] also if `poller` reaches a limit. `all_cheapest`
/// searches the graph, or the puzzle that it was made from.
pub(crate) fn analyze_polled<'p, S: State, M, C: Cost, P: Moves<Cost = C> + 'p>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
    all_cheapest: impl FnOnce(Limits<C>) -> Result<Cheapest<'p, P>, SearchError>,
) -> Result<Analysis<S, C>, AnalysisError> {
    use AnalysisError::Partial;
    if let Some(limit) = states.stopped() {
        return Err(Partial(limit));
    }
    let graph = states.graph();
    check_costs(graph.edge_weights().map(|edge| edge.cost))?;
    let cheapest = all_cheapest(poller.left())?;
    let (cost, optimal_solutions) =
        (cheapest.report().cost(), cheapest.count_polled(poller).map_err(Partial)?);
    drop(cheapest);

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
