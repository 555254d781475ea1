//! The result of comparing algorithms, on one instance or summed over many.

use super::catalog::Measure;
use super::strategy::Strategy;
use crate::{Limit, Stats};
use std::sync::Arc;
use std::time::Duration;

/// A table with a row for each strategy. [`report`](crate::report) writes it out.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// In the order in which the strategies were given.
    pub rows: Vec<Row>,
}

impl Comparison {
    /// Whatever stopped a search of its first instance.
    pub(crate) fn limits(&self) -> impl Iterator<Item = Limit> {
        self.rows.iter().flat_map(|row| [row.limit, row.trials[0].instance.referee_limit]).flatten()
    }

    /// The number of its first instance, and the puzzle's own figures of that.
    pub(crate) fn measures(&self, number: usize) -> Vec<Measure> {
        let own = self.rows.iter().take(1).flat_map(|row| &row.trials[0].instance.measures);
        [("instance", number as u64)].into_iter().chain(own.copied()).collect()
    }

    /// Adds the results of further instances, each row to the row of the same strategy. A strategy
    /// that is new gets a row of its own.
    pub fn merge(&mut self, other: Self) {
        let mut is_merged = vec![false; self.rows.len()];
        for row in other.rows {
            // The same request can lead to another heuristic, where defaults differ by instance.
            let open =
                || self.rows.iter().zip(&is_merged).map(|(own, &done)| (!done).then_some(own));
            let asked = open().position(|own| own.is_some_and(|own| own.asked == row.asked));
            let run = || open().position(|own| own.is_some_and(|own| own.strategy == row.strategy));
            match asked.or_else(run) {
                Some(at) => {
                    self.rows[at].merge(row);
                    is_merged[at] = true;
                }
                None => self.rows.push(row),
            }
        }
    }
}

/// How one strategy did. Counts, costs and times are sums over the instances.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// What was run. It names no heuristic if the instances had different defaults.
    pub strategy: Strategy,
    /// How many instances it ran on.
    pub instances: usize,
    /// How many it solved.
    pub solved: usize,
    /// How many it proved unsolvable.
    pub unsolvable: usize,
    /// How many a limit stopped.
    pub stopped: usize,
    /// The first limit that stopped it.
    pub limit: Option<Limit>,
    /// The cost of its solutions.
    pub cost: f64,
    /// How often another search found a cheaper solution, or found one where this found none.
    pub non_optimal: usize,
    /// How often no other search did better, but no exact search finished to confirm that.
    pub unknown: usize,
    /// How much dearer its solutions were than the best found.
    pub excess: f64,
    /// The greatest excess on one instance.
    pub worst_excess: f64,
    /// The name of the first instance on which it was not optimal.
    pub first_non_optimal: Option<String>,
    /// Its counters. Those that are peaks are the greatest of any instance.
    pub stats: Stats,
    /// The time spent searching.
    pub time: Duration,
    /// The time spent building the heuristic, counted in full in each row that uses it.
    pub setup: Duration,
    /// The strategy before its default heuristic was filled in.
    pub(crate) asked: Strategy,
    pub(crate) is_informed: bool,
    /// Whether `cost` is one solution's, and has no noise from rounding.
    pub(crate) is_cost_exact: bool,
    /// Whether it was stopped by the comparison's own cap on expansions, and not by the user's.
    pub(crate) is_capped: bool,
    /// One for each instance.
    pub(crate) trials: Vec<Trial>,
}

/// What a report needs to know of one strategy on one instance, which a sum would lose.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Trial {
    /// The rows of one instance share it.
    pub instance: Arc<Instance>,
    pub cost: Option<f64>,
    pub expanded: u64,
    pub is_stopped: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Instance {
    pub name: String,
    pub size: Option<u64>,
    pub measures: Vec<Measure>,
    /// What a cost counts, in the singular.
    pub unit: Option<String>,
    /// The line that says what its answers rest on.
    pub given: Option<String>,
    /// The least cost that any search found.
    pub best: Option<f64>,
    /// Whether an exact search confirms that.
    pub is_proved: bool,
    /// What stopped the default strategy, which judges the rows.
    pub referee_limit: Option<Limit>,
}

impl Row {
    fn merge(&mut self, other: Self) {
        if self.strategy != other.strategy {
            self.strategy.heuristic = None;
        }
        self.instances += other.instances;
        self.solved += other.solved;
        self.unsolvable += other.unsolvable;
        self.stopped += other.stopped;
        self.limit = self.limit.or(other.limit);
        self.cost += other.cost;
        self.is_cost_exact = false;
        self.non_optimal += other.non_optimal;
        self.unknown += other.unknown;
        self.excess += other.excess;
        self.worst_excess = self.worst_excess.max(other.worst_excess);
        self.first_non_optimal = self.first_non_optimal.take().or(other.first_non_optimal);
        self.stats.merge(other.stats);
        self.time += other.time;
        self.setup += other.setup;
        self.is_capped |= other.is_capped;
        self.trials.extend(other.trials);
    }
}
