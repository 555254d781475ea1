//! The comparison for people to read.

use super::figures::{bytes, duration};
use super::means::Means;
use super::words::{given, instances, mistake, notes};
use crate::study::{Comparison, Row};
use crate::text::{grouped, printable, rounded};
use unicode_width::UnicodeWidthStr;

/// The comparison as a plain-text table, with notes under it.
pub fn table(comparison: &Comparison) -> String {
    Cells::of(comparison).text(str::to_owned)
}

/// A table before it is laid out.
#[derive(Default)]
pub(crate) struct Cells {
    pub(super) headings: Vec<&'static str>,
    /// How many columns on the left hold names and not figures.
    pub(super) names: usize,
    pub(super) lines: Vec<Line>,
    given: Option<String>,
    notes: Vec<String>,
}

pub(super) struct Line {
    pub cells: Vec<String>,
    pub is_wrong: bool,
    /// What is wrong with its answer on one instance.
    pub remark: Option<String>,
}

impl Cells {
    /// A line for each strategy.
    pub fn of(comparison: &Comparison) -> Self {
        let means = (instances(comparison) > 1).then(|| Means::of(comparison));
        let verdict: &[_] = match means {
            None => &["cost", "optimal"],
            Some(_) => &["solved", "mean cost", "not optimal"],
        };
        let work = ["expanded", "generated", "frontier", "memory", "time", "set-up"];
        Self {
            headings: [&["algorithm", "heuristic"], verdict, &work].concat(),
            names: 2,
            lines: comparison.rows.iter().map(|row| line(row, means.as_ref())).collect(),
            given: given(comparison),
            notes: notes(comparison, means.as_ref()),
        }
    }

    /// Adds the lines of the instance with this number, each between its name and size and its measures.
    pub fn add_instance(&mut self, comparison: &Comparison, number: usize) {
        let Self { mut headings, names, lines, given, notes } = Self::of(comparison);
        let is_first = self.lines.is_empty();
        let measures = comparison.measures(number);
        headings.extend(measures.iter().map(|measure| measure.0));
        (self.headings, self.names) = ([&["name", "size"], &headings[..]].concat(), names + 2);
        for (mut line, row) in lines.into_iter().zip(&comparison.rows) {
            let instance = super::words::instance(row);
            let size = instance.size.map_or(String::new(), grouped);
            line.cells.splice(..0, [printable(&instance.name).into(), size]);
            line.cells.extend(measures.iter().map(|measure| grouped(measure.1)));
            self.lines.push(line);
        }
        // What answers rest on is said only while it is the same for every instance.
        if is_first {
            self.given = given;
        } else if self.given != given {
            self.given = None;
        }
        for note in notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    /// The lines that stand under the table.
    pub(super) fn notes(&self) -> impl Iterator<Item = &str> {
        self.given.iter().chain(&self.notes).map(String::as_str)
    }

    /// `emphasise` is given each line that has a wrong answer.
    pub fn text(&self, emphasise: fn(&str) -> String) -> String {
        let headings = Vec::from_iter(self.headings.iter().map(|&it| it.to_owned()));
        let rows = || [&headings].into_iter().chain(self.lines.iter().map(|line| &line.cells));
        let widest = |at: usize| rows().filter_map(|row| Some(row.get(at)?.width())).max();
        let widths = Vec::from_iter((0..headings.len()).filter_map(widest));
        let padded = |(at, (cell, width)): (usize, (&String, &usize))| {
            let padding = " ".repeat(width - cell.width());
            if at < self.names { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        };
        let joined = |row: &Vec<String>| {
            Vec::from_iter(row.iter().zip(&widths).enumerate().map(padded)).join("  ")
        };
        let mut texts = Vec::from_iter(rows().map(joined));
        texts.insert(1, "-".repeat(texts[0].width()));
        for (text, line) in texts.iter_mut().rev().zip(self.lines.iter().rev()) {
            if let Some(remark) = &line.remark {
                *text += &format!("  <- {remark}");
            }
            if line.is_wrong {
                *text = emphasise(text.trim_end());
            }
        }
        let lines = Vec::from_iter(texts.iter().map(|text| text.trim_end()));
        format!("{}\n\n{}\n", lines.join("\n"), Vec::from_iter(self.notes()).join("\n"))
    }
}

/// There are `means` where the table sums over many instances.
fn line(row: &Row, means: Option<&Means>) -> Line {
    let (Row { strategy, stats, .. }, informed) = (row, row.is_informed);
    let heuristic =
        strategy.heuristic.as_deref().unwrap_or(if informed { "(default)" } else { "" });
    let mut cells = vec![printable(&strategy.label()).into(), printable(heuristic).into()];
    match means {
        None => cells.extend(verdict(row)),
        Some(means) => {
            let mean = means.cost(row).map_or("-".into(), rounded);
            let unknown =
                if row.unknown > 0 { format!(" ({} unknown)", row.unknown) } else { String::new() };
            cells.extend([row.solved.to_string(), mean, format!("{}{unknown}", row.non_optimal)]);
        }
    }
    cells.extend([stats.expanded, stats.generated, stats.peak_frontier as u64].map(grouped));
    cells.extend([bytes(stats.bytes), duration(row.time)]);
    cells.push(if informed { duration(row.setup) } else { String::new() });
    Line { cells, is_wrong: row.non_optimal > 0, remark: mistake(row).filter(|_| means.is_none()) }
}

fn verdict(row: &Row) -> [String; 2] {
    let cost = match (row.solved, row.stopped) {
        (0, 0) if row.unsolvable > 0 => "none".to_owned(),
        (0, 0) => "not found".to_owned(),
        (0, _) => "stopped".to_owned(),
        _ => rounded(row.cost),
    };
    let optimal = match (row.non_optimal, row.unknown, row.solved) {
        (0, 0, 0) => "-".to_owned(),
        (0, 0, _) => "yes".to_owned(),
        (0, _, _) => "unknown".to_owned(),
        (_, _, 0) => "NO".to_owned(),
        _ => format!("NO, +{}", rounded(row.excess)),
    };
    [cost, optimal]
}
