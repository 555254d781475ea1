use super::super::BoardError;
use super::Format;

/// The deepest that brackets may nest.
pub(super) const MAX_NESTING: usize = 16;

/// The most cells over all the boards of one text.
pub(super) const MAX_TOTAL_CELLS: u64 = 1_000_000_000;

/// Why a text is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Board(#[from] BoardError),

    #[error("there is no board here")]
    Empty,

    #[error("expected {expected}, but found {found}")]
    Expected { expected: &'static str, found: String },

    #[error("{text:?} is not a whole number of at most 18 digits")]
    Number { text: String },

    #[error("this {bracket:?} is never closed")]
    Unclosed { bracket: char },

    #[error("brackets nest more than {MAX_NESTING} deep")]
    TooDeep,

    #[error("the boards have more than {MAX_TOTAL_CELLS} cells in all")]
    TooManyCells,

    #[error(
        "unknown key {key:?}; a board file has version, name, cells, start, finish, faces, dice, \
         chain, cost, ladders and snakes"
    )]
    UnknownKey { key: String },

    #[error("{key:?} is given twice")]
    RepeatedKey { key: String },

    #[error("this is a board file of version {version}, and this release reads only version 1")]
    Version { version: i64 },

    #[error("the count here promises {promised} {what}, but there are {found}")]
    Count { promised: i64, what: &'static str, found: usize },

    #[error("this could be {first} or {second} ({why}); choose with --input-format")]
    Ambiguous { first: Format, second: Format, why: &'static str },

    #[error("this is not {wanted}; it looks like {found}")]
    OtherFormat { wanted: Format, found: Format },
}

impl Fault {
    pub(super) fn expected(expected: &'static str, found: &str) -> Self {
        Self::Expected { expected, found: format!("{:?}", crate::text::excerpt(found)) }
    }
}

/// Also takes `38.0`, which is how a spreadsheet may save 38.
pub(super) fn whole_number(text: &str) -> Result<i64, Fault> {
    let digits = text.split_once('.').filter(|(_, decimals)| matches!(*decimals, "0" | "00"));
    let digits = digits.map_or(text, |(whole, _)| whole);
    digits.parse().map_err(|_| Fault::Number { text: crate::text::excerpt(text) })
}

/// Checks a count, given on `line`, against what follows it.
pub(super) fn promise(
    line: usize,
    promised: i64,
    what: &'static str,
    found: usize,
) -> super::Result<()> {
    match promised == found as i64 {
        true => Ok(()),
        false => Err(crate::text::ReadError::at(line, Fault::Count { promised, what, found })),
    }
}
