//! What bracketed values mean, going by their shape.

use super::super::BoardError;
use super::super::board::{matrix_jumps, pair_up, zigzag};
use super::draft::{Draft, Kind, Written};
use super::rows::End;
use super::values::{Item, Shape, Value};
use super::{Fault, Format, ReadOptions, Result, keys, toml_values, values};
use crate::text::ReadError;

/// The boards, and the lines that were skipped as titles.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<(Vec<Draft>, Vec<usize>)> {
    let items = values::parse(text).or_else(|error| match error.fault {
        Fault::TooDeep => Err(error),
        _ => toml_values::parse(text).ok_or(error),
    })?;
    let (mut drafts, mut titles) = (Vec::new(), Vec::new());
    let (mut entries, mut loose_pairs) = (Vec::<(Value, Value)>::new(), Vec::new());
    for item in items.into_iter().chain([Item::Break]) {
        let begins_board = match &item {
            Item::Keyed(key, _) => {
                entries.first().is_some_and(|(first, _)| keys::opens_next(first, key))
            }
            Item::Bare(_) | Item::Break => true,
            Item::Title(_) => false,
        };
        if begins_board && !entries.is_empty() {
            drafts.push(keys::board(&std::mem::take(&mut entries), options)?);
        }
        match item {
            Item::Keyed(key, value) => entries.push((key, value)),
            Item::Bare(value) if is_pair(&value) && options.format != Some(Format::Array) => {
                loose_pairs.push(jump(&value, None)?);
            }
            Item::Bare(value) => match value.list() {
                Some(boards @ [first, ..])
                    if has_words_for_keys(first) && jump(first, None).is_err() =>
                {
                    for board in boards {
                        drafts.push(by_shape(board, options.format, options)?);
                    }
                }
                _ => drafts.push(by_shape(&value, options.format, options)?),
            },
            Item::Title(line) => titles.push(line),
            Item::Break => {}
        }
    }
    if let Some(first) = loose_pairs.first() {
        drafts.push(Draft::new(Format::Pairs, first.line, loose_pairs));
    }

    // Two bare lists of jumps could be two boards, or one board's ladders and its snakes.
    let is_partial = |draft: &&Draft| matches!(draft.format, Format::Pairs | Format::Dictionary);
    if let Some(partial) = drafts.iter().rfind(is_partial).filter(|_| drafts.len() > 1) {
        let expected = "one list of jumps, or two named `ladders =` and `snakes =`";
        return Err(ReadError::at(
            partial.line,
            Fault::Expected { expected, found: "several".to_owned() },
        ));
    }
    Ok((drafts, titles))
}

fn is_pair(value: &Value) -> bool {
    let is_cell = |item: &Value| matches!(item.shape, Shape::Number(1..));
    value.list().is_some_and(|items| items.len() == 2 && items.iter().all(is_cell))
}

fn has_words_for_keys(value: &Value) -> bool {
    matches!(&value.shape, Shape::Map(entries) if entries.iter().any(|(key, _)| key.number().is_err()))
}

/// A board that is one value. `hint` settles shapes that collide.
pub(super) fn by_shape(
    value: &Value,
    hint: Option<Format>,
    options: &ReadOptions,
) -> Result<Draft> {
    let listed = |format| Ok(Draft::new(format, value.line, jumps(value, None)?));
    let ambiguous = |first, why| {
        Err(ReadError::at(value.line, Fault::Ambiguous { first, second: Format::Pairs, why }))
    };
    let items = match &value.shape {
        Shape::Map(entries) if has_words_for_keys(value) => return keys::board(entries, options),
        Shape::Map(_) => return listed(Format::Dictionary),
        Shape::List(items) if !items.is_empty() => items,
        _ => return Err(value.is_not("a board")),
    };
    let is_gap = |item: &Value| matches!(item.shape, Shape::Number(-1));
    let rows = || items.iter().filter_map(Value::list);
    let in_twos = 2 * rows().filter(|row| row.len() == 2).count() >= items.len();
    let is_small = |item: &Value| matches!(item.shape, Shape::Number(1..=4));
    match (&items[0].shape, hint) {
        (Shape::Map(_), _) | (_, Some(Format::Pairs | Format::Dictionary)) => listed(Format::Pairs),
        (Shape::List(_), Some(Format::Leetcode)) => matrix(value.line, items),
        (Shape::List(_), _) if !in_twos || rows().flatten().any(is_gap) => {
            matrix(value.line, items)
        }
        (Shape::List(_), _) if items.len() == 2 && rows().flatten().all(is_small) => {
            ambiguous(Format::Leetcode, "a 2 x 2 matrix, or two jumps")
        }
        (Shape::List(_), _) => listed(Format::Pairs),
        _ if hint == Some(Format::Array) || items.iter().any(is_gap) => array(value.line, items),
        _ => ambiguous(Format::Array, "a flat list with no -1"),
    }
}

