//! `trace`, and the tree that is made of the same events.

use crate::command::fewest;
use crate::{ROMANIA, STRAIGHT_LINES};
use serde_json::{Value, json};

#[test]
fn astar_crosses_romania_as_in_the_textbook() {
    let lines = fewest(&format!("network trace {ROMANIA} {STRAIGHT_LINES} --json --show 2"), "")
        .json_lines();
    let (end, expansions) = lines.split_last().unwrap();
    let steps = expansions.iter().map(|e| json!([e["step"], e["parent"], e["state"], e["f"]]));
    let expected = json!([
        [1, null, "Arad", 366],
        [2, "Arad", "Sibiu", 393],
        [3, "Sibiu", "Rimnicu Vilcea", 413],
        [4, "Sibiu", "Fagaras", 415],
        [5, "Rimnicu Vilcea", "Pitesti", 417],
    ]);
    assert_eq!(Value::from_iter(steps), expected);
    let waiting = json!([
        { "state": "Bucharest", "g": 418, "h": 0, "f": 418 },
        { "state": "Timisoara", "g": 118, "h": 329, "f": 447 },
    ]);
    assert_eq!(expansions[4]["frontier"], waiting);
    assert_eq!(json!([end["event"], end["status"], end["cost"]]), json!(["end", "solved", 418]));
}

#[test]
fn every_algorithm_is_traced_and_drawn_as_it_solves() {
    let inputs = [
        ("snakes", "examples/boards/lure.toml", ""),
        ("network", ROMANIA, ""),
        ("tiles", "-", "4 1 3\n0 2 5"),
        ("grid", "- --from 0,0 --to 3,2 --moves 8", "....\n.#..\n...."),
    ];
    for (puzzle, source, input) in inputs {
        let table = fewest(&format!("{puzzle} compare {source} --algorithm all --json"), input);
        let rows = table.json()["rows"].as_array().unwrap().clone();
        let mut names = Vec::from_iter(rows.iter().map(|row| row["algorithm"].as_str().unwrap()));
        names.dedup();
        assert!(names.len() >= 11, "{names:?}");
        for name in names {
            let run =
                |command| fewest(&format!("{puzzle} {command} {source} --algorithm {name}"), input);
            let (solved, lines) = (run("solve --json").json(), run("trace --json").json_lines());
            let (end, expansions) = lines.split_last().unwrap();
            assert_eq!(end["steps"], solved["steps"], "{puzzle} {name}");
            assert_eq!(expansions.len(), solved["stats"]["expanded"], "{puzzle} {name}");

            let tree = run("export --view tree");
            let is_marked = |line: &str| line.contains(" -> ") && line.contains("solution=true");
            assert!(tree.status == 0 && tree.out.lines().any(is_marked), "{puzzle} {name}");
        }
    }
}

#[test]
fn a_trace_ends_as_its_search_does() {
    let ending = |arguments: &str, input| {
        let run = fewest(&format!("{arguments} --json"), input);
        let lines = run.json_lines();
        (lines.len() - 1, lines[lines.len() - 1]["status"].clone(), run.status)
    };
    assert_eq!(ending("snakes trace classic --max-expanded 3", ""), (3, json!("stopped"), 3));
    assert_eq!(ending("snakes trace classic --timeout 0", ""), (0, json!("stopped"), 3));
    assert_eq!(ending("tiles trace -", "2 1 3 0"), (0, json!("unsolvable"), 1));
    let cut_off = ending("network trace - --from a --to c --directed", "a,b,1\nc,b,1");
    assert_eq!(cut_off, (2, json!("unsolvable"), 1));
}

#[test]
fn the_tree_has_the_order_the_scores_and_the_frontier() {
    let tree = fewest(&format!("network export {ROMANIA} {STRAIGHT_LINES} --view tree"), "").out;
    let nodes = [
        "\"Fagaras\" [g=239 h=176 f=415 order=4 ",
        "\"Craiova\" [frontier=true g=366 h=160 f=526 ",
        "\"Bucharest\" [goal=true g=450 h=0 f=450 ",
        "\"Bucharest #2\" [goal=true solution=true ",
    ];
    assert!(nodes.iter().all(|node| tree.contains(node)), "{tree}");
    assert_eq!((tree.matches(" -> ").count(), tree.matches(" order=").count()), (10, 5));
}

