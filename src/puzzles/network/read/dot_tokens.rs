//! The words and marks of DOT.

use crate::read::Scanner;
use std::borrow::Cow;

pub(super) type Id<'a> = Cow<'a, str>;

/// It always stands after any space and comments.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub Scanner<'a>);

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self(Scanner::new(text));
        tokens.0.skip_space();
        tokens
    }

    /// Takes all up to the first brace, and says whether the graph is strict, and whether directed.
    pub fn opening(&mut self) -> Option<(bool, bool)> {
        let (is_strict, is_directed) = (self.eat_keyword("strict"), self.eat_keyword("digraph"));
        (is_directed || self.eat_keyword("graph")).then(|| self.id())?;
        self.eat("{").then_some((is_strict, is_directed))
    }

    pub fn eat(&mut self, mark: &str) -> bool {
        self.0.eat(mark).then(|| self.0.skip_space()).is_some()
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        let Some((word, rest)) = self.0.rest.split_at_checked(keyword.len()) else { return false };
        word.eq_ignore_ascii_case(keyword) && !rest.starts_with(is_letter) && self.eat(word)
    }

    /// A name, a numeral, HTML, or strings joined by `+`. Nothing is taken if none comes next.
    pub fn id(&mut self) -> Option<Id<'a>> {
        let (mut ahead, rest) = (*self, self.0.rest);
        let id = match rest.chars().next()? {
            '"' => {
                let mut id = ahead.quoted()?;
                while ahead.eat("+") {
                    id.to_mut().push_str(&ahead.quoted()?);
                }
                id
            }
            '<' => {
                let mut depth = 0;
                let html = ahead.0.take_while(|c| {
                    depth += i32::from(c == '<') - i32::from(c == '>');
                    depth > 0
                });
                ahead.0.eat(">").then(|| html[1..].into())?
            }
            '-' | '.' | '0'..='9' => {
                let sign = usize::from(ahead.0.eat("-"));
                let digits = ahead.0.take_while(|c| c.is_ascii_digit() || c == '.');
                // Graphviz would split `1a` in two, and warn that it is a mistake.
                let is_numeral = !digits.is_empty() && !ahead.0.rest.starts_with(is_letter);
                is_numeral.then(|| rest[..sign + digits.len()].into())?
            }
            first => is_letter(first).then(|| ahead.0.take_while(is_letter).into())?,
        };
        ahead.0.skip_space();
        *self = ahead;
        Some(id)
    }

    /// The only escapes are of a quote and of the end of a line.
    fn quoted(&mut self) -> Option<Id<'a>> {
        let mut is_escaped = false;
        self.0.eat("\"").then_some(())?;
        let inside = self.0.take_while(|c| {
            let ends = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            !ends
        });
        let unescaped = || {
            let plain =
                |part: &str| part.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "");
            Vec::from_iter(inside.split("\\\\").map(plain)).join("\\\\").into()
        };
        self.eat("\"").then(|| if inside.contains('\\') { unescaped() } else { inside.into() })
    }
}
