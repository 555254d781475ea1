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

    /// Whether a file has most of the lines, or is a table with most of the words, as it would after
    /// `cut` or `awk`. An earlier export of the same input has its words too, but may be replaced.
    pub fn may_be_from(&self, file: &[u8]) -> bool {
        let first_line = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let is_export = [&b"digraph {"[..], b"graph {", b"<"].iter().any(|it| file.starts_with(it))
            || first_line.ends_with(b",target_is_goal,partial");
        share(&self.lines, lines(file)) > 0.5
            || !is_export && share(&self.words, words(file)) > 0.75
    }
}

/// The share of `wanted` that is among `found`.
fn share(wanted: &HashSet<u64>, found: impl Iterator<Item = u64>) -> f64 {
    let shared = HashSet::<u64>::from_iter(found.filter(|it| wanted.contains(it)));
    shared.len() as f64 / wanted.len().max(1) as f64
}

/// A filter may have changed a line's spaces, separators and quotes, so only its words count.
fn lines(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(|line| Vec::from_iter(words(line)));
    lines.filter(|words| !words.is_empty()).map(|words| FixedState::default().hash_one(words))
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let words = bytes.split(|byte| b" \t\r\n,;|\"".contains(byte)).filter(|word| !word.is_empty());
    words.map(|word| FixedState::default().hash_one(word))
}
