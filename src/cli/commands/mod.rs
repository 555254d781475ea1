//! The commands that every puzzle has, a file each.

mod analyze;
mod answer;
mod census;
mod check;
mod compare;
mod export;
mod solve;
mod trace;

use super::case::Loader;
use super::choice::suggest_algorithms;
use super::command::Definition;
use super::console::Console;
use super::heuristics::HeuristicOptions;
use super::options::BatchOptions;
use super::source::Source;
use super::task::{Request, Standard};
use clap::{ArgMatches, Args};

/// Makes a plug-in from its options.
pub(super) type Parse = fn(&ArgMatches) -> Result<Box<dyn Loader>, clap::Error>;

const STANDARD: [Standard; 7] = [
    solve::COMMAND,
    trace::COMMAND,
    compare::COMMAND,
    check::COMMAND,
    export::COMMAND,
    analyze::COMMAND,
    census::COMMAND,
];

/// A plug-in's own command takes the place of one of ours with the same name.
pub(super) fn all(parse: Parse, algorithms: Vec<String>, own: Vec<Definition>) -> Vec<Definition> {
    let kept =
        STANDARD.into_iter().filter(|ours| own.iter().all(|theirs| theirs.name != ours.name));
    let ours = kept.map(|Standard { name, about, example, takes_heuristics, arguments, run }| {
        let algorithms = algorithms.clone();
        let arguments = move |command| {
            let command = BatchOptions::augment_args(arguments(Source::augment_args(command)));
            let command =
                if takes_heuristics { HeuristicOptions::augment_args(command) } else { command };
            suggest_algorithms(command, &algorithms)
        };
        let action = move |matches: &ArgMatches, console: &mut Console| {
            run(&Request { loader: &*parse(matches)?, matches, takes_heuristics }, console)
        };
        Definition {
            name,
            about,
            example,
            arguments: Box::new(arguments),
            action: Box::new(action),
        }
    });
    let mut commands = Vec::from_iter(ours);
    commands.extend(own);
    commands
}
