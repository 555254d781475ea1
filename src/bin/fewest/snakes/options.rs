//! The options that every command of `fewest snakes` has.

use crate::choice::one_of;
use fewest::cli::clap::Arg;
use fewest::puzzles::snakes::{Board, Cell, Finish, Format, ReadOptions, Rules, Scoring};

#[derive(clap::Args)]
pub struct Options {
    /// The input's format, where its shape leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL), ignore_case = true)]
    input_format: Option<Format>,

    /// The number of cells [default: the file's, else 100 if a jump passes cell 81]
    #[arg(long, value_name = "N", value_parser = from_1_to(Board::MAX_CELLS))]
    pub cells: Option<Cell>,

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
pub fn without_search(option: Arg) -> Arg {
    let refuse = |_: &str| Err::<String, _>("this command runs no search");
    match option.get_long() {
        Some("max-expanded" | "max-cost") => option.hide(true).value_parser(refuse),
        _ => option,
    }
}

impl Options {
    pub fn overrides(&self) -> ReadOptions {
        let Self { input_format: format, cells, start, finish, faces, dice, chain, cost } = *self;
        let mut options = ReadOptions::default();
        (options.format, options.cells, options.start, options.finish) =
            (format, cells, start, finish);
        (options.faces, options.dice, options.chain, options.cost) = (faces, dice, chain, cost);
        options
    }
}
