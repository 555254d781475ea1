//! Random boards under random house rules.

use fewest::puzzles::snakes::{Board, Finish, Rules, Scoring};
use proptest::prelude::*;

pub fn any_board() -> impl Strategy<Value = Board> {
    (1..60_u32).prop_flat_map(|cells| {
        let jumps =
            proptest::collection::btree_map(1..=cells, 1..=cells, 0..=cells.min(25) as usize);
        (jumps, any_rules(cells))
            .prop_filter_map("the jumps go round for ever", move |(jumps, rules)| {
                Board::new(cells, jumps, rules).ok()
            })
    })
}

fn any_rules(cells: u32) -> impl Strategy<Value = Rules> {
    let finish = proptest::sample::select(&[Finish::Exact, Finish::Bounce, Finish::Overshoot]);
    let cost = proptest::sample::select(&[Scoring::Throws, Scoring::Pips]);
    let dice = prop_oneof![Just((1, 6)), (1..4_u32, 1..9_u32)];
    (prop_oneof![0..=1_u32, 0..=cells], finish, dice, any::<bool>(), cost).prop_map(
        |(start, finish, (dice, faces), chain, cost)| {
            Rules::new().start(start).finish(finish).dice(dice).faces(faces).chain(chain).cost(cost)
        },
    )
}
