//! `--estimates` and `--formula`.

use crate::command::{Run, fewest};
use crate::{ROMANIA, STRAIGHT_LINES};
use serde_json::{Value, json};

const GUIDED: [&str; 5] = ["solve", "trace", "compare", "check", "export --view tree"];

/// The estimate for the start, or the error.
fn first_estimate(run: Run) -> Result<Value, String> {
    if run.status == 2 { Err(run.err) } else { Ok(run.json_lines()[0]["h"].clone()) }
}

/// The table is standard input, and the puzzle a file.
fn from_table(puzzle: &str, input: &str, table: &str) -> Result<Value, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let command = format!("{puzzle} {} --estimates - --json", file.path().display());
    first_estimate(fewest(&command, table))
}

fn from_formula(formula: &str) -> Result<Value, String> {
    first_estimate(fewest(&format!("snakes trace classic --json --formula {formula}"), ""))
}

#[test]
fn a_table_is_read_as_people_save_and_type_it() {
    let tables = [
        "a,2.5\nOld Town,9\nb,0",
        "\u{feff}Distances\r\n\r\ncity;km\r\na;2,5\r\nOld Town;9\r\nb;0\r\n",
        "h\tnote\tstate\n2.5\t7\ta\n9\t\tOld Town\n0\t\tb",
        ",state,estimate\n0,a,2.5\n1,Old Town,9\n2,b,0",
        "| state | h |\n|---|---|\n| a | 2.5 |\n| Old Town | 9 |\n| b | 0 |",
        ",0\na,2.5\nOld Town,9\nb,0",
        "h = {\n  'a': 2.5,\n  'Old Town': float('inf'),\n  'b': 0,\n}",
        r#"{"a": 2.5, "Old Town": 9, "b": 0}"#,
        "a  2.5\nOld Town  9\nb  0",
        "a: 2.5\nOld Town: inf\nb: 0\nelsewhere: 4",
    ];
    for table in tables {
        let read = from_table("network trace --from a --to b", "a,Old Town,1\na,b,3", table);
        assert_eq!(read, Ok(json!(2.5)), "{table}");
    }
}

#[test]
fn states_of_every_puzzle_can_be_named() {
    for table in
        ["0,0,1.5\n1,0,0", "x,y,h\n0,0,1.5\n1,0,0", "\"0,0\",1.5\n\"1,0\",0", "0,0 1.5\n1,0 0"]
    {
        assert_eq!(from_table("grid trace", "SE", table), Ok(json!(1.5)), "{table}");
    }
    let positions = "1 2 0 3 1.9\n1 2 3 0 0\n0 2 1 3 2";
    assert_eq!(from_table("tiles trace", "1 2 0 3", positions), Ok(json!(1.9)));
}

