//! Testing a puzzle's moves in place against its plain ones.

use crate::model::InPlace;
use crate::model::costs::exceeds;

/// The first promise that the moves out of `from` break, if any.
#[inline(never)]
pub(crate) fn broken_promise<P: InPlace>(puzzle: &P, from: &P::State) -> Option<&'static str> {
    let (mut plain, mut listed) = (Vec::new(), Vec::new());
    puzzle.moves(from, |_, to, cost| plain.push((to, cost)));
    puzzle.list_moves(from, |step, cost| listed.push((step, cost)));
    if !plain.iter().map(|it| it.1).eq(listed.iter().map(|it| it.1)) {
        return Some("`list_moves` must give the moves and costs of `moves`, in their order");
    }
    let (mut state, h) = (from.clone(), puzzle.estimate(from));
    for ((to, _), (step, _)) in plain.iter().zip(&listed) {
        puzzle.make(&mut state, step);
        if state != *to {
            return Some("`make` must lead where `moves` does");
        }
        puzzle.undo(&mut state, step);
        if state != *from {
            return Some("`undo` must undo `make`");
        }
        let (updated, computed) = (puzzle.estimate_after(from, h, step), puzzle.estimate(to));
        if exceeds(updated, computed, usize::MAX) || exceeds(computed, updated, usize::MAX) {
            return Some("`estimate_after` must give the `estimate` of the state after the move");
        }
        let mut goes_elsewhere = false;
        puzzle.list_moves(to, |back, _| {
            if puzzle.steps_back(step, &back) {
                let mut state = to.clone();
                puzzle.make(&mut state, &back);
                goes_elsewhere |= state != *from;
            }
        });
        if goes_elsewhere {
            return Some("`steps_back` must hold only of a move that leads back");
        }
    }
    None
}
