//! Bracketed values as JSON, TOML, Python, JavaScript, Java, C++ and the judges write them.
//!
//! No one language's parser takes all of these, with their comments and stray commas.

use super::fault::{MAX_NESTING, whole_number};
use super::{Fault, Result, is_title};
use crate::text::ReadError;

pub(super) struct Value {
    pub line: usize,
    pub shape: Shape,
}

pub(super) enum Shape {
    Number(i64),
    /// Quoted, or a bare word such as `true`.
    Text(Box<str>),
    List(Box<[Value]>),
    Map(Box<[(Value, Value)]>),
}

/// What stands at the top level of a text.
pub(super) enum Item {
    Keyed(Value, Value),
    Bare(Value),
    /// A judge's `Input:`, which begins a new board.
    Break,
    Title(usize),
}

impl Value {
    /// A number, even in quotes, as JSON's keys must be.
    pub fn number(&self) -> Result<i64> {
        match &self.shape {
            Shape::Number(number) => Ok(*number),
            Shape::Text(text) => {
                whole_number(text.trim()).map_err(|fault| ReadError::at(self.line, fault))
            }
            _ => Err(self.is_not("a whole number")),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Shape::Text(text) = &self.shape { Some(text) } else { None }
    }

    pub fn list(&self) -> Option<&[Value]> {
        if let Shape::List(items) = &self.shape { Some(items) } else { None }
    }

    pub fn is_not(&self, expected: &'static str) -> ReadError<Fault> {
        let found = match &self.shape {
            Shape::Text(text) => return ReadError::at(self.line, Fault::expected(expected, text)),
            Shape::Number(number) => number.to_string(),
            Shape::List(items) => format!("a list of {}", items.len()),
            Shape::Map(_) => "a dictionary".to_owned(),
        };
        ReadError::at(self.line, Fault::Expected { expected, found })
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Item>> {
    let mut parser = Parser { rest: text, line: 1 };
    let mut items = Vec::new();
    while parser.skip_space(b",;").is_some() {
        items.extend(parser.item()?);
    }
    Ok(items)
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    fn item(&mut self) -> Result<Option<Item>> {
        let line = self.line;
        if self.rest.starts_with(['[', '{', '(']) {
            return Ok(Some(Item::Bare(self.value(0)?)));
        } else if self.eat_heading("input") {
            return Ok(Some(Item::Break));
        } else if ["output", "explanation", "constraints"].iter().any(|word| self.eat_heading(word))
        {
            self.skip_prose();
            return Ok(None);
        }

        let mut ahead = *self;
        let head = ahead.take_until(|byte| b"=:{\r\n".contains(&byte));
        let key = key_of(head).filter(|_| ahead.eat("=") || ahead.eat(":"));
        if let Some(key) = key {
            *self = ahead;
            return Ok(Some(Item::Keyed(
                Value { line, shape: Shape::Text(key.into()) },
                self.value(0)?,
            )));
        }
        let title = self.take_line();
        match is_title(title.trim_end().trim_end_matches(':')) && !title.contains(['=', '[', '{']) {
            true => Ok(Some(Item::Title(line))),
            false => Err(ReadError::at(line, Fault::expected("a key and its value", title))),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        let first = self.skip_space(b"");
        let line = self.line;
        let shape = match first {
            Some(b'[' | b'{' | b'(') if depth == MAX_NESTING => Err(Fault::TooDeep),
            Some(open @ (b'[' | b'{' | b'(')) => Ok(self.bracketed(open, depth)?),
            Some(quote @ (b'"' | b'\'')) => self.quoted(quote),
            Some(_) => self.word(),
            None => Err(Fault::Expected { expected: "a value", found: "the end".to_owned() }),
        };
        Ok(Value { line, shape: shape.map_err(|fault| ReadError::at(line, fault))? })
    }

    /// Braces hold a dictionary if their first item has a value, and otherwise a list.
    fn bracketed(&mut self, open: u8, depth: usize) -> Result<Shape> {
        let (line, close) = (
            self.line,
            if open == b'(' {
                ")"
            } else if open == b'[' {
                "]"
            } else {
                "}"
            },
        );
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        self.rest = &self.rest[1..];
        while self.skip_space(b"").is_some() {
            if self.eat(close) {
                return Ok(if entries.is_empty() {
                    Shape::List(items.into())
                } else {
                    Shape::Map(entries.into())
                });
            }
            let item = self.value(depth + 1)?;
            self.skip_space(b"");
            if open == b'{'
                && items.is_empty()
                && (self.eat(":") || self.eat("=>") || self.eat("="))
            {
                entries.push((item, self.value(depth + 1)?));
                self.skip_space(b"");
            } else if entries.is_empty() {
                // Most lists are pairs.
                items.reserve_exact(if items.is_empty() { 2 } else { 0 });
                items.push(item);
            } else {
                return Err(item.is_not("a key with a value"));
            }
            let _ = self.eat(",") || self.eat(";");
        }
        Err(ReadError::at(line, Fault::Unclosed { bracket: open.into() }))
    }

    fn quoted(&mut self, quote: u8) -> std::result::Result<Shape, Fault> {
        let (whole, mut escaped) = (self.rest, false);
        self.rest = &self.rest[1..];
        let inside = self.take_until(|byte| {
            let ends = byte == b'\n' || byte == quote && !escaped;
            escaped = quote == b'"' && byte == b'\\' && !escaped;
            ends
        });
        // Three quotes in a row open one of TOML's long strings.
        if !self.eat(&whole[..1]) || self.rest.starts_with(&whole[..1]) {
            return Err(Fault::Unclosed { bracket: quote.into() });
        } else if quote == b'\'' || !inside.contains('\\') {
            return Ok(Shape::Text(inside.into()));
        }
        let unescaped = serde_json::from_str(&whole[..inside.len() + 2]);
        unescaped.map(Shape::Text).map_err(|_| Fault::expected("JSON's escapes", inside))
    }

    fn word(&mut self) -> std::result::Result<Shape, Fault> {
        let word = self.take_until(|byte| {
            !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'+' | b'.' | b'_')
        });
        match word.as_bytes().first() {
            None => Err(Fault::expected("a value", self.take_line())),
            Some(letter) if letter.is_ascii_alphabetic() => Ok(Shape::Text(word.into())),
            Some(_) => whole_number(word).map(Shape::Number),
        }
    }

    /// Skips white space, comments and any of `also`, and returns the byte after them.
    fn skip_space(&mut self, also: &[u8]) -> Option<u8> {
        loop {
            let next = *self.rest.as_bytes().first()?;
            if next.is_ascii_whitespace() || also.contains(&next) {
                self.line +=
                    usize::from(next == b'\n' || next == b'\r' && !self.rest.starts_with("\r\n"));
                self.rest = &self.rest[1..];
            } else if next.is_ascii_digit() {
                return Some(next);
            } else if next == b'#' || self.rest.starts_with("//") || self.rest.starts_with("```") {
                self.take_line();
            } else if self.eat("/*") {
                let (comment, rest) = self.rest.split_once("*/").unwrap_or((self.rest, ""));
                (self.rest, self.line) = (rest, self.line + comment.matches('\n').count());
            } else if !self.eat("\u{a0}") {
                return Some(next);
            }
        }
    }

    /// Skips a judge's answer and explanation, up to whatever could be another board.
    fn skip_prose(&mut self) {
        self.take_line();
        while self.skip_space(b"").is_some() {
            let line = { *self }.take_line();
            let assigns = line.split_once('=').is_some_and(|(_, value)| value.contains(['[', '{']));
            if { *self }.eat_heading("input") || assigns || line.starts_with(['[', '{']) {
                return;
            }
            self.take_line();
        }
    }

    /// A word in any letter case, with a colon or at the end of its line.
    fn eat_heading(&mut self, word: &str) -> bool {
        let split = self.rest.split_at_checked(word.len());
        let Some((_, rest)) = split.filter(|(start, _)| start.eq_ignore_ascii_case(word)) else {
            return false;
        };
        let rest = rest.trim_start_matches(' ');
        let is_heading = rest.is_empty() || rest.starts_with([':', '\r', '\n']);
        if is_heading {
            self.rest = rest.strip_prefix(':').unwrap_or(rest);
        }
        is_heading
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take_line(&mut self) -> &'a str {
        self.take_until(|byte| byte == b'\n' || byte == b'\r')
    }

    /// `ends` must treat all bytes that are not ASCII alike.
    fn take_until(&mut self, ends: impl FnMut(u8) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.bytes().position(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}

/// The name in what stands before `=` or `:`, such as `const snakes`, `lad[]` or `int a[6][6]`.
fn key_of(head: &str) -> Option<&str> {
    let mut head = head.trim_end();
    while let Some((before, _)) = head.strip_suffix(']').and_then(|inside| inside.rsplit_once('['))
    {
        head = before.trim_end();
    }
    let name = head.trim_matches(['"', '\'']).rsplit([' ', '\t', '.', '>', '&', '$']).next()?;
    name.starts_with(|c: char| c.is_alphabetic() || c == '_').then_some(name)
}
