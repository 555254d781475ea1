//! What a reader assumed and skipped, and the one rule for titles.

use super::{Fault, ReadError, has_word, words};
use crate::text::listed;
use std::collections::BTreeSet;

/// More than this many of one kind would not be read by anyone.
const MOST_KEPT: usize = 20;

/// What a reader has to tell its user.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    assumed: Vec<String>,
    skipped: BTreeSet<usize>,
    warnings: Vec<String>,
}

impl Notes {
    /// Adds a phrase such as `play starts on 0 (--start)`, unless it has it already.
    pub fn assume(&mut self, phrase: impl AsRef<str>) {
        let phrase = phrase.as_ref();
        if self.assumed.len() < MOST_KEPT && !self.assumed.iter().any(|said| said == phrase) {
            self.assumed.push(phrase.to_owned());
        }
    }

    /// Adds a line that had something which was not used, such as a title.
    pub fn skip(&mut self, line: usize) {
        self.skipped.insert(line);
    }

    /// Whether a line has been skipped.
    pub fn has_skipped(&self, line: usize) -> bool {
        self.skipped.contains(&line)
    }

    /// The refusal of a text that has no such thing, at the first line that was skipped.
    pub fn nothing(&self, what: &'static str) -> ReadError {
        ReadError { line: self.skipped.first().copied(), fault: Fault::Empty(what) }
    }

    /// Adds a warning.
    pub fn warn(&mut self, warning: impl std::fmt::Display) {
        if self.warnings.len() < MOST_KEPT {
            self.warnings.push(format!("warning: {warning}"));
        }
    }

    /// A line for all that was assumed, one for all that was skipped, and one for each warning.
    pub fn into_lines(self) -> Vec<String> {
        let assumed = format!("assuming {}", self.assumed.join(", "));
        let skipped = format!("skipping words on line {}", listed(self.skipped.iter()));
        let lines = [(assumed, self.assumed.len()), (skipped, self.skipped.len())];
        let said = lines.into_iter().filter(|&(_, count)| count > 0).map(|(line, _)| line);
        said.chain(self.warnings).collect()
    }
}

/// Whether a line above the data can be skipped without losing a number that matters. It may have
/// one, as `Board 7` and `Roads of 2026` do, unless its words say that the number is a setting.
pub fn is_title(line: &str) -> bool {
    const SETTINGS: [&str; 10] = [
        "cells", "squares", "size", "start", "faces", "dice", "rows", "columns", "goal", "version",
    ];
    match numbers_in(line).take(2).count() {
        0 => true,
        1 => words(line).iter().any(|word| word.len() >= 3) && !has_word(line, &SETTINGS),
        _ => false,
    }
}

/// The numbers that stand apart in a text: those in `$4`, `km 4` and `12x12`, but not the one in `A4`.
pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !"-./_".contains(c));
    let pieces = pieces.map(|piece| piece.trim_start_matches(['-', '.']));
    pieces.filter(|piece| piece.starts_with(char::is_numeric)).flat_map(|it| it.split(['x', 'X']))
}
