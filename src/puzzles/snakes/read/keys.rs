//! Boards made of keys and values: the native file, and the judges' named arguments.

use super::super::{Finish, Scoring};
use super::draft::{Draft, Written};
use super::fault::{Fault, Result, promise};
use super::lists::{self, named_entries};
use super::names::{End, Kind, Measure, has_word, speaks_of_jumps};
use super::options::{Format, ReadOptions};
use super::size::{apply_measures, apply_n};
use crate::puzzles::brackets::{Value, words};
use crate::text::{ReadError, excerpt};
use foldhash::HashSetExt;
use std::fmt::Display;

/// A key as it was written, with its line and its value.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    line: usize,
    value: &'a Value,
}

/// `called` are the jumps that calls such as `snakes.put(71, 12)` add.
pub(super) fn board(
    entries: &[(Value, Value)],
    called: Vec<Written>,
    options: &ReadOptions,
) -> Result<Draft> {
    let entries = unwrapped(entries)?;
    let get = |name: &str| entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(name));
    // A later version may have any keys, so its number is what to report.
    if let Some(Entry { value, .. }) = get("version") {
        match value.number()? {
            1 => {}
            version => return Err(ReadError::at(value.line, Fault::Version { version })),
        }
    }

    let first_line = entries.first().map(|entry| entry.line).or(called.first().map(|c| c.line));
    let mut draft = Draft::new(Format::Dictionary, first_line.unwrap_or(1), called);
    let (mut measures, mut halves, mut counts) = (Vec::new(), Vec::new(), Vec::new());
    let mut seen = foldhash::HashSet::with_capacity(entries.len());
    for &entry @ Entry { key, line, value } in &entries {
        let name = key.to_lowercase();
        if !seen.insert(name.clone()) {
            return Err(ReadError::at(line, Fault::RepeatedKey { key: excerpt(&name) }));
        }
        draft.note_key(&name, line);
        if set(&mut draft, &name, value)? {
            draft.format = if draft.format.is_judges() { draft.format } else { Format::Native };
            continue;
        }
        let kind = Kind::within(key);
        let mut add = |format: Option<Format>, kind| {
            draft.format = format.unwrap_or(draft.format);
            lists::jumps(value, kind).map(|jumps| draft.jumps.extend(jumps))
        };
        match name.as_str() {
            "n" => {}
            "lad" | "sn" => add(Some(Format::Gfg), kind)?,
            "a" => add(Some(Format::Interviewbit), Some(Kind::Ladder))?,
            "b" if get("a").is_some() => add(Some(Format::Interviewbit), Some(Kind::Snake))?,
            "arr" if get("n").is_some() && !has_gaps(value) => add(Some(Format::Gfg), None)?,
            "board" | "arr" | "moves" | "move" => {
                let square = (name == "board" && is_square(value)).then_some(Format::Leetcode);
                let whole = lists::board(value, options.format.or(square))?;
                draft.format = if whole.format.is_judges() { whole.format } else { draft.format };
                draft.cells = draft.cells.or(whole.cells);
                draft.jumps.extend(whole.jumps);
            }
            _ if speaks_of_jumps(key) => match role(entry)? {
                Role::Jumps => add(None, kind)?,
                Role::Half(end) => halves.push((kind, end, value)),
                Role::Count => counts.push((kind, value)),
            },
            _ => match Measure::named(key) {
                Some(measure) => measures.push((measure, key, value)),
                None => return Err(ReadError::at(line, Fault::UnknownKey { key: excerpt(key) })),
            },
        }
    }
    join_halves(&mut draft, &halves)?;
    for (kind, count) in counts {
        let found = draft.jumps.iter().filter(|jump| kind.is_none() || jump.kind == kind).count();
        promise(count.line, count.number()?, "jumps", found)?;
    }
    apply_measures(&mut draft, &measures)?;
    match get("n") {
        Some(n) => apply_n(&mut draft, n.value, get("arr").is_some(), options)?,
        None if draft.format == Format::Gfg && draft.cells.is_none() && options.cells.is_none() => {
            let expected = "`n`, the side of the board";
            return Err(ReadError::at(
                draft.line,
                Fault::Expected { expected, found: "none".to_owned() },
            ));
        }
        None => {}
    }
    Ok(draft)
}

