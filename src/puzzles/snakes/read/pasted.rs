//! Boards in source code and JSON.
//!
//! One walk finds the jumps, whatever the language. A name says whether what is under it is a
//! ladder, a snake or neither, and a jump is two numbers, an entry of a dictionary, or an object
//! with two ends. A number that the walk cannot account for is refused.

use super::draft::{Boards, Draft};
use super::grids;
use super::names::{Kind, end_of_list, find_ends, names_a_board, other_words, speaks_of_jumps};
use super::options::Format;
use super::settings::{self, Setting};
use crate::read::{Fault, Literals, ReadError, Result, Shape, Value, is_named, literals};
use crate::text::excerpt;

const ONLY_JUMPS: &str = "remove it, or name it `ladders` or `snakes`";

pub(super) fn read(text: &str, boards: &mut Boards<'_>) -> Result<()> {
    let examples = literals(text, &mut boards.notes)?;
    let mut all = examples.iter().flat_map(split).peekable();
    while let Some(statements) = all.next() {
        let mut walk = Walk::new(statements[0].1.line, boards.options.format);
        let mut lists = foldhash::HashSet::default();
        for (name, value) in statements {
            let name = name.as_ref().and_then(Value::text).unwrap_or_default();
            if !name.is_empty()
                && value.text().is_none()
                && value.has_number()
                && !lists.insert(name)
            {
                return Err(ReadError::repeated(value.line, name));
            }
            walk.named(name, value, None)?;
        }
        let has_board = walk.has_jumps || !walk.unnamed_lists.is_empty() || !walk.halves.is_empty();
        let draft = walk.finish(boards)?;
        if !has_board && draft.cells.is_none() {
            return Err(Fault::Empty("board").at(draft.line));
        }
        // Two bare lists of jumps could be two boards, or one board's ladders and its snakes.
        let is_partial = !draft.format.is_judges() && draft.cells.is_none();
        if is_partial && (all.peek().is_some() || !boards.is_empty()) {
            let doubt = "these jumps could be a whole board, or part of one";
            return Err(ReadError::doubt(
                draft.line,
                doubt,
                "name the lists `ladders` and `snakes`",
            ));
        }
        boards.add(draft)?;
    }
    Ok(())
}

/// The statements of each board: a bare value stands alone, and a judge's first name begins anew.
fn split<'s, 'a>(
    statements: &'s Literals<'a>,
) -> impl Iterator<Item = &'s [(Option<Value<'a>>, Value<'a>)]> {
    let name = |(name, _): &'s (Option<Value<'a>>, _)| name.as_ref().and_then(Value::text);
    let first =
        statements.first().and_then(name).filter(|it| ["n", "N", "board", "A"].contains(it));
    let is_whole = |(name, value): &(Option<Value<'_>>, Value<'_>)| {
        name.is_none() && !matches!(value.shape, Shape::Call(_)) && pair(value).is_none()
    };
    let mut rest = &statements[..];
    std::iter::from_fn(move || {
        let begins =
            |next| is_whole(next) && is_whole(&rest[0]) || first.is_some() && name(next) == first;
        let length = 1 + rest.get(1..)?.iter().take_while(|next| !begins(next)).count();
        rest.split_off(..length)
    })
}

fn pair<'s, 'a>(value: &'s Value<'a>) -> Option<[&'s Value<'a>; 2]> {
    match value.list()? {
        [from, to] if from.number().is_ok_and(|cell| cell >= 0) && to.text().is_some() => {
            Some([from, to])
        }
        _ => None,
    }
}

fn numbers(list: &Value<'_>) -> Result<Vec<i64>> {
    list.list().ok_or_else(|| list.is_not("a list of numbers"))?.iter().map(Value::number).collect()
}

struct Walk<'s, 'a> {
    draft: Draft,
    /// The format that the user has chosen.
    chosen: Option<Format>,
    settings: Vec<Setting<'s, 'a>>,
    /// Lists such as `ladderFrom`, each with its kind and its end.
    halves: Vec<(Option<Kind>, usize, &'s Value<'a>)>,
    /// Numbers under names that say nothing. They are the board only if nothing else is.
    unnamed_lists: Vec<(&'s str, &'s Value<'a>)>,
    has_jumps: bool,
    /// The object whose keys name the lists of jumps.
    owner: Option<*const Value<'a>>,
}

impl<'s, 'a> Walk<'s, 'a> {
    fn new(line: usize, chosen: Option<Format>) -> Self {
        let (settings, halves, unnamed_lists) = (Vec::new(), Vec::new(), Vec::new());
        let draft = Draft::new(Format::Pairs, line);
        Self { draft, chosen, settings, halves, unnamed_lists, has_jumps: false, owner: None }
    }

