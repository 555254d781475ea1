//! Searches large enough for a store to change its form on the way, and for expansions to be wide.

use crate::graph::Identity;
use crate::seeded;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fewest::{Limits, Moves, Numbering, Search};
use proptest::prelude::*;

/// The ends and costs of the arcs out of each node.
type Arcs = Vec<Vec<(usize, u32)>>;

/// From the first node to the last.
struct Web<'a> {
    arcs: &'a Arcs,
    numbered: Option<usize>,
}

impl Moves for Web<'_> {
    type State = usize;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, &node: &usize) -> bool {
        node == self.arcs.len() - 1
    }

    fn moves(&self, &from: &usize, mut emit: impl FnMut((), usize, u32)) {
        self.arcs[from].iter().for_each(|&(to, cost)| emit((), to, cost));
    }

    fn numbering(&self) -> Option<impl Numbering<usize>> {
        self.numbered.map(Identity)
    }
}

/// Most nodes have a few arcs, and one in 50 has up to 700. Costs may be 0, and often tie.
fn webs() -> impl Strategy<Value = Arcs> {
    let costs = prop::sample::select(vec![(0, 1), (1, 1), (0, 3), (1, 20), (0, 5000)]);
    (any::<u64>(), 100..9000_usize, costs).prop_map(|(seed, nodes, (least, spread))| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let arcs_out = |_| {
            let most = if below(50) == 0 { 700 } else { 5 };
            Vec::from_iter((0..=below(most)).map(|_| (below(nodes), least + below(spread) as u32)))
        };
        (0..nodes).map(arcs_out).collect()
    })
}

/// Hashed, numbered in an array, and numbered in a space too large for one.
fn in_each_store(arcs: &Arcs) -> [Web<'_>; 3] {
    [None, Some(arcs.len()), Some(1 << 30)].map(|numbered| Web { arcs, numbered })
}

/// A weighted grid of (x, y) states, with an estimate that is a random share of the true cost.
#[test]
fn astar_reopens_its_way_to_the_optimum_among_thousands_of_tuples() {
    const SIDE: i32 = 90;
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut draw =
            |most| Vec::from_iter((0..SIDE * SIDE).map(|_| 1 + random.next_u32() % most));
        let (costs, shares) = (draw(20), draw(60));
        let at = |(x, y): (i32, i32)| (y * SIDE + x) as usize;
        let successors = |&(x, y): &(i32, i32)| {
            let around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].into_iter();
            let inside = around.filter(|&(x, y)| x.min(y) >= 0 && x.max(y) < SIDE);
            Vec::from_iter(inside.map(|to| (to, costs[at((x, y))] + costs[at(to)])))
        };
        let goal = (SIDE - 1, SIDE - 1);
        let truth = pathfinding::prelude::dijkstra_all(&goal, successors);
        let estimate =
            |square: &_| truth.get(square).map_or(0, |&(_, cost)| cost * shares[at(*square)] / 100);
        let report =
            fewest::astar(&fewest::from_costs((0, 0), successors, |&at| at == goal), estimate)
                .unwrap();
        assert_eq!(report.cost(), Some(truth[&(0, 0)].1));
        assert!(report.stats.reopened > 1000 && report.stats.stored > 4000, "{:?}", report.stats);
    }
}

proptest! {
    #![proptest_config(seeded::cases(60))]

    #[test]
    fn every_store_counts_the_same_cheapest_solutions(arcs in webs()) {
        let [hashed, numbered @ ..] = in_each_store(&arcs).map(|web| {
            let cheapest = Search::new().all_cheapest(&web, |_| 0).unwrap();
            (cheapest.count(), cheapest.states().len())
        });
        prop_assert_eq!(numbered, [hashed.clone(), hashed]);
    }

    #[test]
    fn every_store_finds_the_distances_that_pathfinding_does(arcs in webs()) {
        let expected = pathfinding::prelude::dijkstra_all(&0, |&node| arcs[node].iter().copied());
        for web in in_each_store(&arcs) {
            let distances = Search::new().distances(&web).unwrap();
            for node in 1..arcs.len() {
                prop_assert_eq!(distances.cost(&node), expected.get(&node).map(|&(_, cost)| cost));
            }
        }
    }

    #[test]
    fn every_store_takes_the_same_steps_whatever_it_held_before(
        arcs in webs(), limits in prop::collection::vec(1..40_u64, 3),
    ) {
        let mut used = Search::new();
        for max_expanded in limits.into_iter().flat_map(|short| [u64::MAX, short, short * short]) {
            let limits = Limits::new().max_expanded(max_expanded);
            used.set_limits(limits.clone());
            let [hashed, numbered @ ..] = in_each_store(&arcs);
            let steps = |search: &mut Search<usize, u32>, web: &Web| {
                [search.dijkstra(web), search.bfs(web)].map(|report| {
                    let fewest::Report { outcome, stats, .. } = report.unwrap();
                    (outcome, stats.expanded, stats.generated, stats.stored, stats.peak_frontier)
                })
            };
            let expected = steps(&mut Search::with_limits(limits), &hashed);
            // The array comes last and again first, so that it is inherited.
            for web in [&numbered[0], &hashed, &numbered[1], &numbered[0]] {
                prop_assert_eq!(&steps(&mut used, web), &expected, "{:?}", web.numbered);
            }
        }
    }
}
