//! An arc that is written as an object, such as `{"from": "a", "to": "b", "km": 3}`.

use super::draft::Draft;
use super::names::{is_id, is_weight};
use super::options::ReadOptions;
use crate::read::{FROM, Field, ReadError, Result, TO, Value, fields};

/// Gives an arc the values of an object, and of the objects inside it, such as `attributes`.
pub(super) fn set_attributes(
    draft: &mut Draft<'_>,
    arc: usize,
    line: usize,
    object: &Value<'_>,
) -> Result<()> {
    let ends = ends(draft.options, object).map(|end| end.map(std::ptr::from_ref));
    let mut numeric = foldhash::HashSet::default();
    for Field { name, value, .. } in fields(object.map().unwrap_or_default(), &|_| true) {
        let line = line.max(value.line);
        match value.text() {
            _ if ends.contains(&Some(value)) => {}
            None if is_weight(name) => return Err(value.is_not("a weight")),
            None => {}
            _ if value.has_number() && !is_id(name) && !numeric.insert(name) => {
                return Err(ReadError::repeated(line, name));
            }
            Some(text) => {
                let number = draft.attributes.number(line, name)?;
                let is_null = matches!(text, "null" | "None");
                draft.describe(number, arc, line, if is_null { "" } else { text })?;
            }
        }
    }
    Ok(())
}

/// The start and the end of an arc that is an object.
pub(super) fn ends<'s, 'a>(
    options: &ReadOptions,
    arc: &'s Value<'a>,
) -> [Option<&'s Value<'a>>; 2] {
    match &options.ends {
        Some([from, to]) => [arc.get(&[from]), arc.get(&[to])],
        None => {
            [arc.get(FROM), arc.get(TO).or_else(|| arc.get(&["node", "neighbor", "neighbour"]))]
        }
    }
}
