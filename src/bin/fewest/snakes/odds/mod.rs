//! `fewest snakes odds`.

mod figures;
mod histogram;
mod record;
mod words;

use super::options::{Options, without_search};
use fewest::cli::{
    BatchOptions, CliError, Console, Instance, Job, Source, Status, note, stopped_by,
};
use fewest::picture::Drawn;
use fewest::puzzles::snakes::{Board, Odds};
use figures::{Figures, Request};
use histogram::Histogram;
use std::io::Write;
use std::path::PathBuf;
use std::sync::OnceLock;

#[derive(clap::Args)]
#[command(mut_args(without_search))]
pub(super) struct Arguments {
    #[command(flatten)]
    source: Source,

    /// Print the chance of finishing within K throws
    #[arg(long, value_name = "K")]
    within: Option<u64>,

    /// This face gives another throw in the same turn; the figures then count turns
    #[arg(long, value_name = "FACE")]
    again: Option<u32>,

    /// Players taking turns, for each seat's chance of winning
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=100))]
    players: u8,

    /// Also draw the histogram as SVG
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Also draw each cell's visits on the board, as SVG
    #[arg(long, value_name = "FILE")]
    heat: Option<PathBuf>,

    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    batch: BatchOptions,
}

type Draw = fn(&Instance<Board>, &Request, &Odds) -> Result<String, CliError>;

pub(super) fn run(
    options: &Options,
    arguments: Arguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let Arguments { source, within, again, players, svg, heat, json, batch } = arguments;
    let boards = source.load(&options.without_chances())?;
    let (chances, ranks_jumps) = (options.chances.clone(), json || within.is_none());
    let request = Request { chances, again, players, within, ranks_jumps };
    if svg.is_some() && svg == heat {
        return Err(CliError::Usage("--svg and --heat need a file each".into()));
    }
    let pictures = [(svg, histogram as Draw), (heat, heat_map)].into_iter();
    let pictures =
        Vec::from_iter(pictures.filter_map(|(path, draw)| Some((path?, draw, OnceLock::new()))));
    if !pictures.is_empty() && boards.len() > 1 {
        note(&format!("drawing the first of {} boards; choose with --instance", boards.len()));
    }
    let answer = |instance: &Instance<Board>, job: &mut Job<'_>| {
        let (name, board) = (&instance.name, &instance.puzzle);
        let figures = Figures::new(board, &request, &job.limits::<u32>().watch())
            .map_err(|error| CliError::about(name, error))?;
        if json {
            job.json(&record::record(name, &request, &figures))?;
        } else {
            job.titled(name, |job| {
                Ok(write!(job, "{}", words::describe(board, &request, &figures))?)
            })?;
        }
        if job.is_first() && !pictures.is_empty() {
            if let Some(limit) = figures.stopped {
                job.note(&format!("nothing is drawn: {}", stopped_by(limit)));
            } else if let Some(odds) = &figures.odds {
                for (_, draw, picture) in &pictures {
                    _ = picture.set(draw(instance, &request, odds)?);
                }
            }
        }
        Ok(job.status(figures.stopped))
    };
    let status = batch.for_each(&boards, console, answer)?;
    for (path, svg) in pictures.iter().filter_map(|(path, _, svg)| Some((path, svg.get()?))) {
        console.write_file(path, &|out| out.write_all(svg.as_bytes()))?;
    }
    Ok(status)
}

fn histogram(
    instance: &Instance<Board>,
    request: &Request,
    odds: &Odds,
) -> Result<String, CliError> {
    let histogram = Histogram::new(odds, 120, request.unit())
        .ok_or_else(|| CliError::about(&instance.name, "there are no lengths to draw"))?;
    Ok(histogram.to_svg(&instance.name, odds))
}

fn heat_map(
    instance: &Instance<Board>,
    request: &Request,
    odds: &Odds,
) -> Result<String, CliError> {
    let (name, board) = (&instance.name, &instance.puzzle);
    let figure = board.lineup().figure(name, None).map_err(|error| CliError::about(name, error))?;
    let visits = (0..).zip(odds.visits()).filter_map(|(cell, mean)| board.spot(&cell).zip(mean));
    let meaning =
        format!("The mean number of {}s that a game makes from each cell", request.unit());
    Ok(figure.with_heat(&meaning, visits).to_svg())
}
