//! The one error of every reader.

use crate::text::{clip, excerpt};
use std::fmt::{self, Display};

/// What a reader gives.
pub type Result<T> = std::result::Result<T, ReadError>;

/// Why a text is refused, with the line at fault if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

/// The kinds of [`ReadError`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error("there is no {0} here")]
    Empty(&'static str),

    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: &'static str, found: String },

    #[error("the count here promises {promised} {what}, but there are {found}")]
    Count { promised: i64, what: &'static str, found: usize },

    /// The text has two readings, or a part that could not be used.
    #[error("{doubt}; {way_out}")]
    Doubt { doubt: String, way_out: String },

    /// A part of a paste that could be data, and for which the reader has no use.
    #[error("it is not clear what {0} is for")]
    Unused(String),

    #[error("this is not valid {format}: {cause}")]
    Syntax { format: &'static str, cause: String },

    /// The text was understood, but the puzzle's rules forbid what it says.
    #[error("{0}")]
    Invalid(String),

    #[error("there are more {what} than the limit of {limit}")]
    TooMany { what: &'static str, limit: usize },

    #[error("reading this needs more memory than the process can get; split the file")]
    OutOfMemory,
}

impl Fault {
    /// This fault on a line.
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl ReadError {
    /// A [`Fault::Expected`].
    pub fn expected(line: usize, expected: &'static str, found: &str) -> Self {
        Fault::Expected { expected, found: excerpt(found) }.at(line)
    }

    /// A [`Fault::Doubt`].
    pub fn doubt(line: usize, doubt: impl Display, way_out: impl Display) -> Self {
        Fault::Doubt { doubt: doubt.to_string(), way_out: way_out.to_string() }.at(line)
    }

    /// The refusal of a key that comes again. Languages differ on which of the two would count.
    pub fn repeated(line: usize, key: &str) -> Self {
        Self::doubt(line, format!("{:?} is given twice", excerpt(key)), "keep one, or join the two")
    }

    /// A [`Fault::Invalid`].
    pub fn invalid(line: usize, cause: impl Display) -> Self {
        Fault::Invalid(cause.to_string()).at(line)
    }

    /// What `serde_json` has found wrong with a text in this format.
    pub(crate) fn json(format: &'static str, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let cause = clip(message.rsplit_once(" at line").map_or(&message, |it| it.0), 200);
        Fault::Syntax { format, cause }.at(error.line().max(1))
    }

    /// The same refusal, with a way out if the text's shape is at fault and it names none yet.
    #[must_use]
    pub fn advising(self, way_out: impl Display) -> Self {
        match self.fault {
            Fault::Expected { .. } | Fault::Count { .. } | Fault::Unused(_) | Fault::Empty(_) => {
                Self { line: self.line, ..Self::doubt(0, self.fault, way_out) }
            }
            _ => self,
        }
    }

    /// Checks a count, which was given on `line`, against what followed it.
    pub fn check_count(line: usize, promised: i64, what: &'static str, found: usize) -> Result<()> {
        let is_kept = promised == found as i64;
        if is_kept { Ok(()) } else { Err(Fault::Count { promised, what, found }.at(line)) }
    }

    /// Checks a count against a limit.
    #[inline]
    pub fn check_limit(line: usize, count: usize, what: &'static str, limit: usize) -> Result<()> {
        if count <= limit { Ok(()) } else { Err(Fault::TooMany { what, limit }.at(line)) }
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

/// Refuses work that needs more bytes than the process can get, since a failed allocation aborts it.
pub fn ensure_room(line: usize, bytes: usize) -> Result<()> {
    if crate::store::can_allocate(bytes) { Ok(()) } else { Err(Fault::OutOfMemory.at(line)) }
}
