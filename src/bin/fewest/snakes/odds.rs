use super::histogram::{Histogram, figure};
use super::options::without_search;
use fewest::cli::serde_json::{Map, Value, json};
use fewest::cli::{BatchOptions, CliError, Console, Instance, Source, Status, note, stopped_by};
use fewest::puzzles::snakes::{Board, Odds, OddsError};
use fewest::text::{counted, significant};
use fewest::{Limit, Watch};
use std::io::Write;
use std::path::PathBuf;
use std::sync::OnceLock;

const PERCENTILES: [u8; 6] = [10, 25, 50, 75, 90, 99];

#[derive(clap::Args)]
#[command(mut_args(without_search))]
pub(super) struct Arguments {
    #[command(flatten)]
    pub source: Source,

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
    batch: BatchOptions,
}

pub(super) fn run(
    boards: &[Instance<Board>],
    arguments: &Arguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    if arguments.svg.is_some() && boards.len() > 1 {
        note(&format!("drawing the first of {} boards; choose with --instance", boards.len()));
    }
    let picture = OnceLock::new();
    let status = arguments.batch.for_each(
        boards,
        console,
        |Instance { name, puzzle: board, .. }, job| {
            let watch = job.limits::<u32>().watch();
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
                job.json(&record(name, odds, wins))?;
            } else {
                let body = odds.map(|odds| describe(board, odds, wins)).unwrap_or_default();
                let ending = stopped.map(|limit| format!("Not finished: {}.\n", stopped_by(limit)));
                job.titled(name, |job| Ok(write!(job, "{body}{}", ending.unwrap_or_default())?))?;
            }
            match (stopped, odds) {
                _ if arguments.svg.is_none() || !job.is_first() => {}
                (Some(limit), _) => {
                    job.note(&format!("no histogram is drawn: {}", stopped_by(limit)))
                }
                (None, odds) => {
                    let svg =
                        odds.and_then(|odds| Some(Histogram::new(odds, 120)?.to_svg(name, odds)));
                    _ =
                        picture.set(svg.ok_or_else(|| {
                            CliError::about(name, "there are no lengths to draw")
                        })?);
                }
            }
            Ok(job.status(stopped))
        },
    )?;
    if let Some((path, svg)) = arguments.svg.as_ref().zip(picture.get()) {
        console.write_file(path, &|out| out.write_all(svg.as_bytes()))?;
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
        throws => json!(throws.map(|throws| significant(throws, 9))),
    };
    let percentiles =
        PERCENTILES.map(|percent| (percent.to_string(), length(f64::from(percent) / 100.0)));
    let trusted = |value: Option<f64>| value.map(|value| significant(value, 13));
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
