use std::fmt;

/// What stopped a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::max_expanded()`](crate::Limits::max_expanded()).
    Expanded,
    /// [`Limits::max_cost()`](crate::Limits::max_cost()).
    Cost,
    /// [`Limits::max_memory()`](crate::Limits::max_memory()), all that the process can get, or the 2 billion states that one search
    /// can hold.
    Memory,
    /// [`Limits::timeout()`](crate::Limits::timeout()).
    Timeout,
    /// [`Limits::cancelled_by`](crate::Limits::cancelled_by).
    Cancelled,
    /// The [observer](crate::Search::observed_by).
    Observer,
    /// The width of a [beam](crate::Search::beam), which ran out of states after dropping some.
    BeamWidth,
}

impl Limit {
    /// Whether it is one that a [`Watch`](crate::Watch) enforces: memory, time or cancelling.
    pub fn is_on_resources(self) -> bool {
        matches!(self, Self::Memory | Self::Timeout | Self::Cancelled)
    }

    /// What became of the work, such as `stopped by timeout`.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Cancelled => self.to_string(),
            _ => format!("stopped by {self}"),
        }
    }
}

/// The name of the limit as the command line spells it, such as `max-expanded`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Expanded => "max-expanded",
            Self::Cost => "max-cost",
            Self::Memory => "max-memory",
            Self::Timeout => "timeout",
            Self::Cancelled => "cancelled",
            Self::Observer => "observer",
            Self::BeamWidth => "beam-width",
        })
    }
}
