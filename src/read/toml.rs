//! TOML, through the `toml` crate.
//!
//! That crate takes 700 bytes for a pair of numbers. So its lexer first takes out the long lists of
//! pairs, and it is shown `[]` in their place.

use super::{Entry, Fault, LineCounter, ReadError, Result, Shape, Value, ensure_room};
use crate::text;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::{Token, TokenKind};

/// What the `toml` crate takes for each token, and besides for each array and each table.
const TOKEN_BYTES: usize = 60;
const ARRAY_BYTES: usize = 360;
const TABLE_BYTES: usize = 1100;

/// A key at the top of a document, with its list of pairs.
pub type PairList<'a> = (&'a str, Vec<[i64; 2]>);

/// A text that is to be read as TOML.
#[derive(Debug)]
pub struct Toml<'a> {
    /// The text, with only the line ends of the `pair_lists`.
    outline: String,
    /// The lists of pairs of plain whole numbers at the top of the document, which
    /// [`parse`](Self::parse) takes for empty.
    pub pair_lists: Vec<PairList<'a>>,
}

impl<'a> Toml<'a> {
    /// Takes out the lists of pairs under these keys.
    pub fn new(text: &'a str, keys: &[&str]) -> Result<Self> {
        let (mut toml, mut copied) = (Self { outline: String::new(), pair_lists: Vec::new() }, 0);
        let source = toml_parser::Source::new(text);
        let mut tokens = source.lex().filter(|token| token.kind() != TokenKind::Whitespace);
        let (mut bytes, mut is_at_top, mut statement) = (0, true, Vec::<Token>::new());
        while let Some(token) = tokens.next() {
            bytes += TOKEN_BYTES;
            let key = statement.first().map(|&key| spelling(text, key));
            match (token.kind(), statement.len(), key.filter(|key| keys.contains(key))) {
                (TokenKind::Newline, ..) => statement.clear(),
                (TokenKind::LeftSquareBracket, 2, Some(key)) if is_at_top => {
                    let start = token.span().start();
                    if let Some((pairs, length)) = pair_list(&text[start..]) {
                        let line_ends = "\n".repeat(text[start..][..length].matches('\n').count());
                        toml.outline.extend([&text[copied..start], "[", &line_ends, "]"]);
                        toml.pair_lists.push((key, pairs));
                        copied = start + length;
                        tokens.find(|token| token.span().end() >= copied);
                    }
                    statement.push(token);
                }
                (kind, length, _) => {
                    let is_heading = kind == TokenKind::LeftSquareBracket && length == 0;
                    bytes += match kind {
                        TokenKind::Dot | TokenKind::LeftCurlyBracket => TABLE_BYTES,
                        TokenKind::LeftSquareBracket if is_heading => TABLE_BYTES,
                        TokenKind::LeftSquareBracket if key != Some("[") || length > 1 => {
                            ARRAY_BYTES
                        }
                        _ => 0,
                    };
                    is_at_top &= !is_heading && kind != TokenKind::LeftCurlyBracket;
                    statement.extend((length < 3).then_some(token));
                }
            }
        }
        ensure_room(1, bytes)?;
        toml.outline += &text[copied..];
        Ok(toml)
    }

    /// Reads it into a type. An error says that it is not valid `format`.
    pub fn parse<T: DeserializeOwned>(&self, format: &'static str) -> Result<T> {
        toml::from_str(&self.outline).map_err(|error| malformed(&self.outline, format, &error))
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
        let outline = Toml::new(text, &[])?.outline;
        let table = DeTable::parse(&outline).map_err(|error| malformed(text, "TOML", &error))?;
        let line_starts = LineStarts(text.match_indices('\n').map(|(at, _)| at + 1).collect());
        Ok(line_starts.entries(table.get_ref()))
    }
}

fn spelling(text: &str, token: Token) -> &str {
    &text[token.span().start()..token.span().end()]
}

/// The list with which `text` begins, and its length, if it has only pairs of plain whole numbers.
fn pair_list(text: &str) -> Option<(Vec<[i64; 2]>, usize)> {
    use TokenKind::{Comma, Comment, LeftSquareBracket, Newline, RightSquareBracket, Whitespace};
    let source = toml_parser::Source::new(text);
    let mut tokens = source.lex().filter(|it| !matches!(it.kind(), Whitespace | Newline | Comment));
    let number = |token: Token| {
        let digits = spelling(text, token);
        digits.parse().ok().filter(|_| digits.starts_with(|c| ('1'..='9').contains(&c)))
    };
    let mut pairs = Vec::new();
    tokens.next();
    let last = loop {
        let opening = tokens.next()?;
        if opening.kind() != LeftSquareBracket {
            break opening;
        }
        let [from, comma, to, closing, after] = [(); 5].map(|()| tokens.next());
        (comma?.kind() == Comma && closing?.kind() == RightSquareBracket).then_some(())?;
        pairs.push([number(from?)?, number(to?)?]);
        if after?.kind() != Comma {
            break after?;
        }
    };
    (last.kind() == RightSquareBracket).then(|| (pairs, last.span().end()))
}

fn malformed(text: &str, format: &'static str, error: &toml::de::Error) -> ReadError {
    let line = LineCounter::new(text).at(error.span().map_or(0, |span| span.start));
    Fault::Syntax { format, cause: text::clip(error.message().trim(), 200) }.at(line)
}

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
