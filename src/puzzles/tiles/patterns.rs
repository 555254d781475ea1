//! Additive pattern databases.

use super::group::{Group, Placing};
use super::puzzle::Frame;
use super::{Position, Tiles};
use crate::patterns::{ByteTable, build_coarse, numbered, sum};
use crate::{Halt, Limits};
use std::fmt;
use std::thread::Builder;

/// What building a table holds for each of its keys: a byte, four for the marks, and up to one in the queue.
const SET_UP_BYTES_TO_A_KEY: usize = 6;

/// For each of a few groups of tiles, the fewest moves *of those tiles* that bring them home from
/// anywhere. No move counts in two groups, so the sum is admissible. It is not consistent.
///
/// The 15-puzzle has groups of 6, 6 and 3 tiles, which take 34 MB and a few seconds to build. A
/// square board whose goal has the blank on its main diagonal is also looked up as its mirror
/// image, and the greater sum counts.
///
/// ```
/// use fewest::puzzles::tiles::{Blank, Patterns, Tiles};
///
/// let puzzle = Tiles::new(3, 3, &[6, 4, 7, 8, 5, 0, 3, 2, 1], Blank::Last)?;
/// let patterns = Patterns::new(&puzzle, &fewest::Limits::new())?;
/// let report = fewest::Search::new().ida(&puzzle, |position| patterns.estimate(position))?;
/// assert_eq!(report.cost(), Some(31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Patterns {
    tables: Vec<Table>,
    /// What each byte of a position adds to the groups' keys, laid end to end: as it stands, and
    /// as its mirror image.
    keys: Box<[[[u64; 2]; 256]; 8]>,
}

#[derive(Clone)]
struct Table {
    /// Where the group's key is among all the keys. It has four bits for the square of each tile.
    shift: usize,
    mask: u64,
    moves: ByteTable<u16>,
}

impl Patterns {
    /// Builds the tables, which serve every puzzle of the same size and goal. Each has a thread,
    /// where threads can be had.
    #[inline]
    pub fn new(puzzle: &Tiles, limits: &Limits<u16>) -> Result<Self, Halt> {
        let (frame, homes) = (puzzle.frame, group_homes(puzzle.frame));
        limits.watch().check(Self::set_up_bytes(puzzle)).map_err(|limit| limits.halt(limit))?;
        let table = |homes: &[usize]| table(frame, homes, limits);
        let built = std::thread::scope(|scope| {
            let spawn = |homes| Builder::new().spawn_scoped(scope, move || table(homes));
            let builders = Vec::from_iter(homes.iter().map(|homes| spawn(homes)));
            let tables = builders.into_iter().zip(&homes).map(|(builder, homes)| match builder {
                Ok(builder) => builder.join().unwrap_or_else(|p| std::panic::resume_unwind(p)),
                Err(_) => table(homes),
            });
            tables.collect::<Result<Vec<_>, Halt>>()
        })?;
        let (mut tables, mut shift) = (Vec::new(), 0);
        for (homes, moves) in homes.iter().zip(built) {
            tables.push(Table { shift, mask: (1 << (4 * homes.len())) - 1, moves });
            shift += 4 * homes.len();
        }

        let order = homes.concat();
        // The tables serve the mirror image only if the blank's home is its own image.
        let blank = frame.home(0);
        let has_mirror =
            frame.rows == frame.columns && blank / frame.columns == blank % frame.columns;
        let mirror = |square: usize| match has_mirror {
            true => square % frame.columns * frame.columns + square / frame.columns,
            false => square,
        };
        let share = |tile: usize, square: usize| {
            if tile.max(square) >= frame.squares() {
                return [0, 0];
            }
            let home = frame.home(tile);
            [(home, square), (mirror(home), mirror(square))].map(|(home, square)| {
                order.iter().position(|&h| h == home).map_or(0, |at| (square as u64) << (4 * at))
            })
        };
        let keys = Box::new(std::array::from_fn(|at| {
            std::array::from_fn(|byte| {
                let (low, high) = (share(byte % 16, 2 * at), share(byte / 16, 2 * at + 1));
                [low[0] | high[0], low[1] | high[1]]
            })
        }));
        Ok(Self { tables, keys })
    }

    /// The most memory that building the tables takes.
    #[inline]
    pub fn set_up_bytes(puzzle: &Tiles) -> usize {
        group_homes(puzzle.frame)
            .iter()
            .map(|homes| SET_UP_BYTES_TO_A_KEY << (4 * homes.len()))
            .sum()
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        self.tables.iter().map(|table| table.moves.bytes()).sum::<usize>()
            + size_of_val(&*self.keys)
    }

    /// No solution from `position` has fewer moves.
    #[inline]
    pub fn estimate(&self, position: &Position) -> u16 {
        let shares = self.keys.iter().zip(position.0.to_le_bytes());
        let keys = shares.fold([0, 0], |[plain, mirrored], (table, byte)| {
            let share = table[usize::from(byte)];
            [plain | share[0], mirrored | share[1]]
        });
        let [plain, mirrored]: [u16; 2] = keys.map(|keys| {
            sum(self.tables.iter().map(|it| it.moves.get((keys >> it.shift & it.mask) as usize)))
        });
        plain.max(mirrored)
    }
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patterns").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}

/// The home squares of each group's tiles.
#[inline]
fn group_homes(frame: Frame) -> Vec<Vec<usize>> {
    let squares = frame.squares();
    let groups = if (frame.rows, frame.columns) == (4, 4) {
        vec![vec![1, 4, 5, 8, 9, 12], vec![2, 3, 6, 7, 10, 11], vec![13, 14, 15]]
    } else {
        // Neighbours get in each other's way most, so groups are cut across the longer side.
        let mut homes: Vec<usize> = (1..squares).collect();
        homes.sort_by_key(|home| if frame.columns > frame.rows { home % frame.columns } else { 0 });
        homes.chunks(if squares <= 9 { 4 } else { 5 }).map(<[usize]>::to_vec).collect()
    };
    // These groups leave the top left corner to the blank. They are flipped to bring that corner
    // near the blank's home, and the two squares then change places.
    let (blank, columns) = (frame.home(0), frame.columns);
    let flip =
        |at: usize, blank: usize, side: usize| if 2 * blank >= side { side - 1 - at } else { at };
    let flipped = |square: usize| {
        flip(square / columns, blank / columns, frame.rows) * columns
            + flip(square % columns, blank % columns, columns)
    };
    let placed = |home| if flipped(home) == blank { flipped(0) } else { flipped(home) };
    groups.into_iter().map(|homes| homes.into_iter().map(placed).collect()).collect()
}

/// It is searched with the blank's region in the key, and stored without it.
#[inline]
fn table(frame: Frame, homes: &[usize], limits: &Limits<u16>) -> Result<ByteTable<u16>, Halt> {
    let keys = 1 << (4 * homes.len());
    let with_blank = numbered(16 * keys, |placing: &Placing| placing.0 as usize);
    let without_blank = numbered(keys, |placing: &Placing| placing.tiles() as usize);
    build_coarse(&Group::new(frame, homes), with_blank, without_blank, limits)
}
