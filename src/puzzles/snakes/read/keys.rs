//! Boards made of keys and values: the native file, and the judges' named arguments.

use super::super::{Finish, Scoring};
use super::bracketed::{by_shape, jumps};
use super::draft::{Draft, Kind};
use super::fault::promise;
use super::values::{Shape, Value};
use super::{Fault, Format, ReadOptions, Result};
use crate::text::{ReadError, excerpt};
use std::fmt::Display;

/// Whether `key` begins another of a judge's examples, the first of which began with `first`.
pub(super) fn opens_next(first: &Value, key: &Value) -> bool {
    first.text() == key.text() && matches!(key.text(), Some("n" | "N" | "board" | "A"))
}

pub(super) fn board(entries: &[(Value, Value)], options: &ReadOptions) -> Result<Draft> {
    let names = entries
        .iter()
        .map(|(key, _)| key.text().map(str::to_lowercase).ok_or_else(|| key.is_not("a key")));
    let names = names.collect::<Result<Vec<_>>>()?;
    let get = |name: &str| names.iter().position(|other| other == name).map(|at| &entries[at].1);
    // A later version may have any keys, so its number is what to report.
    if let Some(value) = get("version") {
        match value.number()? {
            1 => {}
            version => return Err(ReadError::at(value.line, Fault::Version { version })),
        }
    }

    let mut draft =
        Draft::new(Format::Dictionary, entries.first().map_or(1, |(key, _)| key.line), Vec::new());
    for (name, (key, value)) in names.iter().zip(entries) {
        if draft.key_lines.iter().any(|(earlier, _)| earlier == name) {
            return Err(ReadError::at(key.line, Fault::RepeatedKey { key: excerpt(name) }));
        }
        draft.key_lines.push((name.clone(), key.line));
        if set(&mut draft, name, value)? {
            draft.format = if draft.format.is_judges() { draft.format } else { Format::Native };
            continue;
        }
        match (name.as_str(), Kind::named(name)) {
            ("n", _) => {}
            ("lad" | "sn", kind) => draft.add(Format::Gfg, value, kind)?,
            ("a", _) => draft.add(Format::Interviewbit, value, Some(Kind::Ladder))?,
            ("b", _) if get("a").is_some() => {
                draft.add(Format::Interviewbit, value, Some(Kind::Snake))?
            }
            ("arr", _) if get("n").is_some() && !has_gaps(value) => {
                draft.add(Format::Gfg, value, None)?
            }
            (_, kind @ Some(_)) => draft.add(draft.format, value, kind)?,
            ("jumps" | "snakes_and_ladders" | "snakesandladders", _) => {
                draft.add(draft.format, value, None)?
            }
            // A game's own name for a dictionary, such as `snake_positions`.
            _ if matches!(value.shape, Shape::Map(_))
                && name.split('_').any(|word| Kind::named(word).is_some()) =>
            {
                draft.add(draft.format, value, None)?
            }
            ("board" | "arr" | "moves" | "move", _) => {
                let hint = options
                    .format
                    .or((name == "board" && is_square(value)).then_some(Format::Leetcode));
                let whole = by_shape(value, hint, options)?;
                draft.format = if whole.format.is_judges() { whole.format } else { draft.format };
                draft.cells = draft.cells.or(whole.cells);
                draft.jumps.extend(whole.jumps);
            }
            _ => {
                let key_name = excerpt(key.text().unwrap_or_default());
                return Err(ReadError::at(key.line, Fault::UnknownKey { key: key_name }));
            }
        }
    }
    match get("n") {
        Some(n) => apply_n(&mut draft, n, get("arr").is_some(), options)?,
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

impl Draft {
    fn add(&mut self, format: Format, list: &Value, kind: Option<Kind>) -> Result<()> {
        self.format = format;
        self.jumps.extend(jumps(list, kind)?);
        Ok(())
    }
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

/// `n` means something different to each judge.
fn apply_n(draft: &mut Draft, n: &Value, has_arr: bool, options: &ReadOptions) -> Result<()> {
    const OLD_GFG_CELLS: i128 = 30;
    let promised = n.number()?;
    let count = |what, found| promise(n.line, promised, what, found);
    let cells = draft.cells.unwrap_or(0) as usize;
    match draft.format {
        Format::Leetcode => count("rows", cells.isqrt()),
        Format::Array => count("cells", cells),
        Format::Gfg if has_arr => {
            draft.cells.get_or_insert(OLD_GFG_CELLS);
            count("jumps", draft.jumps.len())
        }
        _ if draft.cells.is_none()
            && [Some(draft.format), options.format].contains(&Some(Format::Gfg)) =>
        {
            draft.format = Format::Gfg;
            draft.cells = Some(i128::from(promised) * i128::from(promised).abs());
            draft.key_lines.push(("cells".to_owned(), n.line));
            Ok(())
        }
        _ => {
            Err(ReadError::at(n.line, Fault::expected("`cells`, or `n` with `lad` and `sn`", "n")))
        }
    }
}

/// Takes one of the native file's settings, and says whether `name` is one.
fn set(draft: &mut Draft, name: &str, value: &Value) -> Result<bool> {
    let count = || {
        u32::try_from(value.number()?).map_err(|_| value.is_not("a number from 0 to 4294967295"))
    };
    match name {
        "version" => {}
        "name" => {
            draft.name = Some(value.text().ok_or_else(|| value.is_not("a name in quotes"))?.into())
        }
        "cells" => draft.cells = Some(value.number()?.into()),
        "start" => draft.stated.start = Some(count()?),
        "faces" => draft.stated.faces = Some(count()?),
        "dice" => draft.stated.dice = Some(count()?),
        "finish" => {
            draft.stated.finish = Some(one_of(value, Finish::ALL, "exact, bounce or overshoot")?)
        }
        "chain" => draft.stated.chain = Some(one_of(value, [true, false], "true or false")?),
        "cost" => draft.stated.cost = Some(one_of(value, Scoring::ALL, "throws or pips")?),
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
