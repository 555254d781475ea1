//! The single values beside a pasted board: its size, its start and its die.

use super::draft::{Boards, Draft};
use super::names::other_words;
use super::options::Format;
use super::size;
use super::skipped::skip;
use crate::read::{Field, ReadError, Result, Value, words};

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
