//! The names of nodes, and of the columns and attributes that describe an arc.

use super::super::{Network, Node};
use crate::puzzles::brackets::words;
use crate::text::excerpt;
use std::borrow::Cow;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) const FROM: &[&str] = &["from", "source", "src", "start", "origin"];
pub(super) const TO: &[&str] = &["to", "target", "destination", "dest", "dst", "end"];
pub(super) const WEIGHT: &[&str] =
    &["weight", "cost", "distance", "dist", "length", "km", "miles", "time", "w"];

/// Whether one of the words of a column's name is among `names`.
pub(super) fn is_named(column: &str, names: &[&str]) -> bool {
    words(column).iter().any(|word| names.contains(&word.as_str()))
}

/// Whether a column numbers the rows. `node_id` and `id1` may name an arc's end instead.
pub(super) fn is_id(column: &str) -> bool {
    const IDS: [&str; 10] =
        ["id", "no", "nr", "num", "number", "index", "idx", "key", "row", "fid"];
    let mut words = words(column);
    words.retain(|word| !["edge", "arc", "link", "road", "route"].contains(&word.as_str()));
    // The last is what pandas calls an index that it has read back.
    matches!(column, "" | "#" | "Unnamed: 0")
        || IDS.contains(&words.concat().as_str()) && !column.ends_with(char::is_numeric)
}

/// One spelling for names that look exactly alike: composed accents, and plain spaces. The readers
/// spell every name this way, so do the same to a name that a user types.
pub fn normalize_name(name: &str) -> Cow<'_, str> {
    match name.is_ascii() {
        true => name.into(),
        false => name.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect(),
    }
}

/// A warning about the first two nodes that were probably meant to be one.
pub(super) fn look_alikes(network: &Network) -> Option<String> {
    let mut seen = HashMap::new();
    let mut names = (0..network.len() as u32).filter_map(|at| network.name(Node(at)));
    names.find_map(|name| {
        let folded = name.trim_end_matches('.').nfkc().filter(|c| *c != ' ');
        let other = seen.insert(String::from_iter(folded.flat_map(char::to_lowercase)), name)?;
        Some(format!(
            "warning: {:?} and {:?} are taken as two nodes",
            excerpt(other),
            excerpt(name)
        ))
    })
}
