//! `fewest tiles`.

use fewest::cli::clap::builder::{PossibleValuesParser, TypedValueParser};
use fewest::cli::{Input, Instance, Plugin, PluginError};
use fewest::patterns::Cache;
use fewest::puzzles::tiles::{Blank, Patterns, Position, Reading, Tiles, read, read_tiles};
use fewest::read::ReadError;
use fewest::study::Lineup;
use fewest::{Limit, Limits, Moves};
use std::sync::OnceLock;

/// The size and the goal, which are all that pattern tables depend on.
type PatternsKey = ((usize, usize), Position);

fn patterns_key(puzzle: &Tiles) -> PatternsKey {
    (puzzle.size(), puzzle.goal())
}

#[derive(clap::Args)]
pub(super) struct Options {
    /// The size of a board written on one line [default: a square]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size)]
    size: Option<(usize, usize)>,

    /// Where the goal, with its tiles in order, has its blank [default: last]
    #[arg(long, value_name = "PLACE", value_parser = blank())]
    blank: Option<Blank>,

    /// Any other goal: its tiles, `spiral`, or `next` if each board is followed by its goal
    #[arg(long, value_name = "TILES|spiral|next", value_parser = goal, conflicts_with = "blank", allow_hyphen_values = true)]
    goal: Option<Goal>,

    /// Built at most once a run.
    #[arg(skip)]
    patterns: Cache<PatternsKey, Patterns>,

    /// The limits, if the strategy is ours to choose.
    #[arg(skip)]
    limits: OnceLock<Limits<u16>>,
}

#[derive(Clone)]
enum Goal {
    Tiles(Vec<u8>),
    Spiral,
    Next,
}

fn goal(text: &str) -> Result<Goal, ReadError> {
    match text.to_lowercase().as_str() {
        "spiral" => Ok(Goal::Spiral),
        "next" => Ok(Goal::Next),
        _ => read_tiles(text).map(Goal::Tiles),
    }
}

impl Goal {
    fn set_for(&self, boards: Vec<Tiles>) -> Result<Vec<Tiles>, PluginError> {
        let with_goal = |board: &Tiles, goal: &[u8]| {
            board.clone().with_goal(goal).map_err(|error| format!("--goal: {error}").into())
        };
        let with_next = |pair: &[Tiles]| match pair {
            [board, goal] if board.size() == goal.size() => {
                with_goal(board, &Vec::from_iter(goal.start().tiles()))
            }
            _ => Err("--goal next needs each board to be followed by a goal of its size".into()),
        };
        match self {
            Self::Tiles(goal) => boards.iter().map(|board| with_goal(board, goal)).collect(),
            Self::Spiral => {
                boards.iter().map(|board| with_goal(board, &spiral(board.size()))).collect()
            }
            Self::Next => boards.chunks(2).map(with_next).collect(),
        }
    }
}

/// The tiles in order clockwise from the top left corner inwards, and then the blank.
fn spiral((rows, columns): (usize, usize)) -> Vec<u8> {
    const CLOCKWISE: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let (mut tiles, mut square, mut heading) = (vec![0; rows * columns], 0, 0);
    for tile in 1..tiles.len() as u8 {
        tiles[square] = tile;
        let ahead = |heading: usize| {
            let (down, right) = CLOCKWISE[heading % 4];
            let row = (square / columns).checked_add_signed(down).filter(|&row| row < rows)?;
            let column = (square % columns).checked_add_signed(right).filter(|&at| at < columns)?;
            let to = row * columns + column;
            (tiles[to] == 0).then_some((to, heading))
        };
        (square, heading) = ahead(heading).or(ahead(heading + 1)).unwrap_or((square, heading));
    }
    tiles
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()))
        .ok_or("write it like 3x4")
}

fn blank() -> impl TypedValueParser<Value = Blank> {
    PossibleValuesParser::new(["first", "last"])
        .map(|name| if name == "first" { Blank::First } else { Blank::Last })
}

impl Options {
    /// Whether the tables are known not to fit the limits, so that `conflict` had better serve.
    fn lacks_patterns(&self, puzzle: &Tiles) -> bool {
        // Tables that lacked only a job's share of the memory are built when it runs alone.
        let has_failed = || self.patterns.stopped(&patterns_key(puzzle)) == Some(Limit::Timeout);
        self.limits.get().is_some_and(|limits| {
            limits.watch().check(Patterns::set_up_bytes(puzzle)).is_err() || has_failed()
        })
    }
}

impl Plugin for Options {
    const NAME: &str = "tiles";
    const ABOUT: &str = "Sliding tiles, from 2x2 to 4x4: the fewest moves to put them in order";
    const EXAMPLE: &str = "eight";
    const BUILT_IN: &[(&str, &str)] = &[("eight", "8 6 7\n2 5 4\n3 0 1")];
    const HEURISTICS: &[(&str, &str)] = &[
        ("misplaced", "The tiles that are not at home"),
        ("manhattan", "The sum of the tiles' distances from home"),
        ("conflict", "Manhattan, and two moves for each tile that must leave its line"),
        ("patterns", "Additive pattern databases; up to 34 MB and a few seconds to build"),
    ];
    type Puzzle = Tiles;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Tiles>>, PluginError> {
        let blank = self.blank.unwrap_or(Blank::Last);
        let Reading { mut boards, has_size_line, has_goals, notes, .. } =
            read(input.text(), self.size, blank)?;
        notes.iter().for_each(|note| input.note(note));
        let doubt = match boards.len() {
            2 => Some("if the second board is the first one's goal, add --goal next"),
            _ => has_size_line.then_some("some files with a size line mean --goal spiral"),
        };
        match (&self.goal, self.blank, doubt) {
            (None | Some(Goal::Next), ..) if has_goals => {}
            (Some(goal), ..) => boards = goal.set_for(boards)?,
            (None, None, Some(doubt)) => {
                input.note(&format!("assuming the goal is {}; {doubt}", boards[0].goal()));
            }
            _ => {}
        }
        Ok(boards.into_iter().map(Instance::from).collect())
    }

    fn prepare(&self, _: &[Instance<Tiles>], limits: &Limits<u16>) {
        self.limits.get_or_init(|| limits.clone());
    }

    fn lineup<'p>(&'p self, puzzle: &'p Tiles) -> Lineup<'p, Tiles> {
        let lineup = puzzle.lineup_with(|limits| {
            self.patterns.get(patterns_key(puzzle), limits, || Patterns::new(puzzle, limits))
        });
        let lineup = lineup.rests_on(|| vec![("goal", puzzle.goal().to_string())]);
        if self.lacks_patterns(puzzle) { lineup.prefer_heuristic(|| "conflict") } else { lineup }
    }
}
