//! JSON, through `serde_json`. Its raw values keep each number's digits and each value's line.

use super::value::{MAX_VALUES, Shape, Value};
use super::{MAX_NESTING, ReadError, Result, Scanner};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A text that is valid JSON, or JSON Lines, from which values are taken in their order.
#[derive(Debug, Clone)]
pub(crate) struct Json<'a> {
    pub documents: Vec<&'a RawValue>,
    /// At the value that was taken last.
    at: Scanner<'a>,
    values: usize,
}

impl<'a> Json<'a> {
    /// `None` if the text is anything but arrays and objects of JSON.
    pub fn new(text: &'a str) -> Option<Self> {
        let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        let documents = documents.map(|raw| raw.ok().filter(|it| it.get().starts_with(['[', '{'])));
        let documents = documents.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?;
        Some(Self { documents, at: Scanner::new(text), values: 0 })
    }

    /// The items of an array, as yet unread.
    pub fn items(array: &'a RawValue) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(array.get()).ok()
    }

    /// Reads a value that stands inside `depth` brackets, and after any that was read before.
    pub fn value(&mut self, raw: &'a RawValue, depth: usize) -> Result<Value<'a>> {
        let text = raw.get();
        self.at.take(text.as_ptr().addr() - self.at.rest.as_ptr().addr());
        let line = self.at.line;
        let invalid = |error| ReadError::json("JSON", &error).fault.at(line);
        self.values += 1;
        ReadError::check_limit(line, self.values, "values", MAX_VALUES)?;
        let depth = depth + usize::from(text.starts_with(['[', '{']));
        ReadError::check_limit(line, depth, "brackets inside each other", MAX_NESTING)?;

        let shape = match text.as_bytes()[0] {
            b'[' => {
                let items = Self::items(raw).unwrap_or_default().into_iter();
                Shape::List(items.map(|item| self.value(item, depth)).collect::<Result<_>>()?)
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
