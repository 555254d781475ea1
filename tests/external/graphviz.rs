//! DOT through the real Graphviz.

use crate::command::fewest;
use fewest::picture::{Drawn, Link, Scene, Spot};
use fewest::study::Lineup;
use serde_json::{Value, json};

const AWKWARD: [&str; 10] = [
    "%3",
    "say \"hi\"",
    "back\\slash\\",
    "\\N \\G \\l",
    "<b>bold</b>",
    "a & b &amp; &#65;",
    "Жук 東京",
    "{a|b} [c]",
    "x -> y;",
    "'",
];

/// Every piece of text that Graphviz would draw, after checking that it minds nothing but a tight fit.
fn drawn_text(dot: &str) -> Vec<String> {
    fn collect(value: &Value, texts: &mut Vec<String>) {
        match value {
            Value::Object(op) if op.get("op") == Some(&json!("T")) => {
                texts.push(op["text"].as_str().unwrap().trim().into())
            }
            Value::Object(object) => object.values().for_each(|value| collect(value, texts)),
            Value::Array(items) => items.iter().for_each(|value| collect(value, texts)),
            _ => {}
        }
    }
    let output = assert_cmd::Command::new("dot").arg("-Tjson").write_stdin(dot).unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(complaints.lines().all(|line| line.contains("too small for label")), "{complaints}");
    let mut texts = Vec::new();
    collect(&serde_json::from_slice(&output.stdout).unwrap(), &mut texts);
    texts
}

#[test]
#[ignore = "needs Graphviz"]
fn titles_and_state_names_stay_text() {
    for name in AWKWARD.into_iter().chain(["two\nlines"]) {
        let board = json!({ "name": name, "cells": 8 }).to_string();
        let network =
            format!("from,to,weight\na,\"{0}\",1\n\"{0}\",b,1", name.replace('"', "\"\""));
        let exports = [
            fewest("snakes export -", &board),
            fewest("snakes export - --view board", &board),
            fewest("network export - --from a --to b --plain", &network),
            fewest("network export - --from a --to b --view board", &network),
            fewest("network export - --from a --to b", &network),
            fewest("network export - --from a --to b --view solutions", &network),
            fewest("network export - --from a --to b --view tree", &network),
        ];
        for export in exports {
            let texts = drawn_text(&export.out);
            assert!(
                name.lines().all(|line| texts.iter().any(|text| text == line)),
                "{name:?} in {texts:?}"
            );
        }
    }
}

/// One move, with the same name as everything in its picture.
struct Named(&'static str);

impl fewest::Moves for Named {
    type State = u32;
    type Move = ();
    type Cost = u32;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, at: &u32) -> bool {
        *at == 1
    }

    fn moves(&self, _: &u32, mut emit: impl FnMut((), u32, u32)) {
        emit((), 1, 1);
    }
}

impl Drawn for Named {
    fn scene(&self) -> Option<Scene> {
        let mut scene = Scene::new(3, 1);
        scene.square((1, 0), self.0);
        scene.piece((2, 0), (1, 1), self.0, true);
        scene.link((0, 0), (2, 0), Link::Rails, self.0);
        Some(scene)
    }

    fn spot(&self, at: &u32) -> Option<Spot> {
        Some((*at, 0))
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn a_plugins_labels_stay_text() {
    for name in AWKWARD {
        let report = fewest::bfs(&Named(name)).unwrap();
        let puzzle = Named(name);
        let lineup = Lineup::with_names(&puzzle, u32::to_string, |()| name.to_owned()).drawn();
        let figure = lineup.figure("", report.solution()).unwrap();
        let drawn = drawn_text(&figure.to_dot()).into_iter().filter(|text| text.ends_with(name));
        assert_eq!(drawn.count(), 3, "{name:?}: the square, the piece and the move");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn every_view_of_every_puzzle_renders() {
    let classic = drawn_text(&fewest("snakes export classic", "").out);
    assert!(
        ["0", "100", "ladder", "snake", "A solution of 7 moves, cost 7"]
            .iter()
            .all(|text| classic.contains(&text.to_string()))
    );
    let cave = "examples/boards/cave.map --from 1,1 --to 30,14";
    let exports = [
        ("snakes export classic --view board".to_owned(), "7: throw 6"),
        ("snakes export classic --plain".to_owned(), "100"),
        ("snakes export classic --view chain".to_owned(), "99"),
        ("tiles export eight --view board".to_owned(), "8"),
        ("tiles export eight --view states --max-expanded 300".to_owned(), "8 6 7 2 5 4 3 0 1"),
        (format!("grid export {cave} --view board"), "cave.map"),
        (format!("grid export {cave} --view states"), "30,14"),
        (format!("grid export {cave} --view solutions"), "30,14"),
        (format!("grid export {cave} --view tree"), "frontier"),
        ("snakes export classic --view solutions".to_owned(), "423 solutions of cost 7"),
        ("snakes export classic --view tree --algorithm ida".to_owned(), "0 + 7 = 7"),
        ("tiles export eight --view tree --max-expanded 9".to_owned(), "8"),
    ];
    for (export, text) in exports {
        assert!(drawn_text(&fewest(&export, "").out).contains(&text.to_owned()), "{export}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn the_longest_ladder_finds_a_way_that_graphviz_takes() {
    let board = r#"{"cells": 10000, "ladders": [[2, 9990]], "snakes": [[9999, 3]]}"#;
    let dot = fewest("snakes export - --view states", board).out;
    assert_cmd::Command::new("dot").arg("-Tplain").write_stdin(dot).assert().success().stderr("");
}

#[test]
#[ignore = "needs Graphviz"]
fn the_slides_of_a_tree_have_one_page_and_one_place_for_the_root() {
    let frame = |step: u32| {
        let slide = fewest(&format!("snakes export classic --view tree --step {step}"), "").out;
        let output = assert_cmd::Command::new("dot").arg("-Tjson").write_stdin(slide).unwrap();
        let graph: Value = serde_json::from_slice(&output.stdout).unwrap();
        let root = graph["objects"].as_array().unwrap().iter().find(|it| it["start"] == "true");
        [&graph["bb"], &root.unwrap()["pos"]].map(|it| it.as_str().unwrap().to_owned())
    };
    assert_eq!(frame(1), frame(4));
}
