//! Adjacency lists: `A: B C`, `A: B(3), C(5)`, or `1 2,7 3,2` with a weight after each comma.

use super::draft::Draft;
use super::lists::{self, Items};
use super::ways::Way;
use crate::read::{ReadError, Result, is_number, is_title};
use crate::text;

pub(super) fn recognises(text: &str) -> bool {
    let lines = || text::lines(text).take(20).map(|(_, line)| line);
    let has_colon = |line: &str| {
        line.split_once(':').is_some_and(|(node, rest)| {
            !node.contains([',', ';', '\t', '{'])
                && (rest.is_empty() || rest.starts_with([' ', '\t']))
        })
    };
    let has_pairs = |line: &str| {
        let mut words = line.split_whitespace();
        let is_pair =
            |word: &str| word.split_once(',').is_some_and(|(a, b)| is_number(a) && is_number(b));
        words.next().is_some_and(|node| node.parse::<u64>().is_ok()) && words.all(is_pair)
    };
    // The first line may be a title.
    let data = || lines().skip(usize::from(lines().nth(1).is_some()));
    data().all(has_colon) && data().next().is_some()
        || data().all(has_pairs) && data().any(|line| line.contains(','))
}

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let has_colons = text::lines(text).take(2).last().is_some_and(|(_, line)| line.contains(':'));
    // Where commas split the neighbours, a name may have spaces.
    let mut lists = text::lines(text).filter_map(|(_, line)| line.split_once(':'));
    let has_commas =
        lists.any(|(node, rest)| node.trim().contains(' ') || rest.contains([',', ';']));
    let mut heads = Vec::new();
    for (at, (line, text)) in text::lines(text).enumerate() {
        let (node, rest) = match has_colons {
            true => text.split_once(':').unwrap_or(("", text)),
            false => text.split_once([' ', '\t']).unwrap_or((text, "")),
        };
        let is_no_list = node.is_empty() || !has_colons && !is_number(node) && !rest.contains(',');
        if at == 0 && is_no_list && is_title(text) {
            draft.notes.skip(line);
            continue;
        } else if is_no_list {
            return Err(ReadError::expected(line, "a node, a colon and its neighbours", text));
        }
        heads.push(draft.node(line, node.trim())?);
        let separates = |c: char| if has_commas { c == ',' || c == ';' } else { c.is_whitespace() };
        for neighbour in rest.split(separates).map(str::trim).filter(|word| !word.is_empty()) {
            let weighed = neighbour.trim_end_matches(')').split_once([',', '(', ':', '=']);
            let (to, weight) = weighed.map_or((neighbour, None), |(to, it)| (to.trim(), Some(it)));
            // In `A: B 3, C 5` the 3 is no part of a name.
            let ends_in_number = |name: &str| name.rsplit(' ').next().is_some_and(is_number);
            if to.is_empty()
                || weight == Some("")
                || to.contains(['[', '{'])
                || neighbour.contains('(') != neighbour.contains(')')
                || [ends_in_number, is_number].iter().any(|test| test(to) != test(node.trim()))
            {
                return Err(ReadError::expected(line, "neighbours such as `B` or `B(3)`", text));
            }
            draft.add(line, [node.trim(), to], weight, Way::One)?;
        }
    }
    let has_bare = draft.attributes.columns.is_empty();
    lists::check(draft, &heads, Items { has_bare, has_pairs: false })
}
