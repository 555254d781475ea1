//! The grammar of a pasted literal.
//!
//! It knows no language. An *entry* is a value, or a key, a mark such as `=` and a value. Each of
//! those is a *phrase*: some words, such as a type or a constructor, round at most one literal.

use super::numbers::is_grouped;
use super::{MAX_NESTING, ReadError, Result, Scanner, Shape, Value, has_word};
use std::borrow::Cow;

/// A function that has none of these words in its name may compute anything, as `range` and `zip` do.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: [&str; 21] = [
    "new", "map", "hashmap", "dict", "list", "array", "vec", "vector", "pair", "tuple", "entry",
    "set", "frozenset", "freeze", "float", "put", "add", "push", "append", "insert", "emplace",
];

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    pub at: Scanner<'a>,
    /// How many the text has, with those that it repeats.
    pub values: usize,
    /// The latest name that was given a number, and the number.
    pub constant: Option<(&'a str, &'a str)>,
}

pub(super) struct Phrase<'a> {
    pub value: Value<'a>,
    /// Its last word, such as `lad` in `int lad[]`.
    pub name: Option<&'a str>,
}

impl<'a> Parser<'a> {
    /// What stands between a key and the last mark, as in `snakes: Map<..> = ..`, is a type.
    pub fn entry(&mut self, depth: usize) -> Result<(Option<Phrase<'a>>, Value<'a>)> {
        let first = self.phrase(depth)?;
        if !self.eat_mark() {
            return Ok((None, first.value));
        }
        let mut value = self.phrase(depth)?.value;
        if depth == 0 && self.at.rest.starts_with('=') && self.eat_mark() {
            value = self.phrase(depth)?.value;
        }
        Ok((Some(first), value))
    }

    fn phrase(&mut self, depth: usize) -> Result<Phrase<'a>> {
        self.at.skip_space();
        let (start, mut end) = (self.at, self.at);
        let (mut name, mut literal) = (None, None::<Value<'a>>);
        let since_start = |at: Scanner<'a>| start.rest[..start.rest.len() - at.rest.len()].trim();
        while let Some(next) = self.at.skip_space() {
            let is_complete = literal.as_ref().is_some_and(|it| !may_be_type(it, name.is_some()));
            // A phrase ends with its line, but for a brace that opens under `new int[]`.
            let awaits_brace = name.is_some() && literal.is_some() && !is_complete;
            let is_on_new_line = self.at.line > end.line && !(awaits_brace && next == '{');
            if is_on_new_line || self.is_at_end_of_phrase(next, &start) {
                break;
            }
            let before = self.at;
            match (next, name, &literal) {
                ('[' | '{' | '(', ..) if !is_complete => {
                    literal = Some(self.brackets(name.map(|_| since_start(before)), depth)?);
                }
                ('"' | '\'', None, None) => literal = Some(self.quoted(next)?),
                ('<', Some(_), _) => self.skip_generics(),
                _ if self.at.eat("as const") || self.at.eat(".freeze") => {}
                _ => match self.word() {
                    word if !is_complete && !word.is_empty() => name = Some(word),
                    _ => return Err(before.is_not("a comma, or a value")),
                },
            }
            end = self.at;
        }
        let words = Value::of_text(start.line, in_decimal(since_start(end)));
        let value = literal.or(name.map(|_| words)).ok_or_else(|| start.is_not("a value"))?;
        // Go puts the type last.
        let declared =
            start.rest.strip_prefix("var ").and_then(|rest| rest.split([' ', ':', '=']).next());
        Ok(Phrase { value, name: declared.or(name) })
    }

    fn is_at_end_of_phrase(&self, next: char, start: &Scanner<'a>) -> bool {
        let has_begun = self.at.rest.len() < start.rest.len();
        matches!(next, ',' | ';' | ')' | ']' | '}') || has_begun && { *self }.eat_mark()
    }

    fn eat_mark(&mut self) -> bool {
        let is_kotlins = self.at.rest.starts_with("to ") && !self.at.rest.starts_with("to =");
        let marks = [":=", "=>", "->", "=", ":"];
        !self.at.rest.starts_with("::")
            && (marks.iter().any(|mark| self.at.eat(mark)) || is_kotlins && self.at.eat("to"))
    }

