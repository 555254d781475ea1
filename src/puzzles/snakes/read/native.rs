//! The board file, which is read strictly.

use super::super::file::{BoardFile, Jumps, VERSION};
use super::draft::{Boards, Draft};
use super::names::Kind;
use super::options::{Format, ReadOptions};
use crate::read::{Fault, LineCounter, MAX_INSTANCES, ReadError, Result, Toml};
use crate::text::lines;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

const TOML: &str = "TOML for a board";
const LISTS: &[&str] = &["ladders", "snakes"];

/// The key that makes valid JSON or TOML a board file, whatever else it has.
#[derive(Deserialize)]
struct Size {
    cells: Option<IgnoredAny>,
}

pub(super) enum Verdict {
    Read,
    /// It is no board file. If it begins like one, this is why it is none.
    Other(Option<ReadError>),
}

/// Reads the boards if the text is a board file. It is one if it has a `version`, or is valid with
/// `cells`, or has nothing but what a board file may have.
#[inline]
pub(super) fn read(text: &str, boards: &mut Boards<'_>) -> Result<Verdict> {
    let start = text.trim_start();
    let first_object = start.strip_prefix('[').unwrap_or(start).trim_start();
    let (is_json, is_asked) =
        (first_object.starts_with('{'), boards.options.format == Some(Format::Native));
    if !is_json && !is_asked && !text.contains('=') {
        return Ok(Verdict::Other(None));
    }
    let Err(error) = (if is_json { json(text, boards) } else { toml(text, boards) }) else {
        return Ok(Verdict::Read);
    };
    // A later version may have any keys, so its number is what to report.
    if let Some((line, version)) = versions(text).find(|&(_, version)| version != VERSION) {
        return Err(later_version(line, version));
    }
    let has_only_our_keys = !boards.is_empty() || !matches!(error.fault, Fault::Syntax { .. });
    let is_board_file = is_asked
        || has_only_our_keys
        || versions(text).next().is_some()
        || if is_json { json_has_size(first_object) } else { toml_has_size(text) };
    if is_board_file {
        return Err(error);
    }
    let is_size = |line: &str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "cells");
    let mut above = lines(text).take_while(|&(line, _)| Some(line) < error.line);
    Ok(Verdict::Other(above.any(|(_, line)| is_size(line)).then_some(error)))
}

#[inline]
fn json_has_size(text: &str) -> bool {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Size>();
    objects.next().is_some_and(|size| size.is_ok_and(|size| size.cells.is_some()))
}

#[inline]
fn toml_has_size(text: &str) -> bool {
    let toml = Toml::new(text, LISTS);
    toml.parse::<Size>(TOML).is_ok_and(|size| size.cells.is_some())
        && toml.parse_parts::<Size>(TOML).all(|part| part.is_ok())
}

/// The line and the value of each `version` key, in a text that may be broken elsewhere.
fn versions(text: &str) -> impl Iterator<Item = (usize, i64)> {
    let values = text.match_indices("version").filter_map(|(at, key)| {
        let before = text[..at].trim_end_matches([' ', '\t', '"']);
        (before.is_empty() || before.ends_with(['\n', '{', ','])).then_some(())?;
        let value =
            text[at + key.len()..].trim_start_matches([' ', '"']).strip_prefix(['=', ':'])?;
        Some((at, value.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?))
    });
    let mut lines = LineCounter::new(text);
    values.map(move |(at, version)| (lines.at(at), version))
}

fn later_version(line: usize, version: i64) -> ReadError {
    let doubt = format!("this is a board file of version {version}, and only {VERSION} is known");
    ReadError::doubt(line, doubt, "read it with a later release")
}

/// One board, a list of boards, or JSON Lines.
#[inline]
fn json(text: &str, boards: &mut Boards<'_>) -> Result<()> {
    // Counting is much quicker than finding out by reading.
    ReadError::check_limit(1, text.matches("\n{").count(), "boards", MAX_INSTANCES)?;
    let malformed = |error| ReadError::json("JSON for a board", &error);
    let parts = match text.trim_start().starts_with('[') {
        true => Vec::from_iter(
            serde_json::from_str::<Vec<_>>(text).map_err(malformed)?.into_iter().map(RawValue::get),
        ),
        false => vec![text],
    };
    let mut lines = LineCounter::new(text);
    for part in parts {
        let (mut files, above) =
            (serde_json::Deserializer::from_str(part).into_iter(), lines.of(part) - 1);
        while let (rest, Some(file)) = (part[files.byte_offset()..].trim_start(), files.next()) {
            let file = file.map_err(|error| {
                let line = above + error.line().max(1);
                malformed(error).fault.at(line)
            });
            add(file?, lines.of(rest), boards)?;
        }
    }
    Ok(())
}

#[inline]
fn toml(text: &str, boards: &mut Boards<'_>) -> Result<()> {
    let toml = Toml::new(text, LISTS);
    let mut file = toml.parse::<BoardFile<Jumps>>(TOML)?;
    for part in toml.parse_parts::<BoardFile<Jumps>>(TOML) {
        let BoardFile { ladders, snakes, .. } = part?;
        file.ladders.0.extend(ladders.0);
        file.snakes.0.extend(snakes.0);
    }
    add(file, 1, boards)
}

fn add(file: BoardFile<Jumps>, line: usize, boards: &mut Boards<'_>) -> Result<()> {
    let BoardFile { version, name, cells, start, finish, faces, dice, chain, cost, .. } = file;
    let [Jumps(mut jumps), Jumps(snakes)] = [file.ladders, file.snakes];
    if let Some(version) = version.filter(|&version| version != VERSION) {
        return Err(later_version(line, version));
    }
    for (kind, jumps) in [(Kind::Ladder, &jumps), (Kind::Snake, &snakes)] {
        for oddity in jumps.iter().filter_map(|&[from, to]| kind.oddity(from, to)).take(5) {
            boards.notes.warn(format!("{oddity}; it is taken as written"));
        }
    }
    jumps.extend(snakes);
    let stated = ReadOptions { start, finish, faces, dice, chain, cost, ..ReadOptions::default() };
    let cells = cells.map(i128::from);
    boards.add(Draft { name, cells, stated, jumps, ..Draft::new(Format::Native, line) })
}
