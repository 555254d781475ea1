//! Snakes and ladders.

use crate::built::{Built, node};
use crate::own_astar::Astar;
use crate::race::{BY_HAND, PATHFINDING, PETGRAPH, Results, Row, total};
use crate::unnumbered::Unnumbered;
use crate::{by_hand, inputs, rival};
use fewest::puzzles::snakes::{Board, Cell, RandomBoards, Rules};
use fewest::{Search, SearchResult};
use std::cell::LazyCell;
use std::convert::identity;

pub fn run(results: &mut Results) {
    race(results, "100,000 small boards", || {
        RandomBoards::new(100, 9, 10, Rules::new(), 1).unwrap().take(100_000).collect()
    });
    race(results, "10^7 cells, short jumps", || vec![inputs::short_jumps(10_000_000)]);
    race(results, "10^7 cells, long jumps", || vec![inputs::long_jumps(10_000_000)]);
}

fn solve_all<T>(inputs: &[T], solve: impl FnMut(&T) -> SearchResult<Board>) -> f64 {
    total(inputs.iter().map(solve).map(|result| result.unwrap().cost()))
}

fn race(results: &mut Results, name: &'static str, boards: fn() -> Vec<Board>) {
    let boards = LazyCell::new(boards);
    let guided = LazyCell::new(|| Vec::from_iter(boards.iter().map(|b| (b, b.relaxed()))));
    let built = LazyCell::new(|| {
        let ends = |board: &Board| (node(board, &1), node(board, &board.cells()));
        Vec::from_iter(guided.iter().map(|(board, h)| (Built::new(*board), ends(board), h)))
    });
    let tables = LazyCell::new(|| Vec::from_iter(boards.iter().map(by_hand::Tables::new)));
    let guided_tables =
        LazyCell::new(|| Vec::from_iter(tables.iter().zip(guided.iter().map(|(_, h)| h))));

    Row::new("BFS", name)
        .side(PATHFINDING, &boards, |all| total(all.iter().map(rival::bfs::<_, 6>)))
        .side("hashed", &boards, |all| solve_all(all, |b| fewest::bfs(&Unnumbered(b))))
        .side("numbered", &boards, |all| solve_all(all, fewest::bfs))
        .reusing("reused", &boards, |search, all| solve_all(all, |board| search.bfs(board)))
        .side("bit-bfs", &boards, |all| solve_all(all, fewest::bit_bfs))
        .side("hashed by hand", &tables, |all| total(all.iter().map(by_hand::Tables::hashed_bfs)))
        .side(PETGRAPH, &built, |all| {
            total(all.iter().map(|(graph, (start, goal), _)| graph.bfs(*start, *goal)))
        })
        .race(results);

    Row::new("Dijkstra", name)
        .side(PATHFINDING, &boards, |all| {
            total(all.iter().map(|board| rival::dijkstra::<_, _, 6>(board, identity)))
        })
        .side("hashed", &boards, |all| solve_all(all, |b| fewest::dijkstra(&Unnumbered(b))))
        .side("numbered", &boards, |all| solve_all(all, fewest::dijkstra))
        .reusing("reused", &boards, |search, all| solve_all(all, |board| search.dijkstra(board)))
        .side("hashed by hand", &tables, |all| {
            total(all.iter().map(by_hand::Tables::hashed_dijkstra))
        })
        .side(PETGRAPH, &built, |all| {
            total(all.iter().map(|(graph, (start, goal), _)| graph.dijkstra(*start, *goal)))
        })
        .race(results);

    Row::new("A* with relaxed", name)
        .side(PATHFINDING, &guided, |all| {
            total(
                all.iter()
                    .map(|(board, relaxed)| rival::astar::<_, _, 6>(*board, relaxed, identity)),
            )
        })
        .side("hashed", &guided, |all| {
            solve_all(all, |(board, relaxed)| fewest::astar(&Unnumbered(*board), relaxed))
        })
        .side("numbered", &guided, |all| solve_all(all, |(board, h)| fewest::astar(*board, h)))
        .side("own_astar", &guided, |all| {
            solve_all(all, |(board, h)| Search::new().solve(*board, Astar(h)))
        })
        .reusing("reused", &guided, |search, all| {
            solve_all(all, |(board, h)| search.astar(*board, h))
        })
        .side("hashed by hand", &guided_tables, |all| {
            total(all.iter().map(|(tables, relaxed)| tables.hashed_astar(relaxed)))
        })
        .side(PETGRAPH, &built, |all| {
            total(all.iter().map(|(graph, (start, goal), relaxed)| {
                graph.astar(*start, *goal, |cell| relaxed(&(cell as Cell)))
            }))
        })
        .set_up("set-up", &boards, |all| Vec::from_iter(all.iter().map(Board::relaxed)))
        .race(results);

    // These sides are close, and without the slow ones they get enough rounds to be told apart.
    Row::new("BFS on an array", name)
        .side(BY_HAND, &tables, |all| total(all.iter().map(by_hand::Tables::bfs)))
        .side("numbered", &boards, |all| solve_all(all, fewest::bfs))
        .side("bit-bfs", &boards, |all| solve_all(all, fewest::bit_bfs))
        .side("bits by hand", &tables, |all| total(all.iter().map(by_hand::Tables::bit_bfs)))
        .race(results);

    Row::new("Dijkstra on an array", name)
        .side(BY_HAND, &tables, |all| total(all.iter().map(by_hand::Tables::dijkstra)))
        .side("numbered", &boards, |all| solve_all(all, fewest::dijkstra))
        .race(results);
}
