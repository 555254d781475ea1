//! The columns or attributes of the arcs. They stay text until all have been read, since only then
//! can it be told which is the weight, and what a comma in it means.

use crate::read::{ReadError, Result};
use indexmap::IndexMap;
use std::ops::Range;

/// A default gives its value to every arc, so they can take far more room than their file.
const MAX_BYTES: usize = 800_000_000;

/// A name is looked up for each of its values.
const MAX_NAME_BYTES: usize = 1000;

#[derive(Default)]
pub(super) struct Attributes {
    pub columns: IndexMap<Box<str>, Column, foldhash::fast::RandomState>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Column {
    text: String,
    /// Each arc that was given a value, and where in the text that is.
    places: Vec<(u32, Option<Range<u32>>)>,
}

impl Attributes {
    /// `None` takes away any earlier value. An empty text is a cell that was left empty.
    #[inline]
    pub fn set(&mut self, line: usize, arc: usize, name: &str, value: Option<&str>) -> Result<()> {
        ReadError::check_limit(line, name.len(), "bytes in this name", MAX_NAME_BYTES)?;
        let known = self.columns.get_index_of(name);
        self.bytes += value.map_or(0, str::len) + size_of::<(u32, Option<Range<u32>>)>();
        self.bytes += if known.is_none() { 4 * size_of::<Column>() } else { 0 };
        ReadError::check_limit(line, self.bytes, "bytes of attributes", MAX_BYTES)?;
        let at =
            known.unwrap_or_else(|| self.columns.insert_full(name.into(), Column::default()).0);
        let Column { text, places } = &mut self.columns[at];
        let place = value.map(str::trim).map(|value| {
            // A default is the same for one arc after another.
            if !text.ends_with(value) {
                text.push_str(value);
            }
            (text.len() - value.len()) as u32..text.len() as u32
        });
        places.push((arc as u32, place));
        Ok(())
    }

    /// Leaves each arc only the last value that it was given in each column.
    pub fn drop_overridden(&mut self) {
        for Column { places, .. } in self.columns.values_mut() {
            if !places.is_sorted_by(|earlier, later| earlier.0 < later.0) {
                places.reverse();
                places.sort_by_key(|place| place.0);
                places.dedup_by_key(|place| place.0);
            }
        }
    }

    /// [Sets](Self::set) a value in a format where an empty one is none, as DOT's `weight=""` is.
    pub fn assign(&mut self, line: usize, arc: usize, name: &str, value: &str) -> Result<()> {
        self.set(line, arc, name, Some(value).filter(|it| !it.trim().is_empty()))
    }
}

impl Column {
    /// Each arc that has a value, with it.
    pub fn values(&self) -> impl Iterator<Item = (usize, &str)> {
        self.places.iter().filter_map(|(arc, place)| {
            let Range { start, end } = *place.as_ref()?;
            Some((*arc as usize, &self.text[start as usize..end as usize]))
        })
    }
}
