use fewest::graph::{Analysis, AnalysisError, Diagram, analyze, explore, route};
use fewest::petgraph::csr::Csr;
use fewest::petgraph::graphmap::UnGraphMap;
use fewest::petgraph::stable_graph::StableDiGraph;
use fewest::puzzles::snakes::{Board, Rules, Scoring};
use fewest::solver::{Arrival, Context, Forward, Held, Solver, Source, Step, StoreOf};
use fewest::study::{Finds, Lineup, Method, Strategy};
use fewest::{Halt, Limit, Limits, Moves, Search, from_fn};

fn analysis(edges: &[(u8, u8, f64)], goals: &[u8]) -> Analysis<u8, f64> {
    let moves = |&at: &u8| edges.iter().filter(move |e| e.0 == at).map(|e| ((), e.1, e.2));
    analyze(&explore(&from_fn(0, moves, |at| goals.contains(at)), &Limits::new()).unwrap()).unwrap()
}

#[test]
fn the_export_keeps_parallel_moves_and_goes_on_through_goals() {
    let puzzle = from_fn(0, |&n| [('a', (n + 1) % 3, 5), ('b', (n + 1) % 3, 2)], |&n| n == 1);
    let states = explore(&puzzle, &Limits::new()).unwrap();
    let graph = states.graph();
    assert_eq!((graph.node_count(), graph.edge_count(), graph[states.start()]), (3, 6, 0));
    assert_eq!(states.goals(), [states.node(&1).unwrap()]);
    let first: Vec<_> = graph.edge_weights().take(2).map(|edge| (edge.step, edge.cost)).collect();
    assert_eq!(first, [('a', 5), ('b', 2)]);
}

#[test]
fn a_capped_export_never_passes_for_whole() {
    for (limits, limit) in
        [(Limits::new().max_expanded(1), Limit::Expanded), (Limits::new().max_cost(0), Limit::Cost)]
    {
        let states = explore(&Board::classic(), &limits).unwrap();
        assert_eq!((states.stopped(), states.graph().edge_count()), (Some(limit), 6));
        assert!(
            states.is_expanded(states.start()) && !states.is_expanded(states.node(&38).unwrap())
        );
        assert_eq!(analyze(&states), Err(AnalysisError::Partial(limit)));
    }
}

#[test]
fn any_petgraph_graph_can_be_searched() {
    let towns =
        UnGraphMap::<&str, u8>::from_edges([("b", "a", 200), ("c", "b", 100), ("a", "c", 250)]);
    let report = fewest::dijkstra(&route(&towns, "a", |town| town == "c", |edge| *edge.2)).unwrap();
    assert_eq!(report.cost(), Some(250));

    let mut holed =
        StableDiGraph::<(), u32>::from_edges([(0, 1, 1), (1, 3, 1), (0, 2, 4), (2, 3, 4)]);
    holed.remove_node(1.into());
    let trip = route(&holed, 0.into(), |node| node.index() == 3, |edge| *edge.weight());
    assert_eq!(fewest::bfs(&trip).unwrap().cost(), Some(8));
}

#[test]
fn dead_states_components_and_states_that_must_be_passed() {
    let edges = [
        (0, 1, 1.0),
        (1, 2, 1.0),
        (1, 3, 2.0),
        (2, 4, 2.0),
        (3, 4, 1.0),
        (4, 5, 1.0),
        (4, 0, 1.0),
        (2, 6, 1.0),
    ];
    let found = analysis(&edges, &[5]);
    assert_eq!(
        (found.dead_states, found.must_pass, found.components),
        (vec![6], vec![1, 4], vec![5, 1, 1])
    );
    assert_eq!((found.cost, found.optimal_solutions.to_u128()), (Some(5.0), Some(2)));
    let hopeless = analysis(&edges, &[]);
    assert_eq!((hopeless.dead_states.len(), hopeless.optimal_solutions.to_u128()), (7, Some(0)));
}