    fn named(&mut self, name: &'s str, value: &'s Value<'a>, holder: Option<&str>) -> Result<()> {
        let is_flat =
            value.list().and_then(<[_]>::first).is_some_and(|first| first.text().is_some());
        let has_names = value.map().is_some_and(|entries| !entries[0].0.has_number());
        let judged = match name {
            "A" | "a" => Some((Format::Interviewbit, Kind::Ladder)),
            "B" | "b" => Some((Format::Interviewbit, Kind::Snake)),
            _ => Kind::named(name).filter(|_| name.len() <= 3).map(|kind| (Format::Gfg, kind)),
        };
        if value.text().is_some() {
            let is_ours = holder.is_none_or(|holder| other_words(holder).is_empty());
            self.settings.push(Setting { name, value, is_ours });
        } else if let (Shape::Call(call), "") = (&value.shape, name) {
            // The words before the last are a type, as in `std::map<int, int> ladders{..}`.
            self.named(call.0.rsplit(' ').next().unwrap_or(call.0), value, holder)?;
        } else if let Some((format, kind)) = judged {
            self.draft.format = format;
            self.draft.cells = (format == Format::Interviewbit).then_some(100);
            self.jumps(value, Some(kind))?;
        } else if speaks_of_jumps(name)
            && is_flat
            && let Some(end) = end_of_list(name)
        {
            self.halves.push((Kind::within(name), end, value));
        } else if speaks_of_jumps(name)
            && (value.has_number() || value.list().is_some_and(<[_]>::is_empty))
        {
            // `snake_positions = [17, 54]` may be only where the snakes begin.
            let is_vague = is_flat && crate::read::has_word(name, &["positions", "locations"]);
            if is_vague || !other_words(name).is_empty() {
                let doubt =
                    format!("{:?} may not be pairs of cells that are in play", excerpt(name));
                return Err(ReadError::doubt(value.line, doubt, ONLY_JUMPS));
            }
            self.jumps(value, Kind::within(name))?;
        } else if has_names && self.ends_of(value, None).is_none() {
            self.claim(value)?;
            for (key, inner) in value.map().unwrap_or_default() {
                self.named(key.text().unwrap_or_default(), inner, Some(name))?;
            }
        } else if name.is_empty() && pair(value).is_some() && self.chosen != Some(Format::Array) {
            self.jumps(value, None)?;
        } else if value.has_number() {
            self.unnamed_lists.push((name, value));
        }
        Ok(())
    }

    fn jumps(&mut self, value: &Value<'a>, kind: Option<Kind>) -> Result<()> {
        self.has_jumps = true;
        if let Shape::Call(call) = &value.shape {
            return self.jumps(&call.1, Kind::within(call.0).or(kind));
        } else if let Some((ends, kind)) = self.ends_of(value, kind) {
            let mut keys = value.map().into_iter().flatten().map(|(key, _)| key);
            return match keys.find(|key| key.text().is_some_and(names_a_board)) {
                Some(key) => Err(key.is_not("the jumps of one board")),
                None => self.jump(ends, kind),
            };
        }
        self.claim(value)?;
        match (value.list(), value.map()) {
            (_, Some(entries)) => entries.iter().try_for_each(|(from, to)| {
                if self.draft.format == Format::Pairs {
                    self.draft.format = Format::Dictionary;
                }
                match from.text().filter(|key| speaks_of_jumps(key) && other_words(key).is_empty())
                {
                    Some(name) => self.jumps(to, Kind::within(name).or(kind)),
                    None if from.has_number() => self.jump([from, to], kind),
                    None => Err(from.is_not("a cell, or the keys from and to")),
                }
            }),
            (Some(items @ [first, ..]), _) if first.text().is_some() => {
                items.chunks(2).try_for_each(|pair| match pair {
                    [from, to] => self.jump([from, to], kind),
                    _ => Err(pair[0].is_not("pairs of cells, with no odd one at the end")),
                })
            }
            (Some(items), _) => items.iter().try_for_each(|item| match item.list() {
                Some([first, _, _, ..]) if first.text().is_some() => {
                    Err(item.is_not("a pair of cells"))
                }
                _ => self.jumps(item, kind),
            }),
            _ => Err(value.is_not("a pair of cells")),
        }
    }

    /// Refuses lists of jumps in a second object, which may be another board or no longer in play.
    fn claim(&mut self, object: &Value<'a>) -> Result<()> {
        let is_list = |(key, value): &&(Value<'_>, Value<'_>)| {
            let name = key.text().unwrap_or_default();
            let is_one = pair(value).is_some() || self.ends_of(value, Kind::within(name)).is_some();
            speaks_of_jumps(name) && value.text().is_none() && value.has_number() && !is_one
        };
        match object.map().unwrap_or_default().iter().find(is_list) {
            Some((key, _)) if !std::ptr::eq(*self.owner.get_or_insert(object), object) => {
                let doubt = "these jumps are apart from the others, and could be another board's";
                Err(ReadError::doubt(
                    key.line,
                    doubt,
                    "give each board as a line of JSON, with `ladders` and `snakes`",
                ))
            }
            _ => Ok(()),
        }
    }

