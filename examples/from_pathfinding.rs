//! Each search of `pathfinding` beside its counterpart here, with a test that they agree.
//!
//! The puzzle is to get to 20 by adding 1 or by doubling.

use fewest::{Halt, Limits, Search, also_from, from_costs, from_successors, with_predecessors};
use fewest::{graph, petgraph};
use pathfinding::prelude as pf;
use std::ops::ControlFlow;

fn one_solution() -> Result<(), Halt> {
    let priced = |&n: &u32| [(n + 1, 2_u32), (n * 2, 5)].into_iter().filter(|&(to, _)| to <= 30);
    let next = |n: &u32| Vec::from_iter(priced(n).map(|(to, _)| to));
    let (goal, estimate) = (|&n: &u32| n == 20, |&n: &u32| if n == 20 { 0 } else { 2 });

    let theirs = pf::bfs(&1, next, goal);
    let ours = fewest::bfs(&from_successors(1, next, goal))?.into_solution();
    assert_eq!(ours.map(|path| path.states), theirs);

    let theirs = pf::dijkstra(&1, priced, goal);
    let ours = fewest::dijkstra(&from_costs(1, priced, goal))?;
    assert_eq!(ours.cost(), theirs.map(|(_, cost)| cost));

    let theirs = [pf::astar(&1, priced, estimate, goal), pf::fringe(&1, priced, estimate, goal)];
    let ours = fewest::astar(&from_costs(1, priced, goal), estimate)?;
    assert_eq!([ours.cost(); 2], theirs.map(|found| Some(found?.1)));

    let theirs = pf::idastar(&1, priced, estimate, goal);
    let ours = Search::new().ida(&from_costs(1, priced, goal), estimate)?;
    assert_eq!(ours.cost(), theirs.map(|(_, cost)| cost));

    let theirs = pf::dfs(1, next, goal);
    let ours = Search::new().dfs(&from_successors(1, next, goal))?.into_solution();
    assert_eq!(ours.map(|path| path.states), theirs);

    let theirs = pf::iddfs(1, next, goal);
    let ours = Search::new().iddfs(&from_successors(1, next, goal))?.into_solution();
    assert_eq!(ours.map(|path| path.states), theirs);

    // Several starts.
    let theirs = pf::bfs(pathfinding::NodeRefs::from_iter(&[1, 9]), next, goal);
    let ours = fewest::bfs(&also_from(&from_successors(1, next, goal), [9]))?.into_solution();
    assert_eq!(ours.map(|path| path.states), theirs);

    // From both ends.
    let priced_back = |&n: &u32| {
        (1..n).flat_map(move |m| priced(&m).filter(move |to| to.0 == n).map(move |to| (m, to.1)))
    };
    let back = |n: &u32| Vec::from_iter(priced_back(n).map(|(from, _)| from));

    let theirs = pf::dijkstra_bidirectional(&1, &20, priced, priced_back);
    let puzzle = from_costs(1, priced, goal);
    let ours = Search::new().bidirectional(&with_predecessors(&puzzle, [20], priced_back))?;
    assert_eq!(ours.cost(), theirs.map(|(_, cost)| cost));

    let theirs = pf::bfs_bidirectional(&1, &20, next, back);
    let (puzzle, back) =
        (from_successors(1, next, goal), |n: &u32| back(n).into_iter().map(|m| (m, 1)));
    let ours = Search::new().bidirectional(&with_predecessors(&puzzle, [20], back))?;
    assert_eq!(ours.cost(), theirs.map(|path| path.len() as u32 - 1));

    // The shortest way round to the start again.
    let round = |&n: &u32| [(n + 1) % 7, n * 2 % 7];
    let theirs = pf::bfs_loop(&1, round);
    let lap =
        from_successors((1, false), |(n, _)| round(n).map(|to| (to, true)), |&at| at == (1, true));
    let ours = fewest::bfs(&lap)?.into_solution();
    assert_eq!(ours.map(|path| Vec::from_iter(path.states.iter().map(|at| at.0))), theirs);
    Ok(())
}

