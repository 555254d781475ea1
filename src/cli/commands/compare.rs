//! `compare`: a table of strategies, and the page.

use crate::cli::choice::{Settings, strategy_named};
use crate::cli::console::{Console, note};
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::status::{Status, stopped_by};
use crate::cli::task::{Request, Standard};
use crate::report::page::{Page, Pick, Subject};
use crate::report::records::{csv_lines, json_line, named_records};
use crate::report::{self, table::Cells};
use crate::study::catalog::Catalog;
use crate::study::compare::compare_on;
use crate::study::{Comparison, Strategy, StudyError};
use clap::Args;
use std::io::Write;
use std::path::PathBuf;

pub(super) const COMMAND: Standard = Standard {
    name: "compare",
    about: "Compare search algorithms",
    example: "INPUT --html report.html",
    takes_heuristics: true,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
    /// An algorithm to compare, or `all`; repeat it for more [default: the usual ones]
    #[arg(id = "fewest.algorithm", long = "algorithm", value_name = "NAME", value_delimiter = ',')]
    algorithm: Vec<String>,

    /// A heuristic to try in each algorithm that takes one; repeat it for more
    #[arg(id = "fewest.heuristic", long = "heuristic", value_name = "NAME", value_delimiter = ',')]
    heuristic: Vec<String>,

    #[command(flatten)]
    settings: Settings,

    /// Give a row for each instance and strategy, in place of sums
    #[arg(id = "fewest.each", long = "each")]
    each: bool,

    /// Print one JSON object
    #[arg(id = "fewest.json", long = "json")]
    json: bool,

    /// Print CSV
    #[arg(id = "fewest.csv", long = "csv", conflicts_with = "fewest.json")]
    csv: bool,

    /// Also write a page that replays the searches side by side
    #[arg(id = "fewest.html", long = "html", value_name = "FILE")]
    html: Option<PathBuf>,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let (arguments, task): (Arguments, _) =
        (request.arguments()?, request.load(Question::OneSolution)?);
    let strategies =
        task.with_instance(0, |case| Ok(arguments.strategies(case.problem().catalog())?))?;

    let mut each = arguments.each.then(|| Each::new(&arguments));
    let (mut total, mut taken, mut shown) = (Comparison::default(), 0, None);
    task.fold(
        console,
        &|case, job| {
            let comparison = compare_on(case.problem(), case.name(), &strategies, job.limits)?;
            comparison.limits().for_each(|limit| _ = job.status(Some(limit)));
            Ok((comparison, case.number()))
        },
        &mut |(comparison, number), console| {
            each.iter_mut()
                .try_for_each(|each| console.print(&each.add(&comparison, number, taken == 0)))?;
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

    let Some((path, (at, pick, shown))) = arguments.html.as_ref().zip(shown) else {
        return Ok(Status::Done);
    };
    console.flush()?;
    let stopped = task.with_instance(at, |case| {
        let (problem, name, limits) = (case.problem(), case.name(), &task.limits);
        let subject = Subject { total: &total, shown: &shown, problem, name, pick, limits };
        let page = Page::record(&subject)?;
        console.write_file(path, &|out| page.write(out))?;
        Ok(page.stopped())
    })?;
    Ok(stopped.map_or(Status::Done, |limit| {
        note(&format!("the page is not complete: {}", stopped_by(limit)));
        Status::Stopped
    }))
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
    fn new(arguments: &Arguments) -> Self {
        match (arguments.json, arguments.csv) {
            (true, _) => Self::Json,
            (_, true) => Self::Csv,
            _ => Self::Table(Cells::default()),
        }
    }

    /// Takes one instance, and gives what can be printed now.
    fn add(&mut self, comparison: &Comparison, number: usize, is_first: bool) -> String {
        match self {
            Self::Json => {
                let records = named_records(comparison, number).into_iter();
                let lines = Vec::from_iter(records.map(|record| json_line(&record.into())));
                let rows = Vec::from_iter(lines.iter().map(|line| line.trim_end())).join(",");
                format!("{}{rows}", if is_first { "{\"rows\":[" } else { "," })
            }
            Self::Csv => csv_lines(&named_records(comparison, number), is_first),
            Self::Table(cells) => {
                cells.add_instance(comparison, number);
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

impl Arguments {
    /// The line-up's own rows, narrowed or widened by the options.
    fn strategies(&self, catalog: &Catalog<'_>) -> Result<Vec<Strategy>, StudyError> {
        self.heuristic.iter().try_for_each(|name| catalog.heuristic(name).map(drop))?;
        let standard = catalog.usual_strategies();
        let mut algorithms = Vec::new();
        for name in &self.algorithm {
            match name.as_str() {
                "all" => {
                    algorithms.extend(catalog.algorithms.iter().map(|it| Strategy::named(it.name)))
                }
                name => algorithms.push(strategy_named(catalog, name)),
            }
        }
        if algorithms.is_empty() {
            algorithms.extend(standard.iter().map(|usual| Strategy::named(usual.name())));
        }
        let mut strategies = Vec::new();
        for algorithm in algorithms {
            let named = self.heuristic.iter().map(|name| algorithm.clone().heuristic(name));
            let usual = standard.iter().filter(|usual| usual.name() == algorithm.name()).cloned();
            let takes_named = !self.heuristic.is_empty() && catalog.is_informed(&algorithm);
            let mut rows = if takes_named { named.collect() } else { Vec::from_iter(usual) };
            if rows.is_empty() {
                rows.push(algorithm);
            }
            for row in rows.into_iter().map(|row| catalog.with_settings(self.settings.apply(row))) {
                catalog.validate(&row)?;
                if !strategies.contains(&row) {
                    strategies.push(row);
                }
            }
        }
        Ok(strategies)
    }
}
