//! Moving AI's scenario files.

use super::super::{Map, Square};
use crate::read::{Fault, MAX_INSTANCES, ReadError, Result, Row, Table, is_title, whole_number};
use crate::text::excerpt;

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
pub fn read_scenario(text: &str, map: &Map) -> Result<Vec<Problem>> {
    let (mut problems, mut first) = (Vec::new(), None);
    for row in Table::new(text).rows() {
        let Row { line, text, fields, .. } = row?;
        // A map's name may have spaces, so fields are counted from the end.
        let words = fields.iter().flat_map(|field| field.split([' ', '\t']));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let (name, size, ends, length) = match words[..] {
            [key, version] if key.eq_ignore_ascii_case("version") => match version.parse() {
                Ok(0.0 | 1.0) => continue,
                _ => return Err(ReadError::expected(line, "version 1", text)),
            },
            _ if problems.is_empty()
                && (is_title(text) || !words.iter().any(|it| it.parse::<f64>().is_ok())) =>
            {
                continue;
            }
            [_bucket, .., name, width, height, x0, y0, x1, y1, length] => {
                (name, Some([width, height]), [x0, y0, x1, y1], length)
            }
            [_bucket, name, x0, y0, x1, y1, length] => (name, None, [x0, y0, x1, y1], length),
            _ => return Err(ReadError::expected(line, FIELDS, text)),
        };
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let (first_name, has_size) = first.get_or_insert_with(|| (name.to_owned(), size.is_some()));
        if *has_size != size.is_some() {
            return Err(ReadError::expected(line, "as many fields as the first problem has", text));
        } else if name != first_name {
            let (name, first) = (excerpt(name), excerpt(first_name));
            let doubt =
                format!("this problem is for the map {name:?}, and those before it for {first:?}");
            return Err(ReadError::doubt(line, doubt, "give one map's at a time"));
        }
        problems.push(problem(line, name, size, ends, length, map)?);
        ReadError::check_limit(line, problems.len(), "problems", MAX_INSTANCES)?;
    }
    if problems.is_empty() { Err(Fault::Empty("problem").into()) } else { Ok(problems) }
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
    let number = |field: &str| whole_number(line, field);
    if let Some([width, height]) = size {
        let (wanted, found) = ((number(width)?, number(height)?), (map.width(), map.height()));
        if wanted != (found.0 as i64, found.1 as i64) {
            let [wanted, found] =
                [wanted, (found.0 as i64, found.1 as i64)].map(|(x, y)| format!("{x} by {y}"));
            let fault = format!("this problem is for a map of {wanted}, but the map is {found}");
            return Err(ReadError::invalid(line, fault));
        }
    }
    let [x0, y0, x1, y1] = ends.map(number);
    let (from, to) = (Square::clamped(x0?, y0?), Square::clamped(x1?, y1?));
    let length = length.parse().map_err(|_| ReadError::expected(line, "a length", length))?;
    Ok(Problem { line, map_name: map_name.to_owned(), from, to, length })
}
