//! TOML, through the `toml` crate.
//!
//! That crate takes 700 bytes for a pair of numbers. So it is given a long list a part at a time.

use super::toml_parts::{Part, parts};
use super::{Entry, Fault, LineCounter, ReadError, Result, Shape, Value, ensure_room};
use crate::text;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// A text that is to be read as TOML.
#[derive(Debug)]
pub struct Toml<'a> {
    text: &'a str,
    parts: Vec<Part<'a>>,
}

impl<'a> Toml<'a> {
    /// Sets apart all but the beginning of any long list or table under these keys.
    pub fn new(text: &'a str, keys: &[&str]) -> Self {
        Self { text, parts: parts(text, keys) }
    }

    /// Reads all that was not set apart. An error says that it is not valid `format`.
    pub fn parse<T: DeserializeOwned>(&self, format: &'static str) -> Result<T> {
        let starts = [0].into_iter().chain(self.parts.iter().map(|part| part.range.end));
        let ends = self.parts.iter().map(|part| part.range.start).chain([self.text.len()]);
        let rest = String::from_iter(starts.zip(ends).map(|(start, end)| &self.text[start..end]));
        let skip = |offset, part: &Part<'_>| {
            offset + if part.range.start <= offset { part.range.len() } else { 0 }
        };
        self.parse_piece(&rest, format, &|offset| self.parts.iter().fold(offset, skip))
    }

    /// Reads each part that was set apart, as a document with nothing else in it.
    pub fn parse_parts<T: DeserializeOwned>(
        &self,
        format: &'static str,
    ) -> impl Iterator<Item = Result<T>> {
        self.parts.iter().map(move |Part { opening, range, closing }| {
            let items = &self.text[range.clone()];
            let place = |offset: usize| range.start + offset.saturating_sub(opening.len());
            parse_numbers(opening, items).map_or_else(
                || self.parse_piece(&[opening, items, closing].concat(), format, &place),
                Ok,
            )
        })
    }

    /// `place` gives the offset in the whole text of one in the piece.
    fn parse_piece<T: DeserializeOwned>(
        &self,
        piece: &str,
        format: &'static str,
        place: &dyn Fn(usize) -> usize,
    ) -> Result<T> {
        ensure_room_to_parse(piece)?;
        toml::from_str(piece).map_err(|error| malformed(self.text, format, &error, place))
    }

    /// Whether a line is a heading such as `[board]` or `[[edges]]`, which no other language has.
    pub(super) fn has_heading(text: &str) -> bool {
        let is_heading = |line: &str| {
            let name = line.trim_start_matches('[').trim_end_matches(']');
            name.len() + 2 <= line.len()
                && name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        text.contains('=') && text::lines(text).take(1000).any(|(_, line)| is_heading(line))
    }

    pub(super) fn literals(text: &str) -> Result<Vec<Entry<'static>>> {
        ensure_room_to_parse(text)?;
        let table =
            DeTable::parse(text).map_err(|error| malformed(text, "TOML", &error, &|it| it))?;
        let line_starts = LineStarts(text.match_indices('\n').map(|(at, _)| at + 1).collect());
        Ok(line_starts.entries(table.get_ref()))
    }
}

/// Lists of plain whole numbers mean the same in JSON, whose crate reads them several times as fast.
fn parse_numbers<T: DeserializeOwned>(opening: &str, items: &str) -> Option<T> {
    let key = opening.strip_suffix('[')?.trim_matches([' ', '\t', '=', '"', '\'']);
    items.bytes().all(|byte| byte.is_ascii_digit() || b"[], \r\n".contains(&byte)).then_some(())?;
    serde_json::from_str(&format!(
        "{{\"{key}\": [{}]}}",
        items.trim_end().strip_suffix(',').filter(|it| it.ends_with(']')).unwrap_or(items)
    ))
    .ok()
}

/// The sizes are generous, since the `toml` crate's lists may just have doubled.
fn ensure_room_to_parse(text: &str) -> Result<()> {
    const SURELY_SMALL: usize = 1 << 17;
    let bytes = |kind| match kind {
        TokenKind::LeftSquareBracket => 800,
        TokenKind::LeftCurlyBracket | TokenKind::Dot => 1400,
        TokenKind::Whitespace | TokenKind::Newline => 80,
        _ => 200,
    };
    match text.len() {
        0..SURELY_SMALL => Ok(()),
        _ => ensure_room(
            1,
            toml_parser::Source::new(text).lex().map(|token| bytes(token.kind())).sum(),
        ),
    }
}

fn malformed(
    text: &str,
    format: &'static str,
    error: &toml::de::Error,
    place: &dyn Fn(usize) -> usize,
) -> ReadError {
    let line = LineCounter::new(text).at(error.span().map_or(0, |span| place(span.start)));
    Fault::Syntax { format, cause: text::clip(error.message().trim(), 200) }.at(line)
}

/// Tables are not visited in the order of the text, so a `LineCounter` would pass over it many times.
struct LineStarts(Vec<usize>);

impl LineStarts {
    fn at<T>(&self, spanned: &Spanned<T>, shape: Shape<'static>) -> Value<'static> {
        Value { line: 1 + self.0.partition_point(|&start| start <= spanned.span().start), shape }
    }

    fn entries(&self, table: &DeTable<'_>) -> Vec<Entry<'static>> {
        let mut as_written = Vec::from_iter(table);
        as_written.sort_by_key(|(key, _)| key.span().start);
        let text = |key: &str| Shape::Text(key.to_owned().into());
        as_written
            .iter()
            .map(|(key, it)| (self.at(key, text(key.get_ref())), self.value(it)))
            .collect()
    }

    fn value(&self, value: &Spanned<DeValue<'_>>) -> Value<'static> {
        let text = |shown: &dyn ToString| Shape::Text(shown.to_string().into());
        let shape = match value.get_ref() {
            DeValue::Array(items) => Shape::List(items.iter().map(|it| self.value(it)).collect()),
            DeValue::Table(table) => Shape::Map(self.entries(table).into()),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| text(number), |number| text(&number)),
            DeValue::String(string) => text(string),
            DeValue::Float(number) => text(number),
            DeValue::Boolean(truth) => text(truth),
            DeValue::Datetime(moment) => text(moment),
        };
        self.at(value, shape)
    }
}
