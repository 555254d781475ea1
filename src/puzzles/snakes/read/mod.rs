//! Boards from text, recognised by shape.
//!
//! There are two small readers. `values` parses anything bracketed, and `bracketed` says what it
//! means; `rows` parses lines of numbers, and `tabular` says what they mean. Both give `Draft`s.

mod bracketed;
mod draft;
mod fault;
mod keys;
mod options;
mod rows;
mod tabular;
mod toml_values;
mod values;

pub use fault::Fault;
pub use options::{Format, ReadOptions};

use super::Board;
use crate::text::{self, ReadError};

type Result<T> = std::result::Result<T, ReadError<Fault>>;

/// What [`read`] made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub boards: Vec<Board>,
    /// What was assumed, in one line, and then any warnings. Show them to the user.
    pub notes: Vec<String>,
}

/// Reads every board in a text, in any [`Format`]. Where the shape leaves doubt it refuses.
///
/// ```
/// use fewest::puzzles::snakes::{ReadOptions, read};
///
/// let reading = read("n = 6, lad[] = [5, 8, 11, 35], sn[] = [17, 4]", &ReadOptions::default())?;
/// assert_eq!(fewest::bfs(&reading.boards[0])?.cost(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> std::result::Result<Reading, ReadError<Fault>> {
    let text = text.trim_start_matches('\u{feff}');
    let (drafts, titles) = match is_bracketed(text) {
        true => bracketed::read(text, options)?,
        false => tabular::read(text, options)?,
    };
    draft::finish(drafts, &titles, options)
}

/// Goes by the first line that looks like data, since a title may hold anything.
fn is_bracketed(text: &str) -> bool {
    let shape = |(_, line): (usize, &str)| {
        let opens = |text: &str| text.trim_start().starts_with(['[', '{']);
        let assigns = line.split_once('=').is_some_and(|(key, value)| {
            key.contains(char::is_alphabetic) && !value.starts_with(['=', '>', ';', ',', '|'])
        });
        if assigns || opens(line) || line.split(':').skip(1).any(opens) {
            Some(true)
        } else if line.contains(char::is_alphabetic) || !line.contains(|c: char| c.is_ascii_digit())
        {
            None
        } else {
            Some(line.starts_with('('))
        }
    };
    text::lines(text).find_map(shape).unwrap_or(false)
}

/// Whether a line of words can be skipped without losing a setting or a damaged jump.
fn is_title(line: &str) -> bool {
    const SETTINGS: [&str; 10] = [
        "cells", "squares", "size", "start", "faces", "dice", "finish", "chain", "cost", "version",
    ];
    let line = line.to_lowercase();
    let words = || line.split(|c: char| !c.is_alphabetic());
    let has_value = line.contains(|c: char| c.is_ascii_digit() || c == ':');
    let is_setting = has_value && words().any(|word| SETTINGS.contains(&word));
    !is_setting && words().any(|word| word.len() >= 3 || !has_value && !word.is_empty())
}
