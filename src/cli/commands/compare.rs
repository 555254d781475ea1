use super::stopped_by;
use crate::cli::batch::in_order;
use crate::cli::choice::{Settings, strategy_named};
use crate::cli::options::BatchOptions;
use crate::cli::{CliError, Console, Plugin, Question, Source, Status, note};
use crate::model::Moves;
use crate::report::{self, Cells, Page, Pick};
use crate::study::{Comparison, Lineup, Strategy, StudyError, compare};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub(super) struct CompareArguments {
    #[command(flatten)]
    source: Source,

    /// An algorithm to compare, or `all`; repeat it for more [default: the usual ones]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    algorithm: Vec<String>,

    /// A heuristic to try in each algorithm that takes one; repeat it for more
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    heuristic: Vec<String>,

    #[command(flatten)]
    settings: Settings,

    /// Give a row for each instance and strategy, in place of sums
    #[arg(id = "fewest.each", long = "each")]
    each: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Also write a page that replays the searches side by side
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: CompareArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.read(plugin, Question::OneSolution)?;
    let limits = arguments.limits.limits();
    let strategies = arguments.strategies(&plugin.lineup(&instances[0].puzzle))?;

    let mut each = arguments.each.then(|| Each::new(&arguments));
    let (mut total, mut taken, mut shown) = (Comparison::default(), 0, None);
    in_order(
        (&instances, arguments.limits.jobs()),
        || (),
        |instance, ()| {
            Ok(compare(&plugin.lineup(&instance.puzzle), &instance.name, &strategies, &limits)?)
        },
        |comparison| {
            each.iter_mut()
                .try_for_each(|each| console.print(&each.add(&comparison, taken == 0)))?;
            // Of many instances, the page shows the first on which the rows part ways.
            if is_wrong(&comparison) && !is_wrong(&total) {
                shown = Some((taken, Pick::FirstWrong, comparison.clone()));
            }
            shown.get_or_insert_with(|| (taken, Pick::First, comparison.clone()));
            total.merge(comparison);
            taken += 1;
            Ok(())
        },
    )?;

    console.print(&match each {
        Some(each) => each.finish(),
        None if arguments.json => report::json(&total),
        None if arguments.csv => report::csv(&total),
        None => Cells::of(&total).text(in_red),
    })?;
    let mut status = Status::Done;
    if let Some((path, (at, pick, shown))) = arguments.html.as_ref().zip(shown) {
        console.flush()?;
        let (lineup, name) = (plugin.lineup(&instances[at].puzzle), &instances[at].name);
        let page = Page {
            total: &total,
            shown: &shown,
            lineup: &lineup,
            name,
            pick,
            limits: &limits,
            began: Instant::now(),
        };
        let (html, stopped) = page.write()?;
        console.write_file(path, &html)?;
        if let Some(limit) = stopped {
            note(&format!("the page is not complete: {}", stopped_by(limit)));
            status = Status::Stopped;
        }
    }
    Ok(if limits.is_cancelled() { Status::Stopped } else { status })
}

fn is_wrong(comparison: &Comparison) -> bool {
    comparison.rows.iter().any(|row| row.non_optimal > 0)
}

fn in_red(line: &str) -> String {
    format!("\x1b[1;31m{line}\x1b[0m")
}

/// The output of `--each`. Records stream, but a table must first know its columns' widths.
enum Each {
    Json,
    Csv,
    Table(Cells),
}

impl Each {
    fn new(arguments: &CompareArguments) -> Self {
        match (arguments.json, arguments.csv) {
            (true, _) => Self::Json,
            (_, true) => Self::Csv,
            _ => Self::Table(Cells::default()),
        }
    }

    /// Takes one instance, and gives what can be printed now.
    fn add(&mut self, comparison: &Comparison, is_first: bool) -> String {
        match self {
            Self::Json => {
                let records = report::named_records(comparison).into_iter();
                let lines = Vec::from_iter(records.map(|record| report::json_line(&record.into())));
                let rows = Vec::from_iter(lines.iter().map(|line| line.trim_end())).join(",");
                format!("{}{rows}", if is_first { "{\"rows\":[" } else { "," })
            }
            Self::Csv => report::csv_lines(&report::named_records(comparison), is_first),
            Self::Table(cells) => {
                cells.add_instance(comparison);
                String::new()
            }
        }
    }

    fn finish(self) -> String {
        match self {
            Self::Json => "]}\n".to_owned(),
            Self::Csv => String::new(),
            Self::Table(cells) => cells.text(in_red),
        }
    }
}

impl CompareArguments {
    /// The line-up's own rows, narrowed or widened by the options.
    fn strategies<P: Moves>(&self, lineup: &Lineup<'_, P>) -> Result<Vec<Strategy>, StudyError> {
        self.heuristic.iter().try_for_each(|name| lineup.named(name).map(drop))?;
        let standard = lineup.strategies();
        let mut algorithms = Vec::new();
        for name in &self.algorithm {
            match name.as_str() {
                "all" => algorithms.extend(lineup.method_names().map(Strategy::named)),
                name => algorithms.push(strategy_named(lineup, name)),
            }
        }
        if algorithms.is_empty() {
            algorithms.extend(standard.iter().map(|usual| Strategy::named(usual.name())));
        }
        let mut strategies = Vec::new();
        for algorithm in algorithms {
            let named = self.heuristic.iter().map(|name| algorithm.clone().heuristic(name));
            let usual = standard.iter().filter(|usual| usual.name() == algorithm.name()).cloned();
            let takes_named = !self.heuristic.is_empty() && lineup.is_informed(&algorithm);
            let mut rows = if takes_named { named.collect() } else { Vec::from_iter(usual) };
            if rows.is_empty() {
                rows.push(algorithm);
            }
            for row in rows.into_iter().map(|row| lineup.with_settings(self.settings.apply(row))) {
                lineup.validate(&row)?;
                if !strategies.contains(&row) {
                    strategies.push(row);
                }
            }
        }
        Ok(strategies)
    }
}
