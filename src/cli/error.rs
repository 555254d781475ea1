use crate::search::SearchError;
use crate::study::StudyError;
use std::io;
use std::path::PathBuf;

pub(super) const MAX_INPUT_BYTES: u64 = 128 << 20;

/// Any error of a plug-in's own. `?` and `.into()` make one from an error or a string.
pub type PluginError = Box<dyn std::error::Error + Send + Sync>;

/// Why a command could not be done. Each is printed as one line, and the exit status is 2.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum CliError {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },

    #[error("{} is larger than the limit of {} MiB", path.display(), MAX_INPUT_BYTES >> 20)]
    TooLarge { path: PathBuf },

    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },

    #[error("{} is an input, or may have fed the pipe; name another file for the output", path.display())]
    WouldOverwrite { path: PathBuf },

    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),

    #[error("{name}: {source}")]
    About { name: String, source: PluginError },

    #[error("{0}")]
    Usage(String),

    #[error(transparent)]
    Study(#[from] StudyError),

    #[error(transparent)]
    Plugin(#[from] PluginError),
}

impl CliError {
    /// An error in the file or instance called `name`.
    pub fn about(name: &str, error: impl Into<PluginError>) -> Self {
        Self::About { name: name.to_owned(), source: error.into() }
    }

    /// Names the instance in an error of its own. Any other, such as a closed pipe, stays as it is.
    pub(super) fn of_instance(self, name: &str) -> Self {
        if matches!(self, Self::Study(_) | Self::Plugin(_)) {
            Self::about(name, self)
        } else {
            self
        }
    }
}

impl From<clap::Error> for CliError {
    fn from(error: clap::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<SearchError> for CliError {
    fn from(error: SearchError) -> Self {
        Self::Study(error.into())
    }
}
