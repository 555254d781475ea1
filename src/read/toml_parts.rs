//! Where the long lists of a TOML document can be cut, so that each part is a document of its own.

use TokenKind::{LeftCurlyBracket, LeftSquareBracket, RightCurlyBracket, RightSquareBracket};
use std::ops::Range;
use toml_parser::lexer::TokenKind::{self, Comma, Newline};

/// A list that is shorter than this is never cut.
const PART_BYTES: usize = 1 << 13;

/// Some items of a list, with what must stand round them, such as `ladders = [` and `]`.
#[derive(Debug)]
pub(super) struct Part<'a> {
    pub opening: &'a str,
    pub range: Range<usize>,
    pub closing: &'a str,
}

/// How the list that is being passed is written.
#[derive(Clone, Copy, PartialEq)]
enum List<'a> {
    /// In brackets or braces after its key, which are given.
    Inline(&'a str, &'a str),
    /// A line to an entry, under this heading.
    Section(&'a str),
    /// Each item under a heading such as `[[ladders]]`.
    Tables,
}

impl<'a> List<'a> {
    fn under(heading: &'a str) -> Self {
        if heading.starts_with("[[") { Self::Tables } else { Self::Section(heading) }
    }
}

/// The parts, in order, of the lists under these keys at the top of a document.
pub(super) fn parts<'a>(text: &'a str, keys: &[&str]) -> Vec<Part<'a>> {
    let key_in = |words: &str| {
        let name = words.trim_matches([' ', '\t', '[', '"', '\'']);
        keys.iter().position(|key| *key == name)
    };
    // The first table of each key stays, so that the crate sees a key that is given twice.
    let mut has_table = vec![false; keys.len()];
    let mut cuts = Cuts { parts: Vec::new(), last: 0, is_open: false };
    let (mut list, mut depth, mut statement, mut is_at_top) = (None, 0_usize, 0, true);
    for token in toml_parser::Source::new(text).lex() {
        let (kind, start, end) = (token.kind(), token.span().start(), token.span().end());
        let before = || text[statement..start].trim_end();
        let follows_key = || before().strip_suffix('=').and_then(key_in).is_some();
        match (kind, depth, list) {
            // A heading.
            (LeftSquareBracket, 0, _) if before().is_empty() => {
                let line = text[start..].split_inclusive('\n').next().unwrap_or_default();
                let key = key_in(line.split(']').next().unwrap_or_default());
                let next = key.map(|_| List::under(line));
                let is_repeat = key.is_some_and(|key| std::mem::replace(&mut has_table[key], true));
                match is_repeat && [list, next] == [Some(List::Tables); 2] {
                    true => cuts.offer(start, "", ""),
                    false => cuts.close(start),
                }
                (list, is_at_top) = (next, false);
            }
            (LeftSquareBracket | LeftCurlyBracket, 0, _) if is_at_top && follows_key() => {
                cuts.close(start);
                let closing = if kind == LeftSquareBracket { "]" } else { "}" };
                list = Some(List::Inline(&text[statement..end], closing));
            }
            (Comma, 1, Some(List::Inline(opening, closing))) => cuts.offer(end, opening, closing),
            (RightSquareBracket | RightCurlyBracket, 1, Some(List::Inline(..))) => {
                cuts.close(start);
                list = None;
            }
            (Newline, 0, Some(List::Section(heading))) => cuts.offer(end, heading, ""),
            _ => {}
        }
        match kind {
            LeftSquareBracket | LeftCurlyBracket => depth += 1,
            RightSquareBracket | RightCurlyBracket => depth = depth.saturating_sub(1),
            Newline if depth == 0 => statement = end,
            _ => {}
        }
    }
    // A bracket that is never closed is blamed rightly only if what follows it is in sight.
    if depth > 0 && cuts.is_open {
        cuts.parts.pop();
    } else {
        cuts.close(text.len());
    }
    cuts.parts
}

struct Cuts<'a> {
    parts: Vec<Part<'a>>,
    /// Where the latest part or list began.
    last: usize,
    /// Whether the latest part has yet to end.
    is_open: bool,
}

impl<'a> Cuts<'a> {
    /// Begins a part here, unless the last cut is near.
    fn offer(&mut self, at: usize, opening: &'a str, closing: &'a str) {
        if at - self.last >= PART_BYTES + opening.len() {
            self.close(at);
            self.parts.push(Part { opening, range: at..at, closing });
            self.is_open = true;
        }
    }

    fn close(&mut self, at: usize) {
        self.last = at;
        if let Some(part) = self.parts.last_mut().filter(|_| self.is_open) {
            (part.range.end, self.is_open) = (at, false);
        }
    }
}
