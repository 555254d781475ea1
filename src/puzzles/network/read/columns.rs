//! What each column of a table of arcs is for.

use super::names::is_weight;
use super::options::ReadOptions;
use super::ways::WayField;
use super::weights::no_such_column;
use crate::read::{FROM, ReadError, Result, Row, TO, are_reversed};

/// The columns that a header or the user names as the ends.
pub(super) fn named_ends(header: &Row<'_>, options: &ReadOptions) -> Option<[usize; 2]> {
    let named = header.find(FROM).zip(header.find(TO)).map(<[_; 2]>::from);
    let Some([from, to]) = &options.ends else {
        // A sentence such as `From Ely to York` is no header.
        let is_delimited = header.text.contains([',', ';', '\t', '|']);
        return named.filter(|&[from, to]| from.abs_diff(to) == 1 || is_delimited);
    };
    let mut chosen = [from, to].into_iter().chain(&options.weight);
    let is_header = named.is_some() || chosen.clone().any(|it| column(None, it).is_none());
    (is_header && chosen.all(|name| column(Some(header), name).is_some())).then_some(())?;
    Some([column(Some(header), from)?, column(Some(header), to)?])
}

/// The ends that no header has named. Under one in other words, they are the only two columns of
/// words, or of numbers. A weight, a direction and pandas' index, which has no name, do not count.
pub(super) fn unnamed_ends(
    header: Option<&Row<'_>>,
    top: &[Row<'_>],
    numeric: &[usize],
    options: &ReadOptions,
) -> Result<[usize; 2]> {
    if let Some(names) = &options.ends {
        let is_missing = |name: &&String| top.iter().all(|row| column(Some(row), name).is_none());
        let missing = names.iter().chain(&options.weight).find(is_missing).unwrap_or(&names[0]);
        let ends = column(None, &names[0]).zip(column(None, &names[1])).map(<[_; 2]>::from);
        return ends.ok_or_else(|| no_such_column(top.first().map_or(1, |row| row.line), missing));
    }
    let Some(header) = header else { return Ok([0, 1]) };
    let is_free = |&at: &usize| {
        let name = header.field(at);
        !name.is_empty() && !is_weight(name) && WayField::named(name).is_none()
    };
    let (numbers, words): (Vec<_>, Vec<_>) =
        (0..header.fields.len()).filter(is_free).partition(|at| numeric.contains(at));
    match (&words[..], &numbers[..]) {
        (&[from, to], [] | [_]) | ([], &[from, to])
            if !are_reversed(header.field(from), header.field(to)) =>
        {
            Ok([from, to])
        }
        _ => Err(header.is_not("columns named from and to").advising("choose them with --columns")),
    }
}

/// The place and the name of each column that is no end.
pub(super) fn others(
    header: Option<&Row<'_>>,
    ends: [usize; 2],
    options: &ReadOptions,
) -> Result<Vec<(usize, String)>> {
    let chosen = options.weight.as_deref().and_then(|name| column(None, name));
    let numbered = |at: usize| (at, format!("column {}", at + 1));
    let Some(header) = header else { return Ok(Vec::from_iter(chosen.map(numbered))) };
    let mut seen = foldhash::HashSet::from_iter(ends.map(|at| header.field(at)));
    let places = (0..header.fields.len()).filter(|at| !ends.contains(at));
    let named = |at: usize| match header.field(at) {
        // pandas leaves only the first column, its index, without a name.
        name if name.is_empty() && at > 0 || Some(at) == chosen => Ok(numbered(at)),
        name if !seen.insert(name) => Err(ReadError::repeated(header.line, name)),
        name => Ok((at, name.to_owned())),
    };
    places.map(named).collect()
}

/// The column with this number from 1, or this name in the header.
pub(super) fn column(header: Option<&Row<'_>>, name: &str) -> Option<usize> {
    match name.parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => header?.fields.iter().position(|it| it.to_lowercase() == name.to_lowercase()),
    }
}