fn many_solutions() -> Result<(), Halt> {
    let priced = |&n: &u32| [(n + 1, 2_u32), (n * 2, 4)].into_iter().filter(|&(to, _)| to <= 30);
    let goal = |&n: &u32| n == 20;
    let puzzle = from_costs(3, priced, goal);

    let (mut theirs, _) = pf::astar_bag_collect(&3, priced, |_| 0, goal).unwrap();
    let cheapest = Search::new().all_cheapest(&puzzle, |_| 0)?;
    let mut ours = cheapest
        .solutions()
        .map(|path| Ok(path?.states))
        .collect::<Result<Vec<_>, fewest::SearchError>>()?;
    ours.sort();
    theirs.sort();
    assert_eq!(ours, theirs);

    let theirs = pf::yen(&3, priced, goal, 3);
    let ours = Search::new().ranked(&puzzle, |_| 0).take(3).collect::<Result<Vec<_>, _>>()?;
    assert!(ours.iter().map(|path| path.cost).eq(theirs.iter().map(|(_, cost)| *cost)));

    // Where every move is free, every path is a cheapest one.
    let theirs = pf::count_paths(3, |n| priced(n).map(|(to, _)| to), goal);
    let free = from_costs(3, |n| priced(n).map(|(to, _)| (to, 0)), goal);
    let ours = Search::new().all_cheapest(&free, |_| 0)?.count().unwrap();
    assert_eq!(ours.to_u128(), Some(theirs as u128));
    Ok(())
}

fn every_state() -> Result<(), Halt> {
    let priced = |&n: &u32| [(n + 1, 2_u32), (n * 2, 5)].into_iter().filter(|&(to, _)| to <= 30);
    let next = |n: &u32| priced(n).map(|(to, _)| to);
    let puzzle = from_costs(1, priced, |_| false);

    let theirs = pf::bfs_reach(1, next);
    let ours = Search::new().by_depth(&puzzle).collect::<Result<Vec<_>, _>>()?;
    assert!(ours.iter().map(|reached| reached.state).eq(theirs));

    let theirs = pf::dijkstra_reach(&1, priced);
    let ours = Search::new().by_cost(&puzzle).collect::<Result<Vec<_>, _>>()?;
    assert!(ours.iter().map(|reached| reached.cost).eq(theirs.map(|item| item.total_cost)));

    let (theirs, _) = pf::dijkstra_partial(&1, priced, |&n| n == 12);
    let mut walk = Search::new().by_cost(&puzzle);
    walk.find(|item| item.as_ref().is_ok_and(|reached| reached.state == 12));
    assert_eq!(walk.path(&12)?.unwrap().cost, theirs[&12].1);

    let theirs = pf::dijkstra_all(&1, priced);
    let ours = Search::new().distances(&puzzle)?;
    assert_eq!(ours.cost(&20), Some(theirs[&20].1));
    assert_eq!(ours.path(&20)?.unwrap().states, pf::build_path(&20, &theirs));

    let theirs = Vec::from_iter(pf::dfs_reach(1, next));
    let mut ours = Vec::new();
    let record = |&n: &u32| {
        ours.push(n);
        ControlFlow::Continue(())
    };
    Search::new().observed_by(record).dfs(&from_successors(1, next, |_| false))?;
    assert_eq!(ours, theirs);

    // With negative costs: doubling pays 1.
    let paid = |n: &u32| priced(n).map(|(to, cost)| (to, if cost == 5 { -1 } else { 2 }));
    let theirs = pf::bellman_ford(&1, paid, |&n| n == 20).unwrap();
    let states = graph::explore(&from_costs(1, paid, |_| false), &Limits::new())?;
    let costs = states.graph().map(|_, _| (), |_, edge| f64::from(edge.cost));
    let ours = petgraph::algo::bellman_ford(&costs, states.start()).unwrap().distances;
    assert_eq!(
        Some(ours[states.node(&20).unwrap().index()]),
        theirs.map(|(_, cost)| f64::from(cost))
    );
    Ok(())
}

fn main() -> Result<(), Halt> {
    one_solution()?;
    many_solutions()?;
    every_state()
}

#[test]
fn each_pair_agrees() {
    main().unwrap();
}
