//! The kit for large puzzles: what each step saves on the Towers of Hanoi, pancakes in place beside a
//! loop by hand, and TopSpin beside `pathfinding`.
//!
//! `cargo bench --bench large -- NAME` runs only `hanoi`, `pancakes` or `top_spin`.

#![allow(dead_code, reason = "the examples have their own `main`, and the rival serves others too")]

#[path = "../examples/hanoi.rs"]
mod hanoi;
#[path = "../examples/pancakes.rs"]
mod pancakes;
#[path = "support/rival.rs"]
mod rival;
#[path = "../examples/top_spin.rs"]
mod top_spin;

use fewest::{InPlace, Limits, Moves, Search, SearchResult, symmetric};
use hanoi::Hanoi;
use pancakes::{PANCAKES, Pancakes, Stack, gap};
use std::time::Instant;

fn main() {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    for (name, run) in [("hanoi", hanoi as fn()), ("pancakes", pancakes), ("top_spin", top_spin)] {
        if names.is_empty() || names.iter().any(|it| it == name) {
            run();
        }
    }
}

fn timed<T>(run: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (run(), started.elapsed().as_secs_f64())
}

/// The first half of the solution for 14 discs, with each step's set-up counted.
fn hanoi() {
    const DISCS: u32 = 13;
    fn row<P: Moves<Cost = u16>>(step: &str, search: impl FnOnce() -> SearchResult<P>) {
        let (report, seconds) = timed(|| search().unwrap());
        assert_eq!(report.cost(), Some(56), "{step}");
        let (expanded, megabytes) = (report.stats.expanded, report.stats.bytes as f64 / 1e6);
        println!("| {step} | {expanded} | {megabytes:.1} MB | {seconds:.2} s |");
    }
    type Classes = fewest::Symmetric<Hanoi, fn(&Hanoi, &u64) -> u64>;
    let (plain, classes): (_, Classes) = (Hanoi(DISCS), symmetric(Hanoi(DISCS), Hanoi::key));
    let tables = || hanoi::heuristic(DISCS, 10).unwrap();
    println!("| Step | Expanded | Memory | Time |\n|---|--:|--:|--:|");
    row::<Hanoi>("BFS", || fewest::bfs(&plain));
    row::<Numbered>("BFS, numbered", || fewest::bfs(&Numbered(Hanoi(DISCS))));
    row::<Classes>("BFS, with symmetry", || fewest::bfs(&classes));
    row::<Hanoi>("A*, with tables", || fewest::astar(&plain, tables()));
    row::<Classes>("A*, with both", || {
        let estimate = tables();
        fewest::astar(&classes, |pegs| estimate(pegs))
    });
    row::<Classes>("IDA* with a table, with both", || {
        let estimate = tables();
        Search::new().ida_table(&classes, |pegs| estimate(pegs))
    });
    let limits = Limits::new().max_expanded(50_000_000);
    let (report, seconds) = timed(|| Search::with_limits(limits).ida(&plain, tables()).unwrap());
    println!(
        "Plain IDA*: {:?} after {} states, {seconds:.1} s",
        report.cost(),
        report.stats.expanded
    );
}

struct Numbered(Hanoi);

impl Moves for Numbered {
    type State = u64;
    type Move = (u64, u64);
    type Cost = u16;

    fn start(&self) -> u64 {
        self.0.start()
    }

    fn is_goal(&self, pegs: &u64) -> bool {
        self.0.is_goal(pegs)
    }

    fn moves(&self, from: &u64, emit: impl FnMut(Self::Move, u64, u16)) {
        self.0.moves(from, emit);
    }

    fn numbering(&self) -> Option<impl fewest::Numbering<u64>> {
        Some(self)
    }
}

impl fewest::Numbering<u64> for Numbered {
    fn count(&self) -> usize {
        1 << (2 * self.0.0)
    }

    fn index(&self, &pegs: &u64) -> usize {
        pegs as usize
    }

    fn state_at(&self, index: usize) -> u64 {
        index as u64
    }
}

fn pancakes() {
    let stacks = Vec::from_iter((1..=10).map(Pancakes::shuffled));
    let best = |solve: &dyn Fn(&Pancakes) -> u32| {
        let runs = (0..3).map(|_| timed(|| stacks.iter().map(solve).sum::<u32>()));
        runs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    };
    let (flips, by_hand) = best(&flips_by_hand);
    let in_place = best(&|it| Search::new().ida_in_place(it).unwrap().cost().unwrap());
    let copying =
        best(&|it| Search::new().ida(it, |stack| it.estimate(stack)).unwrap().cost().unwrap());
    assert_eq!((in_place.0, copying.0), (flips, flips));
    println!(
        "Ten stacks of {PANCAKES} pancakes: {by_hand:.2} s by hand, {:.1} times that in place, {:.1} times by `ida`",
        in_place.1 / by_hand,
        copying.1 / by_hand
    );
}

/// It updates the gaps before a flip, and makes only the flips that keep within the bound.
fn flips_by_hand(puzzle: &Pancakes) -> u32 {
    fn search(stack: &mut Stack, gaps: u32, left: u32, last: usize) -> bool {
        gaps == 0
            || (2..PANCAKES + 1).any(|count| {
                let gaps = gaps + gap(stack[0], stack[count]) - gap(stack[count - 1], stack[count]);
                if gaps >= left || count == last {
                    return false;
                }
                stack[..count].reverse();
                let is_solved = search(stack, gaps, left - 1, count);
                stack[..count].reverse();
                is_solved
            })
    }
    let (mut stack, gaps) = (puzzle.0, puzzle.estimate(&puzzle.0));
    (gaps..).find(|&bound| search(&mut stack, gaps, bound, 0)).unwrap()
}

/// The first two boards of the published inputs or, without those, one of our own.
fn top_spin() {
    let published = std::env::var("FEWEST_DATA")
        .map(|folder| std::fs::read_to_string(format!("{folder}/puzzles/top_spin.tsv")).unwrap());
    let table = published.unwrap_or("tokens\n7 4 3 10 9 2 1 12 5 6 15 16 8 11 14 13".to_owned());
    let lines = table.lines().skip(1).take(2).filter_map(|line| line.split('\t').next());
    let boards = Vec::from_iter(lines.filter_map(top_spin::read));
    let (ours, our_time) = timed(|| {
        let estimate = top_spin::heuristic().unwrap();
        let solve = |board| Search::new().ida_table(board, &estimate).unwrap().cost().unwrap();
        Vec::from_iter(boards.iter().map(|board| usize::from(solve(board))))
    });
    // The rival hashes its states, so it is given them packed into a word.
    let pack =
        |places: top_spin::Places| places.iter().fold(0, |word, &it| word << 4 | u64::from(it));
    let unpack = |word: u64| std::array::from_fn(|token| (word >> (60 - 4 * token) & 15) as u8);
    let (theirs, their_time) = timed(|| {
        Vec::from_iter(boards.iter().map(|board| {
            let near =
                |&at: &u64| rival::successors::<_, _, 16>(board, &unpack(at), |to, _| pack(to));
            let (start, goal) = (pack(board.0), pack(top_spin::GOAL));
            pathfinding::prelude::bfs_bidirectional(&start, &goal, near, near).unwrap().len() - 1
        }))
    });
    assert_eq!(ours, theirs);
    println!("TopSpin, {ours:?} moves: {our_time:.1} s, {:.1}x pathfinding", their_time / our_time);
}
