//! `export`: a view of one instance, in a format.

mod views;

use crate::cli::choice::Choice;
use crate::cli::console::{Console, note};
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::status::Status;
use crate::cli::task::{Request, Standard};
use crate::text::{clip, grouped};
use clap::{Args, ValueEnum};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use views::{Content, Views};

/// A larger diagram would take minutes to lay out, and no viewer could show it.
const MAX_DRAWN_EDGES: usize = 1_000_000;

pub(super) const COMMAND: Standard = Standard {
    name: "export",
    about: "Write the board, its graph, its Markov chain or a search tree as DOT, SVG, GraphML or CSV",
    example: "INPUT -o out.svg",
    takes_heuristics: true,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
    /// What to show [default: board for SVG, else states]
    #[arg(id = "fewest.view", long = "view", value_name = "VIEW")]
    view: Option<View>,

    /// The format [default: the output's extension, else dot]
    #[arg(id = "fewest.format", long = "format", value_name = "FORMAT")]
    format: Option<Format>,

    /// Where to write it [default: standard output]
    #[arg(id = "fewest.output", short = 'o', long = "output", value_name = "FILE")]
    output: Option<PathBuf>,

    /// With --view tree: the tree after N expansions, with each node where it is in the whole tree
    #[arg(id = "fewest.step", long = "step", value_name = "N")]
    step: Option<u64>,

    /// The picture's title [default: the instance's name]
    #[arg(id = "fewest.title", long = "title", value_name = "TEXT")]
    title: Option<String>,

    /// Write DOT with no layout or styling
    #[arg(id = "fewest.plain", long = "plain")]
    plain: bool,

    /// Leave the solution unmarked
    #[arg(id = "fewest.no-solution", long = "no-solution")]
    no_solution: bool,

    #[command(flatten)]
    choice: Choice,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum View {
    Board,
    States,
    Solutions,
    Tree,
    Chain,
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

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let arguments: Arguments = request.arguments()?;
    let (format, is_plain) = (arguments.format()?, arguments.plain);
    if is_plain && (format != Format::Dot || arguments.view == Some(View::Board)) {
        return Err(CliError::Usage("--plain is for DOT, and for any view but board".into()));
    } else if arguments.view == Some(View::Board) && !format.is_picture() {
        return Err(CliError::Usage("the board is only a picture; try --view states".into()));
    } else if arguments.step.is_some() && arguments.view != Some(View::Tree) {
        return Err(CliError::Usage("--step is for --view tree".into()));
    }
    let is_chain = arguments.view == Some(View::Chain);
    let task = request.load(if is_chain { Question::Chain } else { Question::WholeGraph })?;
    if let count @ 2.. = task.instances.count() {
        note(&format!("drawing the first of {count} instances; choose with --instance"));
    }
    let mut view = task.with_instance(0, |case| {
        let (catalog, limits, choice) = (case.problem().catalog(), &task.limits, &arguments.choice);
        let views = Views {
            case,
            catalog,
            choice,
            limits,
            watch: limits.watch(),
            shows_solution: !arguments.no_solution,
        };
        match arguments.view {
            Some(View::Board) => views.board(),
            None if format == Format::Svg && catalog.is_drawn => views.board(),
            None if format == Format::Svg => {
                note(&format!("drawing its states, as {}", crate::study::StudyError::NotDrawn));
                views.states()
            }
            None | Some(View::States) => views.states(),
            Some(View::Solutions) => views.solutions(),
            Some(View::Tree) => views.tree(arguments.step),
            Some(View::Chain) => views.chain(),
        }
    })?;
    match (&mut view.content, &arguments.title) {
        (Content::Figure(figure), Some(title)) => figure.title = clip(title, 200),
        (Content::Diagram(diagram), Some(title)) => diagram.set_title(title),
        _ => {}
    }
    match &view.content {
        Content::Diagram(diagram)
            if format.is_picture() && !is_plain && diagram.edge_count() > MAX_DRAWN_EDGES =>
        {
            let [count, most] =
                [diagram.edge_count(), MAX_DRAWN_EDGES].map(|count| grouped(count as u64));
            let way_out = "lower --max-expanded, or write --plain DOT, GraphML or CSV";
            return Err(CliError::Usage(format!(
                "this has {count} edges, and a picture takes {most}; {way_out}"
            )));
        }
        Content::Nothing => {}
        content => {
            let path = arguments.output.as_deref().unwrap_or(Path::new("-"));
            console.write_file(path, &|out| write(out, content, format, is_plain))?;
        }
    }
    Ok(view.shortfall.map_or(Status::Done, |(status, why)| {
        note(&why);
        status
    }))
}

fn write(out: &mut dyn Write, content: &Content, format: Format, is_plain: bool) -> io::Result<()> {
    match (content, format) {
        (Content::Nothing, _) => Ok(()),
        (Content::Figure(figure), Format::Svg) => write!(out, "{}", figure.page()),
        (Content::Figure(figure), _) => figure.write_dot(out),
        (Content::Diagram(diagram), Format::Svg) => write!(out, "{}", diagram.page()),
        (Content::Diagram(diagram), Format::Dot) if is_plain => diagram.write_plain_dot(out),
        (Content::Diagram(diagram), Format::Dot) => diagram.write_dot(out),
        (Content::Diagram(diagram), Format::Graphml) => diagram.write_graphml(out),
        (Content::Diagram(diagram), Format::Csv) => diagram.write_csv(out),
    }
}

impl Arguments {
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
