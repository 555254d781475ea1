//! Every reader: ordinary variations give the same result, faults name their line, nothing panics.

mod damage;
mod generated;
mod grid;
mod network;
mod network_matrices;
mod network_rules;
mod network_ways;
mod network_weights;
mod pasted;
mod snakes;
mod strict;
mod table;
mod tiles;

#[path = "../support/boards.rs"]
mod boards;
#[path = "../support/seeded.rs"]
mod seeded;

use fewest::read::ReadError;

/// Asserts that reading fails with a message that has each of `parts`.
#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, impl ToString>, parts: &[&str]) {
    let message = result.map_err(|error| error.to_string()).expect_err(&parts.join(" "));
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

/// The same for each text, with all the misfits in one message.
#[track_caller]
fn assert_all_refused<T>(cases: &[(&str, &[&str])], read: impl Fn(&str) -> Result<T, ReadError>) {
    let misfit = |&(text, parts): &(&str, &[&str])| {
        let message = read(text).err().map(|error| error.to_string());
        let fits = message.as_ref().is_some_and(|it| parts.iter().all(|part| it.contains(part)));
        (!fits).then(|| format!("{text:?} gives {message:?}, not {parts:?}\n"))
    };
    let misfits = String::from_iter(cases.iter().filter_map(misfit));
    assert!(misfits.is_empty(), "{misfits}");
}
