//! What can reach what in a whole state graph, in linear time.
//!
//! petgraph's `kosaraju_scc` cannot be stopped, and its dominators take quadratic time on a chain.

use super::state_graph::StateGraph;
use crate::model::State;
use crate::search::{Limit, Poller};
use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};

/// The most that any function here holds.
pub(super) const BYTES_TO_A_NODE: usize = 24;

/// The nodes from which no goal can be reached.
pub(super) fn dead_nodes<S: State, M, C>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<Vec<NodeIndex>, Limit> {
    let graph = states.graph();
    let mut is_live = vec![false; graph.node_count()];
    for &goal in states.goals() {
        mark_ancestors(graph, goal, &mut is_live, poller)?;
    }
    Ok(graph.node_indices().filter(|node| !is_live[node.index()]).collect())
}

/// The sizes of the strongly connected components, the largest first, by Kosaraju's algorithm.
pub(super) fn component_sizes<S: State, M, C>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<Vec<usize>, Limit> {
    let graph = states.graph();
    let (mut is_seen, mut finished) = (vec![false; graph.node_count()], Vec::new());
    for start in states.starts() {
        let entered = |node| (node, graph.neighbors(node).detach());
        let mut path = Vec::from_iter(mark(&mut is_seen, start).then(|| entered(start)));
        while let Some((node, successors)) = path.last_mut() {
            poller.poll()?;
            match successors.next_node(graph) {
                Some(next) => path.extend(mark(&mut is_seen, next).then(|| entered(next))),
                None => {
                    finished.push(*node);
                    path.pop();
                }
            }
        }
    }
    is_seen.fill(false);
    let mut sizes = Vec::new();
    for node in finished.into_iter().rev() {
        let size = mark_ancestors(graph, node, &mut is_seen, poller)?;
        sizes.extend((size > 0).then_some(size));
    }
    sizes.sort_unstable();
    sizes.reverse();
    Ok(sizes)
}

/// The nodes between a start and a goal that every solution passes, in order.
///
/// They all lie on any one solution. A node of it must be passed if nothing before it, on that
/// solution or off it, leads beyond it.
pub(super) fn must_pass<S: State, M, C>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<Vec<NodeIndex>, Limit> {
    let (graph, solution) = (states.graph(), a_solution(states, poller)?);
    // How far along the solution each of its nodes is. Every goal is at its end.
    let mut places = vec![None; graph.node_count()];
    (0..).zip(&solution).for_each(|(place, node)| places[node.index()] = Some(place));
    states.goals().iter().for_each(|goal| places[goal.index()] = Some(u32::MAX));

    let (mut is_seen, mut passed, mut furthest) = (vec![false; places.len()], Vec::new(), 0);
    let mut pending =
        Vec::from_iter(states.starts().filter(|start| places[start.index()].is_none()));
    for (place, &node) in (0..).zip(&solution) {
        while let Some(from) = pending.pop() {
            poller.poll()?;
            for next in graph.neighbors(from) {
                match places[next.index()] {
                    Some(place) => furthest = furthest.max(place),
                    None => pending.extend(mark(&mut is_seen, next).then_some(next)),
                }
            }
        }
        if furthest == place && !states.is_start(node) {
            passed.push(node);
        }
        pending.push(node);
    }
    Ok(passed)
}

/// The nodes of a solution with the fewest moves, or none if there is no solution.
fn a_solution<S: State, M, C>(
    states: &StateGraph<S, M, C>,
    poller: &Poller,
) -> Result<Vec<NodeIndex>, Limit> {
    // Nodes are numbered breadth first, so the lowest goal is the nearest, and a node's lowest
    // predecessor is a move nearer to a start.
    let mut nodes = Vec::from_iter(states.goals().first().copied());
    while let Some(&node) = nodes.last().filter(|&&node| !states.is_start(node))
        && let Some(before) = states.graph().neighbors_directed(node, Incoming).min()
    {
        poller.poll()?;
        nodes.push(before);
    }
    nodes.reverse();
    Ok(nodes)
}

/// Marks `node` and whatever leads to it through unmarked nodes, and counts those that were new.
fn mark_ancestors<N, E>(
    graph: &DiGraph<N, E>,
    node: NodeIndex,
    marks: &mut [bool],
    poller: &Poller,
) -> Result<usize, Limit> {
    let (mut pending, mut count) = (Vec::from_iter(mark(marks, node).then_some(node)), 0);
    while let Some(node) = pending.pop() {
        poller.poll()?;
        count += 1;
        pending.extend(graph.neighbors_directed(node, Incoming).filter(|&from| mark(marks, from)));
    }
    Ok(count)
}

/// Returns whether the mark is new.
fn mark(marks: &mut [bool], node: NodeIndex) -> bool {
    !std::mem::replace(&mut marks[node.index()], true)
}
