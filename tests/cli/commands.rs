use crate::command::fewest;
use serde_json::{Value, json};

const WALL: &str = r#"{"cells": 9, "start": 1, "snakes": [[2,1],[3,1],[4,1],[5,1],[6,1],[7,1]]}"#;
const LURE: &str = "examples/boards/lure.toml";

fn pick(record: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| record.pointer(&format!("/{key}")).expect(key).clone()).collect()
}

#[test]
fn the_gravest_instance_sets_the_exit_status() {
    let run = |options: &str, boards: &[&str]| {
        let run = fewest(&format!("snakes solve - --brief {options}"), boards.join("\n"));
        (run.out, run.status)
    };
    assert_eq!(run("", &["{\"cells\": 5}"]), ("1\n".into(), 0));
    assert_eq!(run("", &[WALL, "{\"cells\": 5}"]), ("-1\n1\n".into(), 1));
    assert_eq!(run("--max-expanded 2", &["{\"cells\": 50}", WALL]), ("?\n-1\n".into(), 3));
    assert_eq!(run("--max-expanded 2", &["{\"cells\": 50}", "{\"cells\": 0}"]), (String::new(), 2));
    for usage in [
        "--weight 0.5",
        "--heuristic x",
        "--max-cost=-1",
        "--timeout soon",
        "--jobs 0",
        "--faces 0",
    ] {
        assert_eq!(run(usage, &[WALL]), (String::new(), 2), "{usage}");
    }
}

#[test]
fn a_count_of_zero_is_refused_in_plain_words() {
    for option in ["--threads", "--jobs", "--top", "--beam-width"] {
        let run = fewest(&format!("snakes solve classic {option} 0"), "");
        assert_eq!(run.status, 2, "{option}");
        assert!(run.err.contains("it must be a whole number, 1 or more"), "{}", run.err);
    }
}

#[test]
fn solve_keeps_its_json_keys() {
    let solved = fewest(&format!("snakes solve {LURE} --json"), "").json();
    let steps = json!([{ "move": "throw 2", "state": "3" }, { "move": "throw 6", "state": "30" }]);
    assert_eq!(
        pick(&solved, "status cost steps stats/expanded stats/generated"),
        json!(["solved", 2, steps, 3, 18])
    );
    assert!(solved["stats"]["seconds"].is_f64());
    for (limit, value) in
        [("max-cost", "3"), ("timeout", "0"), ("max-memory", "0"), ("max-expanded", "0")]
    {
        let stopped = fewest(&format!("snakes solve classic --json --{limit} {value}"), "").json();
        assert_eq!(pick(&stopped, "status cost limit"), json!(["stopped", null, limit]));
        assert_eq!(stopped["lower_bound"], if limit == "max-cost" { 4 } else { 1 });
    }
}

#[test]
fn solve_tells_the_game_and_what_blocks_it() {
    let game = fewest("snakes solve -", "n = 6, lad[] = [5, 8, 11, 35], sn[] = [17, 4]");
    assert!(game.out.contains("throw 4: 1 to 5, ladder to 8") && game.out.contains("exact finish"));
    assert!(!game.out.contains('\x1b') && game.err.lines().count() == 1, "{}", game.err);
    let blocked = fewest("snakes solve -", WALL).out;
    assert!(blocked.contains("No game rests beyond 1") && blocked.contains("1 to 7, snake to 1"));
    assert!(
        fewest(
            "snakes solve - --algorithm ida --max-expanded 99 --cells 12 --faces 7",
            "8 1\n9 1\n10 1\n11 1\n12 1"
        )
        .out
        .contains("only a limit")
    );
}

#[test]
fn naive_is_wrong_on_the_lure_and_check_shows_why() {
    let naive = fewest(&format!("snakes solve {LURE} --heuristic naive --brief"), "");
    assert!(naive.out == "3\n" && naive.err.contains("may not find the least cost"));
    let check = fewest(&format!("snakes check {LURE} --json"), "");
    let verdicts = Vec::from_iter(
        check
            .json_lines()
            .iter()
            .map(|line| pick(line, "heuristic exhaustive admissible consistent counterexample")),
    );
    let why = json!({ "state": "3", "estimate": 5, "true_cost": 1 });
    let expected = [
        json!(["zero", true, true, true, null]),
        json!(["naive", true, false, false, why]),
        json!(["longest", true, true, true, null]),
        json!(["relaxed", true, true, true, null]),
    ];
    assert_eq!((verdicts, check.status), (expected.to_vec(), 1));
    assert_eq!(fewest("snakes check classic --heuristic relaxed", "").status, 0);
    assert_eq!(fewest("snakes check classic --heuristic relaxed --max-expanded 5", "").status, 3);
}

