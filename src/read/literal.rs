//! The one parser of pasted literals: the statements of a text, without its titles and a judge's answers.

use super::phrase::{CONSTRUCTORS, Parser, Phrase};
use super::value::{MAX_STATEMENTS, MAX_VALUES};
use super::{
    Entry, Notes, ReadError, Result, Scanner, Shape, Toml, Value, has_word, is_title, json,
};
use crate::text;
use std::borrow::Cow;

/// Whether a text is source code or JSON, and not a table. The first line that is no title decides.
pub fn has_literals(text: &str) -> bool {
    let is_row = |line: &str| line.contains([',', ';', '\t']) || !is_title(line);
    let mut lines = text::lines(text).take(20).map(|(_, line)| line);
    lines.find(|line| is_code(line) || is_row(line)).is_some_and(is_code)
}

/// It goes by a line's first mark, and what stands before and after that.
fn is_code(line: &str) -> bool {
    let Some(at) = line.find(['=', '(', '{', '[', ':']) else { return false };
    let (head, mark, rest) = (&line[..at], &line[at..=at], &line[at + 1..]);
    // Only the generics of a type may have a delimiter.
    let is_name = head.contains(char::is_alphabetic)
        && (head.contains('<') || !head.contains([',', ';', '\t', '|']));
    let is_call = || !head.ends_with(' ') && has_word(head, &CONSTRUCTORS);
    match mark {
        // `[[1, 2]]`, but not the title `(draft)`.
        "(" | "{" | "[" if head.is_empty() => {
            rest.is_empty() || !is_title(line) || rest.contains([',', '[', '{', ':', '"'])
        }
        _ if !is_name => false,
        // `a = 1`, but not the arrow `a => b` or the row `a=,b`.
        "=" => !rest.starts_with(['=', '>', ';', ',', '|', '\t']),
        // `a: int = 1`, `a: [1]`, `a := 1` and `std::map`.
        ":" => {
            rest.contains(" = ")
                || rest.trim_start().starts_with(['[', '{', '('])
                || rest.starts_with(['=', ':'])
        }
        // `a[2] = 1`.
        "[" => rest.contains('='),
        // `a.put(1, 2)` and `a{{1, 2}}`.
        _ => is_call() || mark == "{" && rest.contains([':', '{']),
    }
}

/// The literals of a text, apart for each of a judge's examples. Valid JSON is read as that, and
/// a text with a heading such as `[board]` as TOML.
///
/// ```
/// let code = "const snakes: Map<number, number> = new Map([[16, 6]]);";
/// let examples = fewest::read::literals(code, &mut Default::default())?;
/// let (name, value) = &examples[0][0];
/// assert_eq!((name.text(), value.list().unwrap().len()), (Some("snakes"), 1));
/// # Ok::<(), fewest::read::ReadError>(())
/// ```
pub fn literals<'a>(text: &'a str, notes: &mut Notes) -> Result<Vec<Vec<Entry<'a>>>> {
    let values = count_values(text);
    ReadError::check_limit(1, values, "words and brackets", MAX_VALUES)?;
    if let Some(statements) = json::statements(text) {
        return Ok(vec![statements?]);
    } else if Toml::has_heading(text) {
        return Ok(vec![Toml::literals(text)?]);
    }
    let (mut parser, mut examples) =
        (Parser { at: Scanner::new(text), values, constant: None }, Vec::new());
    // Only a line's first words can be a title. To look again would take time as its length squared.
    let (mut statements, mut begun, mut count) = (Vec::new(), 0, 0);
    while parser.at.skip_space().is_some() {
        let begins_line = std::mem::replace(&mut begun, parser.at.line) < parser.at.line;
        if parser.eat_heading("input") {
            statements.shrink_to_fit();
            examples.extend((!statements.is_empty()).then(|| std::mem::take(&mut statements)));
        } else if ["output", "explanation", "constraints"].iter().any(|it| parser.eat_heading(it)) {
            parser.skip_answer();
        } else if begins_line && let Some(line) = parser.eat_title() {
            notes.skip(line);
        } else if begins_line && let Some(list) = parser.eat_filled_list()? {
            statements.push(list);
        } else if !(parser.at.eat(",") || parser.at.eat(";")) {
            parser.statement(&mut statements)?;
            count += 1;
            ReadError::check_limit(parser.at.line, count, "statements", MAX_STATEMENTS)?;
        }
    }
    examples.extend((!statements.is_empty()).then_some(statements));
    Ok(examples)
}

/// The [`literals`] of a text that holds one thing, whatever examples it is parted into.
pub fn statements<'a>(text: &'a str, notes: &mut Notes) -> Result<Vec<Entry<'a>>> {
    let mut examples = literals(text, notes)?.into_iter();
    let mut all = examples.next().unwrap_or_default();
    all.extend(examples.flatten());
    Ok(all)
}

/// Each value is a word or opens a bracket, so they can be counted before any takes memory.
fn count_values(text: &str) -> usize {
    let (mut count, mut is_in_word) = (0, false);
    for byte in text.bytes() {
        let opens = matches!(byte, b'[' | b'{' | b'(');
        let is_letter =
            !opens && !matches!(byte, 0..=b' ' | b',' | b':'..=b'>' | b']' | b'}' | b')');
        count += usize::from(opens || is_letter && !is_in_word);
        is_in_word = is_letter;
    }
    count
}

