//! JSON, through `serde_json`. Its raw values keep each number's digits and each value's line.

use super::value::{Entry, MAX_STATEMENTS, Shape, Value};
use super::{Fault, LineCounter, MAX_NESTING, ReadError, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A statement for each document, or `None` if the text is anything but arrays and objects of JSON.
pub(super) fn statements(text: &str) -> Option<Result<Vec<Entry<'_>>>> {
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let documents = documents.map(|raw| raw.ok().filter(|it| it.get().starts_with(['[', '{'])));
    let documents = documents.take(MAX_STATEMENTS + 1).collect::<Option<Vec<_>>>()?;
    let mut json = Json { lines: LineCounter::new(text) };
    if documents.len() > MAX_STATEMENTS {
        let line = json.lines.of(documents[MAX_STATEMENTS].get());
        return Some(Err(Fault::TooMany { what: "statements", limit: MAX_STATEMENTS }.at(line)));
    }
    let statement = |raw| json.value(raw, 0).map(|it| (Value::of_text(it.line, ""), it));
    (!documents.is_empty()).then(|| documents.into_iter().map(statement).collect())
}

struct Json<'a> {
    lines: LineCounter<'a>,
}

impl<'a> Json<'a> {
    /// Reads a value that stands inside `depth` brackets.
    fn value(&mut self, raw: &'a RawValue, depth: usize) -> Result<Value<'a>> {
        let text = raw.get();
        let line = self.lines.of(text);
        let invalid = |error| ReadError::json("JSON", &error).fault.at(line);
        let depth = depth + usize::from(text.starts_with(['[', '{']));
        ReadError::check_limit(line, depth, "brackets inside each other", MAX_NESTING)?;

        let shape = match text.as_bytes()[0] {
            b'[' => {
                let items = Vec::<&RawValue>::deserialize(raw).map_err(invalid)?.into_iter();
                let item = |item| self.long_row(item).map_or_else(|| self.value(item, depth), Ok);
                Shape::of_items(items.map(item).collect::<Result<_>>()?)
            }
            b'{' => {
                let entries = raw.deserialize_map(Entries).map_err(invalid)?.into_iter();
                let entries =
                    entries.map(|(key, it)| Ok((self.value(key, depth)?, self.value(it, depth)?)));
                Shape::of_entries(entries.collect::<Result<_>>()?)?
            }
            b'"' if text.contains('\\') => {
                Shape::Text(Cow::Owned(serde_json::from_str(text).map_err(invalid)?))
            }
            _ => Shape::Text(text.trim_matches('"').into()),
        };
        Ok(Value { line, shape })
    }

    fn long_row(&mut self, item: &'a RawValue) -> Option<Value<'a>> {
        const LENGTHS: std::ops::Range<usize> = 100..100_000;
        let inside = item.get().strip_prefix('[')?.strip_suffix(']')?;
        let is_flat = !inside.bytes().any(|byte| b"[{\"".contains(&byte));
        (is_flat && LENGTHS.contains(&inside.bytes().filter(|&byte| byte == b',').count()))
            .then(|| Value { line: self.lines.of(inside), shape: Shape::Row(inside) })
    }
}

/// An object's entries as they are written, where a map would keep only the last of a repeated key.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
