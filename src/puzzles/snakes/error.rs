use super::cell::MAX_CELLS;
use super::{Cell, Rules};

/// Why a board cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BoardError {
    #[error("a board has 1 to {MAX_CELLS} cells, not {cells}")]
    Size { cells: i128 },

    #[error("the jump from {from} to {to} is off the board, whose cells are 1 to {cells}")]
    OffBoard { from: i64, to: i64, cells: Cell },

    #[error("cell {from} has two jumps, to {first} and to {second}")]
    TwoJumps { from: Cell, first: Cell, second: Cell },

    #[error("chained jumps go round for ever: {}", list_loop(cells))]
    Loop { cells: Vec<Cell> },

    #[error("the start, {start}, is off the board; it can be 0 to {cells}")]
    Start { start: i64, cells: Cell },

    #[error("a die has 1 to {} faces, not {faces}", Rules::MAX_FACES)]
    Faces { faces: i64 },

    #[error("a throw has 1 to {} dice, not {dice}", Rules::MAX_DICE)]
    Dice { dice: i64 },

    #[error("the matrix has {rows} rows, so each needs {rows} cells, but row {row} has {cells}")]
    Ragged { rows: usize, row: usize, cells: usize },

    #[error("a list of pairs has an odd count of numbers, {count}; the last is {last}")]
    OddList { count: usize, last: i64 },

    #[error("{cells} cells have room for {room} snakes and ladders, not {jumps}")]
    Crowded { cells: Cell, room: Cell, jumps: u64 },

    #[error("traps need a board of at least {least} cells, not {cells}")]
    NoRoomForTraps { cells: Cell, least: Cell },

    #[error("a judge's board is a square of 4, 9, 16 or more cells, and {cells} is no such square")]
    NoSquare { cells: Cell },

    #[error("a judge's format cannot hold house rules; its game is: {}", Rules::new())]
    JudgesRules,
}

fn list_loop(cells: &[Cell]) -> String {
    const SHOWN: usize = 20;
    let mut names: Vec<String> = cells.iter().take(SHOWN).map(Cell::to_string).collect();
    if cells.len() > SHOWN {
        names.push(format!("({} more)", cells.len() - SHOWN));
    }
    names.extend(cells.first().map(Cell::to_string));
    names.join(" > ")
}
