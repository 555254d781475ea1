//! What `compare` says of many instances and of wrong answers, and what its page holds.

use crate::command::{Run, fewest};
use serde_json::{Value, json};

const FERRIES: &str = "examples/boards/ferries.csv --from Oban --to Barra";

/// BFS expands 1 and 89 cells of these, for games of 1 and 16 throws.
const SIZES: &str = "{\"name\": \"short\", \"cells\": 6, \"start\": 1}\n\
                     {\"name\": \"long\", \"cells\": 95, \"start\": 1}";

fn column(run: &Run, key: &str) -> Value {
    run.json()["rows"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {}", &text[..text.len().min(9000)]);
    }
}

#[test]
fn each_gives_a_row_for_each_instance_and_strategy() {
    let each =
        |format| fewest(&format!("snakes compare - --algorithm bfs,greedy --each {format}"), SIZES);
    assert_eq!(column(&each("--json"), "name"), json!(["short", "short", "long", "long"]));
    assert_eq!(column(&each("--json"), "size"), json!([6, 6, 95, 95]));
    assert_eq!(column(&each("--json"), "cost"), json!([1, 1, 16, 16]));

    let start = |line: &str| {
        Vec::from_iter(line.split([',', ' ']).filter(|word| !word.is_empty()).take(3)).join(" ")
    };
    let rows =
        ["name size algorithm", "short 6 bfs", "short 6 greedy", "long 95 bfs", "long 95 greedy"];
    assert_eq!(Vec::from_iter(each("--csv").out.lines().map(start)), rows);
    let table = each("").out;
    let lines = table.lines().take(6).filter(|line| !line.starts_with('-'));
    assert_eq!(Vec::from_iter(lines.map(start)), rows);
}

#[test]
fn a_mean_cost_covers_only_the_instances_that_every_row_solved() {
    let compare =
        |options| fewest(&format!("snakes compare - --algorithm bfs,greedy {options}"), SIZES);
    assert_eq!(column(&compare("--json"), "mean_cost"), json!([8.5, 8.5]));
    let limited = compare("--json --max-expanded 20");
    assert_eq!(
        (column(&limited, "solved"), column(&limited, "mean_cost")),
        (json!([1, 2]), json!([1, 1]))
    );
    assert_has(&compare("--max-expanded 20").out, &["over the 1 instance that every row solved"]);
    assert_eq!(column(&compare("--json --max-expanded 0"), "mean_cost"), json!([null, null]));
}

#[test]
fn a_wrong_answer_stands_out_in_the_terminal() {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(["snakes", "compare", "examples/boards/lure.toml"]);
    let output = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let red = Vec::from_iter(table.lines().filter(|line| line.starts_with("\x1b[1;31m")));
    assert!(
        matches!(red[..], [line] if line.contains("naive") && line.contains("3 throws; the best is 2"))
    );
}

#[test]
fn fractions_are_rounded_alike() {
    let out =
        fewest("grid compare examples/boards/cave.map --from 1,1 --to 30,14 --html -", "").out;
    assert_has(
        &out,
        &["NO, +0.8284 ", "NO, +5.3137 ", "<td>NO, +0.8284</td>", "solution costs 51.799."],
    );
}

#[test]
fn the_page_says_what_was_searched_and_shows_the_solution() {
    let ferries = fewest(&format!("network compare {FERRIES} --html -"), "").out;
    assert_has(&ferries, &["from Oban to Barra", "costs 6.1.", "go 2.8: <b>Barra</b>", "<canvas"]);
    let tiles = fewest("tiles compare - --html -", "4 1 3\n0 2 5").out;
    assert_has(
        &tiles,
        &["from 4 1 3 0 2 5 to 1 2 3 4 5 0", "There is no replay: a state", "4: blank right"],
    );
}

