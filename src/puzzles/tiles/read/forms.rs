//! Finding the rows of tiles in a table, in typed lines, or in a paste.

use super::row::{MOST_TILES, Row, split_rows, tile};
use crate::read::{Entry, Notes, ReadError, Result, Table, Value, fields, has_literals, literals};
use crate::read::{TO, has_word, is_named, is_rule, is_title, numbers_in, words};
use crate::text;

/// Whether a name or a column says that its board is a goal.
fn is_goal(name: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: &[&str] = &[
        "goal", "goalstate", "target", "final", "end", "finish", "dest", "destination", "desired", "expected",
    ];
    has_word(name, WORDS) || is_named(name, TO)
}

/// A column that says `solved` may give a result, but a board with that label is a goal.
fn is_goal_label(label: &str) -> bool {
    is_goal(label) || has_word(label, &["solved", "solution"])
}

const SIDES: [&[&str]; 2] = [&["rows", "height"], &["columns", "cols", "width"]];

/// `has_size` says whether the user has given the boards' shape.
pub(super) fn each_row(
    text: &str,
    has_size: bool,
    notes: &mut Notes,
    take: &mut dyn FnMut(Row) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader { has_size, notes, take };
    // Rows that only have brackets round them are read as typed, which takes no memory.
    let is_pasted = text.contains(['{', '"', '\''])
        || text.contains(['[', '(']) && text.contains('=')
        || text.contains("([");
    if reader.table(text)? {
        Ok(())
    } else if is_pasted && has_literals(text) {
        literals(text, reader.notes)?.iter().try_for_each(|statements| reader.entries(statements))
    } else {
        reader.typed(text)
    }
}

struct Reader<'a> {
    has_size: bool,
    notes: &'a mut Notes,
    take: &'a mut dyn FnMut(Row) -> Result<()>,
}

