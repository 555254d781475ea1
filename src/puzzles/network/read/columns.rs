//! What each column of a table of arcs is for.

use super::attributes::no_such_column;
use super::draft::Draft;
use super::names::{WEIGHT, is_weight};
use super::options::ReadOptions;
use super::way::WayField;
use crate::read::{FROM, ReadError, Result, Row, TO, are_reversed, has_word};
use crate::text::excerpt;

#[derive(Default)]
pub(super) struct Columns {
    pub ends: [usize; 2],
    /// Whether their names, or the user, say which end an arc leaves.
    pub is_directed: bool,
    /// The weight's column, if it has no name.
    pub weight: Option<usize>,
    /// Each with its number among the attributes.
    pub attributes: Vec<(usize, usize)>,
    /// How many fields a row must have, so that no number has moved into another column.
    pub least: usize,
    pub most: usize,
}

/// What the top rows of a table show.
pub(super) struct Top<'a> {
    pub rows: Vec<Row<'a>>,
    /// The fewest fields in its data.
    pub width: usize,
    /// The columns that have only numbers there.
    pub numeric: Vec<usize>,
}

impl Columns {
    /// `named` are the ends, if the header names them.
    pub fn new(
        header: Option<&Row<'_>>,
        named: Option<[usize; 2]>,
        top: &Top<'_>,
        draft: &mut Draft<'_>,
    ) -> Result<Self> {
        let options = draft.options;
        let ends = match (named, &options.ends, header) {
            (Some(ends), ..) => ends,
            (_, Some(names), _) => {
                let is_missing =
                    |name: &&String| top.rows.iter().all(|row| column(Some(row), name).is_none());
                let missing =
                    names.iter().chain(&options.weight).find(is_missing).unwrap_or(&names[0]);
                column(None, &names[0])
                    .zip(column(None, &names[1]))
                    .ok_or_else(|| {
                        no_such_column(missing).at(top.rows.first().map_or(1, |it| it.line))
                    })?
                    .into()
            }
            (.., Some(header)) => unnamed_ends(header, &top.numeric)?,
            _ => [0, 1],
        };
        let is_bare = header.is_none() && options.ends.is_none();
        let weight =
            options.weight.as_ref().map_or(is_bare.then_some(2), |name| column(None, name));
        let most =
            header.map_or(if is_bare { 3 } else { usize::MAX }, |header| header.fields.len());
        let is_directed = named.is_some() || options.ends.is_some();
        let mut columns = Self { ends, is_directed, weight, most, ..Self::default() };
        header.map_or(Ok(()), |header| columns.name_others(header, top, draft))?;
        Ok(columns)
    }

    fn name_others(
        &mut self,
        header: &Row<'_>,
        top: &Top<'_>,
        draft: &mut Draft<'_>,
    ) -> Result<()> {
        for (at, name) in header.fields.iter().enumerate().filter(|(at, _)| !self.ends.contains(at))
        {
            // pandas leaves only the first column, its index, without a name.
            let name = if name.is_empty() && at > 0 {
                format!("column {}", at + 1)
            } else {
                name.to_string()
            };
            if header.fields[..at].iter().any(|other| *other == name) {
                return Err(header.is_not("columns with different names"));
            } else if is_way_back(&name)
                && draft.options.is_directed.is_none()
                && draft.options.ends.is_none()
            {
                let doubt = format!("{:?} may give each arc a way back", excerpt(&name));
                let way_out = "write those as rows of their own, and add --directed";
                return Err(ReadError::doubt(header.line, doubt, way_out));
            } else if is_weight(&name) || top.numeric.contains(&at) {
                self.least = at + 1;
            }
            self.attributes.push((at, draft.attributes.number(header.line, &name)?));
        }
        Ok(())
    }
}

/// Such as pgRouting's `reverse_cost`.
fn is_way_back(name: &str) -> bool {
    has_word(name, &["reverse", "rev", "back", "backward", "return"]) && has_word(name, WEIGHT)
}

/// The column with this number from 1, or this name in the header.
fn column(header: Option<&Row<'_>>, name: &str) -> Option<usize> {
    match name.parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => header?.fields.iter().position(|it| it.to_lowercase() == name.to_lowercase()),
    }
}

pub(super) fn named_ends(header: &Row<'_>, options: &ReadOptions) -> Option<[usize; 2]> {
    let named = header.find(FROM).zip(header.find(TO)).map(<[_; 2]>::from);
    let Some(ends) = &options.ends else {
        // A sentence such as `From Ely to York` is no header.
        return named.filter(|&[from, to]| {
            from.abs_diff(to) == 1 || header.text.contains([',', ';', '\t', '|'])
        });
    };
    let is_header =
        named.is_some() || ends.iter().chain(&options.weight).any(|it| column(None, it).is_none());
    let has_weight = options.weight.iter().all(|name| column(Some(header), name).is_some());
    let [from, to] = [0, 1].map(|end| column(Some(header), &ends[end]));
    (is_header && has_weight).then_some([from?, to?])
}

/// Under a header in other words, the ends are the only two columns of words, or of numbers.
/// A weight, a direction and pandas' index, which has no name, do not count.
fn unnamed_ends(header: &Row<'_>, numeric: &[usize]) -> Result<[usize; 2]> {
    let is_known =
        |name: &str| name.is_empty() || is_weight(name) || WayField::named(name).is_some();
    let is_free = |&at: &usize| !is_known(header.field(at));
    let (numbers, words): (Vec<_>, Vec<_>) =
        (0..header.fields.len()).filter(is_free).partition(|at| numeric.contains(at));
    match (&words[..], &numbers[..]) {
        (&[from, to], [] | [_]) | ([], &[from, to])
            if !are_reversed(header.field(from), header.field(to)) =>
        {
            Ok([from, to])
        }
        _ => Err(header.is_not("columns named from and to, or --columns to choose them")),
    }
}
