//! A board as it was read, and the defaults, options and checks that make it a `Board`.

use super::super::{Board, BoardError, Rules};
use super::names::Kind;
use super::options::{Format, ReadOptions};
use super::size::{DEFAULT_CELLS, check_is_usual};
use crate::read::{Fault, LineCounter, MAX_INSTANCES, Notes, ReadError, Result, ensure_room};

/// The most cells over all the boards of one text.
const MAX_TOTAL_CELLS: usize = 1_000_000_000;

/// What [`read`](super::read()) made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one.
    pub boards: Vec<Board>,
    /// What was assumed or skipped, and any warnings. Show them to the user.
    pub notes: Vec<String>,
}

pub(super) struct Draft {
    pub format: Format,
    /// Where it begins.
    pub line: usize,
    pub name: Option<String>,
    pub cells: Option<i128>,
    /// The rules that the text states.
    pub stated: ReadOptions,
    pub jumps: Vec<[i64; 2]>,
    /// The line of each jump, if the reader knows it.
    pub lines: Vec<u32>,
    /// The constants that were skipped, each with its line, since one of them may be the size.
    pub constants: Vec<(usize, String)>,
}

impl Draft {
    pub fn new(format: Format, line: usize) -> Self {
        let (stated, jumps, lines, constants) = Default::default();
        Self { format, line, name: None, cells: None, stated, jumps, lines, constants }
    }

    /// A jump against its kind was written end first, or is a slip.
    pub fn add(&mut self, line: usize, [from, to]: [i64; 2], kind: Option<Kind>) -> Result<()> {
        if to < 0 {
            let expected = "the cell where a jump ends, not how far it moves";
            return Err(ReadError::expected(line, expected, &to.to_string()));
        } else if let Some(oddity) = kind.and_then(|kind| kind.oddity(from, to)) {
            return Err(ReadError::doubt(line, oddity, "write first the cell where it is taken"));
        }
        self.jumps.push([from, to]);
        self.lines.push(line as u32);
        Ok(())
    }

    pub fn farthest_cell(&self) -> i64 {
        self.jumps.iter().flatten().copied().max().unwrap_or(0)
    }
}

/// The boards of one text, as they are read.
pub(super) struct Boards<'a> {
    text: &'a str,
    pub options: &'a ReadOptions,
    pub notes: Notes,
    boards: Vec<Board>,
    cells: usize,
    /// About how much memory they have taken since the system was last asked for more.
    unasked_bytes: usize,
}

impl<'a> Boards<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        let (notes, boards) = (Notes::default(), Vec::new());
        Self { text, options, notes, boards, cells: 0, unasked_bytes: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    pub fn add(&mut self, draft: Draft) -> Result<()> {
        let (options, format) = (self.options, draft.format);
        match options.format {
            Some(wanted) if wanted != format && (wanted.is_judges() || format.is_judges()) => {
                let doubt = format!("this is not {wanted}, but looks like {format}");
                return Err(ReadError::doubt(draft.line, doubt, "change --input-format"));
            }
            None if format != Format::Native => {
                self.notes.assume(format!("the format is {format} (--input-format)"));
            }
            _ => {}
        }
        let cells = self.cells_of(&draft)?;
        if options.start.or(draft.stated.start).is_none() {
            self.notes.assume(format!("play starts on {} (--start)", u8::from(format.is_judges())));
        }
        self.make_room(&draft, cells.clamp(0, Board::MAX_CELLS.into()) as usize)?;

        let implied = Rules::new().start(format.is_judges().into());
        let rules = options.applied_to(draft.stated.applied_to(implied));
        let board =
            Board::from_numbers(cells, draft.jumps.iter().map(|&[from, to]| (from, to)), rules);
        let board = board.map_err(|error| self.blame(&draft, &error))?;
        self.boards.push(draft.name.into_iter().fold(board, Board::named));
        Ok(())
    }

    pub fn finish(self) -> Result<Reading> {
        match self.boards.is_empty() {
            true => Err(self.notes.nothing("board")),
            false => Ok(Reading { boards: self.boards, notes: self.notes.into_lines() }),
        }
    }

    fn cells_of(&mut self, draft: &Draft) -> Result<i128> {
        if let Some(cells) = self.options.cells.map(i128::from).or(draft.cells) {
            return Ok(cells);
        }
        if draft.format != Format::Native {
            check_is_usual(draft, self.text)?;
        }
        self.notes.assume("there are 100 cells (--cells)");
        Ok(DEFAULT_CELLS.into())
    }

    fn make_room(&mut self, draft: &Draft, cells: usize) -> Result<()> {
        const STRETCH: usize = 32 << 20;
        self.cells += cells;
        ReadError::check_limit(draft.line, self.cells, "cells in all", MAX_TOTAL_CELLS)?;
        ReadError::check_limit(draft.line, self.boards.len() + 1, "boards", MAX_INSTANCES)?;
        let bytes = 2 * size_of::<Board>() + cells * 17 / 4 + 24 * draft.jumps.len();
        self.unasked_bytes += bytes;
        if self.unasked_bytes > STRETCH {
            self.unasked_bytes = 0;
            // The list of boards has yet to grow, and to be copied.
            ensure_room(draft.line, bytes + STRETCH + 3 * size_of_val(&self.boards[..]))?;
        }
        Ok(())
    }

    /// The error with the line of its jump or of its key.
    fn blame(&self, draft: &Draft, error: &BoardError) -> ReadError {
        let jump = |from: i64, to: Option<i64>| {
            let is_it = |jump: &[i64; 2]| jump[0] == from && to.is_none_or(|to| to == jump[1]);
            let at = draft.jumps.iter().position(is_it)?;
            let known = draft.lines.get(at).map(|&line| line as usize);
            known.or_else(|| self.find(draft, &draft.jumps[at].map(|cell| cell.to_string())))
        };
        let key = |key: &str| self.find(draft, &[key.to_owned()]);
        let line = match *error {
            BoardError::OffBoard { from, to, .. } => jump(from, Some(to)),
            BoardError::TwoJumps { from, second, .. } => jump(from.into(), Some(second.into())),
            BoardError::Loop { ref cells } => {
                cells.first().and_then(|&from| jump(from.into(), None))
            }
            BoardError::Start { .. } => key("start"),
            BoardError::Faces { .. } => key("faces"),
            BoardError::Dice { .. } => key("dice"),
            _ => key("cells"),
        };
        let line = line.unwrap_or(draft.line);
        match (error, self.options.cells.map(i128::from).or(draft.cells)) {
            // No line is at fault where an option has overridden the text.
            (BoardError::Start { .. }, _) if self.options.start.is_some() => {
                Fault::Invalid(error.to_string()).into()
            }
            (BoardError::OffBoard { .. }, None) => {
                ReadError::doubt(line, error, "give another size with --cells")
            }
            _ => ReadError::invalid(line, error),
        }
    }

    /// The line where these words follow each other in a draft's text. `serde` keeps no lines.
    fn find(&self, draft: &Draft, wanted: &[String]) -> Option<usize> {
        let before = self.text.split_inclusive('\n').take(draft.line - 1).map(str::len).sum();
        let words = self.text[before..].split(|c: char| !c.is_alphanumeric() && c != '-');
        let mut words = words.filter(|word| !["", "from", "to"].contains(word));
        loop {
            let first = words.find(|word| *word == wanted[0])?;
            if words.clone().zip(&wanted[1..]).all(|(word, wanted)| word == wanted) {
                return Some(LineCounter::new(self.text).of(first));
            }
        }
    }
}
