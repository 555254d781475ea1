use crate::solver::Ties;
use std::fmt;

/// An algorithm with its settings: one row of a comparison.
///
/// A [`Lineup`](super::Lineup) ignores the settings that the algorithm does not take, and fills in
/// those that are missing.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Strategy {
    /// The name of a heuristic in the line-up. `None` asks for its default.
    pub heuristic: Option<String>,
    /// The weight, as of weighted A*. The default is 2.
    pub weight: Option<f64>,
    /// The width, as of a beam. The default is 100.
    pub width: Option<usize>,
    /// The rule for ties, as of A*.
    pub ties: Option<Ties>,
    /// How many threads it may use.
    pub threads: usize,
    name: String,
}

impl Strategy {
    pub(super) const DEFAULT_WEIGHT: f64 = 2.0;
    pub(super) const DEFAULT_WIDTH: usize = 100;

    /// The algorithm of this name, such as `astar`, `dfs`, or one added by
    /// [`Lineup::method`](super::Lineup::method).
    pub fn named(name: &str) -> Self {
        Self {
            heuristic: None,
            weight: None,
            width: None,
            ties: None,
            threads: 1,
            name: name.to_owned(),
        }
    }

    /// The algorithm's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Names the heuristic.
    pub fn heuristic(self, name: impl Into<String>) -> Self {
        Self { heuristic: Some(name.into()), ..self }
    }

    /// Sets the weight.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// Sets the width.
    pub fn width(self, width: usize) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets the rule for ties.
    pub fn ties(self, ties: Ties) -> Self {
        Self { ties: Some(ties), ..self }
    }

    /// Lets it use this many threads. Only IDA* does, in a [threaded](super::Lineup::threaded)
    /// line-up.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The algorithm's name with its weight or width.
    pub(crate) fn label(&self) -> String {
        let weight = self.weight.map_or(String::new(), |weight| format!(" x{weight}"));
        let width = self.width.map_or(String::new(), |width| format!(" of {width}"));
        format!("{}{weight}{width}", self.name)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label())?;
        self.heuristic.as_ref().map_or(Ok(()), |name| write!(f, " with {name}"))
    }
}
