//! Each check fires on a puzzle that is broken in that one way.

use fewest::study::{Lineup, PluginFault, check_plugin};
use fewest::{Limits, Moves, Numbering, Reversible, from_fn};
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    Shuffles,
    CountsTooFew,
    Collides,
    ForgetsAMoveBack,
    InventsAMoveBack,
    ListsAnotherGoal,
    Overcharges,
}

/// From 0 to 6 in steps of 1 or 2.
struct Stairs {
    flaw: Flaw,
    calls: Cell<u32>,
}

impl Moves for Stairs {
    type State = usize;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, stair: &usize) -> bool {
        *stair == 6
    }

    fn moves(&self, &from: &usize, mut emit: impl FnMut((), usize, u32)) {
        let later = from == 3 && self.calls.replace(1) == 1;
        let steps = if self.flaw == Flaw::Shuffles && later { [2, 1] } else { [1, 2] };
        let cost = if self.flaw == Flaw::Overcharges && from == 3 { 4 } else { 1 };
        steps
            .into_iter()
            .filter(|step| from + step <= 6)
            .for_each(|step| emit((), from + step, cost));
    }

    fn numbering(&self) -> Option<impl Numbering<usize>> {
        Some(self)
    }
}

impl Numbering<usize> for Stairs {
    fn count(&self) -> usize {
        if self.flaw == Flaw::CountsTooFew { 6 } else { 7 }
    }

    fn index(&self, &stair: &usize) -> usize {
        if self.flaw == Flaw::Collides && stair == 4 { 3 } else { stair }
    }

    fn state_at(&self, index: usize) -> usize {
        index
    }
}

impl Reversible for Stairs {
    fn goals(&self, mut emit: impl FnMut(usize)) {
        emit(if self.flaw == Flaw::ListsAnotherGoal { 5 } else { 6 });
    }

    fn moves_into(&self, &to: &usize, mut emit: impl FnMut(usize, u32)) {
        let steps: &[usize] = match (self.flaw, to) {
            (Flaw::ForgetsAMoveBack, 6) => &[1],
            (Flaw::InventsAMoveBack, 6) => &[1, 2, 6],
            _ => &[1, 2],
        };
        steps.iter().filter_map(|&step| to.checked_sub(step)).for_each(|from| emit(from, 1));
    }
}

fn faults(flaw: Flaw) -> String {
    let stairs = Stairs { flaw, calls: Cell::new(0) };
    let check =
        check_plugin(&Lineup::new(&stairs).unit_costs().reversible(), &Limits::new()).unwrap();
    check.faults.iter().map(|fault| format!("{fault}\n")).collect()
}

#[test]
fn each_flaw_is_found_and_its_state_named() {
    assert_eq!(faults(Flaw::None), "");
    let cases = [
        (Flaw::Shuffles, "the moves from 3 differ"),
        (Flaw::CountsTooFew, "6 has the index 6, which is not below"),
        (Flaw::Collides, "4 has the index 3, but the state at that index is 3"),
        (Flaw::ForgetsAMoveBack, "from 4 to 6 is in `moves` but not"),
        (Flaw::ForgetsAMoveBack, "bidirectional fails: the move from 4 to 6"),
        (Flaw::InventsAMoveBack, "from 0 to 6 is in `moves_into` but not"),
        (Flaw::InventsAMoveBack, "bidirectional found from 0 cannot be replayed"),
        (Flaw::ListsAnotherGoal, "disagree about 6"),
        (Flaw::Overcharges, "a move from 3 costs 4"),
    ];
    for (flaw, message) in cases {
        assert!(faults(flaw).contains(message), "{:?} lacks {message:?}", faults(flaw));
    }
}

#[test]
fn equal_states_that_hash_apart_are_found() {
    #[derive(Debug, Clone, Hash)]
    #[allow(clippy::derived_hash_with_manual_eq, reason = "this is the flaw under test")]
    struct Tagged(u32, u32);
    impl PartialEq for Tagged {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl Eq for Tagged {}

    let moves = |state: &Tagged| {
        Vec::from_iter((1..=2).map(|step| ((), Tagged((state.0 + step) % 9, step), 1)))
    };
    let puzzle = from_fn(Tagged(0, 0), moves, |_| false);
    let faults = check_plugin(&Lineup::new(&puzzle), &Limits::new()).unwrap().faults;
    assert!(faults.iter().any(|fault| matches!(fault, PluginFault::UnequalHashes { state, .. } if state.starts_with("Tagged("))));
}
