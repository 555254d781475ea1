use super::super::NetworkError;
use super::options::Format;
use crate::puzzles::brackets::{MAX_NESTING, Syntax};
use crate::text::{ReadError, UnclosedQuote, excerpt};

pub type Result<T> = std::result::Result<T, ReadError<Fault>>;

/// The most nodes that a header may promise.
pub(super) const MAX_NODES: u64 = 10_000_000;

/// The most arcs that DOT's `{a b} -> {c d}` may make. A short file could ask for billions.
pub(super) const MAX_GROUP_ARCS: usize = 10_000_000;

/// Why a text is not a network, or not its queries or positions.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error(transparent)]
    Network(#[from] NetworkError),

    #[error("there are no arcs here")]
    Empty,

    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: &'static str, found: String },

    #[error("the header promises {promised} arcs, but there are {found}")]
    Count { promised: u64, found: usize },

    #[error("the header promises {nodes} nodes, and the limit is {MAX_NODES}")]
    TooManyNodes { nodes: u64 },

    #[error("there is no node {node}; the header promises 1 to {nodes}")]
    NoSuchNode { node: u64, nodes: u64 },

    #[error(
        "the comma in {text:?} could mark thousands or decimals; write it without, or with a point"
    )]
    Comma { text: String },

    #[error("the name {name:?} is not UTF-8; save the file as UTF-8")]
    Encoding { name: String },

    #[error(transparent)]
    Quote(#[from] UnclosedQuote),

    #[error("brackets nest more than {MAX_NESTING} deep")]
    TooDeep,

    #[error("the groups of nodes make more than {MAX_GROUP_ARCS} arcs")]
    TooManyArcs,

    #[error("this is not well-formed XML: {cause}")]
    Xml { cause: String },

    #[error("this could be {first} or {second} ({why}); choose with --input-format")]
    Ambiguous { first: Format, second: Format, why: &'static str },

    #[error(
        "expected one column of weights, but found {names}; choose with --columns FROM,TO,WEIGHT"
    )]
    Weights { names: String },

    #[error(
        "there is no column {name:?}; --columns takes names from the header, or numbers from 1"
    )]
    NoSuchColumn { name: String },

    #[error(
        "this looks like {looks_like}, which is not read; save its \
         arcs as a table of from, to and weight"
    )]
    Foreign { looks_like: &'static str },

    #[error("{name:?} already has another position")]
    RepeatedPosition { name: String },

    #[error("there is no position for {name:?}{others}{like}")]
    MissingPosition { name: String, others: String, like: String },

    #[error("the comma in {text:?} may mark thousands or decimals; remove it, or write a point")]
    CoordinateComma { text: String },
}

#[doc(hidden)]
impl From<Syntax> for Fault {
    fn from(syntax: Syntax) -> Self {
        let (expected, found) = match syntax {
            // Both messages put what was found in quotes.
            Syntax::Expected { expected, found } => (expected, found.trim_matches('"').to_owned()),
            Syntax::Number { text } => ("a whole number", text),
            Syntax::Unclosed { bracket } => ("an end to this bracket or quote", bracket.into()),
            Syntax::TooDeep => return Self::TooDeep,
        };
        Self::Expected { expected, found }
    }
}

pub fn unexpected(line: usize, expected: &'static str, found: &str) -> ReadError<Fault> {
    ReadError::at(line, Fault::Expected { expected, found: excerpt(found) })
}
