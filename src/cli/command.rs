//! A plug-in's own commands.

use super::console::Console;
use super::error::CliError;
use super::status::Status;
use clap::ArgMatches;
use std::fmt;
use std::marker::PhantomData;

type Action = Box<dyn Fn(&ArgMatches, &mut Console) -> Result<Status, CliError>>;

/// One command of the plug-in `P`, whose options are added to its arguments.
pub struct Command<P> {
    pub(super) definition: Definition,
    plugin: PhantomData<P>,
}

/// A command, ours or a plug-in's.
pub(super) struct Definition {
    pub name: &'static str,
    pub about: &'static str,
    pub example: &'static str,
    pub arguments: Box<dyn Fn(clap::Command) -> clap::Command>,
    pub action: Action,
}

impl<P: clap::Args + 'static> Command<P> {
    /// A command that takes the arguments `A`. `example` is what follows its name in the example
    /// under `--help`; `INPUT` there stands for [`Plugin::EXAMPLE`](super::Plugin::EXAMPLE).
    pub fn new<A: clap::Args + 'static>(
        name: &'static str,
        about: &'static str,
        example: &'static str,
        run: fn(&P, A, &mut Console) -> Result<Status, CliError>,
    ) -> Self {
        let action = Box::new(move |matches: &ArgMatches, console: &mut Console| {
            run(&P::from_arg_matches(matches)?, A::from_arg_matches(matches)?, console)
        });
        let arguments = Box::new(A::augment_args);
        Self {
            definition: Definition { name, about, example, arguments, action },
            plugin: PhantomData,
        }
    }
}

impl<P> fmt::Debug for Command<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Command").field("name", &self.definition.name).finish_non_exhaustive()
    }
}
