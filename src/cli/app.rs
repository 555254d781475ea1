//! From the process's arguments to its exit status.

use super::command::Definition;
use super::commands::{self, Parse};
use super::console::{Console, note};
use super::error::CliError;
use super::interrupt;
use super::plugin::Plugin;
use super::status::Status;
use crate::study::lineup::built_in;
use clap::{Arg, ArgMatches, value_parser};
use clap_complete::Shell;
use std::fmt;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// Runs the command line of one puzzle, `PROGRAM COMMAND INPUT [options]`.
pub fn main<P: Plugin>() -> ExitCode {
    Puzzle::of::<P>().run_alone()
}

/// The command line of several puzzles, `PROGRAM PUZZLE COMMAND INPUT [options]`.
#[must_use]
pub struct App {
    root: clap::Command,
    puzzles: Vec<Puzzle>,
}

impl App {
    /// A program with no puzzles yet.
    pub fn new(name: &'static str, version: &'static str, about: &'static str) -> Self {
        Self { root: clap::Command::new(name).version(version).about(about), puzzles: Vec::new() }
    }

    /// Adds a puzzle. The first one is the example under `--help`.
    pub fn puzzle<P: Plugin>(mut self) -> Self {
        self.puzzles.push(Puzzle::of::<P>());
        self
    }

    /// Does what the process's arguments say.
    pub fn run(self) -> ExitCode {
        let mut root = self.root;
        for puzzle in &self.puzzles {
            let prefix = format!("{} {}", root.get_name(), puzzle.name);
            if root.get_after_help().is_none() {
                root = root.after_help(puzzle.examples(&prefix));
            }
            root = root.subcommand(puzzle.command(&prefix));
        }
        execute(root, &|matches, console| {
            let chosen = self
                .puzzles
                .iter()
                .find_map(|it| Some(it.run(matches.subcommand_matches(it.name)?, console)));
            chosen.unwrap_or(Ok(Status::Failed))
        })
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("name", &self.root.get_name()).finish_non_exhaustive()
    }
}

struct Puzzle {
    name: &'static str,
    about: &'static str,
    example: &'static str,
    heuristics: &'static [(&'static str, &'static str)],
    options: fn(clap::Command) -> clap::Command,
    commands: Vec<Definition>,
}

impl Puzzle {
    fn of<P: Plugin>() -> Self {
        let parse: Parse = |matches| Ok(Box::new(P::from_arg_matches(matches)?));
        let own = P::commands().into_iter().map(|command| command.definition).collect();
        let commands = commands::all(parse, built_in::names::<P::Puzzle>(P::ALGORITHMS), own);
        Self {
            name: P::NAME,
            about: P::ABOUT,
            example: P::EXAMPLE,
            heuristics: P::HEURISTICS,
            options: P::augment_args,
            commands,
        }
    }

    fn run_alone(self) -> ExitCode {
        execute(self.command(self.name), &|matches, console| self.run(matches, console))
    }

    /// `prefix` is what the user types before a command's name.
    fn command(&self, prefix: &str) -> clap::Command {
        let options = (self.options)(clap::Command::new(self.name));
        let commands =
            self.commands.iter().map(|Definition { name, about, example, arguments, .. }| {
                let own = give_way(arguments(clap::Command::new(name)), &options);
                let takes_heuristics =
                    own.get_arguments().any(|it| it.get_id() == "fewest.heuristic");
                let heuristics = if takes_heuristics { self.heuristics() } else { String::new() };
                (self.options)(own.next_help_heading("Puzzle options"))
                    .about(about)
                    .long_about(None)
                    .after_help(format!(
                        "{heuristics}Example:\n  {prefix} {name} {}",
                        example.replace("INPUT", self.example)
                    ))
            });
        clap::Command::new(self.name)
            .about(self.about)
            .subcommands(commands)
            .disable_help_subcommand(self.commands.iter().any(|command| command.name == "help"))
            .subcommand_required(true)
            .arg_required_else_help(true)
            .after_help(self.heuristics() + &self.examples(prefix))
    }

    fn examples(&self, prefix: &str) -> String {
        let examples =
            ["solve", "compare"].map(|name| format!("\n  {prefix} {name} {}", self.example));
        format!("Examples:{}", examples.concat())
    }

