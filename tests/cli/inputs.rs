//! The options and notes that go with the puzzles' files.

use crate::command::{Run, fewest};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use std::io::Write;

/// Runs with `files` in a folder, which `DIR` in the arguments stands for.
fn with_files(arguments: &str, files: &[(&str, &str)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    fewest(&arguments.replace("DIR", folder.path().to_str().unwrap()), "")
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_is_unpacked_up_to_the_limit() {
    let solve = |bytes| fewest("network solve - --from a --to b --brief", bytes);
    let whole = gzipped(b"a,b,7");
    assert_eq!(solve(whole.clone()).out, "7\n");
    assert!(solve(whole[..whole.len() - 4].to_vec()).err.contains("cannot read"));
    let bomb = solve(gzipped(&vec![b'\n'; 1 << 20]).repeat(1000));
    assert!(bomb.status == 2 && bomb.err.contains("128 MiB"), "{}", bomb.err);
}

#[test]
fn a_maze_needs_no_options_and_shows_its_route() {
    let run = fewest("grid solve -", "S#E\n...");
    assert!(
        run.out.contains("Given: steps 4 ways\nS#E\n***\nFrom 0,0 to 2,0: 1 S, 2 E, 1 N\n"),
        "{}",
        run.out
    );
    assert_eq!(fewest("grid solve - --brief", "A.\n.B").out, "2\n");
    assert!(fewest("grid solve - --brief --moves 8", "A.\n.B").out.starts_with("1.414"));
    assert_eq!(fewest("grid solve - --brief --walls X", "SXE\n#..").out, "4\n");
    assert!(fewest("grid solve -", "S#.").err.contains("--to"));
    let wide = fewest("grid solve -", format!("S{}E", ".".repeat(200)));
    assert!(wide.out.contains(" 201. E: 201,0"), "{}", wide.out);
}

#[test]
fn a_scenario_warns_of_another_map_or_another_length() {
    let solve = |scenario| {
        let files = [("a.map", "map\n...\n..."), ("a.scen", scenario)];
        with_files("grid solve DIR/a.map --scen DIR/a.scen --brief", &files)
    };
    assert_eq!(solve("0 maps/a.map 3 2 0 0 2 1 2.41").err, "");
    assert!(solve("0 b.map 3 2 0 0 2 1 2.41").err.contains("for the map \"b.map\""));
    let short = solve("0 a.map 0 0 2 0 2\n0 a.map 0 0 2 1 2.2");
    assert!(short.status == 0 && short.err.lines().count() == 1, "{}", short.err);
    assert!(short.err.contains("line 2") && short.err.contains("published length is 2.2"));
}

#[test]
fn tiles_take_any_goal_and_say_which_they_assumed() {
    let solve = |options: &str, text| fewest(&format!("tiles solve - --brief {options}"), text);
    let near_spiral = "3\n1 2 3\n8 4 0\n7 6 5";
    assert!(solve("", near_spiral).err.contains("1 2 3 4 5 6 7 8 0; some files"));
    for goal in ["--goal spiral", "--goal 123804765", "--goal 1,2,3/8,_,4/7,6,5"] {
        let run = solve(goal, near_spiral);
        assert_eq!((&*run.out, &*run.err), ("1\n", ""), "{goal}");
    }
    assert_eq!(solve("--goal spiral", "1 2 3 4\n12 13 14 5\n11 0 15 6\n10 9 8 7").out, "0\n");
    assert_eq!(solve("--goal spiral", "1 2\n0 3\n5 4").out, "0\n");
    let pair = "start\n2 1\n3 0\ngoal\n2 0\n3 1";
    assert!(solve("", "2 1\n3 0\n\n2 0\n3 1").err.contains("--goal next"));
    assert_eq!(solve("", pair).out, "1\n");
    assert_eq!(solve("--goal next", pair).out, "1\n");
    assert!(solve("--goal next", near_spiral).err.contains("followed by a goal"));
    assert!(solve("--goal 1230", near_spiral).err.contains("--goal: a 3x3 board"));
}

#[test]
fn an_unstated_direction_is_refused_where_it_could_matter() {
    let run = |arguments: &str| fewest(&format!("network {arguments}"), "a,b,1\nc,b,1\nb,d,1");
    for arguments in [
        "solve - --from a --to c",
        "solve - --from a --to d --top 2",
        "export - --from a",
        "check - --from a --to d",
    ] {
        let refused = run(arguments);
        assert!(
            refused.status == 2 && refused.err.contains("--directed or --undirected"),
            "{arguments}"
        );
    }
    assert_eq!(run("solve - --from a --to d --brief").out, "2\n");
    assert_eq!(run("solve - --from a --to c --brief --undirected").out, "2\n");
    assert_eq!(run("solve - --from a --to c --brief --directed").out, "-1\n");
    let romania =
        "network solve examples/boards/romania.csv --from Timisoara --to Bucharest --brief";
    assert_eq!(fewest(romania, "").out, "536\n");
}

#[test]
fn an_answer_says_what_it_rests_on() {
    let roads = "network solve - --from a --to b";
    let cases = [
        (
            roads,
            "from,to,fare\na,b,3",
            json!({ "arcs": "one-way", "weights": "from fare" }),
            "Given: arcs one-way, weights from fare\n",
        ),
        ("snakes solve -", "4 94", json!({ "cells": 100, "start": 0 }), "100 cells, start on 0"),
        ("tiles solve -", "1 2 0 3", json!({ "goal": "1 2 3 0" }), "Given: goal 1 2 3 0\n"),
    ];
    for (command, text, given, words) in cases {
        assert_eq!(fewest(&format!("{command} --json"), text).json()["given"], given);
        assert!(fewest(command, text).out.contains(words), "{command}");
        assert!(fewest(&format!("{command} --top 1"), text).out.contains("Given: "), "{command}");
    }
    let exact = "from,to,km\na,c,123456789012345\nc,b,0.5";
    let compared = fewest(&format!("{} --csv", roads.replace("solve", "compare")), exact);
    assert!(compared.out.contains(",123456789012345.5,"), "{}", compared.out);
    let long = "from,to,km\na,c,1000\nc,b,0.30000000000000004";
    assert!(fewest(roads, long).out.contains("sums rounded"));
    assert!(fewest(&format!("{roads} --brief"), long).err.contains(" is rounded"));
    for command in ["solve --top 1", "solve --all", "trace"] {
        let run = fewest(&format!("{} --brief", roads.replace("solve", command)), long);
        assert!(run.err.contains(" is rounded"), "{command}");
    }
    for command in ["compare", "trace"] {
        let run = fewest(&format!("snakes {command} classic"), "");
        assert!(run.out.contains("Given: cells 100, start 0"), "{command}");
    }
}

#[test]
fn an_end_off_the_map_is_bad_usage() {
    for ends in ["--from 3,0", "--to 0,2", "--to 1,1 --to -1,0"] {
        let run = fewest(&format!("grid solve - {ends}"), "S#E\n...");
        assert!(run.status == 2 && run.err.contains("0,0 to 2,1"), "{ends}: {}", run.err);
    }
    assert_eq!(fewest("grid solve - --to 1,0", "S#E\n...").status, 1);
}

#[test]
fn an_export_is_read_back_with_its_moves() {
    for format in ["dot", "graphml", "csv"] {
        let export = fewest(
            &format!("snakes export examples/boards/lure.toml --view states --format {format}"),
            "",
        );
        let solved = fewest("network solve - --from 1 --to 30 --json", export.out).json();
        assert_eq!(solved["steps"][1], json!({ "move": "throw 6", "state": "30" }), "{format}");
    }
}

#[test]
fn xml_is_decoded_as_it_declares() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph edgedefault='directed'>\
                <edge source='a' target='Z\xfcrich'/></graph></graphml>";
    assert_eq!(fewest("network solve - --from a --to Zürich --brief", xml).out, "1\n");
}

#[test]
fn queries_are_instances_on_one_graph() {
    let solve = |queries| {
        let files = [("g", "1,2,5\n2,3,1"), ("q", queries)];
        with_files("network solve DIR/g --queries DIR/q --brief", &files)
    };
    for queries in [
        "1 3\n2 3",
        "id,to,from\n1,3,1\n2,3,2",
        "Trips\nfrom;to;km\n1;3;6\n2;3;1",
        "c x\np aux sp p2p 2\nq 1 3\nq 2 3",
    ] {
        assert_eq!(solve(queries).out, "6\n1\n", "{queries:?}");
    }
    assert!(solve("1,3\n2,9").err.contains("q: line 2: there is no node \"9\""));
    assert!(solve("8,9\n2,3").err.contains("line 1"));
}

#[test]
fn columns_and_the_format_can_be_named() {
    let solve = |options: &str, text| {
        fewest(&format!("network solve - --from 1 --to 2 --brief {options}"), text)
    };
    let table = "from,to,km,time\n1,2,3,4";
    assert!(solve("", table).err.contains("--columns"));
    assert_eq!(solve("--columns from,to,time", table).out, "4\n");
    assert_eq!(solve("--input-format judge", "2 1 1\n1 2 6").out, "6\n");
}

#[test]
fn a_plug_in_reads_instances_of_several_lines() {
    let read = |text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("blocks.txt");
        std::fs::write(&path, text).unwrap();
        let mut blocks = Vec::new();
        let instances = fewest::cli::Input::open(&path).unwrap().each_block(|lines| {
            blocks.push(lines.join("/"));
            if lines.contains(&"?") { Err("no such piece") } else { Ok(()) }
        });
        instances.map(|_| blocks).map_err(|error| error.to_string())
    };
    for text in ["a.\n b\n\nc\n", "\u{feff}\r\na.\r\n b\r\n\r\n\r\nc", "a.\n b\n \t\nc\n\n\n"] {
        assert_eq!(read(text).unwrap(), ["a./ b", "c"], "{text:?}");
    }
    assert_eq!(read("a\n\n\nb\n?\n").unwrap_err(), "line 4: no such piece");
}

