use super::long_output::tell_each;
use super::{stopped_by, titled};
use crate::cli::batch::{Answer, print_each};
use crate::cli::options::{BatchOptions, Threads};
use crate::cli::{CliError, Console, Plugin, Question, Source, Status, note};
use crate::report::{bytes, grouped, json_line};
use crate::search::Watch;
use crate::study::{Census, census};
use crate::text::counted;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(super) struct CensusArguments {
    #[command(flatten)]
    source: Source,

    /// Print a line of JSON for each instance
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    limits: BatchOptions,
}

pub(super) fn run<P: Plugin>(
    plugin: &P,
    arguments: CensusArguments,
    console: &mut Console,
) -> Result<Status, CliError> {
    let instances = arguments.source.read(plugin, Question::WholeGraph)?;
    let limits = arguments.limits.limits();
    let threads = arguments.threads.count();
    let threaded = || plugin.lineup(&instances[0].puzzle).threaded_census();
    let threaded = (threads > 1).then(threaded).flatten();
    if threads > 1 && threaded.is_none() {
        note("warning: this puzzle's census uses one thread");
    }
    print_each(
        (&instances, arguments.limits.jobs()),
        console,
        || (),
        |instance, ()| {
            let watch = limits.watch();
            let mut census = match threaded {
                Some(census) => census(&instance.puzzle, &limits, threads)?,
                None => census(&instance.puzzle, &limits)?,
            };
            let text = match arguments.json {
                true => json_line(&record(&instance.name, &mut census, &watch)),
                false => {
                    titled(&instance.name, &describe(&mut census, &watch), instances.len() > 1)
                }
            };
            Ok(Answer::new(text, census.stopped.map_or(Status::Done, |_| Status::Stopped)))
        },
    )
}

/// Gives `tell` each depth and its count, and drops those that a limit leaves untold.
fn each_depth(census: &mut Census, watch: &Watch, mut tell: impl FnMut(usize, u64) -> usize) {
    let mut told = 0;
    let result = tell_each(&census.depths, (watch, size_of_val(&census.depths[..])), |&count| {
        told += 1;
        tell(told - 1, count)
    });
    census.depths.truncate(told);
    census.stopped = census.stopped.or(result.err());
}

fn record(name: &str, census: &mut Census, watch: &Watch) -> Value {
    let mut depths = Vec::new();
    each_depth(census, watch, |_, count| {
        depths.push(Value::from(count));
        size_of::<Value>() + 10
    });
    let mut record = json!({
        "name": name,
        "exhaustive": census.stopped.is_none(),
        "limit": census.stopped.map(|limit| limit.to_string()),
        "states": census.states(),
        "depths": null,
        "bytes": census.bytes,
    });
    // The macro would copy them.
    record["depths"] = depths.into();
    record
}

fn describe(census: &mut Census, watch: &Watch) -> String {
    let mut text = "depth         states\n".to_owned();
    each_depth(census, watch, |depth, count| {
        let row = format!("{depth:>5} {:>14}\n", grouped(count));
        text += &row;
        2 * row.len()
    });
    let extent = census
        .stopped
        .map_or("in all".to_owned(), |limit| format!("so far, {}", stopped_by(limit)));
    let (states, held) = (counted(grouped(census.states()), "state"), bytes(census.bytes));
    text + &format!("{states} {extent}, counted in {held}\n")
}