    /// `std::map`, `self.snakes` and `this->ladders` are one word each.
    fn word(&mut self) -> &'a str {
        let (rest, mut length) = (self.at.rest, 0);
        while let Some(next) = rest[length..].chars().next() {
            length += match rest.as_bytes()[length..] {
                [b':', b':', ..] => 2,
                [b'-', b'>', b'a'..=b'z', ..] => 2,
                [b'-', b'>', ..] | [b'/', b'/' | b'*', ..] => break,
                _ if next.is_whitespace() || "[]{}()\"',;:=<#".contains(next) => break,
                _ => next.len_utf8(),
            };
        }
        self.at.take(length)
    }

    fn skip_generics(&mut self) {
        let mut depth = 0;
        self.at.take_while(|c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            depth > 0 && !"={\n".contains(c)
        });
        self.at.eat(">");
    }

    /// A list, or a dictionary if its entries have keys. `label` is the words before it.
    fn brackets(&mut self, label: Option<&'a str>, depth: usize) -> Result<Value<'a>> {
        let (opening, line) = (self.at, self.at.line);
        ReadError::check_limit(line, depth + 1, "brackets inside each other", MAX_NESTING)?;
        let close = match self.at.take(1) {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let (mut items, mut entries) = (self.spaced_numbers(close), Vec::new());
        while self.at.skip_space().is_some() && !self.at.rest.starts_with([')', ']', '}']) {
            let is_quoted = self.at.rest.starts_with(['"', '\'']);
            match self.entry(depth + 1)? {
                (None, item) if !is_quoted && item.text().is_some_and(has_number_among_more) => {
                    return Err(item.is_not("one number or one name between commas"));
                }
                (None, item) if entries.is_empty() => items.push(item),
                (Some(Phrase { name: Some("dtype"), .. }), _) if close == ")" => {}
                // C# and Lua write `[5] = 34`.
                (Some(Phrase { value: key, .. }), item) if items.is_empty() => match key.list() {
                    Some([index]) => entries.push((index.clone(), item)),
                    _ => entries.push((key, item)),
                },
                (_, item) => return Err(item.is_not("a key for every value or for none")),
            }
            // After a number a semicolon may mean a repeat or a new row, but not in the type `[u8; 9]`.
            let follows_number =
                items.last().is_none_or(|it| it.text().is_some() && it.has_number());
            if !(self.at.eat(",") || !follows_number && self.at.eat(";")) && { *self }.eat_mark() {
                return Err(self.at.is_not("a comma"));
            }
        }
        if !self.at.eat(close) {
            return Err(opening.is_not("a bracket that closes this one"));
        }
        let shape =
            if items.is_empty() { Shape::of_entries(entries)? } else { Shape::of_items(items) };
        labelled(label, Value { line, shape }, close == ")")
    }

    /// The items of a list that has only numbers and no commas, as numpy prints it. Semicolons part
    /// the rows of a matrix.
    fn spaced_numbers(&mut self, close: &str) -> Vec<Value<'a>> {
        let (mut ahead, line) = (self.at, self.at.line);
        let inside = ahead
            .take_while(|c| c.is_ascii_alphanumeric() || c.is_whitespace() || ".+-;".contains(c));
        let least = if inside.contains(';') { 2 } else { 1 };
        let is_row = |row: &str| {
            let mut words = row.split_whitespace();
            words.clone().nth(least - 1).is_some() && words.all(|word| word.parse::<f64>().is_ok())
        };
        if !ahead.rest.starts_with(close) || !inside.split(';').all(is_row) {
            return Vec::new();
        }
        self.at = ahead;
        let numbers =
            |row: &'a str| row.split_whitespace().map(|it| Value::of_text(line, it)).collect();
        match inside.contains(';') {
            true => inside
                .split(';')
                .map(|row| Value { line, shape: Shape::of_items(numbers(row)) })
                .collect(),
            false => numbers(inside),
        }
    }

    /// Double quotes have JSON's escapes.
    fn quoted(&mut self, quote: char) -> Result<Value<'a>> {
        let (start, mut is_escaped) = (self.at, false);
        if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|it| self.at.eat(it)) {
            let length =
                self.at.rest.find(triple).ok_or_else(|| start.is_not("a closed string"))?;
            return Ok(Value::of_text(start.line, &self.at.take(length + 3)[..length]));
        }
        self.at.take(1);
        let inside = self.at.take_while(|c| {
            let ends = c == '\n' || c == quote && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            !ends
        });
        let text = match self.at.eat(&start.rest[..1]) {
            false => None,
            true if !inside.contains('\\') => Some(Cow::from(inside)),
            true if quote == '\'' => Some(inside.replace("\\'", "'").into()),
            true => {
                serde_json::from_str::<String>(&start.rest[..inside.len() + 2]).ok().map(Cow::from)
            }
        };
        let text =
            text.ok_or_else(|| start.is_not("a string that is closed, with JSON's escapes"))?;
        Ok(Value::of_text(start.line, text))
    }
}

/// Empty brackets, and after a word those with one item, may be part of a type, as in `int a[5]`.
fn may_be_type(literal: &Value<'_>, follows_word: bool) -> bool {
    literal.list().is_some_and(|items| items.is_empty() || follows_word && items.len() == 1)
}

/// Such as `2 3`, which has lost its comma, or the sum `2+1`.
fn has_number_among_more(words: &str) -> bool {
    let mut parts = words.split([' ', '\t', '+', '*', '/']);
    parts.clone().nth(1).is_some()
        && words.parse::<f64>().is_err()
        && parts.any(|part| part.starts_with(|it: char| it.is_ascii_digit()))
}

/// The plain digits of `1_000` or `0x10`. Other words, such as the name `1_2`, stay as they are.
fn in_decimal(word: &str) -> Cow<'_, str> {
    if !word.starts_with(|it: char| it.is_ascii_digit()) || !word.contains(['_', 'x']) {
        return word.into();
    }
    match word.strip_prefix("0x").map(|hex| u64::from_str_radix(hex, 16)) {
        Some(Ok(number)) => number.to_string().into(),
        _ if is_grouped(word, '_') => word.replace('_', "").into(),
        _ => word.into(),
    }
}

/// `Map([..])` is the list inside it.
fn labelled<'a>(label: Option<&'a str>, mut value: Value<'a>, is_call: bool) -> Result<Value<'a>> {
    let Some(label) = label else { return Ok(value) };
    let is_class = label.starts_with(char::is_uppercase) && !label.contains('.');
    if is_call && !is_class && !has_word(label, &CONSTRUCTORS) {
        return Err(ReadError::expected(value.line, "a literal, not a call", label));
    } else if let Shape::List(items) = &mut value.shape
        && is_call
        && matches!(&items[..], [only] if only.text().is_none())
    {
        value = std::mem::take(items).into_vec().remove(0);
    }
    Ok(Value { line: value.line, shape: Shape::Call(Box::new((label, value))) })
}
