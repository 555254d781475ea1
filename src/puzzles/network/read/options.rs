//! The formats, and what a user can settle.

use crate::read::number;
use std::fmt;

/// The ways in which people write networks down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A table with an arc to a row: from, to and perhaps a weight.
    Edges,
    /// The same, under an online judge's counts of nodes and arcs.
    Judge,
    /// An adjacency matrix, with or without the nodes' names.
    Matrix,
    /// A node to a line, followed by its neighbours.
    Adjacency,
    /// JSON, TOML or source code: a dictionary of neighbours, a list of arcs, or a matrix.
    Dictionary,
    /// DIMACS `a` or `e` lines.
    Dimacs,
    /// Matrix Market.
    Mtx,
    /// GraphML.
    Graphml,
    /// Graphviz's DOT.
    Dot,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Edges,
        Self::Judge,
        Self::Matrix,
        Self::Adjacency,
        Self::Dictionary,
        Self::Dimacs,
        Self::Mtx,
        Self::Graphml,
        Self::Dot,
    ];
}

/// The name that `--input-format` takes.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Settings that override whatever a text implies. By default there are none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, where the shape leaves doubt.
    pub format: Option<Format>,
    /// The columns of an arc's start and end, by name or by number from 1. With these and no
    /// `weight`, each arc costs 1.
    pub ends: Option<[String; 2]>,
    /// The column or the attribute that holds the weight.
    pub weight: Option<String>,
    /// Whether every arc goes one way, or every arc both ways.
    pub is_directed: Option<bool>,
    /// The weight, or the entry of a matrix, that stands for no arc, or `none` if every number is an arc.
    pub no_arc: Option<String>,
    /// Whether a second reading is given as a [`Doubt`](super::Doubt), to be weighed for each
    /// journey. Otherwise the text is refused.
    pub keeps_doubts: bool,
}

impl ReadOptions {
    /// Whether the user says that this entry or weight stands for no arc. It has a `value` if it is
    /// a number whose marks are clear.
    #[inline]
    pub(super) fn is_no_arc(&self, text: &str, value: Option<f64>) -> bool {
        let is_it =
            |it: &String| it.eq_ignore_ascii_case(text) || value.is_some() && value == number(it);
        self.no_arc.as_ref().is_some_and(|it| !it.eq_ignore_ascii_case("none") && is_it(it))
    }
}
