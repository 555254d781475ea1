//! Bremen's roads, which are among the published inputs.

use crate::built::{Built, node};
use crate::race::{PATHFINDING, PETGRAPH, Results, Row, total};
use crate::{published, rival};
use fewest::puzzles::network::{Journey, Node, read};
use fewest::{Cost, Landmarks, Limits, Moves, Numbering, Reversible};
use std::cell::LazyCell;

const QUERIES: usize = 300;

/// `fast_paths` drops arcs that weigh nothing, so they get 1 and the others this many times theirs.
const SCALE: usize = 1024;

pub fn run(results: &mut Results) {
    let Some(roads) = published("graphs/bremen_time.gr") else {
        return eprintln!("Bremen's roads are left out, since FEWEST_DATA is not set.");
    };
    let journeys = LazyCell::new(|| {
        let any = Journey::without_goal(read(&roads).unwrap().network, "0").unwrap();
        let queries = published("graphs/bremen_queries.tsv").unwrap();
        let ends =
            queries.lines().skip(1).take(QUERIES).map(|line| Vec::from_iter(line.split('\t')));
        Vec::from_iter(ends.map(|ends| any.between(ends[0], ends[1]).unwrap()))
    });
    let marked = LazyCell::new(|| landmarks(&journeys));
    let built = LazyCell::new(|| Built::new(&journeys[0]));
    let contracted = LazyCell::new(|| contract(&journeys[0]));

    Row::new("Roads, reused", "Bremen, 300 queries")
        .side(PATHFINDING, &journeys, |all| {
            total(
                all.iter().map(|journey| {
                    rival::dijkstra::<_, _, 16>(journey, |time| time.to_f64() as u32)
                }),
            )
        })
        .reusing("dijkstra", &journeys, |search, all| {
            total(all.iter().map(|j| search.dijkstra(j).unwrap().cost()))
        })
        .reusing("16 landmarks", &marked, |search, landmarks| {
            let solve = |j| search.astar(j, landmarks.heuristic(j).unwrap()).unwrap().cost();
            total(journeys.iter().map(solve))
        })
        .set_up("their set-up", &journeys, |all| landmarks(all))
        .side("fast_paths", &contracted, |graph| {
            let mut calculator = fast_paths::create_calculator(graph);
            total(journeys.iter().map(|journey| {
                let [from, to] = ends(journey).map(|end| journey.network().index(&end));
                Some(calculator.calc_path(graph, from, to)?.get_weight() / SCALE)
            }))
        })
        .set_up("its set-up", &journeys, |all| contract(&all[0]))
        .side(PETGRAPH, &built, |graph| {
            total(journeys.iter().map(|journey| {
                let [from, to] = ends(journey).map(|end| node(journey, &end));
                graph.dijkstra(from, to)
            }))
        })
        .race(results);
}

fn ends(journey: &Journey) -> [Node; 2] {
    let mut ends = [journey.start(); 2];
    journey.goals(|goal| ends[1] = goal);
    ends
}

fn landmarks(journeys: &[Journey]) -> Landmarks {
    Landmarks::new(&journeys[0], journeys.iter().map(Journey::start), 16, &Limits::new()).unwrap()
}

fn contract(journey: &Journey) -> fast_paths::FastGraph {
    let (network, mut graph) = (journey.network(), fast_paths::InputGraph::new());
    for from in 0..network.count() {
        journey.moves(&network.state_at(from), |_, to, time| {
            graph.add_edge(from, network.index(&to), (time.to_f64() as usize * SCALE).max(1));
        });
    }
    graph.freeze();
    fast_paths::prepare(&graph)
}