    /// The ends of an object such as `{top: 16, bottom: 6}`, and its kind.
    fn ends_of<'v>(
        &self,
        value: &'v Value<'_>,
        kind: Option<Kind>,
    ) -> Option<([&'v Value<'v>; 2], Option<Kind>)> {
        let entries = value.map()?;
        let kind =
            value.get(&["type", "kind"]).and_then(Value::text).and_then(Kind::within).or(kind);
        let ends = find_ends(entries.iter().map(|(key, _)| key.text().unwrap_or_default()), kind)?;
        let ends = ends.map(|at| &entries[at].1);
        ends.iter().all(|end| end.has_number() && end.text().is_some()).then_some((ends, kind))
    }

    fn jump(&mut self, [from, to]: [&Value<'_>; 2], kind: Option<Kind>) -> Result<()> {
        self.draft.add(from.line, [from.number()?, to.number()?], kind)
    }

    /// A list whose name says nothing goes by its shape.
    fn unnamed_list(&mut self, name: &str, value: &Value<'a>) -> Result<()> {
        let items = value.list().unwrap_or_default();
        let rows = || items.iter().filter_map(Value::list);
        let has_gaps = |items: &[Value<'_>]| items.iter().any(|item| item.text() == Some("-1"));
        let is_small = |cell: &Value<'_>| cell.number().is_ok_and(|cell| cell <= 4);
        let is_flat = items.first().is_some_and(|first| first.text().is_some());
        let is_tiny = items.len() == 2 && rows().count() == 2 && rows().flatten().all(is_small);
        let has_n = self.settings.iter().any(|setting| is_named(setting.name, &["n"]));
        let doubt = |doubt| Err(ReadError::doubt(value.line, doubt, "choose with --input-format"));
        let format = match self.chosen {
            Some(
                format @ (Format::Pairs | Format::Dictionary | Format::Array | Format::Leetcode),
            ) => format,
            _ if has_gaps(items) => Format::Array,
            _ if is_flat && has_n && name.eq_ignore_ascii_case("arr") => Format::Gfg,
            _ if is_flat => return doubt("a flat list with no -1 could be an array or pairs"),
            _ if rows().any(has_gaps)
                || rows().next().is_some_and(|row| row.len() != 2 && row.len() == items.len()) =>
            {
                Format::Leetcode
            }
            _ if is_tiny && name.eq_ignore_ascii_case("board") => Format::Leetcode,
            _ if is_tiny => return doubt("this could be leetcode's 2 x 2 matrix or two pairs"),
            _ => Format::Pairs,
        };
        match format {
            Format::Array => grids::array(&mut self.draft, &numbers(value)?, value.line),
            Format::Leetcode => {
                let rows = items.iter().map(numbers).collect::<Result<Vec<_>>>()?;
                grids::matrix(
                    &mut self.draft,
                    &rows,
                    &Vec::from_iter(items.iter().map(|row| row.line)),
                )
            }
            Format::Gfg => {
                (self.draft.format, self.draft.cells) =
                    (Format::Gfg, Some(settings::OLD_GFG_CELLS));
                self.jumps(value, None)
            }
            _ => self.jumps(value, None),
        }
    }

    fn finish(mut self, boards: &mut Boards<'_>) -> Result<Draft> {
        let halves = std::mem::take(&mut self.halves);
        for &(kind, end, list) in &halves {
            let mut others = halves.iter().filter(|other| other.0 == kind && other.1 != end);
            let [cells, other] = [Some(list), others.next().map(|other| other.2)]
                .map(|list| list.and_then(Value::list).unwrap_or_default());
            if cells.len() != other.len() || others.next().is_some() {
                return Err(list.is_not("one list of starts and one of ends, equally long"));
            }
            self.has_jumps = true;
            for (from, to) in cells.iter().zip(other).filter(|_| end == 0) {
                self.jump([from, to], kind)?;
            }
        }
        match std::mem::take(&mut self.unnamed_lists)[..] {
            [] => {}
            [(name, value)] if !self.has_jumps => self.unnamed_list(name, value)?,
            [.., (name, value)] => {
                let doubt = format!("the numbers of {:?} may or may not be jumps", excerpt(name));
                return Err(ReadError::doubt(value.line, doubt, ONLY_JUMPS));
            }
        }
        settings::apply(&mut self.draft, &self.settings, boards)?;
        Ok(self.draft)
    }
}
