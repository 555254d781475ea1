//! Moving AI's map and scenario files.

use super::{Map, MapError, Square};
use crate::text::{self, ReadError, excerpt};

/// Why a text is not a map or a scenario.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Map(#[from] MapError),

    #[error("there is nothing to read here")]
    Empty,

    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: &'static str, found: String },

    #[error("the header promises a {side} of {promised}, but it is {found}")]
    Side { side: &'static str, promised: usize, found: usize },

    #[error("this problem is for a map of {} by {}, but the map is {} by {}", wanted.0, wanted.1, found.0, found.1)]
    OtherSize { wanted: (i64, i64), found: (usize, usize) },

    #[error(
        "this problem is for the map {name:?}, and those before it for {first:?}; give one map's at a time"
    )]
    OtherMap { name: String, first: String },
}

type Result<T> = std::result::Result<T, ReadError<Fault>>;

fn unexpected(line: usize, expected: &'static str, found: &str) -> ReadError<Fault> {
    ReadError::at(line, Fault::Expected { expected, found: excerpt(found) })
}

/// Reads a map: `type octile`, `height H`, `width W`, `map`, and its rows. The header may be left
/// out, or have a title above it.
///
/// ```
/// let map = fewest::puzzles::grid::read_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...")?;
/// assert_eq!((map.width(), map.height()), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_map(text: &str) -> std::result::Result<Map, ReadError<Fault>> {
    let mut lines = text::lines(text);
    let header_lines =
        lines.clone().take(10).position(|(_, line)| line.eq_ignore_ascii_case("map"));
    let mut sides = [("width", None), ("height", None)];
    for (number, line) in lines.by_ref().take(header_lines.map_or(0, |last| last + 1)) {
        let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        if let Some((_, side)) = sides.iter_mut().find(|(name, _)| key.eq_ignore_ascii_case(name)) {
            let length = value
                .trim()
                .parse()
                .map_err(|_| unexpected(number, "a number of squares", value))?;
            *side = Some((number, length));
        } else if key.eq_ignore_ascii_case("type") && !value.trim().eq_ignore_ascii_case("octile") {
            return Err(unexpected(number, "the type octile", value));
        }
    }

    // `#` is a wall to many people, so a row that begins with one must not pass for a comment.
    let is_row = |line: &str| {
        line.len() > 1 && line.starts_with('#') && line.bytes().all(|b| b"#.@".contains(&b))
    };
    if let Some((number, row)) = (1..).zip(text.lines()).find(|(_, line)| is_row(line.trim())) {
        return Err(unexpected(number, "@ for a wall", row));
    }
    let (numbers, rows): (Vec<usize>, Vec<&str>) = lines.take(Map::MAX_SIDE + 1).unzip();
    let map = Map::new(&rows).map_err(|error| match error {
        _ if rows.is_empty() => ReadError::whole(Fault::Empty),
        MapError::Ragged { y, .. } | MapError::Letter { y, .. } => ReadError::at(numbers[y], error),
        MapError::Size { .. } => ReadError::at(numbers[0], error),
    })?;
    for ((side, stated), found) in sides.into_iter().zip([map.width(), map.height()]) {
        if let Some((line, promised)) = stated.filter(|&(_, promised)| promised != found) {
            return Err(ReadError::at(line, Fault::Side { side, promised, found }));
        }
    }
    Ok(map)
}

/// One line of a scenario.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// The line that it is on.
    pub line: usize,
    /// The start. One that is far off the map is moved to 65535.
    pub from: Square,
    /// The goal, likewise.
    pub to: Square,
    /// The published length.
    pub length: f64,
}

/// Reads the scenario of `map`. Its problems must all name the same map, at this one's size.
pub fn read_scenario(text: &str, map: &Map) -> std::result::Result<Vec<Problem>, ReadError<Fault>> {
    let (mut problems, mut first_name) = (Vec::new(), None);
    for (line, text) in text::lines(text) {
        let fields = Vec::from_iter(
            text.split([' ', '\t', ',', ';'])
                .map(|f| f.trim_matches('"'))
                .filter(|f| !f.is_empty()),
        );
        let numeric = fields.iter().filter(|field| field.parse::<f64>().is_ok()).count();
        match fields[..] {
            [] => {}
            [key, version] if key.eq_ignore_ascii_case("version") => {
                if version.parse() != Ok(1.0) {
                    return Err(unexpected(line, "version 1", text));
                }
            }
            // A title, or a header.
            _ if problems.is_empty() && numeric <= 1 => {}
            // A map's name may have spaces.
            [_bucket, .., name, width, height, x0, y0, x1, y1, length] => {
                let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
                let first = *first_name.get_or_insert(name);
                if name != first {
                    return Err(ReadError::at(
                        line,
                        Fault::OtherMap { name: excerpt(name), first: excerpt(first) },
                    ));
                }
                problems.push(problem(line, [width, height, x0, y0, x1, y1], length, map)?);
            }
            _ => {
                return Err(unexpected(
                    line,
                    "nine fields: bucket, map, its size, start, goal and length",
                    text,
                ));
            }
        }
    }
    if problems.is_empty() { Err(ReadError::whole(Fault::Empty)) } else { Ok(problems) }
}

fn problem(line: usize, fields: [&str; 6], length: &str, map: &Map) -> Result<Problem> {
    let mut numbers = [0_i64; 6];
    for (number, field) in numbers.iter_mut().zip(fields) {
        *number = field.parse().map_err(|_| unexpected(line, "a whole number", field))?;
    }
    let [width, height, x0, y0, x1, y1] = numbers;
    if (width, height) != (map.width() as i64, map.height() as i64) {
        let (wanted, found) = ((width, height), (map.width(), map.height()));
        return Err(ReadError::at(line, Fault::OtherSize { wanted, found }));
    }
    let length = length.parse().map_err(|_| unexpected(line, "a length", length))?;
    Ok(Problem { line, from: Square::clamped(x0, y0), to: Square::clamped(x1, y1), length })
}

impl Square {
    /// A coordinate that no map has becomes another that no map has.
    pub(super) fn clamped(x: i64, y: i64) -> Self {
        Self { x: x.try_into().unwrap_or(u16::MAX), y: y.try_into().unwrap_or(u16::MAX) }
    }
}
