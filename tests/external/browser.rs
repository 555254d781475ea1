//! The HTML report in headless Chromium. Screenshots are left in `target/tmp`.

use crate::command::fewest;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

/// Adds `drive.js` to the report of `compare`, and returns what that saw.
fn drive(name: &str, compare: &str, input: &str) -> Value {
    let page = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("html");
    assert_eq!(fewest(&format!("{compare} --html {}", page.display()), input).status, 0);
    let report = std::fs::read_to_string(&page).unwrap();
    assert!(report.len() < 1_500_000, "{} bytes", report.len());
    let driver = format!("<script>{}</script></head>", include_str!("drive.js"));
    std::fs::write(&page, report.replacen("</head>", &driver, 1)).unwrap();

    let profile = tempfile::tempdir().unwrap();
    let output = Command::new("chromium")
        // The page is our own, and containers run as root, where the sandbox cannot start.
        .args([
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--no-first-run",
            "--disable-background-networking",
        ])
        .args([
            "--disable-component-update",
            "--virtual-time-budget=60000",
            "--window-size=1300,2600",
            "--dump-dom",
        ])
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(format!("--screenshot={}", page.with_extension("png").display()))
        .arg(&page)
        .output()
        .unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let seen = dom.rsplit_once("<pre hidden=\"\">").and_then(|(_, rest)| rest.split_once("</pre>"));
    serde_json::from_str(seen.expect("the page never finished").0).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn the_slider_and_the_play_button_replay_every_search_in_step() {
    let name = "</script><img src=x onerror=\"throw 1\"> & co";
    let board = json!({ "name": name, "cells": 30, "start": 1, "ladders": [[2, 20], [9, 30]], "snakes": [[28, 12]] });
    let options = "--algorithm bfs --algorithm dijkstra --algorithm astar --heuristic naive";
    let seen = drive("board", &format!("snakes compare - {options}"), &board.to_string());
    let rows = fewest(&format!("snakes compare - {options} --json"), board.to_string()).json();
    let expanded =
        Vec::from_iter(rows["rows"].as_array().unwrap().iter().map(|row| row["expanded"].clone()));

    assert_eq!(seen["atStart"], json!({ "shaded": [0, 0, 0], "routes": 0 }));
    assert_eq!(seen["afterTwo"]["shaded"], json!([2, 2, 2]));
    assert_eq!(seen["afterPlaying"], json!({ "shaded": expanded, "routes": 3 }));
    assert_eq!(
        (&seen["errors"], &seen["fetched"], &seen["focusable"]),
        (&json!([]), &json!(0), &json!(true))
    );
    assert_eq!(
        seen["heading"],
        json!(Vec::from_iter(format!("Searches compared on {name}").chars().map(u32::from)))
    );
}

#[test]
#[ignore = "needs Chromium and ../shared/data"]
fn a_large_map_stays_light_and_replays() {
    let map = "../shared/data/grid/random512-25-0.map";
    let seen = drive("map", &format!("grid compare {map} --scen {map}.scen --instance 1500"), "");
    assert_eq!(seen["errors"], json!([]));
    assert!(seen["afterPlaying"]["shaded"][0].as_u64().unwrap() > 100_000, "{seen}");
}
