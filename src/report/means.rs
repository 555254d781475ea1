//! Mean costs that can be compared between rows.

use crate::study::comparison::{Comparison, Instance, Row};
use std::collections::HashSet;
use std::sync::Arc;

/// The instances that every row solved. A mean over more would flatter a row that solved only the
/// easy ones.
pub(super) struct Means {
    /// By address, since two instances may be alike.
    common: HashSet<*const Instance>,
}

impl Means {
    pub fn of(comparison: &Comparison) -> Self {
        let solved = comparison.rows.iter().map(|row| {
            let trials = row.trials.iter().filter(|trial| trial.cost.is_some());
            HashSet::from_iter(trials.map(|trial| Arc::as_ptr(&trial.instance)))
        });
        Self { common: solved.reduce(|common, more| &common & &more).unwrap_or_default() }
    }

    /// The costs that the row's mean is taken over.
    pub fn costs(&self, row: &Row) -> impl Iterator<Item = f64> {
        let trials = row.trials.iter();
        trials.filter_map(|trial| {
            trial.cost.filter(|_| self.common.contains(&Arc::as_ptr(&trial.instance)))
        })
    }

    pub fn cost(&self, row: &Row) -> Option<f64> {
        let count = self.costs(row).count();
        (count > 0).then(|| self.costs(row).sum::<f64>() / count as f64)
    }
}
