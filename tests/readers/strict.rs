//! A valid file that is damaged in one place is refused, or means what a strict parser says.
//!
//! The parsers here share no code with the readers. Where they reject a text, a reader may still
//! take it, but only to mean what it did before the damage.

use fewest::puzzles::{network, snakes};
use fewest::{Cost, Moves, Numbering};
use serde_json::Value;
use std::collections::BTreeSet;

/// Every fact that a text states, such as `jump 2 20` or `arc a b 4`.
type Meaning = BTreeSet<String>;

const SPLINTERS: [&str; 16] =
    ["", "7", "x", " ", ",", ";", "\n", "\"", "=", ":", "[", "]", "}", "-", ".", "_old"];

/// The text with one character replaced, removed or added, or with one row removed or doubled.
fn damaged(text: &str) -> Vec<String> {
    let spliced = |at: usize, removed: usize| {
        SPLINTERS.map(|splinter| format!("{}{splinter}{}", &text[..at], &text[at + removed..]))
    };
    let mut all =
        Vec::from_iter((0..text.len()).flat_map(|at| [spliced(at, 0), spliced(at, 1)]).flatten());
    for row in text.split_inclusive('\n') {
        all.extend([text.replacen(row, "", 1), text.replacen(row, &row.repeat(2), 1)]);
    }
    all
}

#[track_caller]
fn assert_never_misread(
    text: &str,
    read: fn(&str) -> Option<Meaning>,
    strict: fn(&str) -> Option<Meaning>,
) {
    let whole = strict(text).expect("the sample is valid");
    assert_eq!(read(text).as_ref(), Some(&whole));
    let is_misread =
        |text: &String| read(text).is_some_and(|it| it != strict(text).unwrap_or(whole.clone()));
    let misread = Vec::from_iter(damaged(text).into_iter().filter(is_misread));
    assert!(
        misread.is_empty(),
        "{} are misread: {:#?}",
        misread.len(),
        &misread[..misread.len().min(12)]
    );
}

fn read_board(text: &str) -> Option<Meaning> {
    let [board] = &snakes::read(text, &Default::default()).ok()?.boards[..] else { return None };
    let jumps = board.jumps().iter().map(|jump| format!("jump {} {}", jump.from, jump.to));
    let rules = board.rules();
    Some(
        jumps
            .chain([format!("{} cells, from {}, {}", board.cells(), rules.start, rules.finish)])
            .collect(),
    )
}

fn strict_board(file: &Value) -> Option<Meaning> {
    let (mut cells, mut start, mut finish, mut facts) = (100, 0, "exact", Meaning::new());
    for (key, value) in file.as_object()? {
        match key.as_str() {
            "version" => (value == 1).then_some(())?,
            "cells" => cells = value.as_u64()?,
            "start" => start = value.as_u64()?,
            "finish" => finish = value.as_str()?,
            "ladders" | "snakes" => {
                let pairs = serde_json::from_value::<Vec<[u32; 2]>>(value.clone()).ok()?;
                facts.extend(
                    pairs
                        .iter()
                        .filter(|[from, to]| from != to)
                        .map(|[from, to]| format!("jump {from} {to}")),
                );
            }
            _ => return None,
        }
    }
    facts.insert(format!("{cells} cells, from {start}, {finish}"));
    Some(facts)
}

#[test]
fn a_damaged_board_file() {
    let toml = "version = 1\ncells = 90\nstart = 1\nfinish = \"bounce\"\nladders = [[2, 20], [9, 30]]\nsnakes = [[28, 12]]\n";
    assert_never_misread(toml, read_board, |text| strict_board(&toml::from_str(text).ok()?));
    let unversioned = toml.replace("version = 1\n", "");
    assert_never_misread(&unversioned, read_board, |text| {
        strict_board(&toml::from_str(text).ok()?)
    });
    let json =
        r#"{"version": 1, "cells": 90, "start": 1, "ladders": [[2, 20]], "snakes": [[28, 12]]}"#;
    assert_never_misread(json, read_board, |text| strict_board(&serde_json::from_str(text).ok()?));
}

