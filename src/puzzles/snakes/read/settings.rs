//! The single values beside a pasted board: its size, its rules, and what has nothing to do with it.

use super::super::{Finish, Scoring};
use super::draft::{Boards, Draft};
use super::names::{other_words, speaks_of_jumps};
use super::options::Format;
use crate::read::{Field, ReadError, Result, Value, has_word, words};
use crate::text::excerpt;
use std::fmt::Display;

/// The board of GeeksforGeeks' older form.
pub(super) const OLD_GFG_CELLS: i128 = 30;

const RULES: [&str; 7] = ["cells", "start", "finish", "faces", "dice", "chain", "cost"];

/// A number with one of these in its name may bear on the answer. Any other plainly does not.
#[rustfmt::skip]
const BOARD_WORDS: &[&str] = &[
    "size", "boardsize", "cell", "cells", "square", "squares", "tile", "tiles", "fields", "spaces",
    "board", "grid", "row", "rows", "cols", "columns", "width", "height", "side", "sides", "dim",
    "dimension", "start", "first", "last", "end", "goal", "finish", "target", "win", "winning",
    "position", "pos", "dice", "die", "face", "faces", "roll",
];

/// So may one whose name has nothing but these, as `MAX` has and `MAX_PLAYERS` has not.
const VAGUE_WORDS: &[&str] =
    &["max", "total", "count", "num", "number", "limit", "length", "len", "val", "value"];

/// The words of a name that say what it measures: `cells` for `NUM_CELLS`.
fn measure(name: &str) -> String {
    const FILLERS: [&str; 14] = [
        "self", "this", "board", "grid", "game", "num", "number", "no", "of", "total", "count",
        "default", "k", "n",
    ];
    let all = words(name);
    let kept =
        Vec::from_iter(all.iter().map(String::as_str).filter(|word| !FILLERS.contains(word)));
    if kept.is_empty() { all.join(" ") } else { kept.join(" ") }
}

pub(super) fn apply(
    draft: &mut Draft,
    settings: &[Field<'_, '_>],
    boards: &mut Boards<'_>,
) -> Result<()> {
    let (mut sizes, mut sides, mut seen) = (Vec::new(), [None; 2], Vec::new());
    for &Field { name, value, holder, .. } in settings {
        let count = || u32::try_from(value.number()?).map_err(|_| value.is_not("a count"));
        // It may belong to something such as a player.
        let is_ours = holder.and_then(Value::text).is_none_or(|it| other_words(it).is_empty());
        let measure = if is_ours { measure(name) } else { String::new() };
        match Vec::from_iter(measure.split(' '))[..] {
            ["version"] if value.number() == Ok(1) => {}
            ["name"] => draft.name = value.text().map(str::to_owned),
            ["start"] => draft.stated.start = Some(count()?),
            ["faces"] | ["dice" | "die", "faces" | "sides"] => draft.stated.faces = Some(count()?),
            // `dice = 6` is more likely to count the faces.
            ["dice"] if count()? < 4 => draft.stated.dice = Some(count()?),
            ["finish"] if !value.has_number() => {
                draft.stated.finish = Some(*one_of(value, Finish::ALL)?)
            }
            ["chain"] => draft.stated.chain = Some(one_of(value, [true, false])?),
            ["cost"] => draft.stated.cost = Some(*one_of(value, Scoring::ALL)?),
            ["cells" | "squares" | "tiles" | "goal"]
            | [
                "max" | "last" | "final" | "win" | "winning",
                "cell" | "square" | "tile" | "position" | "pos",
            ] => {
                sizes.push((i128::from(value.number()?), value));
            }
            ["rows"] => sides[0] = Some(value),
            ["columns" | "cols"] => sides[1] = Some(value),
            ["size" | "boardsize" | "n"] => {
                let cells = size(draft, name, value, boards.options.format)?;
                sizes.extend(cells.map(|cells| (cells, value)));
                if let Some(cells) = cells.filter(|_| !draft.format.is_judges()) {
                    boards.notes.assume(format!("{} means {cells} cells (--cells)", excerpt(name)));
                }
            }
            _ if value.has_number() && may_matter(name) || is_near_a_rule(name) => {
                let written = format!("{name} {}", value.text().unwrap_or_default());
                let doubt = format!("it is not clear what {:?} means", excerpt(written.trim()));
                return Err(ReadError::doubt(
                    value.line,
                    doubt,
                    "remove it, and use an option such as --cells",
                ));
            }
            _ => {
                boards.notes.skip(value.line);
                continue;
            }
        }
        if seen.contains(&measure) {
            return Err(ReadError::repeated(value.line, name));
        }
        seen.push(measure);
    }
    match sides {
        [Some(rows), Some(columns)] => {
            sizes.push((i128::from(rows.number()?) * i128::from(columns.number()?), columns));
        }
        [Some(side), None] | [None, Some(side)] => return Err(side.is_not("both rows and columns")),
        [None, None] => {}
    }
    match sizes.into_iter().find(|&(cells, _)| *draft.cells.get_or_insert(cells) != cells) {
        Some((_, value)) => Err(value.is_not("a size that agrees with the rest of the board")),
        None if draft.format == Format::Gfg
            && draft.cells.or(boards.options.cells.map(i128::from)).is_none() =>
        {
            Err(ReadError::doubt(
                draft.line,
                "`n`, the side of the board, is missing",
                "give --cells",
            ))
        }
        None => Ok(()),
    }
}

