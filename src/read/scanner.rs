//! A place in source code, with what the parsers of literals and of DOT both need.

use super::ReadError;
use crate::text::comment;

/// The rest of a text, and the line on which it begins.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Scanner<'a> {
    /// What has not been taken.
    pub rest: &'a str,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    /// At the start of a text.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Takes so many bytes, which must end at the end of a character.
    #[inline]
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        let ends_line = |at: usize| match self.rest.as_bytes()[at..] {
            [b'\r', b'\n', ..] => false,
            [byte, ..] => byte == b'\n' || byte == b'\r',
            [] => false,
        };
        self.line += (0..bytes).filter(|&at| ends_line(at)).count();
        self.rest = rest;
        taken
    }

    /// Takes characters for as long as they are wanted.
    #[inline]
    pub fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !is_wanted(c)).unwrap_or(self.rest.len()))
    }

    /// Takes all up to the end of the line.
    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n' && c != '\r')
    }

    /// Takes `token` if it comes next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        self.rest.starts_with(token) && !self.take(token.len()).is_empty()
    }

    /// Skips white space, comments and code fences, and gives the character after them. C's
    /// `#define` is no comment.
    #[inline]
    pub fn skip_space(&mut self) -> Option<char> {
        loop {
            self.take_while(char::is_whitespace);
            match self.rest.as_bytes() {
                [b'#', ..] if self.rest.starts_with("#define ") => return Some('#'),
                _ if comment(self.rest).is_some() => self.take_line(),
                [b'/', b'*', ..] => match self.rest[2..].find("*/") {
                    Some(length) => self.take(length + 4),
                    None => return Some('/'),
                },
                _ => return self.rest.chars().next(),
            };
        }
    }

    /// The refusal of what comes next.
    pub fn is_not(&self, expected: &'static str) -> ReadError {
        let found = if self.rest.is_empty() { "the end" } else { { *self }.take_line() };
        ReadError::expected(self.line, expected, found)
    }
}
