//! The command line, compiled once for every puzzle. Needs the feature `cli`.
//!
//! Implement [`Plugin`] and call [`main`]. This is the only part of the crate that prints, or
//! handles Ctrl-C. It may import anything but `puzzles`.

// `erased` is the only file that is compiled for each puzzle. It implements the traits of `case`,
// and the commands see nothing else.
mod app;
mod batch;
mod case;
mod choice;
mod command;
mod commands;
mod console;
mod erased;
mod error;
mod files;
mod finding;
mod heuristics;
mod input;
mod instance;
mod interrupt;
mod options;
mod piped;
mod plugin;
mod progress;
mod second_opinion;
mod selection;
mod source;
mod status;
mod task;

pub use app::{App, main};
pub use batch::Job;
pub use command::Command;
pub use console::{Console, note};
pub use error::{CliError, PluginError};
pub use finding::Finding;
pub use input::Input;
pub use instance::Instance;
pub use options::{BatchOptions, LimitOptions};
pub use plugin::Plugin;
pub use progress::Progress;
pub use source::Source;
pub use status::{Status, stopped_by};

/// The version of clap that a [`Plugin`] derives its options with.
pub use clap;
/// The version of `serde_json` that a [`Finding`] holds a value of.
pub use serde_json;
