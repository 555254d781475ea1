//! The top of the page: what was searched, and what came of it.

use super::markup::paragraph;
use super::subject::{Pick, Subject};
use crate::report::words::{amount, cause, instance, instances, mistake, name};
use crate::study::problem::{AnyPath, AnyState, Problem};
use crate::study::{Comparison, Row};
use crate::text::{clip, counted, grouped, rounded};

pub fn html(subject: &Subject<'_>, solution: Option<&AnyPath<'_>>) -> String {
    let rows = &subject.total.rows;
    let (task, answer) = (task(subject.problem, solution), answer(subject));
    let mistakes = rows.iter().filter_map(|row| Some(format!("{}: {}.", name(row), mistake(row)?)));
    let mut finding = String::from_iter(mistakes.map(|mistake| paragraph("wrong", &mistake)));
    finding.extend(
        [least_work(subject.total), unfinished(subject.total)]
            .iter()
            .flatten()
            .map(|text| paragraph("work", text)),
    );
    let finding = if instances(subject.total) <= 1 {
        [
            paragraph("verdict", &answer),
            finding,
            paragraph("aside", &format!("The search is {task}.")),
        ]
    } else {
        let why = match subject.pick {
            Pick::Given => "",
            Pick::First => ", the first instance, since no search gave a wrong answer on any",
            Pick::FirstWrong => ", the first instance on which a search is not optimal",
        };
        let shown = format!("Shown below is {}{why}. The search is {task}. {answer}", subject.name);
        [paragraph("verdict", &tally(rows)), finding, paragraph("aside", &shown)]
    };
    format!("<section id=\"finding\">\n{}</section>\n", finding.concat())
}

/// Such as `from Arad to Bucharest`.
fn task(problem: &dyn Problem, solution: Option<&AnyPath<'_>>) -> String {
    const NAMED: usize = 3;
    let any_of = |states: &[AnyState<'_>], count: usize| {
        let name = |state: &AnyState<'_>| clip(&state.name().replace('\n', " / "), 100);
        let others = (count > NAMED).then(|| counted(count - NAMED, "other"));
        Vec::from_iter(states.iter().take(NAMED).map(name).chain(others)).join(" or ")
    };
    let (starts, mut goals, mut count) = (problem.starts(), Vec::new(), 0);
    problem.goals(&mut |goal| {
        count += 1;
        goals.extend((count <= NAMED).then_some(goal));
    });
    let goal = match solution.map(|path| path.state(path.len())) {
        _ if count > 0 => any_of(&goals, count),
        Some(last) => format!("a goal, such as {}", any_of(&[last], 1)),
        None => "a goal".to_owned(),
    };
    format!("from {} to {goal}", any_of(&starts, starts.len()))
}

/// The best solution of the instance that is shown, or why there is none.
fn answer(subject: &Subject<'_>) -> String {
    let rows = &subject.shown.rows;
    if let Some(why) = &subject.problem.catalog().unsolvable {
        return format!("There is no solution: {why}.");
    }
    if let Some((best, instance)) = rows.first().map(instance).and_then(|it| Some((it.best?, it))) {
        let amount = match instance.unit {
            Some(_) => format!("takes {}", amount(best, instance)),
            None => format!("costs {}", rounded(best)),
        };
        return match instance.is_proved {
            true => format!("The best solution {amount}."),
            false => format!("The best solution found {amount}; no exact search confirms it."),
        };
    }
    if rows.iter().any(|row| row.unsolvable > 0) {
        "There is no solution: no goal can be reached from the start.".to_owned()
    } else {
        "No solution is known, as no trusted search finished within the limits.".to_owned()
    }
}

fn is_right(row: &Row) -> bool {
    row.non_optimal + row.stopped + row.unknown == 0
}

fn tally(rows: &[Row]) -> String {
    match (rows.iter().filter(|row| is_right(row)).count(), rows.len()) {
        (0, _) => "No search is known to be right on every instance.".to_owned(),
        (right, all) if right == all => "Every search is right on every instance.".to_owned(),
        (1, all) => format!("1 of {all} searches is right on every instance."),
        (right, all) => format!("{right} of {all} searches are right on every instance."),
    }
}

fn least_work(comparison: &Comparison) -> Option<String> {
    let right = || comparison.rows.iter().filter(|row| is_right(row));
    let least = right().min_by_key(|row| row.stats.expanded)?;
    let most = right().rev().max_by_key(|row| row.stats.expanded)?;
    let names = match right().filter(|row| row.stats.expanded == least.stats.expanded).count() {
        1 => name(least),
        count => format!("{} and {}", name(least), counted(count - 1, "other")),
    };
    let [few, many] = [least, most].map(|row| grouped(row.stats.expanded));
    (few != many).then(|| {
        let most = name(most);
        format!("Of those that are right, {names} expanded the fewest states: {few}, against {many} for {most}.")
    })
}

fn unfinished(comparison: &Comparison) -> Option<String> {
    let stopped = comparison.rows.iter().filter_map(|row| {
        let times = if row.instances > 1 { format!(", on {}", row.stopped) } else { String::new() };
        Some(format!("{} ({}{times})", name(row), cause(row.limit?)))
    });
    let stopped = Vec::from_iter(stopped);
    (!stopped.is_empty()).then(|| format!("Stopped before the end: {}.", stopped.join(", ")))
}
