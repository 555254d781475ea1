//! The columns or attributes of the arcs. They stay text until all have been read, since only then
//! can it be told which is the weight, and what a comma in it means.

use crate::read::{ReadError, Result};
use indexmap::IndexMap;
use std::ops::Range;

/// A default gives its value to every arc, so they can take far more room than their file.
const MAX_BYTES: usize = 500_000_000;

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
    /// For each arc, where in the text its value is.
    places: Vec<Option<Range<u32>>>,
}

impl Attributes {
    /// `None` takes away any earlier value. An empty text is a cell that was left empty.
    #[inline]
    pub fn set(&mut self, line: usize, arc: usize, name: &str, value: Option<&str>) -> Result<()> {
        ReadError::check_limit(line, name.len(), "bytes in this name", MAX_NAME_BYTES)?;
        let known = self.columns.get_index_of(name);
        let at =
            known.unwrap_or_else(|| self.columns.insert_full(name.into(), Column::default()).0);
        let Column { text, places } = &mut self.columns[at];
        let (start, added) = (text.len() as u32, (arc + 1).saturating_sub(places.len()));
        self.bytes += value.map_or(0, str::len) + added * size_of::<Option<Range<u32>>>();
        self.bytes += if known.is_none() { 4 * size_of::<Column>() } else { 0 };
        ReadError::check_limit(line, self.bytes, "bytes of attributes", MAX_BYTES)?;
        places.resize(places.len() + added, None);
        text.push_str(value.unwrap_or_default().trim());
        places[arc] = value.map(|_| start..text.len() as u32);
        Ok(())
    }

    /// [Sets](Self::set) a value in a format where an empty one is none, as DOT's `weight=""` is.
    pub fn assign(&mut self, line: usize, arc: usize, name: &str, value: &str) -> Result<()> {
        self.set(line, arc, name, Some(value).filter(|it| !it.trim().is_empty()))
    }
}

impl Column {
    /// Each arc that has a value, with it.
    pub fn values(&self) -> impl Iterator<Item = (usize, &str)> {
        self.places.iter().enumerate().filter_map(|(arc, place)| {
            place.as_ref().map(|it| (arc, &self.text[it.start as usize..it.end as usize]))
        })
    }
}