#[test]
fn a_doubt_is_weighed_by_what_the_algorithm_finds() {
    let solve = |options: &str, text: &str| {
        fewest(&format!("network solve - --from a --to c --brief {options}"), text)
    };
    for text in ["a,b,1\nb,c,1\nc,a,5", ",a,b,c\na,0,1,999\nb,1,0,1\nc,999,1,0"] {
        assert_eq!(solve("", text).out, "2\n");
        for options in ["--algorithm bfs", "--algorithm dfs", "--weight 3"] {
            assert_eq!(solve(options, text).status, 2, "{options}");
        }
    }
    assert_eq!(solve("--algorithm bfs", "a,b,1\nb,c,1").out, "2\n");
}

#[test]
fn a_cost_in_json_has_digits_that_a_float_lacks() {
    for options in ["", "--all", "--top 1"] {
        let command = format!("network solve - --from a --to c --json {options}");
        let run = fewest(&command, "from,to,km\na,c,9007.199254740793");
        assert!(run.out.contains("\"cost\":9007.199254740793,"), "{}", run.out);
    }
}

#[test]
fn a_table_of_many_boards_states_only_what_is_given_for_all() {
    let each = |sizes: [u32; 3]| {
        let boards = String::from_iter(sizes.map(|cells| format!("{{\"cells\": {cells}}}\n")));
        fewest("snakes compare - --each --algorithm bfs", boards).out.matches("Given: ").count()
    };
    assert_eq!((each([30, 30, 30]), each([30, 40, 30])), (1, 0));
}
