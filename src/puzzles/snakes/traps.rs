//! Changes to a random board that catch the usual mistakes in solving one.

use super::{Board, Cell, Jump};

/// Gives a number below a bound.
type Random<'a> = &'a mut dyn FnMut(u32) -> u32;

/// A wall has a snake on each cell that a throw covers, with two cells before it and one after.
pub(super) fn fewest_cells(highest_throw: u32) -> Cell {
    highest_throw + 3
}

/// The board's jumps with one of four traps, or one time in five with none.
///
/// Each added jump ends on a cell where none begins, but for the gap in a wall, which leads to
/// such a jump. So jumps never go round in a loop.
pub(super) fn with_trap(board: &Board, random: Random<'_>) -> Vec<Jump> {
    let (mut jumps, last) = (board.jumps().to_vec(), board.cells());
    match random(5) {
        0 => jumps.extend(jump_after_jump(board, random)),
        1 => {
            let from = 2 + random(last - 2);
            jumps.retain(|jump| jump.from != from);
            jumps.push(Jump { from, to: last });
        }
        2 => return with_wall(board, false, random),
        3 => return with_wall(board, true, random),
        _ => {}
    }
    jumps
}

/// The nearest cell at or below `cell` where no jump begins. None begins on cell 1.
fn free_cell(board: &Board, cell: Cell) -> Cell {
    (1..=cell).rfind(|&cell| board.jumps_taken(cell).next().is_none()).unwrap_or(1)
}

/// A jump from where the ladder that goes highest ends, which most solutions take.
fn jump_after_jump(board: &Board, random: Random<'_>) -> Option<Jump> {
    let ends = board.jumps().iter().filter(|jump| jump.is_ladder()).map(|jump| jump.to);
    let from = ends.filter(|&cell| cell < board.cells()).max()?;
    Some(Jump { from, to: free_cell(board, 1 + random(from - 1)) })
}

/// A wall of snakes that no throw or ladder gets past. A gap is a snake that ends inside the wall,
/// on a cell that has been landed on before. Unless jump follows jump, it is the only way through.
fn with_wall(board: &Board, has_gap: bool, random: Random<'_>) -> Vec<Jump> {
    let width = board.rules().highest_throw();
    let first = 3 + random(board.cells() + 1 - fewest_cells(width));
    let wall = first..first + width;
    let stays = |jump: &&Jump| jump.from >= wall.end || jump.from.max(jump.to) < first;
    let mut jumps = Vec::from_iter(board.jumps().iter().filter(stays).copied());
    let gap = (has_gap && width > 1).then(|| {
        let from = first + 1 + random(width - 1);
        Jump { from, to: first + random(from - first) }
    });
    for from in wall {
        let snake = Jump { from, to: free_cell(board, 1 + random(first - 1)) };
        jumps.push(gap.filter(|gap| gap.from == from).unwrap_or(snake));
    }
    jumps
}