/// The trimmed fields of the rows that are not empty, which must all be so wide.
fn strict_rows<const WIDTH: usize>(text: &str) -> Option<Vec<[&str; WIDTH]>> {
    let rows = text.lines().filter(|row| !row.trim().is_empty());
    rows.map(|row| {
        let fields = Vec::from_iter(row.split(',').map(str::trim));
        let (fields, rest) = fields.split_at_checked(WIDTH)?;
        fields.try_into().ok().filter(|_| rest.concat().is_empty())
    })
    .collect()
}

#[test]
fn a_damaged_table_of_jumps() {
    assert_never_misread("from,to\n12,95\n30,88\n97,41\n", read_board, |text| {
        let rows = strict_rows::<2>(text)?.into_iter().filter(|row| *row != ["from", "to"]);
        let jumps = rows.map(|[from, to]| {
            Some(format!("jump {} {}", from.parse::<f64>().ok()?, to.parse::<f64>().ok()?))
        });
        jumps.chain([Some("100 cells, from 0, exact".into())]).collect()
    });
}

fn read_network(text: &str) -> Option<Meaning> {
    let network = network::read(text).ok()?.network;
    let (first, mut facts) = (network.name(network.state_at(0))?.to_owned(), Meaning::new());
    let journey = network::Journey::without_goal(network, &first).ok()?;
    let name = |node| journey.network().name(node).unwrap();
    for from in (0..journey.network().count()).map(|index| journey.network().state_at(index)) {
        journey.moves(&from, |_, to, weight| {
            facts.insert(format!("arc {} {} {}", name(from), name(to), weight.to_f64()));
        });
    }
    Some(facts)
}

fn arc(from: &str, to: &str, weight: &str) -> Option<String> {
    let weight = if weight.is_empty() { 1.0 } else { weight.parse::<f64>().ok()? };
    Some(format!("arc {from} {to} {}", weight.abs()))
}

#[test]
fn a_damaged_table_of_arcs() {
    assert_never_misread(
        "from,to,weight\nmill,ford,14\nford,quay,3.5\nmill,quay,20\n",
        read_network,
        |text| {
            let rows =
                strict_rows::<3>(text)?.into_iter().filter(|row| *row != ["from", "to", "weight"]);
            rows.map(|[from, to, weight]| arc(from, to, weight)).collect()
        },
    );
}

#[test]
fn a_damaged_dimacs_file() {
    assert_never_misread("p sp 3 3\na 1 2 14\na 2 3 5\na 1 3 20\n", read_network, |text| {
        let rows = text.lines().map(|row| Vec::from_iter(row.split_whitespace()));
        let arcs = rows.filter(|row| row.first().is_some_and(|&mark| mark != "p"));
        arcs.map(
            |row| if let ["a", from, to, weight] = row[..] { arc(from, to, weight) } else { None },
        )
        .collect()
    });
}

#[test]
fn a_damaged_dictionary_of_neighbours() {
    assert_never_misread(
        r#"{"mill": {"ford": 14, "quay": 20}, "ford": {"quay": 3.5}}"#,
        read_network,
        |text| {
            // A paste may be Python, which allows a last comma, and a point with no digit beside it.
            let python = [
                (",}", "}"),
                (" .", " 0."),
                (":.", ":0."),
                (".,", ","),
                (".}", "}"),
                ("\n.", " 0."),
                (". ", " "),
                (".\n", " "),
            ];
            let text =
                python.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
            let nodes = serde_json::from_str::<Value>(&text).ok()?.as_object()?.clone();
            let lists = nodes
                .iter()
                .map(|(from, list)| Some((from, list.as_object()?)))
                .collect::<Option<Vec<_>>>()?;
            let arcs = lists
                .into_iter()
                .flat_map(|(from, list)| list.iter().map(move |(to, it)| (from, to, it)));
            arcs.map(|(from, to, weight)| arc(from.trim(), to.trim(), &weight.to_string()))
                .collect()
        },
    );
}
