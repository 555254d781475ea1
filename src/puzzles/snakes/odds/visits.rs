//! How often a game comes to each cell, and takes each jump.

use super::super::{Board, Cell};
use super::chain::Chain;

/// Means that are not worked out, since they count games that are already hopeless, are infinite.
#[derive(Debug, Clone)]
pub(super) struct Visits {
    /// For each cell, the turns that begin on it.
    pub turns: Vec<f64>,
    /// For each of the board's jumps, the times that it is taken.
    pub uses: Vec<f64>,
}

impl Visits {
    /// `throws` has the mean number of throws from each state.
    #[inline]
    pub fn new(board: &Board, chain: &Chain, throws: &[f64]) -> Self {
        let mut turns = vec![0.0; board.cells() as usize + 1];
        chain.start.inspect(|&start| turns[chain.cells[start] as usize] = 1.0);
        for (state, made) in throws.iter().enumerate() {
            for next in chain.throws(state).filter(|it| it.ends_turn && it.to < chain.states()) {
                turns[chain.cells[next.to] as usize] += made * next.chance;
            }
        }
        chain.hopeless.iter().for_each(|&cell| turns[cell as usize] = f64::INFINITY);

        let mut uses = vec![0.0; board.jumps().len()];
        let hopeless = chain.hopeless.iter().map(|cell| (cell, &f64::INFINITY));
        for (&cell, made) in chain.cells.iter().zip(throws).chain(hopeless) {
            for roll in &chain.rolls {
                let jump = board.landing(cell, roll.throw).and_then(|cell| jump_at(board, cell));
                jump.inspect(|&jump| uses[jump] += made * roll.chance);
            }
        }
        if board.rules().chain {
            follow_chains(board, &mut uses);
        }
        Self { turns, uses }
    }
}

fn jump_at(board: &Board, cell: Cell) -> Option<usize> {
    board.jumps().binary_search_by_key(&cell, |jump| jump.from).ok()
}

/// Adds each jump's uses to those of the one that follows it, once all that lead to it are added.
fn follow_chains(board: &Board, uses: &mut [f64]) {
    let next = Vec::from_iter(board.jumps().iter().map(|jump| jump_at(board, jump.to)));
    let mut waiting = vec![0_u32; next.len()];
    next.iter().flatten().for_each(|&jump| waiting[jump] += 1);
    let mut ready = Vec::from_iter((0..next.len()).filter(|&jump| waiting[jump] == 0));
    while let Some(jump) = ready.pop() {
        if let Some(next) = next[jump] {
            uses[next] += uses[jump];
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
    }
}
