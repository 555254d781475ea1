//! The one walk over pasted literals, which gives a reader each value under its name. The reader
//! uses a field, skips it with a note, or [refuses](Field::is_unused) it.

use super::{Entry, Fault, ReadError, Result, Shape, Value};
use crate::text::excerpt;

/// A statement, or an entry of a dictionary that was opened.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Field<'s, 'a> {
    /// Its key. A bare call goes by its function, and any other bare value has an empty name.
    pub name: &'s str,
    /// What stands under that name.
    pub value: &'s Value<'a>,
    /// The key of the dictionary that it is in.
    pub holder: Option<&'s Value<'a>>,
}

impl Field<'_, '_> {
    /// The refusal of a field that could be data, and for which the reader has no use.
    pub fn is_unused(&self) -> ReadError {
        let name = format!("{:?}", excerpt(self.name));
        Fault::Unused(if self.name.is_empty() { "this list".into() } else { name })
            .at(self.value.line)
    }
}

/// The entries in their order, with each dictionary that `opens` replaced by its own entries.
///
/// ```
/// use fewest::read::{fields, literals};
///
/// let examples = literals("delay = 5; board = {'cells': 30}", &mut Default::default())?;
/// let all = fields(&examples[0], &|field| field.name == "board");
/// assert_eq!(Vec::from_iter(all.iter().map(|field| field.name)), ["delay", "cells"]);
/// # Ok::<(), fewest::read::ReadError>(())
/// ```
pub fn fields<'s, 'a>(
    entries: &'s [Entry<'a>],
    opens: &dyn Fn(&Field<'s, 'a>) -> bool,
) -> Vec<Field<'s, 'a>> {
    let mut all = Vec::new();
    open(entries, None, opens, &mut all);
    all
}

/// Refuses a statement that replaces or changes the list of an earlier one, as `g.a = 1` does.
pub fn check_written_once(statements: &[Entry<'_>]) -> Result<()> {
    let mut lists = foldhash::HashSet::default();
    for (key, value) in statements {
        let name = key.text().unwrap_or_default();
        if lists.contains(name) || name.split_once('.').is_some_and(|it| lists.contains(it.0)) {
            let doubt =
                format!("{:?} is given twice, or changed after it is written", excerpt(name));
            return Err(ReadError::doubt(value.line, doubt, "write it once, and whole"));
        } else if !name.is_empty() && value.text().is_none() && !value.is_empty() {
            lists.insert(name);
        }
    }
    Ok(())
}

fn open<'s, 'a>(
    entries: &'s [Entry<'a>],
    holder: Option<&'s Value<'a>>,
    opens: &dyn Fn(&Field<'s, 'a>) -> bool,
    all: &mut Vec<Field<'s, 'a>>,
) {
    for (key, value) in entries {
        let name = match (key.text().unwrap_or_default(), &value.shape) {
            // The words before the last are a type, as in `std::map<int, int> ladders{..}`.
            ("", Shape::Call(call)) => call.0.rsplit(' ').next().unwrap_or_default(),
            (name, _) => name,
        };
        let field = Field { name, value, holder };
        match value.map().filter(|_| opens(&field)) {
            Some(inner) => open(inner, Some(key), opens, all),
            None => all.push(field),
        }
    }
}
