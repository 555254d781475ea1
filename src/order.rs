//! One sort for every type, since each copy of a sort takes as long to compile as a search does.

use std::cmp::Ordering;

/// The places from 0 to `count`, in order. Equal ones keep theirs.
pub(crate) fn sorted_places(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}
