//! The game as a Markov chain over the cells from which it can still be finished.

use super::super::{Board, Cell, Rules, Throw};
use crate::{Limit, Moves, Reversible};

/// States are numbered in the order of their cells, followed by `finished` and `trapped`.
pub(super) struct Chain {
    /// `None` if the game is over before it begins, won or hopeless.
    pub start: Option<usize>,
    /// Whether play can reach a cell from which it can never finish.
    pub has_trap: bool,
    /// The chance of each different throw.
    pub chances: Vec<f64>,
    /// For each state, where each throw leads.
    next: Vec<u32>,
    /// For each state, whether play comes to it by anything but a plain walk forward.
    pub is_target: Vec<bool>,
    /// How many of those a jump leads to. The rest lie within a throw of the last cell.
    pub jump_targets: usize,
}

impl Chain {
    #[inline]
    pub fn new(board: &Board) -> Self {
        let reached =
            flood(board, board.start(), |cell, visit| board.moves(&cell, |_, to, _| visit(to)));
        let hopeful = flood(board, board.cells(), |cell, visit| {
            board.moves_into(&cell, |from, _| visit(from))
        });
        let live = Vec::from_iter(
            (0..board.cells()).filter(|&cell| reached[cell as usize] && hopeful[cell as usize]),
        );
        let mut states = vec![live.len() as u32 + 1; board.cells() as usize + 1];
        states[board.cells() as usize] = live.len() as u32;
        (0..).zip(&live).for_each(|(state, &cell)| states[cell as usize] = state);

        let (mut next, mut is_target) = (Vec::new(), vec![false; live.len() + 2]);
        let mut ends_jump = is_target.clone();
        for &from in &live {
            for pips in board.rules().throws() {
                let landing = board.landing(from, Throw(pips));
                let to = landing.map_or(from, |landing| board.rest(landing));
                ends_jump[states[to as usize] as usize] |= landing.is_some_and(|cell| cell != to);
                is_target[states[to as usize] as usize] |= to != from + pips;
                next.push(states[to as usize]);
            }
        }
        let has_trap = next.contains(&(live.len() as u32 + 1));
        is_target.truncate(live.len());
        let start = live.binary_search(&board.start()).ok();
        let jump_targets = ends_jump[..live.len()].iter().filter(|&&ends_jump| ends_jump).count();
        Self { start, has_trap, chances: chances(board.rules()), next, is_target, jump_targets }
    }

    /// The most that the chain of so many cells and moves holds, with the vectors over its states.
    pub fn bytes(cells: usize, moves: usize) -> usize {
        moves * size_of::<u32>() + cells * 8 * size_of::<f64>()
    }

    pub fn states(&self) -> usize {
        self.is_target.len()
    }

    pub fn finished(&self) -> usize {
        self.states()
    }

    pub fn trapped(&self) -> usize {
        self.states() + 1
    }

    /// Where each throw from `state` leads, and its chance.
    #[inline]
    pub fn throws(&self, state: usize) -> impl Iterator<Item = (usize, f64)> {
        let next = &self.next[state * self.chances.len()..];
        next.iter().zip(&self.chances).map(|(&to, &chance)| (to as usize, chance))
    }
}

fn flood(board: &Board, from: Cell, neighbours: impl Fn(Cell, &mut dyn FnMut(Cell))) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; board.cells() as usize + 1], vec![from]);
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

/// The chance of each sum of the dice, from the lowest.
fn chances(rules: &Rules) -> Vec<f64> {
    let faces = rules.faces as usize;
    (0..rules.dice).fold(vec![1.0], |before: Vec<f64>, _| {
        let ways = |sum: usize| &before[sum.saturating_sub(faces - 1)..=sum.min(before.len() - 1)];
        (0..before.len() + faces - 1)
            .map(|sum| ways(sum).iter().sum::<f64>() / faces as f64)
            .collect()
    })
}

/// Says whether the work may go on with so many more bytes than the chain holds.
pub(super) type Check<'a> = &'a dyn Fn(usize) -> Result<(), Limit>;
