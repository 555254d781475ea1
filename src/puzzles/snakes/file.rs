//! The board file, as `serde` reads and writes it.

use super::{Board, Finish, Rules, Scoring};
use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

pub(super) const VERSION: i64 = 1;

/// Room for all the jumps of an ordinary board, since JSON gives no count to reserve by.
const USUAL_JUMPS: usize = 32;

/// The keys of a file, with its jumps in the form `J`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BoardFile<J> {
    #[serde(deserialize_with = "not_null")]
    pub version: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(deserialize_with = "not_null")]
    pub cells: Option<i64>,
    #[serde(deserialize_with = "not_null")]
    pub start: Option<u32>,
    #[serde(deserialize_with = "in_any_case")]
    pub finish: Option<Finish>,
    #[serde(deserialize_with = "not_null")]
    pub faces: Option<u32>,
    #[serde(deserialize_with = "not_null")]
    pub dice: Option<u32>,
    #[serde(deserialize_with = "not_null")]
    pub chain: Option<bool>,
    #[serde(deserialize_with = "in_any_case")]
    pub cost: Option<Scoring>,
    pub ladders: J,
    pub snakes: J,
}

fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

fn in_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(String::deserialize(from)?.to_lowercase().into_deserializer()).map(Some)
}

impl Board {
    /// The board file as TOML, with every rule stated. [`read`](super::read) gives the board back.
    #[inline]
    pub fn to_toml(&self) -> String {
        toml::to_string(&self.to_file()).expect("TOML can hold every value of a board")
    }

    /// The board file as one line of JSON, so that many make JSON Lines.
    #[inline]
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.to_file()).expect("JSON can hold every value of a board") + "\n"
    }

    fn to_file(&self) -> BoardFile<Pairs<'_>> {
        let Rules { start, finish, faces, dice, chain, cost } = *self.rules();
        let pairs = |are_ladders| Pairs { board: self, are_ladders };
        BoardFile {
            version: Some(VERSION),
            name: self.name().map(str::to_owned),
            cells: Some(self.cells().into()),
            start: Some(start),
            finish: Some(finish),
            faces: Some(faces),
            dice: Some(dice),
            chain: Some(chain),
            cost: Some(cost),
            ladders: pairs(true),
            snakes: pairs(false),
        }
    }
}

/// A board's ladders or its snakes.
struct Pairs<'a> {
    board: &'a Board,
    are_ladders: bool,
}

impl Serialize for Pairs<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let wanted = self.board.jumps().iter().filter(|jump| jump.is_ladder() == self.are_ladders);
        to.collect_seq(wanted.map(|jump| [jump.from, jump.to]))
    }
}

/// Jumps as a list of pairs or of tables, or as a map from cell to cell.
#[derive(Default)]
pub(super) struct Jumps(pub Vec<[i64; 2]>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ends {
    #[serde(alias = "start")]
    from: i64,
    #[serde(alias = "end")]
    to: i64,
}

/// The `toml` crate would let a struct ignore the third item of a list.
struct OneJump([i64; 2]);

impl<'de> Deserialize<'de> for OneJump {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self([0; 2]))
    }
}

impl<'de> Visitor<'de> for OneJump {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a pair of cells, or a table with `from` and `to`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<Self, A::Error> {
        match [cells.next_element()?, cells.next_element()?, cells.next_element()?] {
            [Some(from), Some(to), None] => Ok(Self([from, to])),
            found => Err(de::Error::invalid_length(found.iter().flatten().count(), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Self, A::Error> {
        let Ends { from, to } = Ends::deserialize(de::value::MapAccessDeserializer::new(table))?;
        Ok(Self([from, to]))
    }
}

impl<'de> Deserialize<'de> for Jumps {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Jumps {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of jumps, or a map from cell to cell")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut jumps: A) -> Result<Self, A::Error> {
        self.0.reserve(USUAL_JUMPS);
        while let Some(OneJump(jump)) = jumps.next_element()? {
            self.0.push(jump);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut jumps: A) -> Result<Self, A::Error> {
        while let Some((from, to)) = jumps.next_entry::<String, i64>()? {
            let invalid = |_| de::Error::invalid_value(de::Unexpected::Str(&from), &"a cell");
            self.0.push([from.parse().map_err(invalid)?, to]);
        }
        Ok(self)
    }
}
