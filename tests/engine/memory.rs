//! The memory limit: afresh for each search, for states that own memory, and within an expansion.

use crate::graph::{ALL, Identity, run, run_in};
use fewest::{Cancel, Limit, Limits, Moves, Numbering, Reversible, Search, SearchError};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// A tree in which state `n` leads to `fan * n + 1` and the following ones.
struct Fan {
    fan: usize,
    goal: usize,
    count: Option<usize>,
    /// Cancelled once this many successors of a state have been given.
    cancel: Option<(Cancel, usize)>,
}

impl Moves for Fan {
    type State = usize;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, n: &usize) -> bool {
        *n == self.goal
    }

    fn moves(&self, &n: &usize, mut emit: impl FnMut((), usize, u32)) {
        for child in 1..=self.fan {
            if let Some((cancel, _)) = self.cancel.as_ref().filter(|(_, after)| child == *after) {
                cancel.cancel();
            }
            let to = n.checked_mul(self.fan).and_then(|first| first.checked_add(child));
            if let Some(to) = to.filter(|&to| to < self.count.unwrap_or(usize::MAX)) {
                emit((), to, 0);
            }
        }
    }

    fn numbering(&self) -> Option<impl Numbering<usize>> {
        self.count.map(Identity)
    }
}

impl Reversible for Fan {
    fn goals(&self, mut emit: impl FnMut(usize)) {
        emit(self.goal);
    }

    fn moves_into(&self, &n: &usize, mut emit: impl FnMut(usize, u32)) {
        emit(n.saturating_sub(1) / self.fan, 0);
    }
}

#[test]
fn a_search_that_hit_the_memory_limit_leaves_the_next_one_all_of_it() {
    for count in [None, Some(150_000), Some(1 << 30)] {
        for algorithm in ["bfs", "dijkstra", "astar"] {
            let limits = Limits::new().max_memory(500_000);
            let [hard, easy] =
                [usize::MAX, 0].map(|goal| Fan { fan: 2, goal, count, cancel: None });
            let easy = Fan { goal: 2, count: count.map(|_| 3), ..easy };
            let mut search = Search::with_limits(limits.clone());
            let report = run_in(&mut search, algorithm, &hard, |_| 0).unwrap();
            assert_eq!(report.stopped(), Some(Limit::Memory));
            let after = run_in(&mut search, algorithm, &easy, |_| 0);
            assert_eq!(after, run(algorithm, &easy, limits));
            assert_eq!(after.unwrap().stopped(), None);
        }
    }
}

#[test]
fn one_expansion_with_millions_of_successors_is_held_to_the_limits() {
    // IDDFS's first round keeps no successor, so its second is the one that is stopped.
    for count in [None, Some(1 << 30)] {
        for algorithm in ALL {
            let wide = Fan { fan: 2_000_000, goal: 1 << 29, count, cancel: None };
            let report = run(algorithm, &wide, Limits::new().max_memory(1_000_000)).unwrap();
            assert_eq!(report.stopped(), Some(Limit::Memory), "{algorithm}");
            assert!(report.stats.bytes < 2_000_000 && report.stats.stored < 100_000, "{algorithm}");

            let cancel = Cancel::new();
            let wide = Fan { fan: 50_000, cancel: Some((cancel.clone(), 1000)), ..wide };
            let report = run(algorithm, &wide, Limits::new().cancelled_by(&cancel)).unwrap();
            assert_eq!(report.stopped(), Some(Limit::Cancelled), "{algorithm}");
            // This one holds a successor both on its stack and in its table.
            let copies = if algorithm == "ida-table" { 2 } else { 1 };
            assert!(report.stats.stored < 2000 * copies, "{algorithm}");
        }
    }
}

#[test]
fn nested_vectors_are_counted_with_their_blocks() {
    let grid = |n: u32| vec![n.to_le_bytes().to_vec(); 4];
    let number = |grid: &Vec<Vec<u8>>| u32::from_le_bytes(grid[0][..].try_into().unwrap());
    let puzzle = fewest::from_successors(grid(0), |from| [grid(number(from) + 1)], |_| false);
    let stats =
        Search::with_limits(Limits::new().max_memory(1_000_000)).bfs(&puzzle).unwrap().stats;
    // Five vectors, and on a common allocator five blocks of at least 32 bytes.
    let each = 5 * size_of::<Vec<u8>>() + 4 * 32;
    assert!((700_000..1_000_000).contains(&(stats.stored * each)), "{stats:?}");
}

/// Hashes only its key, so the estimate cannot see its kilobyte.
#[derive(Clone, PartialEq, Eq)]
struct Keyed(u32, Rc<[u8]>);

impl Hash for Keyed {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// Each state says that it owns this many bytes.
struct Heavy(usize);

impl Moves for Heavy {
    type State = Keyed;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> Keyed {
        Keyed(0, [0; 1000].into())
    }

    fn is_goal(&self, _: &Keyed) -> bool {
        false
    }

    fn moves(&self, from: &Keyed, mut emit: impl FnMut((), Keyed, u32)) {
        emit((), Keyed(from.0 + 1, [0; 1000].into()), 0);
    }

    fn owned_bytes(&self, _: &Keyed) -> Option<usize> {
        Some(self.0)
    }
}

#[test]
fn a_puzzle_can_say_what_its_states_own() {
    let limits = Limits::new().max_memory(500_000);
    let mut search = Search::with_limits(limits.clone());
    let reports =
        [search.bfs(&Heavy(1000)), search.dijkstra(&Heavy(1000)), search.dfs(&Heavy(1000))];
    for report in reports.map(Result::unwrap) {
        assert!((400..=500).contains(&report.stats.stored), "{:?}", report.stats);
    }
    // IDA* keeps a copy of its closest path.
    assert!((200..=250).contains(&search.ida(&Heavy(1000), |_| 0).unwrap().stats.stored));
    assert!((400..=500).contains(&fewest::study::census(&Heavy(1000), &limits).unwrap().states()));
}

#[test]
fn the_default_limit_is_an_error_and_one_that_was_set_is_an_outcome() {
    let (heavy, mut search) = (Heavy(10 << 20), Search::new());
    let errors = [
        search.bfs(&heavy).err(),
        search.dijkstra(&heavy).err(),
        search.ida(&heavy, |_| 0).err(),
        search.distances(&heavy).err(),
        search.all_cheapest(&heavy, |_| 0).err(),
        fewest::study::census(&heavy, &Limits::new()).err(),
    ];
    assert_eq!(errors, [const { Some(SearchError::OutOfMemory) }; 6]);
    assert_eq!(
        search.by_depth(&heavy).find_map(Result::err),
        Some(SearchError::OutOfMemory.into())
    );

    search.set_limits(Limits::new().max_memory(2 << 30));
    assert_eq!(search.bfs(&heavy).unwrap().stopped(), Some(Limit::Memory));
    assert_eq!(search.distances(&heavy).unwrap().stopped(), Some(Limit::Memory));
}

#[test]
fn what_states_share_is_counted_once() {
    let next = |(n, map): &(u32, Rc<Vec<u8>>)| [(n + 1, map.clone())];
    let puzzle = fewest::from_successors((0, Rc::new(vec![7; 100_000])), next, |at| at.0 == 2000);
    let report = Search::with_limits(Limits::new().max_memory(1 << 20)).bfs(&puzzle).unwrap();
    assert_eq!(report.cost(), Some(2000));
    assert!((100_000..400_000).contains(&report.stats.bytes), "{:?}", report.stats);
}