impl<'a> Parser<'a> {
    /// `moves[2] = 15` changes a list that is known, and is otherwise the call `moves(2, 15)`.
    fn statement(&mut self, statements: &mut Vec<Entry<'a>>) -> Result<()> {
        let line = self.at.line;
        let text = |text: &'a str| Value::of_text(line, text);
        if self.at.eat("#define ") {
            let name = self.at.take_while(|c| !c.is_whitespace());
            let value = self.at.take_line().split('/').next().unwrap_or_default();
            statements.push((text(name), text(value.trim())));
            return Ok(());
        }
        let (key, value) = self.entry(0)?;
        if let Shape::Text(Cow::Borrowed(number)) = value.shape
            && value.has_number()
        {
            self.constant = key.as_ref().and_then(|key| key.name).zip(Some(number));
        }
        let statement = match key {
            Some(Phrase { name: Some(name), value: index }) => match index.list() {
                Some([index]) if value.text().is_some() && index.has_number() => {
                    if let Some(item) = item_of(statements, name, index) {
                        *item = value;
                        return Ok(());
                    }
                    let arguments =
                        Value { line, shape: Shape::List([index.clone(), value].into()) };
                    (text(""), Value { line, shape: Shape::Call(Box::new((name, arguments))) })
                }
                _ => (text(name), value),
            },
            key => (key.map_or(text(""), |key| key.value), value),
        };
        statements.push(statement);
        Ok(())
    }

    /// A list that is filled with -1, however a language says so: `[-1] * N`, `Array(30).fill(-1)`.
    /// Its line has no other number but the count, and the next line assigns to one of its items.
    fn eat_filled_list(&mut self) -> Result<Option<Entry<'a>>> {
        let (mut ahead, line) = (self.at, self.at.line);
        let code = ahead.take_line().split(['#', '/']).next().unwrap_or_default();
        let mut next = ahead;
        next.skip_space();
        let name = next.take_while(|c| c.is_alphanumeric() || c == '_');
        let is_literal = code.contains("[-1,") || code.contains("{-1,");
        let is_item = code.strip_prefix(name).is_some_and(|rest| rest.starts_with('['));
        let words = code.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
        if name.is_empty()
            || !next.eat("[")
            || is_literal
            || is_item
            || !words.clone().any(|it| it == name)
        {
            return Ok(None);
        }
        let digits = |word| self.constant.filter(|it| it.0 == word).map_or(word, |it| it.1);
        let numbers = Vec::from_iter(words.map(digits).flat_map(str::parse::<i32>).take(3));
        let ([-1, count @ (1..)] | [count @ (1..), -1]) = numbers[..] else { return Ok(None) };
        (self.at, self.values) = (ahead, self.values + count as usize);
        ReadError::check_limit(line, self.values, "values", MAX_VALUES)?;
        let shape = Shape::of_items(vec![Value::of_text(line, "-1"); count as usize]);
        Ok(Some((Value::of_text(line, name), Value { line, shape })))
    }

    /// A word in any letter case, with a colon or at the end of its line.
    fn eat_heading(&mut self, word: &str) -> bool {
        let mut ahead = self.at;
        let is_word = ahead.take_while(char::is_alphabetic).eq_ignore_ascii_case(word);
        ahead.take_while(|c| c == ' ');
        let is_heading = is_word && (ahead.eat(":") || ahead.take_line().is_empty());
        self.at = if is_heading { ahead } else { self.at };
        is_heading
    }

    /// A line of words, unless it names the literal on the next.
    fn eat_title(&mut self) -> Option<usize> {
        let mut ahead = self.at;
        let line = ahead.take_while(|c| !"\r\n=[]{}()\"".contains(c)).trim_end();
        let is_whole = ahead.take_line().is_empty() && !line.starts_with(['#', ',', ';']);
        let is_key = line.ends_with(':')
            && matches!({ ahead }.skip_space(), Some('[' | '{'))
            && !line.contains(char::is_numeric);
        let is_entry = line.trim_end_matches(':').contains(':') && line.contains(char::is_numeric);
        (is_whole && !is_key && !is_entry && is_title(line))
            .then(|| std::mem::replace(&mut self.at, ahead).line)
    }

    /// Skips a judge's answer and its explanation, up to whatever could be another example.
    fn skip_answer(&mut self) {
        self.at.take_line();
        while self.at.skip_space().is_some() && !{ *self }.eat_heading("input") {
            let line = { self.at }.take_line();
            let value = line.split_once('=').map(|(_, value)| value);
            if line.starts_with(['[', '{']) || value.is_some_and(|it| it.contains(['[', '{'])) {
                return;
            }
            self.at.take_line();
        }
    }
}

/// The item of a list that one of the latest statements has given a name.
fn item_of<'s, 'a>(
    statements: &'s mut [Entry<'a>],
    name: &str,
    index: &Value<'_>,
) -> Option<&'s mut Value<'a>> {
    let (_, list) =
        statements.iter_mut().rev().take(16).find(|(key, _)| key.text() == Some(name))?;
    let Shape::List(items) = &mut list.shape else { return None };
    items.get_mut(usize::try_from(index.number().ok()?).ok()?)
}