fn numbers(items: &[Value]) -> Result<Vec<i64>> {
    items.iter().map(Value::number).collect()
}

fn matrix(line: usize, rows: &[Value]) -> Result<Draft> {
    let cells = rows.iter().map(|row| numbers(row.list().ok_or_else(|| row.is_not("a row"))?));
    let pairs = matrix_jumps(&cells.collect::<Result<Vec<_>>>()?).map_err(|error| match error {
        BoardError::Ragged { row, .. } => ReadError::at(rows[row - 1].line, error),
        _ => ReadError::at(line, error),
    })?;
    let written = |(from, to): (i64, i64)| {
        let (row, _) = zigzag(from as u32, rows.len() as u32);
        Written { from, to, kind: None, line: rows[rows.len() - 1 - row as usize].line }
    };
    let draft = Draft::new(Format::Leetcode, line, pairs.into_iter().map(written).collect());
    Ok(Draft { cells: Some((rows.len() as i128).pow(2)), ..draft })
}

fn array(line: usize, entries: &[Value]) -> Result<Draft> {
    let mut jumps = Vec::new();
    for (from, entry) in (1..).zip(entries) {
        match entry.number()? {
            -1 => {}
            to if (0..entries.len() as i64).contains(&to) => {
                jumps.push(Written { from, to: to + 1, kind: None, line: entry.line });
            }
            _ => return Err(entry.is_not("-1, or an index of the array counted from 0")),
        }
    }
    Ok(Draft { cells: Some(entries.len() as i128), ..Draft::new(Format::Array, line, jumps) })
}

/// Jumps as a dictionary, as a list of pairs, or as a flat list.
pub(super) fn jumps(value: &Value, kind: Option<Kind>) -> Result<Vec<Written>> {
    match &value.shape {
        Shape::Map(entries) => entries.iter().map(|(from, to)| written(from, to, kind)).collect(),
        Shape::List(items) if items.first().is_some_and(|first| first.number().is_ok()) => {
            let pairs =
                pair_up(&numbers(items)?).map_err(|error| ReadError::at(value.line, error))?;
            let lines = items.iter().step_by(2).map(|item| item.line);
            Ok(pairs
                .into_iter()
                .zip(lines)
                .map(|((from, to), line)| Written { from, to, kind, line })
                .collect())
        }
        Shape::List(items) => items.iter().map(|item| jump(item, kind)).collect(),
        _ => Err(value.is_not("a list of jumps")),
    }
}

/// `[1, 38]`, or `{"from": 1, "to": 38}`.
fn jump(value: &Value, kind: Option<Kind>) -> Result<Written> {
    let end = |entries: &'_ [(Value, Value)], wanted| {
        entries.iter().position(|(key, _)| key.text().and_then(End::named) == Some(wanted))
    };
    match &value.shape {
        Shape::List(pair) if pair.len() == 2 => written(&pair[0], &pair[1], kind),
        Shape::Map(entries) if entries.len() == 2 => {
            let ends = end(entries, End::From).zip(end(entries, End::To));
            let (from, to) = ends.ok_or_else(|| value.is_not("the keys from and to"))?;
            written(&entries[from].1, &entries[to].1, kind)
        }
        _ => Err(value.is_not("a pair of cells")),
    }
}

fn written(from: &Value, to: &Value, kind: Option<Kind>) -> Result<Written> {
    Ok(Written { from: from.number()?, to: to.number()?, kind, line: from.line })
}