#[test]
fn a_doubtful_table_is_refused_with_its_line() {
    let faults = [
        ("a,1\nb,-1", "line 2: the estimate for \"b\" is -1"),
        ("a,1\nb,n/a", "line 2: expected a state's name and a number"),
        ("a,1\nb,0\na,2", "line 3: \"a\" has two estimates, 1 and 2"),
        ("a;1,234\nb;0", "line 1: the mark in \"1,234\""),
        ("a,1,2\nb,0,0", "line 1: expected two columns"),
        ("state,estimate", "no state with an estimate"),
        ("A,1\nb,0", "\"a\": it is not in stdin; is it \"A\" there?"),
    ];
    for (table, cause) in faults {
        let error = from_table("network trace --from a --to b", "a,b,3", table).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_command_names_the_state_that_has_no_estimate() {
    for command in GUIDED {
        let runs = [
            (
                fewest(&format!("network {command} {ROMANIA} --estimates -"), "Arad,366"),
                "\"Zerind\"",
            ),
            (fewest(&format!("snakes {command} classic --formula 1/(38-cell)"), ""), "\"38\""),
        ];
        for (run, state) in runs {
            assert!(run.status == 2 && run.err.contains(state), "{command}: {}", run.err);
        }
    }
}

#[test]
fn a_formula_is_worked_out_as_written() {
    let values = [
        ("(-2)^2", 4),
        ("9+-(2^2)", 5),
        ("2^3^2-2*3%4-1e2/.5", 310),
        ("ceil((last-cell)/6)", 17),
        ("max(1,relaxed,longest)", 7),
        ("floor(sqrt(abs(cell-last)))+min(2**3,9)", 18),
    ];
    for (formula, value) in values {
        assert_eq!(from_formula(formula), Ok(json!(value)), "{formula}");
    }
    let grid = "grid trace - --from 1,2 --to 4,0 --json --formula 1000*x+100*y+10*dx+dy";
    assert_eq!(first_estimate(fewest(grid, ".....\n".repeat(3))), Ok(json!(1232)));
}

#[test]
fn a_bad_formula_says_why() {
    let faults = [
        ("cell-1", "\"0\": the formula is negative"),
        ("max(0,sqrt(cell-1))", "\"0\": the formula is undefined"),
        ("10^400", "undefined"),
        ("10^30", "more than this puzzle's costs can hold"),
        ("dx", "this puzzle offers cell, last"),
        ("round2(cell)", "no function \"round2\""),
        ("ceil(cell", "1 of ( but 0 of )"),
        ("-2^2", "can be read in two ways"),
        ("9+(-2^2)", "can be read in two ways"),
        ("info", "there is no \"info\""),
        ("abs(1,2)", "takes 1 argument"),
        ("cell+", "it ends where"),
        ("2cell", "from \"cell\" on"),
        (&"1+".repeat(5000), "at most 300 characters"),
    ];
    for (formula, cause) in faults {
        let error = from_formula(formula).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_given_heuristic_is_used_but_not_trusted() {
    let lure = "examples/boards/lure.toml --formula ceil((last-cell)/6) --json";
    let solved = fewest(&format!("snakes solve {lure}"), "").json();
    let keys = ["algorithm", "heuristic", "cost", "exact"].map(|key| solved[key].clone());
    assert_eq!(json!(keys), json!(["astar", "formula", 3, false]));

    let table = fewest(&format!("snakes compare {lure} --algorithm astar"), "").json();
    let row = table["rows"].as_array().unwrap().last().unwrap();
    assert_eq!(json!([row["heuristic"], row["non_optimal"]]), json!(["formula", 1]));

    assert_eq!(fewest(&format!("snakes check {lure}"), "").json()["admissible"], false);
    let check = fewest(&format!("network check {ROMANIA} {STRAIGHT_LINES} --json"), "").json();
    assert_eq!(json!([check["heuristic"], check["admissible"]]), json!(["estimates", true]));
}

#[test]
fn fractions_are_used_shown_and_judged_as_written() {
    let check = fewest("snakes check classic --formula relaxed*1.1 --json", "");
    let worst = &check.json()["counterexample"];
    assert_eq!(
        (check.status, json!([worst["estimate"], worst["true_cost"]])),
        (1, json!([7.7, 7]))
    );

    // Rounded down, these would all be 0, and the first to come would go first.
    for algorithm in ["astar", "weighted-astar", "greedy", "anytime", "beam", "ida", "ida-table"] {
        let options = format!(
            "examples/boards/lure.toml --formula (30-cell)/40 --algorithm {algorithm} --json"
        );
        let lines = fewest(&format!("snakes trace {options}"), "").json_lines();
        let solved = fewest(&format!("snakes solve {options}"), "").json();
        assert_eq!(
            (&lines[0]["h"], &lines[lines.len() - 1]["steps"]),
            (&json!(0.725), &solved["steps"])
        );
        assert_eq!(lines.len() - 1, solved["stats"]["expanded"], "{algorithm}");
        assert!(algorithm != "astar" || lines[2]["state"] == "7", "{}", lines[2]);
    }
}

#[test]
fn a_wrong_dead_end_is_never_taken_for_no_solution() {
    let table = std::fs::read_to_string("examples/boards/to-bucharest.csv")
        .unwrap()
        .replace(",366", ",inf");
    let run = |command: &str| fewest(&format!("network {command} {ROMANIA} --estimates -"), &table);
    for command in
        ["solve", "solve --brief", "trace", "trace --csv", "export", "export --view tree"]
    {
        let Run { status, out, err } = run(command);
        let finding = "found no path; dijkstra finds one of cost 418";
        assert!(
            status == 0 && (out.contains(finding) || err.contains(finding)),
            "{command}: {out}{err}"
        );
        assert!(!out.to_lowercase().contains("no solution"), "{command}");
    }
    let solved = run("solve --json").json();
    assert_eq!(
        json!([solved["cost"], solved["algorithm"], solved["exact"]]),
        json!([418, "dijkstra", true])
    );
    assert_eq!(
        (run("solve --all --brief").out, run("solve --top 1 --brief").out),
        ("418\n".into(), "418\n".into())
    );

    let row = |options| {
        run(&format!("compare --algorithm astar --heuristic estimates --json {options}")).json()
    };
    let verdict = |table: Value| {
        ["unsolvable", "non_optimal", "unknown"].map(|key| table["rows"][0][key].clone())
    };
    assert_eq!(
        json!([verdict(row("")), verdict(row("--max-expanded 2"))]),
        json!([[0, 1, 0], [0, 0, 1]])
    );
}

#[test]
fn the_cheapest_solutions_are_found_by_a_trusted_search() {
    let export = |options| {
        fewest(&format!("snakes export examples/boards/lure.toml --view solutions {options}"), "")
    };
    assert_eq!(export("--heuristic naive").out, export("").out);
    assert!(export("--heuristic naive").err.contains("since naive may overestimate"));
}

#[test]
fn bfs_warns_only_where_it_can_miss_the_least_cost() {
    for (last, warns) in [("2.5", false), ("3", true)] {
        let run = fewest(
            "network solve - --from a --to c --algorithm bfs",
            format!("from,to,km\na,b,2.5\nb,c,{last}"),
        );
        assert_eq!(
            (run.err.contains("may not find"), run.out.contains("not sure")),
            (warns, warns)
        );
    }
}

#[test]
fn the_help_has_each_heuristic_of_each_puzzle() {
    let puzzles = [
        ("snakes", "classic", ""),
        ("tiles", "eight", ""),
        ("network", ROMANIA, ""),
        ("grid", "-", "S.E"),
    ];
    for (puzzle, source, input) in puzzles {
        let error = fewest(&format!("{puzzle} solve {source} --heuristic none"), input).err;
        let mut names = Vec::from_iter(error.trim_end().rsplit("has ").next().unwrap().split(", "));
        let help = fewest(&format!("{puzzle} solve --help"), "").out;
        let lines = help.split("Heuristics:\n").nth(1).unwrap().lines();
        let mut listed = Vec::from_iter(lines.map_while(|line| line.split_whitespace().next()));
        names.sort();
        listed.sort();
        assert_eq!(listed, names);
    }
}

#[test]
fn a_handout_has_a_title_and_each_estimate() {
    for view in ["states", "board"] {
        let options = format!("--view {view} --title Homework --no-solution --format svg");
        let roads = fewest(&format!("network export {ROMANIA} {STRAIGHT_LINES} {options}"), "").out;
        let board = fewest(&format!("snakes export classic --formula cell/8 {options}"), "").out;
        assert!(
            roads.contains(">Homework<") && roads.contains(" 366") && board.contains(" 12.125<"),
            "{view}"
        );
    }
}

#[test]
fn a_dead_end_is_shown_as_infinity() {
    let table = std::fs::read_to_string("examples/boards/to-bucharest.csv").unwrap();
    let table = table.replace("Zerind,374", "Zerind,inf");
    let run = |command| fewest(&format!("network {command} {ROMANIA} --estimates -"), &table).out;
    let check = run("check");
    assert!(check.contains("it estimates ∞,") && !check.contains('%'), "{check}");
    assert!(run("export --view tree").contains(" h=Infinity f=Infinity"));
}