#[test]
fn only_a_free_cycle_on_a_cheapest_solution_makes_the_count_infinite() {
    let count = |edges: &[_]| analysis(edges, &[2]).optimal_solutions.to_string();
    assert_eq!(count(&[(0, 1, 1.0), (1, 1, 0.0), (1, 2, 1.0)]), "infinite");
    assert_eq!(count(&[(0, 1, 1.0), (1, 1, 0.0), (1, 2, 1.0), (0, 2, 1.0)]), "1");
    assert_eq!(count(&[(0, 2, 1.0), (2, 2, 0.0)]), "1");
    assert_eq!(count(&[(0, 1, 0.1), (1, 2, 0.2), (0, 2, 0.3)]), "2");
}

#[test]
fn the_count_passes_128_bits() {
    // By pips, with a die as large as the board, every way up is a cheapest: 2^130 of them.
    let board = Board::new(132, [], Rules::new().faces(131).cost(Scoring::Pips)).unwrap();
    let count = analyze(&explore(&board, &Limits::new()).unwrap()).unwrap().optimal_solutions;
    assert_eq!(
        (count.to_u128(), &*count.to_string()),
        (None, "1361129467683753853853498429727072845824")
    );
}

#[test]
fn the_export_carries_negative_edges_for_bellman_ford_and_analysis_refuses_them() {
    let edges = [('s', 't', 2.0), ('s', 'a', 3.0), ('a', 't', -2.0)];
    let moves = |&at: &char| edges.into_iter().filter(move |e| e.0 == at).map(|e| ((), e.1, e.2));
    let puzzle = from_fn('s', moves, |&at| at == 't');
    let states = explore(&puzzle, &Limits::new()).unwrap();
    let costs = states.graph().map(|_, _| (), |_, edge| edge.cost);
    let paths = fewest::petgraph::algo::bellman_ford(&costs, states.start()).unwrap();
    assert_eq!(paths.distances[states.goals()[0].index()], 1.0);
    let error = fewest::SearchError::InvalidCost("-2".into());
    assert_eq!(analyze(&states), Err(error.clone().into()));
    assert_eq!(fewest::study::audit(&puzzle, |_| 0.0, &Limits::new()), Err(error));
}

#[test]
fn analysis_counts_from_every_start() {
    let edges = [(0, 2, 1), (1, 2, 1), (2, 3, 1), (4, 5, 1)];
    let moves = |&at: &u8| edges.into_iter().filter(move |e| e.0 == at).map(|e| ((), e.1, e.2));
    let puzzle = from_fn(0, moves, |&at| at == 3);
    let states = explore(&fewest::also_from(&puzzle, [4, 1, 0]), &Limits::new()).unwrap();
    let found = analyze(&states).unwrap();
    assert_eq!((states.starts().count(), found.optimal_solutions.to_u128()), (3, Some(2)));
    assert_eq!((found.must_pass, found.dead_states), (vec![2], vec![4, 5]));
}

#[test]
fn a_start_that_the_graph_lacks_is_an_error() {
    let towns = UnGraphMap::<&str, u8>::from_edges([("a", "b", 1)]);
    let trip = route(&towns, "z", |town| town == "z", |edge| *edge.2);
    assert!(fewest::bfs(&trip).is_err() && fewest::dijkstra(&trip).is_err());
    assert!(Search::new().ida(&trip, |_| 0).is_err() && explore(&trip, &Limits::new()).is_err());

    let packed = Csr::<(), u8>::from_sorted_edges(&[(0, 1, 1)]).unwrap();
    assert!(fewest::bfs(&route(&packed, 7, |node| node == 1, |_| 1)).is_err());
}

/// The first columns of each row.
fn rows(diagram: &Diagram, columns: usize) -> Vec<String> {
    let first = |row: &str| Vec::from_iter(row.split(',').take(columns)).join(",");
    diagram.to_csv().lines().skip(1).map(first).collect()
}

