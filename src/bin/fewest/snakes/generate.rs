use super::options::{Options, without_search};
use crate::choice::one_of;
use fewest::cli::{CliError, Console, LimitOptions, PluginError, Status, note, stopped_by};
use fewest::puzzles::snakes::{Cell, Judge, Jump, RandomBoards, Rules};
use fewest::text::counted;
use std::io::Write;

#[derive(clap::Args)]
#[command(mut_args(without_search))]
pub(super) struct GenerateArguments {
    /// Ladders on each board [default: 9 for each 100 cells]
    #[arg(long, value_name = "N")]
    ladders: Option<u32>,

    /// Snakes on each board [default: 10 for each 100 cells]
    #[arg(long, value_name = "N")]
    snakes: Option<u32>,

    /// How many boards; one is written as TOML, and more as JSON Lines
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Write JSON even for one board
    #[arg(long)]
    json: bool,

    /// Write a board to a line, as this judge does
    #[arg(long, value_name = "JUDGE", value_parser = one_of(Judge::ALL), ignore_case = true, conflicts_with = "json")]
    format: Option<Judge>,

    /// Mix in the traps that catch wrong solvers, and boards that cannot be finished
    #[arg(long)]
    tricky: bool,

    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(
    options: &Options,
    arguments: GenerateArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let GenerateArguments { ladders, snakes, count, seed, json, format, tricky, limits } =
        arguments;
    options.refuse_chances()?;
    let watch = limits.limits::<u32>().watch();
    let cells = options.cells.unwrap_or(100);
    let per_hundred = |jumps: u64| (u64::from(cells) * jumps / 100) as u32;
    let (ladders, snakes) = (ladders.unwrap_or(per_hundred(9)), snakes.unwrap_or(per_hundred(10)));
    let rules = options.overrides().applied_to(Rules::new());
    let mut boards =
        RandomBoards::new(cells, ladders, snakes, rules, seed).map_err(PluginError::from)?;
    if tricky {
        boards = boards.tricky().map_err(PluginError::from)?;
    }
    let bytes = (cells as usize * size_of::<Cell>())
        .saturating_add((ladders + snakes) as usize * size_of::<Jump>());
    for number in 1..=count {
        if let Err(limit) = watch.check(bytes) {
            note(&format!("{} after {}", stopped_by(limit), counted(number - 1, "board")));
            return Ok(Status::Stopped);
        }
        let Some(board) = boards.next() else { break };
        let board = board.named(format!("seed {seed} #{number}"));
        match format {
            Some(judge) => writeln!(console, "{}", judge.line(&board).map_err(PluginError::from)?)?,
            None if json || count > 1 => console.print(&board.to_json())?,
            None => console.print(&board.to_toml())?,
        }
    }
    Ok(Status::Done)
}
