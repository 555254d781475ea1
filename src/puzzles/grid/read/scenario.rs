//! Moving AI's scenario files.

use super::super::{Map, Square};
use super::fault::{Fault, Result, unexpected};
use crate::text::{ReadError, Row, Table, excerpt};

const FIELDS: &str =
    "nine fields: bucket, map, its size, start, goal and length (or seven, with no size)";

/// One line of a scenario.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// The line that it is on.
    pub line: usize,
    /// The last word of the map's name, without its folders.
    pub map_name: String,
    /// The start. One that is far off the map is moved to 65535.
    pub from: Square,
    /// The goal, likewise.
    pub to: Square,
    /// The published length.
    pub length: f64,
}

/// Reads the scenario of `map`. Its problems must all name the same map, at this one's size. The
/// older form, whose seven fields leave out the size, is read too.
#[inline]
pub fn read_scenario(text: &str, map: &Map) -> std::result::Result<Vec<Problem>, ReadError<Fault>> {
    let (mut problems, mut first) = (Vec::new(), None);
    for row in Table::new(text).rows::<Fault>() {
        let Row { line, text, fields } = row?;
        // A map's name may have spaces, so fields are counted from the end.
        let words = fields.iter().flat_map(|field| field.split([' ', '\t']));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let numeric = words.iter().filter(|word| word.parse::<f64>().is_ok()).count();
        let (name, size, ends, length) = match words[..] {
            [key, version] if key.eq_ignore_ascii_case("version") => match version.parse() {
                Ok(0.0 | 1.0) => continue,
                _ => return Err(unexpected(line, "version 1", text)),
            },
            // A title, a header or a comment.
            _ if numeric <= 1 && problems.is_empty() || text.starts_with('#') && numeric < 5 => {
                continue;
            }
            [bucket, ..] if bucket.strip_prefix('#').is_some_and(|n| n.parse::<u32>().is_ok()) => {
                continue;
            }
            [_bucket, .., name, width, height, x0, y0, x1, y1, length] => {
                (name, Some([width, height]), [x0, y0, x1, y1], length)
            }
            [_bucket, name, x0, y0, x1, y1, length] => (name, None, [x0, y0, x1, y1], length),
            _ => return Err(unexpected(line, FIELDS, text)),
        };
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let (first_name, has_size) = first.get_or_insert_with(|| (name.to_owned(), size.is_some()));
        if *has_size != size.is_some() {
            return Err(unexpected(line, "as many fields as the first problem has", text));
        } else if name != first_name {
            let (name, first) = (excerpt(name), excerpt(first_name));
            return Err(ReadError::at(line, Fault::OtherMap { name, first }));
        }
        problems.push(problem(line, name, size, ends, length, map)?);
    }
    if problems.is_empty() { Err(ReadError::whole(Fault::Empty)) } else { Ok(problems) }
}

#[inline]
fn problem(
    line: usize,
    map_name: &str,
    size: Option<[&str; 2]>,
    ends: [&str; 4],
    length: &str,
    map: &Map,
) -> Result<Problem> {
    let number =
        |field: &str| field.parse::<i64>().map_err(|_| unexpected(line, "a whole number", field));
    if let Some([width, height]) = size {
        let (wanted, found) = ((number(width)?, number(height)?), (map.width(), map.height()));
        if wanted != (found.0 as i64, found.1 as i64) {
            return Err(ReadError::at(line, Fault::OtherSize { wanted, found }));
        }
    }
    let [x0, y0, x1, y1] = ends.map(number);
    let (from, to) = (Square::clamped(x0?, y0?), Square::clamped(x1?, y1?));
    let length = length.parse().map_err(|_| unexpected(line, "a length", length))?;
    Ok(Problem { line, map_name: map_name.to_owned(), from, to, length })
}
