//! Which ways an arc goes, and the fields that say so.

use super::options::ReadOptions;
use crate::read::{ReadError, Result, words};
use crate::text::excerpt;

/// What a text says of one arc.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Two,
    /// Both ways, but the way back may be written too, as with DOT's `dir=none`.
    TwoUnlessWritten,
    /// Two arcs that are stored as one, as in a symmetric matrix. No option takes either away.
    Mirrored,
    Unstated,
}

impl Way {
    pub fn two_if(is_two_way: bool) -> Self {
        if is_two_way { Self::Two } else { Self::One }
    }
}

/// Whether the top of a text speaks of two-way arcs, be it in a title, a remark or a constructor.
pub(super) fn mentions_two_ways(text: &str) -> bool {
    const LETTERS_SEARCHED: usize = 10_000;
    let top = text.chars().take(LETTERS_SEARCHED).filter(|c| !" -_".contains(*c));
    let top = String::from_iter(top).to_lowercase();
    ["undirected", "twoway", "bothways", "bothdirections", "bidirectional"]
        .iter()
        .any(|it| top.contains(it))
}

/// A column or a key that may say which ways an arc goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WayField {
    /// Gephi's `Type` does, but a column of that name may be about anything else.
    Type,
    Direction,
    /// Such as `oneway`, with the way that yes stands for.
    YesOrNo(Way),
}

impl WayField {
    pub fn named(name: &str) -> Option<Self> {
        match words(name).concat().trim_start_matches("is") {
            "type" | "edgetype" => Some(Self::Type),
            "direction" | "dir" => Some(Self::Direction),
            "oneway" | "directed" => Some(Self::YesOrNo(Way::One)),
            "twoway" | "bothways" | "undirected" | "bidirectional" | "symmetric" => {
                Some(Self::YesOrNo(Way::Two))
            }
            _ => None,
        }
    }
}

/// Reads such fields. A value that it does not know is a fault, but for a `type` that never has one
/// that it does.
#[derive(Default)]
pub(super) struct WayReader {
    has_known_type: bool,
    unknown_type: Option<ReadError>,
    unknown: Option<ReadError>,
}

impl WayReader {
    pub fn read(&mut self, field: WayField, line: usize, text: &str) -> Result<Option<Way>> {
        let way = match (field, text.to_lowercase().replace(['-', ' ', '_'], "").as_str()) {
            (_, "directed" | "oneway" | "forward" | ">" | "→") => Way::One,
            (_, "undirected" | "twoway" | "both" | "bidirectional" | "mutual" | "<>" | "↔") => {
                Way::Two
            }
            (_, "backward" | "backwards" | "reverse" | "reversed" | "<" | "←") => {
                return Err(ReadError::expected(
                    line,
                    "an arc that is written the way it goes",
                    text,
                ));
            }
            (WayField::YesOrNo(_), "") => Way::Unstated,
            (WayField::YesOrNo(way), "true" | "yes" | "y" | "1") if text != "-1" => way,
            (WayField::YesOrNo(way), "false" | "no" | "n" | "0") => Way::two_if(way == Way::One),
            (WayField::YesOrNo(_), _) => {
                return Err(ReadError::expected(line, "yes or no for the direction", text));
            }
            _ if text.is_empty() => return Ok(None),
            _ => {
                let first = if field == WayField::Type {
                    &mut self.unknown_type
                } else {
                    &mut self.unknown
                };
                first.get_or_insert_with(|| {
                    let doubt = format!("it is not clear which ways {:?} goes", excerpt(text));
                    ReadError::doubt(
                        line,
                        doubt,
                        "write one-way or two-way, or add --directed or --undirected",
                    )
                });
                return Ok(None);
            }
        };
        self.has_known_type |= field == WayField::Type;
        Ok(Some(way))
    }

    pub fn finish(&self, options: &ReadOptions) -> Result<()> {
        let of_type = self.unknown_type.as_ref().filter(|_| self.has_known_type);
        let unknown = self.unknown.as_ref().or(of_type).filter(|_| options.is_directed.is_none());
        unknown.cloned().map_or(Ok(()), Err)
    }
}
