//! The names of nodes, and of the columns and attributes that describe an arc.

use super::draft::Draft;
use crate::read::{Result, is_named, words};
use crate::text::excerpt;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) const WEIGHT: &[&str] =
    &["weight", "cost", "distance", "dist", "length", "len", "km", "miles", "time", "w"];

/// Whether it is a weight's whole name, perhaps with a unit, as `length_m` is.
pub(super) fn is_weight(name: &str) -> bool {
    const UNITS: [&str; 12] = [
        "km", "m", "mi", "miles", "meters", "metres", "s", "seconds", "min", "minutes", "h",
        "hours",
    ];
    let has_unit = |words: &[String]| matches!(words, [word, unit] if WEIGHT.contains(&&**word) && UNITS.contains(&&**unit));
    is_named(name, WEIGHT) || has_unit(&words(name))
}

/// Whether a column only tells rows apart. `node1` and `id1` may name an arc's end instead.
pub(super) fn is_id(column: &str) -> bool {
    const IDS: [&str; 10] =
        ["id", "no", "nr", "num", "number", "index", "idx", "key", "row", "fid"];
    let is_last_word = words(column).last().is_some_and(|word| IDS.contains(&word.as_str()));
    // The last is what pandas calls an index that it has read back.
    matches!(column, "" | "#" | "Unnamed: 0") || is_last_word && !column.ends_with(char::is_numeric)
}

/// Refuses `2` beside `2.0`, and warns of the first two other names that were probably meant as one.
pub(super) fn check_look_alikes(draft: &mut Draft<'_>) -> Result<()> {
    /// Beyond this many, names are made by a program.
    const MOST_TYPED: usize = 1_000_000;
    let network = &draft.network;
    let with_zeros = network.names().find_map(|name| {
        let (whole, zeros) = name.split_once('.')?;
        (zeros.bytes().all(|it| it == b'0') && whole.parse::<i64>().is_ok() && network.has(whole))
            .then_some((name, whole))
    });
    if let Some((name, whole)) = with_zeros {
        let doubt = format!("{:?} and {whole:?} could be one node or two", excerpt(name));
        return Err(draft.refusal(0, doubt, "write the numbers of nodes alike in both columns"));
    }
    let mut seen = HashMap::new();
    let typed = network.names().take(MOST_TYPED);
    let twins = typed.filter(|name| !name.bytes().all(|it| it.is_ascii_digit())).find_map(|name| {
        let folded = name.trim_end_matches('.').nfkc().filter(|c| *c != ' ');
        Some([seen.insert(String::from_iter(folded.flat_map(char::to_lowercase)), name)?, name])
    });
    if let Some([one, other]) = twins.map(|twins| twins.map(excerpt)) {
        draft.notes.warn(format!("{one:?} and {other:?} are taken as two nodes"));
    }
    Ok(())
}
