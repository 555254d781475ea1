//! Boards in source code and JSON.
//!
//! Each field of a paste is a setting, a list of jumps, or a list that its name does not explain,
//! which is the board only if nothing else is. In any language, a jump is two numbers, an entry of a
//! dictionary, or an object with two ends.

use super::draft::{Boards, Draft};
use super::names::{Kind, find_ends, names_a_board, names_lengths, other_words, speaks_of_jumps};
use super::options::Format;
use super::size::{DEFAULT_CELLS, OLD_GFG_CELLS};
use super::skipped::{is_short_list, may_have_cells};
use super::{WAY_OUT, grids, settings};
use crate::read::{Entry, Fault, Field, ReadError, Result, Shape, Value};
use crate::read::{check_written_once, fields, has_word, is_named, literals, whole_number};
use std::ptr;

pub(super) fn read(text: &str, boards: &mut Boards<'_>) -> Result<()> {
    let examples = literals(text, &mut boards.notes)?;
    let mut all = examples.iter().flat_map(|statements| split(statements)).peekable();
    while let Some(statements) = all.next() {
        let draft = board(statements, boards)?;
        // Two bare lists of jumps could be two boards, or one board's ladders and its snakes.
        let is_partial = !draft.format.is_judges() && draft.cells.is_none();
        if is_partial && (all.peek().is_some() || !boards.is_empty()) {
            let doubt = "these jumps could be a whole board, or part of one";
            return Err(ReadError::doubt(draft.line, doubt, WAY_OUT));
        }
        boards.add(draft)?;
    }
    Ok(())
}

/// The statements of each board: a bare value stands alone, and a judge's first name begins anew.
fn split<'s, 'a>(mut rest: &'s [Entry<'a>]) -> impl Iterator<Item = &'s [Entry<'a>]> {
    let first =
        rest.first().and_then(|it| it.0.text()).filter(|it| ["n", "N", "board", "A"].contains(it));
    let is_whole = |(name, value): &Entry<'_>| {
        name.text() == Some("") && !matches!(value.shape, Shape::Call(_)) && !is_pair(value)
    };
    std::iter::from_fn(move || {
        let begins = |next: &Entry<'_>| {
            is_whole(next) && is_whole(&rest[0]) || first.is_some() && next.0.text() == first
        };
        let length = 1 + rest.get(1..)?.iter().take_while(|next| !begins(next)).count();
        rest.split_off(..length)
    })
}

