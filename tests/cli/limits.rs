//! Every command against every limit, and the phases around a search.

use crate::ROMANIA;
use crate::command::{Run, fewest};
use serde_json::json;

const SEARCHING: [&str; 14] = [
    "solve",
    "solve --algorithm astar",
    "solve --algorithm ida --threads 2",
    "solve --all",
    "solve --top 3",
    "trace",
    "compare",
    "check",
    "analyze",
    "census",
    "census --threads 2",
    "export --view states",
    "export --view solutions",
    "export --view tree",
];

const LIMITS: [&str; 4] = ["timeout", "max-memory", "max-expanded", "max-cost"];

fn assert_stopped(run: &Run, limit: &str, context: &str) {
    let said = format!("{}{}", run.out, run.err).replace("by --", "by ");
    assert!(said.contains(&format!("stopped by {limit}")), "{context}: {said}");
    // A finished table is a result, whatever its rows say.
    assert_eq!(run.status, if context.contains("compare") { 0 } else { 3 }, "{context}: {said}");
}

#[test]
fn every_command_keeps_to_every_limit() {
    let inputs = [
        ("snakes", "classic"),
        ("tiles", "eight"),
        ("grid", "examples/boards/cave.map --from 1,1 --to 30,14"),
        ("network", ROMANIA),
    ];
    let mut cases = Vec::new();
    for (puzzle, input) in inputs {
        cases.extend(SEARCHING.map(|command| (format!("{puzzle} {command} {input}"), &LIMITS[..])));
    }
    cases.push(("snakes export classic --view board".to_owned(), &LIMITS));
    cases.push(("snakes odds classic".to_owned(), &LIMITS[..2]));
    cases.push(("snakes generate".to_owned(), &LIMITS[..2]));
    for (command, limits) in cases {
        for limit in limits {
            let command = format!("{command} --{limit} 0");
            assert_stopped(&fewest(&command, ""), limit, &command);
        }
    }
}

#[test]
fn a_command_without_a_search_refuses_the_limits_of_one() {
    for command in ["odds classic --max-expanded 5", "generate --max-cost 5"] {
        let run = fewest(&format!("snakes {command}"), "");
        assert!(run.status == 2 && run.err.contains("runs no search"), "{}", run.err);
    }
}

#[test]
fn a_set_up_that_does_not_fit_is_not_begun() {
    let fifteen = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";
    let commands = [
        "solve",
        "solve --all",
        "solve --top 2",
        "trace",
        "check",
        "export --view tree",
        "export --view solutions",
    ];
    for command in commands {
        for (limit, value) in [("max-memory", "1MB"), ("timeout", "0")] {
            let command =
                format!("tiles {command} - --blank first --heuristic patterns --{limit} {value}");
            assert_stopped(&fewest(&command, fifteen), limit, &command);
        }
    }
    for command in [
        "snakes solve classic --heuristic relaxed",
        "grid solve examples/boards/cave.map --from 1,1 --to 30,14 --heuristic landmarks",
        &format!("network solve {ROMANIA} --heuristic landmarks"),
    ] {
        let run = fewest(&format!("{command} --max-memory 100"), "");
        assert!(run.status == 3 && run.out.contains("Not begun: the set-up"), "{}", run.out);
    }
}

#[test]
fn explaining_an_unsolvable_board_keeps_to_the_limits() {
    let snakes = Vec::from_iter((99_990..99_996).map(|cell| [cell, 1]));
    let wall = json!({ "cells": 100_000, "start": 1, "snakes": snakes }).to_string();
    let solve =
        |limits| fewest(&format!("snakes solve - --algorithm bidirectional {limits}"), &wall);
    assert!(solve("").out.contains("No game rests beyond 99989"));
    // The answer is proved all the same.
    let limited = solve("--max-memory 50kB");
    assert!(limited.status == 1 && !limited.out.contains("No game rests"), "{}", limited.out);
}

#[test]
fn a_solved_search_is_reported_as_solved_in_every_format() {
    let (board, limit) = ("cells = 300000\nstart = 0", "--max-memory 1500kB");
    assert_eq!(fewest(&format!("snakes solve - --brief {limit}"), board).out, "50000\n");
    let words = fewest(&format!("snakes solve - {limit}"), board);
    assert!(words.status == 0 && words.out.contains("\n50000. throw"));
    let record = fewest(&format!("snakes solve - --json {limit}"), board).json();
    assert_eq!((&record["status"], &record["cost"]), (&json!("solved"), &json!(50_000)));
    assert_eq!(record["steps"].as_array().unwrap().len(), 50_000);
}

