//! A search's outcome in the game's own words.

use super::super::board::zigzag;
use super::super::{Board, Cell, Throw};
use crate::text::counted;
use crate::{Outcome, Path, Search};
use std::collections::HashSet;
use std::fmt::Write;

const TERMINAL_WIDTH: usize = 80;
const GREEN: &str = "\x1b[32m";
const RED: &str = "\x1b[31m";
const MARKED: &str = "\x1b[1;7m";
const PLAIN: &str = "\x1b[0m";

pub(super) fn tell(board: &Board, outcome: &Outcome<Cell, Throw, u32>) -> String {
    let (heading, path) = match outcome {
        Outcome::Solved(path) => ("", Some(path)),
        Outcome::Stopped(stop) => ("The best partial game:\n", Some(&stop.partial)),
        Outcome::Unsolvable => ("", None),
    };
    let mut story = format!("Rules: {}, {}\n\n", counted(board.cells(), "cell"), board.rules());
    story += &grid(board, path).unwrap_or_default();
    match path {
        Some(path) => {
            story += heading;
            for (number, (&from, &throw, _)) in (1..).zip(path.steps()) {
                writeln!(story, "{number:>4}. {}", throw_in_words(board, from, throw)).ok();
            }
        }
        None => story += &obstacle(board).unwrap_or_default(),
    }
    story + "\n"
}

fn throw_in_words(board: &Board, from: Cell, throw: Throw) -> String {
    let Some(landing) = board.landing(from, throw) else {
        return format!("{throw}: past the end, so no move");
    };
    let how = match from + throw.0 {
        walked if walked == landing => "",
        _ if landing == board.cells() => " overshoots",
        _ => " bounces back",
    };
    let jumps = board.jumps_taken(landing).map(|jump| format!(", {} to {}", jump.kind(), jump.to));
    format!("{throw}: {from}{how} to {landing}{}", String::from_iter(jumps))
}

/// How far one can get, and what each throw from there does.
fn obstacle(board: &Board) -> Option<String> {
    const MOST_THROWS_SHOWN: usize = 12;
    let distances = Search::new().distances(board).ok().filter(|all| all.stopped().is_none())?;
    let furthest = distances.iter().map(|(cell, _)| cell).max()?;
    let mut story = format!("No game rests beyond {furthest}. From there:\n");
    for pips in board.rules().throws().take(MOST_THROWS_SHOWN) {
        writeln!(story, "  {}", throw_in_words(board, furthest, Throw(pips))).ok();
    }
    let more = board.rules().throws().skip(MOST_THROWS_SHOWN).count();
    Some(if more > 0 {
        format!("{story}  and {more} higher throws get no further\n")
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
