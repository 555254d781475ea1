//! `--estimates` and `--formula`.

use crate::command::{Run, fewest};
use crate::{ROMANIA, STRAIGHT_LINES};
use serde_json::{Value, json};

const GUIDED: [&str; 7] =
    ["solve", "solve --all", "solve --top 2", "trace", "compare", "check", "export --view tree"];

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
    assert_eq!(from_table("tiles trace", "1 2 0 3", positions), Ok(json!(1)));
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
fn a_formula_is_worked_out_in_fractions_and_then_rounded_down() {
    let values = [
        ("(last-cell)/6", 16),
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
