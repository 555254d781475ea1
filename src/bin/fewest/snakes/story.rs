//! A search's outcome in the game's own words.

use fewest::puzzles::snakes::{Board, Cell, Throw, zigzag};
use fewest::text::counted;
use fewest::{Halt, Limits, Moves, Outcome, Path, Search};
use std::collections::HashSet;
use std::fmt::Write;
use std::ops::ControlFlow;

const TERMINAL_WIDTH: usize = 80;
const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const MARKED: &str = "\x1b[1;7m";
const PLAIN: &str = "\x1b[0m";

pub(super) fn preface(board: &Board, outcome: &Outcome<Cell, Throw, u32>) -> String {
    let (heading, path) = match outcome {
        Outcome::Solved(path) => ("", Some(path)),
        Outcome::Stopped(stop) => ("The best partial game:\n", Some(&stop.partial)),
        Outcome::Unsolvable => ("", None),
    };
    let (cells, grid) = (counted(board.cells(), "cell"), grid(board, path).unwrap_or_default());
    format!("Rules: {cells}, {}\n\n{grid}{heading}", board.rules())
}

pub(super) fn throw_in_words(board: &Board, from: Cell, throw: Throw) -> String {
    let Some(landing) = board.landing(from, throw) else {
        return format!("{throw}: past the end, so no move");
    };
    let how = match from + throw.0 {
        walked if walked == landing => "",
        _ if landing == board.cells() => " overshoots",
        _ => " bounces back",
    };
    let jumps = board.jumps_taken(landing).map(|jump| {
        format!(", {} to {}", if jump.is_ladder() { "ladder" } else { "snake" }, jump.to)
    });
    format!("{throw}: {from}{how} to {landing}{}", String::from_iter(jumps))
}

/// How far one can get, and what each throw from there does.
pub(super) fn obstacle(board: &Board, limits: &Limits<u32>) -> Result<String, Halt> {
    const MOST_THROWS_SHOWN: usize = 12;
    let mut furthest = board.start();
    let observer = |&cell: &Cell| {
        furthest = furthest.max(cell);
        ControlFlow::Continue(())
    };
    let report = Search::with_limits(limits.clone()).observed_by(observer).bfs(board)?;
    report.stopped().map_or(Ok(()), Err)?;
    let mut story = format!("No game rests beyond {furthest}. From there:\n");
    for pips in board.rules().throws().take(MOST_THROWS_SHOWN) {
        writeln!(story, "  {}", throw_in_words(board, furthest, Throw(pips))).ok();
    }
    let more = board.rules().throws().skip(MOST_THROWS_SHOWN).count();
    Ok(if more > 0 {
        format!("{story}  and {} with no better end\n", counted(more, "higher throw"))
    } else {
        story
    })
}

/// The board with the route marked, two lines to a row, if it fits a terminal.
fn grid(board: &Board, path: Option<&Path<Cell, Throw, u32>>) -> Option<String> {
    let ((columns, rows), digits) = (board.shape(), board.cells().to_string().len());
    if columns as usize * (digits + 3) > TERMINAL_WIDTH {
        return None;
    }
    let mut route: HashSet<Cell> = path.iter().flat_map(|path| path.states.clone()).collect();
    for (&from, &throw, _) in path.iter().flat_map(|path| path.steps()) {
        route.extend(board.jumps_taken(board.landing(from, throw)?).map(|jump| jump.from));
    }

    let mut lines = vec![vec![" ".repeat(digits + 2); columns as usize]; 2 * rows as usize];
    let place = |cell| {
        let (row, column) = zigzag(cell, columns);
        (2 * (rows - 1 - row) as usize, column as usize)
    };
    for cell in 1..=board.cells() {
        let (line, column) = place(cell);
        lines[line][column] = match route.contains(&cell) {
            true => format!("{MARKED}[{cell:>digits$}]{PLAIN}"),
            false => format!(" {cell:>digits$} "),
        };
    }
    for jump in board.jumps() {
        let ((line, column), width) = (place(jump.from), digits + 1);
        let (colour, sign) = if jump.is_ladder() { (GREEN, '^') } else { (RED, 'v') };
        lines[line + 1][column] =
            format!("{colour}{:>width$}{PLAIN} ", format!("{sign}{}", jump.to));
    }
    let drawn =
        String::from_iter(lines.iter().map(|line| line.join(" ").trim_end().to_owned() + "\n"));
    Some(format!(
        "{drawn}  {MARKED}[n]{PLAIN} on the route   {GREEN}^n{PLAIN} ladder to n   {RED}vn{PLAIN} snake to n\n\n"
    ))
}
