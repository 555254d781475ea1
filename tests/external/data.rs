//! Published inputs against their published answers.

use crate::command::fewest;
use std::collections::HashMap;
use std::fs::read_to_string;

const DATA: &str = "../shared/data";

fn rows(table: &str) -> Vec<HashMap<String, String>> {
    let text = read_to_string(format!("{DATA}/{table}")).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    let rows = Vec::from_iter(lines.map(|fields| header.clone().zip(fields).collect()));
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_board_is_read_or_refused_as_it_must_be() {
    for case in rows("snakes/cases.tsv") {
        for algorithm in ["bfs", "dijkstra", "astar", "bidirectional"] {
            let run = fewest(
                &format!(
                    "snakes solve {DATA}/snakes/{} --brief --algorithm {algorithm}",
                    case["file"]
                ),
                "",
            );
            let right = Vec::from_iter(run.out.lines()).join(",") == case["throws"];
            let refused = run.status == 2 && run.out.is_empty() && run.err.contains("line ");
            let behaves = match &*case["must"] {
                "read" => right,
                "refuse" => refused,
                _ => right || refused,
            };
            assert!(behaves, "{}: {}{}", case["file"], run.out, run.err);
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_kind_of_file_is_read_or_refused_as_it_must_be() {
    for folder in ["inputs", "misreads"] {
        let misbehaves = |case: HashMap<String, String>| {
            let [puzzle, file, options] = ["puzzle", "file", "options"].map(|column| &case[column]);
            let options = options.replace("--queries ", &format!("--queries {DATA}/{folder}/"));
            let run =
                fewest(&format!("{puzzle} solve {DATA}/{folder}/{file} {options} --brief"), "");
            let right =
                run.status < 2 && Vec::from_iter(run.out.lines()).join(",") == case["answer"];
            let refused = run.status == 2 && run.out.is_empty();
            let behaves = match &*case["must"] {
                "read" => right,
                "refuse" => refused && run.err.contains("line "),
                _ => right || refused,
            };
            (!behaves).then(|| format!("{file}: {}{}", run.out, run.err))
        };
        let cases = rows(&format!("{folder}/cases.tsv"));
        assert_eq!(Vec::from_iter(cases.into_iter().filter_map(misbehaves)), [""; 0]);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn bremens_thousand_queries_have_their_costs() {
    let files = format!("{DATA}/graphs/bremen_time.gr --queries {DATA}/graphs/bremen_queries.tsv");
    let run = fewest(&format!("network solve {files} --brief"), "");
    let costs = rows("graphs/bremen_queries.tsv").into_iter().map(|row| row["least_cost"].clone());
    assert_eq!(Vec::from_iter(run.out.lines()), Vec::from_iter(costs));
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_odds_match_exact_fractions() {
    for row in rows("snakes/odds.tsv") {
        let odds = fewest(
            &format!("snakes odds {DATA}/snakes/{} --json --finish {}", row["file"], row["finish"]),
            "",
        )
        .json();
        let keys = [
            ("mean", "/mean"),
            ("variance", "/variance"),
            ("median", "/median"),
            ("mode", "/mode"),
            ("p_first_of_2", "/win_chances/0"),
        ];
        for (column, key) in keys {
            let found = odds.pointer(key).unwrap().as_f64().unwrap();
            assert!(
                (found - row[column].parse::<f64>().unwrap()).abs() < 1e-9,
                "{column} is {found} for {row:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn korfs_hundred_come_out_at_their_lengths_within_a_million_nodes_each() {
    let solved = fewest(
        &format!("tiles solve {DATA}/tiles/korf100.tsv --blank first --heuristic patterns --json"),
        "",
    )
    .json_lines();
    let lengths =
        Vec::from_iter(rows("tiles/korf100.tsv").iter().map(|row| row["optimal_length"].clone()));
    assert_eq!(Vec::from_iter(solved.iter().map(|line| line["cost"].to_string())), lengths);
    let generated: u64 =
        solved.iter().map(|line| line["stats"]["generated"].as_u64().unwrap()).sum();
    assert!(generated <= 100 * 1_000_000, "{generated}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_census_matches_the_oeis() {
    for row in rows("tiles/census.tsv") {
        let [rows, columns] = ["rows", "cols"].map(|side| row[side].parse::<usize>().unwrap());
        let board = String::from_iter((0..rows * columns).map(|tile| format!("{tile} ")));
        // The three largest are followed part of the way; `benches/process.rs` finishes 3 x 4.
        let options =
            format!("--size {rows}x{columns} --blank first --max-expanded 2000000 --json");
        let census = fewest(&format!("tiles census - {options}"), board).json();
        let depths =
            Vec::from_iter(census["depths"].as_array().unwrap().iter().map(ToString::to_string));
        let published = Vec::from_iter(row["counts_by_depth"].split(','));
        assert!(
            depths.len() > 18 && depths.iter().zip(&published).all(|(a, b)| a == b),
            "{rows}x{columns}"
        );
        assert!(rows * columns > 10 || census["states"].as_u64() == row["states"].parse().ok());
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_legal_grid_problem_has_its_published_length() {
    let maps = [
        "arena",
        "den520d",
        "maze512-32-0",
        "16room_000",
        "random512-25-0",
        "Berlin_0_256",
        "bloodvenomfalls",
    ];
    for name in maps {
        let map = format!("{DATA}/grid/{name}.map");
        let run = fewest(&format!("grid solve {map} --scen {map}.scen --brief"), "");
        let scenario = read_to_string(format!("{map}.scen")).unwrap();
        let published =
            Vec::from_iter(scenario.lines().filter_map(|line| line.split_whitespace().nth(8)));
        assert_eq!(run.out.lines().count(), published.len());
        let differs = |(found, published): &(&str, &str)| {
            (found.parse::<f64>().unwrap() - published.parse::<f64>().unwrap()).abs() > 0.0051
        };
        let others =
            Vec::from_iter(run.out.lines().zip(published).filter(differs).map(|(found, _)| found));
        let from_tree_to_tree = if name == "bloodvenomfalls" { 4 } else { 0 };
        assert_eq!(
            (others, run.err.lines().count()),
            (vec!["-1"; from_tree_to_tree], from_tree_to_tree),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn rome_and_romania_have_their_distances() {
    let distance = |arguments: String| {
        fewest(&format!("network solve {DATA}/graphs/{arguments} --brief"), "").out
    };
    for algorithm in ["dijkstra", "bidirectional"] {
        for row in rows("graphs/rome99_computed.tsv") {
            let trip = format!(
                "rome99.gr --from {} --to {} --algorithm {algorithm}",
                row["source"], row["target"]
            );
            assert_eq!(distance(trip).trim(), row["distance"]);
        }
    }
    for city in rows("graphs/romania_cities.tsv") {
        let expected = &city["computed_road_distance_to_bucharest"];
        assert_eq!(
            distance(format!(
                "romania_roads.tsv --undirected --from {} --to Bucharest",
                city["city"]
            ))
            .trim(),
            expected
        );
        assert_eq!(distance(format!("romania.gr --from {} --to 2", city["id"])).trim(), expected);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_rush_hour_example_matches_moves_and_clusters() {
    let sample = format!("{DATA}/rush/fogleman_sample.txt");
    let run = |command: &str, key: &str| {
        let cargo = [
            "run",
            "--quiet",
            "--release",
            "--example",
            "rush_hour",
            "--",
            command,
            &sample,
            "--json",
        ];
        let output = std::process::Command::new(env!("CARGO")).args(cargo).output().unwrap();
        let records =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        Vec::from_iter(records.map(|record| record.unwrap()[key].as_u64().unwrap()))
    };
    let text = read_to_string(&sample).unwrap();
    let column = |at| {
        Vec::from_iter(
            text.lines().map(|line| line.split(' ').nth(at).unwrap().parse::<u64>().unwrap()),
        )
    };
    assert_eq!(column(0).len(), 214);
    assert_eq!((run("solve", "cost"), run("census", "states")), (column(0), column(2)));
}
