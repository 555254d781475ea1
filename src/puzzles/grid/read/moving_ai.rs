//! Moving AI's maps, with their header or without.

use super::super::Map;
use super::layout::{Layout, Style};
use super::typed;
use crate::read::{ReadError, Result};
use crate::text;

/// `None` if the text has neither the header nor only Moving AI's letters.
#[inline]
pub(super) fn layout(text: &str) -> Result<Option<Layout<'_>>> {
    let lines = text::lines(text);
    let last_of_header =
        lines.clone().take(10).position(|(_, line)| line.eq_ignore_ascii_case("map"));
    let (mut sides, mut header_end) = ([None, None], 0);
    for (number, line) in lines.take(last_of_header.map_or(0, |last| last + 1)) {
        header_end = number;
        let (key, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        if let Some(at) = ["width", "height"].iter().position(|side| key.eq_ignore_ascii_case(side))
        {
            let length = value.trim().parse();
            sides[at] = Some((
                number,
                length.map_err(|_| ReadError::expected(number, "a number of squares", value))?,
            ));
        } else if key.eq_ignore_ascii_case("type") && !value.trim().eq_ignore_ascii_case("octile") {
            return Err(ReadError::expected(number, "the type octile", value));
        }
    }

    // `#` is a wall to many people, so below the header it begins no comment.
    let all_lines = text::all_lines(text).map(|(number, line)| (number, line.trim_start()));
    let is_row = |line: &str| !line.is_empty() && !typed::is_comment(line, "");
    let written = all_lines.skip(header_end).filter(|(_, line)| is_row(line));
    let (numbers, rows): (Vec<usize>, Vec<&str>) = written.take(Map::MAX_SIDE + 1).unzip();
    let is_terrain =
        |row: &&str| row.bytes().all(|byte| b".GSW@OT".contains(&byte.to_ascii_uppercase()));
    let style = match last_of_header {
        Some(_) => Style::MovingAi,
        None if rows.is_empty() || !rows.iter().all(is_terrain) => return Ok(None),
        None => Style::BareMovingAi,
    };
    let rows = rows.into_iter().map(Into::into).collect();
    Ok(Some(Layout { style, rows, lines: numbers, sides }))
}
