//! A heuristic as a table or a dictionary of states and estimates.

use crate::read::{Fault, MAX_INSTANCES, Notes, ReadError, Result, Row, Table};
use crate::read::{fields, has_literals, is_number, normalize_name, statements};
use crate::text::excerpt;
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

const STATE: &[&str] = &["state", "name", "node", "city", "town", "cell", "square"];
const ESTIMATE: &[&str] = &["estimate", "estimates", "heuristic", "h", "sld"];
const DEAD_END: [&str; 3] = ["∞", "inf", "infinity"];

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(super) enum Missing {
    #[error("it is not in {file}; is it {like:?} there?")]
    Misspelt { file: String, like: String },

    #[error("it is not in {file}, whose first state is {first:?}")]
    Absent { file: String, first: String },
}

pub(super) struct Estimates {
    file: String,
    by_name: IndexMap<String, f64, foldhash::fast::RandomState>,
}

impl Estimates {
    pub fn read(file: &str, text: &str, notes: &mut Notes) -> Result<Self> {
        let table = Table::new(text);
        let (mut by_name, mut decimals) = (IndexMap::default(), table.decimals());
        each_entry(text, table, notes, &mut |_, _, text| {
            decimals.survey(text);
            Ok(())
        })?;
        each_entry(text, table, notes, &mut |line, name, text| {
            let second = match is_number(text) {
                true => decimals.read(line, "an estimate", text)?,
                false => f64::INFINITY,
            };
            let (state, first) = (excerpt(name), by_name.insert(on_one_line(name), second));
            if let Some(first) = first.filter(|&first| first != second) {
                let fault = format!("{state:?} has two estimates, {first} and {second}");
                return Err(ReadError::invalid(line, fault));
            } else if second < 0.0 {
                let fault =
                    format!("the estimate for {state:?} is {second}; it must not be negative");
                return Err(ReadError::invalid(line, fault));
            }
            ReadError::check_limit(line, by_name.len(), "estimates", 2 * MAX_INSTANCES)
        })?;
        match by_name.is_empty() {
            true => Err(Fault::Empty("state with an estimate").into()),
            false => Ok(Self { file: file.to_owned(), by_name }),
        }
    }

    /// A similar name is only suggested, since both may be states.
    pub fn get(&self, state: &str) -> std::result::Result<f64, Missing> {
        self.by_name.get(&on_one_line(state)).copied().ok_or_else(|| {
            let letters = |name: &str| {
                String::from_iter(name.to_lowercase().nfd().filter(|c| c.is_alphanumeric()))
            };
            let (file, wanted) = (self.file.clone(), letters(state));
            // Names without a letter, such as 1,12 and 11,2, are not misspellings of each other.
            let is_word = wanted.contains(char::is_alphabetic);
            match self.by_name.keys().find(|name| is_word && letters(name) == wanted) {
                Some(like) => Missing::Misspelt { file, like: excerpt(like) },
                None => {
                    let first = self.by_name.first().map_or("", |(name, _)| name);
                    Missing::Absent { file, first: excerpt(first) }
                }
            }
        })
    }
}

/// Gives the line, the name and the estimate of each row of a table, or each entry of a dictionary.
fn each_entry(
    text: &str,
    table: Table<'_>,
    notes: &mut Notes,
    take: &mut dyn FnMut(usize, &str, &str) -> Result<()>,
) -> Result<()> {
    if text.contains('{') && has_literals(text) {
        let statements = statements(text, notes)?;
        return fields(&statements, &|field| field.holder.is_none()).iter().try_for_each(|field| {
            match field.value.text().filter(|text| is_estimate(text) && !field.name.is_empty()) {
                Some(estimate) => take(field.value.line, field.name, estimate),
                None => Err(field.value.is_not("a state's name and a number")),
            }
        });
    }
    let is_spaced = table.delimiter() == b' ';
    let has_estimate = |row: &Row<'_>| {
        row.text.ends_with(char::is_numeric) || row.fields.iter().any(|it| is_estimate(it))
    };
    let body = table.body(|row| Columns::named(row, is_spaced), has_estimate, notes)?;
    let columns = body.header.map_or(Columns::default(), |(_, columns)| columns);
    // pandas heads a series that has no name with `,0`.
    body.rows.skip_while(|row| row.as_ref().is_ok_and(|row| row.fields == ["", "0"])).try_for_each(
        |row| {
            let row = row?;
            let (name, estimate) = columns.entry(&row, is_spaced)?;
            take(row.line, &name, estimate)
        },
    )
}

/// A name of several lines is written on one.
fn on_one_line(name: &str) -> String {
    normalize_name(name.trim()).replace(char::is_whitespace, " ")
}

fn is_estimate(field: &str) -> bool {
    is_number(field) || DEAD_END.iter().any(|mark| mark.eq_ignore_ascii_case(field))
}

/// Unless a header says otherwise the estimate is last, and the rest of the row is the name.
#[derive(Default)]
struct Columns {
    state: Option<usize>,
    estimate: Option<usize>,
}

impl Columns {
    fn named(header: &Row<'_>, is_spaced: bool) -> Option<Self> {
        let (state, named) = (header.find(STATE), header.find(ESTIMATE));
        state.or(named).filter(|_| header.fields.len() > 1)?;
        let mut others = (0..header.fields.len())
            .filter(|&at| Some(at) != state && !header.field(at).is_empty());
        let estimate = others.next().filter(|_| others.next().is_none()).or(named);
        Some(match is_spaced {
            // A name may be several words, so only the first and last places are sure.
            true => Self { state: None, estimate: estimate.filter(|&at| at == 0) },
            false => Self { state: state.filter(|_| estimate.is_some()), estimate },
        })
    }

    fn entry<'r>(&self, row: &'r Row<'_>, is_spaced: bool) -> Result<(String, &'r str)> {
        let at = self.estimate.unwrap_or(row.fields.len() - 1);
        let is_name = |place: &usize| self.state.map_or(*place != at, |state| *place == state);
        let parts = (0..row.fields.len()).filter(is_name).map(|at| row.field(at));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
        let (name, estimate) = match (&parts[..], row.text.rsplit_once([':', '='])) {
            (_, Some((name, estimate)))
                if is_spaced && self.estimate.is_none() && is_estimate(estimate.trim()) =>
            {
                (name.to_owned(), estimate.trim())
            }
            _ if is_spaced || parts.len() < 2 => (parts.join(" "), row.field(at)),
            ([x, y], _) if [x, y].iter().all(|it| it.parse::<i64>().is_ok()) => {
                (parts.join(","), row.field(at))
            }
            _ => return Err(row.is_not("two columns, or a header with `state` and `estimate`")),
        };
        match is_estimate(estimate) && !name.is_empty() {
            true => Ok((name, estimate)),
            false => Err(row.is_not("a state's name and a number")),
        }
    }
}
