//! `odds`, and the chain's export.

use crate::command::fewest;
use serde_json::{Value, json};
use std::collections::HashMap;

fn sum(numbers: &Value) -> f64 {
    numbers.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).sum()
}

#[test]
fn the_lists_add_up_to_the_figures() {
    for (options, mean) in
        [("", 39.2251), ("--again 6", 32.7994), ("--chances 2,2,2,2,2,2", 39.2251)]
    {
        let odds = fewest(&format!("snakes odds classic --json --within 20 {options}"), "").json();
        assert!((odds["mean"].as_f64().unwrap() - mean).abs() < 5e-5, "{options}");
        assert!((sum(&odds["visits"]) - mean).abs() < 5e-5, "{options}");
        assert!((sum(&odds["distribution"]) - 1.0).abs() < 1e-9, "{options}");
        let early = sum(&odds["distribution"].as_array().unwrap()[..=20].into());
        assert!((odds["chance_within"].as_f64().unwrap() - early).abs() < 1e-12, "{options}");
        let changes = odds["jumps"].as_array().unwrap().iter();
        let changes = changes.map(|jump| -(jump["mean_without"].as_f64().unwrap() - mean).abs());
        assert!(changes.len() == 19 && changes.is_sorted(), "{options}");
    }
}

#[test]
fn a_figure_past_its_limit_is_null_with_the_reason() {
    let snakes = Vec::from_iter((1..=200).map(|n| [9 * n, 9 * n - 2]));
    let board = json!({ "cells": 1900, "snakes": snakes }).to_string();
    let odds = fewest("snakes odds - --json", &board).json();
    assert!(odds["jumps"][0]["mean_uses"].is_f64() && odds["jumps"][0]["mean_without"].is_null());
    assert!(odds["reasons"]["mean_without"].as_str().unwrap().contains("the most is 2000000"));

    let trapped = fewest("snakes odds classic --json --dice 2", "").json();
    assert!(trapped["visits"][99].is_null() && trapped["visits"][97].is_f64());
}

#[test]
fn the_chances_out_of_each_cell_but_the_last_add_up_to_one() {
    for options in ["", "--chances 1/2,0,0,25%,0.125,0.125", "--dice 2", "--finish bounce"] {
        let csv =
            fewest(&format!("snakes export classic --view chain --format csv {options}"), "").out;
        assert!(csv.starts_with("source,target,probability,"));
        let (mut out, mut pairs) = (HashMap::<&str, f64>::new(), HashMap::new());
        for row in csv.lines().skip(1).map(|row| Vec::from_iter(row.split(','))) {
            *out.entry(row[0]).or_default() += row[2].parse::<f64>().unwrap();
            assert!(pairs.insert((row[0], row[1]), ()).is_none() && row[2] != "0", "{row:?}");
        }
        assert!(out.values().all(|sum| (sum - 1.0).abs() < 1e-12), "{options}");
        assert!(pairs.keys().all(|(_, to)| out.contains_key(to) != (*to == "100")), "{options}");
    }
}

#[test]
fn bad_values_are_refused_by_name() {
    let cases = [
        ("snakes odds classic --again 7", "a die of 6 faces has no face 7"),
        ("snakes odds classic --again 0", "no face 0"),
        ("snakes odds classic --again 6 --dice 2", "a rule for one die"),
        ("snakes odds classic --chances 1,1,1", "needs 6 chances, not 3"),
        ("snakes odds classic --chances -1,1,1,1,1,1", "face 1 must be a number that is 0 or more"),
        ("snakes odds classic --chances 1,nan,1,1,1,1", "face 2 must be"),
        ("snakes odds classic --chances 1,1,1/0,1,1,1", "face 3 must be"),
        ("snakes odds classic --chances 1,1,1,1e-300,1,1", "face 4 is less than"),
        ("snakes odds classic --chances 1,1,x,1,1,1", "\"x\" is no chance"),
        ("snakes export classic --view chain --chances 0,0,0,0,0,0", "the chances are all 0"),
        ("snakes export classic --chances 1,1,1,1,1,1", "--chances is only for"),
        ("snakes solve classic --chances 1,1,1,1,1,1", "--chances is only for"),
        ("tiles export eight --view chain", "no game of chance"),
        ("snakes generate --format leetcode --cells 30", "30 is no such square"),
        ("snakes generate --format gfg --finish bounce", "cannot hold house rules"),
        ("snakes generate --tricky --cells 4", "at least 9 cells"),
    ];
    for (command, cause) in cases {
        let run = fewest(command, "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{command}: {}",
            run.err
        );
    }
}