/// `self.snakes` and `[board]` hold the board's own keys, but `player2.faces` does not.
fn unwrapped(entries: &[(Value, Value)]) -> Result<Vec<Entry<'_>>> {
    const HOLDERS: [&str; 8] = ["", "self", "this", "board", "game", "config", "module", "exports"];
    let mut flat = Vec::new();
    for (name, value) in entries {
        let key = name.text().ok_or_else(|| name.is_not::<Fault>("a key"))?;
        let holds_board = |inner: &&[(Value, Value)]| {
            HOLDERS.contains(&key.to_lowercase().as_str())
                || inner.iter().all(|(key, _)| key.text().is_some_and(speaks_of_jumps))
        };
        match named_entries(value).filter(holds_board) {
            Some(inner) => flat.extend(unwrapped(inner)?),
            None => flat.push(Entry { key, line: name.line, value }),
        }
    }
    Ok(flat)
}

/// What a key that speaks of snakes, ladders or jumps holds.
enum Role {
    Jumps,
    /// One of two parallel arrays, such as `ladderFrom`.
    Half(End),
    /// Such as `NUM_SNAKES`.
    Count,
}

fn role(Entry { key, line, value }: Entry<'_>) -> Result<Role> {
    let refuse = |expected| Err(ReadError::at(line, Fault::expected(expected, key)));
    if has_word(key, &["offset", "offsets", "length", "lengths", "delta", "deltas"]) {
        return refuse("the cells where jumps end, not how far they move");
    } else if !value.is_bracketed()
        && has_word(key, &["n", "no", "num", "number", "count", "total"])
    {
        return Ok(Role::Count);
    } else if !lists::is_flat(value) {
        return Ok(Role::Jumps);
    }
    // `snake_positions = [17, 54]` may be only where the snakes begin.
    let names_whole_jumps = words(key).last().is_some_and(|word| {
        speaks_of_jumps(word) || ["map", "pairs", "list"].contains(&word.as_str())
    });
    match End::within(key, Kind::within(key)) {
        Some(end) => Ok(Role::Half(end)),
        None if names_whole_jumps => Ok(Role::Jumps),
        None => refuse("pairs of cells, or two lists named for the starts and the ends"),
    }
}

fn join_halves(draft: &mut Draft, halves: &[(Option<Kind>, End, &Value)]) -> Result<()> {
    for &(kind, end, list) in halves {
        let mut others = halves.iter().filter(|other| other.0 == kind && other.1 != end);
        let cells = list.list().unwrap_or_default();
        let other = others.next().and_then(|other| other.2.list()).unwrap_or_default();
        if other.len() != cells.len() || others.next().is_some() {
            return Err(list.is_not("one list of starts and one of ends, equally long"));
        } else if end == End::From {
            for (from, to) in cells.iter().zip(other) {
                draft.jumps.push(lists::written(from, to, kind)?);
            }
        }
    }
    Ok(())
}

fn has_gaps(value: &Value) -> bool {
    let is_gap = |item: &Value| item.number() == Ok(-1) || item.list().is_some() && has_gaps(item);
    value.list().is_some_and(|items| items.iter().any(is_gap))
}

/// A 2 x 2 list that names a cell above 4 is two pairs, whatever it is called.
fn is_square(value: &Value) -> bool {
    let rows = value.list().unwrap_or_default();
    let fits = |cell: &Value| cell.number().is_ok_and(|cell| cell <= (rows.len() as i64).pow(2));
    rows.iter()
        .all(|row| row.list().is_some_and(|row| row.len() == rows.len() && row.iter().all(fits)))
}

/// Takes one of the native file's settings, and says whether `name` is one.
fn set(draft: &mut Draft, name: &str, value: &Value) -> Result<bool> {
    let count = || -> Result<u32> {
        u32::try_from(value.number()?).map_err(|_| value.is_not("a number from 0 to 4294967295"))
    };
    match name {
        "version" => {}
        "name" => {
            draft.name =
                Some(value.text().ok_or_else(|| value.is_not::<Fault>("a name in quotes"))?.into())
        }
        "cells" => draft.cells = Some(value.number()?.into()),
        "start" => draft.stated.start = Some(count()?),
        "faces" => draft.stated.faces = Some(count()?),
        "dice" => draft.stated.dice = Some(count()?),
        "finish" => {
            draft.stated.finish = Some(*one_of(value, Finish::ALL, "exact, bounce or overshoot")?)
        }
        "chain" => draft.stated.chain = Some(one_of(value, [true, false], "true or false")?),
        "cost" => draft.stated.cost = Some(*one_of(value, Scoring::ALL, "throws or pips")?),
        _ => return Ok(false),
    }
    Ok(true)
}

fn one_of<T: Display>(
    value: &Value,
    choices: impl IntoIterator<Item = T>,
    names: &'static str,
) -> Result<T> {
    let is_named = |choice: &T| {
        value.text().is_some_and(|text| text.eq_ignore_ascii_case(&choice.to_string()))
    };
    choices.into_iter().find(is_named).ok_or_else(|| value.is_not(names))
}
