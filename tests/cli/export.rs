//! `export` as data, and what its pictures promise.

use crate::ROMANIA;
use crate::command::fewest;

const DATA: [&str; 3] = ["dot", "graphml", "csv"];

#[test]
fn every_format_comes_back_with_the_same_least_cost() {
    let exports = [
        ("snakes", "classic --cost pips", "--from 0 --to 100"),
        ("network", ROMANIA, "--from Arad --to Bucharest"),
        ("grid", "examples/boards/cave.map --from 1,1 --to 30,14", "--from 1,1 --to 30,14"),
    ];
    for (puzzle, source, ends) in exports {
        let cost = |command: &str, input: &str| fewest(command, input).json()["cost"].as_f64();
        let least = cost(&format!("{puzzle} solve {source} --json"), "").unwrap();
        for (view, format) in ["states", "solutions"].into_iter().flat_map(|v| DATA.map(|f| (v, f)))
        {
            let export = format!("{puzzle} export {source} --view {view} --format {format}");
            let again = cost(&format!("network solve - {ends} --json"), &fewest(&export, "").out);
            assert!((again.unwrap() - least).abs() < 1e-9, "{export}");
        }
    }
}

#[test]
fn names_come_back_as_they_were() {
    let names = ["a", "say \"hi\"", "=1+1", "x,y;z", "# no", "<b>&amp;", "two\nlines", "007", "z"];
    let fields = names.map(|name| format!("\"{}\"", name.replace('"', "\"\"")));
    let network = String::from_iter(fields.windows(2).map(|ends| ends.join(",") + ",1\n"));
    for format in DATA {
        let export =
            fewest(&format!("network export - --from a --directed --format {format}"), &network);
        let solved = fewest("network solve - --from a --to z --json", &export.out).json();
        let steps = solved["steps"].as_array().unwrap().iter().map(|step| &step["state"]);
        assert!(steps.eq(&names[1..]), "{format}: {solved}");
        assert_eq!(export.out.contains("\"'=1+1\""), format == "csv");
    }
}

#[test]
fn marks_and_kinds_are_attributes() {
    let export = |format| {
        fewest(
            &format!("snakes export examples/boards/lure.toml --view states --format {format}"),
            "",
        )
    };
    let expected = [
        ("dot", "\"1\" [start=true solution=true "),
        ("dot", "\"3\" -> \"30\" [cost=1 move=\"throw 6\" kind=\"ladder\" solution=true "),
        ("csv", "\n3,30,1,throw 6,ladder,true,false,true,false\n"),
        ("graphml", "<node id=\"30\"><data key=\"node_label\">30</data>"),
        ("graphml", "<data key=\"edge_kind\">ladder</data><data key=\"edge_solution\">true</data>"),
    ];
    for (format, text) in expected {
        assert!(export(format).out.contains(text), "{text}");
    }
}

#[test]
fn the_extension_chooses_the_format_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let written = |name: &str| {
        let path = folder.path().join(name);
        let status = fewest(&format!("snakes export classic -o {}", path.display()), "").status;
        std::fs::read_to_string(path).map_err(|_| status)
    };
    let beginnings =
        [("a.GraphML", "<?xml"), ("a.csv", "source,target,weight,"), ("a.gv", "digraph")];
    for (name, beginning) in beginnings {
        assert!(written(name).unwrap().starts_with(beginning), "{name}");
    }
    assert_eq!([written("a.gexf"), written("a.png")], [Err(2), Err(2)]);
    assert_eq!(fewest("snakes export classic --view board --format csv", "").status, 2);
    assert!(fewest(&format!("network export {ROMANIA}"), "").out.contains("\"Arad\" -> \"Sibiu\""));
}

#[test]
fn every_format_marks_a_graph_that_a_limit_cut_short() {
    let marks = [
        ("dot", "partial=true"),
        ("svg", "PARTIAL"),
        ("graphml", "<data key=\"graph_partial\">true</data>"),
        ("csv", ",true\n"),
    ];
    for (format, mark) in marks {
        for view in ["states", "tree"] {
            let export = format!("snakes export classic --view {view} --format {format}");
            assert!(!fewest(&export, "").out.contains(mark), "{export}");
            for limit in ["--max-expanded 9", "--max-memory 20KB"] {
                let partial = fewest(&format!("{export} {limit}"), "");
                assert!(partial.status == 3 && partial.out.contains(mark), "{export} {limit}");
            }
        }
    }
}

#[test]
fn the_solutions_view_has_all_the_cheapest_games_and_nothing_else() {
    let table = fewest("snakes export classic --view solutions --format csv", "").out;
    let games = fewest("network solve - --from 0 --to 100 --top 500 --brief", &table).out;
    assert_eq!(games, "7\n".repeat(423));
    let analysis = fewest("network analyze - --from 0 --to 100 --json", &table).json();
    assert_eq!(analysis["dead_states"], 0);

    let ending = |options| {
        let run = fewest(
            &format!("network export - --view solutions {options}"),
            "from,to,km\na,b,1\nc,b,1",
        );
        (run.out, run.status)
    };
    assert_eq!(ending("--from a --to c"), (String::new(), 1));
    assert_eq!(ending("--from a --to b --max-expanded 0"), (String::new(), 3));
}

