//! Matrix Market. The entry in row `i` and column `j` is an arc from `i` to `j`, counted from 1.

use super::draft::Draft;
use super::numbered::Numbered;
use super::way::Way;
use crate::read::{Fault, ReadError, Result, whole_number};
use crate::text;

fn banner(text: &str) -> Option<(usize, String)> {
    let lines =
        text::lines(text).take(5).filter(|(_, line)| line.starts_with('%') && line.len() < 1024);
    let mut lowered = lines.map(|(number, line)| (number, line.to_lowercase()));
    lowered.find(|(_, line)| line.trim_start_matches(['%', ' ']).starts_with("matrixmarket"))
}

pub(super) fn recognises(text: &str) -> bool {
    banner(text).is_some()
}

pub(super) fn read(text: &str, draft: &mut Draft<'_>) -> Result<()> {
    let (banner_line, banner) = banner(text).unwrap_or((0, String::new()));
    let says = |word| banner.split_whitespace().any(|other| other == word);
    let is_known = ["real", "integer", "double", "pattern"].into_iter().any(says)
        && (says("general") || says("symmetric"));
    if banner_line > 0 && !is_known {
        return Err(ReadError::expected(
            banner_line,
            "a real matrix, general or symmetric",
            &banner,
        ));
    }
    let (is_array, is_pattern, way) =
        (says("array"), says("pattern"), if says("symmetric") { Way::Mirrored } else { Way::One });
    let mut lines = text::lines(text)
        .filter(|&(number, line)| number > banner_line && !line.starts_with('%'))
        .map(|(number, line)| (number, line, Vec::from_iter(line.split_whitespace().take(4))));

    let (size_line, size, words) = lines.next().ok_or(Fault::Empty("arc"))?;
    if words.len() != if is_array { 2 } else { 3 } || words[0] != words[1] {
        return Err(ReadError::expected(size_line, "the size of a square matrix", size));
    }
    let mut nodes = Numbered::new(size_line, words[0], Some(1))?;
    if is_array {
        // An array goes column by column, and a symmetric one has only its lower triangle.
        let (count, top) = (nodes.count, |column| if way == Way::Mirrored { column } else { 1 });
        for (from, to) in (1..=count).flat_map(|to| (top(to)..=count).map(move |from| (from, to))) {
            let short =
                || ReadError::expected(size_line, "an entry for each place of this size", size);
            let (line, text, _) = lines.next().ok_or_else(short)?;
            if text.parse() != Ok(0.0) {
                draft.add(line, [&from.to_string(), &to.to_string()], Some(text), way)?;
            }
        }
        lines.next().map_or(Ok(()), |(line, text, _)| {
            Err(ReadError::expected(line, "the end of the matrix", text))
        })?;
        return nodes.finish(draft, None);
    }
    let mut places = foldhash::HashSet::default();
    for (line, text, words) in lines {
        if words.len() != if is_pattern { 2 } else { 3 } || text.contains(',') {
            return Err(ReadError::expected(line, "a row, a column and any weight", text));
        }
        let arc = nodes.add_arc(draft, line, [words[0], words[1]], words.get(2).copied(), way)?;
        let (from, to, _) = draft.network.arcs[arc];
        let place = if way == Way::Mirrored { (from.min(to), from.max(to)) } else { (from, to) };
        if !places.insert(place) {
            let doubt = "this entry is repeated, which could mean parallel arcs or a sum";
            let way_out = "add the two up, or save the arcs as a table";
            return Err(ReadError::doubt(line, doubt, way_out));
        }
    }
    ReadError::check_count(size_line, whole_number(size_line, words[2])?, "entries", places.len())?;
    nodes.finish(draft, None)
}