impl Reader<'_> {
    /// Reads a table with a column called `tiles`, and says whether the text is one.
    fn table(&mut self, text: &str) -> Result<bool> {
        let column = |row: &crate::read::Row<'_>| {
            row.find(&["tiles"]).filter(|_| row.fields.len() > 1 && !row.text.contains(['=', ':']))
        };
        // Spaces are no delimiter here, since they split the tiles.
        let mut tables = b"\t;,".iter().map(|&delimiter| Table::split_by(text, delimiter));
        let Some(table) = tables.find(|table| table.top().iter().any(|row| column(row).is_some()))
        else {
            return Ok(false);
        };
        let body = table.body(column, |_| true, self.notes)?;
        let Some((header, column)) = body.header else { return Ok(false) };
        let sides = SIDES.map(|names| header.find(names));
        // A column of `expected_moves` has no boards.
        let has_boards = |at| table.top().iter().any(|row| may_be_board(row.field(at)));
        let goal = header.find(&["goal", "target", "final"]).or_else(|| {
            (0..header.fields.len()).find(|&at| is_goal(header.field(at)) && has_boards(at))
        });
        for row in body.rows {
            let row = row?;
            self.check_sides(row.line, sides.map(|at| Some(row.field(at?))))?;
            let tiles = row.fields.get(column).map_or(row.text, AsRef::as_ref);
            split_rows(row.line, tiles, "", false, self.take)?;
            match goal.map(|at| row.field(at)) {
                Some("") => return Err(row.is_not("a goal in its column")),
                Some(tiles) => split_rows(row.line, tiles, "", true, self.take)?,
                None => {}
            }
        }
        Ok(true)
    }

    /// Lines of tiles. A label such as `Goal:` stands before the first, or above it.
    fn typed(&mut self, text: &str) -> Result<()> {
        let (mut has_rows, mut in_goal, mut follows_label) = (false, false, false);
        for (line, whole) in
            text::all_lines(text).filter(|it| !it.1.is_empty() && !is_rule(it.1.trim()))
        {
            let comment = whole
                .char_indices()
                .map(|it| it.0)
                .find(|&at| text::comment(&whole[at..]).is_some());
            let (written, remark) = whole.split_at(comment.unwrap_or(whole.len()));
            let (indent, written) =
                (&written[..written.len() - written.trim_start().len()], written.trim());
            let is_label = written.ends_with(':') || written.chars().all(char::is_alphabetic);
            let has_words = || words(written).iter().any(|word| word.len() >= 3);
            if written.is_empty() {
                let begins_goal = self.comment(line, remark)?;
                in_goal = begins_goal || in_goal && follows_label;
                follows_label |= begins_goal;
            } else if (!has_rows || is_label) && has_words() && is_title(written) {
                in_goal = is_label && words(written).len() <= 2 && is_goal_label(written);
                follows_label = true;
                self.notes.skip(line);
            } else {
                let (label, tiles) = written.rsplit_once([':', '=']).unwrap_or(("", written));
                if numbers_in(label).nth(1).is_some() {
                    return Err(ReadError::expected(
                        line,
                        "one board or one row to a line",
                        written,
                    ));
                }
                in_goal = if label.is_empty() { in_goal } else { is_goal_label(label) };
                split_rows(line, tiles, indent, in_goal, self.take)?;
                (has_rows, follows_label) = (true, tiles.is_empty());
            }
        }
        Ok(())
    }

    /// Takes the tiles of `# goal: 1 2 3 0`, and says whether a comment is only such a label.
    fn comment(&mut self, line: usize, remark: &str) -> Result<bool> {
        let (label, tiles) = remark.split_once(':').unwrap_or((remark, ""));
        let is_label = words(label).len() <= 2
            && has_word(label, &["goal", "target"])
            && !label.contains(char::is_numeric);
        if is_label && may_be_board(tiles) {
            split_rows(line, tiles, "", true, self.take)?;
        }
        Ok(is_label && tiles.is_empty())
    }

    /// The statements of source code, or the entries of an object.
    fn entries(&mut self, entries: &[Entry<'_>]) -> Result<()> {
        let all = fields(entries, &|_| false);
        let side = |names| all.iter().find(|field| has_word(field.name, names))?.value.text();
        self.check_sides(all.first().map_or(1, |field| field.value.line), SIDES.map(side))?;
        for field in &all {
            match field.value.text() {
                Some("first" | "spiral") => {
                    return Err(field
                        .is_unused()
                        .advising("remove it, and give --blank or --goal"));
                }
                _ if !field.value.has_number() => {}
                Some(text) if !may_be_board(text) => self.notes.skip(field.value.line),
                _ => self.literal(field.value, is_goal_label(field.name))?,
            }
        }
        Ok(())
    }

    /// A row is a list of tiles, or a string.
    fn literal(&mut self, value: &Value<'_>, is_goal: bool) -> Result<()> {
        let line = value.line;
        let is_tile = |item: &Value<'_>| {
            item.text().is_some_and(|it| it.len() <= 2 || !it.contains(char::is_numeric))
        };
        match (value.text(), value.list(), value.map()) {
            (Some(text), ..) => split_rows(line, text, "", is_goal, self.take),
            (_, Some(items @ [_, _, ..]), _) if items.iter().all(is_tile) => {
                // A flat list may be laid out as a grid.
                let width = items.iter().take_while(|it| it.line == items[0].line).count();
                let is_grid = width > 1
                    && items.chunk_by(|a, b| a.line == b.line).all(|it| it.len() == width);
                items.chunks(if is_grid { width } else { items.len() }).try_for_each(|row| {
                    let tiles = row
                        .iter()
                        .take(MOST_TILES)
                        .map(|it| tile(it.line, it.text().unwrap_or_default().trim()));
                    (self.take)(Row {
                        line: row[0].line,
                        tiles: tiles.collect::<Result<_>>()?,
                        columns: Vec::new(),
                        is_goal,
                    })
                })
            }
            (.., Some(entries)) if !is_goal => self.entries(entries),
            _ => {
                let rows = value.list().ok_or_else(|| value.is_not("a list of tiles"))?;
                rows.iter().try_for_each(|row| self.literal(row, is_goal))
            }
        }
    }

    fn check_sides(&self, line: usize, [rows, columns]: [Option<&str>; 2]) -> Result<()> {
        let doubt = "this gives the board a shape that is not square";
        match rows.zip(columns).filter(|(rows, columns)| rows != columns && !self.has_size) {
            Some(_) => Err(ReadError::doubt(line, doubt, "give it with --size ROWSxCOLUMNS")),
            None => Ok(()),
        }
    }
}

/// Whether a value beside others has several numbers, or the digits of one such as `1234_6758`.
fn may_be_board(value: &str) -> bool {
    let digits = Vec::from_iter(value.chars().filter_map(|c| c.to_digit(10)).take(MOST_TILES));
    let counts_up =
        digits.len() >= 3 && (1..digits.len() as u32).all(|tile| digits.contains(&tile));
    counts_up || numbers_in(value).nth(2).is_some()
}