#[test]
fn counters_do_not_depend_on_the_jobs_where_an_algorithm_adapts_to_its_memory() {
    let tiles = "8 6 7 2 5 4 3 0 1\n6 4 7 8 5 0 3 2 1";
    let boards = "{\"cells\": 90000, \"ladders\": [[2, 89990]]}\n".repeat(2);
    let cases = [
        ("tiles solve - --algorithm ida-table --heuristic manhattan --max-memory 100kB", tiles),
        ("snakes solve - --algorithm bit-bfs --max-memory 40kB", &boards),
    ];
    for (command, input) in cases {
        let counters = |jobs| {
            let lines = fewest(&format!("{command} --json --jobs {jobs}"), input).json_lines();
            Vec::from_iter(lines.iter().map(|line| line["stats"]["expanded"].as_u64().unwrap()))
        };
        assert_eq!(counters(1), counters(2), "{command}");
    }
}

#[test]
fn what_analyze_lists_does_not_count_against_the_memory() {
    let board = "cells = 300000\nladders = [[1, 299990]]\nfaces = 1";
    let run = fewest("snakes analyze - --max-memory 12MB --json", board);
    let cells = Vec::from_iter((1..299_990).map(serde_json::Value::from));
    assert!(run.status == 0 && run.json()["unrestable_cells"].as_array() == Some(&cells));
}

#[test]
fn answers_do_not_depend_on_the_jobs_that_share_the_memory() {
    // The third fits only alone, and the fifth not at all.
    let sizes = [9, 50, 20_000, 9, 900_000, 20_000, 30];
    let boards = String::from_iter(sizes.map(|cells| format!("{{\"cells\": {cells}}}\n")));
    let run = |command, options| fewest(&format!("snakes {command} - {options}"), &boards);
    let solve = |options| run("solve --brief --algorithm bfs", options).out;
    assert_eq!(solve("--max-memory 100kB --jobs 1"), "2\n9\n?\n2\n?\n?\n5\n");
    for jobs in ["--max-memory 400kB --jobs 1", "--max-memory 400kB --jobs 4"] {
        assert_eq!(solve(jobs), "2\n9\n3334\n2\n?\n3334\n5\n", "{jobs}");
    }
    for command in
        ["compare --each --csv --algorithm bfs", "census --json", "check --json", "analyze --json"]
    {
        let stopped = |jobs| run(command, jobs).out.matches("max-memory").count();
        assert_eq!(
            stopped("--max-memory 400kB --jobs 1"),
            stopped("--max-memory 400kB --jobs 4"),
            "{command}"
        );
    }
}

#[test]
fn a_finding_that_is_stopped_leaves_the_others_and_sets_the_status() {
    let board = "cells = 30\nstart = 1\nfaces = 1\nladders = [[2, 30]]";
    let run = fewest("snakes analyze - --json --max-cost 5", board);
    let record = run.json();
    assert_eq!((run.status, &record["cost"], &record["limit"]), (3, &json!(1), &json!("max-cost")));
    assert_eq!(record["jumps"][0]["status_without"], "stopped");
}

#[test]
fn stopped_odds_keep_the_mean_if_they_have_it() {
    let run = fewest("snakes odds - --json --max-memory 121500", "cells = 1000");
    let record = run.json();
    assert_eq!((run.status, &record["limit"]), (3, &json!("max-memory")));
    assert!(record["mean"].is_f64() && record["median"].is_null(), "{record}");
}

#[test]
fn each_instance_of_a_batch_has_the_limits_to_itself() {
    let boards = "{\"cells\": 9}\n{\"cells\": 900}\n{\"cells\": 9}";
    for command in ["solve", "solve --top 1"] {
        let run = fewest(&format!("snakes {command} - --brief --max-expanded 12"), boards);
        assert_eq!((run.out.as_str(), run.status), ("2\n?\n2\n", 3), "{command}");
    }
}

#[test]
fn a_slow_reader_of_a_list_does_not_use_up_the_timeout() {
    use std::process::{Command, Stdio};
    let lists = [("--all", 423), ("--top=1000", 1000)].map(|(option, count)| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
        command.args(["snakes", "solve", "classic", "--json", "--timeout=3s", option]);
        (command.stdout(Stdio::piped()).spawn().unwrap(), count)
    });
    // Each list is longer than a pipe holds, so its writer has to wait.
    std::thread::sleep(std::time::Duration::from_secs(4));
    for (child, count) in lists {
        let output = child.wait_with_output().unwrap();
        let lines = String::from_utf8(output.stdout).unwrap().lines().count();
        assert_eq!((output.status.code(), lines), (Some(0), count));
    }
}
