//! Boards from text. `native` reads the board file, `pasted` source code and JSON, and `tabular`
//! lines of numbers. Each gives `Draft`s.

mod draft;
mod grids;
mod names;
mod native;
mod options;
mod pasted;
mod rows;
mod settings;
mod size;
mod skipped;
mod tabular;

pub use draft::Reading;
pub use options::{Format, ReadOptions};

use crate::read::{ReadError, explained, has_literals};
use draft::Boards;
use native::Verdict;

const WAY_OUT: &str = "give only one board's jumps, as in `ladders = {4: 14}` and `snakes = {16: 6}` \
                       or a pair of cells to a line, and its size with --cells";

/// Reads every board in a text, in any [`Format`]. Where two readings differ, it refuses.
///
/// ```
/// use fewest::puzzles::snakes::{ReadOptions, read};
///
/// let reading = read("n = 6, lad[] = [5, 8, 11, 35], sn[] = [17, 4]", &ReadOptions::default())?;
/// assert_eq!(fewest::bfs(&reading.boards[0])?.cost(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut boards = Boards::new(text, options);
    if let Verdict::Other(flaw) = native::read(text, &mut boards)? {
        let read = if has_literals(text) { pasted::read } else { tabular::read };
        read(text, &mut boards).map_err(|error| explained(error, text, WAY_OUT))?;
        // A line that spoils a board file, and has no use in a paste, is a broken line.
        let is_skipped =
            |flaw: &ReadError| flaw.line.is_some_and(|it| boards.notes.has_skipped(it));
        flaw.filter(is_skipped).map_or(Ok(()), Err)?;
        skipped::check_titles(text, &boards.notes)?;
    }
    boards.finish()
}
