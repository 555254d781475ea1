//! The largest board views through the real Graphviz, which refuses a string of over 16 KiB.

use crate::command::fewest;

fn assert_renders(export: &str, input: &str) {
    let dot = fewest(&format!("{export} --view board"), input);
    assert_eq!(dot.status, 0, "{}", dot.err);
    let output = assert_cmd::Command::new("dot").arg("-Tsvg").write_stdin(dot.out).unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(complaints.lines().all(|line| line.contains("too small for label")), "{complaints}");
    let svg = String::from_utf8_lossy(&output.stdout);
    assert!(svg.contains("class=\"edge\"") && svg.contains(", cost "), "{export}");
}

#[test]
#[ignore = "needs Graphviz"]
fn the_largest_board_with_the_longest_jumps_renders() {
    let board = r#"{"cells": 10000, "ladders": [[2, 9990]], "snakes": [[9999, 3]]}"#;
    assert_renders("snakes export -", board);
}

#[test]
#[ignore = "needs Graphviz"]
fn a_route_of_thousands_of_bends_renders() {
    // Teeth from above and below, so that the only way winds up and down.
    let row = |gap| {
        String::from_iter((0..4001).map(|x| if x % 2 == 0 || x % 4 == gap { '.' } else { '#' }))
    };
    let map = [row(1), row(0), row(3)].join("\n");
    assert_renders("grid export - --from 0,0 --to 4000,0", &map);
}

#[test]
#[ignore = "needs Graphviz and ../shared/data"]
fn a_large_map_and_a_large_network_render() {
    let map = "../shared/data/grid/random512-25-0.map";
    assert_renders(&format!("grid export {map} --scen {map}.scen --instance 1500"), "");
    let roads = "../shared/data/graphs/rome99.gr";
    assert_renders(&format!("network export {roads} --from 1 --to 3000"), "");
}
