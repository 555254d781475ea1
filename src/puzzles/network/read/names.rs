//! The names of nodes, and of the columns and attributes that describe an arc.

use super::super::{Network, Node};
use super::way::Way;
use crate::read::{Notes, ReadError, Result, words};
use crate::text::excerpt;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) const WEIGHT: &[&str] =
    &["weight", "cost", "distance", "dist", "length", "len", "km", "miles", "time", "w"];

/// Whether a column only tells rows apart. `node1` and `id1` may name an arc's end instead.
pub(super) fn is_id(column: &str) -> bool {
    const IDS: [&str; 10] =
        ["id", "no", "nr", "num", "number", "index", "idx", "key", "row", "fid"];
    let is_last_word = words(column).last().is_some_and(|word| IDS.contains(&word.as_str()));
    // The last is what pandas calls an index that it has read back.
    matches!(column, "" | "#" | "Unnamed: 0") || is_last_word && !column.ends_with(char::is_numeric)
}

/// A column or a key that says which ways an arc goes.
#[derive(Clone, Copy)]
pub(super) enum WayField {
    /// Such as Gephi's `Type`, which may have other things in it.
    Words,
    /// Such as `oneway`, with the way that yes stands for.
    YesOrNo(Way),
}

impl WayField {
    pub fn named(name: &str) -> Option<Self> {
        match words(name).concat().trim_start_matches("is") {
            "type" | "direction" | "dir" | "edgetype" => Some(Self::Words),
            "oneway" | "directed" => Some(Self::YesOrNo(Way::One)),
            "twoway" | "bothways" | "undirected" | "bidirectional" => Some(Self::YesOrNo(Way::Two)),
            _ => None,
        }
    }

    pub fn read(self, line: usize, text: &str) -> Result<Option<Way>> {
        Ok(Some(match (self, text.to_lowercase().replace(['-', ' ', '_'], "").as_str()) {
            (_, "directed" | "oneway") => Way::One,
            (_, "undirected" | "twoway" | "both" | "bidirectional" | "mutual") => Way::Two,
            (_, "backward" | "backwards" | "reverse" | "reversed") => {
                return Err(ReadError::expected(
                    line,
                    "an arc that is written the way it goes",
                    text,
                ));
            }
            (Self::Words, _) => return Ok(None),
            (_, "") => Way::Unstated,
            (Self::YesOrNo(way), "true" | "yes" | "y" | "1") if text != "-1" => way,
            (Self::YesOrNo(way), "false" | "no" | "n" | "0") => Way::two_if(way == Way::One),
            _ => return Err(ReadError::expected(line, "yes or no for the direction", text)),
        }))
    }
}

/// Refuses `2` beside `2.0`, and warns of the first two other names that were probably meant as one.
pub(super) fn check_look_alikes(network: &Network, line: usize, notes: &mut Notes) -> Result<()> {
    /// Beyond this many, names are made by a program.
    const MOST_TYPED: usize = 1_000_000;
    let names = || (0..network.len() as u32).filter_map(|at| network.name(Node(at)));
    let with_zeros = names().find_map(|name| {
        let (whole, zeros) = name.split_once('.')?;
        (zeros.bytes().all(|it| it == b'0') && whole.parse::<i64>().is_ok() && network.has(whole))
            .then_some((name, whole))
    });
    if let Some((name, whole)) = with_zeros {
        let doubt = format!("{:?} and {whole:?} could be one node or two", excerpt(name));
        return Err(ReadError::doubt(
            line,
            doubt,
            "write the numbers of nodes alike in both columns",
        ));
    }
    let mut seen = HashMap::new();
    let twins = names().take(MOST_TYPED).find_map(|name| {
        let folded = name.trim_end_matches('.').nfkc().filter(|c| *c != ' ');
        Some([seen.insert(String::from_iter(folded.flat_map(char::to_lowercase)), name)?, name])
    });
    if let Some([one, other]) = twins.map(|twins| twins.map(excerpt)) {
        notes.warn(format!("{one:?} and {other:?} are taken as two nodes"));
    }
    Ok(())
}
