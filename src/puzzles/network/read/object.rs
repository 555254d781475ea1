//! An arc that is written as an object, such as `{"from": "a", "to": "b", "km": 3}`.

use super::draft::Draft;
use super::names::{is_id, is_weight};
use super::options::ReadOptions;
use crate::read::{FROM, Field, ReadError, Result, TO, Value, fields};

/// Gives an arc the values of an object, and of the objects inside it, such as `attributes`.
pub(super) fn set_attributes(draft: &mut Draft<'_>, arc: usize, object: &Value<'_>) -> Result<()> {
    let ends = ends(draft.options, object).map(|end| end.map(std::ptr::from_ref));
    let (line, mut numeric) = (draft.lines[arc] as usize, foldhash::HashSet::default());
    for Field { name, value, .. } in fields(object.map().unwrap_or_default(), &|_| true) {
        match value.text() {
            _ if ends.contains(&Some(value)) => {}
            None if is_weight(name) => return Err(value.is_not("a weight").fault.at(line)),
            None => {}
            _ if value.has_number() && !numeric.insert(name) && !is_id(name) => {
                return Err(ReadError::repeated(line, name));
            }
            Some("null" | "None") => draft.attributes.set(line, arc, name, Some(""))?,
            text => draft.attributes.set(line, arc, name, text)?,
        }
    }
    Ok(())
}

/// The start and the end of an arc that is an object.
pub(super) fn ends<'s, 'a>(
    options: &ReadOptions,
    arc: &'s Value<'a>,
) -> [Option<&'s Value<'a>>; 2] {
    let neighbour = || arc.get(&["node", "neighbor", "neighbour"]);
    match &options.ends {
        Some([from, to]) => [arc.get(&[from]), arc.get(&[to])],
        None => [arc.get(FROM), arc.get(TO).or_else(neighbour)],
    }
}
