//! States one at a time, by cost and by depth.

use crate::graph::Graph;
use crate::limits::Endless;
use crate::random::{Edges, NODES, least_cost, problems};
use crate::seeded;
use fewest::solver::Event;
use fewest::{Halt, Limit, Limits, Search, SearchError};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn a_walk_gives_each_state_once_in_order_with_its_path(
        problem in problems(), max_cost in proptest::option::of(0..25_u32),
    ) {
        let unit: Edges = problem.edges.iter().map(|&(from, to, _)| (from, to, 1)).collect();
        let distance = |edges, to| problem.starts.iter().filter_map(|&from| least_cost(edges, from, &[to])).min();
        let is_within = |&to: &usize| distance(&problem.edges, to).is_some_and(|cost| cost <= max_cost.unwrap_or(cost));
        let search = Search::with_limits(max_cost.map_or(Limits::new(), |max| Limits::new().max_cost(max)));
        for graph in problem.graphs() {
            for (by_cost, mut walk) in [(true, search.by_cost(&graph)), (false, search.by_depth(&graph))] {
                let (mut given, mut measures, mut halt) = (Vec::new(), Vec::new(), None);
                while let Some(item) = walk.next() {
                    let Ok(reached) = item else {
                        halt = item.err();
                        continue;
                    };
                    let path = walk.path(&reached.state).unwrap().unwrap();
                    graph.replay(&path);
                    prop_assert_eq!(path.cost, reached.cost);
                    prop_assert_eq!(path.states.iter().rev().nth(1), reached.parent.as_ref());
                    let measure = if by_cost { path.cost } else { path.moves.len() as u32 };
                    if by_cost || max_cost.is_none() {
                        let edges = if by_cost { &problem.edges } else { &unit };
                        prop_assert_eq!(Some(measure), distance(edges, reached.state));
                    }
                    measures.push(measure);
                    given.push(reached.state);
                    for node in 0..NODES {
                        prop_assert_eq!(walk.path(&node).unwrap().is_some(), given.contains(&node));
                    }
                }
                prop_assert!(measures.is_sorted());
                given.sort_unstable();
                prop_assert_eq!(&given, &Vec::from_iter((0..NODES).filter(is_within)));
                let is_whole = (0..NODES).filter(|&to| distance(&unit, to).is_some()).count() == given.len();
                prop_assert_eq!(halt, (!is_whole).then_some(Halt::Limit(Limit::Cost)));
            }
        }
    }
}

#[test]
fn a_walk_expands_only_what_it_must_of_an_endless_space() {
    let search = Search::new();
    for mut walk in [search.by_cost(&Endless), search.by_depth(&Endless)] {
        assert_eq!(walk.nth(1000).unwrap().unwrap().state, 1000);
        assert_eq!(walk.stats().expanded, 1000);
        assert_eq!(walk.path(&600).unwrap().unwrap().cost, 600);
    }
}

#[test]
fn a_walk_that_is_cut_short_says_why_in_its_last_item() {
    let search = Search::with_limits(Limits::new().max_expanded(2));
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 200_u8), (1, 2, 100)], &[]);
    let ends = |walk: fewest::Walk<'_, Graph<u8>>| Vec::from_iter(walk.map(Result::err));
    let overflow = Some(Halt::Error(SearchError::CostOverflow));
    assert_eq!(ends(search.by_cost(&graph)), [None, None, overflow.clone()]);
    assert_eq!(ends(search.by_depth(&graph)), [None, None, overflow]);
    let last = Search::with_limits(Limits::new().max_expanded(2)).by_cost(&Endless).last();
    assert_eq!(last, Some(Err(Halt::Limit(Limit::Expanded))));
}

#[test]
fn walks_and_distances_can_be_traced_and_hand_their_buffers_on() {
    let [_, graph, _] = Graph::in_each_store(&[(0, 1, 4), (0, 2, 1), (2, 1, 1)], &[]);
    let (mut search, mut order) = (Search::new(), Vec::new());
    let mut tracer = |event: Event<usize, _, _>| {
        if let Event::Expanded(visit) = event {
            order.push(*visit.state);
        }
    };
    let distances = search.distances_traced(&graph, &mut tracer).unwrap();
    let mut walk = search.by_depth(&graph).reusing(distances.into_store());
    while walk.next_traced(&mut tracer).is_some() {}
    assert_eq!(order, [0, 2, 1, 0, 1, 2]);
    search.reuse(walk.into_store());
    assert_eq!(search.dijkstra(&graph), fewest::dijkstra(&graph));
}
