//! From a name on the command line to instances.

use super::console::note;
use super::error::{CliError, PluginError};
use super::input::{Input, Question};
use super::instance::Instance;
use super::interrupt;
use super::plugin::Plugin;
use super::selection::Selection;
use crate::text;
use std::path::{Path, PathBuf};

/// The `INPUT` argument. Flatten it into the arguments of a [`Command`](super::Command).
#[derive(Debug, Clone, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Source {
    /// A file, `-` for standard input, or a built-in instance if the puzzle has any
    #[arg(id = "fewest.input", value_name = "INPUT")]
    input: PathBuf,

    /// Take only these instances of the input, such as 3, 2-5, 7- or 1,4-6
    #[arg(id = "fewest.instance", long = "instance", value_name = "N")]
    instance: Option<Selection>,
}

impl Source {
    /// Reads the instances. There is at least one, and each has a name. It takes over Ctrl-C, as
    /// [`LimitOptions::limits`](super::LimitOptions::limits) does.
    pub fn load<P: Plugin>(&self, plugin: &P) -> Result<Vec<Instance<P::Puzzle>>, CliError> {
        interrupt::take_over();
        self.read(plugin, Question::EverySolution)
    }

    pub(super) fn read<P: Plugin>(
        &self,
        plugin: &P,
        question: Question,
    ) -> Result<Vec<Instance<P::Puzzle>>, CliError> {
        let input = self.open(P::BUILT_IN)?.asking(question);
        let mut instances = plugin.read(&input).map_err(|error| blame(&input, error))?;
        (1..).zip(&mut instances).for_each(|(number, instance)| instance.number = number);
        let mut select = self.selector(&input, instances.len())?;
        instances.retain_mut(|instance| select(&mut instance.name));
        instances.shrink_to_fit();
        Ok(instances)
    }

    /// A function that says of each instance in turn whether it is taken, and gives it a name.
    fn selector(
        &self,
        input: &Input,
        count: usize,
    ) -> Result<impl FnMut(&mut String) -> bool, CliError> {
        let selection = self.instance.as_ref();
        if selection.map_or(1, Selection::highest) > count {
            return Err(CliError::about(
                input.name(),
                format!("it holds {}", text::counted(count, "instance")),
            ));
        }
        let (file, mut place) =
            (Path::new(input.name()).file_name().unwrap_or_default().to_string_lossy(), 0);
        Ok(move |name: &mut String| {
            place += 1;
            let is_taken = selection.is_none_or(|selection| selection.has(place));
            if is_taken && name.is_empty() {
                *name = if count == 1 { file.to_string() } else { format!("{file} #{place}") };
            }
            is_taken
        })
    }

    fn open(&self, built_in: &[(&str, &str)]) -> Result<Input, CliError> {
        let Some(&(name, text)) = built_in.iter().find(|(name, _)| self.input.as_os_str() == *name)
        else {
            return Input::open(&self.input);
        };
        if self.input.is_file() {
            note(&format!("using the built-in {name}; for the file of that name, write ./{name}"));
        }
        Ok(Input::built_in(name, text))
    }
}

fn blame(input: &Input, error: PluginError) -> CliError {
    match error.downcast() {
        // It is about some other file, and names it.
        Ok(error) => *error,
        Err(error) => CliError::about(input.name(), error),
    }
}
