//! What a page is about.

use crate::study::Comparison;
use crate::study::problem::{Problem, Resources};

/// How the instance that is shown was chosen among many.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Given,
    First,
    FirstWrong,
}

pub(crate) struct Subject<'a> {
    pub total: &'a Comparison,
    /// The rows of the one instance that is shown.
    pub shown: &'a Comparison,
    pub problem: &'a dyn Problem,
    pub name: &'a str,
    pub pick: Pick,
    /// They apply to each search that is run again.
    pub limits: &'a Resources,
}
