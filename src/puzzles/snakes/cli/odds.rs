use super::super::{Board, Odds};
use super::Options;
use super::histogram::{Histogram, figure};
use crate::cli::serde_json::{Map, Value, json};
use crate::cli::{CliError, Console, Instance, Source, Status, note};
use crate::text::{counted, printable};
use std::path::PathBuf;

const PERCENTILES: [u8; 6] = [10, 25, 50, 75, 90, 99];

#[derive(clap::Args)]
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
}

pub(super) fn run(
    options: &Options,
    arguments: OddsArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.load(options)?;
    if arguments.svg.is_some() && instances.len() > 1 {
        note(&format!("drawing the first of {} boards; choose with --instance", instances.len()));
    }
    for (at, Instance { name, puzzle: board, .. }) in instances.iter().enumerate() {
        let odds = Odds::new(board).map_err(|error| CliError::about(name, error))?;
        let wins = odds.win_chances(arguments.players);
        if arguments.json {
            console.print_json(&record(name, &odds, wins))?;
        } else {
            let gap = if at > 0 { "\n" } else { "" };
            console.print(&format!(
                "{gap}\x1b[1m{}\x1b[0m\n{}",
                printable(name),
                describe(board, &odds, wins)
            ))?;
        }
        if let Some(path) = arguments.svg.as_ref().filter(|_| at == 0) {
            let histogram = Histogram::new(&odds, 120)
                .ok_or_else(|| CliError::about(name, "there are no lengths to draw"))?;
            console.write_file(path, &histogram.to_svg(name, &odds))?;
        }
    }
    Ok(Status::Done)
}

fn describe(board: &Board, odds: &Odds, wins: Option<Vec<f64>>) -> String {
    let shown = |value: Option<f64>| value.map_or("-".to_owned(), figure);
    let mut lines = vec![format!("Rules: {}, {}\n", counted(board.cells(), "cell"), board.rules())];
    lines.push(match (odds.always_ends(), odds.mean(), odds.finish_probability()) {
        (true, Some(mean), _) => {
            let (variance, deviation) = (shown(odds.variance()), shown(odds.variance().map(f64::sqrt)));
            format!("The game always ends.\nMean: {} throws (variance {variance}, standard deviation {deviation})", figure(mean))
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

fn record(name: &str, odds: &Odds, wins: Option<Vec<f64>>) -> Value {
    // A length is a whole number for as long as all its digits can be trusted.
    let length = |share: f64| match odds.percentile(share) {
        Some(throws) if throws < 1e9 => json!(throws as u64),
        throws => json!(throws.and_then(|throws| format!("{throws:.8e}").parse::<f64>().ok())),
    };
    let percentiles =
        PERCENTILES.map(|percent| (percent.to_string(), length(f64::from(percent) / 100.0)));
    let trusted =
        |value: Option<f64>| value.and_then(|value| format!("{value:.12e}").parse::<f64>().ok());
    json!({
        "name": name,
        "finish_probability": odds.finish_probability(),
        "always_ends": odds.always_ends(),
        "mean": trusted(odds.mean()),
        "variance": trusted(odds.variance()),
        "median": length(0.5),
        "mode": odds.mode(),
        "percentiles": Map::from_iter(percentiles),
        "win_chances": wins,
    })
}
