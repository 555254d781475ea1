//! From a name on the command line to instances.

use super::selection::Selection;
use super::{CliError, Input, Instance, Plugin, Question, interrupt, note};
use crate::text;
use std::path::{Path, PathBuf};

/// The `INPUT` argument. Flatten it into the arguments of a [`Command`](super::Command).
#[derive(Debug, Clone, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// A file, `-` for standard input, or a built-in instance if the puzzle has any
    input: PathBuf,

    /// Take only these instances of the input, such as 3, 2-5, 7- or 1,4-6
    #[arg(long, value_name = "N")]
    instance: Option<Selection>,
}

impl Source {
    /// Reads the instances. There is at least one, and each has a name.
    pub fn load<P: Plugin>(&self, plugin: &P) -> Result<Vec<Instance<P::Puzzle>>, CliError> {
        self.read(plugin, Question::EverySolution)
    }

    pub(super) fn read<P: Plugin>(
        &self,
        plugin: &P,
        question: Question,
    ) -> Result<Vec<Instance<P::Puzzle>>, CliError> {
        interrupt::while_reading(|| self.select(plugin, question))
    }

    fn select<P: Plugin>(
        &self,
        plugin: &P,
        question: Question,
    ) -> Result<Vec<Instance<P::Puzzle>>, CliError> {
        let input = self.open(P::BUILT_IN)?.asking(question);
        let mut instances = plugin.read(&input).map_err(|error| match error.downcast() {
            // It is about some other file, and names it.
            Ok(error) => *error,
            Err(error) => CliError::about(input.name(), error),
        })?;

        let (count, selection) = (instances.len(), self.instance.as_ref());
        if selection.map_or(1, Selection::highest) > count {
            let holds = format!("it holds {}", text::counted(count, "instance"));
            return Err(CliError::about(input.name(), holds));
        }
        let file = Path::new(input.name()).file_name().unwrap_or_default().to_string_lossy();
        let mut place = 0;
        instances.retain_mut(|instance| {
            place += 1;
            let is_taken = selection.is_none_or(|selection| selection.has(place));
            if is_taken && instance.name.is_empty() {
                instance.name =
                    if count == 1 { file.to_string() } else { format!("{file} #{place}") };
            }
            is_taken
        });
        instances.shrink_to_fit();
        Ok(instances)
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
