//! A literal: a word, a string, a list or a dictionary, with its line.

use super::{ReadError, Result, find_name, whole_number};
use std::borrow::Cow;

/// They take 32 bytes each.
pub(super) const MAX_VALUES: usize = 40_000_000;

/// They take 64 bytes each, in a list that doubles.
pub(super) const MAX_STATEMENTS: usize = 8_000_000;

/// A literal of any language.
#[derive(Debug, Clone)]
pub struct Value<'a> {
    /// The line on which it begins.
    pub line: usize,
    /// What it is.
    pub shape: Shape<'a>,
}

/// The kinds of [`Value`].
#[derive(Debug, Clone)]
pub enum Shape<'a> {
    /// A number, a name such as `true`, or a string without its quotes. A number stays text, so
    /// that it loses no digit.
    Text(Cow<'a, str>),
    /// Values in any kind of brackets.
    List(Box<[Value<'a>]>),
    /// A long row of a matrix in JSON, as its numbers are written. Only [`Value::texts`] splits it,
    /// since values would take 16 times the room.
    Row(&'a str),
    /// Keys with their values. No key comes twice.
    Map(Box<[Entry<'a>]>),
    /// A constructor's name and what it is given, as in `Snake(16, 6)` or `new Map([..])`.
    Call(Box<(&'a str, Value<'a>)>),
}

impl<'a> Shape<'a> {
    /// A dictionary, unless a key comes twice. Empty brackets are a list, whatever their kind.
    pub(super) fn of_entries(entries: Vec<Entry<'a>>) -> Result<Self> {
        let mut seen = foldhash::HashSet::default();
        let mut keys = entries.iter().filter_map(|(key, _)| Some((key.line, key.text()?)));
        if let Some((line, key)) = keys.find(|(_, key)| !seen.insert(*key)) {
            return Err(ReadError::repeated(line, key));
        }
        Ok(if entries.is_empty() { Self::List([].into()) } else { Self::Map(boxed(entries)) })
    }

    pub(super) fn of_items(items: Vec<Value<'a>>) -> Self {
        Self::List(boxed(items))
    }
}

/// A short list is copied. Shrinking it in place would leave a gap too small for the next to use,
/// and millions of those take more memory than the values do.
fn boxed<T>(mut items: Vec<T>) -> Box<[T]> {
    if items.len() < 16 { items.drain(..).collect() } else { items.into() }
}

impl<'a> Value<'a> {
    pub(super) fn of_text(line: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { line, shape: Shape::Text(text.into()) }
    }

    /// It, without any constructors round it.
    fn plain(&self) -> &Self {
        if let Shape::Call(call) = &self.shape { call.1.plain() } else { self }
    }

    /// Its text, unless it is in brackets. Python's `float("inf")` counts as text.
    pub fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Text(text) => Some(text),
            Shape::Call(call) if call.0 == "float" => call.1.list()?.first()?.text(),
            _ => None,
        }
    }

    /// Its items, if it is a list.
    pub fn list(&self) -> Option<&[Self]> {
        if let Shape::List(items) = &self.plain().shape { Some(items) } else { None }
    }

    /// Its items, if it is a list with no brackets inside.
    pub fn texts(&self) -> Option<Vec<&str>> {
        match self.shape {
            Shape::Row(numbers) => Some(numbers.split(',').map(str::trim_ascii).collect()),
            _ => self.list()?.iter().map(Self::text).collect(),
        }
    }

    /// Whether it is brackets with nothing in them.
    pub fn is_empty(&self) -> bool {
        self.list().is_some_and(<[_]>::is_empty)
    }

    /// Its entries with the text of their keys, or none if it is no dictionary.
    pub fn named(&self) -> impl Iterator<Item = (&str, &Self)> + Clone {
        let entries = self.map().unwrap_or_default().iter();
        entries.map(|(key, value)| (key.text().unwrap_or_default(), value))
    }

    /// Its entries, if it is a dictionary.
    pub fn map(&self) -> Option<&[Entry<'a>]> {
        if let Shape::Map(entries) = &self.plain().shape { Some(entries) } else { None }
    }

    /// The value of the one key that [has](super::is_named) one of `names`.
    pub fn get(&self, names: &[&str]) -> Option<&Self> {
        Some(&self.map()?[find_name(self.named().map(|(key, _)| key), names)?].1)
    }

    /// A whole number, even in quotes, as JSON's keys must be.
    pub fn number(&self) -> Result<i64> {
        whole_number(self.line, self.text().ok_or_else(|| self.is_not("a whole number"))?.trim())
    }

    /// Whether it is a number, or has one anywhere inside it.
    pub fn has_number(&self) -> bool {
        match &self.shape {
            Shape::Text(text) => {
                text.trim_start_matches(['-', '+', ' ', '\r', '\n']).starts_with(char::is_numeric)
            }
            Shape::Row(_) => true,
            Shape::List(items) => items.iter().any(Self::has_number),
            Shape::Map(entries) => {
                entries.iter().any(|(key, it)| key.has_number() || it.has_number())
            }
            Shape::Call(call) => call.1.has_number(),
        }
    }

    /// The refusal of this value, for not being what was expected.
    pub fn is_not(&self, expected: &'static str) -> ReadError {
        let found = match (self.text(), self.list()) {
            (Some(text), _) => text.to_owned(),
            (_, Some(items)) => format!("a list of {}", items.len()),
            _ if self.map().is_some() => "a dictionary".to_owned(),
            _ => "a long list".to_owned(),
        };
        ReadError::expected(self.line, expected, &found)
    }
}

/// A key and its value. A statement with no name has an empty key.
pub type Entry<'a> = (Value<'a>, Value<'a>);
