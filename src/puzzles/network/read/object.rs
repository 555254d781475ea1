//! An arc that is written as an object, such as `{"from": "a", "to": "b", "km": 3}`.

use super::draft::Draft;
use super::names::{WEIGHT, WayField, is_id};
use crate::read::{FROM, ReadError, Result, TO, Value, is_named};

pub(super) type Entry<'s, 'a> = (&'s str, &'s Value<'a>);

/// Gives an arc the values of an object, and of the objects inside it, such as `attributes`.
pub(super) fn set_attributes(
    draft: &mut Draft<'_>,
    arc: usize,
    line: usize,
    object: &Value<'_>,
) -> Result<()> {
    let mut all = Vec::new();
    attributes_of(draft, object, &mut all)?;
    let mut numeric = foldhash::HashSet::default();
    for (name, value) in all {
        let (line, text) = (line.max(value.line), value.text().unwrap_or_default());
        if let Some(field) = WayField::named(name) {
            draft.ways[arc] = field.read(line, text)?.unwrap_or(draft.ways[arc]);
        } else if value.has_number() && !is_id(name) && !numeric.insert(name) {
            return Err(ReadError::repeated(line, name));
        } else if !["null", "None"].contains(&text) {
            let number = draft.attributes.number(line, name)?;
            draft.attributes.set(number, arc, line, text)?;
        }
    }
    Ok(())
}

/// Adds the single values in an object, at any depth, apart from its ends.
fn attributes_of<'s, 'a>(
    draft: &Draft<'_>,
    object: &'s Value<'a>,
    all: &mut Vec<Entry<'s, 'a>>,
) -> Result<()> {
    let ends = ends(draft, object).map(|end| end.map(std::ptr::from_ref));
    for (name, value) in entries(object).into_iter().filter(|it| !ends.contains(&Some(it.1 as _))) {
        if value.text().is_some() {
            all.push((name, value));
        } else if value.list().is_some() && is_named(name, WEIGHT) {
            return Err(value.is_not("a weight"));
        } else {
            attributes_of(draft, value, all)?;
        }
    }
    Ok(())
}

pub(super) fn entries<'s, 'a>(object: &'s Value<'a>) -> Vec<Entry<'s, 'a>> {
    let entries = object.map().unwrap_or_default().iter();
    entries.map(|(key, value)| (key.text().unwrap_or_default(), value)).collect()
}

/// The start and the end of an arc that is an object.
pub(super) fn ends<'s, 'a>(draft: &Draft<'_>, arc: &'s Value<'a>) -> [Option<&'s Value<'a>>; 2] {
    match &draft.options.ends {
        Some([from, to]) => [arc.get(&[from]), arc.get(&[to])],
        None => {
            [arc.get(FROM), arc.get(TO).or_else(|| arc.get(&["node", "neighbor", "neighbour"]))]
        }
    }
}
