//! Telling whether a file has fed a pipe, by what came through it.

use foldhash::quality::FixedState;
use std::collections::HashSet;
use std::hash::BuildHasher;

/// The hashes of the first lines and the first words that came through a pipe.
pub(super) struct Piped {
    lines: HashSet<u64>,
    words: HashSet<u64>,
}

impl Piped {
    pub fn new(bytes: &[u8]) -> Self {
        const KEPT: usize = 1000;
        Self { lines: lines(bytes).take(KEPT).collect(), words: words(bytes).take(KEPT).collect() }
    }

    /// Whether a file has most of the lines, or most of the words, as it would after `cut` or `awk`.
    /// An earlier export of the same input has its words too, and any file may have a few of them.
    pub fn may_be_from(&self, file: &[u8]) -> bool {
        has_most(&self.lines, lines(file))
            || self.words.len() > 3 && !is_export(file) && has_most(&self.words, words(file))
    }
}

fn is_export(file: &[u8]) -> bool {
    const OPENINGS: [&str; 4] =
        ["digraph {\n  graph [label=", "digraph \"", "<svg", "<!doctype html>"];
    const MARKS: [&str; 2] = [",target_is_goal,partial", "graph_partial"];
    let head = String::from_utf8_lossy(&file[..file.len().min(4096)]);
    OPENINGS.iter().any(|it| head.starts_with(it)) || MARKS.iter().any(|it| head.contains(it))
}

fn has_most(wanted: &HashSet<u64>, found: impl Iterator<Item = u64>) -> bool {
    2 * HashSet::<u64>::from_iter(found.filter(|it| wanted.contains(it))).len() > wanted.len()
}

/// A filter may have changed a line's spaces, separators and quotes, so only its words count.
fn lines(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(|line| Vec::from_iter(words(line)));
    lines.filter(|words| !words.is_empty()).map(|words| FixedState::default().hash_one(words))
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let words =
        bytes.split(|byte| b" \t\r\n,;|\":[]{}".contains(byte)).filter(|word| !word.is_empty());
    words.map(|word| FixedState::default().hash_one(word))
}
