//! Pattern databases, and IDA* with a table.

use crate::graph::Graph;
use crate::hanoi::{self, Hanoi};
use crate::random::{NODES, edges, least_cost};
use crate::seeded;
use fewest::patterns::{self, Cache, hashed, numbered, with_share};
use fewest::study::{Lineup, PluginFault, audit, check_plugin};
use fewest::{Halt, Limit, Limits, Search, SearchError, from_fn, with_predecessors};
use proptest::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn a_table_has_the_true_costs_and_a_coarse_one_the_least_of_them(edges in edges(), goals in [0..NODES, 0..NODES]) {
        let [graph, ..] = Graph::in_each_store(&edges, &goals);
        let (limits, node, third) = (Limits::new(), |&node: &usize| node, |&node: &usize| node / 3);
        let bytes = patterns::build(&graph, numbered(NODES, node), &limits).unwrap();
        let table = patterns::build(&graph, hashed(|node: &usize| node.to_string()), &limits).unwrap();
        let coarse = patterns::build_coarse(&graph, hashed(node), numbered(4, third), &limits).unwrap();
        let truth = |node| least_cost(&edges, node, &goals).unwrap_or(u32::MAX);
        for node in 0..NODES {
            prop_assert_eq!((bytes.get(node), table.get(&node.to_string())), (truth(node), truth(node)));
            prop_assert_eq!(Some(coarse.get(node / 3)), (node / 3 * 3..).take(3).map(truth).min());
        }
    }
}

#[test]
fn bytes_tell_255_costs_apart_and_never_overestimate() {
    let line = from_fn(300, |&n: &usize| [((), n.saturating_sub(1), 0.5)], |&n| n == 0);
    let line = with_predecessors(&line, [0], |&n| (n < 300).then_some((n + 1, 0.5)));
    let table = patterns::build(&line, numbered(302, |&n| n), &Limits::new()).unwrap();
    assert_eq!([3, 254, 300, 301].map(|n| table.get(n)), [1.5, 127.0, 127.0, f64::MAX]);
}

#[test]
fn tables_of_smaller_instances_add_up() {
    let audit = audit(&Hanoi(6), hanoi::heuristic(6, 4).unwrap(), &Limits::new()).unwrap();
    assert_eq!((audit.admissible, audit.consistent), (Some(true), Some(true)));
    // The Frame-Stewart number for 9 discs is 41.
    assert_eq!(fewest::astar(&Hanoi(8), hanoi::heuristic(8, 5).unwrap()).unwrap().cost(), Some(20));
}

#[test]
fn tables_add_up_where_each_has_a_share_of_the_costs() {
    let (hanoi, limits) = (Hanoi(5), Limits::new());
    let [small, large] = [0b00_0000_1111, 0b11_1111_0000].map(|discs: u64| {
        let share =
            with_share(&hanoi, |from, to, cost| if (from ^ to) & discs == 0 { 0 } else { cost });
        patterns::build(&share, hashed(|&pegs: &u64| pegs), &limits).unwrap()
    });
    let informedness = |combine: fn([u16; 2]) -> u16| {
        let audit =
            audit(&hanoi, |pegs| combine([small.get(pegs), large.get(pegs)]), &limits).unwrap();
        audit.informedness.filter(|_| audit.admissible == Some(true)).unwrap()
    };
    assert!(informedness(patterns::sum) > informedness(patterns::max));
}

#[test]
fn a_key_that_ignores_pieces_which_block_is_refused() {
    let (hanoi, limits) = (Hanoi(4), Limits::new());
    let error = |key: fn(&u64) -> usize| patterns::build(&hanoi, numbered(16, key), &limits).err();
    // Large discs never block small ones.
    assert_eq!(error(|pegs| *pegs as usize % 16), None);
    let large = |pegs: &u64| *pegs as usize / 16;
    assert!(matches!(error(large), Some(Halt::Error(SearchError::WrongPatternKey { .. }))));
    assert!(matches!(
        error(|pegs| *pegs as usize),
        Some(Halt::Error(SearchError::KeyOutOfRange(_)))
    ));

    let faults = check_plugin(&Lineup::new(&hanoi).pattern_key(large), &limits).unwrap().faults;
    assert_eq!(faults, [PluginFault::WrongPatternKey { state: "9".into(), other: "0".into() }]);
}

#[test]
fn building_obeys_the_limits_and_shows_its_progress() {
    let build =
        |count, limits| patterns::build(&Hanoi(6), numbered(count, |&pegs| pegs as usize), &limits);
    assert_eq!(build(4096, Limits::new().max_memory(4000)).unwrap_err(), Limit::Memory.into());
    assert_eq!(
        build(4096, Limits::new().timeout(Duration::ZERO)).unwrap_err(),
        Limit::Timeout.into()
    );
    assert_eq!(build(usize::MAX, Limits::new()).unwrap_err(), SearchError::OutOfMemory.into());
    let endless = from_fn(0_u64, |&n| [((), n.wrapping_sub(1), 1)], |&n| n == 0);
    let endless = with_predecessors(&endless, [0], |&n| [(n + 1, 1)]);
    let stopped = patterns::build(&endless, hashed(|&n| n), &Limits::new().max_memory(100_000));
    assert_eq!(stopped.unwrap_err(), Limit::Memory.into());

    static SHOWN: AtomicU64 = AtomicU64::new(0);
    let shown = Limits::new()
        .show_progress(|_| Box::new(|more| _ = SHOWN.fetch_add(more, Ordering::Relaxed)));
    build(4096, shown).unwrap();
    assert_eq!(SHOWN.load(Ordering::Relaxed), 4096);
}

#[test]
fn a_cache_builds_once_and_tries_again_only_with_more_memory() {
    let (cache, mut builds) = (Cache::default(), 0);
    let mut get = |bytes| {
        let limits = Limits::new().max_memory(bytes);
        let key = numbered(256, |&pegs| pegs as usize);
        let table = cache.get("four", &limits, || {
            patterns::build(&Hanoi(4), key, &limits).inspect_err(|_| builds += 1)
        });
        table.map(|table| std::sync::Arc::as_ptr(&table))
    };
    assert!([100, 100, 50].map(&mut get).iter().all(Result::is_err));
    assert_eq!(get(1 << 20).unwrap(), get(100).unwrap());
    assert_eq!(builds, 1);
}

#[test]
fn ida_with_a_table_solves_what_plain_ida_cannot() {
    let (hanoi, weak) = (Hanoi(7), hanoi::heuristic(7, 5).unwrap());
    let limits = Limits::new().max_expanded(20_000);
    assert_eq!(
        Search::with_limits(limits.clone()).ida_table(&hanoi, |_| 0).unwrap().cost(),
        Some(16)
    );
    assert_eq!(
        Search::with_limits(limits.clone()).ida(&hanoi, |_| 0).unwrap().stopped(),
        Some(Limit::Expanded)
    );
    // With room for few states it forgets, and is still right.
    let cramped = Search::with_limits(Limits::new().max_memory(8000)).ida_table(&hanoi, weak);
    assert_eq!(cramped.unwrap().cost(), Some(16));
}
