//! Terrain, and the steps that it allows.

use super::lanes::Lane;
use super::square::{STEPS, Square};
use foldhash::quality::FixedState;
use std::fmt;
use std::hash::BuildHasher;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Terrain {
    Ground,
    Water,
    Blocked,
}

/// Why a map cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum MapError {
    #[error("a map's sides are 1 to {} squares, not {width} by {height}", Map::MAX_SIDE)]
    Size { width: usize, height: usize },

    #[error("row {y} has {found} squares, but the map is {width} wide")]
    Ragged { y: usize, found: usize, width: usize },

    #[error(
        "{letter:?} at {x},{y} is no terrain; use . G S for ground, W for water, @ O T for walls"
    )]
    Letter { letter: char, x: usize, y: usize },
}

/// A map under the rules of the Moving AI benchmarks.
///
/// Steps go in eight directions, or in [four](Map::four_way). They cut no corner, and never cross
/// between ground and water.
#[derive(Clone, PartialEq, Eq)]
pub struct Map {
    width: usize,
    terrain: Vec<Terrain>,
    /// For each square, a bit for each of `STEPS` that may be taken from it.
    exits: Vec<u8>,
    /// A hash of the width and the exits.
    pub(super) fingerprint: u64,
    pub(super) has_diagonals: bool,
    /// For jump point search, one for each straight step. A four-way map has none.
    pub(super) lanes: Option<[Lane; 4]>,
}

impl Map {
    /// The most squares along one side.
    pub const MAX_SIDE: usize = 8192;

    /// A map from its rows: `.`, `G` and `S` are ground, `W` is water, and `@`, `O` and `T` block.
    pub fn new(rows: &[impl AsRef<str>]) -> Result<Self, MapError> {
        let (width, height) =
            (rows.first().map_or(0, |row| row.as_ref().chars().count()), rows.len());
        Self::check_size(width, height)?;
        let mut terrain = Vec::with_capacity(width * height);
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = row.chars().count();
            if found != width {
                return Err(MapError::Ragged { y, found, width });
            }
            for (x, letter) in row.chars().enumerate() {
                terrain.push(match letter.to_ascii_uppercase() {
                    '.' | 'G' | 'S' => Terrain::Ground,
                    'W' => Terrain::Water,
                    '@' | 'O' | 'T' => Terrain::Blocked,
                    _ => return Err(MapError::Letter { letter, x, y }),
                });
            }
        }
        let exits = find_exits(&terrain, width);
        let lanes = Some(std::array::from_fn(|way| Lane::new(way, width, &exits)));
        let fingerprint = FixedState::default().hash_one((width, &exits));
        Ok(Self { width, terrain, exits, fingerprint, has_diagonals: true, lanes })
    }

    /// The same map without diagonal steps.
    #[must_use]
    pub fn four_way(mut self) -> Self {
        const STRAIGHT_STEPS: u8 = 0b1111;
        self.exits.iter_mut().for_each(|exits| *exits &= STRAIGHT_STEPS);
        let fingerprint = FixedState::default().hash_one((self.width, &self.exits));
        Self { fingerprint, has_diagonals: false, lanes: None, ..self }
    }

    pub(super) fn check_size(width: usize, height: usize) -> Result<(), MapError> {
        let fits = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if fits { Ok(()) } else { Err(MapError::Size { width, height }) }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.terrain.len() / self.width
    }

    /// Whether `square` is on the map and not blocked.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.terrain(square) != Terrain::Blocked
    }

    /// Whether `square` is water.
    pub fn is_water(&self, square: Square) -> bool {
        self.terrain(square) == Terrain::Water
    }

    /// Whether steps may be diagonal.
    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    #[inline]
    pub(super) fn area(&self) -> usize {
        self.terrain.len()
    }

    #[inline]
    pub(super) fn contains(&self, square: Square) -> bool {
        usize::from(square.x) < self.width && self.index(square) < self.area()
    }

    /// Every square, blocked or not, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width as u16;
        (0..self.height() as u16).flat_map(move |y| (0..width).map(move |x| Square { x, y }))
    }

    #[inline]
    pub(super) fn terrain(&self, square: Square) -> Terrain {
        if self.contains(square) { self.terrain[self.index(square)] } else { Terrain::Blocked }
    }

    #[inline]
    pub(super) fn index(&self, Square { x, y }: Square) -> usize {
        usize::from(y) * self.width + usize::from(x)
    }

    #[inline]
    pub(super) fn exits(&self, square: Square) -> u8 {
        self.exits.get(self.index(square)).copied().unwrap_or(0)
    }
}

fn find_exits(terrain: &[Terrain], width: usize) -> Vec<u8> {
    let mut exits = Vec::with_capacity(terrain.len());
    let row = |y: usize| terrain.chunks(width).nth(y).unwrap_or(&[]);
    for y in 0..terrain.len() / width {
        let rows = [row(y.wrapping_sub(1)), row(y), row(y + 1)];
        exits.extend(rows[1].iter().enumerate().map(|(x, here)| {
            let alike = |dx: i16, dy: i16| {
                rows[(1 + dy) as usize].get(x.wrapping_add_signed(dx.into())) == Some(here)
            };
            let open = STEPS.map(|(_, dx, dy, _)| alike(dx, dy) & alike(dx, 0) & alike(0, dy));
            let bits = open.iter().rev().fold(0, |bits, &open| bits << 1 | u8::from(open));
            if *here == Terrain::Blocked { 0 } else { bits }
        }));
    }
    exits
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Map").field("width", &self.width).field("height", &self.height()))
            .finish_non_exhaustive()
    }
}
