//! Speed beside other crates and hand-written loops. It ends by printing the tables of ratios.
//!
//! `cargo bench --bench speed -- FILTER` runs the rows whose names have that text.

mod boards;
mod built;
#[path = "../support/by_hand.rs"]
mod by_hand;
#[path = "../support/contest.rs"]
mod contest;
mod grids;
mod hanoi;
mod hashed;
#[path = "../support/inputs.rs"]
mod inputs;
#[allow(dead_code, reason = "only the solver is wanted")]
#[path = "../../examples/own_astar.rs"]
mod own_astar;
mod race;
#[path = "../support/rival.rs"]
mod rival;
mod roads;
mod solutions;
mod tiles;
#[path = "../support/unnumbered.rs"]
mod unnumbered;

fn main() {
    let mut results = race::Results::default();
    boards::run(&mut results);
    grids::run(&mut results);
    roads::run(&mut results);
    tiles::run(&mut results);
    hashed::run(&mut results);
    hanoi::run(&mut results);
    solutions::run(&mut results);
    results.print_tables();
}

/// A published input, if `FEWEST_DATA` names the folder that docs/performance.md describes.
fn published(file: &str) -> Option<String> {
    let path = format!("{}/{file}", std::env::var("FEWEST_DATA").ok()?);
    Some(std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}")))
}
