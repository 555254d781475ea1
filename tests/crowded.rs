//! A plug-in's own option or command wins over ours of the same name.
//!
//! A command line reads the process's arguments, so this test runs itself as the plug-in's program.

use fewest::cli::{self, CliError, Command, Console, Input, Instance, Plugin, PluginError};
use fewest::cli::{Source, Status, clap};
use fewest::{Moves, study::Lineup};
use std::process::ExitCode;
use std::rc::Rc;

/// The variable that is set in the process that is to be the plug-in.
const AS_PLUGIN: &str = "CROWDED_AS_PLUGIN";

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

/// Each option adds to the number that is counted down.
#[derive(clap::Args)]
struct Options {
    #[arg(long)]
    all: bool,
    #[arg(long, default_value_t = 0)]
    top: u32,
    #[arg(long, default_value_t = 0)]
    threads: u32,
    #[arg(long = "beam-width", default_value_t = 0)]
    width: u32,
    #[arg(long = "girth", default_value_t = 0)]
    beam_width: u32,
    #[arg(long, alias = "each", default_value_t = 0)]
    every: u32,
    #[arg(long, default_value_t = 0)]
    estimates: u32,
    #[arg(long, default_value_t = 0)]
    formula: u32,
    #[arg(long)]
    no_solution: bool,
}

#[derive(clap::Args)]
struct LimitOptions {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    timeout: String,
}

fn trace(plugin: &Options, own: LimitOptions, console: &mut Console) -> Result<Status, CliError> {
    let from = own.source.load(plugin)?[0].puzzle.0;
    console.print(&format!("my own trace from {from}, {}\n", own.timeout))?;
    Ok(Status::Done)
}

impl Plugin for Options {
    const NAME: &str = "crowded";
    const ABOUT: &str = "Count down to 0";
    const BUILT_IN: &[(&str, &str)] = &[("three", "3")];
    type Puzzle = Countdown;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Countdown>>, PluginError> {
        let flags = u32::from(self.all) + u32::from(self.no_solution);
        let numbers = [self.top, self.threads, self.width, self.beam_width, self.every];
        let extra = flags + numbers.iter().sum::<u32>() + self.estimates + self.formula;
        input.each_line(|line| line.parse().map(|n: u32| Countdown(n + extra)))
    }

    fn lineup<'p>(&'p self, puzzle: &'p Countdown) -> Lineup<'p, Countdown> {
        Lineup::new(puzzle).unit_costs()
    }

    fn commands() -> Vec<Command<Self>> {
        vec![Command::new("trace", "Say where it starts", "three --timeout never", trace)]
    }
}

/// What the plug-in prints. It must succeed.
fn run(arguments: &str) -> String {
    let mut program = assert_cmd::Command::new(std::env::current_exe().unwrap());
    program.args(arguments.split_whitespace()).env(AS_PLUGIN, "1");
    String::from_utf8(program.assert().success().get_output().stdout.clone()).unwrap()
}

fn main() -> ExitCode {
    if std::env::var_os(AS_PLUGIN).is_some() {
        return cli::main::<Options>();
    }
    let options = "--all --top 2 --threads 4 --beam-width 8 --girth 16 --each 32 --estimates 64 \
                   --formula 128 --no-solution";
    assert_eq!(run(&format!("solve three --brief {options}")), "259\n");
    assert_eq!(run("solve three --brief"), "3\n");
    assert!(run(&format!("compare three --json {options}")).contains(":259,"));
    assert!(run(&format!("export three {options}")).contains("\"259\""));
    assert_eq!(run("trace three --timeout never"), "my own trace from 3, never\n");
    ExitCode::SUCCESS
}
