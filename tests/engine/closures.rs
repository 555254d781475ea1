//! Puzzles made of closures that keep a cache, or can fail.

use fewest::solver::threaded_ida;
use fewest::study::{Lineup, census, check_plugin, compare};
use fewest::{Halt, Limits, Moves, Search, SearchError, TryError, also_from};
use fewest::{from_costs, from_successors, try_from_costs, with_predecessors};
use std::collections::HashMap;
use std::rc::Rc;

#[test]
fn successors_may_fill_a_cache() {
    let mut cache = HashMap::new();
    let successors = |&n: &u32| *cache.entry(n).or_insert([n + 1, n * 3]);
    let report = fewest::bfs(&from_successors(1, successors, |&n| n == 10)).unwrap();
    assert_eq!(report.into_solution().unwrap().states, [1, 3, 9, 10]);
    assert_eq!(cache[&3], [4, 9]);
}

#[test]
fn a_failure_comes_back_as_it_was_from_every_kind_of_search() {
    #[derive(Debug, PartialEq)]
    struct Broken(u32);
    type Work<'a, P> = &'a dyn Fn(&P) -> Result<(), Halt>;
    let successors = |&n: &u32| if n < 3 { Ok([(n + 1, 1_u32)]) } else { Err(Broken(n)) };
    let puzzle = try_from_costs(0, successors, |&n| n == 9);
    let searches: [Work<'_, _>; 12] = [
        &|p| Ok(fewest::bfs(p).map(drop)?),
        &|p| Ok(fewest::dijkstra(p).map(drop)?),
        &|p| Ok(fewest::dijkstra(&also_from(p, [1])).map(drop)?),
        &|p| Ok(Search::new().ida(p, |_| 0).map(drop)?),
        &|p| Ok(Search::new().dfs(p).map(drop)?),
        &|p| Ok(Search::new().beam(p, |_| 0, 9).map(drop)?),
        &|p| Ok(Search::new().distances(p).map(drop)?),
        &|p| Ok(Search::new().all_cheapest(p, |_| 0).map(drop)?),
        &|p| Search::new().ranked(p, |_| 0).try_for_each(|item| item.map(drop)),
        &|p| Search::new().by_depth(p).try_for_each(|item| item.map(drop)),
        &|p| Ok(census(p, &Limits::new()).map(drop)?),
        &|p| Ok(fewest::study::audit(p, |_| 0, &Limits::new()).map(drop)?),
    ];
    for search in searches {
        // Without `attempt` the search still fails, and calls nothing unsolvable.
        assert_eq!(search(&puzzle), Err(SearchError::MovesFailed.into()));
        assert_eq!(puzzle.attempt(|_| Ok::<_, ()>(())), Ok(()), "the error was kept");
        assert_eq!(puzzle.attempt(search), Err(TryError::Puzzle(Broken(3))));
    }
}

#[test]
fn a_puzzle_that_failed_can_be_tried_again() {
    let mut calls = 0;
    let flaky = |&n: &u32| {
        calls += 1;
        // The third call is the one that replays the solution.
        if calls == 3 { Err("timed out") } else { Ok([(n + 1, 1_u32)]) }
    };
    let puzzle = try_from_costs(0, flaky, |&n| n == 2);
    assert_eq!(puzzle.attempt(fewest::bfs), Err(TryError::Puzzle("timed out")));
    assert_eq!(puzzle.attempt(fewest::bfs).unwrap().cost(), Some(2));
}

#[test]
fn a_failure_outside_an_attempt_spoils_no_later_search() {
    let mut is_down = true;
    let flaky =
        |&n: &u32| if std::mem::take(&mut is_down) { Err("down") } else { Ok([(n + 1, 1)]) };
    let puzzle = try_from_costs(0, flaky, |&n| n == 2);
    assert_eq!(fewest::bfs(&puzzle), Err(SearchError::MovesFailed));
    assert_eq!(fewest::bfs(&puzzle).unwrap().cost(), Some(2));
    assert_eq!(puzzle.attempt(fewest::bfs).unwrap().cost(), Some(2));
}

#[test]
fn puzzles_of_closures_can_be_shared_by_threads() {
    fn on_two_threads(puzzle: &(impl Moves<State = u32, Cost = u32> + Sync)) -> Option<u32> {
        Search::new().solve(puzzle, threaded_ida(|_, _| 0, 2)).unwrap().cost()
    }
    let (next, goal) = (|&n: &u32| [n + 1, n + 2, n * 2], |&n: &u32| n == 777);
    let priced = |n: &u32| next(n).map(|to| (to, 1));
    let plain = from_successors(1, next, goal);
    let least = fewest::bfs(&plain).unwrap().cost();
    assert_eq!(on_two_threads(&plain), least);
    assert_eq!(on_two_threads(&with_predecessors(&from_costs(1, priced, goal), [], |_| [])), least);
    assert_eq!(on_two_threads(&try_from_costs(1, |n| Ok::<_, ()>(priced(n)), goal)), least);
}

#[test]
fn puzzles_states_and_heuristics_need_not_be_sent_or_shared() {
    let top = Rc::new(6_u32);
    let up = |stair: &Rc<u32>| Vec::from_iter((**stair + 1..=*top).take(2).map(Rc::new));
    let puzzle = from_successors(Rc::new(0), up, |stair| *stair == top);
    let half = |stair: &Rc<u32>| (*top - **stair) / 2;
    assert_eq!(Search::new().ida(&puzzle, half).unwrap().cost(), Some(3));
    let lineup = Lineup::new(&puzzle).unit_costs().admissible_heuristic("half", || &half);
    let limits = Limits::new();
    let table = compare(&lineup, "stairs", &lineup.strategies(), &limits).unwrap();
    assert_eq!((table.rows[0].cost, census(&puzzle, &limits).unwrap().states()), (3.0, 7));
    assert_eq!(check_plugin(&lineup, &limits).unwrap().faults, []);
}

#[test]
fn a_searchs_own_error_is_told_from_the_puzzles() {
    let puzzle = try_from_costs(0, |&n: &u32| Ok::<_, ()>([(n + 1, -1)]), |&n| n == 2);
    let error = TryError::Search(SearchError::InvalidCost("-1".into()));
    assert_eq!(puzzle.attempt(fewest::dijkstra), Err(error));
}

#[test]
fn a_search_does_not_object_to_a_negative_cost_that_it_never_meets() {
    let edges = [('s', 't', 2), ('s', 'a', 3), ('a', 't', -2)];
    let moves = |&at: &char| edges.into_iter().filter(move |e| e.0 == at).map(|e| (e.1, e.2));
    assert_eq!(fewest::dijkstra(&from_costs('s', moves, |&at| at == 't')).unwrap().cost(), Some(2));
}
