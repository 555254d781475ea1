//! What may be skipped beside a board: whatever cannot be a rule, the size or a jump.

use super::draft::Draft;
use super::names::speaks_of_jumps;
use crate::read::{Field, Notes, ReadError, Result, Value, has_word, is_number, numbers_in, words};
use crate::text::{self, excerpt};

const RULES: [&str; 7] = ["cells", "start", "finish", "faces", "dice", "chain", "cost"];

/// A name with one of these plainly has nothing to do with the answer.
#[rustfmt::skip]
const DISPLAY_WORDS: &[&str] = &[
    "ms", "fps", "delay", "speed", "time", "timeout", "duration", "interval", "sleep", "tick", "seed",
    "font", "window", "screen", "canvas", "px", "pixels", "margin", "padding", "radius", "color",
    "colour", "image", "volume",
];

/// Skips a value that is no known setting, unless it may be a rule. Whether it may be the size is
/// judged once the rest of the board is known.
pub(super) fn skip(
    draft: &mut Draft,
    name: &str,
    value: &Value<'_>,
    notes: &mut Notes,
) -> Result<()> {
    let written = format!("{name} {}", value.text().unwrap_or_default());
    // A number with no name may be part of a jump.
    let is_stray = words(name).is_empty() && numbers_in(&written).next().is_some();
    // A position of 0 is where play starts anyway.
    let is_numeric = value.has_number() && value.number() != Ok(0);
    if is_stray || is_near_a_rule(name) || is_numeric && may_be_rule(name) {
        return Err(unknown(value.line, &written));
    } else if is_numeric && !has_word(name, DISPLAY_WORDS) {
        let (name, written) = (excerpt(name), excerpt(&written));
        draft.constants.extend(numbers_in(&written).map(|it| (value.line, format!("{name} {it}"))));
    }
    notes.skip(value.line);
    Ok(())
}

/// Refuses a line that passed for a title, but reads as a rule with no `=`, as `chain true` does.
pub(super) fn check_titles(text: &str, notes: &Notes) -> Result<()> {
    let is_rule = |line: &str| match Vec::from_iter(
        line.split([' ', ':']).filter(|it| !it.is_empty()).take(3),
    )[..]
    {
        [name, value] => {
            is_near_a_rule(name) && (is_number(value) || !line.contains(char::is_uppercase))
        }
        _ => false,
    };
    match text::lines(text).find(|&(number, line)| notes.has_skipped(number) && is_rule(line)) {
        Some((number, line)) => Err(unknown(number, line)),
        None => Ok(()),
    }
}

fn unknown(line: usize, written: &str) -> ReadError {
    let doubt = format!("it is not clear what {:?} means", excerpt(written.trim()));
    ReadError::doubt(line, doubt, "remove it, and give any rule as an option")
}

/// Whether numbers under this name could change the start, the dice or the jumps.
fn may_be_rule(name: &str) -> bool {
    const WORDS: &[&str] =
        &["start", "first", "position", "pos", "dice", "die", "face", "faces", "sides", "roll"];
    let is_count = has_word(name, &["n", "no", "num", "number", "count", "total"]);
    (has_word(name, WORDS) || speaks_of_jumps(name) && !is_count) && !has_word(name, DISPLAY_WORDS)
}

/// Whether it is a rule's name, or one slip of the hand from it, as `facs` and `strat` are.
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

/// Whether a list is a few numbers, such as a colour, a window or the players' places.
pub(super) fn is_short_list(&Field { name, value, .. }: &Field<'_, '_>) -> bool {
    !name.is_empty() && !may_be_rule(name) && value.texts().is_some_and(|items| items.len() <= 4)
}

/// Whether such a list may name a cell, on a board of so many.
pub(super) fn may_have_cells(&Field { name, value, .. }: &Field<'_, '_>, cells: i128) -> bool {
    let is_cell = |text: &&str| text.parse().is_ok_and(|cell| (1..=cells).contains(&cell));
    !has_word(name, DISPLAY_WORDS) && value.texts().is_some_and(|items| items.iter().any(is_cell))
}
