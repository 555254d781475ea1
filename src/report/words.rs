//! What the table and the page say of a row. All of it is safe to print.

use super::means::Means;
use crate::search::Limit;
use crate::study::comparison::{Comparison, Instance, Row};
use crate::text::{counted, grouped, printable, rounded};

/// Said of a stopped IDA*, where the puzzle may have no solution.
pub(crate) const IDA_MAY_NOT_END: &str =
    " On an unsolvable puzzle with cycles, only a limit stops IDA*.";

pub(super) fn instances(comparison: &Comparison) -> usize {
    comparison.rows.iter().map(|row| row.instances).max().unwrap_or(0)
}

/// The first instance that the row ran on. Every row has one.
pub(super) fn instance(row: &Row) -> &Instance {
    &row.trials[0].instance
}

pub(super) fn name(row: &Row) -> String {
    printable(&row.strategy.to_string()).into_owned()
}

/// What follows "stopped by".
pub(super) fn cause(limit: Limit) -> String {
    if limit == Limit::Cancelled { "Ctrl-C".to_owned() } else { limit.to_string() }
}

/// Such as `3 throws`, or `cost 6.1`.
pub(super) fn amount(cost: f64, instance: &Instance) -> String {
    match &instance.unit {
        Some(unit) => counted(rounded(cost), &printable(unit)),
        None => format!("cost {}", rounded(cost)),
    }
}

/// What is wrong with a row's answers, if anything: such as `3 throws; the best is 2`.
pub(super) fn mistake(row: &Row) -> Option<String> {
    if row.non_optimal == 0 {
        return None;
    }
    if row.instances > 1 {
        let [wrong, all] = [row.non_optimal, row.instances].map(|count| grouped(count as u64));
        return Some(format!("not optimal on {wrong} of {all}"));
    }
    let instance = instance(row);
    let (best, the_best) =
        (instance.best?, if instance.is_proved { "the best" } else { "the best found" });
    if row.solved == 0 {
        return Some(format!("no path found; {the_best} is {}", amount(best, instance)));
    }
    let cost = amount(row.cost, instance);
    // Rounding must not make the two look the same.
    Some(if rounded(row.cost) == rounded(best) {
        format!("{cost}; {the_best} is {} less", rounded(row.excess))
    } else {
        format!("{cost}; {the_best} is {}", rounded(best))
    })
}

/// There are `means` where the table sums over many instances.
pub(super) fn notes(comparison: &Comparison, means: Option<&Means>) -> Vec<String> {
    let (mut notes, count, rows) = (Vec::new(), instances(comparison), &comparison.rows);
    if let Some((means, first)) = means.zip(rows.first()) {
        notes.push(format!(
            "Sums over {count} instances; frontier and memory are the greatest of any."
        ));
        match means.costs(first).count() {
            0 => {
                notes.push("There is no mean cost, as no instance was solved by every row.".into())
            }
            common if common < count => notes.push(format!(
                "Mean cost is over the {} that every row solved.",
                counted(common, "instance")
            )),
            _ => {}
        }
    }
    for row in rows {
        let name = name(row);
        if row.instances < count {
            notes.push(format!("{name}: run on only {}.", counted(row.instances, "instance")));
        }
        if let Some(first) = row.first_non_optimal.as_ref().filter(|_| count > 1) {
            notes.push(format!("{name}: {}; first on {}.", shortfall(row), printable(first)));
        }
        if let Some(limit) = row.limit {
            let times = if count > 1 { format!(" on {}", row.stopped) } else { String::new() };
            let endless =
                row.strategy.name() == "ida" && rows.iter().any(|other| other.unsolvable > 0);
            let why = if endless { IDA_MAY_NOT_END } else { "" };
            notes.push(format!("{name}: stopped by {}{times}.{why}", cause(limit)));
        }
    }
    if rows.iter().any(|row| row.is_capped) {
        notes.push(
            "A row that looks hopeless is stopped early; --max-expanded sets another limit.".into(),
        );
    }
    if rows.iter().any(|row| row.unknown > 0) {
        notes.push("Unknown: no exact search finished within the limits.".to_owned());
    }
    notes.push("A time under 50 ms is the median of several runs.".to_owned());
    if rows.iter().any(|row| matches!(row.strategy.name(), "bfs" | "bit-bfs")) {
        notes.push(
            "BFS tests for the goal on generating a state; the others on taking it from the frontier."
                .to_owned(),
        );
    }
    notes
}

/// How often and by how much a row of many instances was not optimal.
fn shortfall(row: &Row) -> String {
    let misses = row.trials.iter().filter(|trial| trial.cost.is_none() && !trial.is_stopped);
    let missed = misses.filter(|trial| trial.instance.best.is_some()).count();
    let mut text = format!("not optimal on {}", row.non_optimal);
    if row.non_optimal > missed {
        let mean = rounded(row.excess / (row.non_optimal - missed) as f64);
        text += &format!(", by {mean} on average and {} at most", rounded(row.worst_excess));
    }
    if missed > 0 {
        text += &format!(", and finds no path on {missed} of them");
    }
    text
}

/// What the answers rest on, if that is the same for every instance.
pub(super) fn given(comparison: &Comparison) -> Option<String> {
    let mut all = comparison.rows.first()?.trials.iter().map(|trial| &trial.instance.given);
    all.next().filter(|first| all.all(|other| other == *first))?.clone()
}
