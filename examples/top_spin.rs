//! TopSpin: 16 tokens lie in a ring, and a move reverses any four neighbours. It reads a board from
//! each line of standard input, and prints its least number of moves:
//!
//! `echo 4 3 2 1 5 6 7 8 9 10 11 12 16 15 14 13 | cargo run --release --example top_spin`
//!
//! One pattern database has the cost of bringing the first six tokens home. The ring looks the same
//! from every place, so that table serves any six tokens in a row.

use fewest::numberings::Permutations;
use fewest::patterns::{self, numbered};
use fewest::{Limits, Moves, Reversible, Search};
use std::error::Error;

const TOKENS: usize = 16;
const REVERSED: u8 = 4;
const PATTERN: usize = 6;

/// Each token's place, with both counted from 0.
pub(crate) type Places = [u8; TOKENS];

pub(crate) const GOAL: Places = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(crate) struct TopSpin(pub Places);

/// A place as seen from another.
fn relative(place: u8, origin: u8) -> u8 {
    place.wrapping_sub(origin) % TOKENS as u8
}

impl Moves for TopSpin {
    type State = Places;
    /// The first of the places that are reversed.
    type Move = u8;
    type Cost = u8;

    fn start(&self) -> Places {
        self.0
    }

    fn is_goal(&self, places: &Places) -> bool {
        *places == GOAL
    }

    fn moves(&self, from: &Places, mut emit: impl FnMut(u8, Places, u8)) {
        for first in 0..TOKENS as u8 {
            let moved = |place| match relative(place, first) {
                offset @ ..REVERSED => relative(first + REVERSED - 1, offset),
                _ => place,
            };
            emit(first, from.map(moved), 1);
        }
    }
}

impl Reversible for TopSpin {
    fn goals(&self, mut emit: impl FnMut(Places)) {
        emit(GOAL);
    }

    fn moves_into(&self, to: &Places, mut emit: impl FnMut(Places, u8)) {
        self.moves(to, |_, from, cost| emit(from, cost));
    }
}

/// The greatest cost of any six tokens in a row that begin at an even one.
pub(crate) fn heuristic() -> Result<impl Fn(&Places) -> u8, Box<dyn Error>> {
    let numbering = Permutations::partial(TOKENS, PATTERN)?;
    let count = numbering.count();
    let key = move |places: &Places, first: usize| {
        let place = |token| relative(places[(first + token) % TOKENS], first as u8);
        numbering.rank(&std::array::from_fn::<_, PATTERN, _>(place))
    };
    let table = patterns::build(&TopSpin(GOAL), numbered(count, |it| key(it, 0)), &Limits::new())?;
    Ok(move |places: &Places| {
        patterns::max([0, 2, 4, 6, 8, 10, 12, 14].map(|first| table.get(key(places, first))))
    })
}

pub(crate) fn read(line: &str) -> Option<TopSpin> {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let tokens: Vec<u8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let places =
        GOAL.iter().map(|token| Some(tokens.iter().position(|&it| it == token + 1)? as u8));
    let places = places.collect::<Option<Vec<u8>>>().filter(|_| tokens.len() == TOKENS)?;
    places.try_into().ok().map(TopSpin)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (text, estimate) = (std::io::read_to_string(std::io::stdin())?, heuristic()?);
    for (number, line) in fewest::text::lines(&text) {
        let board = read(line).ok_or(format!("line {number} must have each of 1 to 16 once"))?;
        println!("{}", Search::new().ida_table(&board, &estimate)?.cost().map_or(-1, i32::from));
    }
    Ok(())
}
