//! What lines of numbers mean: pairs, a matrix, or a judge's counts and then pairs.

use super::draft::{Boards, Draft};
use super::grids;
use super::names::Kind;
use super::options::Format;
use super::rows::{Row, Rows};
use super::size::OLD_GFG_CELLS;
use crate::read::{ReadError, Result};
use crate::text::listed;

const KINDS: [(Kind, &str); 2] = [(Kind::Ladder, "ladders"), (Kind::Snake, "snakes")];

pub(super) fn read(text: &str, boards: &mut Boards<'_>) -> Result<()> {
    let table = Rows::parse(text, &mut boards.notes)?;
    let mut reader = Reader { table: &table, rest: &table.rows };
    let Some(first) = table.rows.first() else { return Ok(()) };
    let format = match boards.options.format {
        Some(Format::Dictionary | Format::Array | Format::Interviewbit) | None => {
            reader.recognise(text)?
        }
        Some(format) => format,
    };
    if matches!(format, Format::Hackerrank | Format::Gfg) {
        let ([promised], line) = reader.counts("the count of boards")?;
        let mut found = 0;
        while !reader.rest.is_empty() {
            boards.add(if format == Format::Gfg {
                reader.gfg()?
            } else {
                reader.hackerrank()?
            })?;
            found += 1;
        }
        return ReadError::check_count(line, promised, "boards", found);
    }
    let mut draft = Draft::new(format, first.line);
    match format {
        Format::Leetcode => reader.matrix(&mut draft)?,
        Format::Baekjoon => reader.baekjoon(&mut draft)?,
        _ if reader.width(0) == Some(1) => reader.counted_lists(&mut draft, boards)?,
        _ => reader.pairs(&mut draft, table.rows.len(), None)?,
    }
    boards.add(draft)
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    table: &'a Rows,
    rest: &'a [Row],
}

