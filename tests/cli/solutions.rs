//! Lists of solutions, several ends, and the algorithms that are run on request.

use crate::command::fewest;
use serde_json::{Value, json};
use std::collections::HashSet;

const ROADS: &str = "from,to,km\na,b,1\na,b,2\nb,c,1\na,c,4\nx,c,1\nx,y,0.5";

fn column(lines: &[Value], key: &str) -> Value {
    lines.iter().map(|line| line[key].clone()).collect()
}

#[test]
fn all_lists_the_423_classic_games_once_each() {
    for options in ["", "--heuristic relaxed", "--algorithm ucs"] {
        let games =
            fewest(&format!("snakes solve classic --all --json {options}"), "").json_lines();
        assert_eq!(column(&games, "rank"), Value::from_iter(1..=423));
        assert!(games.iter().all(|game| game["cost"] == 7 && game["exact"] == true));
        assert_eq!(HashSet::<_>::from_iter(games.iter().map(|game| &game["steps"])).len(), 423);
    }
    assert!(fewest("snakes solve classic --all", "").out.contains("423 solutions of cost 7"));
}

#[test]
fn a_list_says_how_it_ended() {
    let list = |options: &str| {
        let run = fewest(&format!("network solve - --brief {options}"), ROADS);
        (run.out, run.status)
    };
    assert_eq!(list("--from a --to c --top 2"), ("2\n3\n".into(), 0));
    assert_eq!(list("--from a --to c --top 9"), ("2\n3\n4\n".into(), 0));
    assert_eq!(list("--from a --to c --top 9 --max-cost 3"), ("2\n3\n?\n".into(), 3));
    for wanted in ["--all", "--top 2"] {
        assert_eq!(list(&format!("--from c --to a {wanted}")), ("-1\n".into(), 1));
        assert_eq!(list(&format!("--from a --to c {wanted} --max-expanded 1")), ("?\n".into(), 3));
    }
    assert_eq!(list("--from a --to c --top 0").1, 2);
}

#[test]
fn a_list_with_no_end_in_sight_keeps_to_the_timeout_and_a_free_cycle_has_one() {
    let board = r#"{"cells": 200, "cost": "pips"}"#;
    for wanted in ["--all", "--top 1000000000"] {
        let run = fewest(&format!("snakes solve - {wanted} --brief --timeout 50ms"), board);
        assert!(run.status == 3 && run.out.ends_with("?\n"), "{wanted}");
    }
    let run =
        fewest("network solve - --from a --to c --all --brief", "from,to,km\na,b,0\nb,a,0\nb,c,1");
    assert!(run.out == "1\n" && run.err.contains("a cycle costs nothing"));
}

#[test]
fn several_ends_reach_every_command() {
    let run = |command: &str| {
        fewest(&format!("network {command} - --from a --from x --to c --to b"), ROADS)
    };
    let best = run("solve --all --json").json_lines();
    assert_eq!((column(&best, "start"), column(&best, "cost")), (json!(["a", "x"]), json!([1, 1])));
    assert_eq!(run("census --json").json()["depths"], json!([2, 3]));
    assert_eq!(run("analyze --json").json()["optimal_solutions"], "2");
    assert_eq!(run("check --heuristic landmarks --json").json()["plugin_faults"], json!([]));
    assert_eq!(run("export").out.matches("fillcolor=\"#c6dff1\"").count(), 2);

    let ends = "--from 0,0 --from 1,1 --from 6,0 --to 3,1 --to 8,0";
    let rows =
        fewest(&format!("grid compare - {ends} --json --algorithm all"), ".........\n.@.......");
    let rows = rows.json()["rows"].as_array().unwrap().clone();
    assert!(
        rows.len() == 15 && rows.iter().all(|row| row["cost"] == 2 || row["algorithm"] == "dfs")
    );
    let solved = fewest(&format!("grid solve - {ends}"), ".........\n.@.......");
    assert!(solved.out.contains("From 6,0 to 8,0") && solved.err.contains("1,1 is blocked"));
}

#[test]
fn a_stopped_anytime_search_gives_its_best_with_a_bound() {
    let run = fewest("tiles solve eight --algorithm anytime --max-expanded 2000 --json", "");
    let (record, steps) = (run.json(), run.json()["best"]["steps"].as_array().unwrap().len());
    assert_eq!(
        (run.status, &record["cost"], &record["best"]["cost"]),
        (3, &Value::Null, &json!(steps))
    );
    assert!((20..=31).contains(&record["lower_bound"].as_u64().unwrap()) && steps >= 31);
    let last = record["improvements"].as_array().unwrap().last().unwrap();
    assert_eq!(last["cost"], steps);
}

#[test]
fn a_beam_that_loses_the_way_is_stopped_and_an_unknown_algorithm_is_refused() {
    let lost =
        fewest("network solve - --from x --to c --beam-width 1 --heuristic zero --json", ROADS);
    assert_eq!((lost.status, &lost.json()["limit"]), (3, &json!("beam-width")));
    let unknown = fewest("snakes solve classic --algorithm fringe", "");
    assert!(unknown.status == 2 && unknown.err.contains("bidirectional, astar"), "{}", unknown.err);
    assert_eq!(
        fewest("snakes solve classic --algorithm a* --json", "").json()["algorithm"],
        "astar"
    );
}

#[test]
fn a_board_that_hit_the_memory_limit_does_not_stop_the_next() {
    let boards = "{\"cells\": 400000}\n{\"cells\": 2}";
    for jobs in [1, 2] {
        let options = format!("--brief --algorithm bfs --max-memory 1MB --jobs {jobs}");
        assert_eq!(fewest(&format!("snakes solve - {options}"), boards).out, "?\n1\n");
    }
}

#[test]
fn an_outside_algorithm_appears_in_every_command() {
    let run = |arguments: &str| {
        let mut cargo = assert_cmd::Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--profile", "test", "--example", "own_algorithm", "--"]);
        String::from_utf8(cargo.args(arguments.split(' ')).output().unwrap().stdout).unwrap()
    };
    assert_eq!(run("solve classic --algorithm climb --brief"), "7\n");
    assert_eq!(run("solve classic --algorithm climb --brief --max-expanded 3"), "?\n");
    assert!(run("check classic").contains("tested climb with relaxed"));
    let page = run("compare classic --html -");
    assert!(page.contains("\nclimb ") && page.contains("<b>climb with relaxed</b>"));
}
