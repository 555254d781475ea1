//! The public parts keep an outside algorithm honest.

use crate::graph::Graph;
use crate::limits::Endless;
use fewest::solver::{Arrival, Context, Forward, Held, Solver, Source, Step, StoreOf};
use fewest::{Cost, Halt, Limit, Limits, Moves, Outcome, Search, SearchError, SearchResult};
use proptest::prelude::*;
use std::time::Duration;

#[allow(dead_code, reason = "its `main` is for people")]
#[path = "../../examples/own_astar.rs"]
mod own_astar;

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn the_examples_astar_does_just_what_ours_does(problem in crate::random::problems()) {
        let heuristic = |&at: &usize| problem.estimates[at];
        for graph in problem.graphs() {
            let own = Search::new().solve(&graph, own_astar::Astar(heuristic)).unwrap();
            let ours = fewest::astar(&graph, heuristic).unwrap();
            prop_assert_eq!((own.outcome, own.stats), (ours.outcome, ours.stats));
        }
    }
}

/// Follows the first move from each state, all in one step, and knows nothing of limits.
struct Straight<S>(Vec<S>);

impl<P: Moves> Solver<P> for Straight<P::State> {
    fn start(&mut self, cx: &mut Context<P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        self.0 = cx.starts().collect();
        Ok(())
    }

    fn step(&mut self, cx: &mut Context<P>, _: &mut StoreOf<P>) -> Result<Step<P::State>, Halt> {
        let mut next = self.0.pop().map(|start| (start, P::Cost::ZERO));
        while let Some((state, g)) = next.take() {
            self.0.push(state.clone());
            if cx.puzzle().is_goal(&state) {
                return Ok(Step::Solved(self.0.clone()));
            }
            cx.expand(&Forward, Source { state: &state, parent: None, g }, |to, g| {
                next.get_or_insert((to, g));
                Ok(Arrival::New)
            })?;
        }
        Ok(Step::Exhausted)
    }

    fn held(&self, puzzle: &P) -> Held {
        Held::of_list(puzzle, &self.0, |state| state)
    }
}

/// Claims a solution without searching.
struct Liar(Vec<usize>);

impl Solver<Graph<u8>> for Liar {
    fn start(
        &mut self,
        _: &mut Context<Graph<u8>>,
        _: &mut StoreOf<Graph<u8>>,
    ) -> Result<(), Halt> {
        Ok(())
    }

    fn step(
        &mut self,
        _: &mut Context<Graph<u8>>,
        _: &mut StoreOf<Graph<u8>>,
    ) -> Result<Step<usize>, Halt> {
        Ok(Step::Solved(self.0.clone()))
    }

    fn held(&self, _: &Graph<u8>) -> Held {
        Held::default()
    }
}

fn straight<P: Moves>(puzzle: &P, limits: Limits<P::Cost>) -> SearchResult<P> {
    Search::with_limits(limits).solve(puzzle, Straight(Vec::new()))
}

#[test]
fn every_limit_holds_even_within_one_long_step() {
    let cases = [
        (Limits::new().max_expanded(700), Limit::Expanded),
        (Limits::new().max_cost(40), Limit::Cost),
        (Limits::new().timeout(Duration::from_millis(1)), Limit::Timeout),
        (Limits::new().max_memory(100_000).max_expanded(1_000_000), Limit::Memory),
    ];
    for (limits, limit) in cases {
        let report = straight(&Endless, limits).unwrap();
        assert!(matches!(report.outcome, Outcome::Stopped(stop) if stop.limit == limit), "{limit}");
        assert!(limit != Limit::Expanded || report.stats.expanded == 700);
        assert_eq!(report.stats.generated, report.stats.expanded);
    }
}

#[test]
fn bad_costs_are_errors_and_never_unsolvable() {
    let error = |edges: &[_]| straight(&Graph::in_each_store(edges, &[2])[0], Limits::new()).err();
    assert_eq!(error(&[(0, 1, 100_i8), (1, 2, 100)]), Some(SearchError::CostOverflow));
    assert_eq!(error(&[(0, 1, 1), (1, 2, -1)]), Some(SearchError::InvalidCost("-1".into())));
    assert_eq!(error(&[(0, 1, 1), (1, 2, 1)]), None);
}

#[test]
fn a_claimed_solution_is_replayed() {
    let [graph, ..] = Graph::in_each_store(&[(0, 1, 3), (1, 2, 4)], &[2]);
    let claim = |states: &[usize]| Search::new().solve(&graph, Liar(states.to_vec()));
    assert_eq!(claim(&[0, 1, 2]).unwrap().into_solution().unwrap().moves, [0, 1]);
    for lie in [&[][..], &[0, 2], &[0, 1], &[1, 2]] {
        assert_eq!(claim(lie), Err(SearchError::UnplayablePath), "{lie:?}");
    }
}