#[test]
fn states_that_print_alike_stay_apart() {
    let puzzle = from_fn(0_usize, |&n| (n < 3).then_some(((), n + 1, 1)), |&n| n == 3);
    let name = |&n: &usize| ["a", "a", "a #2", ""][n].to_owned();
    let lineup = Lineup::with_names(&puzzle, name, |()| "on".to_owned());
    let diagram = Diagram::states(&lineup, &explore(&puzzle, &Limits::new()).unwrap(), "", None);
    assert_eq!(rows(&diagram, 2), ["a,\"a #3\"", "\"a #3\",\"a #2\"", "\"a #2\",unnamed"]);
    assert_eq!(diagram.to_dot().matches(" label=\"a\"]").count(), 2);
}

/// Expands 0, 2 and 4 of a line in one step, each as the child of the last.
struct Leaper;

impl<P: Moves<State = u32, Cost = u32>> Solver<P> for Leaper {
    fn start(&mut self, _: &mut Context<P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        Ok(())
    }

    fn step(&mut self, cx: &mut Context<P>, _: &mut StoreOf<P>) -> Result<Step<u32>, Halt> {
        for at in [0_u32, 2, 4] {
            let parent = at.checked_sub(2);
            let from = Source { state: &at, parent: parent.as_ref(), g: at };
            let arrive = |to: u32, _| Ok(if to == 5 { Arrival::New } else { Arrival::Duplicate });
            cx.expand(&Forward, from, arrive)?;
        }
        Ok(Step::Solved((0..=5).collect()))
    }

    fn held(&self, _: &P) -> Held {
        Held::default()
    }
}

#[test]
fn a_tree_joins_states_that_no_single_move_does() {
    let line = from_fn(0_u32, |&n| [('+', n + 1, 1_u32)], |&n| n == 5);
    let lineup = Lineup::new(&line).method(Method::blind("leap", Finds::AnySolution, |_| Leaper));
    let tree = Diagram::tree(&lineup, &Strategy::named("leap"), &Limits::new(), "").unwrap();
    assert_eq!(rows(&tree, 6), ["0,2,2,,,true", "2,4,2,,,true", "4,5,1,\"'+'\",,true"]);
}

#[test]
fn a_long_chain_with_a_way_out_of_every_node_is_analysed() {
    const GOAL: u32 = 200_000;
    let chain = from_fn(0, |&n| [((), GOAL.min(n + 1), 1), ((), GOAL, GOAL - n)], |&n| n == GOAL);
    let found = analyze(&explore(&chain, &Limits::new()).unwrap()).unwrap();
    assert_eq!((found.must_pass.len(), found.components.len()), (0, 200_001));
    assert_eq!(found.optimal_solutions.to_u128(), Some(200_001));
}

proptest::proptest! {
    #[test]
    fn the_analysis_agrees_with_petgraph_and_with_taking_each_node_out(
        edges in proptest::collection::vec((0..9_u8, 0..9_u8, 1.0..2.0), 0..18),
        goals in proptest::collection::vec(2..9_u8, 1..3),
        other_start in 0..2_u8,
    ) {
        let moves = |&at: &u8| edges.iter().filter(move |e| e.0 == at).map(|e| ((), e.1, e.2));
        let puzzle = from_fn(0, moves, |at| goals.contains(at));
        let states = explore(&fewest::also_from(&puzzle, [other_start]), &Limits::<f64>::new()).unwrap();
        let (found, graph) = (analyze(&states).unwrap(), states.graph());

        let mut sizes = Vec::from_iter(fewest::petgraph::algo::tarjan_scc(graph).iter().map(Vec::len));
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        assert_eq!(found.components, sizes);

        let solves = |from: u8, without: u8| {
            let moves = |at: &u8| moves(at).filter(|step| step.1 != without).collect::<Vec<_>>();
            fewest::bfs(&from_fn(from, moves, |at| goals.contains(at))).unwrap().solution().is_some()
        };
        let nodes = || graph.node_weights().copied();
        assert_eq!(found.dead_states, Vec::from_iter(nodes().filter(|&node| !solves(node, 9))));
        let is_needed = |&node: &u8| !solves(0, node) && !solves(other_start, node);
        let inner = nodes().filter(|node| ![0, other_start].contains(node) && !goals.contains(node));
        assert_eq!(found.must_pass, Vec::from_iter(inner.filter(|_| found.cost.is_some()).filter(is_needed)));
    }
}
