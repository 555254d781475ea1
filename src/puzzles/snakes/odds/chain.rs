//! The game as a Markov chain over the cells from which it can still be finished.

use super::super::{Cell, Throw};
use super::dice::Roll;
use super::game::Game;
use crate::Moves;

/// States are numbered in the order of their cells, followed by `finished` and `trapped`.
pub(super) struct Chain {
    /// `None` if the game is over before it begins, won or hopeless.
    pub start: Option<usize>,
    /// The cell of each state.
    pub cells: Vec<Cell>,
    /// The cells that play can reach, and never finish from.
    pub hopeless: Vec<Cell>,
    pub rolls: Vec<Roll>,
    /// For each state, where each roll leads.
    next: Vec<u32>,
    /// For each state, whether play comes to it by anything but a plain walk forward.
    pub is_target: Vec<bool>,
    /// The most states that one throw goes back, and forward.
    pub reach: (usize, usize),
}

impl Chain {
    #[inline]
    pub fn new(game: &Game<'_>) -> Self {
        let Game { board, rolls } = game;
        let last = board.cells();
        let reached = flood(last, board.start(), |cell, visit| {
            let rolls = rolls.iter().filter(|_| cell < last);
            rolls.for_each(|roll| visit(game.after(cell, roll.throw)));
        });
        let can_happen = |pips| rolls.binary_search_by_key(&Throw(pips), |it| it.throw).is_ok();
        let can_finish = flood(last, last, |cell, visit| {
            board.throws_into(cell, |from, pips| {
                if can_happen(pips) {
                    visit(from);
                }
            })
        });
        let (cells, hopeless): (Vec<Cell>, Vec<Cell>) = (0..last)
            .filter(|&cell| reached[cell as usize])
            .partition(|&cell| can_finish[cell as usize]);
        let mut states = vec![cells.len() + 1; last as usize + 1];
        states[last as usize] = cells.len();
        cells.iter().enumerate().for_each(|(state, &cell)| states[cell as usize] = state);

        let (mut next, mut is_target, mut reach) = (Vec::new(), vec![false; cells.len()], (0, 0));
        for (from, &cell) in cells.iter().enumerate() {
            for roll in rolls {
                let rest = game.after(cell, roll.throw);
                let to = states[rest as usize];
                next.push(to as u32);
                if to < cells.len() {
                    is_target[to] |= rest != cell + roll.throw.0;
                    reach.0 = from.saturating_sub(to).max(reach.0);
                    reach.1 = to.saturating_sub(from).max(reach.1);
                }
            }
        }
        let start = cells.binary_search(&board.start()).ok();
        Self { start, cells, hopeless, rolls: rolls.clone(), next, is_target, reach }
    }

    /// The most that the chain of a game holds, with the vectors over its states.
    pub fn bytes(Game { board, rolls }: &Game<'_>) -> usize {
        board.cells() as usize * (rolls.len() * size_of::<u32>() + 12 * size_of::<f64>())
    }

    pub fn states(&self) -> usize {
        self.cells.len()
    }

    pub fn finished(&self) -> usize {
        self.states()
    }

    pub fn trapped(&self) -> usize {
        self.states() + 1
    }

    /// Where each throw from `state` leads. The last throw of a game always ends a turn.
    #[inline]
    pub fn throws(&self, state: usize) -> impl Iterator<Item = Transition> {
        let next = &self.next[state * self.rolls.len()..];
        next.iter().zip(&self.rolls).map(|(&to, roll)| Transition {
            to: to as usize,
            chance: roll.chance,
            ends_turn: roll.ends_turn || to as usize >= self.states(),
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub to: usize,
    pub chance: f64,
    pub ends_turn: bool,
}

fn flood(last: Cell, from: Cell, neighbours: impl Fn(Cell, &mut dyn FnMut(Cell))) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; last as usize + 1], vec![from]);
    seen[from as usize] = true;
    while let Some(cell) = pending.pop() {
        neighbours(cell, &mut |next| {
            if !std::mem::replace(&mut seen[next as usize], true) {
                pending.push(next);
            }
        });
    }
    seen
}