#[test]
fn the_page_says_why_there_is_no_solution_or_no_replay() {
    let page = |command: &str, input: &str| fewest(&format!("{command} --html -"), input).out;
    assert_has(
        &page("tiles compare -", "2 1 3\n4 5 0"),
        &["no solution: the tiles are an odd", "no search was needed"],
    );
    assert_has(&page("grid compare -", "S.#G\n..#."), &["no goal can be reached", "<canvas"]);
    assert_has(
        &page("snakes compare classic --max-expanded 1", ""),
        &["no trusted search finished within"],
    );
    let large = page("snakes compare - --algorithm greedy", "{\"cells\": 10001, \"start\": 9990}");
    assert_has(&large, &["no replay: this puzzle is too large to draw", "2 moves, cost 2"]);
}

#[test]
fn of_many_instances_the_page_says_which_it_shows_and_plots_work_against_size() {
    let lure = r#"{"name": "lure", "cells": 30, "start": 1, "ladders": [[2, 20], [9, 30]]}"#;
    let page = |boards: &str| fewest("snakes compare - --html -", boards).out;
    let wrong = [
        "Shown below is lure, the first instance on which",
        "not optimal on 1 of 3",
        "bfs: 89 expanded at size 95",
    ];
    assert_has(&page(&format!("{SIZES}\n{lure}")), &wrong);
    assert_has(&page(SIZES), &["Shown below is short, the first instance, since no search"]);
    assert!(!page(&format!("{lure}\n{lure}")).contains("against size"));
}

#[test]
fn the_limits_do_not_cover_the_record_of_a_search() {
    // The search holds one path, which is less than a record of it does.
    let run =
        fewest("snakes compare - --algorithm iddfs --max-memory 4kB --html -", "{\"cells\": 37}");
    assert!(run.status == 0 && !run.out.contains("The replay ends"), "{}", run.err);
}

#[test]
fn positions_come_from_a_table_or_dimacs() {
    let folder = tempfile::tempdir().unwrap();
    let network = folder.path().join("roads.gr");
    std::fs::write(&network, "p sp 3 2\na 1 2 4\na 2 3 5\n").unwrap();
    let draw = |positions: &str| {
        let options = "--from 1 --to 3 --view board --format svg --positions -";
        fewest(&format!("network export {} {options}", network.display()), positions)
    };
    let plain = draw("1,0,0\n2,1.5,3\n3,4,1");
    let alike = [
        "c places\np aux sp co 3\nv 1 0 0\nv 2 15 30\nv 3 40 10",
        "My towns\r\nY;size;town;X\r\n1;7;3;4\r\n0;8;1;0\r\n3;9;2;1,5\r\n",
    ];
    assert!(plain.status == 0 && alike.iter().all(|positions| draw(positions).out == plain.out));
    assert!(draw("1,0,0\n2,3,1.5\n3,1,4").out != plain.out);
    assert_has(
        &draw("1,0,0\n2,1,1\n3,2,0\n4,5,5").err,
        &["ignoring 1 node that the network lacks"],
    );

    let faults = [
        ("1,0,0\n2,1,1", "no position for \"3\""),
        ("1,0,0\n2,1,1\n3,2,2\n1,5,5", "line 4: \"1\" already has"),
        ("1,0,0\n2,NaN,1\n3,2,2", "line 2: expected a coordinate"),
        ("1;950;0\n2;1,200;1\n3;2;2", "line 2: the mark in \"1,200\""),
    ];
    for (positions, message) in faults {
        assert_eq!(draw(positions).status, 2);
        assert_has(&draw(positions).err, &[message]);
    }
}

#[test]
fn each_row_has_its_instances_number_and_measures() {
    let boards = "{\"cells\": 9, \"ladders\": [[2, 8]]}\n".repeat(3);
    let csv = fewest("snakes compare - --each --csv --algorithm bfs --instance 2-3", boards).out;
    let ends = Vec::from_iter(csv.lines().map(|line| Vec::from_iter(line.rsplit(',').take(2))));
    assert_eq!(ends, [["jumps", "instance"], ["1", "2"], ["1", "3"]]);
}
