//! The board file, which is read strictly.

use super::super::file::{BoardFile, Jumps, VERSION};
use super::draft::{Boards, Draft};
use super::names::Kind;
use super::options::{Format, ReadOptions};
use crate::read::{Fault, LineCounter, ReadError, Result, Toml};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

/// The key that makes valid JSON or TOML a board file, whatever else it has.
#[derive(Deserialize)]
struct Size {
    cells: Option<IgnoredAny>,
}

/// Reads the boards if the text is a board file, and says whether it is one. It is if it has a
/// `version`, or is valid with `cells`, or has nothing but what a board file may have.
#[inline]
pub(super) fn read(text: &str, boards: &mut Boards<'_>) -> Result<bool> {
    let start = text.trim_start();
    let is_json = start.strip_prefix('[').unwrap_or(start).trim_start().starts_with('{');
    let (mut has_size, is_toml) = (false, !is_json && text.contains('='));
    let is_asked = boards.options.format == Some(Format::Native);
    let result = match (is_json, is_toml || is_asked) {
        (true, _) => json(text, boards, &mut has_size),
        (_, true) => toml(text, boards, &mut has_size),
        _ => return Ok(false),
    };
    let Err(error) = result else { return Ok(true) };
    let is_syntax = matches!(error.fault, Fault::Syntax { .. });
    match versions(text).find(|&(_, version)| version != VERSION) {
        // A later version may have any keys, so its number is what to report.
        Some((line, version)) => Err(later_version(line, version)),
        None if is_asked || has_size || !is_syntax || !boards.is_empty() => Err(error),
        None => versions(text).next().map_or(Ok(false), |_| Err(error)),
    }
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
fn json(text: &str, boards: &mut Boards<'_>, has_size: &mut bool) -> Result<()> {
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
                let mut sizes = serde_json::Deserializer::from_str(rest).into_iter::<Size>();
                *has_size =
                    sizes.next().is_some_and(|size| size.is_ok_and(|it| it.cells.is_some()));
                let line = above + error.line().max(1);
                malformed(error).fault.at(line)
            });
            add(file?, lines.of(rest), boards)?;
        }
    }
    Ok(())
}

#[inline]
fn toml(text: &str, boards: &mut Boards<'_>, has_size: &mut bool) -> Result<()> {
    const FORMAT: &str = "TOML for a board";
    let toml = Toml::new(text, &["ladders", "snakes"]);
    let whole = || {
        let mut file = toml.parse::<BoardFile<Jumps>>(FORMAT)?;
        for part in toml.parse_parts::<BoardFile<Jumps>>(FORMAT) {
            let BoardFile { ladders, snakes, .. } = part?;
            file.ladders.0.extend(ladders.0);
            file.snakes.0.extend(snakes.0);
        }
        Ok(file)
    };
    let file = whole().inspect_err(|_: &ReadError| {
        *has_size = toml.parse::<Size>(FORMAT).is_ok_and(|size| size.cells.is_some())
            && toml.parse_parts::<Size>(FORMAT).all(|part| part.is_ok());
    })?;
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