/// Whether one slip of the hand could have made it of a rule's name, as with `facs` and `strat`.
fn is_near_a_rule(name: &str) -> bool {
    let shortened = |word: &str| {
        let without = |skipped| {
            word.chars().enumerate().filter(|it| it.0 != skipped).map(|it| it.1).collect()
        };
        Vec::<String>::from_iter((0..=word.len()).map(without))
    };
    let is_near = |rule: &&str| {
        let of_name = shortened(&name.to_lowercase());
        shortened(rule).iter().any(|it| of_name.contains(it))
    };
    RULES.iter().filter(|rule| rule.len().abs_diff(name.len()) <= 1).any(is_near)
}

fn may_matter(name: &str) -> bool {
    let is_count = has_word(name, &["n", "no", "num", "number", "count", "total"]);
    let is_vague =
        words(name).iter().all(|word| word.len() == 1 || VAGUE_WORDS.contains(&word.as_str()));
    is_vague || has_word(name, BOARD_WORDS) || speaks_of_jumps(name) && !is_count
}

/// The cells that `n` or `BOARD_SIZE` gives: its square if the jumps need that. GeeksforGeeks' `n`
/// is the side, or in its older form the count of jumps.
fn size(
    draft: &mut Draft,
    name: &str,
    value: &Value<'_>,
    chosen: Option<Format>,
) -> Result<Option<i128>> {
    let number = i128::from(value.number()?);
    let (square, is_n) = (number * number.abs(), name.eq_ignore_ascii_case("n"));
    let reach = draft.cells.unwrap_or_else(|| draft.farthest_cell().into());
    if is_n && draft.format == Format::Gfg && draft.cells.is_some() {
        return ReadError::check_count(value.line, value.number()?, "jumps", draft.jumps.len())
            .map(|()| None);
    } else if is_n && [Some(draft.format), chosen].contains(&Some(Format::Gfg)) {
        draft.format = Format::Gfg;
        return Ok(Some(square));
    } else if is_n && draft.cells.is_none() && reach > number {
        let doubt = "`n` could be the board's side or a count of jumps";
        return Err(ReadError::doubt(
            value.line,
            doubt,
            "write `cells`, or give --input-format gfg",
        ));
    }
    Ok(Some(if (number + 1..=square).contains(&reach) { square } else { number }))
}

fn one_of<T: Display>(value: &Value<'_>, choices: impl IntoIterator<Item = T>) -> Result<T> {
    let is_it = |choice: &T| {
        value.text().is_some_and(|text| text.eq_ignore_ascii_case(&choice.to_string()))
    };
    choices.into_iter().find(is_it).ok_or_else(|| value.is_not("one of the values of that rule"))
}
