//! The command line, written once for every puzzle. Needs the feature `cli`.
//!
//! Implement [`Plugin`] and call [`main`]. This is the only part of the crate that prints, or
//! handles Ctrl-C. It may import anything but `puzzles`.

mod app;
mod batch;
mod choice;
mod command;
mod commands;
mod console;
mod error;
mod files;
mod guided;
mod input;
mod instance;
mod interrupt;
mod options;
mod plugin;
mod progress;
mod selection;
mod source;

pub use app::{App, main};
pub use command::Command;
pub use console::{Console, Status, note, stopped_by};
pub use error::{CliError, PluginError};
pub use input::Input;
use input::Question;
pub use instance::Instance;
pub use options::LimitOptions;
pub use plugin::{Finding, Plugin};
pub use progress::Progress;
pub use source::Source;

/// The version of clap that a [`Plugin`] derives its options with.
pub use clap;
/// The version of `serde_json` that a [`Finding`] holds a value of.
pub use serde_json;
