//! The parts that every reader is made of: tables, pasted literals, numbers, notes and one error.
//!
//! The built-in readers keep three rules.
//!
//! 1. A format that has a specification is read by it, with no second try.
//! 2. Every number is used, or plainly has another meaning. What is skipped is said in the [`Notes`].
//! 3. Where two readings give different answers, the text is refused, with the way to settle it.

mod error;
mod fields;
mod foreign;
mod json;
mod lines;
mod literal;
mod names;
mod notes;
mod numbers;
mod phrase;
mod rows;
mod scanner;
mod table;
mod toml;
mod toml_parts;
mod value;

pub use self::toml::Toml;
pub use error::{Fault, ReadError, Result, ensure_room};
pub use fields::{Field, check_written_once, fields};
pub use foreign::{explained, foreign_format, is_error_cell};
pub use lines::LineCounter;
pub use literal::{has_literals, literals, statements};
pub use names::{
    FROM, TO, are_reversed, find_name, has_word, is_named, normalize_name, without_unit, words,
};
pub use notes::{Notes, is_title, numbers_in};
pub use numbers::{Decimals, is_number, number, whole_number};
pub use rows::{Rows, is_rule};
pub use scanner::Scanner;
pub use table::{Body, Row, Table, counts_columns};
pub use value::{Entry, Shape, Value};

/// The most instances that one text may hold.
pub const MAX_INSTANCES: usize = 5_000_000;

/// The deepest that brackets may nest.
pub const MAX_NESTING: usize = 16;
