//! Maps and scenarios from text. `moving_ai` and `maze` find the rows, which are painted here.

mod layout;
mod legend;
mod maze;
mod moving_ai;
mod scenario;
mod typed;

pub use scenario::{Problem, read_scenario};

use super::{Map, MapError, Square};
use crate::read::{Notes, ReadError, Result, explained};
use layout::{Layout, Style};

const WAY_OUT: &str = "give only the rows of one maze, and its ends with --from and --to";

/// Settings that override whatever a text implies. By default there are none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The letters that are walls. Every other is then floor.
    pub walls: Option<String>,
    /// Whether steps may be diagonal, as they are by default on a Moving AI map but not in a maze.
    pub diagonals: Option<bool>,
    /// The start. In a grid of 0 and 1, its value is the floor.
    pub start: Option<Square>,
}

/// What [`read`] made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The map.
    pub map: Map,
    /// The one square marked `S`, `A` or `P`.
    pub start: Option<Square>,
    /// The one square marked `E`, `G`, `F` or `B`.
    pub goal: Option<Square>,
    /// What was assumed. Show them to the user.
    pub notes: Vec<String>,
}

/// Reads a map: `type octile`, `height H`, `width W`, `map`, and its rows. The header may be left
/// out, or have a title above it. This is [`read`] with no options, so it takes a maze too.
///
/// ```
/// let map = fewest::puzzles::grid::read_map("type octile\nheight 2\nwidth 3\nmap\n.@.\n...")?;
/// assert_eq!((map.width(), map.height()), (3, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read_map(text: &str) -> Result<Map> {
    Ok(read(text, &ReadOptions::default())?.map)
}

/// Reads a Moving AI map, a maze with walls of `#` or `%`, or a grid of 0 and 1.
///
/// ```
/// use fewest::puzzles::grid::{ReadOptions, Trip, read};
///
/// let maze = read("S#E\n...", &ReadOptions::default())?;
/// let trip = Trip::new(maze.map, maze.start.unwrap(), maze.goal.unwrap());
/// assert_eq!(fewest::astar(&trip, trip.manhattan())?.cost(), Some(4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let text = text.trim_start_matches('\u{feff}');
    let mut notes = Notes::default();
    let layout = match moving_ai::layout(text)? {
        Some(layout) => Ok(layout),
        None => maze::layout(text, options.walls.as_deref().unwrap_or_default(), &mut notes),
    };
    let layout = layout
        .and_then(|it| if it.rows.is_empty() { Err(notes.nothing("map")) } else { Ok(it) })
        .map_err(|error| explained(error, text, WAY_OUT))?;
    let is_moving_ai = layout.style != Style::Maze;
    let map = match &options.walls {
        Some(walls) => paint(&layout, |letter| Some(walls.contains(letter)))?,
        None if is_moving_ai => {
            if layout.style == Style::BareMovingAi {
                notes.assume("@, O and T are walls and W is water (--walls)");
            }
            built(&layout, &layout.rows)?
        }
        None => {
            let legend = legend::Legend::of(&layout, options.start);
            notes.assume(format!("{legend} (--walls)"));
            paint(&layout, |letter| legend.is_wall(letter))?
        }
    };
    layout.check_sides(&map)?;
    if options.diagonals.is_none() && layout.style != Style::MovingAi {
        notes.assume(format!("steps go {} ways (--moves)", if is_moving_ai { 8 } else { 4 }));
    }

    // On a map with a header, S and G are only terrain.
    let marked = |letters| (layout.style != Style::MovingAi).then(|| layout.marked(letters))?;
    let start = marked("SAP");
    // Pac-Man's mazes have a dot for the goal, and G for a ghost.
    let is_pac_man = start.is_some() && start == marked("P");
    let goal = if is_pac_man { marked(".").or_else(|| marked("E")) } else { marked("EGFB") };
    let map = if options.diagonals.unwrap_or(is_moving_ai) { map } else { map.four_way() };
    Ok(Reading { map, start, goal, notes: notes.into_lines() })
}

/// `is_wall` gives `None` for a letter that it does not know.
fn paint(layout: &Layout<'_>, is_wall: impl Fn(char) -> Option<bool>) -> Result<Map> {
    let row = |(y, row): (usize, &str)| {
        let square = |(x, letter)| match is_wall(letter) {
            Some(is_wall) => Ok(if is_wall { '@' } else { '.' }),
            None => {
                let doubt = format!("{letter:?} at {x},{y} is neither wall nor floor");
                Err(ReadError::doubt(
                    layout.lines[y],
                    doubt,
                    "say which letters are walls with --walls",
                ))
            }
        };
        row.chars().enumerate().map(square).collect::<Result<String>>()
    };
    let rows = layout.rows.iter().map(AsRef::as_ref).enumerate().map(row);
    built(layout, &rows.collect::<Result<Vec<_>>>()?)
}

fn built(layout: &Layout<'_>, rows: &[impl AsRef<str>]) -> Result<Map> {
    Map::new(rows).map_err(|error| match error {
        MapError::Ragged { y, .. } | MapError::Letter { y, .. } => {
            ReadError::invalid(layout.lines[y], error)
        }
        MapError::Size { .. } => ReadError::invalid(layout.lines[0], error),
    })
}
