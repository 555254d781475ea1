//! One part of what `analyze` reports.

use crate::search::Limit;
use serde::{Serialize, Serializer};
use std::ops::Range;

/// Something that `analyze` reports.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    pub(super) key: &'static str,
    pub(super) value: Json,
    pub(super) text: String,
    pub(super) stopped: Option<Limit>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Json {
    Value(serde_json::Value),
    Numbers(Vec<Range<u64>>),
}

impl Finding {
    /// `value` goes under `key` with `--json`; otherwise `text` is printed, as it stands.
    pub fn new(
        key: &'static str,
        value: impl Into<serde_json::Value>,
        text: impl Into<String>,
    ) -> Self {
        Self { key, value: Json::Value(value.into()), text: text.into(), stopped: None }
    }

    /// One whose value lists all the numbers in these ranges, and is never held in memory.
    pub fn numbers(key: &'static str, ranges: Vec<Range<u64>>, text: impl Into<String>) -> Self {
        Self { key, value: Json::Numbers(ranges), text: text.into(), stopped: None }
    }

    /// Says which limit left it unfinished, if any did. `analyze` then exits with 3.
    #[must_use]
    pub fn stopped(self, limit: Option<Limit>) -> Self {
        Self { stopped: limit, ..self }
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Value(value) => value.serialize(serializer),
            Self::Numbers(ranges) => serializer.collect_seq(ranges.iter().cloned().flatten()),
        }
    }
}