#[test]
fn many_instances_give_the_same_results_on_any_number_of_threads() {
    let boards = fewest("snakes generate --count 300 --seed 1", "").out;
    let results = |jobs| {
        let rows =
            fewest(&format!("snakes compare - --json --jobs {jobs}"), &boards).json()["rows"]
                .clone();
        let keys =
            "algorithm heuristic instances solved non_optimal expanded generated first_non_optimal";
        let rows = Vec::from_iter(rows.as_array().unwrap().iter().map(|row| pick(row, keys)));
        (rows, fewest(&format!("snakes solve - --brief --jobs {jobs}"), &boards).out)
    };
    assert_eq!(results(1), results(5));
    assert_eq!(
        results(1).1.lines().nth(2),
        fewest("snakes solve - --brief --instance 3", &boards).out.lines().next()
    );
}

#[test]
fn compare_takes_algorithms_times_heuristics() {
    let options = "--algorithm bfs --algorithm ida --heuristic naive --heuristic relaxed --csv";
    let run = fewest(&format!("snakes compare {LURE} {options}"), "");
    let rows = Vec::from_iter(
        run.out.lines().map(|line| Vec::from_iter(line.split(',').take(2)).join(" ")),
    );
    assert_eq!(rows, ["algorithm heuristic", "bfs ", "ida naive", "ida relaxed"]);
    assert_eq!(fewest("snakes compare -", WALL).status, 0);
}

#[test]
fn analyze_census_and_odds_keep_their_json_keys() {
    let analysis = fewest("snakes analyze classic --json", "").json();
    assert_eq!(
        pick(&analysis, "states edges dead_states optimal_solutions"),
        json!([82, 476, 0, "423"])
    );
    let lure = fewest(&format!("snakes analyze {LURE} --json"), "").json();
    assert_eq!(
        pick(&lure, "unrestable_cells jumps/0/cost_without jumps/1/cost_without"),
        json!([[2, 9], 2, 3])
    );
    let partial = fewest("snakes analyze classic --json --max-expanded 9", "");
    assert_eq!(
        (pick(&partial.json(), "exhaustive states"), partial.status),
        (json!([false, null]), 3)
    );

    let census = fewest("tiles census - --json", "1 2 3 0").json();
    assert_eq!(pick(&census, "states depths"), json!([12, [1, 2, 2, 2, 2, 2, 1]]));

    let odds = fewest("snakes odds - --json --cells 1 --faces 2 --players 1", "cells = 9").json();
    assert_eq!(
        pick(&odds, "finish_probability mean variance median mode win_chances"),
        json!([1.0, 2.0, 2.0, 1, 1, [1.0]])
    );
    assert_eq!(
        pick(&fewest("snakes odds - --json", WALL).json(), "finish_probability mean"),
        json!([0.0, null])
    );
}

