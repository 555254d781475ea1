//! `export`: a view of one instance, in a format.

mod deadline;
mod views;

use crate::cli::choice::Choice;
use crate::cli::options::BatchOptions;
use crate::cli::{CliError, Console, Instance, Plugin, Question, Source, Status, note};
use clap::ValueEnum;
use std::path::PathBuf;
use views::{Export, Exported};

#[derive(clap::Args)]
pub(super) struct ExportArguments {
    #[command(flatten)]
    source: Source,

    /// What to show [default: board for DOT or SVG of a game, else states]
    #[arg(long)]
    view: Option<View>,

    /// The format [default: the output's extension, else dot]
    #[arg(long)]
    format: Option<Format>,

    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Leave the solution unmarked
    #[arg(id = "fewest.no-solution", long = "no-solution")]
    no_solution: bool,

    #[command(flatten)]
    choice: Choice,

    #[command(flatten)]
    limits: BatchOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum View {
    Board,
    States,
    Solutions,
    Tree,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Dot,
    Svg,
    Graphml,
    Csv,
}

impl Format {
    fn is_picture(self) -> bool {
        matches!(self, Self::Dot | Self::Svg)
    }
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: ExportArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let format = arguments.format()?;
    let instances = arguments.source.read(plugin, Question::WholeGraph)?;
    let Instance { name, puzzle } = &instances[0];
    if instances.len() > 1 {
        note(&format!(
            "drawing the first of {} instances; choose with --instance",
            instances.len()
        ));
    }
    let lineup = plugin.lineup(puzzle);
    let is_pictured = if P::IS_GRAPH { format == Format::Svg } else { format.is_picture() };
    let has_board = lineup.drawing().is_some() && is_pictured;
    let limits = arguments.limits.limits();
    let export = Export {
        lineup: &lineup,
        name,
        format,
        choice: &arguments.choice,
        watch: limits.watch(),
        limits,
        shows_solution: !arguments.no_solution,
    };
    let Exported { text, shortfall } =
        match arguments.view.unwrap_or(if has_board { View::Board } else { View::States }) {
            View::Board => export.board(),
            View::States => export.states(),
            View::Solutions => export.solutions(),
            View::Tree => export.tree(),
        }?;

    match (&text, &arguments.output) {
        (Some(text), Some(path)) => console.write_file(path, text)?,
        (Some(text), None) => console.print(text)?,
        (None, _) => {}
    }
    Ok(shortfall.map_or(Status::Done, |(status, why)| {
        note(&why);
        status
    }))
}

impl ExportArguments {
    fn format(&self) -> Result<Format, CliError> {
        let extension = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        match (self.format, extension.as_str()) {
            (Some(format), _) => Ok(format),
            (None, "" | "gv") => Ok(Format::Dot),
            (None, "png" | "pdf" | "jpg" | "jpeg") => Err(CliError::Usage(format!(
                "a .{extension} file needs Graphviz: export DOT, and pipe it to `dot -T{extension}`"
            ))),
            (None, _) => Format::from_str(&extension, false).map_err(|_| {
                CliError::Usage(format!(
                    "cannot write a .{extension} file: name it .dot, .svg, .graphml or .csv, \
                     or give --format"
                ))
            }),
        }
    }
}
