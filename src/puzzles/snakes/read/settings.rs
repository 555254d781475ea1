//! The single values beside a pasted board: its size, its rules, and what has nothing to do with it.

use super::draft::{Boards, Draft};
use super::names::{other_words, speaks_of_jumps};
use super::options::Format;
use super::size;
use crate::read::{Field, Notes, ReadError, Result, Value, has_word, is_number, words};
use crate::text::{self, excerpt};

const RULES: [&str; 7] = ["cells", "start", "finish", "faces", "dice", "chain", "cost"];

/// A name with one of these plainly has nothing to do with the answer.
#[rustfmt::skip]
const DISPLAY_WORDS: &[&str] = &[
    "ms", "fps", "delay", "speed", "time", "timeout", "duration", "interval", "sleep", "tick", "seed",
    "font", "window", "screen", "canvas", "px", "pixels", "margin", "padding", "radius", "color",
    "colour", "image", "volume",
];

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
    const LONGEST_SIDE: u32 = 40;
    let (mut sizes, mut sides, mut seen) = (Vec::new(), [None; 2], Vec::new());
    for &Field { name, value, holder, .. } in settings {
        let count = || u32::try_from(value.number()?).map_err(|_| value.is_not("a count"));
        // A greater width is in pixels.
        let is_side = || count().is_ok_and(|count| count <= LONGEST_SIDE);
        // It may belong to something such as a player.
        let is_ours = holder.and_then(Value::text).is_none_or(|it| other_words(it).is_empty());
        let measure = if is_ours { measure(name) } else { String::new() };
        match Vec::from_iter(measure.split(' '))[..] {
            ["version"] if value.number() == Ok(1) => {}
            ["name"] => draft.name = value.text().map(str::to_owned),
            ["start"] => draft.stated.start = Some(count()?),
            ["faces"] | ["dice" | "die", "face" | "faces" | "sides"] => {
                draft.stated.faces = Some(count()?)
            }
            ["cells" | "squares" | "tiles" | "goal"]
            | [
                "max" | "last" | "final" | "win" | "winning",
                "cell" | "square" | "tile" | "position" | "pos",
            ] => {
                sizes.push((i128::from(value.number()?), value));
            }
            ["rows"] => sides[0] = Some(value),
            ["columns" | "cols"] => sides[1] = Some(value),
            ["height"] if is_side() => sides[0] = Some(value),
            ["width"] if is_side() => sides[1] = Some(value),
            ["size" | "boardsize" | "n"] => {
                let cells = size::of_constant(draft, name, value, boards)?;
                sizes.extend(cells.map(|cells| (cells, value)));
            }
            _ => {
                skip(draft, name, value, &mut boards.notes)?;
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
            && draft.cells.is_none()
            && boards.options.cells.is_none() =>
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

/// Skips a value that is no known setting, unless it may be a rule. Whether it may be the size is
/// judged once the rest of the board is known.
fn skip(draft: &mut Draft, name: &str, value: &Value<'_>, notes: &mut Notes) -> Result<()> {
    let written = format!("{name} {}", value.text().unwrap_or_default());
    // A position of 0 is where play starts anyway.
    let is_numeric = value.has_number() && value.number() != Ok(0);
    if is_near_a_rule(name)
        || (is_numeric || name.is_empty() && written.contains(char::is_numeric))
            && may_be_rule(&written)
    {
        return Err(unknown(value.line, &written));
    } else if is_numeric && !has_word(name, DISPLAY_WORDS) {
        draft.constants.push((value.line, excerpt(&written)));
    }
    notes.skip(value.line);
    Ok(())
}

/// Refuses a line that passed for a title, but reads as a rule with no `=`, as `chain true` does.
pub(super) fn check_titles(text: &str, notes: &Notes) -> Result<()> {
    let is_rule = |line: &str| {
        line.split_once(' ').is_some_and(|(name, value)| {
            let is_value = is_number(value) || line.chars().all(|c| c.is_lowercase() || c == ' ');
            is_near_a_rule(name.trim_end_matches(':')) && is_value && !value.contains(' ')
        })
    };
    let mut skipped = text::lines(text).filter(|&(number, _)| notes.has_skipped(number));
    skipped
        .find(|(_, line)| is_rule(line))
        .map_or(Ok(()), |(number, line)| Err(unknown(number, line)))
}

fn unknown(line: usize, written: &str) -> ReadError {
    let doubt = format!("it is not clear what {:?} means", excerpt(written.trim()));
    ReadError::doubt(line, doubt, "remove it, and give any rule as an option")
}

/// Whether numbers under this name could change the start, the dice or the jumps.
pub(super) fn may_be_rule(name: &str) -> bool {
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
