//! Additive pattern databases.

use super::puzzle::Frame;
use super::{Position, Tiles};
use crate::puzzles::{poll, unlimited};
use std::fmt;
use std::thread::Builder;

/// What building a table holds for each of its keys: three bytes, and up to three in the queue.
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
/// let patterns = Patterns::new(&puzzle);
/// let report = fewest::Search::new().ida(&puzzle, |position| patterns.estimate(position))?;
/// assert_eq!(report.cost(), Some(31));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Patterns {
    groups: Vec<Group>,
    /// What each byte of a position adds to the groups' keys, laid end to end: as it stands, and
    /// as its mirror image.
    keys: Box<[[[u64; 2]; 256]; 8]>,
}

#[derive(Clone)]
struct Group {
    /// Where the group's key begins among all the keys.
    shift: usize,
    /// By key: four bits for the square of each tile.
    moves: Vec<u8>,
}

impl Patterns {
    /// Builds the tables, which serve every puzzle of the same size and goal.
    #[inline]
    pub fn new(puzzle: &Tiles) -> Self {
        let Ok(patterns) = Self::build(puzzle, &unlimited, &|_| {});
        patterns
    }

    /// Builds the tables within limits. `check` says whether the work may go on with so many bytes.
    /// `progress` is told of each batch of entries filled, out of [`entries`](Self::entries).
    pub fn build<E: Send>(
        puzzle: &Tiles,
        check: &(impl Fn(usize) -> Result<(), E> + Sync),
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<Self, E> {
        let frame = puzzle.frame;
        let (homes, bytes) = (group_homes(frame), Self::set_up_bytes(puzzle));
        check(bytes)?;
        let table = |homes: &[usize]| table(frame, homes, &|| check(bytes), progress);
        let tables = std::thread::scope(|scope| {
            let spawn = |homes| Builder::new().spawn_scoped(scope, move || table(homes));
            let builders = Vec::from_iter(homes.iter().map(|homes| spawn(homes)));
            let tables = builders.into_iter().zip(&homes).map(|(builder, homes)| match builder {
                Ok(builder) => builder.join().unwrap_or_else(|p| std::panic::resume_unwind(p)),
                // Some platforms have no threads.
                Err(_) => table(homes),
            });
            tables.collect::<Result<Vec<_>, E>>()
        })?;
        let mut next_shift = 0;
        let groups = homes.iter().zip(tables).map(|(homes, moves)| {
            next_shift += 4 * homes.len();
            Group { shift: next_shift - 4 * homes.len(), moves }
        });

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
        Ok(Self { groups: groups.collect(), keys })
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
        self.groups.iter().map(|group| group.moves.len()).sum::<usize>() + size_of_val(&*self.keys)
    }

    /// How many entries building the tables fills.
    pub fn entries(puzzle: &Tiles) -> u64 {
        let frame = puzzle.frame;
        let placings =
            |tiles: usize| (0..tiles).map(|n| (frame.squares() - n) as u64).product::<u64>();
        group_homes(frame).iter().map(|homes| placings(homes.len())).sum()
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
            let moves = |group: &Group| {
                group.moves[(keys >> group.shift) as usize & (group.moves.len() - 1)]
            };
            self.groups.iter().map(|group| u16::from(moves(group))).sum()
        });
        plain.max(mirrored)
    }
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patterns").field("groups", &self.groups.len()).finish_non_exhaustive()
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

/// Breadth-first search backwards from the goal. The blank moves for free among the other tiles,
/// so a state is the group's key with the whole region that the blank can roam.
fn table<E>(
    frame: Frame,
    homes: &[usize],
    check: &impl Fn() -> Result<(), E>,
    progress: &impl Fn(u64),
) -> Result<Vec<u8>, E> {
    const UNREACHED: u8 = u8::MAX;
    let board = Squares::new(frame);
    let keys = 1 << (4 * homes.len());
    let (mut moves, mut roamed) = (vec![UNREACHED; keys], vec![0_u16; keys]);
    let squares_of = |key: usize| (0..homes.len()).map(move |at| (4 * at, key >> (4 * at) & 15));

    // Each entry is a key, shifted left over the square of the blank.
    let goal = Position::from_tiles(homes.iter().copied()).0 as u32;
    let mut layer = vec![goal << 4 | frame.home(0) as u32];
    let mut depth = 0;
    while !layer.is_empty() {
        let (mut next, mut filled) = (Vec::new(), 0);
        for (at, entry) in layer.into_iter().enumerate() {
            poll(at, check)?;
            let (key, blank) = (entry as usize >> 4, 1 << (entry & 15));
            if roamed[key] & blank != 0 {
                continue;
            }
            let taken = squares_of(key).fold(0, |taken, (_, square)| taken | 1 << square);
            let region = board.flood(blank, board.all & !taken);
            if roamed[key] == 0 {
                moves[key] = depth;
                filled += 1;
            }
            roamed[key] |= region;
            for (shift, square) in squares_of(key) {
                let mut targets = board.around(1 << square) & region;
                while targets != 0 {
                    let moved = key ^ (square ^ targets.trailing_zeros() as usize) << shift;
                    if roamed[moved] >> square & 1 == 0 {
                        next.push((moved << 4 | square) as u32);
                    }
                    targets &= targets - 1;
                }
            }
        }
        progress(filled);
        (layer, depth) = (next, depth + 1);
    }
    Ok(moves)
}

/// Sets of squares, a bit each.
struct Squares {
    all: u16,
    left_edge: u16,
    width: usize,
}

impl Squares {
    fn new(frame: Frame) -> Self {
        let left_edge = (0..frame.rows).map(|row| 1 << (row * frame.columns)).sum();
        Self { all: u16::MAX >> (16 - frame.squares()), left_edge, width: frame.columns }
    }

    fn around(&self, set: u16) -> u16 {
        set << self.width
            | set >> self.width
            | set << 1 & !self.left_edge
            | (set & !self.left_edge) >> 1
    }

    fn flood(&self, mut region: u16, free: u16) -> u16 {
        loop {
            let wider = region | self.around(region) & free;
            if wider == region {
                return region;
            }
            region = wider;
        }
    }
}
