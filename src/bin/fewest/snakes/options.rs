//! The options that every command of `fewest snakes` has.

use crate::choice::one_of;
use fewest::cli::CliError;
use fewest::cli::clap::Arg;
use fewest::puzzles::snakes::{Board, Cell, Dice, Finish, Format, ReadOptions, Rules, Scoring};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, clap::Args)]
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

    /// For odds and --view chain: each face's chance or weight, such as 1,1,1,1,1,3 [default: fair]
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    pub chances: Option<Chances>,
}

/// A weight for each face of a die.
#[derive(Clone)]
pub struct Chances(Vec<f64>);

impl Chances {
    pub fn dice(chances: Option<&Self>) -> Dice {
        chances.map_or_else(Dice::fair, |Self(weights)| Dice::loaded(weights.clone()))
    }
}

impl FromStr for Chances {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let weight = |text: &str| {
            let number = |text: &str| text.trim().parse::<f64>().ok();
            let weight = match (text.trim().strip_suffix('%'), text.split_once('/')) {
                (Some(percent), _) => number(percent).map(|percent| percent / 100.0),
                (_, Some((above, below))) => number(above).zip(number(below)).map(|(a, b)| a / b),
                _ => number(text),
            };
            weight.ok_or_else(|| format!("{:?} is no chance like 0.25, 1/4 or 25%", text.trim()))
        };
        list.split(',').map(weight).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().copied().map(fewest::text::rounded)).join(" : "))
    }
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
    /// A search takes any throw, however unlikely, so it must not seem to heed their chances.
    pub fn refuse_chances(&self) -> Result<(), CliError> {
        let refusal = "--chances is only for `odds` and `export --view chain`";
        self.chances.as_ref().map_or(Ok(()), |_| Err(CliError::Usage(refusal.into())))
    }

    pub fn without_chances(&self) -> Self {
        Self { chances: None, ..self.clone() }
    }

    pub fn overrides(&self) -> ReadOptions {
        let Self { input_format: format, cells, start, finish, faces, dice, chain, cost, .. } =
            *self;
        let mut options = ReadOptions::default();
        (options.format, options.cells, options.start, options.finish) =
            (format, cells, start, finish);
        (options.faces, options.dice, options.chain, options.cost) = (faces, dice, chain, cost);
        options
    }
}
