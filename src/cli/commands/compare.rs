use crate::cli::batch::in_order;
use crate::cli::options::{LimitOptions, algorithm, at_least};
use crate::cli::{CliError, Console, Plugin, Source, Status};
use crate::model::Moves;
use crate::report;
use crate::search::Cancel;
use crate::study::{Algorithm, Comparison, Lineup, Strategy, StudyError, compare};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct CompareArguments {
    #[command(flatten)]
    source: Source,

    /// An algorithm to compare; repeat it for more [default: all]
    #[arg(long, value_name = "NAME", value_parser = algorithm(), value_delimiter = ',')]
    algorithm: Vec<Algorithm>,

    /// A heuristic to try in each algorithm that takes one; repeat it for more
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    heuristic: Vec<String>,

    /// The weight for weighted-astar [default: 2]
    #[arg(long, value_name = "W", value_parser = at_least::<1>)]
    weight: Option<f64>,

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
    limits: LimitOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: CompareArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.load(plugin)?;
    let limits = arguments.limits.limits();
    let strategies = arguments.strategies(&plugin.lineup(&instances[0].puzzle))?;

    let (mut total, mut taken, mut first_telling) = (Comparison::default(), 0, None);
    in_order(
        (&instances, arguments.limits.jobs()),
        || (),
        |instance, ()| {
            Ok(compare(&plugin.lineup(&instance.puzzle), &instance.name, &strategies, &limits)?)
        },
        |comparison| {
            if comparison.rows.iter().any(|row| row.non_optimal > 0) {
                first_telling.get_or_insert(taken);
            }
            total.merge(comparison);
            taken += 1;
            Ok(())
        },
    )?;

    console.print(&match (arguments.json, arguments.csv) {
        (true, _) => report::json(&total),
        (_, true) => report::csv(&total),
        _ => report::table(&total),
    })?;
    if let Some(path) = &arguments.html {
        // Of many instances, the page replays the first on which the rows part ways.
        let shown = &instances[first_telling.unwrap_or(0)];
        let page = report::html(&total, &plugin.lineup(&shown.puzzle), &shown.name, &limits)?;
        console.write_file(path, &page)?;
    }
    let interrupted = limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
    Ok(if interrupted { Status::Stopped } else { Status::Done })
}

impl CompareArguments {
    /// The line-up's own rows, narrowed or widened by the options.
    fn strategies<P: Moves>(&self, lineup: &Lineup<'_, P>) -> Result<Vec<Strategy>, StudyError> {
        self.heuristic.iter().try_for_each(|name| lineup.named(name).map(drop))?;
        let standard = lineup.strategies();
        let algorithms = match &self.algorithm[..] {
            [] => standard.iter().map(|strategy| strategy.algorithm).collect(),
            chosen => chosen.to_vec(),
        };
        let mut strategies = Vec::new();
        for algorithm in algorithms {
            let named = self.heuristic.iter().map(|name| Strategy::new(algorithm).heuristic(name));
            let usual = standard.iter().filter(|strategy| strategy.algorithm == algorithm).cloned();
            let mut rows =
                if self.heuristic.is_empty() { Vec::from_iter(usual) } else { named.collect() };
            if rows.is_empty() {
                rows.push(algorithm.into());
            }
            for row in rows {
                let row = self.weight.map_or(row.clone(), |weight| row.weight(weight));
                lineup.validate(&row)?;
                if !strategies.contains(&row) {
                    strategies.push(row);
                }
            }
        }
        Ok(strategies)
    }
}
