//! How a command ends.

use crate::search::Limit;

/// How a command ended. Over many instances the greatest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Exit status 0.
    Done,
    /// Exit status 1: there is no solution, or a check found a fault.
    Negative,
    /// Exit status 3: a limit stopped the work.
    Stopped,
    /// Exit status 2: bad usage or input.
    Failed,
}

impl Status {
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Negative => 1,
            Self::Failed => 2,
            Self::Stopped => 3,
        }
    }
}

/// What a limit did, in the command line's words: `stopped by --timeout`, `stopped by Ctrl-C`.
pub fn stopped_by(limit: Limit) -> String {
    match limit {
        Limit::Cancelled => "stopped by Ctrl-C".to_owned(),
        _ => format!("stopped by --{limit}"),
    }
}
