use super::{CliError, Console, Plugin, Status};
use clap::ArgMatches;
use std::fmt;

type Action = Box<dyn Fn(&ArgMatches, &mut Console) -> Result<Status, CliError>>;

/// One command of the puzzle `P`. The puzzle's own options are added to its arguments.
pub struct Command<P> {
    name: &'static str,
    about: &'static str,
    example: &'static str,
    arguments: fn(clap::Command) -> clap::Command,
    action: Action,
    plugin: std::marker::PhantomData<P>,
}

impl<P: Plugin> Command<P> {
    /// A command that takes the arguments `A`. `example` is what follows its name in the example
    /// under `--help`; `INPUT` there stands for [`Plugin::EXAMPLE`].
    pub fn new<A: clap::Args + 'static>(
        name: &'static str,
        about: &'static str,
        example: &'static str,
        run: fn(&P, A, &mut Console) -> Result<Status, CliError>,
    ) -> Self {
        let action = Box::new(move |matches: &ArgMatches, console: &mut Console| {
            let usage = |error: clap::Error| CliError::Usage(error.to_string());
            let plugin = P::from_arg_matches(matches).map_err(usage)?;
            run(&plugin, A::from_arg_matches(matches).map_err(usage)?, console)
        });
        Self {
            name,
            about,
            example,
            arguments: A::augment_args,
            action,
            plugin: Default::default(),
        }
    }

    /// `prefix` is what the user types before the command's name.
    pub(super) fn definition(&self, prefix: &str) -> clap::Command {
        let own = (self.arguments)(clap::Command::new(self.name));
        let example = self.example.replace("INPUT", P::EXAMPLE);
        P::augment_args(own.next_help_heading("Puzzle options"))
            .about(self.about)
            .long_about(None)
            .after_help(format!("Example:\n  {prefix} {} {example}", self.name))
    }

    pub(super) fn name(&self) -> &str {
        self.name
    }

    pub(super) fn run(
        &self,
        matches: &ArgMatches,
        console: &mut Console,
    ) -> Result<Status, CliError> {
        (self.action)(matches, console)
    }
}

impl<P> fmt::Debug for Command<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Command").field("name", &self.name).finish_non_exhaustive()
    }
}
