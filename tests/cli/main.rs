//! The command line, as scripts and people use it.

mod commands;
mod compare;
#[cfg(unix)]
mod docs;
mod export;
mod fast;
mod heuristics;
mod inputs;
mod limits;
mod odds;
mod solutions;
#[cfg(target_os = "linux")]
mod system;
mod trace;

#[path = "../support/command.rs"]
mod command;

const ROMANIA: &str = "examples/boards/romania.csv --from Arad --to Bucharest";
const STRAIGHT_LINES: &str = "--estimates examples/boards/to-bucharest.csv";
