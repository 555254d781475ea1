use super::{Options, without_search};
use fewest::cli::{CliError, Console, LimitOptions, PluginError, Status, note, stopped_by};
use fewest::puzzles::snakes::{Cell, RandomBoards, Rules};
use fewest::text::counted;

/// What a jump takes while it is drawn, on the board, and as text.
const BYTES_TO_A_JUMP: usize = 60;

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

    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(
    options: &Options,
    arguments: GenerateArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let GenerateArguments { ladders, snakes, count, seed, json, limits } = arguments;
    let watch = limits.limits::<u32>().watch();
    let cells = options.cells.unwrap_or(100);
    let per_hundred = |jumps: u64| (u64::from(cells) * jumps / 100) as u32;
    let (ladders, snakes) = (ladders.unwrap_or(per_hundred(9)), snakes.unwrap_or(per_hundred(10)));
    let rules = options.overrides().applied_to(Rules::new());
    let mut boards =
        RandomBoards::new(cells, ladders, snakes, rules, seed).map_err(PluginError::from)?;
    let jumps = (ladders + snakes) as usize;
    let bytes =
        (cells as usize * size_of::<Cell>()).saturating_add(jumps.saturating_mul(BYTES_TO_A_JUMP));
    let check = || watch.check(bytes);
    for number in 1..=count {
        let name = format!("seed {seed} #{number}");
        match boards.next_file(&name, json || count > 1, &check) {
            Ok(text) => console.print(&text.unwrap_or_default())?,
            Err(limit) => {
                note(&format!("{} after {}", stopped_by(limit), counted(number - 1, "board")));
                return Ok(Status::Stopped);
            }
        }
    }
    Ok(Status::Done)
}
