//! Matrix Market. The entry in row `i` and column `j` is an arc from `i` to `j`, counted from 1.

use super::draft::Draft;
use super::numbered::Numbered;
use super::ways::Way;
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
    let (is_array, is_symmetric) = (says("array"), says("symmetric"));
    let is_real = ["real", "integer", "double", "pattern"].into_iter().any(says);
    if banner_line > 0 && !(is_real && (is_symmetric || says("general"))) {
        return Err(ReadError::expected(
            banner_line,
            "a real matrix, general or symmetric",
            &banner,
        ));
    }
    let mut lines = text::lines(text)
        .filter(|&(number, line)| number > banner_line && !line.starts_with('%'))
        .map(|(number, line)| (number, line, Vec::from_iter(line.split_whitespace().take(4))));
    let (size_line, size, words) = lines.next().ok_or(Fault::Empty("arc"))?;
    if words.len() != if is_array { 2 } else { 3 } || words[0] != words[1] {
        return Err(ReadError::expected(size_line, "the size of a square matrix", size));
    }
    let mut nodes = Numbered::new(size_line, words[0], Some(1))?;
    let (side, width) = (
        nodes.count,
        if is_array {
            1
        } else if says("pattern") {
            2
        } else {
            3
        },
    );
    let promised = match (is_array, is_symmetric) {
        (false, _) => whole_number(size_line, words[2])?,
        (true, false) => side * side,
        (true, true) => side * (side + 1) / 2,
    };
    ReadError::check_count(size_line, promised, "entries", lines.clone().count())?;

    // An array goes column by column, and a symmetric one has only its lower triangle.
    let top = |column| if is_symmetric { column } else { 1 };
    let mut places = (1..=side).flat_map(|to| (top(to)..=side).map(move |from| [from, to]));
    let mut seen = foldhash::HashSet::default();
    for (line, text, words) in lines {
        if words.len() != width || text.contains(',') {
            return Err(ReadError::expected(
                line,
                "an entry of the kind that the banner names",
                text,
            ));
        }
        let ([from, to], weight) = match is_array.then(|| places.next()).flatten() {
            Some(_) if text.parse() == Ok(0.0) => continue,
            Some(place) => (place, Some(text)),
            None => (
                [whole_number(line, words[0])?, whole_number(line, words[1])?],
                words.get(2).copied(),
            ),
        };
        // Both arcs are in a symmetric matrix, so that no option takes either away.
        let way = if is_symmetric { Way::TwoUnlessWritten } else { Way::One };
        for ends in
            [[from, to]].into_iter().chain((is_symmetric && from != to).then_some([to, from]))
        {
            nodes.add_arc(draft, line, ends, weight, way)?;
            if !is_array && !seen.insert(ends.map(|end| end as u32)) {
                let doubt = "this entry is repeated, which could mean parallel arcs or a sum";
                return Err(ReadError::doubt(line, doubt, "keep one, or add the two up"));
            }
        }
    }
    nodes.finish(draft, None)
}