fn board(statements: &[Entry<'_>], boards: &mut Boards<'_>) -> Result<Draft> {
    check_written_once(statements)?;
    let (mut draft, chosen) =
        (Draft::new(Format::Pairs, statements[0].1.line), boards.options.format);
    let (settings, mut lists): (Vec<_>, Vec<_>) =
        fields(statements, &is_object).into_iter().partition(|it| it.value.text().is_some());
    lists.retain(may_have_jumps);
    let has_named_jumps = lists.iter().any(|list| names_jumps(list.name));
    let asides = Vec::from_iter(
        lists.extract_if(.., |it| has_named_jumps && !names_jumps(it.name) && is_short_list(it)),
    );
    let is_jump = |it: &Field<'_, '_>| {
        it.name.is_empty() && is_pair(it.value) && chosen != Some(Format::Array)
    };
    match lists[..] {
        [only] if !names_jumps(only.name) && !is_jump(&only) => {
            let has_n = settings.iter().any(|setting| is_named(setting.name, &["n"]));
            by_shape(&mut draft, only, chosen, has_n)?;
        }
        _ => {
            for list in &lists {
                if list.holder.map(ptr::from_ref) != lists[0].holder.map(ptr::from_ref) {
                    let doubt = "this list is apart from the first, and could be another board's";
                    return Err(ReadError::doubt(list.value.line, doubt, WAY_OUT));
                } else if !names_jumps(list.name) && !is_jump(list) {
                    return Err(list.is_unused());
                }
                by_name(&mut draft, list, &lists)?;
            }
        }
    }
    settings::apply(&mut draft, &settings, boards)?;
    let cells =
        boards.options.cells.map(i128::from).or(draft.cells).unwrap_or(DEFAULT_CELLS.into());
    if let Some(list) = asides.iter().find(|list| may_have_cells(list, cells)) {
        return Err(list.is_unused());
    }
    asides.iter().for_each(|list| boards.notes.skip(list.value.line));
    // With no jumps, a number that was skipped may have been meant for one.
    if lists.is_empty() && (draft.cells.is_none() || !draft.constants.is_empty()) {
        Err(Fault::Empty("board").at(draft.line))
    } else {
        Ok(draft)
    }
}

/// Whether a dictionary has a board's parts under their names, and is neither a jump nor a list of them.
fn is_object(&Field { name, value, .. }: &Field<'_, '_>) -> bool {
    let has_names = value.map().is_some_and(|entries| !entries[0].0.has_number());
    let has_jumps =
        || other_words(name).is_empty() && value.named().any(|it| speaks_of_jumps(it.0));
    has_names && ends_of(value, None).is_none() && (!speaks_of_jumps(name) || has_jumps())
}

/// `ladders = [A, B]` has, though no number shows, and `snake_colours = ["red"]` has not.
fn may_have_jumps(&Field { name, value, .. }: &Field<'_, '_>) -> bool {
    value.has_number() || names_jumps(name) && (value.is_empty() || other_words(name).is_empty())
}

fn names_jumps(name: &str) -> bool {
    speaks_of_jumps(name) || judged(name).is_some()
}

/// The judge that gives a list this name, and the kind of its jumps.
fn judged(name: &str) -> Option<(Format, Kind)> {
    match name {
        "A" | "a" => Some((Format::Interviewbit, Kind::Ladder)),
        "B" | "b" => Some((Format::Interviewbit, Kind::Snake)),
        _ => Kind::named(name).filter(|_| name.len() <= 3).map(|kind| (Format::Gfg, kind)),
    }
}

fn is_pair(value: &Value<'_>) -> bool {
    matches!(value.list(), Some([from, to]) if from.number().is_ok_and(|it| it >= 0) && to.text().is_some())
}

fn is_flat(value: &Value<'_>) -> bool {
    value.list().and_then(<[_]>::first).is_some_and(|first| first.text().is_some())
}

/// Adds the jumps of a list whose name speaks of them. It is one of `all`.
fn by_name(draft: &mut Draft, list: &Field<'_, '_>, all: &[Field<'_, '_>]) -> Result<()> {
    let (name, value, kind) = (list.name, list.value, Kind::within(list.name));
    if let Some((format, kind)) = judged(name) {
        (draft.format, draft.cells) = (format, (format == Format::Interviewbit).then_some(100));
        return jumps(draft, value, Some(kind));
    }
    // More words are harmless where both kinds have the same, as in `ladder_data` and `snake_data`.
    // `ladders_removed` is not in play, and a flat `ladderFrom` or `snake_positions` may have only one end.
    let more = other_words(name);
    let is_alike = |other: &Field<'_, '_>| other_words(other.name) == more;
    let is_clear = match is_flat(value) {
        true => more.is_empty() && !has_word(name, &["positions", "locations"]),
        false => {
            more.is_empty() || all.len() == 2 && all.iter().all(is_alike) && !names_lengths(name)
        }
    };
    if is_clear { jumps(draft, value, kind) } else { Err(list.is_unused()) }
}

/// Adds the jumps of the only list, whose name says nothing.
fn by_shape(
    draft: &mut Draft,
    list: Field<'_, '_>,
    chosen: Option<Format>,
    has_n: bool,
) -> Result<()> {
    let (name, value) = (list.name, list.value);
    let items = value.list().unwrap_or_default();
    let rows = || items.iter().filter_map(Value::texts);
    let is_small = |cell: &str| cell.parse().is_ok_and(|cell: i64| cell <= 4);
    let is_tiny = items.len() == 2 && rows().count() == 2 && rows().flatten().all(is_small);
    let is_square = rows().next().is_some_and(|row| row.len() != 2 && row.len() == items.len());
    let doubt = |doubt| Err(ReadError::doubt(value.line, doubt, "choose with --input-format"));
    draft.format = match chosen {
        Some(format @ (Format::Array | Format::Leetcode)) => format,
        Some(Format::Pairs | Format::Dictionary) => Format::Pairs,
        _ if items.iter().any(|item| item.text() == Some("-1")) => Format::Array,
        _ if is_flat(value) && has_n && name.eq_ignore_ascii_case("arr") => Format::Gfg,
        _ if is_flat(value) => return doubt("a flat list with no -1 could be an array or pairs"),
        _ if is_square || rows().any(|row| row.contains(&"-1")) => Format::Leetcode,
        _ if is_tiny && name.eq_ignore_ascii_case("board") => Format::Leetcode,
        _ if is_tiny => return doubt("this could be leetcode's 2 x 2 matrix or two pairs"),
        _ => Format::Pairs,
    };
    match draft.format {
        Format::Array => grids::array(draft, &numbers(value)?, value.line),
        Format::Leetcode => {
            let rows = items.iter().map(numbers).collect::<Result<Vec<_>>>()?;
            grids::matrix(draft, &rows, &Vec::from_iter(items.iter().map(|row| row.line)))
        }
        format => {
            draft.cells = (format == Format::Gfg).then_some(OLD_GFG_CELLS);
            jumps(draft, value, None)
        }
    }
}

fn numbers(list: &Value<'_>) -> Result<Vec<i64>> {
    if let Some(items) = list.list() {
        return items.iter().map(Value::number).collect();
    }
    let texts = list.texts().ok_or_else(|| list.is_not("a list of numbers"))?;
    texts.iter().map(|text| whole_number(list.line, text)).collect()
}

fn jumps(draft: &mut Draft, value: &Value<'_>, kind: Option<Kind>) -> Result<()> {
    if let Shape::Call(call) = &value.shape {
        return jumps(draft, &call.1, Kind::within(call.0).or(kind));
    } else if let Some((ends, kind)) = ends_of(value, kind) {
        return match value.named().find(|(key, _)| names_a_board(key)) {
            Some((key, it)) => Err(ReadError::expected(it.line, "the jumps of one board", key)),
            None => jump(draft, ends, kind),
        };
    }
    match (value.list(), value.map()) {
        (_, Some(entries)) => entries.iter().try_for_each(|(from, to)| {
            if !from.has_number() {
                return Err(from.is_not("a cell, or the keys from and to"));
            } else if draft.format == Format::Pairs {
                draft.format = Format::Dictionary;
            }
            jump(draft, [from, to], kind)
        }),
        (Some(items), _) if is_flat(value) => items.chunks(2).try_for_each(|pair| match pair {
            [from, to] => jump(draft, [from, to], kind),
            _ => Err(pair[0].is_not("pairs of cells, with no odd one at the end")),
        }),
        (Some(items), _) => items.iter().try_for_each(|item| match item.list() {
            Some([_, _, _, ..]) if is_flat(item) => Err(item.is_not("a pair of cells")),
            _ => jumps(draft, item, kind),
        }),
        _ => Err(value.is_not("a pair of cells")),
    }
}

/// The ends of an object such as `{top: 16, bottom: 6}`, and its kind.
fn ends_of<'v>(
    value: &'v Value<'_>,
    kind: Option<Kind>,
) -> Option<([&'v Value<'v>; 2], Option<Kind>)> {
    let entries = value.map()?;
    let kind = value.get(&["type", "kind"]).and_then(Value::text).and_then(Kind::within).or(kind);
    let ends = find_ends(value.named().map(|(key, _)| key), kind)?.map(|at| &entries[at].1);
    ends.iter().all(|end| end.has_number() && end.text().is_some()).then_some((ends, kind))
}

fn jump(draft: &mut Draft, [from, to]: [&Value<'_>; 2], kind: Option<Kind>) -> Result<()> {
    draft.add(from.line, [from.number()?, to.number()?], kind)
}
