//! The formats of the DIMACS challenges: `a` lines are arcs, and `e` lines go both ways.

use super::draft::Draft;
use super::numbered::Numbered;
use super::ways::Way;
use crate::read::{ReadError, Result, is_title, whole_number};
use crate::text;

pub(super) fn recognises(text: &str) -> bool {
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let top = Vec::from_iter(lines(text).take(6).map(|(.., words)| words));
    let is_header = |words: &Vec<&str>| matches!(words[..], ["p" | "P", problem, nodes, _] if !is_number(problem) && is_number(nodes));
    let is_arc =
        |words: &Vec<&str>| matches!(words[..], ["a" | "A", from, _, _] if is_number(from));
    // A matrix has such a row too, for its node `A`, but then one for `B`.
    let are_arcs =
        |first: usize| top[first..].iter().all(|words| words[0].eq_ignore_ascii_case("a"));
    top.iter().any(is_header) || top.iter().position(is_arc).is_some_and(are_arcs)
}

/// The line and the values of each record of a `.co` or `.p2p` file, such as `v 1 20 30` for the
/// `letter` v. It is `None` if the text begins in another way.
pub(super) fn records<'a, const N: usize>(
    text: &'a str,
    letter: &'static str,
    expected: &'static str,
) -> Option<impl Iterator<Item = Result<(usize, [&'a str; N])>>> {
    let values = move |words: &[&'a str]| {
        words[1..].try_into().ok().filter(|_| words[0].eq_ignore_ascii_case(letter))
    };
    let mut lines = lines(text).peekable();
    let header = lines.next_if(|(.., words)| matches!(words[..], ["p" | "P", "aux" | "AUX", ..]));
    (header.is_some() || values(&lines.peek()?.2).is_some()).then_some(lines.map(
        move |(line, text, words)| {
            Ok((line, values(&words).ok_or_else(|| ReadError::expected(line, expected, text))?))
        },
    ))
}

/// The lines that are no comments, each with its number and its first words.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str, Vec<&str>)> {
    let lines = text::lines(text).filter(|(_, line)| !line.starts_with(['c', 'C']));
    lines.map(|(number, line)| (number, line, line.split_whitespace().take(6).collect()))
}

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let mut header = None::<(Numbered, i64)>;
    for (line, text, words) in lines(text) {
        let is_first = header.is_none() && draft.ways.is_empty();
        let (ends, way) = match words[..] {
            ["a" | "A" | "e" | "E", .., weight] if weight.contains(',') => {
                return Err(ReadError::expected(line, "a weight with no comma", weight));
            }
            ["a" | "A", from, to, _] => ([from, to], Way::One),
            ["e" | "E", from, to] | ["e" | "E", from, to, _] => ([from, to], Way::Two),
            ["p" | "P", "sp" | "SP" | "edge" | "col", nodes, arcs] if is_first => {
                header = Some((Numbered::new(line, nodes, None)?, whole_number(line, arcs)?));
                continue;
            }
            ["p" | "P", ..] if is_first => {
                return Err(ReadError::expected(line, "`p sp NODES ARCS`", text));
            }
            _ if is_first && is_title(text) => {
                draft.notes.skip(line);
                continue;
            }
            _ => return Err(ReadError::expected(line, "`a FROM TO WEIGHT`", text)),
        };
        let ([from, to], weight) = (ends.map(|end| whole_number(line, end)), words.get(3).copied());
        match &mut header {
            Some((nodes, _)) => nodes.add_arc(draft, line, [from?, to?], weight, way)?,
            None => draft.add(line, [&from?.to_string(), &to?.to_string()], weight, way)?,
        };
    }
    header.map_or(Ok(()), |(nodes, arcs)| nodes.finish(draft, Some(arcs)))
}
