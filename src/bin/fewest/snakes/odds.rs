use super::histogram::{Histogram, figure};
use super::{Options, without_search};
use fewest::cli::serde_json::{Map, Value, json};
use fewest::cli::{CliError, Console, Instance, LimitOptions, Source, Status, note, stopped_by};
use fewest::puzzles::snakes::{Board, Odds, OddsError};
use fewest::text::{counted, printable};
use fewest::{Limit, Watch};
use std::path::PathBuf;

const PERCENTILES: [u8; 6] = [10, 25, 50, 75, 90, 99];

#[derive(clap::Args)]
#[command(mut_args(without_search))]
pub(super) struct OddsArguments {
    #[command(flatten)]
    source: Source,

    /// Players taking turns, for each seat's chance of winning
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=100))]
    players: u8,

    /// Also draw the histogram as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitOptions,
}

pub(super) fn run(
    options: &Options,
    arguments: OddsArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let limits = arguments.limits.limits::<u32>();
    let instances = arguments.source.load(options)?;
    if arguments.svg.is_some() && instances.len() > 1 {
        note(&format!("drawing the first of {} boards; choose with --instance", instances.len()));
    }
    let mut status = Status::Done;
    for (at, Instance { name, puzzle: board, .. }) in instances.iter().enumerate() {
        let watch = limits.watch();
        if at > 0 && watch.check(0) == Err(Limit::Cancelled) {
            let stopped = stopped_by(Limit::Cancelled);
            note(&format!("{stopped} after {at} of {} instances", instances.len()));
            return Ok(Status::Stopped);
        }
        let (odds, wins) = match Odds::within(board, &watch) {
            Ok(odds) => {
                let wins = win_chances(&odds, arguments.players, &watch);
                (Some(odds), wins)
            }
            Err(OddsError::Stopped(limit)) => (None, Err(limit)),
            Err(error) => return Err(CliError::about(name, error)),
        };
        let (odds, stopped) = (odds.as_ref(), wins.as_ref().err().copied());
        if arguments.json {
            console.print_json(&record(name, odds, wins))?;
        } else {
            let gap = if at > 0 { "\n" } else { "" };
            let body = odds.map(|odds| describe(board, odds, wins)).unwrap_or_default();
            let ending = stopped.map(|limit| format!("Not finished: {}.\n", stopped_by(limit)));
            let (name, ending) = (printable(name), ending.unwrap_or_default());
            console.print(&format!("{gap}\x1b[1m{name}\x1b[0m\n{body}{ending}"))?;
        }
        let svg = arguments.svg.as_ref().filter(|_| at == 0);
        if let Some(limit) = stopped {
            svg.inspect(|_| note(&format!("no histogram is drawn: {}", stopped_by(limit))));
            status = Status::Stopped;
        } else if let Some((path, odds)) = svg.zip(odds) {
            let histogram = Histogram::new(odds, 120)
                .ok_or_else(|| CliError::about(name, "there are no lengths to draw"))?;
            console.write_file(path, &histogram.to_svg(name, odds))?;
        }
    }
    Ok(status)
}

/// Each seat's chance, if the chain has settled, or the limit that stopped any part of the work.
type Wins = Result<Option<Vec<f64>>, Limit>;

fn win_chances(odds: &Odds, players: u8, watch: &Watch) -> Wins {
    odds.stopped().map_or(Ok(()), Err)?;
    let seats = odds.win_chances(players);
    seats.map(|seats| seats.map(|chance| watch.check(0).map(|()| chance)).collect()).transpose()
}

fn describe(board: &Board, odds: &Odds, wins: Wins) -> String {
    let shown = |value: Option<f64>| value.map_or("-".to_owned(), figure);
    let mut lines = vec![format!("Rules: {}, {}\n", counted(board.cells(), "cell"), board.rules())];
    lines.push(match (odds.always_ends(), odds.mean(), odds.finish_probability()) {
        (true, Some(mean), _) => {
            let (variance, deviation) = (shown(odds.variance()), shown(odds.variance().map(f64::sqrt)));
            format!("The game always ends.\nMean: {} (variance {variance}, standard deviation {deviation})", counted(figure(mean), "throw"))
        }
        (true, None, _) => "The game always ends, but its mean length is above 1e300 throws.".to_owned(),
        (false, _, 0.0) => return lines.concat() + "The game never ends: its chance of finishing is 0.\n",
        (false, _, chance) => {
            let chance = if chance > 0.9999 { "just under 1".to_owned() } else { figure(chance) };
            format!("The game may never end: its chance of finishing is {chance}, so the mean is infinite.")
        }
    });
    let mode = shown(odds.mode().map(|throws| throws as f64));
    lines.push(format!("Median: {}\nMode: {mode}", shown(odds.percentile(0.5))));
    let percentiles = PERCENTILES.map(|percent| {
        format!("{percent}% {}", shown(odds.percentile(f64::from(percent) / 100.0)))
    });
    lines.push(format!("Percentiles: {}", percentiles.join(", ")));
    let Ok(wins) = wins else { return lines.join("\n") + "\n" };
    lines.push(match wins {
        Some(wins) => {
            let seats = (1..)
                .zip(wins)
                .map(|(seat, chance): (u8, _)| format!("seat {seat} {:.2}%", 100.0 * chance));
            format!("Chance of winning: {}", Vec::from_iter(seats).join(", "))
        }
        None => "The chances settle too slowly to work out the figures shown as -, or who wins."
            .to_owned(),
    });
    lines.extend(Histogram::new(odds, 20).map(|histogram| format!("\n{}", histogram.to_text())));
    lines.join("\n") + "\n"
}

fn record(name: &str, odds: Option<&Odds>, wins: Wins) -> Value {
    // A length is a whole number for as long as all its digits can be trusted.
    let length = |share: f64| match odds.and_then(|odds| odds.percentile(share)) {
        Some(throws) if throws < 1e9 => json!(throws as u64),
        throws => json!(throws.and_then(|throws| format!("{throws:.8e}").parse::<f64>().ok())),
    };
    let percentiles =
        PERCENTILES.map(|percent| (percent.to_string(), length(f64::from(percent) / 100.0)));
    let trusted =
        |value: Option<f64>| value.and_then(|value| format!("{value:.12e}").parse::<f64>().ok());
    json!({
        "name": name,
        "finish_probability": odds.map(Odds::finish_probability),
        "always_ends": odds.map(Odds::always_ends),
        "mean": trusted(odds.and_then(Odds::mean)),
        "variance": trusted(odds.and_then(Odds::variance)),
        "median": length(0.5),
        "mode": odds.and_then(Odds::mode),
        "percentiles": Map::from_iter(percentiles),
        "win_chances": wins.as_ref().ok(),
        "limit": wins.as_ref().err().map(Limit::to_string),
    })
}