#[test]
fn utf16_is_read() {
    let bytes =
        Vec::from_iter("\u{feff}from\tto\r\n2\t99\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(fewest("snakes solve - --brief", bytes).out, "2\n");
}

#[test]
fn the_other_puzzles_answer_and_explain() {
    let swapped = fewest("tiles solve - --brief", "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    assert!(swapped.out == "-1\n" && swapped.status == 1 && swapped.err.contains("--blank first"));
    let easy =
        fewest("tiles solve - --json --blank first", "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15")
            .json();
    assert_eq!(pick(&easy, "cost heuristic"), json!([1, "conflict"]));

    let blocked = fewest("grid solve - --from 0,0 --to 1,0 --brief", ".T");
    assert!(blocked.out == "-1\n" && blocked.err.contains("1,0, is blocked"));
    assert_eq!(
        fewest("network solve - --from c --to a --undirected --brief", "a,b,0.1\nb,c,0.2").out,
        "0.3\n"
    );
    assert!(fewest("network solve - --from a", "a,b,1").err.contains("--to"));
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let board = r#"{"name": "\u001b]0;x\u0007\u009b", "cells": 5}"#;
    let graph = "a,\x1b]0;x\x07,1\n\x1b]0;x\x07,b,1";
    let commands = "solve, solve --json, trace, trace --brief, trace --json, check, analyze, census, \
                    export, export --view states, export --view tree --format svg, \
                    export --format graphml, export --format csv";
    for command in commands.split(", ") {
        for run in [
            fewest(&format!("snakes {command} -"), board),
            fewest(&format!("network {command} - --from a --to b --directed"), graph),
        ] {
            assert!(run.status == 0 && !run.out.contains(['\x1b', '\x07', '\u{9b}']), "{command}");
        }
    }
    assert!(fewest("snakes solve -", board).out.starts_with("\\u{1b}]0;x"));
    assert!(
        fewest("snakes solve -", "\x1b[2J = 1").err.chars().all(|c| c == '\n' || !c.is_control())
    );
}

#[test]
fn export_is_repeatable_and_says_when_it_is_partial() {
    for options in ["", "--view states", "--format svg"] {
        let export = || fewest(&format!("snakes export classic {options}"), "").out;
        assert!(export().len() > 1000 && export() == export());
    }
    let partial = fewest("tiles export eight --view states --max-expanded 50", "");
    assert!(
        partial.status == 3 && partial.out.contains("PARTIAL") && partial.err.contains("partial")
    );
}

#[test]
fn every_help_has_an_example_that_runs() {
    let folder = tempfile::tempdir().unwrap();
    let mut levels = vec![String::new()];
    while let Some(level) = levels.pop() {
        let help = fewest(&format!("{level} --help"), "").out;
        let listed = help
            .split("Commands:\n")
            .skip(1)
            .flat_map(|rest| rest.lines().take_while(|line| !line.is_empty()));
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        levels.extend(
            names.filter(|name| !["", "help"].contains(name)).map(|name| format!("{level} {name}")),
        );

        let example = help
            .split("Example")
            .nth(1)
            .and_then(|rest| rest.split("fewest ").nth(1)?.lines().next());
        let example = example.unwrap_or_else(|| panic!("`{level} --help` has no example"));
        let elsewhere = |file: &str| folder.path().join(file).display().to_string();
        let example = example
            .trim_end_matches(')')
            .replace("-o ", &format!("-o {}", elsewhere("")))
            .replace("report.html", &elsewhere("r.html"));
        let run = fewest(&example, "");
        assert!(
            run.status <= 1 && !(run.out.is_empty() && run.status == 1),
            "{example}: {}",
            run.err
        );
    }
}

#[test]
fn instance_takes_places_and_ranges() {
    let boards = String::from_iter((1..=6).map(|n| format!("{{\"cells\": {}}}\n", 6 * n)));
    let solve = |places| fewest(&format!("snakes solve - --brief --instance {places}"), &boards);
    for (places, costs) in [("2", "2"), ("2-4", "234"), ("5-", "56"), ("6,1-2,2", "126")] {
        assert_eq!(solve(places).out.replace('\n', ""), costs);
    }
    for refused in ["0", "4-2", "5-7", "7-", "1,,2", "x"] {
        assert_eq!(solve(refused).status, 2, "{refused}");
    }
    assert_eq!(fewest("snakes solve - --json --instance 3-3", &boards).json()["name"], "stdin #3");
}

#[test]
fn whole_costs_are_compared_exactly() {
    let graph = "a,b,10000000000001\na,c,1\nc,b,9999999999999";
    let run = |command| fewest(&format!("network {command} - --from a --to b --directed"), graph);
    assert_eq!(run("analyze --json").json()["optimal_solutions"], "1");
    assert_eq!(run("solve --all --brief").out, "10000000000000\n");
    assert_eq!(run("compare --algorithm bfs --json").json()["rows"][0]["non_optimal"], 1);
}

#[test]
fn messages_read_as_plain_sentences() {
    for command in ["census", "check", "analyze --max-expanded 0"] {
        let out = fewest(&format!("snakes {command} -"), "cells = 1\nstart = 1").out;
        assert!(out.contains("state") && !out.contains("1 states"), "{out}");
    }
    assert!(
        fewest("snakes solve classic", "").out.contains("Solved in 7 moves, the fewest possible.")
    );
    assert!(
        fewest("network solve - --from 3 --to 16", "3,16,140").out.contains("1. to 16, weight 140")
    );
    for (option, blamed) in
        [("--faces 1001", "--faces"), ("--dice 0", "--dice"), ("--start 500", "the start")]
    {
        let err = fewest(&format!("snakes solve classic {option}"), "").err;
        assert!(err.contains(blamed) && !err.contains("line"), "{err}");
    }
}
