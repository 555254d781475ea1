//! Random boards as tests of other people's solvers.

use fewest::puzzles::snakes::{Board, Judge, RandomBoards, ReadOptions, Rules, read};
use std::collections::{HashSet, VecDeque};

fn tricky(cells: u32, rules: Rules) -> impl Iterator<Item = Board> {
    RandomBoards::new(cells, 3, 3, rules, 1).unwrap().tricky().unwrap()
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mistake {
    ChainsJumps,
    HasOneSeenSet,
    NeverTakesSnakes,
}

/// The judges' breadth-first search, as people write it.
fn fewest_throws(board: &Board, mistake: Option<Mistake>) -> Option<u32> {
    let jump = |cell| board.jumps().iter().find(|jump| jump.from == cell).map(|jump| jump.to);
    let (mut seen, mut queue) = (HashSet::from([1]), VecDeque::from([(1, 0)]));
    while let Some((cell, throws)) = queue.pop_front() {
        if cell == board.cells() {
            return Some(throws);
        }
        for landing in cell + 1..=board.cells().min(cell + 6) {
            let mut rest = jump(landing).unwrap_or(landing);
            match mistake {
                Some(Mistake::ChainsJumps) => {
                    rest = std::iter::successors(Some(rest), |&cell| jump(cell)).last().unwrap();
                }
                Some(Mistake::HasOneSeenSet) if rest != landing && !seen.insert(landing) => {
                    continue;
                }
                Some(Mistake::NeverTakesSnakes) if rest < landing => continue,
                _ => {}
            }
            if seen.insert(rest) {
                queue.push_back((rest, throws + 1));
            }
        }
    }
    None
}

#[test]
fn tricky_boards_catch_each_usual_mistake() {
    let boards = Vec::from_iter(tricky(36, Rules::new()).take(500));
    let least = |board: &Board| fewest::bfs(board).unwrap().cost();
    let count = |is_it: &dyn Fn(&Board) -> bool| boards.iter().filter(|board| is_it(board)).count();
    assert_eq!(count(&|board| fewest_throws(board, None) != least(board)), 0);
    for mistake in [Mistake::ChainsJumps, Mistake::HasOneSeenSet, Mistake::NeverTakesSnakes] {
        let caught = count(&|board| fewest_throws(board, Some(mistake)) != least(board));
        assert!(caught >= 50, "{mistake:?} is caught {caught} times");
    }
    assert!((50..250).contains(&count(&|board| least(board).is_none())));
    assert!(count(&|board| board.jumps().iter().any(|jump| jump.to == 36)) >= 50);
    assert_eq!(count(&|board| board.jumps().iter().any(|jump| [1, 36].contains(&jump.from))), 0);
}

#[test]
fn traps_fit_the_smallest_boards_under_any_rules() {
    for rules in [Rules::new().chain(true), Rules::new().faces(1), Rules::new().dice(2).faces(3)] {
        assert_eq!(tricky(9, rules).take(500).count(), 500, "{rules}");
    }
}

#[test]
fn a_judges_lines_are_read_back_as_the_same_boards() {
    let bare = RandomBoards::new(4, 0, 0, Rules::new(), 1).unwrap().take(2);
    let smallest = RandomBoards::new(4, 1, 1, Rules::new(), 1).unwrap().take(9);
    let boards = Vec::from_iter(bare.chain(smallest).chain(tricky(25, Rules::new()).take(100)));
    for judge in Judge::ALL {
        let lines = boards.iter().map(|board| format!("{}\n", judge.line(board).unwrap()));
        let again = read(&String::from_iter(lines), &ReadOptions::default()).unwrap().boards;
        assert_eq!(again, boards, "{judge}");
    }
}
