//! `fewest snakes`.

mod findings;
mod generate;
mod histogram;
mod odds;
mod story;

use crate::choice::one_of;
use fewest::cli::clap::Arg;
use fewest::cli::{Command, Finding, Input, Instance, Plugin, PluginError};
use fewest::graph::StateGraph;
use fewest::puzzles::snakes::{
    Board, Cell, Finish, Format, ReadOptions, Rules, Scoring, Throw, read,
};
use fewest::study::Lineup;
use fewest::{Limit, Limits, Outcome};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The input's format, where its shape leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL), ignore_case = true)]
    input_format: Option<Format>,

    /// The number of cells [default: the file's, else 100 if a jump passes cell 81]
    #[arg(long, value_name = "N", value_parser = from_1_to(Board::MAX_CELLS))]
    cells: Option<Cell>,

    /// The cell to start on [default: the file's, else 1 for a judge's format and 0 for any other]
    #[arg(long, value_name = "N")]
    start: Option<Cell>,

    /// What a throw past the last cell does [default: exact]
    #[arg(long, value_name = "RULE", value_parser = one_of(Finish::ALL), ignore_case = true)]
    finish: Option<Finish>,

    /// The faces of a die [default: 6]
    #[arg(long, value_name = "N", value_parser = from_1_to(Rules::MAX_FACES))]
    faces: Option<u32>,

    /// The dice thrown together [default: 1]
    #[arg(long, value_name = "N", value_parser = from_1_to(Rules::MAX_DICE))]
    dice: Option<u32>,

    /// Follow jump after jump; --chain=false overrides a file that does
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    chain: Option<bool>,

    /// What to have the least of [default: throws]
    #[arg(long, value_name = "UNIT", value_parser = one_of(Scoring::ALL), ignore_case = true)]
    cost: Option<Scoring>,
}

fn from_1_to(most: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or(format!("it must be a whole number from 1 to {most}"))
    }
}

/// Takes from a command that runs no search the limits that only a search has.
fn without_search(option: Arg) -> Arg {
    let refuse = |_: &str| Err::<String, _>("this command runs no search");
    match option.get_long() {
        Some("max-expanded" | "max-cost") => option.hide(true).value_parser(refuse),
        _ => option,
    }
}

impl Options {
    fn overrides(&self) -> ReadOptions {
        let Self { input_format: format, cells, start, finish, faces, dice, chain, cost } = *self;
        let mut options = ReadOptions::default();
        (options.format, options.cells, options.start, options.finish) =
            (format, cells, start, finish);
        (options.faces, options.dice, options.chain, options.cost) = (faces, dice, chain, cost);
        options
    }
}

impl Plugin for Options {
    const NAME: &str = "snakes";
    const ABOUT: &str = "Snakes and ladders: the fewest throws to the last cell";
    const EXAMPLE: &str = "classic";
    const BUILT_IN: &[(&str, &str)] =
        &[("classic", include_str!("../../../../examples/boards/classic.toml"))];
    const ALGORITHMS: &[&str] = &["bit-bfs"];
    type Puzzle = Board;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Board>>, PluginError> {
        let reading = read(input.text(), &self.overrides())?;
        reading.notes.iter().for_each(|note| input.note(note));
        let named =
            |board: Board| Instance::named(board.name().unwrap_or_default().to_owned(), board);
        Ok(reading.boards.into_iter().map(named).collect())
    }

    fn lineup<'p>(&'p self, board: &'p Board) -> Lineup<'p, Board> {
        let premises = || {
            vec![("cells", board.cells().to_string()), ("start", board.rules().start.to_string())]
        };
        board.lineup().rests_on(premises)
    }

    fn narrate_within(
        &self,
        board: &Board,
        outcome: &Outcome<Cell, Throw, u32>,
        limits: &Limits<u32>,
    ) -> Result<Option<String>, Limit> {
        story::tell(board, outcome, limits).map(Some)
    }

    fn findings(
        &self,
        board: &Board,
        states: &StateGraph<Cell, Throw, u32>,
        limits: &Limits<u32>,
    ) -> Result<Vec<Finding>, PluginError> {
        findings::all(board, states, limits)
    }

    fn commands() -> Vec<Command<Self>> {
        vec![
            Command::new(
                "odds",
                "Work out how long a real game takes",
                "INPUT --players 4",
                odds::run,
            ),
            Command::new("generate", "Write random boards", "--count 1000 --seed 1", generate::run),
        ]
    }
}