#[test]
fn the_board_shows_the_chosen_search_or_no_solution() {
    let lure = |options| {
        fewest(&format!("snakes export examples/boards/lure.toml --view board {options}"), "")
    };
    let wrong = lure("--heuristic naive").out;
    assert!(wrong.contains("astar with naive (the best costs 2)") && wrong.contains("3: throw 6"));
    assert!(lure("").out.contains("throw") && !lure("--no-solution").out.contains("throw"));
    for view in ["states", "tree"] {
        let options = format!("snakes export classic --view {view} --no-solution");
        assert!(!fewest(&options, "").out.contains("solution"), "{view}");
    }
}

/// The points of a DOT statement's `pos`.
fn points(statement: &str) -> Vec<[f64; 2]> {
    let list = statement.split(" pos=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    let pairs = list.split(' ').filter(|point| !point.starts_with("e,"));
    pairs
        .map(|pair| <[_; 2]>::from(pair.split_once(',').unwrap()).map(|n| n.parse().unwrap()))
        .collect()
}

#[test]
fn the_solution_keeps_clear_of_states_that_it_does_not_visit() {
    let boards = fewest("snakes generate --count 8 --seed 1", "").out;
    for board in boards.lines().chain([include_str!("../../examples/boards/classic.toml")]) {
        let dot = fewest("snakes export - --view states", board).out;
        let (edges, nodes): (Vec<_>, Vec<_>) = dot
            .lines()
            .filter(|line| line.contains(" pos="))
            .partition(|line| line.contains(" -> "));
        let is_bold = |line: &&str| line.contains("solution=true");
        let others = Vec::from_iter(nodes.into_iter().filter(|n| !is_bold(n)).flat_map(points));
        let curves = Vec::from_iter(edges.into_iter().filter(is_bold).map(points));
        assert!(!curves.is_empty() && others.len() > 50);
        for piece in curves.iter().flat_map(|curve| curve.windows(4).step_by(3)) {
            for t in (0..=200).map(|step| f64::from(step) / 200.0) {
                let u = 1.0 - t;
                let weights = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
                let [x, y] =
                    [0, 1].map(|axis| (0..4).map(|i| weights[i] * piece[i][axis]).sum::<f64>());
                let is_near =
                    |node: &[f64; 2]| (node[0] - x).abs() < 26.0 && (node[1] - y).abs() < 20.0;
                assert!(!others.iter().any(is_near), "{x},{y} on {board}");
            }
        }
    }
}

#[test]
fn a_two_way_road_is_one_line_with_its_length() {
    let picture = fewest(&format!("network export {ROMANIA} --view states --format svg"), "").out;
    let is_curve = |line: &&str| line.starts_with("<path") && line.contains('C');
    assert_eq!(picture.lines().filter(is_curve).count(), 23);
    assert_eq!(picture.matches(">211</text>").count(), 1);
}

#[test]
fn plain_dot_is_a_line_for_each_throw_and_no_layout() {
    let dot = fewest("snakes export classic --plain", "").out;
    assert_eq!(
        dot.lines().filter(|line| line.contains("->") && line.contains("cost=1")).count(),
        476
    );
    assert!(dot.len() < 40_000 && !["pos=", "layout", "color"].iter().any(|it| dot.contains(it)));
    assert_eq!(fewest("snakes export classic", "").out.matches(" [cost=1 ").count(), 476);
}

#[test]
fn graphml_ids_are_name_tokens_and_long_names_stay_apart() {
    let long = "x".repeat(3000);
    let network = format!("from,to\nn1,a b\na b,{long}1\n{long}1,{long}2\n{long}2,z");
    let export =
        |format| fewest(&format!("network export - --from n1 --format {format}"), &network).out;
    let graphml = export("graphml");
    let ids = graphml.split("<node id=\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(Vec::from_iter(ids), ["n1", "n1_", &format!("{long}1"), &format!("{long}2"), "z"]);
    for format in DATA {
        assert_eq!(fewest("network solve - --from n1 --to z --brief", export(format)).out, "4\n");
    }
}

#[test]
fn graphml_whose_ids_are_any_names_is_read_by_them() {
    let graphml = r#"<graphml><key id="node_label" for="node" attr.name="label" attr.type="string"/>
        <graph edgedefault="directed">
        <node id="1,1"><data key="node_label">1,1</data></node>
        <node id="1,2"><data key="node_label">1,2</data></node>
        <edge source="1,1" target="1,2"/></graph></graphml>"#;
    assert_eq!(fewest("network solve - --from 1,1 --to 1,2 --brief", graphml).out, "1\n");
}