#[test]
fn a_state_of_several_lines_prints_as_lines() {
    let network = "from,to,weight\na,\"x y\nz w\",1\n\"x y\nz w\",b,1";
    for command in ["solve", "solve --top 1", "trace"] {
        let printed = fewest(&format!("network {command} - --from a --to b"), network).out;
        let lines = Vec::from_iter(printed.lines().map(str::trim));
        assert!(lines.windows(2).any(|pair| pair == ["x y", "z w"]), "{printed}");
    }
}

#[test]
fn ties_go_by_the_rule_that_is_named() {
    let fan = "from,to\ns,b10\ns,c\ns,b9\nb10,t\nc,t\nb9,t";
    for (rule, order) in
        [("first", "s b10 c b9 2"), ("last", "s b9 c b10 2"), ("name", "s b9 b10 c 2")]
    {
        for algorithm in
            ["", "--algorithm astar --heuristic zero", "--formula 0 --algorithm anytime"]
        {
            let trace = |format| {
                fewest(
                    &format!("network trace - --from s --to t --ties {rule} {algorithm} {format}"),
                    fan,
                )
            };
            assert_eq!(
                Vec::from_iter(trace("--brief").out.lines()).join(" "),
                order,
                "{algorithm}"
            );
            assert!(
                trace("").out.lines().any(|line| line.starts_with("Ties: ") && line.contains(rule))
            );
            assert_eq!(trace("--json").json_lines()[4]["ties"], rule);
        }
    }
    // On a board it selects Dijkstra, and `solve` follows the same rule.
    let solved = fewest("snakes solve examples/boards/lure.toml --ties last --json", "").json();
    assert_eq!(json!([solved["algorithm"], solved["steps"][0]["state"]]), json!(["dijkstra", "7"]));
    assert!(
        fewest("snakes solve classic --algorithm dfs --ties name", "")
            .err
            .contains("takes no --ties")
    );
}

#[test]
fn csv_has_a_row_for_each_expansion_and_nothing_else() {
    let run = fewest(
        "network trace - --from =a --to z --csv --show 1",
        "from,to,km\n=a,\"b, c\",0.1\n=a,z,9\n\"b, c\",z,0.2",
    );
    let rows = "step,state,parent,g,h,f,frontier\n1,'=a,,0,0,0,\"b, c (0.1); ...\"\n2,\"b, c\",'=a,0.1,0,0.1,z (0.3)\n";
    assert_eq!((run.status, run.out.as_str()), (0, rows));
    assert!(
        run.err.contains("Ties: the first to come") && run.err.contains("Cost 0.3"),
        "{}",
        run.err
    );
}

#[test]
fn the_steps_of_a_tree_keep_their_places() {
    for (algorithm, steps, nodes) in
        [("astar", 0..=6, [1, 4, 7, 9, 10, 11, 11]), ("greedy", 0..=6, [1, 4, 7, 8, 8, 8, 8])]
    {
        let tree = |options: String| {
            let export = format!(
                "network export {ROMANIA} {STRAIGHT_LINES} --view tree --algorithm {algorithm}"
            );
            let run = fewest(&format!("{export} {options}"), "");
            assert!(
                run.status == 0 && !run.out.contains("partial") && !run.out.contains(">go "),
                "{options}"
            );
            let nodes = run.out.lines().filter(|line| line.contains(" g=") || line.contains("[g="));
            Vec::from_iter(nodes.map(|line| {
                line.split("pos=").nth(1).unwrap().split(' ').next().unwrap().to_owned()
            }))
        };
        let whole = tree(String::new());
        for (step, count) in steps.zip(nodes) {
            assert_eq!(tree(format!("--step {step}")), whole[..count], "{algorithm} {step}");
        }
    }
    let round = fewest(
        &format!("network export {ROMANIA} {STRAIGHT_LINES} --view tree --algorithm ida --step 2"),
        "",
    );
    assert!(round.status == 0 && round.out.contains("Step 2, in the round of bound 393"));
}
