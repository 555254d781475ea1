//! Mazes, typed or in brackets.

use super::super::Map;
use super::layout::{Layout, Style};
use super::typed::{self, Row};
use crate::read::{Notes, ReadError, Result, Value, fields, has_literals, statements};

pub(super) fn layout(text: &str, walls: &str, notes: &mut Notes) -> Result<Layout<'static>> {
    let mut layout =
        Layout { style: Style::Maze, rows: Vec::new(), lines: Vec::new(), sides: [None; 2] };
    let mut rows = Vec::new();
    if has_literals(text) {
        let statements = statements(text, notes)?;
        for field in fields(&statements, &|_| true) {
            if field.value.text().is_some_and(|text| !text.contains('\n')) {
                notes.skip(field.value.line);
            } else if rows.is_empty() || field.name.is_empty() && field.value.texts().is_some() {
                add_literal(field.value, &mut rows)?;
            } else {
                return Err(field.is_unused());
            }
        }
    } else {
        rows = typed::rows(text, walls, &mut layout, notes)?;
    }
    (layout.lines, layout.rows) = rows.into_iter().map(|(line, row)| (line, row.into())).unzip();
    // A size line may have either side first.
    if layout.sides[0].is_some_and(|(_, width)| width == layout.rows.len()) {
        layout.sides.reverse();
    }
    Ok(layout)
}

/// A row is a string in a list, or a list of letters.
fn add_literal(value: &Value<'_>, rows: &mut Vec<Row>) -> Result<()> {
    let letters = value.texts().filter(|items| items.iter().all(|it| it.chars().count() == 1));
    match (value.text(), letters, value.list()) {
        (Some(text), ..) => {
            let lines = text.trim_matches(['\r', '\n']).lines().take(Map::MAX_SIDE + 1);
            rows.extend(lines.map(|row| (value.line, row.to_owned())));
        }
        (_, Some(letters), _) => rows.push((value.line, letters.concat())),
        (.., Some(items)) => items.iter().try_for_each(|item| add_literal(item, rows))?,
        _ => return Err(value.is_not("rows with a letter to a square")),
    }
    ReadError::check_limit(value.line, rows.len(), "rows", Map::MAX_SIDE)
}