    /// The part of the help that lists them.
    fn heuristics(&self) -> String {
        let all = [("zero", "No estimate, which makes A* Dijkstra's algorithm")]
            .iter()
            .chain(self.heuristics);
        let width = all.clone().map(|(name, _)| name.len()).max().unwrap_or(0);
        let lines =
            String::from_iter(all.map(|(name, about)| format!("  {name:width$}  {about}\n")));
        if self.heuristics.is_empty() { String::new() } else { format!("Heuristics:\n{lines}\n") }
    }

    fn run(&self, matches: &ArgMatches, console: &mut Console) -> Result<Status, CliError> {
        let chosen = self
            .commands
            .iter()
            .find_map(|it| Some((it.action)(matches.subcommand_matches(it.name)?, console)));
        chosen.unwrap_or(Ok(Status::Failed))
    }
}

/// Takes from each of our options any name that the plug-in has for one of its own. Ours are those
/// whose ids begin with `fewest.`, which no field's can.
///
/// Such an option is hidden and not removed, since it is still read by its id.
fn give_way(command: clap::Command, plugin: &clap::Command) -> clap::Command {
    let is_ours = |option: &Arg| option.get_id().as_str().starts_with("fewest.");
    let theirs = Vec::from_iter(
        plugin.get_arguments().chain(command.get_arguments()).filter(|it| !is_ours(it)).cloned(),
    );
    let has_long = |long| {
        theirs.iter().any(|it| {
            it.get_long() == Some(long)
                || it.get_all_aliases().is_some_and(|all| all.contains(&long))
        })
    };
    let has_short = |short| {
        theirs.iter().any(|it| {
            it.get_short() == Some(short)
                || it.get_all_short_aliases().is_some_and(|all| all.contains(&short))
        })
    };
    let help = Arg::new("fewest.help")
        .short('h')
        .long("help")
        .help("Print help")
        .action(clap::ArgAction::Help);
    let taken = Vec::from_iter(
        command
            .get_arguments()
            .chain([&help])
            .filter_map(Arg::get_long)
            .filter(|long| has_long(long))
            .map(str::to_owned),
    );
    command.next_help_heading(None).disable_help_flag(true).arg(help.clone()).mut_args(
        |mut option| {
            if is_ours(&option) && option.get_short().is_some_and(has_short) {
                option = option.short(None);
            }
            match option
                .get_long()
                .filter(|long| is_ours(&option) && taken.iter().any(|it| it == long))
            {
                Some(long) => option.clone().long(format!("fewest.{long}")).hide(true),
                None => option,
            }
        },
    )
}

type Dispatch<'a> = dyn Fn(&ArgMatches, &mut Console) -> Result<Status, CliError> + 'a;

fn execute(mut root: clap::Command, dispatch: &Dispatch<'_>) -> ExitCode {
    let name = root.get_name().to_owned();
    let has_completions = root.find_subcommand("completions").is_none();
    let completions = clap::Command::new("completions")
        .about("Print a script that completes commands in your shell")
        .arg(
            Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell)),
        )
        .after_help(format!("Example:\n  source <({name} completions bash)"));
    root = root
        .subcommands(has_completions.then_some(completions))
        .subcommand_required(true)
        .arg_required_else_help(true);
    let matches = root.get_matches_mut();

    let mut console = Console::new();
    let asked = matches.subcommand_matches("completions").filter(|_| has_completions);
    let result = match asked.and_then(|matches| matches.get_one("shell")) {
        Some(&shell) => {
            // It would panic if it could not write, as to a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate::<Shell, _>(shell, &mut root, name, &mut script);
            console.write_all(&script).map(|()| Status::Done).map_err(CliError::from)
        }
        None => dispatch(&matches, &mut console),
    };
    let flushed = console.flush().map_err(CliError::from);
    let status = match result.and_then(|status| flushed.map(|()| status)) {
        Ok(status) if interrupt::has_happened() => status.max(Status::Stopped),
        Ok(status) => status,
        Err(CliError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Status::Done,
        Err(error) => {
            note(&format!("error: {error}"));
            Status::Failed
        }
    };
    status.code().into()
}
