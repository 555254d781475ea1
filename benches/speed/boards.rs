//! Snakes and ladders.

use crate::built::{Built, node};
use crate::race::{BY_HAND, OURS, PATHFINDING, PETGRAPH, Races, total};
use crate::rival;
use fewest::puzzles::snakes::{Board, Cell, RandomBoards, Rules};
use fewest::{Search, SearchResult};
use std::cell::LazyCell;
use std::convert::identity;

pub fn small(races: &mut Races) {
    let boards = || RandomBoards::new(100, 9, 10, Rules::new(), 1).unwrap().take(100_000).collect();
    race(races, "100,000 small boards", boards, true);
}

pub fn large(races: &mut Races, name: &str, board: fn(u32) -> Board) {
    race(races, &format!("10^7 cells, {name}"), || vec![board(10_000_000)], false);
}

fn race(races: &mut Races, name: &str, boards: impl FnOnce() -> Vec<Board>, also_reused: bool) {
    let boards = LazyCell::new(boards);
    let guided = LazyCell::new(|| Vec::from_iter(boards.iter().map(|b| (b, b.relaxed()))));
    let built = LazyCell::new(|| {
        let ends = |board: &Board| (node(board, &1), node(board, &board.cells()));
        Vec::from_iter(guided.iter().map(|(board, h)| (Built::new(*board), ends(board), h)))
    });
    let tables = LazyCell::new(|| Vec::from_iter(boards.iter().map(resting_cells)));
    let cost = |result: SearchResult<Board>| result.unwrap().cost();
    let [bfs, dijkstra, astar] = ["BFS", "Dijkstra", "A*"].map(|what| format!("{name}: {what}"));

    races.time((&bfs, OURS), &boards, |all| total(all.iter().map(|b| cost(fewest::bfs(b)))));
    races.time((&bfs, BY_HAND), &tables, |all| total(all.iter().map(|table| plain_bfs(table))));
    races.time((&bfs, PATHFINDING), &boards, |all| total(all.iter().map(rival::bfs::<_, 6>)));
    races.time((&bfs, PETGRAPH), &built, |all| {
        total(all.iter().map(|(graph, (start, goal), _)| graph.bfs(*start, *goal)))
    });

    races.time((&dijkstra, OURS), &boards, |all| {
        total(all.iter().map(|board| cost(fewest::dijkstra(board))))
    });
    races.time((&dijkstra, PATHFINDING), &boards, |all| {
        total(all.iter().map(|board| rival::dijkstra::<_, _, 6>(board, identity)))
    });
    races.time((&dijkstra, PETGRAPH), &built, |all| {
        total(all.iter().map(|(graph, (start, goal), _)| graph.dijkstra(*start, *goal)))
    });

    races.time((&astar, OURS), &guided, |all| {
        total(all.iter().map(|(board, relaxed)| cost(fewest::astar(*board, relaxed))))
    });
    races.time((&astar, PATHFINDING), &guided, |all| {
        total(all.iter().map(|(board, relaxed)| rival::astar::<_, _, 6>(*board, relaxed, identity)))
    });
    races.time((&astar, PETGRAPH), &built, |all| {
        total(all.iter().map(|(graph, (start, goal), relaxed)| {
            graph.astar(*start, *goal, |cell| relaxed(&(cell as Cell)))
        }))
    });

    if also_reused {
        let mut search = Search::new();
        races.time((&format!("{bfs}, reused"), OURS), &boards, |all| {
            total(all.iter().map(|board| cost(search.bfs(board))))
        });
        races.time((&format!("{dijkstra}, reused"), OURS), &boards, |all| {
            total(all.iter().map(|board| cost(search.dijkstra(board))))
        });
        races.time((&format!("{astar}, reused"), OURS), &guided, |all| {
            total(all.iter().map(|(board, relaxed)| cost(search.astar(*board, relaxed))))
        });
    }
}

/// For each cell, where one rests after landing on it.
fn resting_cells(board: &Board) -> Vec<Cell> {
    let mut rests = Vec::from_iter(0..=board.cells());
    board.jumps().iter().for_each(|jump| rests[jump.from as usize] = jump.to);
    rests
}

/// The array BFS that one would write for this game alone, path included.
fn plain_bfs(rests: &[Cell]) -> Option<usize> {
    let last = rests.len() - 1;
    let mut parents = vec![0; rests.len()];
    let mut queue: Vec<Cell> = Vec::with_capacity(rests.len());
    queue.push(1);
    parents[1] = 1;
    let mut next = 0;
    while parents[last] == 0 {
        let cell = *queue.get(next)?;
        next += 1;
        for &rest in &rests[cell as usize + 1..=last.min(cell as usize + 6)] {
            if parents[rest as usize] == 0 {
                parents[rest as usize] = cell;
                queue.push(rest);
            }
        }
    }
    let back = |&cell: &Cell| (cell != 1).then(|| parents[cell as usize]);
    let mut path = Vec::from_iter(std::iter::successors(Some(last as Cell), back));
    path.reverse();
    Some(std::hint::black_box(path).len() - 1)
}