impl Reader<'_> {
    /// How many numbers a row that is so far ahead has.
    fn width(&self, ahead: usize) -> Option<usize> {
        self.rest.get(ahead).map(|row| self.table.numbers(row).len())
    }

    fn recognise(&self, text: &str) -> Result<Format> {
        let numbers = |at: usize| self.table.numbers(&self.rest[at]);
        let (count, widths) = (self.rest.len(), (1..self.rest.len()).map(|at| numbers(at).len()));
        let is_gfg_board =
            |at| matches!(numbers(at), &[jumps] if numbers(at + 1).len() as i64 / 2 == jumps);
        Ok(match *numbers(0) {
            _ if self.table.is_labelled => Format::Pairs,
            _ if (0..count).any(|at| numbers(at).contains(&-1)) => Format::Leetcode,
            [boards]
                if count % 2 == 1
                    && boards == count as i64 / 2
                    && (1..count).step_by(2).all(is_gfg_board) =>
            {
                Format::Gfg
            }
            // HackerRank counts its boards, where others count the pairs that follow. Its older
            // form goes on with a pair too, but then has wider rows, or three to a board.
            [_] if self.width(1) != Some(2) || widths.clone().any(|width| width > 2) => {
                Format::Hackerrank
            }
            [1] if count == 4 && numbers(1) == [1, 1] => Format::Hackerrank,
            [ladders, snakes] if self.has_baekjoons_counts(text, ladders, snakes)? => {
                Format::Baekjoon
            }
            [cells, jumps]
                if jumps == count as i64 - 1
                    && (cells % 10 == 0 || cells.max(0).isqrt().pow(2) == cells)
                    && count > 1
                    && (1..count).flat_map(numbers).all(|&cell| cell <= cells) =>
            {
                let doubt = "the first pair could be a snake, or the counts of cells and jumps";
                let way_out = "remove it and give --cells, or give --input-format pairs";
                return Err(ReadError::doubt(self.rest[0].line, doubt, way_out));
            }
            _ => Format::Pairs,
        })
    }

    /// Baekjoon's header is itself a pair, so both its counts and the directions must fit.
    fn has_baekjoons_counts(&self, text: &str, ladders: i64, snakes: i64) -> Result<bool> {
        const MOST_AT_BAEKJOON: i64 = 15;
        let (first, rows) = (&self.rest[0], self.rest[1..].iter());
        let goes_up = rows.map(|row| matches!(self.table.numbers(row), [from, to] if to > from));
        let (lines, up) = (goes_up.len() as i64, goes_up.clone().filter(|&up| up).count() as i64);
        let misfits = (0..).zip(goes_up.clone()).filter(|&(at, up)| up != (at < ladders)).count();
        let counts_fit = ladders.checked_add(snakes) == Some(lines);
        let one_count_fits =
            goes_up.is_sorted_by(|a, b| a >= b) && (up == ladders || lines - up == snakes);

        let mut written = crate::text::lines(text);
        let is_spaced =
            written.any(|(line, text)| line == first.line && !text.contains([',', ';', ':', '>']));
        let is_plausible = is_spaced && lines > 0 && ladders.max(snakes) <= MOST_AT_BAEKJOON;
        if counts_fit && misfits == 0 && is_spaced {
            Ok(true)
        } else if counts_fit && misfits == 0
            || is_plausible && (counts_fit && misfits == 1 || one_count_fits)
        {
            let doubt =
                "the first pair could be a jump, or baekjoon's counts of ladders and snakes";
            Err(ReadError::doubt(first.line, doubt, "choose with --input-format"))
        } else {
            Ok(false)
        }
    }

    /// The next row, if it has exactly `N` numbers, with its line.
    fn counts<const N: usize>(&mut self, expected: &'static str) -> Result<([i64; N], usize)> {
        let Some(row) = self.rest.split_off_first() else {
            let line = self.table.rows.last().map_or(1, |row| row.line);
            return Err(ReadError::expected(line, expected, "the end"));
        };
        let numbers = self.table.numbers(row);
        let misfit = |_| match numbers {
            [] => ReadError::doubt(
                row.line,
                "this line of words parts the numbers",
                "give one board to a file",
            ),
            _ => ReadError::expected(row.line, expected, &listed(numbers.iter())),
        };
        Ok((numbers.try_into().map_err(misfit)?, row.line))
    }

    fn pairs(&mut self, draft: &mut Draft, count: usize, kind: Option<Kind>) -> Result<()> {
        (0..count).try_for_each(|_| {
            let kind = kind.or(self.rest.first().and_then(|row| row.kind));
            let (ends, line) = self.counts("a pair of cells")?;
            draft.add(line, ends, kind)
        })
    }

    /// A count, and the pairs up to the next.
    fn counted_list(
        &mut self,
        draft: &mut Draft,
        kind: Option<Kind>,
        what: &'static str,
    ) -> Result<()> {
        let ([count], line) = self.counts("a count of jumps")?;
        let found = (0..).map_while(|ahead| self.width(ahead).filter(|&width| width != 1)).count();
        ReadError::check_count(line, count, what, found)?;
        self.pairs(draft, found, kind)
    }

    /// So many pairs on one line, which is left out if there are none.
    fn flat_list(
        &mut self,
        draft: &mut Draft,
        (count, line): (i64, usize),
        kind: Option<Kind>,
    ) -> Result<()> {
        let row = if count == 0 { None } else { self.rest.split_off_first() };
        let (numbers, row_line) =
            row.map_or((&[][..], line), |row| (self.table.numbers(row), row.line));
        ReadError::check_count(line, count.saturating_mul(2), "cells", numbers.len())?;
        numbers.chunks_exact(2).try_for_each(|pair| draft.add(row_line, [pair[0], pair[1]], kind))
    }

    /// One or two lists of jumps, and perhaps one of players.
    fn counted_lists(&mut self, draft: &mut Draft, boards: &mut Boards<'_>) -> Result<()> {
        for _ in KINDS {
            if !self.rest.is_empty() && self.width(1) != Some(0) {
                self.counted_list(draft, None, "jumps")?;
            }
        }
        let Some((first, names)) = self.rest.split_first() else { return Ok(()) };
        let ([count], line) = self.counts("the end, or a count of players")?;
        let are_names = names.iter().all(|row| self.table.numbers(row).is_empty());
        ReadError::check_count(
            line,
            count,
            "players' names",
            if are_names { names.len() } else { 0 },
        )?;
        [first].into_iter().chain(names).for_each(|row| boards.notes.skip(row.line));
        Ok(())
    }

    fn matrix(&mut self, draft: &mut Draft) -> Result<()> {
        if self.width(0) < self.width(1)
            && self.width(0) <= Some(2)
            && let Some(size) = self.rest.split_off_first()
        {
            let mut sides = self.table.numbers(size).iter();
            sides.try_for_each(|&side| {
                ReadError::check_count(size.line, side, "rows", self.rest.len())
            })?;
        }
        let rows = Vec::from_iter(self.rest.iter().map(|row| self.table.numbers(row)));
        grids::matrix(draft, &rows, &Vec::from_iter(self.rest.iter().map(|row| row.line)))
    }

    fn baekjoon(&mut self, draft: &mut Draft) -> Result<()> {
        let (counts @ [ladders, snakes], line) =
            self.counts("the counts of ladders and of snakes")?;
        ReadError::check_count(line, ladders.saturating_add(snakes), "jumps", self.rest.len())?;
        draft.cells = Some(100);
        let mut lists = KINDS.into_iter().zip(counts);
        lists.try_for_each(|((kind, _), count)| self.pairs(draft, count as usize, Some(kind)))
    }

    fn gfg(&mut self) -> Result<Draft> {
        let ([count], line) = self.counts("a count of jumps")?;
        let mut draft = Draft { cells: Some(OLD_GFG_CELLS), ..Draft::new(Format::Gfg, line) };
        self.flat_list(&mut draft, (count, line), None).map(|()| draft)
    }

    /// Its older form has both counts, a line of ladders, and a line of snakes.
    fn hackerrank(&mut self) -> Result<Draft> {
        let mut draft =
            Draft { cells: Some(100), ..Draft::new(Format::Hackerrank, self.rest[0].line) };
        if self.width(0) == Some(1) {
            KINDS
                .into_iter()
                .try_for_each(|(kind, what)| self.counted_list(&mut draft, Some(kind), what))?;
        } else {
            let (counts, line) = self.counts::<2>("the counts of ladders and of snakes")?;
            for ((kind, _), count) in KINDS.into_iter().zip(counts) {
                self.flat_list(&mut draft, (count, line), Some(kind))?;
            }
        }
        Ok(draft)
    }
}
