//! A plug-in's own option or command wins over ours of the same name.
//!
//! A command line reads the process's arguments, so this test runs itself as the plug-in's program.

use fewest::cli::{self, CliError, Command, Console, Input, Instance, Plugin, PluginError};
use fewest::cli::{Source, Status, clap};
use fewest::{Moves, study::Lineup};
use std::process::ExitCode;
use std::rc::Rc;

/// The variable that is set in the process that is to be the plug-in, to the names of its options.
const AS_PLUGIN: &str = "CROWDED_AS_PLUGIN";

/// The variable with the names of its commands.
const COMMANDS: &str = "CROWDED_COMMANDS";

struct Countdown(u32);

impl Moves for Countdown {
    // Neither `Send` nor `Sync`.
    type State = Rc<u32>;
    type Move = &'static str;
    type Cost = u32;

    fn start(&self) -> Rc<u32> {
        self.0.into()
    }

    fn is_goal(&self, n: &Rc<u32>) -> bool {
        **n == 0
    }

    fn moves(&self, n: &Rc<u32>, mut emit: impl FnMut(&'static str, Rc<u32>, u32)) {
        emit("less", n.saturating_sub(1).into(), 1);
        emit("down", n.saturating_sub(1).into(), 1);
    }
}

/// It has an option for each name in the variable, and each one given adds 1 to the number.
struct Options {
    given: u32,
}

fn names() -> Vec<String> {
    std::env::var(AS_PLUGIN).unwrap().split_whitespace().map(str::to_owned).collect()
}

impl clap::Args for Options {
    /// Each has the id that a field of its name would have.
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(names().into_iter().map(|name| {
            let option = clap::Arg::new(name.replace('-', "_")).action(clap::ArgAction::SetTrue);
            match name.parse::<char>() {
                Ok(letter) => option.short(letter),
                Err(_) if name == "each" => option.long("every").alias(name),
                Err(_) => option.long(name),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Options {
    fn from_arg_matches(matches: &clap::ArgMatches) -> Result<Self, clap::Error> {
        let given = names().into_iter().filter(|name| matches.get_flag(&name.replace('-', "_")));
        Ok(Self { given: given.count() as u32 })
    }

    fn update_from_arg_matches(&mut self, matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

#[derive(clap::Args)]
struct Own {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    when: String,
}

fn say(plugin: &Options, own: Own, console: &mut Console) -> Result<Status, CliError> {
    let from = own.source.load(plugin)?[0].puzzle.0;
    console.print(&format!("my own from {from}, {}\n", own.when))?;
    Ok(Status::Done)
}

impl Plugin for Options {
    const NAME: &str = "crowded";
    const ABOUT: &str = "Count down to 0";
    const BUILT_IN: &[(&str, &str)] = &[("three", "3")];
    type Puzzle = Countdown;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Countdown>>, PluginError> {
        input.each_line(|line| line.parse().map(|n: u32| Countdown(n + self.given)))
    }

    fn lineup<'p>(&'p self, puzzle: &'p Countdown) -> Lineup<'p, Countdown> {
        Lineup::new(puzzle).unit_costs()
    }

    fn commands() -> Vec<Command<Self>> {
        let names = std::env::var(COMMANDS).unwrap_or_default();
        let names =
            ["trace", "completions", "help"].into_iter().filter(|name| names.contains(name));
        names
            .map(|name| Command::new(name, "Say where it starts", "three --when never", say))
            .collect()
    }
}

/// The status of the plug-in with these options and commands, and all that it prints.
fn run(arguments: &str, options: &str, commands: &str) -> (i32, String) {
    let mut program = std::process::Command::new(std::env::current_exe().unwrap());
    program.args(arguments.split_whitespace()).env(AS_PLUGIN, options).env(COMMANDS, commands);
    let output = program.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn every_option_gives_way() {
    for command in ["solve", "trace", "compare", "check", "export", "analyze", "census"] {
        let (_, help) = run(&format!("{command} --help"), "", "");
        let lines = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let flags = Vec::from_iter(lines.flat_map(|line| {
            line.split([' ', ',']).filter(|it| !it.is_empty()).take_while(|it| it.starts_with('-'))
        }));
        assert!(flags.contains(&"--timeout") && flags.contains(&"-h"), "{help}");
        // The input's size shows in what each command says of five states, or of four moves.
        let sign = match command {
            "solve" | "trace" => "Solved in 4 moves",
            "export" => "A solution of 4 moves",
            "compare" => " 4      yes",
            "analyze" => "States: 5",
            _ => "5 states",
        };
        for flag in flags.into_iter().chain(["--input", "--version", "--source"]) {
            let (status, text) =
                run(&format!("{command} three {flag}"), flag.trim_start_matches('-'), "");
            assert!(status == 0 && text.contains(sign), "{command} {flag}: {text}");
        }
    }
    assert_eq!(run("solve three --brief --top", "top", ""), (0, "4\n".to_owned()));
}

fn every_command_gives_way() {
    for command in ["trace", "completions", "help"] {
        let said = run(&format!("{command} three --when never"), "", command);
        assert_eq!(said, (0, "my own from 3, never\n".to_owned()), "{command}");
    }
}

fn what_the_lineup_does_not_declare_is_named() {
    for (arguments, advice) in [
        ("solve three --algorithm bidirectional", "`.reversible()`"),
        ("check three", "`.reversible()`"),
        ("check three", "`.drawn()`"),
        ("export three --view board", "`.drawn()`"),
        ("export three --format svg", "`.drawn()`"),
        ("compare three --html -", "`.drawn()`"),
    ] {
        assert!(run(arguments, "", "").1.contains(advice), "{arguments}");
    }
}

fn main() -> ExitCode {
    if std::env::var_os(AS_PLUGIN).is_some() {
        return cli::main::<Options>();
    }
    every_option_gives_way();
    every_command_gives_way();
    what_the_lineup_does_not_declare_is_named();
    ExitCode::SUCCESS
}
