//! `census`: how many states there are at each depth.

use crate::cli::console::Console;
use crate::cli::error::CliError;
use crate::cli::input::Question;
use crate::cli::options::Threads;
use crate::cli::status::{Status, stopped_by};
use crate::cli::task::{Request, Standard};
use crate::report::figures::bytes;
use crate::report::records::given_json;
use crate::study::Census;
use crate::study::catalog::Catalog;
use crate::text::grouped;
use clap::Args;
use std::io::{self, Write};

pub(super) const COMMAND: Standard = Standard {
    name: "census",
    about: "Count the states at each depth",
    example: "INPUT",
    takes_heuristics: false,
    arguments: Arguments::augment_args,
    run,
};

#[derive(Args)]
#[group(skip)]
struct Arguments {
    /// Print a line of JSON for each instance
    #[arg(id = "fewest.json", long = "json")]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

#[derive(serde::Serialize)]
struct Record<'a> {
    name: &'a str,
    given: serde_json::Value,
    exhaustive: bool,
    limit: Option<String>,
    states: u64,
    depths: &'a [u64],
    bytes: usize,
}

fn run(request: &Request<'_>, console: &mut Console) -> Result<Status, CliError> {
    let Arguments { json, threads } = request.arguments()?;
    request.load(Question::WholeGraph)?.for_each(console, &|case, job| {
        let catalog = case.problem().catalog();
        if job.is_first() && threads.count() > 1 && !catalog.is_threaded {
            job.note("warning: this puzzle's census uses one thread");
        }
        let census = case.census(job.limits, threads.count())?;
        let status = job.status(census.stopped);
        match json {
            true => job.json(&Record {
                name: case.name(),
                given: given_json(catalog),
                exhaustive: census.stopped.is_none(),
                limit: census.stopped.map(|limit| limit.to_string()),
                states: census.states(),
                depths: &census.depths,
                bytes: census.bytes,
            })?,
            false => job.titled(case.name(), |job| Ok(write_table(job, &census, catalog)?))?,
        }
        Ok(status)
    })
}

fn write_table(out: &mut dyn Write, census: &Census, catalog: &Catalog<'_>) -> io::Result<()> {
    catalog.given().map_or(Ok(()), |given| writeln!(out, "{given}"))?;
    let (one, many) = if catalog.has_classes { ("class", "classes") } else { ("state", "states") };
    writeln!(out, "depth {many:>14}")?;
    for (depth, &count) in census.depths.iter().enumerate() {
        writeln!(out, "{depth:>5} {:>14}", grouped(count))?;
    }
    let extent = census
        .stopped
        .map_or("in all".to_owned(), |limit| format!("so far, {}", stopped_by(limit)));
    writeln!(
        out,
        "{} {} {extent}, counted in {}",
        grouped(census.states()),
        if census.states() == 1 { one } else { many },
        bytes(census.bytes)
    )
}
